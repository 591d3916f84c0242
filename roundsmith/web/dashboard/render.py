"""What every route uses: the database, pages of a long list, and templates."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated
from urllib.parse import urlencode

from fastapi import Depends, Path, Query, Request
from fastapi.responses import HTMLResponse

from roundsmith.db.database import Database
from roundsmith.games import game_named, is_game
from roundsmith.pipeline.plan import CLOSING
from roundsmith.web.parts.pages import templates_of

PACKAGE = "roundsmith.web.dashboard"
LARGEST = 2**31 - 1


async def _database(request: Request) -> Database:
    db: Database = request.app.state.db
    return db


Db = Annotated[Database, Depends(_database)]
Id = Annotated[int, Path(ge=1, le=LARGEST)]
PageNumber = Annotated[int, Query(ge=1)]


@dataclass(frozen=True)
class Paging:
    asked: int
    total: int
    size: int

    @property
    def last(self) -> int:
        return max(1, -(-self.total // self.size))

    @property
    def number(self) -> int:
        return min(self.asked, self.last)

    @property
    def skip(self) -> int:
        return (self.number - 1) * self.size


def game_title(name: str | None) -> str:
    return game_named(name).title if name and is_game(name) else name or "Every game"


def _moment(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M:%S} UTC"


_TEMPLATES = templates_of(PACKAGE)
_TEMPLATES.globals["closing_steps"] = CLOSING
_TEMPLATES.filters |= {"game": game_title, "moment": _moment}


def render(request: Request, template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    def here_with(**changes: object) -> str:
        return "?" + urlencode({**request.query_params, **changes})

    db: Database = request.app.state.db
    common = {"path": request.url.path, "here_with": here_with, "database": db.name, "scrub": db.settings.scrub}
    return HTMLResponse(_TEMPLATES.get_template(template).render(common | values), status)

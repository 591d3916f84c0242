"""The board browser."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field, field_validator

from roundsmith.db import browse
from roundsmith.db.browse import FACETS
from roundsmith.db.sql import Record
from roundsmith.games.game import LABELS
from roundsmith.web.dashboard.render import LARGEST, Db, Paging, render

routes = APIRouter()
BOARDS = 24

Word = Annotated[str, Field(max_length=100, pattern=r"^[^\x00]+$")]
Count = Annotated[int, Field(ge=0, le=LARGEST)]


class Search(BaseModel):
    game: Word | None = None
    size: Count | None = None
    tier: Count | None = None
    label: Word | None = None
    round: Annotated[Count, Field(ge=1)] | None = None
    page: Annotated[int, Field(ge=1)] = 1

    @field_validator(*FACETS, "round", mode="before")
    @classmethod
    def _blank_is_none(cls, text: str | None) -> str | None:
        """A form sends its empty fields too."""
        return (text or "").strip().lower() or None


@routes.get("/boards")
def boards(request: Request, db: Db, search: Annotated[Search, Query()]) -> Response:
    wanted = search.model_dump(exclude={"page"}, exclude_none=True)
    groups = db.read(browse.facet_counts, search.round)
    paging = Paging(search.page, sum(group.boards for group in _matching(groups, wanted, FACETS)), BOARDS)
    found = db.read(browse.boards, wanted, paging.skip, BOARDS) if paging.total else []
    choices = {facet: _choices(groups, wanted, facet) for facet in FACETS}
    return render(request, "boards.html", boards=found, paging=paging, wanted=wanted, choices=choices)


def _matching(groups: Sequence[Record], wanted: Mapping[str, Any], facets: Sequence[str]) -> list[Record]:
    return [group for group in groups if all(getattr(group, name) == wanted[name] for name in facets if name in wanted)]


def _choices(groups: Sequence[Record], wanted: Mapping[str, Any], facet: str) -> list[tuple[Any, int]]:
    """Each value of one filter, with how many boards it would leave under the other filters."""
    counts: Counter[Any] = Counter({wanted.get(facet): 0})
    for group in _matching(groups, wanted, [name for name in FACETS if name != facet]):
        counts[getattr(group, facet)] += group.boards
    del counts[None]
    return sorted(counts.items(), key=lambda choice: _rank(choice[0]))


def _rank(value: object) -> tuple[int, str]:
    """Labels from easy up, numbers by size, and other words by the alphabet."""
    if isinstance(value, int):
        return value, ""
    return LABELS.index(value) if value in LABELS else len(LABELS), str(value)

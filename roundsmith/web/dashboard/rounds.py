"""The page of one round, stored or set aside as evidence, and its pictures."""

from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Path, Query, Request, Response

from roundsmith.db import browse
from roundsmith.db.database import Database
from roundsmith.db.sql import Record
from roundsmith.games.game import Json, Language, View
from roundsmith.games.messages import LanguageCode
from roundsmith.web.dashboard.entries import StoredEntry
from roundsmith.web.dashboard.render import PACKAGE, Db, Id, render
from roundsmith.web.parts.pages import static_files_of

routes = APIRouter()
UNDRAWABLE = static_files_of(PACKAGE)["undrawable.svg"]

Table = Literal["boards", "evidence"]
Index = Annotated[int, Query(ge=0)]


@routes.get("/boards/{number}")
def board(request: Request, db: Db, number: Id, lang: LanguageCode = "en") -> Response:
    row = _find(db, "boards", number)
    scale, band = StoredEntry(row.game, row.entry).target(row.params)
    neighbours = db.read(browse.neighbours, row)
    return render(request, "board.html", **_page_values(row, lang), scale=scale, band=band, neighbours=neighbours)


@routes.get("/evidence/{number}")
def evidence(request: Request, db: Db, number: Id, lang: LanguageCode = "en") -> Response:
    return render(request, "evidence.html", **_page_values(_find(db, "evidence", number), lang))


@routes.get("/{shelf}/{number}/picture.svg")
def picture(
    db: Db,
    table: Annotated[Table, Path(alias="shelf")],  # The released name of this path parameter.
    number: Id,
    index: Index = 0,
    step: Annotated[int | None, Query(ge=0)] = None,
    card: Index = 0,
    answers: bool = False,
    rival: bool = False,
    lang: LanguageCode = "en",
) -> Response:
    row = _find(db, table, number)
    stored = StoredEntry(row.game, (row.rival or "") if rival else row.entry)
    drawn = list(stored.pictures(View(answers, step, card, lang)).values())
    return Response(drawn[index] if index < len(drawn) else UNDRAWABLE, media_type="image/svg+xml")


def _find(db: Database, table: Table, number: int) -> Record:
    row = db.read(browse.board if table == "boards" else browse.evidence_by_id, number)
    if row is None:
        raise HTTPException(404, f"Nothing in {table} has the number {number}.")
    return row


def _page_values(row: Record, language: Language) -> Json:
    stored, rival = StoredEntry(row.game, row.entry), StoredEntry(row.game, row.rival or "")
    return {
        "row": row,
        "lang": language,
        "names": list(stored.pictures(View())),
        "hints": stored.hints(language),
        "link": stored.link(),
        "rival_names": list(rival.pictures(View())),
        "differing": stored.differing_keys(rival),
    }

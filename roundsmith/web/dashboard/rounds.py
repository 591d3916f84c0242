"""The page of one round, stored or set aside as evidence, and its pictures."""

from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Query, Request, Response

from roundsmith.db import browse
from roundsmith.db.database import Database
from roundsmith.db.sql import Record
from roundsmith.games.game import Json, Language, View
from roundsmith.web.dashboard.render import PACKAGE, Id, Ledger, render
from roundsmith.web.dashboard.stored import Stored
from roundsmith.web.parts.pages import static_files_of

routes = APIRouter()
UNDRAWABLE = static_files_of(PACKAGE)["undrawable.svg"]

Shelf = Literal["boards", "evidence"]
Index = Annotated[int, Query(ge=0)]


@routes.get("/boards/{number}")
def board(request: Request, db: Ledger, number: Id, lang: Language = "en") -> Response:
    row = _find(db, "boards", number)
    scale, band = Stored(row.game, row.entry).target(row.params)
    neighbours = db.read(browse.neighbours, row)
    return render(request, "board.html", **_shown(row, lang), scale=scale, band=band, neighbours=neighbours)


@routes.get("/evidence/{number}")
def evidence(request: Request, db: Ledger, number: Id, lang: Language = "en") -> Response:
    return render(request, "evidence.html", **_shown(_find(db, "evidence", number), lang))


@routes.get("/{shelf}/{number}/picture.svg")
def picture(
    db: Ledger,
    shelf: Shelf,
    number: Id,
    index: Index = 0,
    step: Annotated[int | None, Query(ge=0)] = None,
    card: Index = 0,
    answers: bool = False,
    rival: bool = False,
    lang: Language = "en",
) -> Response:
    row = _find(db, shelf, number)
    stored = Stored(row.game, (row.rival or "") if rival else row.entry)
    drawn = list(stored.pictures(View(answers, step, card, lang)).values())
    return Response(drawn[index] if index < len(drawn) else UNDRAWABLE, media_type="image/svg+xml")


def _find(db: Database, shelf: Shelf, number: int) -> Record:
    row = db.read(browse.board if shelf == "boards" else browse.exhibit, number)
    if row is None:
        raise HTTPException(404, f"Nothing in {shelf} has the number {number}.")
    return row


def _shown(row: Record, language: Language) -> Json:
    stored, rival = Stored(row.game, row.entry), Stored(row.game, row.rival or "")
    return {
        "row": row,
        "lang": language,
        "names": list(stored.pictures(View())),
        "hints": stored.hints(language),
        "link": stored.link(),
        "rival_names": list(rival.pictures(View())),
        "differing": stored.differing_keys(rival),
    }

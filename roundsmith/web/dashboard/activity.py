"""The pages that keep themselves up to date: the overview, runs, nightlies and failures."""

from fastapi import APIRouter, HTTPException, Request, Response
from sqlalchemy import Connection

from roundsmith.db import browse, overview, runs
from roundsmith.db.database import Database
from roundsmith.db.overview import Json
from roundsmith.errors import BadInput
from roundsmith.pipeline.advice import advice_for_board, advice_for_run
from roundsmith.pipeline.waiting import waiting_for
from roundsmith.web.dashboard import summaries
from roundsmith.web.dashboard.render import Db, Id, PageNumber, Paging, render
from roundsmith.web.dashboard.summaries import Span

routes = APIRouter()
LATEST = 5
ROWS = 20
FUNNEL_CHUNKS = 200


@routes.get("/")
def home(request: Request, db: Db, span: Span | None = None) -> Response:
    def read(conn: Connection) -> Json:
        status, now = overview.status(conn, LATEST), runs.clock(conn)
        costs = {game: summaries.cost(browse.funnels(conn, FUNNEL_CHUNKS, game=game)) for game in status["boards"]}
        return {"status": status, "now": now, "costs": costs, "work": summaries.throughput(conn, now, span)}

    found = db.read(read)
    return render(request, "overview.html", **found, waiting=_waiting(db, found["status"]["runs"]))


@routes.get("/runs")
def builds(request: Request, db: Db, page: PageNumber = 1) -> Response:
    return render(request, "runs.html", **_runs(db, nightly=False, page=page))


@routes.get("/nightly")
def nightlies(request: Request, db: Db, page: PageNumber = 1) -> Response:
    return render(request, "nightly.html", **_runs(db, nightly=True, page=page))


@routes.get("/runs/{number}")
def run(request: Request, db: Db, number: Id) -> Response:
    def read(conn: Connection) -> Json:
        return {
            "run": overview.run(conn, number),
            "recipe": runs.get(conn, number).recipe,
            "advice": advice_for_run(conn, number),
            "errors": browse.chunks_with_errors(conn, number, ROWS),
            "cost": summaries.cost(browse.funnels(conn, FUNNEL_CHUNKS, id=number)),
            "now": runs.clock(conn),
        }

    try:
        found = db.read(read)
    except BadInput as error:
        raise HTTPException(404, str(error)) from None
    return render(request, "run.html", **found, waiting=waiting_for(db, None, found["run"]))


@routes.get("/failures")
def failures(request: Request, db: Db, page: PageNumber = 1, aside: PageNumber = 1) -> Response:
    def read(conn: Connection) -> Json:
        failing = Paging(page, overview.count_failures(conn), ROWS)
        kept = Paging(aside, browse.count_evidence(conn), ROWS)
        boards = browse.failed_boards(conn, failing.skip, ROWS)
        return {
            "failing": failing,
            "boards": [(row, advice_for_board(conn, row.id)) for row in boards],
            "kept": kept,
            "evidence": browse.evidence(conn, kept.skip, ROWS),
            "runs": browse.failed_runs(conn, LATEST),
            "now": runs.clock(conn),
        }

    return render(request, "failures.html", **db.read(read))


def _runs(db: Database, nightly: bool, page: int) -> Json:
    paging = Paging(page, db.read(browse.count_runs, nightly), ROWS)
    listed = db.read(browse.runs, nightly, paging.skip, ROWS)
    return {"paging": paging, "runs": listed, "waiting": _waiting(db, listed), "now": db.read(runs.clock)}


def _waiting(db: Database, listed: list[Json]) -> dict[int, str | None]:
    return {run["id"]: waiting_for(db, None, run) for run in listed}

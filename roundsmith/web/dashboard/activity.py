"""The pages that keep themselves up to date: the overview, runs, nightlies and failures."""

from fastapi import APIRouter, HTTPException, Request, Response
from sqlalchemy import Connection

from roundsmith.db import browse, overview, runs
from roundsmith.db.overview import Json
from roundsmith.errors import BadInput
from roundsmith.web.dashboard import summaries
from roundsmith.web.dashboard.render import Id, Ledger, PageNumber, Paging, render
from roundsmith.web.dashboard.summaries import Span

routes = APIRouter()
LATEST = 5
ROWS = 20
FUNNEL_CHUNKS = 200


@routes.get("/")
def home(request: Request, db: Ledger, span: Span | None = None) -> Response:
    def read(conn: Connection) -> Json:
        status, now = overview.status(conn, LATEST), runs.clock(conn)
        costs = {game: summaries.cost(browse.funnels(conn, FUNNEL_CHUNKS, game=game)) for game in status["boards"]}
        return {"status": status, "now": now, "costs": costs, "work": summaries.throughput(conn, now, span)}

    return render(request, "overview.html", **db.read(read))


@routes.get("/runs")
def builds(request: Request, db: Ledger, page: PageNumber = 1) -> Response:
    return render(request, "runs.html", **db.read(_runs, nightly=False, page=page))


@routes.get("/nightly")
def nightlies(request: Request, db: Ledger, page: PageNumber = 1) -> Response:
    return render(request, "nightly.html", **db.read(_runs, nightly=True, page=page))


@routes.get("/runs/{number}")
def run(request: Request, db: Ledger, number: Id) -> Response:
    def read(conn: Connection) -> Json:
        return {
            "run": overview.run(conn, number),
            "recipe": runs.get(conn, number).recipe,
            "finished": browse.finished_by_step(conn, number),
            "troubled": browse.troubled_chunks(conn, number, ROWS),
            "cost": summaries.cost(browse.funnels(conn, FUNNEL_CHUNKS, id=number)),
            "now": runs.clock(conn),
        }

    try:
        return render(request, "run.html", **db.read(read))
    except BadInput as error:
        raise HTTPException(404, str(error)) from None


@routes.get("/failures")
def failures(request: Request, db: Ledger, page: PageNumber = 1, aside: PageNumber = 1) -> Response:
    def read(conn: Connection) -> Json:
        failing = Paging(page, overview.count_failures(conn), ROWS)
        kept = Paging(aside, browse.count_evidence(conn), ROWS)
        return {
            "failing": failing,
            "boards": browse.failed_boards(conn, failing.skip, ROWS),
            "kept": kept,
            "evidence": browse.evidence(conn, kept.skip, ROWS),
            "runs": browse.failed_runs(conn, LATEST),
            "now": runs.clock(conn),
        }

    return render(request, "failures.html", **db.read(read))


def _runs(conn: Connection, nightly: bool, page: int) -> Json:
    paging = Paging(page, browse.count_runs(conn, nightly), ROWS)
    return {"paging": paging, "runs": browse.runs(conn, nightly, paging.skip, ROWS), "now": runs.clock(conn)}

"""The dashboard's application."""

from fastapi import FastAPI, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from roundsmith.db import schema
from roundsmith.db.database import Database, DatabaseTrouble
from roundsmith.pipeline.metrics import ledger_registry


def create_app(db: Database) -> FastAPI:
    app = FastAPI(openapi_url=None)
    registry = ledger_registry(db)

    @app.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)

    @app.get("/health")
    def health() -> Response:
        try:
            db.read(schema.revision)
        except DatabaseTrouble as error:
            return JSONResponse({"ok": False, "error": str(error)}, 503)
        return JSONResponse({"ok": True})

    return app

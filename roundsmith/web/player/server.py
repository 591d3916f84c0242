"""Serving a site to this machine. Browsers run neither modules nor service workers from a file: address."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from roundsmith.errors import Failed

HOST = "127.0.0.1"


class _Files(SimpleHTTPRequestHandler):
    # Some systems' own tables give these a type that browsers refuse to run.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab was closed in the middle of a download.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


def file_server(folder: Path, port: int) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer((HOST, port), partial(_Files, directory=str(folder)))
    except OSError as error:
        raise Failed(f"Cannot serve on port {port}: {error.strerror}. Choose another with --port.") from None


def address_of(server: ThreadingHTTPServer) -> str:
    return f"http://{HOST}:{server.server_port}/"

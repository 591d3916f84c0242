"""What the tests of every page share: screens, a guard on errors and other hosts, axe, and a file server."""

import threading
from contextlib import contextmanager
from functools import cache
from urllib.parse import urlsplit

from roundsmith.web.player.npm import Package
from roundsmith.web.player.server import HOST, address_of, file_server

PATIENCE_MS = 90_000
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 420, "height": 860}, "device_scale_factor": 2.625, "is_mobile": True, "has_touch": True}
MARKUP = """<img src=x onerror="console.error('ran')"></script><b>&amp;'"""
AXE = Package("axe-core", "4.14.1", {"axe.min.js": "29348999450cdf2849a8e70b7912fc2da85a849da39c0d0d5394f51d4a9ed95c"})


class Guard:
    """Collects every error that a context's pages log or throw, and every request to another host."""

    def __init__(self, context):
        self.faults = []
        context.on("console", self._logged)
        context.on("weberror", lambda thrown: self.faults.append(f"threw: {thrown.error}"))
        context.on("request", self._requested)

    def _logged(self, message):
        if message.type == "error":
            self.faults.append(f"logged: {message.text} ({message.location['url']})")

    def _requested(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != HOST:
            self.faults.append(f"asked another host: {request.url}")


@cache
def _axe_source():
    return AXE.fetch()["axe.min.js"].decode()


def serious_violations(page):
    """What axe rates serious or critical on the page as it stands, one line each."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    violations = page.evaluate("axe.run({resultTypes: ['violations'], preload: false}).then((all) => all.violations)")
    return [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def scrolls_sideways(page):
    # A phone widens its layout to hold what overflows, so the page's own idea of its width is no measure.
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


@contextmanager
def serving(folder):
    """Serve a folder as a plain static host would. Yields its address, which ends in a slash."""
    with file_server(folder, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield address_of(server)
        finally:
            server.shutdown()

"""Real Chromium for the tests of every page."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.browser import DESKTOP, HOST, PATIENCE_MS, PHONE, Guard

expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running in this thread, so it must stop before other packages' tests start.
@pytest.fixture(scope="package")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.fail("Chromium is not on PATH. Install it with: sudo apt-get install chromium", pytrace=False)
    loopback_only = ["--no-proxy-server", f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}"]
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=loopback_only)
        yield launched
        launched.close()


@pytest.fixture
def new_page(browser):
    """Opens pages, each in a fresh profile. The test fails if one logs an error or asks another host for anything.

    `tolerate` lists parts of the errors that the test provokes on purpose. The other options are Playwright's.
    """
    opened = []

    def open_page(tolerate=(), **options):
        context = browser.new_context(**{"locale": "en-US", **DESKTOP, **options})
        context.set_default_timeout(PATIENCE_MS)
        opened.append((context, Guard(context), tolerate))
        return context.new_page()

    yield open_page
    faults = []
    for context, guard, tolerate in opened:
        context.close()
        faults += [fault for fault in guard.faults if not any(part in fault for part in tolerate)]
    assert not faults, "\n".join(faults)


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE)

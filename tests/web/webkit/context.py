"""One WebKit process and its profile."""

import json
import os
import subprocess
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from selenium.webdriver import Remote, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.web.webkit.page import Page

HERE = Path(__file__).parent
# No graphics card, desktop bus or screen reader is there to be found.
BARE_DESKTOP = {
    "GDK_BACKEND": "x11",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    "NO_AT_BRIDGE": "1",
}


@contextmanager
def virtual_screen(xvfb):
    """Yields the environment of a program that draws on it."""
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield os.environ | BARE_DESKTOP | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        finally:
            screen.terminate()


class Context:
    def __init__(self, driver, environment, folder, profile, proxy, *, viewport, locale, service_workers="allow"):
        self.folder, self.viewport, self.listeners = folder, viewport, defaultdict(list)
        self.pages, self.current = [], None
        (folder / "events.jsonl").touch()
        for name in ("errors.js", "find.js"):
            self.add_init_script((HERE / name).read_text())
        if service_workers == "block":
            self.add_init_script("if (navigator.serviceWorker) navigator.serviceWorker.register = async () => {}")
        options = WebKitGTKOptions()
        options.binary_location = str(HERE / "window.py")
        options.set_capability("browserName", "window")
        for argument in (folder, profile, proxy, locale):
            options.add_argument(str(argument))
        self.service = WebKitGTKService(driver, env=environment)
        self.service.start()
        direct = ClientConfig(self.service.service_url, proxy=Proxy({"proxyType": ProxyType.DIRECT}), timeout=600)
        self.driver = Remote(RemoteConnection(client_config=direct), options=options)

    def add_init_script(self, source):
        with (self.folder / "init.js").open("a") as script:
            script.write(f"(() => {{\n{source}\n}})();\n")

    def set_default_timeout(self, milliseconds):
        self.driver.set_script_timeout(milliseconds / 1000)

    def on(self, event, listener):
        """Listeners hear of everything when the context closes."""
        self.listeners[event].append(listener)

    def turn_to(self, handle):
        if handle != self.current:
            self.driver.switch_to.window(handle)
            self.current = handle
        return self.driver

    def new_page(self):
        if self.pages:
            self.driver.switch_to.new_window("window")
        page = Page(self, self.driver.current_window_handle)
        page.set_viewport_size(self.viewport)
        self.pages.append(page)
        return page

    def close(self):
        if self.service.process.poll() is not None:
            return
        try:
            self.driver.quit()
        finally:
            self.service.stop()
        for event, text in map(json.loads, (self.folder / "events.jsonl").read_text().splitlines()):
            for listener in self.listeners[event]:
                listener(SimpleNamespace(type="error", text=text, error=text, url=text, location={"url": "WebKit"}))

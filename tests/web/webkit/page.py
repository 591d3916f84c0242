"""A window, with its keyboard and mouse. WebKitGTK's driver has no touch input, so a tap is a click."""

import json
from types import SimpleNamespace

from selenium.webdriver import ActionChains, Keys

from tests.support import wait_until
from tests.web.webkit.locator import Finder, Locator

KEYS = {name.title().replace("_", ""): key for name, key in vars(Keys).items() if name.isupper()}
# A page's content security policy forbids eval, so the source goes into the script itself.
EVALUATE = 'const value = (\n%s\n); return typeof value === "function" ? value(JSON.parse(arguments[0])) : value;'


class Keyboard:
    def __init__(self, page):
        self.page = page

    def press(self, chord):
        keys, actions = [KEYS.get(key, key) for key in chord.split("+")], ActionChains(self.page.driver)
        for key in keys:
            actions.key_down(key)
        for key in reversed(keys):
            actions.key_up(key)
        actions.perform()

    def down(self, key):
        ActionChains(self.page.driver).key_down(KEYS.get(key, key)).perform()

    def up(self, key):
        ActionChains(self.page.driver).key_up(KEYS.get(key, key)).perform()

    def type(self, text):
        ActionChains(self.page.driver).send_keys(text).perform()


class Mouse:
    def __init__(self, page):
        self.page = page

    def _act(self, act):
        actions = ActionChains(self.page.driver, duration=0).w3c_actions
        act(actions.pointer_action)
        actions.perform()

    def move(self, x, y):
        self._act(lambda pointer: pointer.move_to_location(round(x), round(y)))

    def down(self):
        self._act(lambda pointer: pointer.pointer_down())

    def up(self):
        self._act(lambda pointer: pointer.pointer_up())

    def click(self, x, y, click_count=1):
        self.move(x, y)
        self._act(lambda pointer: [pointer.click() for _ in range(click_count)])


class Page(Finder):
    def __init__(self, context, handle):
        self.context, self.handle = context, handle
        self.keyboard, self.mouse = Keyboard(self), Mouse(self)
        self.touchscreen = SimpleNamespace(tap=self.mouse.click)
        self.add_init_script = context.add_init_script

    @property
    def driver(self):
        return self.context.turn_to(self.handle)

    @property
    def url(self):
        return self.driver.current_url

    def _then(self, *step):
        return Locator(self, [step])

    def evaluate(self, source, argument=None):
        """An expression or a function gives its value. Statements end in a semicolon, and give none."""
        script = source if source.rstrip().endswith(";") else EVALUATE % source
        return self.driver.execute_script(script, json.dumps(argument))

    def goto(self, address):
        self.driver.get(address)

    def reload(self):
        self.driver.refresh()

    def go_back(self):
        self.driver.back()

    def title(self):
        return self.driver.title

    def set_viewport_size(self, size):
        self.viewport_size = size
        self.driver.set_window_size(size["width"], size["height"])
        wait_until(lambda: self.evaluate("({width: innerWidth, height: innerHeight})") == size)

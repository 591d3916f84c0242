"""Finding elements, acting on them and waiting for them."""

import re

from tests.support import wait_until

VISIBLE = """(one) => {
    const {width, height} = one.getBoundingClientRect();
    return width > 0 && height > 0 && one.checkVisibility({visibilityProperty: true});
}"""
SHARE_IN_VIEWPORT = """(one) => new Promise((resolve) => {
    const observer = new IntersectionObserver(([seen]) => {
        observer.disconnect();
        resolve(seen.intersectionRatio);
    });
    observer.observe(one);
})"""
# The element's middle, once it is enabled, at rest and not covered.
PRESSABLE = """async (one) => {
    one.scrollIntoViewIfNeeded();
    const before = JSON.stringify(one.getBoundingClientRect());
    await new Promise(requestAnimationFrame);
    const box = one.getBoundingClientRect(), point = [box.x + box.width / 2, box.y + box.height / 2];
    const ready = !one.disabled && JSON.stringify(box) === before && one.contains(document.elementFromPoint(...point));
    return ready ? point : null;
}"""


def _for_page(wanted):
    if isinstance(wanted, re.Pattern):
        return {"pattern": wanted.pattern, "flags": "i" if wanted.flags & re.IGNORECASE else ""}
    return wanted


class Finder:
    """What a page and a locator share. `_then` adds a step that find.js knows."""

    def locator(self, selector, has_text=None):
        return self._then("css", selector).filter(has_text)

    def get_by_role(self, role, name=None, exact=False):
        return self._then("role", role, _for_page(name), exact)

    def get_by_text(self, text, exact=False):
        return self._then("text", _for_page(text), exact)

    def get_by_label(self, text, exact=False):
        return self._then("label", _for_page(text), exact)


class Locator(Finder):
    def __init__(self, page, steps):
        self.page, self.steps = page, steps

    def __repr__(self):
        return f"Locator({self.steps})"

    def _then(self, *step):
        return Locator(self.page, [*self.steps, step])

    def filter(self, has_text):
        return self if has_text is None else self._then("holding", _for_page(has_text))

    def nth(self, index):
        return self._then("nth", index)

    first = property(lambda self: self.nth(0))
    last = property(lambda self: self.nth(-1))

    def evaluate_all(self, function, argument=None):
        return self.page.evaluate(f"([steps, more]) => ({function})(findElements(steps), more)", [self.steps, argument])

    def each(self, function, argument=None):
        """The function's result for each element that is there now."""
        return self.evaluate_all(f"(all, more) => Promise.all(all.map((one) => ({function})(one, more)))", argument)

    def one_or_none(self, function, argument=None):
        results = self.each(function, argument)
        assert len(results) < 2, f"{self} finds {len(results)} elements"
        return results

    def evaluate(self, function, argument=None):
        return wait_until(lambda: self.one_or_none(function, argument))[0]

    def count(self):
        return self.evaluate_all("(all) => all.length")

    def all(self):
        return [self.nth(index) for index in range(self.count())]

    def all_text_contents(self):
        return self.each("(one) => one.textContent")

    def inner_text(self):
        return self.evaluate("(one) => one.innerText")

    def get_attribute(self, name):
        return self.evaluate("(one, name) => one.getAttribute(name)", name)

    def bounding_box(self):
        box = self.evaluate("(one) => one.getBoundingClientRect().toJSON()")
        return {key: box[key] for key in ("x", "y", "width", "height")}

    def is_visible(self):
        return any(self.one_or_none(VISIBLE))

    def focus(self):
        self.evaluate("(one) => one.focus()")

    def fill(self, text):
        self.evaluate("(one) => { one.focus(); one.select(); }")
        self.page.keyboard.press("Backspace")
        self.page.keyboard.type(text)

    def click(self, click_count=1):
        self.page.mouse.click(*wait_until(lambda: self.evaluate(PRESSABLE)), click_count=click_count)

    def dblclick(self):
        self.click(2)

    tap = click


def _says(text, wanted, whole=True):
    text = " ".join((text or "").split())
    if isinstance(wanted, re.Pattern):
        return bool(wanted.search(text))
    wanted = " ".join(wanted.split())
    return text == wanted if whole else wanted in text


def _has_text(locator, wanted, whole=True):
    texts, wanted = locator.all_text_contents(), wanted if isinstance(wanted, list) else [wanted]
    return len(texts) == len(wanted) and all(_says(*pair, whole) for pair in zip(texts, wanted, strict=True))


def _has_attribute(locator, name, wanted):
    values = locator.one_or_none("(one, name) => one.getAttribute(name)", name)
    return any(value is not None and _says(value, wanted) for value in values)


def _is_in_viewport(locator, ratio=0):
    return any(share > 0 and share >= ratio for share in locator.one_or_none(SHARE_IN_VIEWPORT))


CONDITIONS = {
    "to_be_visible": Locator.is_visible,
    "to_be_hidden": lambda locator: not locator.is_visible(),
    "to_be_disabled": lambda locator: any(locator.one_or_none("(one) => one.disabled")),
    "to_be_enabled": lambda locator: any(locator.one_or_none("(one) => !one.disabled")),
    "to_be_checked": lambda locator: any(locator.one_or_none("(one) => one.checked")),
    "to_be_focused": lambda locator: any(locator.one_or_none("(one) => one === document.activeElement")),
    "to_be_in_viewport": _is_in_viewport,
    "to_have_count": lambda locator, count: locator.count() == count,
    "to_have_value": lambda locator, value: locator.one_or_none("(one) => one.value") == [value],
    "to_have_text": _has_text,
    "to_contain_text": lambda locator, text: _has_text(locator, text, whole=False),
    "to_have_attribute": _has_attribute,
}


class Expectation:
    """Waits for one of CONDITIONS, or with `not_` before its name, for its opposite."""

    def __init__(self, locator):
        self.locator = locator

    def __getattr__(self, name):
        holds, wanted = CONDITIONS[name.removeprefix("not_")], not name.startswith("not_")
        return lambda *given, **named: wait_until(lambda: holds(self.locator, *given, **named) == wanted)

"""The shared checks can fail."""

import re

from tests.web.browser import HOST, PHONE, Guard, every_engine, expect, scrolls_sideways, serious_violations, serving

HEAD = """<!doctype html><html lang="en"><title>A page</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width">"""

pytestmark = every_engine


def test_a_sound_page_passes_every_check(phone, tmp_path):
    (tmp_path / "index.html").write_text(f"{HEAD}<main><h1>Hello</h1></main>")
    with serving(tmp_path) as address:
        phone.goto(address)
    assert serious_violations(phone) == []
    assert not scrolls_sideways(phone)


def test_every_engine_finds_and_judges_elements_alike(page, tmp_path):
    (tmp_path / "index.html").write_text(
        f"""{HEAD}<button aria-label="Go on" disabled>x</button><button onclick="this.id += 'press'">Go</button>
        <button hidden>Go</button><label>Name <input value="old"></label><input type="checkbox" checked>
        <p>One <b>two</b></p><p style="margin-top: 200vh">Far</p>"""
    )
    with serving(tmp_path) as address:
        page.goto(address)
    buttons, go = page.get_by_role("button", name="go"), page.get_by_role("button", name="Go", exact=True)
    name, far = page.get_by_label("Name"), page.locator("p", has_text="far")
    expect(buttons).to_have_text(["x", "Go"])
    expect(buttons.first).to_be_disabled()
    expect(go).to_be_enabled()
    expect(page.locator("button").last).to_be_hidden()
    expect(page.get_by_role("checkbox")).to_be_checked()
    expect(page.get_by_text("two")).to_have_text(re.compile("^two$"))
    expect(page.locator("p").first).not_to_have_text("One")
    expect(page.locator("p").first).to_contain_text("One")
    expect(far).to_be_visible()
    expect(far).not_to_be_in_viewport()
    expect(go).not_to_have_attribute("id", "presspress")
    go.dblclick()
    expect(go).to_have_attribute("id", "presspress")
    name.fill("new")
    expect(name).to_have_value("new")
    expect(name).to_be_focused()
    expect(go).not_to_be_focused()


def test_a_faulty_page_fails_every_check(new_page, tmp_path):
    page = new_page(tolerate=[""], **PHONE)
    guard = Guard(page.context)
    with serving(tmp_path) as address:
        other_name = address.replace(HOST, "localhost")
        (tmp_path / "index.html").write_text(
            f"""{HEAD}<img src="{other_name}a.png"><p style="width: 600px">Wide</p>
            <script>console.error("said"); throw new Error("raised")</script>"""
        )
        page.goto(address)
    assert any(line.startswith("image-alt") for line in serious_violations(page))
    assert scrolls_sideways(page)
    page.context.close()
    for expected in ("logged: said", "threw: .*raised", f"asked another host: {other_name}a.png"):
        assert any(re.match(expected, fault) for fault in guard.faults), guard.faults

"""The shared checks can fail."""

import re

from tests.web.browser import HOST, PHONE, Guard, every_engine, scrolls_sideways, serious_violations, serving

HEAD = """<!doctype html><html lang="en"><title>A page</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width">"""

pytestmark = every_engine


def test_a_sound_page_passes_every_check(phone, tmp_path):
    (tmp_path / "index.html").write_text(f"{HEAD}<main><h1>Hello</h1></main>")
    with serving(tmp_path) as address:
        phone.goto(address)
    assert serious_violations(phone) == []
    assert not scrolls_sideways(phone)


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

"""How many elements the browser styles as a page loads and is used. Layout follows from that."""

import json

import pytest

from support import build, write_book
from web.browser.player import SAPPER
from web.browser.test_reading import PHONE

SMALL_TABLES = 40
LONG_ROWS = 150
COLUMNS = 8
FEW = 150  # the frame's elements, and none of the text's
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
FORMS = "[...document.querySelectorAll('.rp-table')].map(({ className }) => className)"


def table(*rows):
    header = "|".join("ABCDEFGH"[: len(rows[0])])
    rule = "|".join("-" * len(rows[0]))
    return "\n".join([header, rule, *map("|".join, rows), "\n"])


def pages():
    small = table(["1"] * COLUMNS)
    long = table(*[["Thunderous"] * COLUMNS] * LONG_ROWS)
    # Each is a letter wider than the last, so some are on the edge between two forms.
    words = ["l" * count for count in range(40, 110)]
    widening = [table(["Axe", "in a wall", word]) for word in words]
    return {
        "pages/index.md": "# Foes\n\nRoll 1d6.\n\n" + f"A foe.\n\n{small}" * SMALL_TABLES,
        "pages/long.md": f"# Spells\n\n{long}",
        "pages/edges.md": "# Edges\n\n" + "".join(widening) + "## End\n\n" + "A line.\n\n" * 40,
    }


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(write_book(tmp_path_factory.mktemp("work") / "book", pages())).output


def styled_by(page, act):
    """Count the elements that are styled from the start of an act until its result is shown."""
    browser = page.context.browser
    page.evaluate(NEXT_FRAME)
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    try:
        act()
        page.evaluate(NEXT_FRAME)
    finally:
        events = json.loads(browser.stop_tracing())["traceEvents"]
    passes = [event for event in events if event["name"] == "UpdateLayoutTree"]
    return sum(event["args"].get("elementCount", 0) for event in passes)


def open_without(page, url, pattern):
    """Open a page with some of its files held back, and give a function that lets them come."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    with page.expect_request(pattern):
        page.goto(url, wait_until="commit")
    page.wait_for_selector(".rp-footer")

    def release():
        page.unroute(pattern)
        page.wait_for_load_state()
        page.evaluate("document.fonts.ready.then(() => {})")

    return release


def test_small_tables_are_not_styled_again(site, new_page, host):
    page = new_page(**PHONE)
    run_script = open_without(page, host(site), "**/rulepress.js*")
    cells = page.locator("th, td").count()
    assert SMALL_TABLES < styled_by(page, run_script) < cells / 2
    assert page.locator(".rp-table .rp-pin-button").count() == SMALL_TABLES

    assert 0 < styled_by(page, lambda: page.tap(".rp-dice")) < FEW
    assert page.is_visible(".rp-popover")
    assert 0 < styled_by(page, lambda: page.tap("header [for=__drawer]")) < cells / 2
    assert page.is_checked("#__drawer")


def test_a_long_table_is_styled_once_as_a_list(site, new_page, host):
    page = new_page(**PHONE)
    run_script = open_without(page, host(site) + "long/", "**/rulepress.js*")
    cells = LONG_ROWS * COLUMNS
    # Each cell of a list has a label, which counts as an element.
    assert 2 * cells < styled_by(page, run_script) < 3 * cells
    assert page.locator(".rp-list tbody tr:not([hidden])").count() == LONG_ROWS

    def load_font():
        page.evaluate("""document.fonts.load('italic 1em "Press Serif"').then(() => {})""")

    assert styled_by(page, load_font) < FEW


@pytest.mark.slow
def test_fonts_that_come_late_change_the_tables_but_not_the_place(site, new_page, host):
    page = new_page(**PHONE)
    load_fonts = open_without(page, host(site) + "edges/#end", "**/*.woff")
    page.wait_for_function("scrollY > 0")
    early_forms = page.evaluate(FORMS)
    top = page.locator("#end").bounding_box()["y"]
    load_fonts()
    page.evaluate(NEXT_FRAME)
    forms = page.evaluate(FORMS)
    assert forms != early_forms
    assert page.locator("#end").bounding_box()["y"] == pytest.approx(top, abs=5)
    assert set(forms) == {"rp-table", "rp-table rp-tight", "rp-table rp-list"}
    for width in (300, PHONE["viewport"]["width"]):
        page.set_viewport_size(PHONE["viewport"] | {"width": width})
        page.evaluate(NEXT_FRAME)
    assert page.evaluate(FORMS) == forms


@pytest.mark.slow
def test_a_tap_does_not_style_the_play_view_over_and_over(lanternfall_site, new_page, host):
    page = new_page(**PHONE)
    page.goto(host(lanternfall_site) + "sheets/play/" + SAPPER)
    less_grit = page.wait_for_selector('[data-part~=grit] [data-step="-1"]')
    shown = page.locator(".rp-play-page *:visible").count()
    assert 0 < styled_by(page, less_grit.tap) < 2 * shown

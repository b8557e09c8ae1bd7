"""A filled, folded sheet from the loadout calculator, made in the browser."""

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from press.paper import text_of
from support import run, write_files

NAME = "Žofie Čech Мазак"


@pytest.fixture
def calculator(page, host, explore_site):
    page.goto(host(explore_site) + "characters/calculator/")
    return page


def choose(page, **choices):
    for key, value in choices.items():
        control = page.locator(f'[name="loadout.{key}"]')
        (control.fill if key in ("name", "level") else control.select_option)(value)


def download(page, folder):
    with page.expect_download() as started:
        page.get_by_role("button", name="Download sheet").click()
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def values_of(path):
    fields = PdfReader(path).get_fields()
    return {
        name: field["/V"] for name, field in fields.items() if field.get("/V", "/Off") != "/Off"
    }


def test_it_has_what_the_command_line_gives_for_the_same_character(calculator, tmp_path):
    loaded = "performance.getEntriesByType('resource').some((r) => r.name.includes('pdf-lib'))"
    assert not calculator.evaluate(loaded)
    choose(calculator, name=NAME, level="3", other="dagger", paper="letter", flip="long")
    path = download(calculator, tmp_path)
    assert calculator.evaluate(loaded)

    armour = "[arming doublet, plate armour, steel helm, steel gauntlets, steel greaves]"
    write_files(
        tmp_path, {"z.yml": f"name: {NAME}\nlevel: 3\nweapons: [sword, dagger]\narmour: {armour}"}
    )
    run("sheet", "z.yml", "--book", "explore", "--fillable", "-o", "z.pdf", cwd=tmp_path)
    assert path.name == "žofie-čech-мазак-a5-fold-letter-long.pdf"
    assert values_of(path) == values_of(tmp_path / "z.pdf")
    assert NAME in text_of(path)
    assert "Sword + Dagger 17 7 6" in text_of(path)
    pdf = PdfReader(path)
    assert (len(pdf.pages), pdf.pages[0].mediabox.width) == (2, 792)
    assert pdf.viewer_preferences["/Duplex"] == "/DuplexFlipLongEdge"


def test_a_long_name_with_rare_letters_is_whole_on_the_smallest_page(calculator, tmp_path):
    name = "Ǆenan <b>{{ 7*7 }}</b> Αλέξης of the Far and Windswept Marches of Old"
    choose(calculator, name=name, fold="zine", flip="long")
    assert name in text_of(download(calculator, tmp_path))


def test_it_works_in_a_site_opened_from_a_disk(page, explore_site, tmp_path):
    page.goto((explore_site / "characters/calculator/index.html").as_uri())
    choose(page, name=NAME, fold="tri-fold")
    assert NAME in text_of(download(page, tmp_path))


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"main": "halberd"}, "No sheet was made, because the Halberd (2-H) leaves no hand free"),
        ({"name": "Jin 剣"}, 'cannot print "剣"'),
        ({"name": "very long " * 60}, "is too long for the sheet"),
    ],
)
def test_what_cannot_be_printed_is_said(calculator, choices, message):
    choose(calculator, **choices)
    calculator.get_by_role("button", name="Download sheet").click()
    expect(calculator.locator(".rp-outcome")).to_contain_text(message, timeout=20_000)

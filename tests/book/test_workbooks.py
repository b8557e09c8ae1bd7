"""A workbook's cell prints as its format shows it, and counts with its full value."""

import datetime
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulepress.book.spreadsheets.number_formats import show_figure
from spreadsheet_files import ods_cell, opendocument, workbook
from support import build, problems_of, text_of, write_book

SHOWN = [
    (1 / 3, "0%", "33%"),
    (0.125, "0.0%", "12.5%"),
    (50, '0"%"', "50%"),
    (50, r"0\%", "50%"),
    (10 / 3, "0", "3"),
    (2.5, "0", "3"),
    (2.5, "0.00", "2.50"),
    (1.005, "0.00", "1.01"),
    (0.5, "#.0#", ".5"),
    (4000 / 3, "#,##0", "1,333"),
    (0, "#,##0", "0"),
    (1500, '0.0,"k"', "1.5k"),
    (2, "0.##", "2"),
    (12, "0,000", "0,012"),
    (7, "00", "07"),
    (6, '"d"0', "d6"),
    (206, '0"d"00', "2d06"),
    (-5, '0 "gp"', "-5 gp"),
    (-0.2, "0", "0"),
    (2, "+0;-0;0", "+2"),
    (-2, "[Blue]+0;[Red]-0", "-2"),
    (0, '0;-0;"none"', "none"),
    (-1234.5, "_($* #,##0_);_($* (#,##0);_(@_)", "$(1,235)"),
    (1234.5, r"#,##0.00\ [$€-407]", "1,234.50 €"),
    (1, '[=1]0 "day";0 "days"', "1 day"),
    (3, '[=1]0 "day";0 "days"', "3 days"),
    (0.125, "?/?", "1/8"),
    (1.5, "# ?/?", "1 1/2"),
    (0.25, '# ??/?? "lb"', "1/4 lb"),
    (3, "# ?/?", "3"),
    (0.5, "# ?/8", "4/8"),
    (12345, "0.00E+00", "1.23E+04"),
    (1 / 3, "General", "0.3333333333"),
    (1e-7, "General", "0.0000001"),
    (2.5, 'General" ft"', "2.5 ft"),
    (5, "@", "5"),
]


@pytest.mark.parametrize(("number", "code", "shown"), SHOWN)
def test_a_number_is_shown_by_its_format(number, code, shown):
    assert show_figure(number, code) == shown


@given(st.floats(-1e15, 1e15), st.text('0#?.,%/;@ "\\[]$=<1E+-x', max_size=12))
def test_any_format_gives_some_text(number, code):
    assert isinstance(show_figure(number, code), str)


def built(tmp_path, files, page):
    site = build(write_book(tmp_path / "book", files | {"pages/index.md": f"# T\n\n{page}"})).output
    return text_of(site)[2:], json.loads((site / "data/t.json").read_text("utf-8"))["rows"]


GEAR = workbook(
    [
        ["Level", "Chance", "Cost", "Kg", "CR", "Reach", "Time"],
        [1000, 0.5, 10 / 3, 2.5, 0.125, "5-10", datetime.time(1, 30)],
    ],
    formats={
        "A2": '"Level "#,##0',
        "B2": "0%",
        "C2": '0 "gp"',
        "D2": '0.00 "kg"',
        "E2": "?/?",
        "F2": '@" ft"',
        "G2": "h:mm",
    },
)
KEYS = ("level", "chance", "cost", "kg", "cr", "reach", "time")
ROW = " ".join(f'{{{{ cell("t", 1000, "{key}") }}}};' for key in KEYS)


def test_pages_show_the_format_and_formulas_use_the_value(tmp_path):
    spec = "t: {columns: {twice: chance * 2, thrice: round(cost * 3)}}"
    text, [row] = built(tmp_path, {"data/t.xlsx": GEAR, "tables.yml": spec}, ROW)
    assert text == "Level 1,000; 50%; 3 gp; 2.50 kg; 1/8; 5-10 ft; 1:30;"
    assert (row["id"], row["chance"], row["cost"]) == ("1000", 0.5, 3.33333333333333)
    assert (row["twice"], row["thrice"]) == (1, 10)


def test_a_column_s_own_settings_replace_the_format(tmp_path):
    spec = "t: {columns: {kg: {unit: kg}, cost: {decimals: 1}, chance: {percent: true}}}"
    text, _ = built(tmp_path, {"data/t.xlsx": GEAR, "tables.yml": spec}, ROW)
    assert text.startswith("Level 1,000; 50%; 3.3; 2.5 kg;")


def test_a_fraction_is_found_by_its_text_or_its_value(tmp_path):
    page = '{{ rows("t", where={"cr": "1/8"})|length }} {{ rows("t", where={"cr": 0.125})|length }}'
    assert built(tmp_path, {"data/t.xlsx": GEAR}, page)[0] == "1 1"


def test_a_change_that_the_format_hides_still_reaches_the_page(tmp_path):
    for value in (3.1, 3.2):
        files = {"data/t.xlsx": workbook([["A", "B"], ["x", value]], formats={"B2": "0"})}
        assert built(tmp_path, files, '{{ cell("t", "x", "b") + 0 }}')[0] == str(value)


def test_a_stored_number_is_not_read_again_for_decimal_commas(tmp_path):
    files = {
        "data/t.xlsx": workbook([["A", "B"], ["x", 1.234], ["y", "1,5"]]),
        "tables.yml": "t: {decimal_comma: true}",
    }
    assert [row["b"] for row in built(tmp_path, files, "")[1]] == [1.234, 1.5]


def test_an_opendocument_file_with_repeats_a_comment_and_a_hidden_sheet(tmp_path):
    comment = "<office:annotation><text:p>secret</text:p></office:annotation>"
    rows = f"""<table:table-row table:number-rows-repeated="2">
        <table:table-cell>{comment}<text:p>Long<text:s/><text:span>axe</text:span></text:p>
        </table:table-cell>{ods_cell(0.335, "34 %", 'table:number-columns-repeated="2"')}
        <table:table-cell table:number-columns-repeated="16000"/></table:table-row>
        <table:table-row table:number-rows-repeated="1048000"><table:table-cell/>
        </table:table-row>"""
    hidden = f"""<table:table table:name="GM" table:style-name="hidden">
        <table:table-row>{ods_cell("secret")}</table:table-row></table:table>"""
    files = {"data/t.ods": opendocument([["A", "B", "C"]], rows, hidden)}
    text, found = built(tmp_path, files, '{{ cell("t", "long-axe-2", "c") }}')
    assert text == "34 %"
    assert [list(row.values())[1:] for row in found] == [["Long axe", 0.335, 0.335]] * 2
    assert not (tmp_path / "book-site/data/t-gm.json").exists()


@pytest.mark.parametrize(("across", "down"), [(10**9, 1), (1, 10**9)])
def test_repeats_count_against_the_limits(tmp_path, across, down):
    cell = ods_cell(1, attributes=f'table:number-columns-repeated="{across}"')
    row = f'<table:table-row table:number-rows-repeated="{down}">{cell}</table:table-row>'
    [problem] = problems_of(write_book(tmp_path / "book", {"data/t.ods": opendocument((), row)}))
    assert "over the limit" in problem

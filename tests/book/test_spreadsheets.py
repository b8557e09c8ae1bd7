"""A file reads as the clean one does, however it was saved, or a message names the cause."""

import datetime
import io
import json

import openpyxl
import pytest

from support import build, problems_of, write_book

CLEAN = 'Name,Bonus,Weight,Dice,Note\nÉpée,+3,1.5,1-1,None\nClub,-1,12,00,"a, b"\n'
ROWS = [
    {"id": "epee", "name": "Épée", "bonus": 3, "weight": 1.5, "dice": "1-1", "note": "None"},
    {"id": "club", "name": "Club", "bonus": -1, "weight": 12, "dice": "00", "note": "a, b"},
]
SEMICOLONS = "Name;Bonus;Weight;Dice;Note\nÉpée;+3;1,5;1-1;None\nClub;-1;12;00;a, b\n"
GRID = [
    ["Name", "Bonus", "Weight", "Dice", "Note"],
    ["Épée", 3, 1.5, "1-1", "None"],
    ["Club", -1, 12, "00", "a, b"],
]


def workbook(*sheets, formats=None):
    made = openpyxl.Workbook()
    for index, rows in enumerate(sheets):
        sheet = made.create_sheet(f"Part {index}") if index else made.active
        for row in rows:
            sheet.append(row)
    for cell, number_format in (formats or {}).items():
        made.active[cell].number_format = number_format
    made.save(file := io.BytesIO())
    return file.getvalue()


def rows_of(tmp_path, name, content, table="gear", **files):
    site = build(write_book(tmp_path / "book", {f"data/{name}": content} | files)).output
    return json.loads((site / f"data/{table}.json").read_text("utf-8"))["rows"]


SAVED = {
    "clean": ("gear.csv", CLEAN),
    "bom": ("gear.csv", CLEAN.encode("utf-8-sig")),
    "utf-16": ("gear.csv", CLEAN.encode("utf-16")),
    "utf-16 with no bom": ("gear.csv", CLEAN.encode("utf-16-le")),
    "windows-1252": ("gear.csv", CLEAN.replace("\n", "\r\n").encode("cp1252")),
    "old mac line ends": ("gear.csv", CLEAN.replace("\n", "\r")),
    "decomposed accents": ("gear.csv", CLEAN.replace("É", "E\u0301")),
    "capitals in the name": ("Gear.CSV", CLEAN),
    "semicolons and decimal commas": ("gear.csv", SEMICOLONS),
    "sep line": ("gear.csv", "sep=;\n" + SEMICOLONS),
    "tabs": ("gear.tsv", SEMICOLONS.replace(";", "\t")),
    "title": ("gear.csv", "Gear of the realm\n\n" + CLEAN),
    "padded title": ("gear.csv", "Gear,,,,\nExported,today,,,\n,,,,\n" + CLEAN),
    "empty rows": ("gear.csv", "\n" + CLEAN.replace("\n", "\n,,,,\n\n")),
    "empty columns": ("gear.csv", "".join(f",{line},,\n" for line in CLEAN.splitlines())),
    "stray spaces": ("gear.csv", CLEAN.replace(",+3,", " , +3\u00a0, ").replace("Name", " Name ")),
    "full-width digits": ("gear.csv", CLEAN.replace("1.5", "１．５")),
    "pasted with its fence": ("gear.csv", f"```csv\n{CLEAN}```\n"),
    "unicode minus": ("gear.csv", CLEAN.replace(",-1,", ",−1,")),
    "guarded text": ("gear.csv", CLEAN.replace(",00,", ',"=""00""",').replace(",1-1", ",'1-1")),
    "xlsx": ("gear.xlsx", workbook(GRID)),
    "xlsx with a title": ("gear.xlsx", workbook([["Gear"], [], *([None, *row] for row in GRID)])),
    "yaml list": (
        "gear.yml",
        """\
        - {name: Épée, bonus: +3, weight: 1.5, dice: 1-1, note: None}
        - {name: Club, bonus: -1, weight: 12, dice: 00, note: [a, b]}
        """,
    ),
    "yaml mapping": (
        "gear.yaml",
        "Épée: {bonus: 3, weight: 1.5, dice: 1-1, note: None}\n"
        "Club:\n\tbonus: -1\n\tweight: 12\n\tdice: 00\n\tnote: “a, b”\n",
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_reads_as_the_clean_file(tmp_path, way):
    assert rows_of(tmp_path, *SAVED[way]) == ROWS


AMBIGUOUS = {
    "long row": (
        "gear.csv",
        "A,B\nx,1\ny,2,3\n",
        "3: error: this row has 3 cells, but the header has 2",
    ),
    "short row": ("gear.csv", "A,B,C\nx,1,2\ny,2\n", "3: error: this row has 2 cells"),
    "short date": ("gear.csv", "Roll,B\n02-Jan,x\n", '2: error: "02-Jan" in column "roll" looks'),
    "full date": ("gear.csv", "A,HD\nx,2\ny,01/01/2024\n", '3: error: "01/01/2024" in column "hd"'),
    "xlsx date": (
        "gear.xlsx",
        workbook([["A", "HD"], ["x", 2], ["y", datetime.date(2024, 1, 1)]]),
        '3: error: "2024-01-01" in column "hd" looks like 1-2 or 1/2 that a spreadsheet turned',
    ),
    "open quote": ("gear.csv", 'A,B\nx,"1\ny,2\n', "2: error: a quotation mark opens a cell"),
    "thousands": (
        "gear.csv",
        "A;B\nx;1,500\n",
        '2: error: "1,500" could be a decimal or thousands',
    ),
    "formula error": ("gear.csv", "A,B\nx,#NAME?\n", '2: error: "#NAME?" in column "b"'),
    "unsaved formula": ("gear.xlsx", workbook([["A", "B"], ["x", "=1+1"]]), "2: error: a formula"),
    "not a workbook": ("gear.xlsx", "A,B\n", " error: this is not a workbook"),
    "old excel": ("gear.xls", "x", " error: cannot read .xls files; save it as .xlsx"),
    "empty": ("gear.csv", "\n", "1: error: this table is empty"),
    "tabs among spaces": (
        "gear.yml",
        "a:\n\tb: 1\n    c: 2\n",
        "2: error: this line is indented with a tab",
    ),
    "duplicate yaml key": ("gear.yml", "- a: 1\n  a: 2\n", '2: error: "a" is also on line 1'),
}


@pytest.mark.parametrize("way", AMBIGUOUS)
def test_what_is_ambiguous_is_named_once(tmp_path, way):
    name, content, message = AMBIGUOUS[way]
    files = {f"data/{name}": content, "pages/index.md": '{{ table("gear") }}'}
    [problem] = problems_of(write_book(tmp_path / "book", files))
    assert problem.startswith(f"data/{name}:{message}")


def test_settings_resolve_the_ambiguous(tmp_path):
    spec = {"tables.yml": "gear: {decimal_comma: true, columns: {feast: {dates: true}}}"}
    [row] = rows_of(tmp_path, "gear.csv", "A;B;Feast\nx;1,500;2-Jan\n", **spec)
    assert (row["b"], row["feast"]) == (1.5, "2-Jan")


def test_different_keys_keep_different_ids(tmp_path):
    keys = [
        "-1",
        "1",
        "+1",
        "1-1",
        "1+1",
        "1.1",
        "1/1",
        "Axe",
        "axe",
        "Axe 2",
        "Barnard's Star",
        "Меч",
        "?",
    ]
    rows = rows_of(tmp_path, "gear.csv", "Key,N\n" + "".join(f"{key},0\n" for key in keys))
    assert [row["id"] for row in rows] == [
        *("minus-1", "1", "plus-1", "1-1", "1-plus-1", "1-point-1", "1-over-1"),
        *("axe", "axe-3", "axe-2", "barnards-star", "меч", "row"),
    ]


def test_an_id_column_supplies_ids_and_repeated_headers_are_numbered(tmp_path):
    [row] = rows_of(tmp_path, "gear.csv", "Name,ID,Cost,Cost\nLong Sword,ls,1,2\n")
    assert row == {"id": "ls", "name": "Long Sword", "cost": 1, "cost_2": 2}


def test_a_workbook_shows_its_number_formats_and_all_its_sheets(tmp_path):
    content = workbook(
        [["A", "B", "C", "D"], ["x", 0, 0.25, 1 / 3]],
        [["D"], ["y"]],
        formats={"B2": "00", "C2": "0%", "D2": "0.00"},
    )
    assert rows_of(tmp_path, "gear.xlsx", content) == [
        {"id": "x", "a": "x", "b": "00", "c": "25%", "d": 0.33}
    ]
    assert rows_of(tmp_path, "gear.xlsx", content, "gear-part-1") == [{"id": "y", "d": "y"}]


def test_exported_csv_cannot_run_and_reads_back_the_same(tmp_path):
    cells = ["=1+1", "@SUM(A1)", "+cmd|x", "-2+cmd", "+3", "-1", "-", "+1d6"]
    rows = rows_of(
        tmp_path, "gear.csv", "N,Text\n" + "".join(f"{i},{c}\n" for i, c in enumerate(cells))
    )
    exported = (tmp_path / "book-site/data/gear.csv").read_text()
    assert [line.split(",")[1] for line in exported.splitlines()[1:]] == [
        *("'=1+1", "'@SUM(A1)", "'+cmd|x", "'-2+cmd", "+3", "-1", "-", "+1d6")
    ]
    assert rows_of(tmp_path, "gear.csv", exported) == rows


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_book_yml_reads_however_it_was_saved(tmp_path, encoding):
    text = "format: 1\r\ntitle:\u00a0Épée \r\nlanguage: no\r\nversion: 1.10\r\n"
    site = build(write_book(tmp_path / "book", {"book.yml": text.encode(encoding)})).output
    html = (site / "index.html").read_text("utf-8")
    assert all(part in html for part in ("<title>Épée</title>", 'lang="no"', "Version 1.10"))

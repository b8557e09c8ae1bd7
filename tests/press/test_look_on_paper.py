"""A book's fonts, colour and logo in real PDFs."""

import pypdfium2
from PIL import ImageColor

from looks import font, picture
from rulepress.pipeline import open_book
from rulepress.press.resources import Resources
from rulepress.press.sheets.assembly import make_sheets
from rulepress.press.sheets.library import read_library
from rulepress.press.sheets.plans import Planner
from rulepress.problems import Problems
from support import write_book, write_files

BOOK = {
    "book.yml": """
        title: Salt
        logo: art/logo.png
        look: {style: fantasy, accent: navy, fonts: {headings: fonts/Title.ttf}}
    """,
    "art/logo.png": picture("lime", (40, 40)),
    "fonts/Title.ttf": font("DejaVuSansMono.ttf"),
    "sheets/sheets.yml": "character: {folds: {flat: [[top]]}}",
    "sheets/top.html": "<h1>{{ logo() }}Salt ⍟</h1>",  # only that font has the sign
}


def sheet(book):
    """The page's colours and the file's bytes, and the problems."""
    tables = open_book(book, problems := Problems())
    library = read_library(tables.book, problems)
    copy = Planner(tables, library, list, problems).copy(library.character_sheet, "flat", "a4")
    made = make_sheets([copy], ["short"], Resources(tables.book), fillable=False)
    file = made.value["short"]
    with pypdfium2.PdfDocument(file) as pdf:
        image = pdf[0].render(scale=2).to_pil().convert("RGB")
    colours = {colour for count, colour in image.getcolors(10**6) if count > 50}
    return colours, file, [problem.message for problem in (*problems, *made.problems)]


def test_a_sheet_follows_each_change_to_the_look(tmp_path):
    colours, first, said = sheet(book := write_book(tmp_path, BOOK))
    assert {ImageColor.getrgb("navy"), ImageColor.getrgb("lime")} <= colours and said == []
    assert sheet(book)[1] == first

    colours, _, _ = sheet(write_files(book, {"art/logo.png": picture("red", (40, 40))}))
    assert ImageColor.getrgb("red") in colours

    other = font("chakra-petch-latin-600-normal.woff2")
    [said] = sheet(write_files(book, {"fonts/Title.ttf": other}))[2]
    assert "no embedded font has ⍟" in said

    settings = BOOK["book.yml"].replace("navy", "maroon")
    assert ImageColor.getrgb("maroon") in sheet(write_files(book, {"book.yml": settings}))[0]

    own_style = {"templates/print.css": "html { --accent: purple }"}
    assert ImageColor.getrgb("purple") in sheet(write_files(book, own_style))[0]

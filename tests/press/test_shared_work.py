"""Pages, styles and fonts are shared between PDFs, and no PDF is the worse for it."""

import io

import pytest
import tinycss2
from fontTools.ttLib import TTFont

from looks import picture
from rulepress.pipeline import open_book
from rulepress.press.pdf.fonts import face_at, with_even_glyphs
from rulepress.press.resources import BUILT_IN, Resources
from rulepress.press.sheets.assembly import make_sheets
from rulepress.press.sheets.library import read_library
from rulepress.press.sheets.page_fitting import lay_out
from rulepress.press.sheets.page_setter import PageSetter
from rulepress.press.sheets.plans import Planner
from rulepress.press.weasy import font_subsets, typesetter
from rulepress.press.weasy.optional_styles import ONLY_FOR
from rulepress.problems import Problems
from rulepress.support import cache
from support import REPO, write_book, write_files

FILES = {
    "sheets/seal.png": picture("lime", (8, 8)),
    "sheets/sheets.yml": "character: {folds: {a5-fold: [first, second, blank, blank]}}",
    "sheets/first.html": 'First <img src="seal.png"> {{ lines("gear", 2) }} <p>End</p>',
    "sheets/second.html": 'Second {{ lines("gear", 2) }} <p>End</p>',
    "sheets/blank.html": "",
}


def copy_of(book, paper="a4"):
    problems = Problems()
    tables = open_book(book, problems)
    library = read_library(tables.book, problems)
    planner = Planner(tables, library, list, problems)
    return planner.copy(library.character_sheet, "a5-fold", paper), Resources(tables.book)


def printed(book):
    copy, resources = copy_of(book)
    return make_sheets([copy], ["short"], resources, fillable=True)


@pytest.fixture
def bodies(monkeypatch, tmp_path):
    """This gathers the HTML of each page that is laid out, from an empty cache."""
    found = []
    set_page = PageSetter.set

    def noted(self, body, *rest, **options):
        found.append(body)
        return set_page(self, body, *rest, **options)

    monkeypatch.setattr(PageSetter, "set", noted)
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "cache"))
    return found


def test_an_edit_sets_only_its_own_page_and_renumbers_the_next(tmp_path, bodies, monkeypatch):
    book = write_book(tmp_path / "book", FILES)
    printed(book)
    longer = FILES["sheets/first.html"].replace("2", "3")
    for edit in ({"sheets/first.html": longer}, {"sheets/seal.png": picture("red", (8, 8))}):
        bodies.clear()
        amended = printed(write_files(book, edit))
        assert len(bodies) == 1 and "First" in bodies[0]
    copy, resources = copy_of(book)
    second = lay_out(copy.plan, resources).value.pages[1]
    assert [blank.name for blank in second.blanks] == ["gear_4", "gear_5"]
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "empty"))
    assert printed(book) == amended


def test_a_font_that_has_left_the_cache_costs_only_time(tmp_path, bodies, monkeypatch):
    monkeypatch.setattr(font_subsets, "_fonts", {})
    book = write_book(tmp_path / "book", FILES)
    printed(book)
    for key in font_subsets._fonts:
        cache._path_of("press", key).unlink()
    font_subsets._fonts.clear()
    amended = printed(write_files(book, {"sheets/second.html": "<i>Quiz</i>"}))
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "empty"))
    assert printed(book) == amended


@pytest.mark.parametrize(
    "own",
    [
        {"sheets/first.html": '<div data-field="half" style="width: 50vw; height: 9mm"></div>'},
        {
            "sheets/first.html": '<div data-field="half" class="half"></div>',
            "sheets/sheets.css": ".half { width: 50vw; height: 9mm }",
        },
    ],
)
def test_a_length_that_follows_the_page_is_not_shared_between_papers(tmp_path, bodies, own):
    book = write_book(tmp_path / "book", FILES | own)
    for paper in ("a4", "letter"):
        copy, resources = copy_of(book, paper)
        page = lay_out(copy.plan, resources).value.pages[0]
        assert page.blanks[0].rect.width == pytest.approx(page.size.width / 2, abs=0.01)


def test_fonts_are_loaded_once_unless_a_stylesheet_adds_its_own(tmp_path):
    def loads(files):
        resources = copy_of(write_book(tmp_path, FILES | files))[1]
        setters = [typesetter.Typesetter(resources, kind) for kind in ("sheet", "card", "book")]
        return len({id(each.fonts_to_draw_with()) for each in setters})

    assert loads({}) == 1
    assert loads({"sheets/sheets.css": "@font-face { font-family: Own; src: local(Own) }"}) == 3


@pytest.mark.parametrize(
    ("file", "insides"),
    [
        ("math.css", ("mfrac", "msup", "msub", "msqrt", "mroot", "mtable", "mtr", "mtd")),
        ("maps.css", ("rp-marker", "rp-lettered", "rp-secret-room")),
        ("run-in.css", ()),
        ("read-aloud.css", ()),
        ("playbook.css", ()),
    ],
)
def test_a_stylesheet_that_may_be_left_out_styles_only_its_own_subject(file, insides):
    text = (REPO / "templates/print" / file).read_text()
    names = (ONLY_FOR[file], *insides)
    for rule in tinycss2.parse_stylesheet(text, skip_comments=True, skip_whitespace=True):
        written = "".join("|" if token == "," else token.serialize() for token in rule.prelude)
        for selector in written.split("|"):
            assert any(name in selector for name in names), selector


def test_a_browser_s_font_has_no_glyph_of_odd_length(tmp_path):
    resources = copy_of(write_book(tmp_path, FILES))[1]
    face = face_at(f"{BUILT_IN}fonts/DejaVuSans.ttf", resources)
    cut = face.subset("".join(face.glyphs))
    before, after = (TTFont(io.BytesIO(data)) for data in (cut, with_even_glyphs(cut)))
    assert any(offset % 2 for offset in before["loca"].locations)
    assert not any(offset % 2 for offset in after["loca"].locations)
    assert after.getBestCmap() == before.getBestCmap()
    assert after["glyf"]["uni05D0"] == before["glyf"]["uni05D0"]

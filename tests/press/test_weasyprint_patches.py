"""Each test shows one fault or lack of WeasyPrint, and that our patch steers round it.

If an assertion marked with `UNNEEDED` fails after an upgrade, delete the patch and its test.
"""

import inspect
import io
import operator
import tomllib
from contextlib import nullcontext

import pytest
import weasyprint
from pypdf import PdfReader
from weasyprint import css
from weasyprint.formatting_structure import boxes
from weasyprint.layout import inline
from weasyprint.text import ffi as bindings
from weasyprint.text import line_break
from weasyprint.text.fonts import FontConfiguration

from rulepress.press.weasy import patches
from support import REPO

UNNEEDED = "WeasyPrint no longer needs this patch"
PICTURE = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>"


@pytest.fixture(scope="module")
def render():
    """Lay out HTML on a page 400 pixels wide, with a patch or with none."""
    fonts = FontConfiguration()
    folder = (REPO / "templates/fonts").as_uri()
    rules = f"""
        @font-face {{ font-family: "Press Sans"; src: url({folder}/SourceSans3-Regular.ttf) }}
        @font-face {{ font-family: Kerned; src: url({folder}/SourceSerif4-Regular.ttf) }}
        @page {{ size: 400px 9000px; margin: 0 }}
        body, p {{ margin: 0; font: 16px "Press Sans" }}
    """
    stylesheets = [weasyprint.CSS(string=rules, font_config=fonts)]

    def render(html, patch=None, *, mend_tree=False):
        parsed = weasyprint.HTML(string=html)
        if mend_tree:
            patches.mend_tree(parsed.etree_element)
        with patch or nullcontext():
            return parsed.render(fonts, stylesheets=stylesheets)

    return render


def found(document, kind, tag=None):
    everything = document.pages[0]._page_box.descendants()
    return [box for box in everything if isinstance(box, kind) and tag in (None, box.element_tag)]


def text_of(line):
    return "".join(box.text for box in line.descendants() if isinstance(box, boxes.TextBox))


def first_lines(document):
    return {text_of(each.children[0]).strip() for each in found(document, boxes.BlockBox, "p")}


def at_widths(html, least, most, style=""):
    """Repeat a paragraph at each quarter of a pixel, so that rounding cannot hide a fault."""
    widths = (quarters / 4 for quarters in range(least * 4, most * 4))
    return "".join(f'<p style="width: {width}px; {style}">{html}</p>' for width in widths)


def calls_of(monkeypatch, owner, name):
    calls = []
    original = getattr(owner, name)

    def counted(*arguments, **options):
        calls.append(arguments)
        return original(*arguments, **options)

    monkeypatch.setattr(owner, name, counted)
    return calls


def test_only_the_tested_version_is_allowed():
    project = tomllib.loads((REPO / "pyproject.toml").read_text("utf-8"))["project"]
    assert f"weasyprint=={weasyprint.__version__}" in project["dependencies"]


def test_a_line_whose_last_space_was_kerned_does_not_end_early(render):
    html = at_widths("one <a>two</a> three four W seventeen", 148, 152, "font-family: Kerned")
    assert "one" in first_lines(render(html)), UNNEEDED
    assert "one" not in first_lines(render(html, patches.mending_layout()))


def test_a_right_to_left_line_is_indented_at_its_right_end(render):
    def right_end(document):
        [text] = found(document, boxes.TextBox)
        return round(text.position_x + text.width)

    html = '<p dir="rtl" style="text-indent: 50px">one</p>'
    assert right_end(render(html)) != 350, UNNEEDED
    assert right_end(render(html, patches.mending_layout())) == 350


def test_a_float_is_not_moved_with_its_right_to_left_line(render):
    def left_end(document):
        return round(found(document, boxes.ReplacedBox)[0].position_x)

    picture = f'<img src="{PICTURE}" style="float: left; width: 50px; height: 50px">'
    html = f'<p dir="rtl">one {picture} two</p>'
    assert left_end(render(html)) != 0, UNNEEDED
    assert left_end(render(html, patches.mending_layout())) == 0


def test_a_float_does_not_cover_the_start_of_a_right_to_left_line(render):
    def is_covered(document):
        [picture] = found(document, boxes.ReplacedBox)
        ends = (text.position_x + text.width for text in found(document, boxes.TextBox))
        return max(ends) > picture.position_x + 1

    style = "float: right; width: 50px; height: 50px"
    html = f'<html dir="rtl"><p>one <img src="{PICTURE}" align="right" style="{style}"> two</p>'
    assert is_covered(render(html, patches.mending_layout())), UNNEEDED
    assert not is_covered(render(html, patches.mending_layout(), mend_tree=True))


def test_auto_margins_centre_a_block_in_a_right_to_left_container(render):
    def left_end(document):
        return found(document, boxes.BlockBox, "p")[0].border_box_x()

    html = '<div dir="rtl"><p style="width: 100px; margin: auto">one</p></div>'
    assert left_end(render(html)) != 150, UNNEEDED
    assert left_end(render(html, patches.mending_layout())) == 150


def test_a_word_is_cut_only_if_it_starts_a_line(render):
    html = '<p style="width: 99px; overflow-wrap: anywhere"><a>one two <i>seventeen</i></a></p>'
    assert first_lines(render(html)) != {"one two"}, UNNEEDED
    assert first_lines(render(html, patches.mending_layout())) == {"one two"}


def test_a_drawing_takes_the_colour_of_its_text(render):
    def is_red(document):
        [page] = PdfReader(io.BytesIO(document.write_pdf())).pages
        return b"1 0 0 rg" in page.get_contents().get_data()

    square = '<rect width="9" height="9" fill="currentColor"/>'
    html = f'<p style="color: red"><svg width="9" height="9">{square}</svg></p>'
    assert not is_red(render(html)), UNNEEDED
    assert is_red(render(html, patches.mending_layout()))


def test_the_text_of_a_drawing_is_in_our_font(render):
    def has_our_font(document):
        document.write_pdf()
        return any(font.family == "Press Sans" for font in document.fonts.values())

    html = '<svg width="90" height="20"><text y="15">one</text></svg>'
    assert not has_our_font(render(html)), UNNEEDED
    assert has_our_font(render(html, mend_tree=True))


def test_documents_share_their_styles(render):
    def style(patch=None):
        return found(render("<p>one</p>", patch), boxes.BlockBox, "p")[0].style

    assert style() is not style(), UNNEEDED
    assert style(patches.reusing_styles("test")) is style(patches.reusing_styles("test"))


def test_markers_and_margin_boxes_share_their_styles(render):
    html = '<style>@page { @top-left { content: "a" counter(page) } }</style>'
    html += '<li style="list-style-position: inside">one'

    def styles(patch=None):
        document = render(html, patch)
        [marker] = found(document, boxes.TextBox, "li::marker")
        [margin] = found(document, boxes.MarginBox)
        return marker.style, margin.style

    assert not any(map(operator.is_, styles(), styles())), UNNEEDED
    shared = [styles(patches.reusing_styles("markers")) for _ in range(2)]
    assert all(map(operator.is_, *shared))


def test_only_notes_and_items_have_their_parts_styled(render, monkeypatch):
    html = '<p>one<p>two<span style="float: footnote">aside</span><ol><li>item</ol>'
    made = calls_of(monkeypatch, css.ComputedStyle, "__init__")
    plain = [box.text for box in found(render(html), boxes.TextBox)]
    without_patch = len(made)
    assert without_patch > 40, UNNEEDED
    made.clear()
    patched = found(render(html, patches.reusing_styles("notes")), boxes.TextBox)
    assert [box.text for box in patched] == plain
    assert len(made) < without_patch / 2


@pytest.mark.parametrize(
    ("owner", "name", "ours"),
    [
        (inline, "strut", "_strut"),
        (inline, "resolve_percentages", "_resolve_percentages"),
        (line_break.Layout, "setup", "_set_up_layout"),
    ],
)
def test_what_follows_from_a_style_is_not_worked_out_for_each_paragraph(
    render, monkeypatch, owner, name, ours
):
    html = "<p>one</p>" * 20
    plain_calls = calls_of(monkeypatch, owner, name)
    render(html)
    without_patch = len(plain_calls)
    assert without_patch >= 20, UNNEEDED
    patched_calls = calls_of(monkeypatch, patches, ours)
    render(html, patches.reusing_styles(name))
    assert 0 < len(patched_calls) < without_patch - 15


def test_empty_margin_boxes_are_not_made(render, monkeypatch):
    made = calls_of(monkeypatch, boxes.MarginBox, "__init__")
    render("one", patches.without_margin_boxes())
    assert not made
    render("one")
    assert made, UNNEEDED


def test_text_is_scaled_while_boxes_are_not(render):
    def sizes(document):
        [paragraph] = found(document, boxes.BlockBox, "p")
        return paragraph.style["font_size"], paragraph.width

    html = '<p style="width: 100px; text-size-adjust: 50%">one</p>'
    assert sizes(render(html)) == (16, 100), UNNEEDED
    assert sizes(render(html, patches.scaled_text(0.5, smallest=1))) == (8, 100)


def test_a_missing_letter_has_one_number_in_every_document(render):
    def number_after(earlier, fonts):
        document = render("<p>one</p>")
        document.write_pdf()
        [fonts["only"]] = document.fonts.values()
        for letter in earlier:
            fonts["only"].get_unused_glyph_id(ord(letter))
        return fonts["only"].get_unused_glyph_id(ord("日"))

    assert number_after("", {}) != number_after("本", {}), UNNEEDED
    assert number_after("", patches.SteadyFonts()) == number_after("本", patches.SteadyFonts())


def test_weasyprint_does_not_declare_the_function_that_we_do():
    assert "pango_layout_copy" not in inspect.getsource(bindings), UNNEEDED
    assert hasattr(bindings.pango, "pango_layout_copy")


def test_a_line_is_not_ended_after_one_word_when_only_a_space_overflows(render):
    html = at_widths("Halberd, War Hammer, Long Sword <em>(bulky)</em>", 225, 245)
    assert "Halberd," in first_lines(render(html)), UNNEEDED
    assert "Halberd," not in first_lines(render(html, patches.mending_layout()))

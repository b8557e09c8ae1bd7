"""Every change that we make to WeasyPrint, each with the fault or the lack that it steers round.

A patch holds only within a `with` block. For each, tests/press/test_weasyprint_patches.py has a
test that fails once WeasyPrint no longer needs it: then delete both. They reach into WeasyPrint's
internals, so pyproject.toml allows only the version that they were tested with.
"""

import math
from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import wraps
from types import SimpleNamespace
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import tinycss2
from weasyprint import layout
from weasyprint.css import StyleFor
from weasyprint.css.computed_values import COMPUTER_FUNCTIONS
from weasyprint.css.units import ABSOLUTE_UNITS
from weasyprint.formatting_structure import boxes
from weasyprint.html import HTML_HANDLERS, handle_svg
from weasyprint.layout import block, inline
from weasyprint.text.ffi import ffi, gobject, pango
from weasyprint.text.line_break import Layout

_SVG = "{http://www.w3.org/2000/svg}svg"
_SANS = "Press Sans, Press Symbols, Book Font"
_PARAGRAPHS = {"p", "li", "dd", "figcaption"}
_PARTS_OF_NOTES = {"footnote-call", "footnote-marker", "note-call", "note-marker", "note-callback"}
_MARGINS = ("@top", "@bottom", "@left", "@right")
_KERNING = 1.5  # pixels
_POINTS = 0.75  # in a pixel
_MOST_STYLES = 2_000

# These are WeasyPrint's own functions, which the patches call.
_trailing_whitespace_size = inline.trailing_whitespace_size
_text_align = inline.text_align
_block_level_width = block.block_level_width
_split_inline_box = inline.split_inline_box
_split_text_box = inline.split_text_box
_set_computed_styles = StyleFor.set_computed_styles
_strut = inline.strut
_resolve_percentages = inline.resolve_percentages
_set_up_layout = Layout.setup
_font_size = COMPUTER_FUNCTIONS["font_size"]

# WeasyPrint has loaded the library that holds this, but does not declare it.
ffi.cdef("PangoLayout *pango_layout_copy(PangoLayout *);", override=True)


class _Patch(NamedTuple):
    owner: Any  # a module, a class or a dictionary
    name: str
    function: Any

    def swap(self) -> "_Patch":
        """Put the function in its place, and give the patch that would undo this."""
        if isinstance(self.owner, dict):
            replaced = self.owner[self.name]
            self.owner[self.name] = self.function
        else:
            replaced = getattr(self.owner, self.name)
            setattr(self.owner, self.name, self.function)
        return self._replace(function=replaced)


@contextmanager
def _applied(*patches: _Patch) -> Iterator[None]:
    originals = [patch.swap() for patch in patches]
    try:
        yield
    finally:
        for original in originals:
            original.swap()


# Faults that we steer round by replacing a function.


def mending_layout() -> AbstractContextManager[None]:
    """Mend the faults that any document may meet while it is laid out."""
    return _applied(
        _Patch(inline, "trailing_whitespace_size", _trailing_space_with_kerning),
        _Patch(inline, "text_align", _align_from_the_right),
        _Patch(block, "block_level_width", _place_from_the_right),
        _Patch(inline, "split_inline_box", _split_noting_lines),
        _Patch(inline, "split_text_box", _split_between_words),
        _Patch(HTML_HANDLERS, _SVG, _svg_in_text_colour),
    )


def _trailing_space_with_kerning(context: Any, box: Any) -> Any:
    """A line that Pango found to fit may be a hair wider without its last space, which was kerned.

    WeasyPrint would then end it at some far earlier place.
    """
    return _trailing_whitespace_size(context, box) + _KERNING


def _align_from_the_right(context: Any, line: Any, *rest: Any, **options: Any) -> Any:
    """WeasyPrint indents a right-to-left line at its left end, and moves floats along with it."""
    offset = _text_align(context, line, *rest, **options)
    if line.style["direction"] == "rtl":
        offset += line.text_indent
        for child in line.children:
            if child.is_floated():
                child.translate(offset + line.width)
    return offset


@wraps(_block_level_width)
def _place_from_the_right(box: Any, container: Any, *rest: Any, **options: Any) -> None:
    """In a right-to-left container, WeasyPrint moves a block by its `auto` margins twice."""
    if not isinstance(container, boxes.Box) or container.style["direction"] == "ltr":
        _block_level_width(box, container, *rest, **options)
        return
    left = box.position_x
    _block_level_width(box, container, *rest, **options)
    box.position_x = left if box.is_column else left + container.width - box.margin_width()


_text_starts: list[float] = []  # for each line that is being set, where its first text is


def _split_noting_lines(context: Any, box: Any, *rest: Any, **options: Any) -> Any:
    """Keep `_text_starts` for `_split_between_words`."""
    if not isinstance(box, boxes.LineBox):
        return _split_inline_box(context, box, *rest, **options)
    _text_starts.append(math.inf)
    try:
        return _split_inline_box(context, box, *rest, **options)
    finally:
        _text_starts.pop()


def _split_between_words(
    context: Any, box: Any, width: float, skip: int, is_line_start: bool = True
) -> Any:
    """Only a word that starts a line may be cut for want of room.

    WeasyPrint takes every text inside a line's first element to start the line.
    """
    if _text_starts:
        _text_starts[-1] = min(_text_starts[-1], box.position_x)
        is_line_start = is_line_start and box.position_x == _text_starts[-1]
    split = _split_text_box(context, box, width, skip, is_line_start)
    first, resume_at, _ = split
    if first and resume_at and box.text.endswith(" ") and " " not in first.text.strip():
        # If only a text's last space overflows, WeasyPrint ends the line after its first word.
        narrower = width - box.style["font_size"]
        again = _split_text_box(context, box, narrower, skip, is_line_start)
        if again[0] and len(again[0].text) > len(first.text):
            return again
    return split


def _svg_in_text_colour(element: Element, box: Any, *rest: Any) -> Any:
    """In a drawing, WeasyPrint takes `currentColor` to be black."""
    with suppress(NotImplementedError):  # not every colour space converts
        shares = box.style["color"].to("srgb").coordinates
        red, green, blue = (round((share or 0) * 255) for share in shares)
        if not element.get("color"):
            element.set("color", f"rgb({red}, {green}, {blue})")
    return handle_svg(element, box, *rest)


# Faults that we steer round by changing the document.


def mend_tree(root: Element) -> None:
    """Change a parsed document in place, before it is laid out."""
    for element in list(root.iter()):
        if element.tag in _PARAGRAPHS and root.get("dir") == "rtl":
            _start_with_float(element)
        elif element.tag == _SVG:
            _use_our_font(element)


def _use_our_font(drawing: Element) -> None:
    """Stylesheets do not reach into a drawing, whose text would take a font of this computer."""
    if "sans-serif" in drawing.get("font-family", "sans-serif"):
        drawing.set("font-family", _SANS)


def _start_with_float(paragraph: Element) -> None:
    """A picture that floats right from within a right-to-left line would cover its first words."""
    picture = paragraph.find("img[@align='right']")
    if picture is None:
        return
    index = list(paragraph).index(picture)
    text_before = paragraph[index - 1].tail if index else paragraph.text
    joined = (text_before or "") + (picture.tail or "")
    if index:
        paragraph[index - 1].tail = joined
        picture.tail = paragraph.text
    else:
        picture.tail = joined
    paragraph.text = ""
    paragraph.remove(picture)
    paragraph.insert(0, picture)


# Work that WeasyPrint does for nothing.

_styles: dict[Hashable, Any] = {}


def reusing_styles(root_key: Hashable) -> AbstractContextManager[None]:
    """Share styles between a book's many documents, and all that follows from a style alone.

    WeasyPrint shares equal styles only within one document, and not those of pages, of
    pseudo-elements or of elements with an id.
    `root_key` stands for all that decides a style besides its declarations and its parent's.
    """

    def compute(self: Any, element: Any, parent: Any, **options: Any) -> None:
        pseudo_type = options.get("pseudo_type")
        if pseudo_type and _lacks(self, element, pseudo_type):
            return
        _set_computed_styles(self, element, parent, **options)
        computed = self.get_computed_styles()
        own = computed[element, pseudo_type]
        computed[element, pseudo_type] = _shared_style(own, root_key)

    if len(_styles) > _MOST_STYLES:
        _styles.clear()
    return _applied(
        _Patch(StyleFor, "set_computed_styles", compute),
        _Patch(inline, "strut", _strut_once),
        _Patch(inline, "resolve_percentages", _resolve_lines_once),
        _Patch(Layout, "setup", _set_up_by_copying),
    )


def _lacks(styles: Any, element: Any, pseudo_type: str) -> bool:
    """WeasyPrint styles every margin box, marker and part of a note that there could ever be."""
    declared = styles.get_cascaded_styles()
    if pseudo_type.startswith(_MARGINS):
        return "content" not in declared[element, pseudo_type]
    style = styles.get_computed_styles()[element, None]
    if pseudo_type == "marker":  # which `::before` and `::after` use too
        has_content = (element, "before") in declared or (element, "after") in declared
        return not has_content and "list-item" not in style["display"]
    if pseudo_type in _PARTS_OF_NOTES:
        is_note = style["position"][0] == "note()"
        return not is_note and style["float"] != "footnote"
    return False


def _shared_style(style: Any, root_key: Hashable) -> Any:
    key: Hashable
    if style.parent_style is None:
        key = root_key, tuple(map(_comparable, style.cascaded.items()))
    else:
        declared = tuple(each for each in style.cascaded.items() if each[0] != "anchor")
        key = id(style.parent_style), style.pseudo_type, declared
    return _styles.setdefault((style.font_config, _frozen(key)), style)


def _comparable(declaration: Any) -> Any:
    """A variable's value is a list of tokens, which are new each time that it is parsed."""
    name, (value, _) = declaration
    return (name, tinycss2.serialize(value)) if name.startswith("__") else declaration


def _frozen(value: Any) -> Any:
    """A few values hold lists, which cannot be in a key."""
    try:
        hash(value)
    except TypeError:
        if isinstance(value, list | tuple):
            return tuple(map(_frozen, value))
        return id(value)
    return value


def _strut_once(style: Any) -> Any:
    """WeasyPrint looks up a style's line height and baseline again for every box."""
    if not hasattr(style, "strut"):
        style.strut = _strut(style)
    return style.strut


def _resolve_lines_once(box: Any, container: Any) -> None:
    """WeasyPrint works out the margins of each paragraph's lines, though no line has any."""
    if not isinstance(box, boxes.LineBox):
        _resolve_percentages(box, container)
        return
    if not hasattr(box.style, "lengths"):
        stand_in = SimpleNamespace(style=box.style)
        _resolve_percentages(stand_in, container)
        del stand_in.style
        box.style.lengths = vars(stand_in)
    vars(box).update(box.style.lengths)


def _set_up_by_copying(text_layout: Any, style: Any) -> None:
    """WeasyPrint tells Pango of a style's font and language afresh for every piece of text."""
    if not hasattr(style, "pango_settings"):
        first = Layout.__new__(Layout)
        _set_up_layout(first, style)
        style.pango_settings = vars(first)
    vars(text_layout).update(style.pango_settings)
    copy = pango.pango_layout_copy(text_layout.layout)
    text_layout.layout = ffi.gc(copy, gobject.g_object_unref)


def without_margin_boxes() -> AbstractContextManager[None]:
    """WeasyPrint makes sixteen margin boxes though all are empty: a fifth of a card's work."""
    return _applied(_Patch(layout, "make_margin_boxes", lambda *_: ()))


# What WeasyPrint has no way to do.


def scaled_text(factor: float, smallest: float) -> AbstractContextManager[None]:
    """Scale text, in whatever units it is given, while boxes keep their sizes.

    WeasyPrint lacks `text-size-adjust`. No text gets under `smallest` points by this, and
    `--keep-size: yes` exempts an element.
    """
    least = smallest / _POINTS

    def font_size(style: Any, name: str, value: Any) -> Any:
        pixels = _font_size(style, name, value)
        if not isinstance(pixels, int | float) or not pixels:
            return pixels
        if getattr(value, "unit", None) not in ABSOLUTE_UNITS:  # it follows another size
            inherited = style.parent_style["font_size"] if style.parent_style else 0
            return max(pixels, min(least, inherited))
        if style["__keep_size"]:
            return pixels
        return max(pixels * factor, min(pixels, least))

    return _applied(_Patch(COMPUTER_FUNCTIONS, "font_size", font_size))


class SteadyFonts(dict[object, Any]):
    """WeasyPrint fills this with the fonts that it draws with.

    It would number the letters that a font lacks as it meets them, so that one number would mean
    different letters in two galleys that share the font.
    """

    def __setitem__(self, key: object, font: Any) -> None:
        first = font.glyph_count
        spare = max(1, 2**16 - first)
        font.get_unused_glyph_id = lambda codepoint: first + codepoint % spare
        super().__setitem__(key, font)

"""Spare WeasyPrint from working out the same styles again for each of a book's many chunks.

It shares equal styles within one document, unless an element has an id. Here they are shared
between documents, and so is what follows from a style alone.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from types import SimpleNamespace
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.css import StyleFor
from weasyprint.formatting_structure import boxes
from weasyprint.layout import inline
from weasyprint.text.ffi import ffi, gobject, pango
from weasyprint.text.line_break import Layout

from rulepress.markup.tree import parse_html

_MOST_STYLES = 2_000
_styles: dict[Hashable, Any] = {}
_compute, _set_up = StyleFor.set_computed_styles, Layout.setup
_strut, _resolve = inline.strut, inline.resolve_percentages
ffi.cdef("PangoLayout *pango_layout_copy(PangoLayout *);", override=True)


@contextmanager
def reusing_styles(root_key: Hashable) -> Iterator[None]:
    """`root_key` stands for all that decides the style of the `html` element."""

    def compute(self: Any, element: Any, parent: Any, *args: Any, **options: Any) -> None:
        _compute(self, element, parent, *args, **options)
        if isinstance(element, Element) and not options.get("pseudo_type"):
            computed = self.get_computed_styles()
            with suppress(TypeError):  # a few values are lists, and cannot be keys
                computed[element, None] = _shared(computed[element, None], root_key)

    if len(_styles) > _MOST_STYLES:
        _styles.clear()
    StyleFor.set_computed_styles, Layout.setup = compute, _set_up_by_copying
    inline.strut, inline.resolve_percentages = _strut_once, _resolve_lines_once
    try:
        yield
    finally:
        StyleFor.set_computed_styles, Layout.setup = _compute, _set_up
        inline.strut, inline.resolve_percentages = _strut, _resolve


def style_elements(html: str) -> list[str]:
    """Its own stylesheets, for a `root_key`, since they may style the `html` element too."""
    return (
        [each.text() for each in parse_html(html).css("style")] if "<style" in html.lower() else []
    )


def _shared(style: Any, root_key: Hashable) -> Any:
    declared = tuple(each for each in style.cascaded.items() if each[0] != "anchor")
    key = root_key if style.parent_style is None else (id(style.parent_style), declared)
    return _styles.setdefault((style.font_config, key), style)


def _strut_once(style: Any) -> Any:
    if not hasattr(style, "strut"):
        style.strut = _strut(style)
    return style.strut


def _resolve_lines_once(box: Any, container: Any) -> None:
    if not isinstance(box, boxes.LineBox):
        _resolve(box, container)
        return
    if not hasattr(box.style, "lengths"):  # a line has no style of its own, so no percentages
        _resolve(first := SimpleNamespace(style=box.style), container)
        box.style.lengths = {name: value for name, value in vars(first).items() if name != "style"}
    vars(box).update(box.style.lengths)


def _set_up_by_copying(layout: Any, style: Any) -> None:
    if not hasattr(style, "pango_settings"):
        _set_up(first := Layout.__new__(Layout), style)
        style.pango_settings = vars(first)
    vars(layout).update(style.pango_settings)
    layout.layout = ffi.gc(pango.pango_layout_copy(layout.layout), gobject.g_object_unref)

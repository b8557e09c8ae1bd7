"""Set HTML on pages of a fixed size, for both sheets and cards.

What to try when the text is too long is left to `page_fitting.py` and `cards/card_fitting.py`.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple

from rulepress.formulas import budget
from rulepress.markup.text import shortened
from rulepress.press.blank import Blank, BlankArea
from rulepress.press.pdf.geometry import Size
from rulepress.press.pdf.stock import Form, Glyphs, PdfObject, Stock
from rulepress.press.resources import Resources
from rulepress.press.sheets.page_blanks import blanks_of
from rulepress.press.weasy.loading import load_weasyprint
from rulepress.problems import BookError, Place
from rulepress.support import limits
from rulepress.support.cache import digest


class PdfPage(NamedTuple):
    """This page is ready to be placed on paper."""

    form: Form
    size: Size  # on paper
    scale: float = 1
    blanks: tuple[Blank, ...] = ()


class DrawnPage(NamedTuple):
    """This page is drawn, but its fonts and the numbers of its rows wait for the other pages."""

    key: str  # of its form
    height: float  # of its form, in points
    size: Size
    scale: float
    areas: Sequence[BlankArea]
    place: Place

    def finished(self, stock: Stock, rows_so_far: Counter[str] | None = None) -> PdfPage:
        """Give the page its blanks. The rows of a list are numbered on from `rows_so_far`."""
        rows = Counter() if rows_so_far is None else rows_so_far
        blanks = blanks_of(self.areas, self.place, self.scale, rows)
        form = Form(stock, self.key, self.height)
        return PdfPage(form, self.size, self.scale, tuple(blanks))


class Ink(NamedTuple):
    """Some pages are drawn with these objects and glyphs."""

    objects: Mapping[str, PdfObject]
    glyphs: Mapping[str, Glyphs]


def stock_of(inks: Sequence[Ink]) -> Stock:
    """Put pages that were drawn apart in one stock, so that they share their fonts."""
    from rulepress.press.weasy import font_subsets

    objects: dict[str, PdfObject] = {}
    glyphs: dict[str, Glyphs] = {}
    for ink in inks:
        objects |= ink.objects
        font_subsets.merge(glyphs, ink.glyphs)
    objects |= font_subsets.embedded(glyphs)
    return Stock(digest(*objects), objects)


class PageSetter:
    """Call `set` for each try, and `keep` for the pages that are wanted, which adds to `ink`."""

    def __init__(self, resources: Resources, kind: str, text_size: float) -> None:
        # WeasyPrint is slow to load, and a layout that is cached does without it.
        load_weasyprint()
        from rulepress.press.weasy import box_tree
        from rulepress.press.weasy.object_store import ObjectStore
        from rulepress.press.weasy.typesetter import Typesetter

        self.resources = resources
        self.box_tree = box_tree
        self.typesetter = Typesetter(resources, kind)
        self._text_size = text_size
        self._store = ObjectStore()
        self._glyphs: dict[str, Glyphs] = {}
        self.ink = Ink(self._store.objects, self._glyphs)

    def set(
        self, body: str, size: Size, classes: str, css: str = "", *, margin_boxes: bool = False
    ) -> list[Any]:
        """Lay out the HTML, and return WeasyPrint's pages. `classes` go on its root."""
        from rulepress.press.weasy.patches import without_margin_boxes

        page_rule = f"@page {{ size: {size.width:.3f}mm {size.height:.3f}mm !important }}"
        style = f"{page_rule} html {{ font-size: {self._text_size}pt }} {css}"
        try:
            with (
                budget.cpu_time_limit(limits.PAGE_SECONDS),
                nullcontext() if margin_boxes else without_margin_boxes(),
            ):
                parsed = self.typesetter.parse(body, classes, style, "sheets/")
                document = self.typesetter.lay_out(parsed)
        except BookError as error:
            raise error.at(self.typesetter.place) from None
        return list(document.pages)

    def keep(self, page: Any, size: Size, scale: float = 1, *, grow: bool = True) -> DrawnPage:
        """Draw one of WeasyPrint's pages, and find the places to write in."""
        from rulepress.press.weasy.blank_areas import blank_areas
        from rulepress.press.weasy.font_subsets import glyphs_of, merge
        from rulepress.press.weasy.page_painter import POINTS_IN_A_PIXEL, paint_page
        from rulepress.press.weasy.patches import reusing_styles

        areas = blank_areas(page, grow=grow)
        fonts = self.typesetter.fonts_to_draw_with()
        # To draw a text is to set it again, so this gains from what its style has kept.
        with self.typesetter.capturing_logs(), reusing_styles(None):
            key = paint_page(page, fonts, self._store)
        merge(self._glyphs, glyphs_of(fonts.values()))
        height = page.height * POINTS_IN_A_PIXEL
        return DrawnPage(key, height, size, scale, areas, self.typesetter.place)

    def overflows(self, pages: list[Any]) -> bool:
        """Say whether anything on these pages is too wide or too tall for its page."""
        return any(map(self.box_tree.overflowing_box, pages))


def spill_message(found: Sequence[str], subject: str) -> str:
    """Report the first text that runs out of its box. Empty texts stand for pictures and blanks."""
    if text := next(filter(None, found), ""):
        fault = f'the text "{shortened(text, 40)}" runs out of its box or into other text'
    else:
        fault = "a picture or a blank runs out of its box"
    return f"on {subject}, {fault}; shorten it, or give it more room"

"""Set chunks and whole pages as galleys, in one format. Each is cached alone."""

import gc
from collections.abc import Callable
from functools import cached_property
from html import escape
from string import Template
from typing import Any, TypeVar

from weasyprint.formatting_structure import boxes

from rulepress.markup import tree
from rulepress.markup.tree import HEADINGS, attribute
from rulepress.press.pdf.fonts import table_glyphs
from rulepress.press.pdf.geometry import Size
from rulepress.press.resources import CachedResult, Resources
from rulepress.press.rulebook import preflight
from rulepress.press.rulebook.chunks import Chunk
from rulepress.press.rulebook.columns import MOST_ACROSS, Arranger
from rulepress.press.rulebook.formats import Format, TextArea
from rulepress.press.rulebook.galley import PIXELS, Backdrop, Drawing, Galley, Slice, pack
from rulepress.press.rulebook.keys import Setting, chunk_key
from rulepress.press.rulebook.painter import Painter
from rulepress.press.rulebook.slicer import Slicer, descendants, is_box
from rulepress.press.rulebook.tables import TableReader
from rulepress.press.weasy import font_subsets
from rulepress.press.weasy.patches import reusing_styles, without_margin_boxes
from rulepress.press.weasy.typesetter import Typesetter
from rulepress.problems import NOWHERE, BookError, Place, Problems
from rulepress.support.cache import store

T = TypeVar("T")

# All of a format's chunks have these rules, which are parsed once and win over any stylesheet.
_GALLEY = Template(
    "html { --text-height: ${height}px !important; page: galley !important }"
    " @page { size: ${width}px 2000000px !important;"
    " margin: 0 !important; padding: 0 !important; border: none !important }"
)
_OVERHANG = 4  # pixels
_NEAR = 0.13  # a full-page picture this close to the page's shape is cropped to fill it


class Compositor:
    """A compositor sets galleys, and records what they used and what went wrong with them."""

    def __init__(self, setting: Setting, resources: Resources) -> None:
        self.setting = setting
        self.resources = resources
        self.format: Format = setting.format
        self.is_right_to_left = resources.book.locale.is_right_to_left
        self.problems = Problems()
        self.used: dict[str, str] = {}

    def made(self, value: T) -> CachedResult[T]:
        """Wrap a value for the cache, with the record so far."""
        return CachedResult(value, tuple(self.problems), self.used)

    def take(self, result: CachedResult[T]) -> T:
        """Unwrap a result, and add its problems and files to the record."""
        self.problems.extend(result.problems)
        self.used.update(result.used)
        return result.value

    @cached_property
    def area(self) -> TextArea:
        """Measure the text area on two empty pages, so that an author's `@page` margins count."""
        key = self.resources.key("area", self.setting, self.resources.fingerprints("book"))
        return self.take(self.resources.cached(key, self._measure))

    def chunk(self, chunk: Chunk) -> Galley:
        """Set a chunk as a galley. If WeasyPrint fails on it, it is set as bare text."""

        def make(typesetter: Typesetter) -> Galley:
            typesetter.report_missing_glyphs(chunk.html, chunk.place)
            try:
                if chunk.is_page:
                    return self._picture_page(typesetter, chunk)
                with reusing_styles((self.setting, self.area)):
                    return self._column(typesetter, chunk)
            except BookError as error:
                for problem, place, *_ in error.problems:
                    typesetter.problems.warn(f"{problem}. It is printed as bare text", place)
                return self._column(typesetter, chunk._replace(html=_bare_text(chunk.html)))

        return self._cached(chunk_key(chunk, self.setting, self.resources), chunk.place, make)

    def pages(self, html: str, kind: str, style: str = "", size: Size | None = None) -> Galley:
        """Set whole pages, with a slice for each. `kind` is a class of the `html` element."""

        def make(typesetter: Typesetter) -> Galley:
            typesetter.report_missing_glyphs(html, typesetter.place)
            return self._pages(typesetter, html, kind, style, size or self.format.size)

        styles = self.resources.fingerprints("book")
        key = self.resources.key("pages", self.setting, styles, html, kind, style, size)
        return self._cached(key, NOWHERE if kind == "furniture" else Place("book.yml"), make)

    def _cached(self, key: str, place: Place, make: Callable[[Typesetter], Galley]) -> Galley:
        made: CachedResult[Galley] | None = self.resources.lookup(key)
        if not made or not font_subsets.are_at_hand(made.value.glyphs):
            typesetter = Typesetter(self.resources, "book")
            typesetter.place = place
            made = typesetter.made(make(typesetter))
            store("press", key, made)
            del typesetter
            gc.collect(0)  # boxes refer to each other, and a job runs with the collector off
        return self.take(made)

    def _laid_out(
        self, typesetter: Typesetter, body: str, kind: str, style: str = "", last: str = ""
    ) -> tuple[Any, Any]:
        parsed = typesetter.parse(body, f"{self.format.classes} {kind}", style)
        pages = typesetter.lay_out(parsed, last).pages
        return parsed.etree_element, [page._page_box for page in pages]

    def _page_style(self, size: Size) -> str:
        width, height = self.format.size
        lengths = f"--width: {width}mm; --height: {height}mm; --bleed: {self.format.bleed}mm"
        lengths += f"; --side: {self.format.side:.1f}mm; --gutter: {self.format.gutter}mm"
        page = f"size: {size.width}mm {size.height}mm; bleed: {self.format.bleed}mm"
        return f"html {{ {lengths} }} @page {{ {page} }}"

    def _measure(self) -> CachedResult[TextArea]:
        typesetter = Typesetter(self.resources, "book")
        body = '<div class="leaf"><table><td>x</table></div><div class="leaf"></div>'
        style = self._page_style(self.format.size)
        _, pages = self._laid_out(typesetter, body, "furniture", style)
        right = pages[0]
        left = pages[-1]
        cells = (box for box in descendants(right) if isinstance(box, boxes.TableCellBox))
        top = max(page.content_box_y() for page in pages)
        bottom = min(page.content_box_y() + page.height for page in pages)
        lefts = right.content_box_x(), left.content_box_x()
        width = min(right.width, left.width)
        em = next(cells, right).style["font_size"] or 12
        area = TextArea(lefts, top, width, bottom - top, em)
        preflight.check_margins(area, self.format, typesetter)
        return typesetter.made(area.for_one_column() if self.format.columns == 1 else area)

    def _columns_for(self, chunk: Chunk) -> int:
        """The index has short lines, so it gets one more column than the text."""
        columns = self.format.columns
        return columns + 1 if chunk.classes == "index" and columns <= 2 else columns

    def _arranged(self, typesetter: Typesetter, chunk: Chunk) -> str:
        """Give a chunk's HTML with each block at its width, and with room for page references."""
        root = chunk.parsed()
        widest_citation = self.setting.citation(self.resources.book.labels)
        for slot in root.css("a > .citation:empty"):
            slot.insert_child(f"\u00a0{widest_citation}")
        reader = TableReader(table_glyphs(self.resources), chunk.measured)
        arranger = Arranger(self.area, self._columns_for(chunk), reader, typesetter.picture_size)
        return arranger.sections(root, chunk.classes)

    def _column(self, typesetter: Typesetter, chunk: Chunk) -> Galley:
        area = self.area
        body = self._arranged(typesetter, chunk)
        rules = _GALLEY.substitute(height=f"{area.height:.2f}", width=area.width)
        with without_margin_boxes():
            element, pages = self._laid_out(typesetter, body, "text", last=rules)
        widths = {across: area.column(across) for across in range(1, MOST_ACROSS + 1)}
        slicer = Slicer(widths, area.height, self.is_right_to_left)
        painter = Painter(element, typesetter.fonts_to_draw_with())
        with typesetter.capturing_logs():
            for page in pages:
                slicer.read(page.children[0])
            strips = [painter.strip(pages[0], piece.boxes) for piece in slicer.pieces]
            backdrops = [
                Backdrop(first.number, last.number, operators, _OVERHANG * is_box(box))
                for box, first, last in reversed(slicer.split)  # the outermost first
                if (operators := painter.backdrop(box))
            ]
        # A backdrop is drawn in one piece, so nothing on it can move.
        rigid: set[int] = set()
        for backdrop in backdrops:
            rigid.update(range(backdrop.first + 1, backdrop.last + 1))
        slices = [each._replace(stretches=each.number not in rigid) for each in slicer.slices()]
        preflight.check_column(slicer.pieces, slices, self.format, typesetter)
        html = pages[-1].children[0]
        end = html.position_y + html.margin_height()
        return Galley(
            slices,
            space_after=max(0, end - slicer.pieces[-1].bottom) if slices else 0,
            keep_after=slicer.keep,
            forced_after=slicer.forced,
            packed=pack(Drawing(strips, backdrops, painter.structure.nodes)),
            objects=painter.store.objects,
            glyphs=font_subsets.glyphs_of(painter.fonts.values()),
        )

    def _picture_page(self, typesetter: Typesetter, chunk: Chunk) -> Galley:
        root = chunk.parsed()
        page = self.format.size
        address = attribute(root.css("img")[0], "src")
        width, height = typesetter.picture_size(address) or (0, 1)
        mismatch = abs(width / height * page.height / page.width - 1)
        classes = "plate fills" if mismatch < _NEAR and not root.text().strip() else "plate"
        html = f'<div class="{classes}">{tree.inner_html(root)}</div>'
        galley = self._pages(typesetter, html, "picture", "", page)
        if root.css_first(", ".join(HEADINGS)):  # it starts a section, so no text may pass it
            slices = [each._replace(forced="page") for each in galley.slices]
            return galley._replace(slices=slices)
        return galley

    def _pages(
        self, typesetter: Typesetter, html: str, kind: str, style: str, size: Size
    ) -> Galley:
        is_bare = kind != "furniture"  # an author's margins are not for covers or pictures
        if is_bare:
            style += "@page { margin: 0 !important; padding: 0; border: none }"
        style = self._page_style(size) + style
        with without_margin_boxes() if is_bare else reusing_styles((self.setting, kind)):
            element, pages = self._laid_out(typesetter, html, kind, style)
        painter = Painter(element, typesetter.fonts_to_draw_with())
        slices = []
        with typesetter.capturing_logs():
            strips = [painter.page(page) for page in pages]
        for number, page in enumerate(pages):
            elements = (box.element for box in descendants(page))
            found = (each.get("id") for each in elements if each is not None)
            anchors = [name for name in dict.fromkeys(found) if name]
            slices.append(Slice(number, 0, size.height * PIXELS, 0, kind="page", anchors=anchors))
            preflight.check_page(page, self.format, typesetter)
        drawing = pack(Drawing(strips, [], painter.structure.nodes))
        glyphs = font_subsets.glyphs_of(painter.fonts.values())
        return Galley(slices, 0, 0, "", drawing, painter.store.objects, glyphs)


def _bare_text(html: str) -> str:
    """Keep only the headings and paragraphs, with no markup in them."""
    blocks = []
    for block in tree.children(tree.parse_html(html)):
        tag = block.tag if block.tag in HEADINGS else "p"
        name = attribute(block, "id") if block.is_element_node else ""
        if text := escape(block.text(separator=" ").strip()):
            start = tree.start_tag(tag, {"id": name})
            blocks.append(f"{start}{text}</{tag}>")
    return "".join(blocks)

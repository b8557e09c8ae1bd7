"""A file does not say where on the page its text falls, so that is estimated here.

Lines are filled with letters of an average width. Each place keeps count of how much was guessed on
the way to it, which says how far wrong the distance between two places may be.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rulepress.manuscripts.word import drawings, refusals
from rulepress.manuscripts.word.anchors import Anchor, anchor_of
from rulepress.manuscripts.word.colours import Colour
from rulepress.manuscripts.word.drawn import Area, Figure, TextBox
from rulepress.manuscripts.word.markup import DELETED, MC, M, W, chosen, whole_number
from rulepress.manuscripts.word.parts import Parts
from rulepress.manuscripts.word.run_formats import RunFormat
from rulepress.manuscripts.word.sections import Section, ending_in, twips
from rulepress.manuscripts.word.stories import Key, Story
from rulepress.manuscripts.word.styles import (
    NO_STYLE,
    Properties,
    Style,
    layered,
    properties_of,
    setting,
    switch,
)
from rulepress.support import limits

_LETTER_WIDTH = 0.47  # of the font's size
_LINE_HEIGHT = 1.2
_TAB_POINTS = 36
_ERROR = 0.3  # of a distance that was guessed
_ANYWHERE = 10_000  # as much is guessed of a place that may be anywhere on its page
_ALIGNMENTS = {"center": 0.5, "right": 1, "end": 1}
_LOOSE = (f"*/{W}framePr", f"*/{W}tblpPr")
_LETTERS = {W + "t", M + "t", W + "sym", W + "noBreakHyphen"}
_MARK_FORMAT = f"{W}pPr/{W}rPr"
_RUNS = (W + "r", M + "r")
_LAST_PAGE_BREAK = W + "lastRenderedPageBreak"

# These are the planes of a page, from the back.
FURNITURE, BEHIND_TEXT, SHADING, TEXT, IN_FRONT = range(5)


@dataclass(slots=True)
class Page:
    """A page starts at a known break. If Word left no note of its own breaks, it may be several."""

    section: Section
    starts_section: bool
    texts: list["Layer"] = field(default_factory=list)
    layers: list["Layer"] = field(default_factory=list)  # all the others


@dataclass(slots=True)
class Layer:
    """A layer is a run of text, a patch of shading, or one figure of a drawing."""

    page: Page
    area: Area
    guessed: float  # how much of the way to it was guessed, in points
    depth: tuple[int, ...]  # its plane, and then its order within that
    part: str
    sheet_top: float = 0  # where the sheet of paper that it is on starts
    figure: Figure | None = None
    shading: Colour | None = None
    moves_text: bool = False
    text_height: float = 0  # of the words in it, if it has any
    lines: int = 0  # of those words, in a text box

    def leeway(self, other: "Layer") -> float:
        """Say how far wrong the distance down the page to another layer may be."""
        guessed = abs(self.guessed - other.guessed)
        return min(guessed * _ERROR, self.page.section.height)

    @property
    def fills_page(self) -> bool:
        section = self.page.section
        is_wide = self.area.width >= 0.9 * (section.right - section.left)
        return is_wide and self.area.height >= 0.9 * (section.bottom - section.top)


class _Item(NamedTuple):
    """An item of a paragraph is some text, a drawing or a break."""

    element: Element
    run: Element
    width: float = 0
    height: float = 0
    figures: tuple[Figure, ...] = ()
    anchor: Anchor | None = None


class _Column(NamedTuple):
    left: float
    right: float
    depth: tuple[int, ...] = (TEXT,)
    is_nested: bool = False  # in a cell or a box, where no page can start


class Layout:
    def __init__(
        self, story: Story, sections: list[Section], parts: Parts, top: float | None = None
    ) -> None:
        """Lay out a story, from the top margin unless another `top` is given."""
        self.layers: dict[Key, list[Layer]] = defaultdict(list)
        self._story = Story(story.part, story.blocks)
        self._parts = parts
        self._has_words_breaks = False
        self._guessed = 0.0
        self._count = 0
        following = iter(sections)
        self._section = next(following)
        self._start_page(starts_section=True)
        if top is not None:
            self._y = top
        for block in self._story:
            section = self._section
            width = (section.right - section.left) / section.columns
            self._blocks([block], _Column(section.left, section.left + width))
            if ending_in(block) is not None:
                self._section = next(following, section)
                if self._section.starts_page:
                    self._start_page(starts_section=True)

    def _start_page(self, *, starts_section: bool = False) -> None:
        self._page = Page(self._section, starts_section)
        self._y = self._section.top
        self._guessed_at_top = self._guessed
        if not self._section.starts_at_top:
            self._guessed += _ANYWHERE

    @property
    def _sheet_top(self) -> float:
        if self._has_words_breaks:
            return 0
        section = self._section
        room = (section.bottom - section.top) * section.columns
        return max(self._y - section.top, 0) // room * room

    def _go_down(self, guess: float) -> None:
        self._y += guess
        self._guessed += abs(guess)

    def _add(self, element: Element, area: Area, depth: tuple[int, ...]) -> Layer:
        layer = Layer(self._page, area, self._guessed, depth, self._story.part, self._sheet_top)
        is_text = element.tag in _RUNS
        (self._page.texts if is_text else self._page.layers).append(layer)
        self.layers[self._story.key(element)].append(layer)
        return layer

    def _blocks(self, elements: Iterable[Element], column: _Column) -> None:
        for element in _within(elements, W + "p", W + "tbl"):
            # Frames and floating tables are not followed to where they are put.
            is_loose = any(element.find(path) is not None for path in _LOOSE)
            self._guessed += _ANYWHERE * is_loose
            if element.tag == W + "p":
                self._paragraph(element, column)
            else:
                self._table(element, column)
            self._guessed -= _ANYWHERE * is_loose

    def _table(self, table: Element, column: _Column) -> None:
        grid = table.iterfind(f"{W}tblGrid/{W}gridCol")
        widths = [whole_number(each.get(W + "w")) / 20 for each in grid]
        for row in _within(table, W + "tr"):
            if not column.is_nested and row.find(f".//{_LAST_PAGE_BREAK}") is not None:
                self._has_words_breaks = True
                self._start_page()
            self._row(row, widths, column)

    def _row(self, row: Element, widths: list[float], column: _Column) -> None:
        cells = list(_within(row, W + "tc"))
        top = self._y
        guessed = self._guessed
        settings = properties_of(row.find(W + "trPr"))
        bottom = top + twips(settings, "trHeight", "val")
        most_guessed = guessed
        shaded = []
        left = column.left
        index = 0
        for cell in cells:
            own = properties_of(cell.find(W + "tcPr"))
            span = max(whole_number(setting(own, "gridSpan")), 1)
            even_width = (column.right - column.left) / len(cells)
            width = sum(widths[index : index + span]) or even_width
            self._y = top
            self._guessed = guessed
            if shading := self._parts.palette.of_shading(own.get(W + "shd")):
                area = Area.at(left, top, width, 0)
                shaded.append(self._add(cell, area, (SHADING,)))
                shaded[-1].shading = shading
            self._blocks(cell, _Column(left, left + width, column.depth, is_nested=True))
            bottom = max(bottom, self._y)
            most_guessed = max(most_guessed, self._guessed)
            left += width
            index += span
        for layer in shaded:
            layer.area = layer.area._replace(bottom=bottom)
        self._y = bottom
        self._guessed = most_guessed

    def _paragraph(self, paragraph: Element, column: _Column) -> None:
        styles = self._parts.styles
        direct = properties_of(paragraph.find(W + "pPr"))
        style = styles.find(setting(direct, "pStyle"), "paragraph")
        settings = layered(layered(styles.paragraph_defaults, style.paragraph), direct)
        mark = self._format(paragraph.find(_MARK_FORMAT), style)
        if switch(settings, "pageBreakBefore") and not column.is_nested:
            self._start_page()
        items: list[_Item] = []
        for item in self._items(paragraph, style):
            is_words_break = item.element.tag == _LAST_PAGE_BREAK
            if not (is_words_break or item.element.get(W + "type") == "page"):
                items.append(item)
            elif not column.is_nested:
                # Word may note its break after the anchors at the start of a paragraph.
                if not is_words_break or any(each.anchor is None for each in items):
                    self._stretch(items, settings, mark.look.size, column)
                    items = []
                self._has_words_breaks |= is_words_break
                self._start_page()
        top = self._y
        self._stretch(items, settings, mark.look.size, column)
        if shading := self._parts.palette.of_shading(settings.get(W + "shd")):
            area = Area(column.left, top, column.right, self._y)
            self._add(paragraph, area, (SHADING,)).shading = shading

    def _format(self, direct: Element | None, style: Style) -> RunFormat:
        return self._parts.run_formats.find(direct, style, NO_STYLE, self._parts.page)

    def _items(self, paragraph: Element, style: Style) -> Iterator[_Item]:
        for run in _within(paragraph, *_RUNS):
            found = self._format(run.find(W + "rPr"), style)
            if not found.is_hidden:
                yield from self._run_items(run, run, found.look.size)

    def _run_items(self, elements: Iterable[Element], run: Element, size: float) -> Iterator[_Item]:
        for element in elements:
            tag = element.tag
            if tag in _LETTERS:
                width = len(element.text or " ") * size * _LETTER_WIDTH
                yield _Item(element, run, width, size * _LINE_HEIGHT)
            elif tag == W + "tab":
                yield _Item(element, run, _TAB_POINTS)
            elif tag in (W + "br", W + "cr", _LAST_PAGE_BREAK):
                yield _Item(element, run)
            elif tag == MC + "AlternateContent":
                yield from self._run_items(chosen(element), run, size)
            elif tag in drawings.TAGS and (figures := tuple(drawings.figures_of(element))):
                width = max(figure.area.right for figure in figures)
                height = max(figure.area.bottom for figure in figures)
                yield _Item(element, run, width, height, figures, anchor_of(element))

    def _stretch(
        self, items: list[_Item], settings: Properties, size: float, column: _Column
    ) -> None:
        """Lay out as much of a paragraph as is on one page."""
        floats = [self._float(item, item.anchor, column) for item in items if item.anchor]
        self._y += twips(settings, "spacing", "before")
        left = column.left + twips(settings, "ind", "left")
        room = max(column.right - left, _TAB_POINTS)
        alignment = _ALIGNMENTS.get(setting(settings, "jc") or "", 0)
        for line in _lines([item for item in items if not item.anchor], room):
            spare = max(room - sum(item.width for item in line), 0)
            self._line(line, left + spare * alignment, column)
            letters = (item.height for item in line if not item.figures)
            height = _spaced(max(letters, default=0) or size * _LINE_HEIGHT, settings)
            tallest = max((item.height for item in line if item.figures), default=0)
            # How many lines words take is much less sure than how high an empty line is.
            guess = height if any(item.height for item in line) else height / 3
            self._go_down(guess)
            self._y += max(tallest, height) - guess
        self._y += twips(settings, "spacing", "after")
        # Text goes on below a drawing that leaves no room beside it.
        for area in filter(None, floats):
            if area.width > 0.8 * room and area.top <= self._y < area.bottom:
                self._go_down(area.bottom - self._y)

    def _line(self, line: list[_Item], x: float, column: _Column) -> None:
        self._count += 1 + len(line)
        if self._count > limits.MANUSCRIPT_LAYOUT:
            limit = f"{limits.MANUSCRIPT_LAYOUT:,} lines and runs, where shapes or white text are"
            raise refusals.too_large(limit)
        for item in line:
            if item.figures:
                self._figures(item, x, self._y, column.depth)
            elif item.height:
                area = Area.at(x, self._y, item.width, item.height)
                layer = self._add(item.run, area, column.depth)
                layer.text_height = 0 if (item.element.text or "").isspace() else item.height
            x += item.width

    def _float(self, item: _Item, anchor: Anchor, column: _Column) -> Area | None:
        """Place a floating drawing, and give its area if text must go round it."""
        section = self._section
        across = {
            "page": (0, section.width),
            "margin": (section.left, section.right),
            "leftMargin": (0, section.left),
            "insideMargin": (0, section.left),
            "rightMargin": (section.right, section.width),
            "outsideMargin": (section.right, section.width),
        }
        down = {
            "page": (0, section.height),
            "margin": (section.top, section.bottom),
            "topMargin": (0, section.top),
            "bottomMargin": (section.bottom, section.height),
        }
        start, end = across.get(anchor.across.base, (column.left, column.right))
        x = anchor.across.within(start, end, item.width)
        guessed = self._guessed
        if anchor.down.base in down:
            start, end = down[anchor.down.base]
            y = self._sheet_top + anchor.down.within(start, end, item.height)
            self._guessed = self._guessed_at_top
        else:
            y = self._y + anchor.down.offset
        depth = (BEHIND_TEXT if anchor.is_behind_text else IN_FRONT, anchor.order)
        self._figures(item, x, y, depth)
        self._guessed = guessed
        return Area.at(x, y, item.width, item.height) if anchor.moves_text else None

    def _figures(self, item: _Item, x: float, y: float, depth: tuple[int, ...]) -> None:
        # A line's drawings never overlap, but the figures of one drawing may.
        drawing = len(self._page.layers)
        for index, figure in enumerate(item.figures):
            area = figure.area.moved(x, y)
            layer = self._add(figure.element, area, (*depth, drawing, index))
            layer.figure = figure
            layer.moves_text = item.anchor is not None and item.anchor.moves_text
            for found in figure.contents:
                if isinstance(found, TextBox):
                    self._fill_box(layer, found.content)

    def _fill_box(self, box: Layer, content: Element) -> None:
        y = self._y
        guessed = self._guessed
        first_text = len(self._page.texts)
        first_layer = len(self._page.layers)
        self._y = box.area.top
        self._guessed += box.area.height
        depth = (*box.depth, 0)
        inside = _Column(box.area.left, box.area.right, depth, is_nested=True)
        self._blocks(content, inside)
        box.lines = len(
            {each.area.top for each in self._page.texts[first_text:] if each.text_height}
        )
        has_figures = any(each.figure for each in self._page.layers[first_layer:])
        if box.lines or has_figures or content.find(W + "tbl") is not None:
            box.text_height = self._y - box.area.top
        self._y = y
        self._guessed = guessed


def moved_behind(layer: Layer, text: Layer) -> Layer:
    """Copy a layer of a header or footer to the sheet that some text is on."""
    area = layer.area.moved(0, text.sheet_top)
    return replace(layer, page=text.page, area=area, depth=(FURNITURE, *layer.depth))


def _within(elements: Iterable[Element], *tags: str) -> Iterator[Element]:
    """Yield the elements with these tags, from within any links, controls and the like."""
    for element in elements:
        if element.tag in tags:
            yield element
        elif element.tag == MC + "AlternateContent":
            yield from _within(chosen(element), *tags)
        elif element.tag not in DELETED and not element.tag.endswith("Pr"):
            yield from _within(element, *tags)


def _lines(items: list[_Item], room: float) -> Iterator[list[_Item]]:
    line: list[_Item] = []
    left = room
    for item in items:
        width = item.width
        if item.figures and line and width > left:
            yield line
            line = []
            left = room
        while not item.figures and width > left:
            yield [*line, item._replace(width=left)] if left > 0 else line
            line = []
            width -= max(left, 0)
            left = room
        line.append(item._replace(width=width))
        left -= width
        if item.element.tag in (W + "br", W + "cr"):
            yield line
            line = []
            left = room
    yield line


def _spaced(height: float, settings: Properties) -> float:
    spacing = twips(settings, "spacing", "line")
    rule = setting(settings, "spacing", "lineRule") or "auto"
    if spacing <= 0:
        return height
    if rule == "auto":
        return height * spacing / 12
    return spacing if rule == "exact" else max(spacing, height)

"""Draw laid-out boxes as PDF operators that can be put anywhere on any page."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from weasyprint import draw
from weasyprint.formatting_structure import boxes
from weasyprint.pdf.stream import Stream
from weasyprint.stacking import StackingContext

from rulepress.press.rulebook.galley import MARK, Link, Slot, Strip
from rulepress.press.rulebook.slicer import descendants
from rulepress.press.rulebook.structure import Structure
from rulepress.press.weasy.object_store import ObjectStore
from rulepress.press.weasy.patches import SteadyFonts

_FAR = 20_000  # pixels; PDF readers need not draw anything larger


class _StripStream(Stream):  # type: ignore[misc]
    """This stream leaves out the numbers of marked content, which are counted page by page."""

    def __init__(self, painter: "Painter", top: float) -> None:
        store = painter.store
        area = -_FAR / 4, top - _FAR / 4, _FAR, _FAR
        super().__init__(painter.fonts, area, store.resources, store.images, None, {}, None)
        self.marks: list[int | None] = []
        self._structure = painter.structure
        self._mark_end = -1
        self._is_opaque = True

    @contextmanager
    def marked(self, box: Any, tag: str) -> Iterator[None]:
        node = self._structure.node_of(box)
        follows_a_mark = self._mark_end == len(self.stream)
        if follows_a_mark and self.marks[-1] == node:  # so that one goes on
            self.stream.pop()
        else:
            self.stream.append(MARK)
            self.marks.append(node)
        yield
        self.stream.append(b"EMC")
        self._mark_end = len(self.stream)

    @contextmanager
    def artifact(self) -> Iterator[None]:
        self.stream.append(b"/Artifact BMC")
        yield
        self.stream.append(b"EMC")

    def set_alpha(self, alpha: float, stroke: bool = False, fill: bool | None = None) -> None:
        self._is_opaque = self._is_opaque and alpha == 1
        if not self._is_opaque:
            super().set_alpha(alpha, stroke, fill)


class Painter:
    """A painter draws one galley's strips, and gathers the fonts, pictures and tags they use."""

    def __init__(self, root: Any, fonts: SteadyFonts) -> None:
        self.fonts = fonts
        self.store = ObjectStore()
        self.structure = Structure(root)

    def strip(self, page: Any, whole: list[Any]) -> Strip:
        """Draw these lines, rows and blocks of a page box, each with all that is in it."""
        stream = _StripStream(self, whole[0].position_y)
        for box in whole:
            with stream.stacked():
                _draw(stream, page, box)
        return self._finished(stream, whole)

    def page(self, page: Any) -> Strip:
        """Draw a page box, with its background and its margins' content."""
        stream = _StripStream(self, 0)
        draw.draw_page(page, stream)
        return self._finished(stream, [page])

    def backdrop(self, box: Any) -> bytes:
        """Draw only a box's background and border, if it has any."""
        is_table = isinstance(box, boxes.TableBox)
        is_collapsed = is_table and box.style["border_collapse"] == "collapse"
        edges = box.border_height() - box.padding_height()
        edges += box.border_width() - box.padding_width()
        if not (box.background or edges or is_collapsed):
            return b""
        stream = _StripStream(self, box.position_y)
        with stream.stacked():
            draw.draw_background(stream, box.background)
            if is_collapsed:
                draw.draw_collapsed_borders(stream, box)
            else:
                draw.draw_border(stream, box)
        return self.store.renamed(b"\n".join(stream.stream))

    def _finished(self, stream: _StripStream, whole: Iterable[Any]) -> Strip:
        links = []
        slots = []
        for box in (inner for outer in whole for inner in descendants(outer)):
            if box.element is None or isinstance(box, boxes.LineBox):
                continue
            if isinstance(box, boxes.TextBox):
                if (target := box.element.get("data-cite")) is not None:
                    right = box.position_x + box.width
                    baseline = box.position_y + box.baseline
                    node = self.structure.node_of(box) or 0
                    slots.append(Slot(target, right, baseline, node))
            elif box.element_tag == "a" and (address := box.element.get("href")):
                links.append(self._link(box, address))
        operators = self.store.renamed(b"\n".join(stream.stream))
        return Strip(operators, stream.marks, links, slots)

    def _link(self, box: Any, address: str) -> Link:
        x, y, width, height = box.hit_area()
        rect = x, y, x + width, y + height
        node = self.structure.node_of(box) or 0
        inside = box.element.get("data-to")
        is_outside = inside is None
        return Link(address if is_outside else inside, is_outside, rect, node)


def _draw(stream: Any, page: Any, box: Any) -> None:
    context = StackingContext.from_box(box, page)
    if isinstance(box, boxes.LineBox):
        draw.draw_inline_level(stream, page, context.box)
        others = context.float_contexts, context.zero_z_contexts, context.positive_z_contexts
        if not any((*others, context.negative_z_contexts)):
            return
    elif isinstance(box, boxes.TableBox):
        draw.draw_table(stream, box)
    elif isinstance(box, boxes.TableRowGroupBox | boxes.TableRowBox):
        rows = box.children if isinstance(box, boxes.TableRowGroupBox) else []
        cells = [cell for row in rows or [box] for cell in row.children]
        for each in (box, *rows, *cells):
            draw.draw_background(stream, each.background)
        if box.style["border_collapse"] != "collapse":
            for cell in cells:
                draw.draw_border(stream, cell)
    draw.draw_stacking_context(stream, context)

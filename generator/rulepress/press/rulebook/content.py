"""Write a book's pages as PDF content: its strips, each moved to its place."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from rulepress.press.pdf.primitives import numbers
from rulepress.press.pdf.stock import FONTS, SPACES, ObjectWriter
from rulepress.press.pdf.writer import PdfFile
from rulepress.press.rulebook.galley import (
    MARK,
    PIXELS,
    Drawing,
    Link,
    Slice,
    Slot,
    Strip,
)
from rulepress.press.rulebook.make_up import Book, Page
from rulepress.press.rulebook.pagination import Placed
from rulepress.press.rulebook.tags import Tags
from rulepress.press.weasy import font_subsets

_POINTS = 0.75  # in a pixel
_SEAM = 0.5  # pixels
_RESOURCE = re.compile(rb"/([XESP])([0-9a-f]{16})(\d*) ")
_PATTERN = re.compile(rb"/P([0-9a-f]{16}) ")
_KINDS = {b"X": "XObject", b"E": "ExtGState", b"S": "Shading", b"P": "Pattern"}


class Move(NamedTuple):
    """A move takes a galley's pixels to the page's."""

    x: float
    y: float
    scale: float = 1


class PlacedLink(NamedTuple):
    """A link that is on its page has its rectangle in the page's points."""

    link: Link
    galley: int
    rect: str


class Content(NamedTuple):
    """This is what a page is made of, or a form that stands for one."""

    operators: bytes
    resources: str
    links: Sequence[PlacedLink]


class ContentWriter:
    """This writes one file's pages, with their trimmed corner `origin` mm up and to the right."""

    def __init__(self, book: Book, file: PdfFile, tags: Tags | None, origin: float = 0) -> None:
        self._book = book
        self._tags = tags
        self._left = origin * PIXELS * _POINTS
        self._top = self._left + book.compositor.format.size.height * PIXELS * _POINTS
        self._writer = ObjectWriter(file, {})
        self._serial = count()
        self.drawing = lru_cache(12)(self._unpack)

    def page(self, page: Page, index: int) -> Content:
        """Draw a page. `index` counts from the first page of the book, an odd one."""
        corner = numbers(self._left, self._top)
        parts = [f"{_POINTS} 0 0 {-_POINTS} {corner} cm".encode()]
        links: list[PlacedLink] = []
        if page.furniture:
            furniture = b"".join(self._marked(page.furniture, None))
            parts.append(self._moved(furniture, Move(0, 0)))
        for run in _runs(page.placed):
            move = self.move_of(run[0], index)
            galley = run[0].slice.galley
            drawn = [*self._backdrops(run)]
            for placed in run:
                if placed.is_repeat:
                    drawn += self._marked(placed.slice, None)
                    continue
                drawn += self._with_citations(placed, index + 1 - self._book.front_pages)
                own = self._strip(placed.slice).links
                links += (PlacedLink(link, galley, self._rect(link, move)) for link in own)
            parts.append(self._moved(b"\n".join(drawn), move))
        operators = b"\n".join(parts)
        return Content(operators, self._resources(operators), links)

    def move_of(self, placed: Placed, index: int) -> Move:
        """Give the move that takes a slice to its place on the page with this index."""
        each = placed.slice
        area = self._book.compositor.area
        if each.kind == "page":
            return Move(0, 0)
        width = area.column(each.columns)
        x = placed.column * (width + area.gap)
        if each.least < 1:  # a map that has shrunk stays in the middle
            x += width * (1 - each.scale) / 2
        if self._book.compositor.is_right_to_left:
            x = area.width - x - width * each.scale
        x += area.lefts[index % 2]
        y = area.top + placed.y - each.top * each.scale
        return Move(x, y, each.scale)

    def point(self, move: Move, x: float, y: float) -> tuple[float, float]:
        """Give where a galley's point is on the page, as PDF measures."""
        across = move.x + x * move.scale
        down = move.y + y * move.scale
        return self._left + across * _POINTS, self._top - down * _POINTS

    def finish(self) -> None:
        """Embed the fonts. No page can be written after this."""
        del self.drawing  # it refers back to this, and would keep the whole book in memory
        self._writer.objects |= font_subsets.embedded(self._book.glyphs)
        self._writer.write_fonts()

    def _unpack(self, galley: int) -> Drawing:
        self._writer.objects |= self._book.galleys[galley].objects
        return self._book.galleys[galley].drawing()

    def _strip(self, each: Slice) -> Strip:
        return self.drawing(each.galley).strips[each.number]

    def _marked(
        self, each: Slice, nodes: Sequence[int | None] | None, owner: int = -1
    ) -> list[bytes]:
        """Divide a slice's operators at its marks. `nodes` are of the `owner` galley, if given."""
        first, *pieces = self._strip(each).operators.split(MARK)
        owner = each.galley if owner < 0 else owner
        marked = [first]
        nodes = nodes or [None] * len(pieces)
        for node, piece in zip(nodes, pieces, strict=False):
            if self._tags and node is not None:
                mark = self._tags.mark(owner, self.drawing(owner).nodes, node)
            else:
                mark = b"/Artifact BMC" if self._tags else b"/Span BMC"
            marked.append(mark + piece)
        return marked

    def _backdrops(self, run: Sequence[Placed]) -> Iterator[bytes]:
        first = run[0].slice
        last = run[-1].slice
        for backdrop in self.drawing(first.galley).backdrops:
            if backdrop.first <= last.number and backdrop.last >= first.number:
                top = first.top
                bottom = last.top + last.height / last.scale
                # Under a repeated head, it reaches up only far enough to hide the seam.
                if backdrop.first < first.number:
                    top -= min(backdrop.overhang, _SEAM) if first.head else backdrop.overhang
                if backdrop.last > last.number and not run[-1].is_repeat:
                    bottom += backdrop.overhang
                clip = numbers(-100, top, 5000, bottom - top).encode()
                yield b"q %s re W n\n%s\nQ" % (clip, backdrop.operators)

    def _with_citations(self, placed: Placed, page: int) -> list[bytes]:
        """A page reference follows its link's last mark, so that copied text has it in place."""
        each = placed.slice
        strip = self._strip(each)
        galley = each.galley
        pieces = self._marked(each, strip.marks)
        for slot in strip.slots:
            if anchor := self._book.anchor(slot.target, galley):
                stamp = self._book.stamp_from(placed, page, anchor)
                citation = self._citation(slot, stamp, galley)
                its_marks = (n for n, node in enumerate(strip.marks, 1) if node == slot.node)
                after = max(its_marks, default=-1)
                text, end, rest = pieces[after].partition(b"EMC")
                pieces[after] = text + end + citation + rest
        return pieces

    def _citation(self, slot: Slot, stamp: Slice, galley: int) -> bytes:
        """Draw the reference to a page, in the slot that was kept for it."""
        strip = self._strip(stamp)
        origin = strip.slots[0]
        shift = numbers(slot.x - origin.x, slot.y - origin.y).encode()
        nodes = [slot.node] * len(strip.marks)
        drawn = b"".join(self._marked(stamp, nodes, galley))
        return b"\nq 1 0 0 1 %s cm\n%s\nQ\n" % (shift, drawn)

    def _rect(self, link: Link, move: Move) -> str:
        left, top, right, bottom = link.rect
        lower_left = self.point(move, left, bottom)
        upper_right = self.point(move, right, top)
        return numbers(*lower_left, *upper_right)

    def _moved(self, operators: bytes, move: Move) -> bytes:
        def placed_pattern(use: re.Match[bytes]) -> bytes:
            """A pattern is fixed to the page, and does not move with what it fills."""
            key = use[1].decode()
            pattern = self._writer.objects[key]
            name = f"{key}{next(self._serial)}"
            a, b, c, d, e, f = pattern.matrix
            unit = move.scale * _POINTS
            scaling = a * unit, -b * unit, c * unit, -d * unit
            origin = self.point(move, e, f)
            terms = " ".join(f"{term:.6f}" for term in (*scaling, *origin))
            body = pattern.body.removesuffix(b">>") + f"/Matrix[{terms}]>>".encode()
            self._writer.objects[name] = pattern._replace(body=body)
            return f"/P{name} ".encode()

        scale = f"{move.scale:.5f}"
        shift = f"{scale} 0 0 {scale} {numbers(move.x, move.y)}".encode()
        return b"q %s cm\n%s\nQ" % (shift, _PATTERN.sub(placed_pattern, operators))

    def _resources(self, operators: bytes) -> str:
        named: defaultdict[str, str] = defaultdict(str)
        for kind, key, serial in dict.fromkeys(_RESOURCE.findall(operators)):
            name = (key + serial).decode()
            number = self._writer.number(name)
            entry = f"/{kind.decode()}{name} {number} 0 R"
            named[_KINDS[kind]] += entry
        own = "".join(f"/{kind}<<{entries}>>" for kind, entries in named.items())
        fonts = self._writer.number(FONTS)
        spaces = self._writer.number(SPACES)
        return f"<</Font {fonts} 0 R/ColorSpace {spaces} 0 R{own}>>"


def _runs(placed: Sequence[Placed]) -> Iterator[list[Placed]]:
    """Group the slices that stand on the page as they stood in their galley."""
    run: list[Placed] = []
    for each in placed:
        if run and not _follows(run[-1], each):
            yield run
            run = []
        run.append(each)
    if run:
        yield run


def _follows(above: Placed, below: Placed) -> bool:
    upper = above.slice
    lower = below.slice
    is_next = upper.galley == lower.galley and upper.number + 1 == lower.number
    is_alike = upper.columns == lower.columns and upper.scale == lower.scale
    upper_shift = above.y - upper.top * upper.scale
    lower_shift = below.y - lower.top * lower.scale
    is_moved_alike = above.column == below.column and abs(upper_shift - lower_shift) < 0.01
    return is_next and is_alike and is_moved_alike

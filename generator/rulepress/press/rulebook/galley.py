"""A galley: text that is set and drawn in one endless column, ready to be cut into pages.

Lengths are CSS pixels, and y grows downwards. Nothing here needs WeasyPrint.
"""

import pickle
import zlib
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from rulepress.press.pdf.stock import Glyphs, PdfObject

PIXELS = 96 / 25.4  # in a millimetre
MARK = b"\0"  # in a strip's operators, where a piece of marked content begins

# What a break before a slice costs. A gap of x pages costs x squared.
FREE = 0.0
LOOSE = 0.004
FIRM = 0.03
BOXED = 0.045
TIGHT = 0.07
BOUND = 5.0


class Slice(NamedTuple):
    """A slice is a line, a row, or a box that stays whole. A page may end between two."""

    number: int  # of its strip
    top: float
    height: float  # once it is scaled
    space: float  # above it, unless it starts a column
    keep: float = FREE
    columns: int = 1  # how many of its width stand across a page
    scale: float = 1
    forced: Literal["", "column", "page"] = ""  # a break before it
    kind: Literal["", "figure", "page"] = ""  # these two may wait for the next page
    head: "Slice | None" = None  # repeated above it at the top of a column
    anchors: Sequence[str] = ()
    stretches: bool = False  # its space may grow, to bring its column to the foot of the page
    galley: int = 0  # among those of a book
    least: float = 1  # the share of its size that a map may shrink to


class Node(NamedTuple):
    """A node is an element of the structure that a screen reader follows."""

    role: str
    parent: int | None
    alt: str = ""
    attributes: str = ""


class Link(NamedTuple):
    """A link's `target` is an address in the site, or a full one if `is_outside`."""

    target: str
    is_outside: bool
    rect: tuple[float, float, float, float]  # left, top, right, bottom
    node: int


class Slot(NamedTuple):
    """A slot is room for the page number of `target`, known by the right end of its baseline."""

    target: str
    x: float
    y: float
    node: int


class Strip(NamedTuple):
    """A strip holds the PDF operators that draw a slice, with its tags and links."""

    operators: bytes
    marks: Sequence[int | None] = ()  # the node of each `MARK`; ornament has none
    links: Sequence[Link] = ()
    slots: Sequence[Slot] = ()


class Backdrop(NamedTuple):
    """A backdrop draws the background and border of a box that is cut into several strips."""

    first: int
    last: int
    operators: bytes
    overhang: float = 0  # how far it is drawn past the text, where a column's end cuts it


class Drawing(NamedTuple):
    """A drawing holds all of a galley that pagination has no need of."""

    strips: Sequence[Strip]
    backdrops: Sequence[Backdrop]
    nodes: Sequence[Node]


class Galley(NamedTuple):
    """The drawing is kept packed, so that a whole book's galleys fit in memory."""

    slices: Sequence[Slice]
    space_after: float
    keep_after: float
    forced_after: Literal["", "column", "page"]
    packed: bytes
    objects: Mapping[str, PdfObject]
    glyphs: Mapping[str, Glyphs]  # by the font's name in the operators

    def drawing(self) -> Drawing:
        """Unpack the drawing, afresh at each call."""
        drawing: Drawing = pickle.loads(zlib.decompress(self.packed))
        return drawing


def pack(drawing: Drawing) -> bytes:
    """Compress a drawing for `Galley.packed`."""
    return zlib.compress(pickle.dumps(drawing, pickle.HIGHEST_PROTOCOL), 1)

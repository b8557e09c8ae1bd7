"""These are the things that a drawing can hold, in either of Word's languages for drawings."""

import math
from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rulepress.manuscripts.word.bitmaps import Edits
from rulepress.manuscripts.word.markup import M, W, measure

EMU_PER_POINT = 12_700
SIDES = ("left", "top", "right", "bottom")
_CONTENT = {W + "r", M + "r", W + "tbl"}


class Placed(NamedTuple):
    """A picture is placed on the page with a size in points, and with changes to its pixels."""

    relationship: str
    edits: Edits
    description: str = ""
    name: str = ""
    width: float | None = None
    height: float | None = None
    is_floating: bool = False
    is_behind_text: bool = False
    link_relationship: str = ""


class TextBox(NamedTuple):
    content: Element


class WordArt(NamedTuple):
    text: str


class Undrawn(NamedTuple):
    """Only Word can draw this thing, so the author gets a warning in its place."""

    warning: str
    is_shape: bool = False


Found = Placed | TextBox | WordArt | Undrawn


class Area(NamedTuple):
    """An area is an upright rectangle, in points."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def at(cls, x: float, y: float, width: float, height: float) -> "Area":
        return cls(x, y, x + width, y + height)

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def moved(self, x: float, y: float) -> "Area":
        return Area.at(self.left + x, self.top + y, *self.size)

    def grown(self, x: float, y: float) -> "Area":
        """Move each edge outwards, or inwards as far as the middle."""
        x = max(x, -self.width / 2)
        y = max(y, -self.height / 2)
        left = self.left - x
        top = self.top - y
        return Area(left, top, self.right + x, self.bottom + y)

    def turned(self, degrees: float) -> "Area":
        """Give the area that holds this one, when it is turned about its middle."""
        width, height = turned_size(self.width, self.height, degrees)
        x = (width - self.width) / 2
        y = (height - self.height) / 2
        return self.grown(x, y)

    def meets(self, other: "Area") -> bool:
        is_across = self.left < other.right and other.left < self.right
        return is_across and self.top < other.bottom and other.top < self.bottom

    def share_within(self, other: "Area") -> float:
        if not self.meets(other):
            return 0
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.bottom, other.bottom) - max(self.top, other.top)
        return ratio(width, self.width) * ratio(height, self.height)


class Figure(NamedTuple):
    """A figure is one shape or picture. Its area is measured from the corner of its drawing."""

    element: Element
    area: Area
    contents: list[Found]
    may_overlap: bool = False  # it floats, or is in a group


class Frame(NamedTuple):
    """The shapes of a group share its description, and are measured in its units."""

    about: Element = Element("")
    is_floating: bool = False
    x_scale: float = 1
    y_scale: float = 1
    size: tuple[float | None, float | None] = (None, None)
    is_behind_text: bool = False
    origin: tuple[float, float] | None = None  # of a group's units, within the drawing

    def area(self, x: float, y: float, width: float | None, height: float | None) -> Area:
        """Place a figure whose offset in its group, and whose size, are already scaled."""
        width = max(width or 0, 0)
        height = max(height or 0, 0)
        if self.origin is None:
            return Area(0, 0, width, height)
        return Area.at(x, y, width, height).moved(*self.origin)

    def figure(self, element: Element, area: Area, contents: list[Found]) -> Figure:
        return Figure(element, area, contents, self.is_floating or self.origin is not None)


def turned_size(width: float, height: float, degrees: float) -> tuple[float, float]:
    """Measure the upright rectangle that holds one that is turned."""
    cosine = abs(math.cos(math.radians(degrees)))
    sine = abs(math.sin(math.radians(degrees)))
    across = width * cosine + height * sine
    down = width * sine + height * cosine
    return across, down


def text_boxes(contents: Iterable[Element]) -> list[TextBox]:
    """Pass over the empty boxes, as any shape may have one."""
    return [TextBox(content) for content in contents if _is_filled(content)]


def _is_filled(content: Element) -> bool:
    return any(element.tag in _CONTENT for element in content.iter())


def ratio(outer: float | None, inner: float | None) -> float:
    return outer / inner if outer and inner else 1


def share(text: str | None, whole: int) -> float:
    """Read a share of one, which is in per cent, in 65,536ths, or else in parts of `whole`."""
    number, unit = measure(text)
    return (number or 0) / {"%": 100, "f": 65_536}.get(unit, whole)

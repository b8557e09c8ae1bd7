"""What a laid-out page holds: how far its content reaches, and whether it fits."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from math import inf
from typing import Any

from weasyprint.formatting_structure import boxes

from rulepress.press.pdf.geometry import Rect, Size

PIXEL = 25.4 / 96  # in millimetres
_BLANK_MARKS = ("data-field", "data-tick", "data-lines", "data-item")
_SPILL = 1  # millimetres that ink may stand out of a box
_ON_THE_EDGE = 5  # a box that is positioned this near its holder's edge is meant to cross it
_SLACK = 0.3  # millimetres that content may stand over its page: less than any margin has spare


def walk(page: Any) -> Iterator[Any]:
    """The page's boxes in document order. WeasyPrint has no public way to them."""
    pending = [child for child in page._page_box.children if not isinstance(child, boxes.MarginBox)]
    while pending:
        box = pending.pop()
        box = getattr(box, "_box", box)  # one that is positioned has a stand-in
        if not _is_decoration(box):
            yield box
            pending.extend(reversed(box.children))


def _is_decoration(box: Any) -> bool:
    """A box that is turned has no rectangle to go by, and a card's ground is meant to bleed."""
    classes = box.element.get("class", "") if box.element is not None else ""
    return bool(box.style["transform"]) or (
        box.style["position"] == "fixed" and "ground" in classes.split()
    )


def rect_of(box: Any) -> Rect:
    """The border box, in millimetres."""
    edges = box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height()
    return Rect(*(edge * PIXEL for edge in edges))


def content_height(page: Any) -> float:
    """How far down the page its content reaches, in millimetres."""
    return rect_of(next(walk(page))).bottom


def text_colour(page: Any) -> list[float]:
    """Of the page's first text: red, green and blue, from 0 to 1."""
    text = (box for box in walk(page) if isinstance(box, boxes.TextBox))
    return _colour_of(next(text, page._page_box))


def _colour_of(box: Any) -> list[float]:
    with suppress(NotImplementedError):  # not every colour space converts
        return [round(part or 0, 3) for part in box.style["color"].to("srgb").coordinates]
    return [0, 0, 0]


def overflowing_box(page: Any) -> Any:
    """The first box that crosses the edge of the page, if any does."""
    width, height = page.width * PIXEL + _SLACK, page.height * PIXEL + _SLACK
    for box in walk(page):
        rect = rect_of(box)
        if rect.width and (rect.x < -_SLACK or rect.right > width):
            return box
        in_line = isinstance(box, boxes.InlineBox | boxes.TextBox)
        if not in_line and rect.height and (rect.y < -_SLACK or rect.bottom > height):
            return box
    return None


def spilt(page: Any) -> Iterator[str]:
    """Each piece of text that leaves its box or lies under other text. A picture or blank is ""."""
    yield from _out_of_boxes(page)
    yield from _overprinted(page)


def _overprinted(page: Any) -> Iterator[str]:
    """Text in the flow that positioned text covers. A watermark is much larger, or lies behind."""
    everything = list(walk(page))
    holders = (box for box in everything if box.is_absolutely_positioned())
    placed = {
        id(text): (text, holder)
        for holder in holders
        for text in holder.descendants()
        if isinstance(text, boxes.TextBox) and text.text.strip()
    }
    flow = [b for b in everything if isinstance(b, boxes.TextBox) and id(b) not in placed]
    for text, holder in placed.values():
        if holder.style["z_index"] == "auto" or holder.style["z_index"] >= 0:
            yield from (under.text.strip() for under in flow if _covers(text, under))


def _covers(text: Any, under: Any) -> bool:
    (a, size), (b, other) = ((rect_of(t), t.style["font_size"] * PIXEL) for t in (text, under))
    apart = abs(a.y + a.height / 2 - b.y - b.height / 2)
    across = min(a.right, b.right) - max(a.x, b.x)
    return bool(across > _SPILL and apart < (size + other) * 0.3 and size < other * 2.5)


def _out_of_boxes(page: Any) -> Iterator[str]:
    pending = [(box, inf, inf) for box in islice(walk(page), 1)]
    is_mirrored = any(box.style["direction"] == "rtl" for box, *_ in pending)
    while pending:
        box, right, bottom = pending.pop()
        box = getattr(box, "_box", box)
        if _is_decoration(box):
            continue
        rect, is_text = rect_of(box), isinstance(box, boxes.TextBox)
        rect = rect.mirrored(0) if is_mirrored else rect  # such text spills to the left
        if box.is_absolutely_positioned() and not is_text:
            right = right if rect.x + _ON_THE_EDGE < right else inf
            bottom = bottom if rect.y + _ON_THE_EDGE < bottom else inf
        lowest = rect.bottom - (rect.height / 4 if is_text else 0)  # less the room between lines
        is_out = has_ink(box) and max(rect.right - right, lowest - bottom) > _SPILL
        if is_out and (not is_text or box.text.strip()):
            yield box.text.strip() if is_text else ""
        if isinstance(
            box, boxes.BlockContainerBox | boxes.FlexContainerBox | boxes.GridContainerBox
        ):
            right = min(right, rect.right) if rect.width else right
            bottom = min(bottom, rect.bottom) if rect.height and _is_fixed(box.style) else bottom
        pending.extend((child, right, bottom) for child in reversed(box.children))


def _is_fixed(style: Any) -> bool:
    is_pinned = style["position"] != "static" and "auto" not in (style["top"], style["bottom"])
    return is_pinned or style["height"] != "auto" or getattr(style["max_height"], "value", 0) != inf


def share_filled(page: Any) -> float:
    """How much of the height within the page's margins its content takes, from 0 to 1."""
    return float(min(1, next(walk(page)).border_height() / max(page._page_box.height, 1)))


def usual_text_size(pages: list[Any]) -> float:
    """In points: that of the most letters, or 0 if there are none."""
    letters: Counter[float] = Counter()
    for box in (box for page in pages for box in walk(page) if isinstance(box, boxes.TextBox)):
        letters[round(box.style["font_size"] * 0.75, 2)] += len(box.text)
    return max(letters, key=letters.__getitem__, default=0)


def usual_colour(page: Any) -> str:
    """Of its longest piece of text, for a stylesheet."""
    texts = [box for box in walk(page) if isinstance(box, boxes.TextBox)]
    longest = max(texts, key=lambda box: len(box.text), default=page._page_box)
    return "rgb({}, {}, {})".format(*(round(part * 255) for part in _colour_of(longest)))


def fills_page(page: Any, size: Size) -> bool:
    """Whether a box is made about as wide as this, and so brings its own margins."""
    room = page._page_box.width * PIXEL + _SLACK
    sized = (box for box in walk(page) if box.style["width"] != "auto")
    return any(room < rect_of(box).width < size.width + 1 for box in sized)


def draw_over(page: Any, other: Any) -> None:
    """Add all that is on another page of the same size."""
    page._page_box.children = [*page._page_box.children, *other._page_box.children]


def is_blank(box: Any) -> bool:
    """Whether it is a place to write in."""
    if box.element is None or not isinstance(box, boxes.BlockContainerBox):
        return False
    return any(box.element.get(mark) for mark in _BLANK_MARKS)


def has_ink(box: Any) -> bool:
    """Whether it is text, a picture or a blank."""
    return isinstance(box, boxes.TextBox | boxes.ReplacedBox) or is_blank(box)

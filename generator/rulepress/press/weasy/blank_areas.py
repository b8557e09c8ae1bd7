"""Where the places to write in are on a laid-out page."""

from typing import Any

from rulepress.press.blank import BOX_WIDTH, BlankArea
from rulepress.press.pdf.geometry import Rect
from rulepress.press.weasy.box_tree import PIXEL, has_ink, is_blank, rect_of, walk


def blank_areas(page: Any, *, grow: bool) -> list[BlankArea]:
    """List them in reading order. With `grow`, lines may run on to the foot of the page."""
    everything = list(walk(page))
    # An element may have several boxes; going backwards leaves the first in the dictionary.
    marked = {box.element: box for box in reversed(everything) if is_blank(box)}
    if not marked:
        return []
    ink = [rect_of(box) for box in everything if has_ink(box)]
    foot = (page._page_box.content_box_y() + page._page_box.height) * PIXEL
    box_width = BOX_WIDTH * everything[0].style["font_size"] * PIXEL
    areas = []
    for element, box in reversed(marked.items()):
        rect = rect_of(box)
        may_grow = grow and "data-lines" in element.attrib
        is_open = may_grow and not any(_is_beneath(other, rect) for other in ink)
        area = BlankArea(
            attributes=dict(element.attrib),
            rect=rect,
            size=box.style["font_size"] * 0.75,  # pixels to points
            centred=box.style["text_align_all"] == "center",
            from_right=box.style["direction"] == "rtl",
            floor=foot if is_open else min(foot, rect.bottom),
            box_width=box_width,
        )
        areas.append(area)
    return areas


def _is_beneath(other: Rect, rect: Rect) -> bool:
    is_in_its_column = other.x < rect.right - 1 and other.right > rect.x + 1
    return is_in_its_column and other.bottom > rect.bottom + 1

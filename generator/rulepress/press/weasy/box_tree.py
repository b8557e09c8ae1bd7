"""What a laid-out page holds: how far its content reaches, and where its blanks are."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from weasyprint.formatting_structure import boxes

from rulepress.press.blank import BOX_WIDTH, Blank
from rulepress.press.pdf.geometry import Rect

PIXEL = 25.4 / 96  # in millimetres
_CLOSEST_LINES = 2.5  # millimetres
_SLACK = 0.3  # millimetres that content may stand over its page: less than any margin has spare


def walk(page: Any) -> Iterator[Any]:
    """The page's boxes in document order. WeasyPrint has no public way to them."""
    pending = [child for child in page._page_box.children if not isinstance(child, boxes.MarginBox)]
    while pending:
        box = pending.pop()
        box = getattr(box, "_box", box)  # one that is positioned has a stand-in
        if not box.style["transform"]:
            yield box
            pending.extend(reversed(box.children))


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
    colour = next(text, page._page_box).style["color"]
    with suppress(NotImplementedError):  # not every colour space converts
        return [round(part or 0, 3) for part in colour.to("srgb").coordinates]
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


def find_blanks(page: Any, scale: float, rows_so_far: Counter[str], *, grow: bool) -> list[Blank]:
    """In reading order, at the size that they have on paper."""
    blanks: list[Blank] = []
    everything = list(walk(page))
    # An element may have several boxes; going backwards leaves the first in the dictionary.
    marked = {box.element: box for box in reversed(everything) if _is_blank(box)}
    ink = [rect_of(box) for box in everything if _has_ink(box)]
    for element, box in reversed(marked.items()):
        rect, size = rect_of(box), box.style["font_size"] * 0.75  # pixels to points
        if (area := element.get("data-lines")) is not None:
            floor = page.height * PIXEL
            if not grow or any(_is_beneath(other, rect) for other in ink):
                floor = min(floor, rect.bottom)
            box_width = BOX_WIDTH * everything[0].style["font_size"] * PIXEL
            blanks += _ruled_rows(json.loads(area), rect, floor, size, box_width, rows_so_far)
        else:
            name = element.get("data-field") or element.get("data-tick")
            kind = "field" if element.get("data-field") else "tick"
            centred = box.style["text_align_all"] == "center"
            blanks.append(Blank(name, element.get("data-label", name), kind, rect, size, centred))  # type: ignore[arg-type]
    return [
        blank._replace(rect=Rect(*(edge * scale for edge in blank.rect)), size=blank.size * scale)
        for blank in blanks
    ]


def _is_blank(box: Any) -> bool:
    if box.element is None or not isinstance(box, boxes.BlockContainerBox):
        return False
    return any(box.element.get(mark) for mark in ("data-field", "data-tick", "data-lines"))


def _has_ink(box: Any) -> bool:
    return isinstance(box, boxes.TextBox | boxes.ReplacedBox) or _is_blank(box)


def _is_beneath(other: Rect, rect: Rect) -> bool:
    return other.bottom > rect.bottom + 1 and other.x < rect.right - 1 and other.right > rect.x + 1


def _ruled_rows(
    area: dict[str, Any],
    rect: Rect,
    floor: float,
    size: float,
    box_width: float,
    rows_so_far: Counter[str],
) -> Iterator[Blank]:
    """Cut an area into rows. Areas of one name number their rows on from each other."""
    group, pitch = area["name"], max(rect.height / area["rows"], _CLOSEST_LINES)
    rows = int(((floor if area["grow"] else min(floor, rect.bottom)) - rect.y + 0.01) / pitch)
    boxes_start = rect.right - box_width * len(area["boxes"])
    for y in (rect.y + row * pitch for row in range(rows)):
        rows_so_far[group] += 1
        name, label = f"{group}_{rows_so_far[group]}", f"{area['label']} {rows_so_far[group]}"
        line = Rect(rect.x, y, boxes_start - rect.x, pitch)
        yield Blank(name, label, "line", line, size, group=group)
        for index, (key, heading) in enumerate(area["boxes"].items()):
            cell = Rect(boxes_start + index * box_width, y, box_width, pitch)
            cell = cell.inset(pitch * 0.13, 0, 0, box_width * 0.12)
            cell_label = f"{label}: {heading or key}"
            yield Blank(f"{name}_{key}", cell_label, "cell", cell, size, True, group, key)

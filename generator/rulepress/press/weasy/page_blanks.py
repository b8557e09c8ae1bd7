"""Where the blanks of a laid-out page are."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from rulepress.press.blank import BOX_WIDTH, Blank
from rulepress.press.pdf.geometry import Rect
from rulepress.press.weasy.box_tree import PIXEL, has_ink, is_blank, rect_of, walk
from rulepress.problems import BookError, Place

_CLOSEST_LINES = 2.5  # millimetres


def blanks_of(
    page: Any,
    place: Place,
    scale: float = 1,
    rows_so_far: Counter[str] | None = None,
    *,
    grow: bool = True,
) -> list[Blank]:
    """In reading order, at the size that they have on paper. `place` is for an error."""
    try:
        return _blanks(page, scale, Counter() if rows_so_far is None else rows_so_far, grow=grow)
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
        message = 'the attributes "data-lines" and "data-item" are for rulepress to write'
        raise BookError(f'{message}; use lines("name")', place) from None


def _blanks(page: Any, scale: float, rows_so_far: Counter[str], *, grow: bool) -> list[Blank]:
    blanks: list[Blank] = []
    everything = list(walk(page))
    # An element may have several boxes; going backwards leaves the first in the dictionary.
    marked = {box.element: box for box in reversed(everything) if is_blank(box)}
    ink = [rect_of(box) for box in everything if has_ink(box)]
    for element, box in reversed(marked.items()):
        first, from_right = len(blanks), box.style["direction"] == "rtl"
        rect, size = rect_of(box), box.style["font_size"] * 0.75  # pixels to points
        if (area := element.get("data-lines")) is not None:
            floor = (page._page_box.content_box_y() + page._page_box.height) * PIXEL
            if not grow or any(_is_beneath(other, rect) for other in ink):
                floor = min(floor, rect.bottom)
            box_width = BOX_WIDTH * everything[0].style["font_size"] * PIXEL
            blanks += _ruled_rows(json.loads(area), rect, floor, size, box_width, rows_so_far)
            if from_right:  # the boxes of a row go to its left
                across = rect.x + rect.right
                blanks[first:] = [b._replace(rect=b.rect.mirrored(across)) for b in blanks[first:]]
        elif (item := element.get("data-item")) is not None:
            blanks.append(_list_item(json.loads(item), rect, size, rows_so_far))
        else:
            name = element.get("data-field") or element.get("data-tick")
            kind = "field" if element.get("data-field") else "tick"
            centred = box.style["text_align_all"] == "center"
            label, step = element.get("data-label", name), element.get("data-step", "")
            blanks.append(Blank(name, label, kind, rect, size, centred, key=step))  # type: ignore[arg-type]
        blanks[first:] = [blank._replace(from_right=from_right) for blank in blanks[first:]]
    return [
        blank._replace(rect=Rect(*(edge * scale for edge in blank.rect)), size=blank.size * scale)
        for blank in blanks
    ]


def _is_beneath(other: Rect, rect: Rect) -> bool:
    return other.bottom > rect.bottom + 1 and other.x < rect.right - 1 and other.right > rect.x + 1


def _list_item(item: dict[str, Any], rect: Rect, size: float, rows_so_far: Counter[str]) -> Blank:
    """A slot starts a row of its list, and a cell belongs to the row that was started last."""
    group, key = item["name"], item["key"]
    rows_so_far[group] += (is_slot := item["kind"] == "slot")
    name, label = f"{group}_{rows_so_far[group]}", f"{item['label']} {rows_so_far[group]}"
    if is_slot:
        return Blank(name, label, "slot", rect, size, True, group, key)
    if not rows_so_far[group]:
        raise LookupError(group)
    return Blank(f"{name}_{key}", f"{label}: {key}", "cell", rect, size, True, group, key)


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
    ruling = area.get("ruling", "ruled")
    boxes_start = rect.right - box_width * len(area["boxes"])
    for y in (rect.y + row * pitch for row in range(rows)):
        rows_so_far[group] += 1
        name, label = f"{group}_{rows_so_far[group]}", f"{area['label']} {rows_so_far[group]}"
        line = Rect(rect.x, y, boxes_start - rect.x, pitch)
        yield Blank(name, label, "line", line, size, group=group, ruling=ruling)
        for index, (key, heading) in enumerate(area["boxes"].items()):
            cell = Rect(boxes_start + index * box_width, y, box_width, pitch)
            top, left = (0.23, 0) if ruling == "ledger" else (0.13, 0.12)
            cell = cell.inset(pitch * top, 0, 0, box_width * left)
            cell_label = f"{label}: {heading or key}"
            yield Blank(f"{name}_{key}", cell_label, "cell", cell, size, True, group, key, ruling)

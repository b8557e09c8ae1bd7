"""Name the blanks of a page, and number the rows of its lists on from the page before."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from rulepress.press.blank import Blank, BlankArea, Kind, Load
from rulepress.press.pdf.geometry import Rect
from rulepress.problems import BookError, Place
from rulepress.support import limits

_CLOSEST_LINES = 2.5  # millimetres


def blanks_of(
    areas: Sequence[BlankArea], place: Place, scale: float, rows_so_far: Counter[str]
) -> list[Blank]:
    """List a page's blanks in reading order, at their size on paper. `place` is for an error."""
    try:
        return [_scaled(blank, scale) for blank in _blanks(areas, rows_so_far)]
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
        message = 'the attributes "data-lines" and "data-item" are for rulepress to write'
        raise BookError(f'{message}; use lines("name")', place) from None


def _blanks(areas: Sequence[BlankArea], rows_so_far: Counter[str]) -> Iterator[Blank]:
    for area in areas:
        rect = area.rect
        if (lines := area.attributes.get("data-lines")) is not None:
            found = list(_ruled_rows(json.loads(lines), area, rows_so_far))
            if area.from_right:  # the boxes of a row go to its left
                across = rect.x + rect.right
                found = [blank._replace(rect=blank.rect.mirrored(across)) for blank in found]
        elif (item := area.attributes.get("data-item")) is not None:
            blank = _list_item(json.loads(item), rect, area.size, rows_so_far)
            if rules := area.attributes.get("data-load"):
                blank = blank._replace(load=_load(json.loads(rules), areas))
            found = [blank]
        else:
            found = [_field_or_tick(area)]
        yield from (blank._replace(from_right=area.from_right) for blank in found)


def _scaled(blank: Blank, scale: float) -> Blank:
    rect = Rect(*(edge * scale for edge in blank.rect))
    return blank._replace(rect=rect, size=blank.size * scale)


def _field_or_tick(area: BlankArea) -> Blank:
    marks = area.attributes
    name = marks.get("data-field") or marks["data-tick"]
    label = marks.get("data-label", name)
    kind: Kind = "field" if marks.get("data-field") else "tick"
    group = marks.get("data-list", "")
    step = marks.get("data-step", "")
    blank = Blank(name, label, kind, area.rect, area.size, area.centred, group, step)
    return blank._replace(is_given="data-given" in marks)


def _load(about: dict[str, Any], areas: Sequence[BlankArea]) -> Load:
    """Unless the panel names another, a blank called "slots" on the page holds the usable ones."""
    usable = about["usable"]
    if usable is None:
        has_blank = any(area.attributes.get("data-field") == "slots" for area in areas)
        usable = "slots" if has_blank else ""
    takes = {}
    for name, count in about["takes"].items():
        takes[name] = min(int(count), limits.SLOTS)
    return Load(tuple(takes.items()), str(usable))


def _list_item(item: dict[str, Any], rect: Rect, size: float, rows_so_far: Counter[str]) -> Blank:
    """A slot starts a row of its list, and a cell belongs to the row that was started last."""
    group = item["name"]
    key = item["key"]
    is_slot = item["kind"] == "slot"
    if is_slot:
        rows_so_far[group] += 1
    name = f"{group}_{rows_so_far[group]}"
    label = f"{item['label']} {rows_so_far[group]}"
    if is_slot:
        return Blank(name, label, "slot", rect, size, True, group, key)
    if not rows_so_far[group]:
        raise LookupError(group)
    cell_name = f"{name}_{key}"
    return Blank(cell_name, f"{label}: {key}", "cell", rect, size, True, group, key)


def _ruled_rows(
    lines: dict[str, Any], area: BlankArea, rows_so_far: Counter[str]
) -> Iterator[Blank]:
    """Cut an area into rows. Areas of one name number their rows on from each other."""
    rect = area.rect
    size = area.size
    box_width = area.box_width
    group = lines["name"]
    pitch = max(rect.height / lines["rows"], _CLOSEST_LINES)
    bottom = area.floor if lines["grow"] else min(area.floor, rect.bottom)
    rows = int((bottom - rect.y + 0.01) / pitch)
    ruling = lines.get("ruling", "ruled")
    top_inset, left_inset = (0.23, 0) if ruling == "ledger" else (0.13, 0.12)
    boxes_start = rect.right - box_width * len(lines["boxes"])
    for row in range(rows):
        y = rect.y + row * pitch
        rows_so_far[group] += 1
        name = f"{group}_{rows_so_far[group]}"
        label = f"{lines['label']} {rows_so_far[group]}"
        line = Rect(rect.x, y, boxes_start - rect.x, pitch)
        yield Blank(name, label, "line", line, size, group=group, ruling=ruling)
        for index, (key, heading) in enumerate(lines["boxes"].items()):
            cell = Rect(boxes_start + index * box_width, y, box_width, pitch)
            cell = cell.inset(pitch * top_inset, 0, 0, box_width * left_inset)
            cell_name = f"{name}_{key}"
            cell_label = f"{label}: {heading or key}"
            yield Blank(cell_name, cell_label, "cell", cell, size, True, group, key, ruling)

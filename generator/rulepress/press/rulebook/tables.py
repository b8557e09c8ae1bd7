"""Size the rulebook's tables. A wide one gets smaller type, or else is split by its columns.

Columns are measured here from the font's widths: WeasyPrint would lay out each cell three times.
"""

import copy
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

_PADDING = 1.2  # of a cell, in ems
_BOLDER = 1.07  # how much wider a word may be than it is in the regular font
_LONGEST_WORD = 13  # ems; a longer one is broken
_SMALLEST = 0.75  # of the usual type size
_NARROWEST = 0.6  # of the text's width
_SHORT = 16  # rows; such a table is never split between pages
_BREAK_POINT = re.compile(r"(?<=;)(?=\S)")  # a line may break here, in a list with no spaces
# Only a table with nothing but these in it can be measured from its text.
_TABLE_TAGS = {"table", "thead", "tbody", "tr", "th", "td"}
_TEXT_TAGS = {"span", "a", "em", "strong", "br", "del", "div", "p", "ul", "ol", "li"}

Glyphs = Mapping[str, tuple[int, float]]


class _Column(NamedTuple):
    least: float  # its longest word
    most: float  # its longest line


def fit_tables(root: Element, text_width: float, page_width: float, glyphs: Glyphs) -> None:
    """The widths are in ems of a table's type."""
    parents = {child: parent for parent in root.iter() for child in parent}
    inner = {table for outer in root.iter("table") for table in outer.iterfind(".//table")}
    for table in list(root.iter("table")):
        if table in inner:
            continue
        rows = [_cells(row) for row in _rows(table)]
        spans = any(cell.get("colspan") or cell.get("rowspan") for row in rows for cell in row)
        if spans or len(set(map(len, rows))) != 1 or not rows[0]:
            continue
        parent = parents[table]
        figure = parents[parent] if parent.get("class") == "rp-scroll" else Element("figure")
        columns = [_measure(cells, glyphs) for cells in zip(*rows, strict=True)]
        least, most = map(sum, zip(*columns, strict=True))
        if len(rows) * max(1, most / text_width) <= _SHORT:
            figure.set("data-short", "")
        room = text_width
        if least > text_width and parents.get(figure) is root:
            figure.set("data-wide", "")
            room = page_width
        position = list(parent).index(table)
        parent[position : position + 1] = [
            _piece(table, {n: columns[n] for n in group}, room, is_first=not index)
            for index, group in enumerate(_groups(columns, room / _SMALLEST))
        ]


def _rows(table: Element) -> list[Element]:
    """Its own, and not those of a table in one of its cells."""
    return [*table.iterfind("tr"), *table.iterfind("*/tr")]


def _cells(row: Element) -> list[Element]:
    return [cell for cell in row if cell.tag in ("td", "th")]


def _measure(cells: Sequence[Element], glyphs: Glyphs) -> _Column:
    least = most = 1.0
    for cell in cells:
        if len(cell.text or "") > 20:
            cell.text = _BREAK_POINT.sub("\u200b", cell.text or "")
        words = [
            _BOLDER * sum(glyphs[letter][1] if letter in glyphs else 1 for letter in word)
            for word in re.split("[ \n\u200b]", "".join(cell.itertext()))
        ]
        line = sum(words) + 0.21 * (len(words) - 1)
        is_heading = cell.get("scope") == "col"
        least = max(
            least,
            line if cell.get("class") in ("num", "rp-unbroken") and not is_heading else max(words),
        )
        most = max(most, min(line, max(8, *words)) if is_heading else line)
    return _Column(min(least, _LONGEST_WORD) + _PADDING, most + _PADDING)


def _groups(columns: Sequence[_Column], room: float) -> list[list[int]]:
    """Each group starts with the first column, which names the rows."""
    groups = [[0]]
    for number in range(1, len(columns)):
        if len(groups[-1]) > 1 and sum(columns[n].least for n in (*groups[-1], number)) > room:
            groups.append([0])
        groups[-1].append(number)
    return groups


def _widths(columns: Sequence[_Column], room: float) -> list[float]:
    most = sum(column.most for column in columns)
    if most <= room:
        wanted = room if most > room * 0.75 else max(most + len(columns) / 2, room * _NARROWEST)
        return [column.most + (min(wanted, room) - most) / len(columns) for column in columns]
    # Short columns get all that they ask for, and the long ones share what is left.
    widths = [column.least for column in columns]
    order = sorted(range(len(columns)), key=lambda n: columns[n].most)
    for rank, n in enumerate(order):
        wants = [(columns[other].most - widths[other]) ** 0.5 for other in order[rank:]]
        share = max(0, room - sum(widths)) * wants[0] / (sum(wants) or 1)
        widths[n] = min(columns[n].most, widths[n] + share)
    return widths


def _piece(
    table: Element, columns: Mapping[int, _Column], room: float, *, is_first: bool
) -> Element:
    piece = copy.deepcopy(table)
    for row in _rows(piece):
        row[:] = [cell for number, cell in enumerate(_cells(row)) if number in columns]
    widths = _widths(list(columns.values()), room)
    total = sum(widths)
    if {element.tag for element in piece.iter()} <= _TABLE_TAGS | _TEXT_TAGS:
        # In per cent, so that a table in a list or an aside stays inside it.
        piece.set("style", f"table-layout: fixed; width: {min(100, 100 * total / room):.1f}%")
        piece.insert(0, group := Element("colgroup"))
        group.extend(Element("col", style=f"width: {100 * width / total:.2f}%") for width in widths)
    if not is_first:
        piece.tail = None
        for element in piece.iter():
            element.attrib.pop("id", None)
    style = f"font-size: {min(1, room / total):.2f}em"
    holder = Element("div", {"class": "columns", "style": style})
    holder.append(piece)
    return holder

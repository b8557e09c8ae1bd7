"""Measure the rulebook's tables, and write them to fit the room that they are given.

Columns are measured here from the font's widths: WeasyPrint would lay out each cell three times.
Widths are in ems of a table's type.
"""

import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulepress.markup import tree
from rulepress.markup.tree import Node, attribute, start_tag
from rulepress.press.rulebook.manuscript import Manuscript, Part
from rulepress.support import limits
from rulepress.support.locales import Locale

Glyphs = Mapping[str, tuple[int, float]]
Attributes = dict[str, str | None]

_PADDING = 0.85  # of a cell
_AFTER_A_NUMBER = 0.5  # more, where text that is set to the left follows figures set to the right
_BOLDER = 1.06  # how much wider a word may be than it is in the regular font
_LONGEST_WORD = 13  # a longer one is broken
_SMALLEST = 0.8  # of the usual type size
_SHORT = 14  # lines; such a table is split between columns only to save a large gap
_LONG = 44  # lines; a longer table is split wherever a column ends
_BREAK_POINT = re.compile(r"(?<=;)(?=\S)")  # a line may break here, in a list with no spaces
_NOT_TEXT = "img, svg, table, pre, code, input"  # these cannot be measured from their letters
_ID = re.compile(r'(<[^<>]*?) id="[^"]*"')


class Column(NamedTuple):
    """How wide its cells are."""

    least: float  # its longest word
    usual: float  # enough for nine cells of ten
    most: float  # its longest line
    is_number: bool


class _Row(NamedTuple):
    start: str
    cells: Sequence[str]


@dataclass(frozen=True)
class Table:
    """A table whose rows all have the same cells, with the figure that it stands in."""

    attributes: Attributes
    head: Sequence[_Row]
    body: Sequence[_Row]
    columns: Sequence[Column]
    rows: int  # of the whole table, if this is a piece of one
    is_text: bool
    figure: Attributes
    caption: str = ""
    notes: str = ""

    @property
    def has_title(self) -> bool:
        """A caption may hold only a mark, such as "reconstructed"."""
        caption = tree.parse_html(self.caption)
        for mark in caption.css(".rp-mark"):
            mark.decompose(recursive=False)
        return bool(caption.text().strip())

    def width(self, measure: str) -> float:
        """The sum of the columns' "least", "usual" or "most"."""
        return float(sum(getattr(column, measure) for column in self.columns))

    def in_pieces(self, count: int) -> Iterator[str]:
        """As HTML that `read_block` reads again, with the whole table's measurements."""
        step = 2 * math.ceil(len(self.body) / count / 2)  # even, to keep the stripes in step
        known = {"data-measured": json.dumps([self.rows, self.columns])}
        for start in range(0, len(self.body), step):
            is_first, is_last = not start, start + step >= len(self.body)
            marks = {"data-continued": ""} if not is_first else {}
            marks |= {"data-continues": ""} if not is_last else {}
            body = self.body[start : start + step]
            piece = replace(self, attributes=self.attributes | known | marks, body=body)
            inner = piece._written(range(len(self.columns)), "", "")
            inner = self.caption * is_first + inner + self.notes * is_last
            yield self.in_figure(inner, is_first=is_first, is_last=is_last)

    def in_figure(self, html: str, *, is_first: bool = True, is_last: bool = True) -> str:
        """Some of the figure: one that is not the whole is joined to its neighbours."""
        attributes = {k: v for k, v in self.figure.items() if is_first or k != "id"}
        attributes |= {"data-continued": ""} if not is_first else {}
        attributes |= {"data-continues": ""} if not is_last else {}
        return f"{start_tag('figure', attributes)}{html}</figure>"

    def whole(self, room: float, runs: int = 1, gap: float = 0) -> str:
        """The figure, with its rows folded into so many runs side by side."""
        if runs == 1:
            return self.in_figure(self.caption + self.fitted(room) + self.notes)
        step, each = math.ceil(len(self.body) / runs), (room - gap * (runs - 1)) / runs
        pieces = (
            replace(self, body=self.body[at : at + step]) for at in range(0, len(self.body), step)
        )
        style = f"width: {100 * each / room:.2f}%"
        inner = "".join(f'<div style="{style}">{piece.fitted(each)}</div>' for piece in pieces)
        return self.in_figure(f'{self.caption}<div class="runs">{inner}</div>{self.notes}')

    def fitted(self, room: float, *, flows: bool = False) -> str:
        """The table alone. A wide one gets smaller type, or else is split by its columns."""
        pieces: list[str] = []
        for group in _groups(self.columns, room / _SMALLEST):
            widths = _widths([self.columns[number] for number in group], room)
            total = sum(widths)
            # In per cent, so that a table in a list or an aside stays inside it.
            style = f"table-layout: fixed; width: {min(100, 100 * total / room):.1f}%"
            columns = "".join(f'<col style="width: {100 * each / total:.2f}%">' for each in widths)
            style, columns = (style, columns) if self.is_text else ("width: 100%", "")
            style += f"; font-size: {room / total:.2f}em" if total > room + 0.1 else ""
            html = self._written(group, style, columns)
            html = _ID.sub(r"\1", html) if pieces else html
            lines = self.rows * max(1, self.width("usual") / room)
            keep = "tight" if lines <= _SHORT else "firm" if lines <= _LONG else "loose"
            keep = "loose" if flows else keep
            holder = {
                "class": "columns terse" if lines < self.rows * 1.2 else "columns",
                "data-keep": keep,
            }
            pieces.append(f"{start_tag('div', holder)}{html}</div>")
        return "".join(pieces)

    def _written(self, numbers: Sequence[int], style: str, columns: str) -> str:
        def group(tag: str, rows: Sequence[_Row]) -> str:
            written = (f"{row.start}{''.join(row.cells[n] for n in numbers)}</tr>" for row in rows)
            return f"<{tag}>{''.join(written)}</{tag}>" if rows else ""

        start = start_tag("table", self.attributes | {"style": style})
        columns = columns and f"<colgroup>{columns}</colgroup>"
        return f"{start}{columns}{group('thead', self.head)}{group('tbody', self.body)}</table>"


def read_block(block: Node, glyphs: Glyphs) -> Table | None:
    """If the block is a table, or a figure of one, that can be measured."""
    if not block.is_element_node or block.tag not in ("figure", "div", "table"):
        return None
    if not (node := block.css_first("table")):
        return None
    holder = node.parent if node.parent and attribute(node.parent, "class") == "rp-scroll" else node
    is_in_figure = block.tag == "figure" and holder.parent and holder.parent.mem_id == block.mem_id
    if not (is_in_figure or holder.mem_id == block.mem_id) or not (
        table := read_table(node, glyphs)
    ):
        return None
    if not is_in_figure:
        return table
    before = "".join(reversed([each.html or "" for each in tree.chain_of(holder, "prev")]))
    after = "".join(each.html or "" for each in tree.chain_of(holder, "next"))
    return replace(
        table, figure=dict(block.attributes), caption=before.strip(), notes=after.strip()
    )


def read_table(node: Node, glyphs: Glyphs) -> Table | None:
    """`None` if cells are merged, or it has more than a head and a body."""
    groups = [group for group in node.iter() if group.tag != "colgroup"]
    if any(group.tag not in ("thead", "tbody") for group in groups):
        return None
    rows = [(group.tag == "thead", row) for group in groups for row in group.iter()]
    if len(rows) > 2 and _is_all_bold(rows[0][1]) and not _is_all_bold(rows[1][1]):
        rows[0] = True, rows[0][1]  # authors write this under an empty head
        for cell in rows[0][1].css("td"):
            tree.rename(cell, "th")
    cells = [list(row.iter()) for _, row in rows]
    if node.css_first("[colspan], [rowspan]") or len(set(map(len, cells))) != 1 or not cells[0]:
        return None
    heads = sum(is_head for is_head, _ in rows)
    for cell in (cell for row in cells for cell in row):
        if not (first := cell.first_child):
            cell.insert_child("\u00a0")  # else it would have no tag for screen readers
        elif len(text := first.text_content or "") > 20 and _BREAK_POINT.search(text):
            first.replace_with(_BREAK_POINT.sub("\u200b", text))
    if known := attribute(node, "data-measured"):
        count, measured = json.loads(known)
        columns = [Column(*each) for each in measured]
    else:
        count = len(rows) - heads
        columns = [_measure(column, heads, glyphs) for column in zip(*cells, strict=True)]
    written = [
        _Row(start_tag("tr", row.attributes), [cell.html or "" for cell in its])
        for (_, row), its in zip(rows, cells, strict=True)
    ]
    is_text = not any(group.css_first(_NOT_TEXT) for group in groups)
    return Table(
        dict(node.attributes), written[:heads], written[heads:], columns, count, is_text, {}
    )


def cut_short(root: Node, part: Part, manuscript: Manuscript) -> Iterator[str]:
    """End each table that is too long to be worth printing with a pointer. Yields a warning."""
    for table in root.css("table"):
        rows = [row for group in table.iter() if group.tag == "tbody" for row in group.iter()]
        across = len(list(rows[0].iter())) if rows else 1
        if len(rows) <= min(limits.PRINTED_ROWS, limits.PRINTED_CELLS // (across or 1)):
            continue
        kept = min(limits.ROWS_OF_A_CUT_TABLE, limits.PRINTED_CELLS // across)
        for row in rows[kept:]:
            row.decompose(recursive=False)
        figure = next((a for a in tree.chain_of(table, "parent") if a.tag == "figure"), table)
        name = attribute(figure, "id")
        url = manuscript.online(f"{part.url or ''}{name and '#'}{name}")
        note = tree.make(root, "p", {"class": "rp-note elsewhere"})
        shown, total = (Locale(manuscript.language).numbers(f"{n:,}") for n in (kept, len(rows)))
        note.insert_child(manuscript.labels("table_cut", shown=shown, rows=total))
        if url:
            note.insert_child(" ")
            note.insert_child(tree.make(root, "a", {"href": url}, url))
        holder = table.parent if table.parent and table.parent.css_matches(".rp-scroll") else table
        (holder if attribute(holder, "class") == "rp-scroll" else table).insert_after(note)
        caption = figure.css_first("figcaption, caption")
        title = f'"{tree.visible_text(caption)}"' if caption else "a table"
        yield (
            f"{title} has {len(rows):,} rows, over the limit on paper of {limits.PRINTED_ROWS:,}"
            f" rows or {limits.PRINTED_CELLS:,} cells. The rulebook prints the first {kept}"
            ' and points to the site; split the table, or give its page "print: false"'
        )


def _measure(cells: Sequence[Node], heads: int, glyphs: Glyphs) -> Column:
    least, lines = 1.0, []
    for number, cell in enumerate(cells):
        words = [
            _BOLDER * sum(glyphs[letter][1] if letter in glyphs else 1 for letter in word)
            for word in re.split("[ \n\u200b]", cell.text().strip())
        ]
        line, is_heading = sum(words) + 0.21 * (len(words) - 1), number < heads
        is_unbroken = attribute(cell, "class") in ("num", "rp-unbroken") and not is_heading
        least = max(least, line if is_unbroken else max(words))
        lines.append(min(line, max(6, *words)) if is_heading else line)
    least, ranked = min(least, _LONGEST_WORD), sorted(lines)
    widths = least, max(least, ranked[len(ranked) * 9 // 10]), max(least, ranked[-1])
    is_number, before = _is_number(cells[-1]), cells[-1].prev
    while before and not before.is_element_node:
        before = before.prev
    padding = _PADDING + _AFTER_A_NUMBER * bool(before and _is_number(before) and not is_number)
    least, usual, most = (round(width + padding, 2) for width in widths)
    return Column(least, usual, most, is_number)


def _is_all_bold(row: Node) -> bool:
    bold = "".join(each.text() for each in row.css("strong, b"))
    return len(row.css("td, th")) > 1 and "".join(bold.split()) == "".join(row.text().split()) != ""


def _is_number(cell: Node) -> bool:
    return "num" in attribute(cell, "class").split()


def _groups(columns: Sequence[Column], room: float) -> list[list[int]]:
    """Each group starts with the first column, which names the rows."""
    groups = [[0]]
    for number in range(1, len(columns)):
        if len(groups[-1]) > 1 and sum(columns[n].least for n in (*groups[-1], number)) > room:
            groups.append([0])
        groups[-1].append(number)
    return groups


def _widths(columns: Sequence[Column], room: float) -> list[float]:
    most = sum(column.most for column in columns)
    if most <= room:
        spare = room - most
        shares = [(each.most / most + 1 / len(columns)) / 2 for each in columns]
        if columns[0].is_number and len(columns) > 1:  # a die or a level stays by the left edge
            shares[0] /= 6
        return [
            each.most + spare * n / sum(shares) for each, n in zip(columns, shares, strict=True)
        ]
    # Short columns get all that they ask for, and the long ones share what is left.
    widths = [column.least for column in columns]
    order = sorted(range(len(columns)), key=lambda n: columns[n].most)
    for rank, n in enumerate(order):
        wants = [(columns[other].most - widths[other]) ** 0.5 for other in order[rank:]]
        share = max(0, room - sum(widths)) * wants[0] / (sum(wants) or 1)
        widths[n] = min(columns[n].most, widths[n] + share)
    return widths

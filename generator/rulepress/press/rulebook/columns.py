"""Decide how wide each block of a chunk is: a column, the page, or one of several side by side."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from rulepress.markup import tree
from rulepress.markup.tree import HEADINGS, Node, attribute
from rulepress.press.rulebook.formats import TextArea
from rulepress.press.rulebook.tables import Glyphs, Table, read_block, read_table

MOST_ACROSS = 4
_LEAD_IN = 260  # characters; a paragraph this short goes with the table that it introduces
_SMALL = 20  # rows of a table that may stand beside another, or of a run that stays whole
_MOST_BESIDE = 3
_NARROWEST = 8.5  # ems, for the heading over a small table
_SHORTEST_RUN = 5  # rows
_LANDSCAPE = 1.3
_INSET = 1.9  # ems, that a box or a list takes from a table in it
_FLOATED = '[align="left"], [align="right"], [style*="float"]'
_BREAKS = ("page-break", "column-break")

PictureSize = Callable[[str], tuple[float, float] | None]


@dataclass
class _Block:
    html: str
    across: int  # how many of its width fit the page
    kind: str = ""  # "heading"; "lead", a short paragraph; or "wide", a table that asks to be
    table: Table | None = None  # until it is written

    def mark(self, name: str) -> None:
        """Give its element an attribute."""
        self.html = re.sub(r"^<\w+", rf"\g<0> {name}", self.html)


class Arranger:
    """For one format."""

    def __init__(self, area: TextArea, columns: int, glyphs: Glyphs, size_of: PictureSize) -> None:
        self._area, self._columns, self._glyphs, self._size_of = area, columns, glyphs, size_of

    def sections(self, root: Node, classes: str) -> str:
        """The blocks in order, in a `section` for each run of one width."""
        if any(node.is_text_node and (node.html or "").strip() for node in tree.children(root)):
            nodes = [tree.make(root, "div", {}, *tree.children(root))]
        else:
            nodes = [node for node in tree.children(root) if node.is_element_node]
        blocks: list[_Block] = []
        for node in nodes:
            # Apart from the block, which may be divided or put beside another.
            for name in _BREAKS:
                if marked := _marked(node, name):
                    marked.attrs["class"] = attribute(marked, "class").replace(name, "")
                    blocks.append(_Block(f'<div class="{name}"></div>', self._columns))
            blocks.append(self._read(node))
        for above, below in pairwise(blocks):
            if above.kind == "heading" and below.table and not below.table.caption:
                above.mark("data-over-table")
            elif above.kind == "lead" and below.table and not below.table.has_title:
                above.mark("data-leads")
        if self._columns == 1:
            self._stand_side_by_side(blocks)
        blocks = [made for block in blocks for made in self._written(block)]
        for index, block in enumerate(blocks):
            if block.across != self._columns and not block.kind:
                for lead in _lead_in(blocks, index):
                    lead.across = 1
                    lead.mark("data-leads")
        keep = ' data-keep="loose"' if "entry" in classes.split() else ""
        return "".join(
            f'<section class="{classes}" data-columns="{across}"{keep}'
            f' style="width: {self._area.column(across):.2f}px">'
            f"{''.join(block.html for block in run)}</section>"
            for across, run in groupby(blocks, lambda block: block.across)
        )

    def _room(self, across: int) -> float:
        return self._area.column(across) / self._area.em

    def _read(self, node: Node) -> _Block:
        is_wide = node.tag == "h1" or _marked(node, "wide")
        across = 1 if is_wide else self._columns
        if table := read_block(node, self._glyphs):
            return _Block("", across, "wide" if is_wide else "", table)
        across = self._fit_inner_tables(node, across)
        kind, text = "heading" if node.tag in HEADINGS else "", node.text().strip()
        pictures = node.css("img, svg") if node.tag in ("p", "figure", "img", "div", "a") else []
        is_floated = any(each.css_first(_FLOATED) for each in pictures)
        if len(pictures) == 1 and (node.tag == "figure" or not text) and not is_floated:
            node.attrs["data-float"] = ""
            across = 1 if self._wants_the_page(pictures[0]) else across
        elif node.tag == "p" and len(text) <= _LEAD_IN:
            kind = "lead"
        if node.tag == "p" and text.endswith(":"):
            node.attrs["data-leads"] = ""
        return _Block(node.html or "", across, kind)

    def _fit_inner_tables(self, node: Node, across: int) -> int:
        """Those in a box or a list. Returns 1 if one of them needs the page's width."""
        for inner in node.css("table"):
            above = [each for each in tree.chain_of(inner, "parent") if each.is_element_node]
            if any(each.tag == "table" for each in above):
                continue
            if inner.mem_id != node.mem_id and (table := read_table(inner, self._glyphs)):
                inset = _INSET * max(1, sum(map(_is_inset, above)))
                across = 1 if _is_cramped(table, self._room(across) - inset) else across
                html = table.fitted(self._room(across) - inset)
                tree.replace(inner, tree.children(tree.parse_html(html)))
            elif max((len(row.css("td, th")) for row in inner.css("tr")), default=0) > 5:
                across = 1
        return across

    def _wants_the_page(self, picture: Node) -> bool:
        if picture.tag != "img" or "width" in picture.attrs or self._columns == 1:
            return False
        width, height = self._size_of(attribute(picture, "src")) or (0, 1)
        return width >= height * _LANDSCAPE and width >= self._area.column(self._columns) * 1.5

    def _runs(self, table: Table, across: int) -> int:
        """How many runs of its rows would stand side by side in a column."""
        gap = self._area.gap / self._area.em
        width = min(table.width("most"), table.width("usual") * 1.25)  # a rare long row may wrap
        fit = int((self._room(across) + gap) / (width + gap))
        return max(1, min(fit, MOST_ACROSS, table.rows // _SHORTEST_RUN)) if table.is_text else 1

    def _written(self, block: _Block) -> Iterator[_Block]:
        if not (table := block.table):
            yield block
            return
        room, runs = self._room(block.across), self._runs(table, block.across)
        if block.across > 1 and _is_cramped(table, room):
            yield _Block(table.whole(self._room(1)), 1)
        elif runs == 1:
            yield _Block(table.whole(room), block.across)
        elif table.rows <= runs * _SMALL and table.rows == len(table.body):
            yield _Block(table.whole(room, runs, self._area.gap / self._area.em), block.across)
        else:  # too long to stay whole: its rows flow through narrow columns, as text does
            runs = self._runs(table, 1)
            if table.caption:
                yield _Block(table.in_figure(table.caption, is_last=False), 1)
            ends = {"is_first": not table.caption, "is_last": not table.notes}
            yield _Block(table.in_figure(table.fitted(self._room(runs), flows=True), **ends), runs)
            if table.notes:
                yield _Block(table.in_figure(table.notes, is_first=False), 1)

    def _stand_side_by_side(self, blocks: list[_Block]) -> None:
        """Small tables that follow one another, each with its own heading or none with any."""
        start = 0
        while start < len(blocks):
            units = self._units(blocks, start)
            while len(units) > 1 and sum(map(self._needs, units)) > self._spanned(len(units)):
                units.pop()
            if len(units) > 1:
                blocks[start : start + sum(map(len, units))] = [self._in_a_row(units)]
            start += 1

    def _spanned(self, count: int) -> float:
        return self._room(count) * count

    def _needs(self, unit: Sequence[_Block]) -> float:
        table = unit[-1].table
        least = max(table.width("least"), _NARROWEST) if table else 0
        return max(least, table.width("usual") * 0.85 if table else 0)

    def _in_a_row(self, units: Sequence[Sequence[_Block]]) -> _Block:
        """Of equal widths if all fit so, and else each as wide as it needs."""
        needs, room, html = [self._needs(unit) for unit in units], self._spanned(len(units)), ""
        if max(needs) / 0.95 <= room / len(units):
            needs = [1] * len(units)
        for (*lead, last), need in zip(units, needs, strict=True):
            own = room * need / sum(needs)
            inner = "".join(each.html for each in lead) + (
                last.table.whole(own) if last.table else ""
            )
            html += f'<div style="width: {own * self._area.em:.2f}px">{inner}</div>'
        return _Block(f'<div class="runs beside">{html}</div>', 1)

    def _units(self, blocks: Sequence[_Block], start: int) -> list[Sequence[_Block]]:
        units: list[Sequence[_Block]] = []
        tag = blocks[start].html[:3] if blocks[start].kind == "heading" else ""
        while start < len(blocks) and tag != "<h1" and blocks[start].html.startswith(tag):
            end = start + bool(tag)
            end += bool(tag) and end < len(blocks) and blocks[end].kind == "lead"
            table = blocks[end].table if end < len(blocks) and len(units) < _MOST_BESIDE else None
            if not table or table.rows > _SMALL or not table.is_text or blocks[end].kind:
                break
            if (
                units
                and (first := units[0][-1].table)
                and not 0.4 < table.rows / (first.rows or 1) < 2.5
            ):
                break
            units.append(blocks[start : end + 1])
            start = end + 1
        return units


def _marked(node: Node, name: str) -> Node | None:
    """The block, or else its picture or its table, if that has this class."""
    inner = node.css_first("img, table") if node.tag in ("p", "figure") else None
    return next((n for n in (node, inner) if n and name in attribute(n, "class").split()), None)


def _is_cramped(table: Table, room: float) -> bool:
    least, usual = table.width("least") / room, table.width("usual") / room
    return least > 1 or (usual > 1.9 and len(table.columns) > 3) or (usual > 1.4 and least > 0.8)


def _is_inset(node: Node) -> bool:
    is_box = "admonition" in attribute(node, "class").split()
    return is_box or node.tag in ("li", "dd", "blockquote", "details")


def _lead_in(blocks: Sequence[_Block], index: int) -> Sequence[_Block]:
    """The headings just before a block, with the short paragraph between them and it."""
    start = index - (index > 1 and blocks[index - 1].kind == "lead")
    end = start
    while start and blocks[start - 1].kind == "heading":
        start -= 1
    return blocks[start:index] if start < end else []

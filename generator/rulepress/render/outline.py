"""Give a page's headings, rows and terms their anchors, and list them with their text."""

import re

from turbohtml import Element, Text

from rulepress.compute.rolls import spans_of
from rulepress.markup.tree import HEADINGS, parse_html, replace_with_blocks, visible_text, walk
from rulepress.render import html_tables
from rulepress.render.html_tables import View
from rulepress.render.model import Section
from rulepress.render.placeholders import BLOCK, Placeholders
from rulepress.support.labels import Labels
from rulepress.support.names import heading_anchor, slug
from rulepress.tables import Cell, row_ids

_DICE = re.compile(r"\d?d(\d{1,3}|%)", re.I)
_OUTLINED = {*HEADINGS, BLOCK, "table", "dt"}
_IRREGULAR = "table, caption, colgroup, tfoot, [colspan], [rowspan], tr[id], tbody + tbody"


class Outline:
    """Reads and changes a page's tree; `sections` and `anchors` are the result."""

    def __init__(
        self, root: Element, blocks: Placeholders, title: str, labels: Labels, *, glossary: bool
    ) -> None:
        """`title` is a heading to put above the page, or empty if it has its own."""
        self.labels = labels
        self.glossary = glossary
        named = root.select("[id], [name]")
        self.anchors = {name for e in named for name in (e.attr("id"), e.attr("name")) if name}
        self.sections = [Section("", "heading", title, "", 1)]
        self._uses: dict[str, int] = {}
        self._heading = 0  # its index among the sections
        self._prose: dict[int, list[str]] = {0: []}  # the text under each heading
        placed = {mark: blocks.items[int(mark.attr("n") or 0)] for mark in root.select(BLOCK)}
        # Rows choose their anchors before headings do, and a whole table before a part of it.
        views = {mark: block for mark, block in placed.items() if isinstance(block, View)}
        self._views = {
            mark: (view, *self._claim_rows(view))
            for mark, view in sorted(views.items(), key=lambda pair: not pair[1].whole)
        }
        self._read(root)
        for mark, block in placed.items():
            html = html_tables.table_html(labels, *self._views[mark]) if mark in views else block
            replace_with_blocks(mark, parse_html(str(html)).children)
        if title:
            anchor = self._claim(heading_anchor(title))
            self.sections[0] = self.sections[0]._replace(anchor=anchor)
            root.insert(0, Element("h1", {"id": anchor}, [Text(title)]))
        for index, parts in self._prose.items():
            text = " ".join("".join(parts).split())
            self.sections[index] = self.sections[index]._replace(text=text)
        if glossary and not any(section.kind == "term" for section in self.sections):
            self.sections = [
                s._replace(kind="term") if s.level > 1 and s.text else s for s in self.sections
            ]

    def _claim(self, wanted: str, first_repeat: int = 1) -> str:
        """An anchor that is not taken. GitHub numbers headings from 1; our rows count from 2."""
        anchor = wanted
        while anchor in self.anchors:
            self._uses[wanted] = self._uses.get(wanted, first_repeat - 1) + 1
            anchor = f"{wanted}-{self._uses[wanted]}"
        self.anchors.add(anchor)
        return anchor

    def _claim_rows(self, view: View) -> tuple[str, list[str]]:
        anchor = self._claim(f"table-{view.table.id}", 2)
        return anchor, [self._claim(f"{view.table.id}-{row.id}", 2) for row in view.rows]

    def _read(self, parent: Element) -> None:
        for part in list(walk(parent, _OUTLINED)):  # a list, since tables are moved
            if isinstance(part, str):
                self._prose[self._heading].append(part)
            elif part.tag in HEADINGS:
                self._read_heading(part)
            elif part in self._views:
                self.sections += html_tables.table_sections(*self._views[part])
            elif part.tag == "table" and (rows := _regular_rows(part)):
                self._read_table(part, rows)
            elif not (part.tag == "dt" and self.glossary and self._read_term(part)):
                self._read(part)

    def _read_heading(self, heading: Element) -> None:
        level, title = int(heading.tag[1]), visible_text(heading)
        # A generated heading asks for an anchor that does not change with its words.
        wanted = str(heading.attrs.pop("data-anchor", "")) or heading_anchor(title)
        anchor = heading.attr("id") or heading.attr("name") or self._claim(wanted)
        heading.attrs["id"] = anchor
        section = Section(anchor, "heading", title, "", level)
        if level == 1 and not self.sections[0].title:
            self.sections[0] = section
            self._heading = 0
        else:
            self._heading = len(self.sections)
            self._prose[self._heading] = []
            self.sections.append(section)

    def _read_term(self, element: Element) -> bool:
        following = (node for node in element.next_siblings if isinstance(node, Element))
        if not (definition := next((node for node in following if node.tag == "dd"), None)):
            return False
        term = visible_text(element)
        anchor = element.attr("id") or self._claim(heading_anchor(term.partition("(")[0] or term))
        element.attrs["id"] = anchor
        self.sections.append(Section(anchor, "term", term, visible_text(definition)))
        return True

    def _read_table(self, table: Element, rows: list[tuple[Element, list[Element]]]) -> None:
        """A table that is typed in the page. Its rows are named after the heading above it."""
        heading = self.sections[self._heading].title
        labels, *texts = ([visible_text(cell) for cell in cells] for _, cells in rows)
        figures = [
            all(Cell.read(t).is_number for t in column if t.strip("-–—")) and any(column)
            for _, *column in zip(labels, *texts, strict=True)
        ]
        rollable = texts and _DICE.fullmatch(labels[0]) and all(spans_of(row[0]) for row in texts)
        ids = row_ids(text[0] for text in texts)
        for (row, cells), text, row_id in zip(rows[1:], texts, ids, strict=True):
            row.attrs["id"] = anchor = self._claim(f"{slug(heading) or 'table'}-{row_id}", 2)
            values = list(zip(labels[1:], text[1:], strict=True))
            title, summary = html_tables.row_summary(labels[0], text[0], values)
            if self.glossary and values:
                self.sections.append(Section(anchor, "term", title, text[1]))
            elif any(text):
                self.sections.append(Section(anchor, "row", title, summary, within=heading))
            if rollable:
                row.attrs["data-results"] = html_tables.results_of(text[0])
            _mark_cells(cells, figures, "row")
        _mark_cells(rows[0][1], figures, "col")
        if not texts:  # its anchor is that of the row that it would have
            table.attrs.setdefault("id", self._claim(f"{slug(heading) or 'table'}-row", 2))
        elif not (any(labels) or table.select_one("thead img")):
            table.remove("thead")
        roll = {"data-roll": labels[0].lower()} if rollable else {}
        box = Element("div", html_tables.scroll_box(heading or self.labels("table")))
        table.add_class("rp-rows").wrap(box).wrap(Element("figure", {"class": "rp-table", **roll}))


def _regular_rows(table: Element) -> list[tuple[Element, list[Element]]]:
    """Each row with its cells, if Markdown could have made the table. Others stay as they are."""
    is_ours = table.has_class("rp-rows")  # from a generated page, and finished already
    if is_ours or set(table.attrs) - {"id", "class"} or len(table.select("thead tr")) != 1:
        return []
    rows = [(row, list(row.iter_elements(("th", "td")))) for row in table.iter_elements("tr")]
    is_grid = {len(cells) for _, cells in rows} == {len(rows[0][1]) or 1}
    return rows if is_grid and not table.select_one(_IRREGULAR) else []


def _mark_cells(cells: list[Element], figures: list[bool], scope: str) -> None:
    for index, (cell, is_numeric) in enumerate(zip(cells, figures, strict=True)):
        length, is_plain = len(cell.inner_html), not cell.attrs
        if length and (scope == "col" or index == 0):
            cell.tag, cell.attrs["scope"] = "th", scope
        elif scope == "col":
            cell.tag = "td"  # a header must not be empty
        if length > 40 and "class" not in cell.attrs:
            cell.attrs["class"] = "prose"
        elif is_numeric and is_plain:
            cell.attrs["class"] = "num"

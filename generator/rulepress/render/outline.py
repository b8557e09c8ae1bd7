"""Give a page's headings, rows and terms their anchors, and list them with their text."""

import re
from collections.abc import Sequence
from html import unescape

from rulepress.compute.rolls import spans_of
from rulepress.render import html_tables
from rulepress.render.html_tables import View
from rulepress.render.model import Section
from rulepress.render.templating.functions import Block
from rulepress.render.templating.jinja import BLOCK
from rulepress.render.text import escape, visible_text
from rulepress.support.names import is_word_sign, slug
from rulepress.tables import Cell, row_ids

_PART = re.compile(
    r"<h(?P<level>[1-6])(?P<attributes>[^>]*)>(?P<heading>.*?)</h(?P=level)>"
    r"|<table>\n<thead>(?P<head>.*?)</thead>\n<tbody>(?P<body>.*?)</tbody>\n</table>"
    r"|<dt>(?P<term>.*?)</dt>(?=\s*(?:<dt>.*?</dt>\s*)*<dd>(?P<definition>.*?)</dd>)"
    r"|\x0e(?P<block>\d+)\x0f",
    re.S,
)
_ID = re.compile(r"""<\w[^<>]*?\s(?:id|name)=(?:"([^"]+)"|'([^']+)')""")
_PLAIN_ROWS = re.compile(r"\n(?:<tr>\n(?:<t[hd](?![^>]*span=)[^\n]*</t[hd]>\n)+</tr>\n){2,}")
_ROW = re.compile(r"<tr>(.*?)</tr>", re.S)
_CELL = re.compile(r"<t[hd]([^>]*)>(.*?)</t[hd]>", re.S)
_DICE = re.compile(r"\d?d(\d{1,3}|%)", re.I)


def heading_anchor(text: str) -> str:
    """As GitHub makes it, so that links written there keep working."""
    kept = (c for c in text.strip().lower() if c in " -_" or is_word_sign(c))
    return "".join(kept).replace(" ", "-") or "section"


class Outline:
    """Reads a page's HTML; `html`, `sections` and `anchors` are the result."""

    def __init__(self, html: str, blocks: Sequence[Block], title: str, *, glossary: bool) -> None:
        """`title` is a heading to put above the page, or empty if it has its own."""
        self.blocks = blocks
        self.glossary = glossary
        self.anchors = {unescape(a or b) for a, b in _ID.findall(html)} if "=" in html else set()
        self.sections = [Section("", "heading", title, "", 1)]
        self._uses: dict[str, int] = {}
        self._heading = 0  # its index among the sections
        self._prose: dict[int, list[str]] = {0: []}
        self._views = self._anchor_views(html)
        self.html = self._read(html)
        if title:
            anchor = self._claim(heading_anchor(title))
            self.sections[0] = self.sections[0]._replace(anchor=anchor)
            self.html = f'<h1 id="{anchor}">{escape(title)}</h1>\n{self.html}'
        for index, parts in self._prose.items():
            self.sections[index] = self.sections[index]._replace(text=visible_text(" ".join(parts)))
        if glossary and not any(section.kind == "term" for section in self.sections):
            self.sections = [
                s._replace(kind="term") if s.level > 1 and s.text else s for s in self.sections
            ]

    def _claim(self, wanted: str, first_repeat: int = 1) -> str:
        anchor = wanted
        while anchor in self.anchors:
            self._uses[wanted] = self._uses.get(wanted, first_repeat - 1) + 1
            anchor = f"{wanted}-{self._uses[wanted]}"
        self.anchors.add(anchor)
        return anchor

    def _anchor_views(self, html: str) -> dict[int, tuple[str, list[str]]]:
        """Rows choose their anchors first, and a whole table before a part of it."""
        placed = {int(n): self.blocks[int(n)] for n in BLOCK.findall(html)}
        views = [(n, block) for n, block in placed.items() if isinstance(block, View)]
        return {
            n: (
                self._claim(f"table-{view.table.id}", 2),
                [self._claim(f"{view.table.id}-{row.id}", 2) for row in view.rows],
            )
            for n, view in sorted(views, key=lambda pair: not pair[1].whole)
        }

    def _read(self, html: str) -> str:
        out, at = [], 0
        for part in _PART.finditer(html):
            out.append(between := html[at : part.start()])
            self._prose[self._heading].append(between)
            at = part.end()
            if part["level"]:
                out.append(self._read_heading(part))
            elif part["block"]:
                in_paragraph = html.rfind("<p>", 0, at) > html.rfind("</p>", 0, at)
                block = self._read_block(int(part["block"]))
                out.append(f"</p>{block}<p>" if in_paragraph else block)
            elif part["term"]:
                out.append(self._read_term(part))
            elif _PLAIN_ROWS.fullmatch(part["head"] + part["body"][1:]):
                out.append(self._read_table(part["head"], part["body"]))
            else:  # raw HTML, which may span cells or nest; it stays as it is
                self._prose[self._heading].append(part[0])
                out.append(part[0])
        self._prose[self._heading].append(html[at:])
        html = "".join(out) + html[at:]
        if self.blocks:  # those in a heading or a cell are still to be placed
            html = BLOCK.sub(lambda token: self._read_block(int(token[1])), html)
            html = re.sub(r"<p>\s*(?:<br />\s*)?</p>", "", html)
        return html

    def _read_heading(self, part: re.Match[str]) -> str:
        level, attributes, title = (
            int(part["level"]),
            part["attributes"],
            visible_text(part["heading"]),
        )
        if given := _ID.match(f"<h{attributes}>"):
            anchor = unescape(given[1] or given[2])
        else:
            anchor = self._claim(heading_anchor(title))
            attributes += f' id="{anchor}"'
        section = Section(anchor, "heading", title, "", level)
        if level == 1 and not self.sections[0].title:
            self.sections[0] = section
            self._heading = 0
        else:
            self._heading = len(self.sections)
            self._prose[self._heading] = []
            self.sections.append(section)
        return f"<h{level}{attributes}>{part['heading']}</h{level}>"

    def _read_block(self, number: int) -> str:
        block = self.blocks[number]
        if not isinstance(block, View):
            return block
        if number not in self._views:  # one table printed twice, through a variable
            return html_tables.table_html(block)
        anchors = self._views.pop(number)
        self.sections += html_tables.table_sections(block, *anchors)
        return html_tables.table_html(block, *anchors)

    def _read_term(self, part: re.Match[str]) -> str:
        term = visible_text(part["term"])
        if not self.glossary:
            self._prose[self._heading].append(term)
            return part[0]
        anchor = self._claim(heading_anchor(term.partition("(")[0] or term))
        self.sections.append(Section(anchor, "term", term, visible_text(part["definition"])))
        return f'<dt id="{anchor}">{part["term"]}</dt>'

    def _read_table(self, head: str, body: str) -> str:
        """A table typed in Markdown. Its rows are named after the heading above it."""
        heading = self.sections[self._heading].title
        labels = [visible_text(cell) for _, cell in _CELL.findall(head)]
        rows = [_CELL.findall(row) for row in _ROW.findall(body)]
        texts = [[visible_text(cell) for _, cell in row] for row in rows]
        figures = [
            all(Cell.read(t).is_number for t in column if t.strip("-–—")) and any(column)
            for column in zip(*texts, strict=False)
        ]
        rollable = _DICE.fullmatch(labels[0]) and all(spans_of(row[0]) for row in texts)
        lines = []
        for row, text, row_id in zip(rows, texts, row_ids(text[0] for text in texts), strict=True):
            anchor = self._claim(f"{slug(heading) or 'table'}-{row_id}", 2)
            values = list(zip(labels[1:], text[1:], strict=False))
            title, summary = html_tables.row_summary(labels[0], text[0], values)
            if self.glossary and values:
                self.sections.append(Section(anchor, "term", title, text[1]))
            elif any(text):
                self.sections.append(Section(anchor, "row", title, summary, within=heading))
            results = html_tables.results_attribute(text[0]) if rollable else ""
            lines.append(f'<tr id="{anchor}"{results}>{_cells(row, figures, "row")}</tr>\n')
        header = f"<thead><tr>{_cells(_CELL.findall(head), figures, 'col')}</tr></thead>\n"
        content = (
            f"{header if any(labels) or '<img' in head else ''}<tbody>\n{''.join(lines)}</tbody>"
        )
        roll = f' data-roll="{labels[0].lower()}"' if rollable else ""
        table = html_tables.scrolling(content, heading or "Table")
        return f'<figure class="rp-table"{roll}>{table}</figure>'


def _cells(cells: list[tuple[str, str]], figures: list[bool], scope: str) -> str:
    parts = []
    for index, ((attributes, content), numeric) in enumerate(zip(cells, figures, strict=False)):
        if "class=" not in attributes and len(content) > 40:
            attributes += ' class="prose"'
        elif numeric and not attributes:
            attributes = ' class="num"'
        if content and (scope == "col" or index == 0):
            parts.append(f'<th scope="{scope}"{attributes}>{content}</th>')
        else:
            parts.append(f"<td{attributes}>{content}</td>")
    return "".join(parts)

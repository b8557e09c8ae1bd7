"""A table, or part of one, as HTML."""

import json
import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from rulepress.compute import rolls
from rulepress.formulas.values import CellValue
from rulepress.markup.markdown import inline_html
from rulepress.markup.text import escape
from rulepress.markup.tree import parse_html, visible_text
from rulepress.render.exports import is_figures
from rulepress.render.model import ROOT, Section
from rulepress.support.labels import Labels
from rulepress.tables import Cell, Column, Row, Table

_PROSE_LENGTH = 28


class View(NamedTuple):
    """The part of a table that a page shows."""

    table: Table
    columns: Sequence[Column]
    rows: Sequence[Row]
    caption: str
    removed: frozenset[str] = frozenset()  # ids of rows that house rules took out

    @property
    def whole(self) -> bool:
        """Whether it shows every row and every column that is not hidden."""
        wanted = usual_columns(self.table)
        return len(self.rows) == len(self.table) and len(self.columns) >= len(wanted)


def usual_columns(table: Table) -> list[Column]:
    """Those that a page shows unless it names others."""
    return [column for column in table.columns if not column.hidden and column.key != "id"]


def badge(kind: str, labels: Labels) -> str:
    """A small mark, such as "optional". Those that tables get are in the catalogue."""
    text = labels(kind) if kind in ("computed", "reconstructed") else kind
    name = re.sub(r"\W+", "-", kind.lower())
    return f'<span class="rp-mark rp-mark--{name}">{escape(text)}</span>'


def value_html(value: CellValue, labels: Labels) -> str:
    """A cell in a sentence, with its working and what house rules did to it."""
    markup = _annotated(escape(str(value) or "—"), value.cell)
    title = labels.html("removed_by_house_rule") if value.removed else ""
    return f'<del class="rp-removed" title="{title}">{markup}</del>' if value.removed else markup


def _annotated(markup: str, cell: Cell) -> str:
    if not cell.why and cell.was is None:
        return markup
    why = f' data-why="{escape(cell.why)}"' if cell.why else ""
    if cell.was is None:
        return f'<span class="rp-why"{why}>{markup}</span>'
    return f'<span class="rp-changed" data-was="{escape(cell.was)}"{why}>{markup or "—"}</span>'


def table_html(
    labels: Labels, view: View, anchor: str = "", row_anchors: Sequence[str] = ()
) -> str:
    """A `<figure>`. Without anchors, as on a sheet, it has no links to its files either."""
    table = view.table
    classes = [_column_class(view, column) for column in view.columns]
    head = "".join(
        f'<th scope="col"{kind}>{escape(column.label)}</th>'
        for column, kind in zip(view.columns, classes, strict=True)
    )
    rollable = table.roll and len(view.rows) == len(table)
    body = []
    for index, row in enumerate(view.rows):
        attributes = f' id="{row_anchors[index]}"' if row_anchors else ""
        if row.added or row.id in view.removed:
            attributes += f' class="rp-{"removed" if row.id in view.removed else "added"}"'
        if rollable:
            attributes += (
                f' data-results="{results_of(row.cell(rolls.roll_column(table).key).name)}"'
            )
        cells = (
            _cell(row.cells.get(column.key, Cell()), column, kind, first=not position)
            for position, (column, kind) in enumerate(zip(view.columns, classes, strict=True))
        )
        body.append(f"<tr{attributes}>{''.join(cells)}</tr>\n")
    attributes = f' id="{anchor}"' if anchor else ""
    attributes += f' data-roll="{escape(table.roll)}"' if rollable else ""
    box = " ".join(f'{name}="{escape(text)}"' for name, text in scroll_box(view.caption).items())
    basis = "" if table.basis == "quoted" else " " + badge(table.basis, labels)
    return (
        f'<figure class="rp-table"{attributes} data-table="{table.id}">'
        f"<figcaption>{escape(view.caption)}{basis}</figcaption>\n"
        f'<div {box}><table class="rp-rows"><thead><tr>{head}</tr></thead>\n'
        f"<tbody>\n{''.join(body)}</tbody></table></div>"
        + _notes(view)
        + (_downloads(table) if anchor else "")
        + "</figure>"
    )


def scroll_box(title: str) -> dict[str, str]:
    """The attributes of a box that scrolls, by keyboard too, so that the page itself need not."""
    return {"class": "rp-scroll", "tabindex": "0", "role": "group", "aria-label": title}


def results_of(text: str) -> str:
    """The rolls that a cell such as `2-5` covers, as JSON for the script that rolls the table."""
    spans = [[None if math.isinf(end) else end for end in span] for span in rolls.spans_of(text)]
    return json.dumps(spans, separators=(",", ":"))


def _cell(cell: Cell, column: Column, kind: str, *, first: bool) -> str:
    markup = _annotated(inline_html(column.show(cell), emphasis=column.markdown), cell)
    if cell.formatted:  # a script cannot sort "$5" or "1 1/2" by its text
        kind += f' data-number="{cell.number}"'
    if first and markup:
        return f'<th scope="row"{kind}>{markup}</th>'
    return f"<td{kind}>{markup}</td>"


def _column_class(view: View, column: Column) -> str:
    if is_figures(view.table, column):
        return ' class="num"'
    longest = max((len(row.cells.get(column.key, Cell()).text) for row in view.rows), default=0)
    return ' class="prose"' if longest > _PROSE_LENGTH else ""


def _notes(view: View) -> str:
    notes = [inline_html(view.table.note, emphasis=True)] if view.table.note else []
    notes += [
        f"<b>{escape(column.label)}:</b> {inline_html(column.note, emphasis=True)}"
        for column in view.columns
        if column.note
    ]
    return f'<p class="rp-note">{" ".join(notes)}</p>' if notes else ""


def _downloads(table: Table) -> str:
    links = (
        f'<a href="{ROOT}data/{table.id}.{kind}" download>{kind.upper()}</a>'
        for kind in ("csv", "json")
    )
    return f'<p class="rp-tools rp-web-only">{" ".join(links)}</p>'


def table_sections(view: View, anchor: str, row_anchors: Sequence[str]) -> list[Section]:
    """The table and its rows as places to find: "Halberd", "parry +3, attack +4, kill +2"."""
    table, key, whole = view.table, view.table.key_column, view.whole
    labels = ", ".join(column.label for column in view.columns)
    about = f"{labels}. {_plain(table.note)}".strip()
    sections = [Section(anchor, "table", view.caption, about, table=table.id, whole=whole)]
    others = [column for column in view.columns if column.key != key.key]
    for row, row_anchor in zip(view.rows, row_anchors, strict=True):
        values = [(c.label, _plain(c.show(row.cells.get(c.key, Cell())))) for c in others]
        name = _plain(key.show(row.cells[key.key]))
        title, text = row_summary(key.label, name, values)
        kind = "row"
        if table.id == "glossary" and values:
            kind, text = "term", values[0][1]
        sections.append(
            Section(row_anchor, kind, title, text, 0, view.caption, table.id, row.id, whole)
        )
    return sections


def row_summary(key_label: str, name: str, values: Sequence[tuple[str, str]]) -> tuple[str, str]:
    """A row's title and text in search. A bare number gets its column's label, as in Level 3."""
    title = name if sum(map(str.isalpha, name)) > 1 else f"{key_label} {name}".strip()
    return title, ", ".join(
        f"{_in_sentence(label)} {value}".strip() for label, value in values if value
    )


def _in_sentence(label: str) -> str:
    return label[0].lower() + label[1:] if label[1:2].islower() else label


def _plain(text: str) -> str:
    return visible_text(parse_html(inline_html(text))) if "](" in text or "\n" in text else text

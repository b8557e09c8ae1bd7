"""The page that says what house rules change: directly, in consequence, and on sheets."""

from collections.abc import Iterator, Mapping
from typing import Any

from rulepress.book.data import table_id
from rulepress.compute.characters import DerivedCharacter, derive
from rulepress.compute.resolver import Resolver
from rulepress.markup.text import escape
from rulepress.problems import Problems
from rulepress.render.generated import heading, html_list, paragraph
from rulepress.render.html_tables import removed_html, scrolling
from rulepress.render.links.linker import site_address
from rulepress.render.model import ROOT
from rulepress.support.labels import Labels
from rulepress.tables import Cell, Row, Table

_OPEN_UP_TO = 12  # longer lists start folded


def changes_page(
    tables: Resolver, characters: Mapping[str, DerivedCharacter], homes: Mapping[str, str]
) -> str:
    """The page's HTML. `homes` has the address of each table that a page shows."""
    book, original, labels = tables.book, tables.original, tables.book.labels
    ruled = {table_id(rule.table) for rule in book.house_rules}
    direct, knock_on = [], []
    present = [name for name in tables.ids if tables.get(name) is not None]
    # The numbers that players use come before odds that rest on a reconstruction.
    for name in sorted(present, key=lambda name: tables[name].basis == "reconstructed"):
        table, before = tables.shown(name), original.get(name)
        own_file = book.data.get(name) is not original.book.data.get(name)
        set_cells = tables.set_cells.get(name, set())
        written = book.data[name].columns if own_file and name in book.data else ()
        is_direct = own_file or name in ruled
        lines: dict[bool, list[str]] = {True: [], False: []}
        for row, key, line in _differences(table, before, labels):
            by_hand = (row.id, key) in set_cells or any(column.key == key for column in written)
            lines[by_hand or (is_direct and not key)].append(line)
        direct += _listing(table, lines[True], homes, "changed", labels)
        knock_on += _listing(table, lines[False], homes, "follows", labels)
    *upper, lowest = (f"<em>{escape(layer.title)}</em>" for layer in book.layers)
    books = f" {labels.html('changes_on_top_of')} ".join(upper)
    example = f'<span class="rp-changed">{labels.html("changes_example")}</span>'
    parts = [
        heading(1, labels, "what_the_house_rules_change"),
        f"<p>{labels.html('changes_layers', books=books, original=lowest)}",
        f"{labels.html('changes_key', example=example)}</p>",
        heading(2, labels, "direct_changes"),
        *(direct or [paragraph(labels("no_direct_changes"))]),
        *_pages(tables, labels),
        heading(2, labels, "sheets_to_reprint"),
        html_list(_reprints(tables, characters)) or paragraph(labels("no_reprints")),
        heading(2, labels, "knock_on_effects"),
        *(knock_on or [paragraph(labels("no_knock_on_effects"))]),
    ]
    return "\n".join(parts)


def _differences(
    table: Table, before: Table | None, labels: Labels
) -> Iterator[tuple[Row, str, str]]:
    """Each row, the key of a changed cell (empty for the whole row), and a line of HTML."""
    old_keys = {column.key for column in before.columns} if before is not None else set()
    for row in table:
        name = escape(table.name_of(row))
        if before is None or row.added:
            values = (
                f"{column.label} {column.show(row.cells[column.key])}"
                for column in table.columns
                if column is not table.key_column
                and row.cells[column.key].text
                and not column.hidden
            )
            yield row, "", _line(name, labels.html("row_new"), "—", escape(", ".join(values)))
            continue
        for column in table.columns:
            cell = row.cells[column.key]
            if cell.was is not None or (column.key not in old_keys and cell.text):
                now = escape(column.show(cell) or "—")
                line = _line(name, escape(column.label), escape(cell.was or "—"), now)
                yield row, column.key, line
    kept = {row.id for row in table}
    for row in before or ():
        if before and row.id not in kept:
            name = removed_html(escape(before.name_of(row)), labels)
            yield row, "", _line(name, labels.html("row_removed"), "", "—")


def _line(name: str, what: str, was: str, now: str) -> str:
    values = f'<td class="{_kind(was)}">{was}</td><td class="{_kind(now)}">{now}</td>'
    return f'<tr><th scope="row">{name}</th><td>{what}</td>{values}</tr>'


def _kind(text: str) -> str:
    return "prose" if len(text) > 20 else "num"


def _listing(
    table: Table, lines: list[str], homes: Mapping[str, str], prefix: str, labels: Labels
) -> list[str]:
    if not lines:
        return []
    what, was, now = (labels.html(f"change_{key}") for key in ("what", "was", "now"))
    name = escape(table.key_column.label)
    head = (
        f'<thead><tr><th scope="col">{name}</th><th scope="col">{what}</th>'
        f'<th scope="col" class="num">{was}</th><th scope="col" class="num">{now}</th></tr></thead>'
    )
    rows = scrolling(f"{head}<tbody>{''.join(lines)}</tbody>", table.title)
    figure = f'<figure class="rp-table">{rows}</figure>'
    if len(lines) > _OPEN_UP_TO:
        count = labels.html("change_count", count=f"{len(lines):,}")
        figure = f"<details><summary>{count}</summary>{figure}</details>"
    title = escape(table.title)
    if table.id in homes:
        title = f'<a href="{ROOT}{homes[table.id]}">{title}</a>'
    return [f'<h3 id="{prefix}-{table.id}">{title}</h3>', figure]


def _pages(tables: Resolver, labels: Labels) -> list[str]:
    original = tables.original.book.pages
    lines = []
    for path, page in tables.book.pages.items():
        texts = [passage.text for passage in page.passages]
        before = [passage.text for passage in original[path].passages] if path in original else []
        if texts != before:
            how = "new" if not before else "added_to" if texts[0] == before[0] else "rewritten"
            link = f'<a href="{ROOT}{site_address(page.url)}">{escape(path)}</a>'
            lines.append(f"{link}: {labels.html(f'page_{how}')}")
    return [heading(3, labels, "pages"), html_list(lines)] if lines else []


def _reprints(tables: Resolver, characters: Mapping[str, DerivedCharacter]) -> Iterator[str]:
    for filled in characters.values():
        before = dict(_flat(derive(filled.character, tables.original, Problems()).values))
        now = dict(_flat(filled.values))
        if before != now:
            both = [key for key in now if key in before and before[key] != now[key]]
            nearest = min((len(key) for key in both), default=0)
            told = [
                f"{' '.join(key)} {before[key]} → {now[key]}" for key in both if len(key) == nearest
            ]
            summary = ", ".join(told[:8]).replace("_", " ") or tables.book.labels("gear_changed")
            yield f"<strong>{escape(filled.character.name)}</strong>: {escape(summary)}"


def _flat(value: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(value, Mapping | list | tuple) and not isinstance(value, Cell):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value, 1):
            yield from _flat(item, (*path, str(key)))
    else:
        yield path, value.text if isinstance(value, Cell) else str(value)

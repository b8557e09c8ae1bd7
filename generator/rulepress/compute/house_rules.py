"""Apply a book's `changes` to a table."""

from dataclasses import replace
from typing import Any

from rulepress.book.model import HouseRule
from rulepress.book.schema import Record
from rulepress.book.spreadsheets.grid import check_table_size
from rulepress.book.spreadsheets.nested import flattened, is_paragraphs, nested_cell, paragraphs
from rulepress.problems import BookError, Problems
from rulepress.tables import Cell, Column, Row, Table, row_ids

SetCells = set[tuple[str, str]]  # by row id and column key
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


def amended(table: Table, rules: list[HouseRule], problems: Problems) -> tuple[Table, SetCells]:
    """Apply each book's rules in turn (remove, add, change); also say which cells they set."""
    set_cells: SetCells = set()
    for rule in rules:
        rows = {row.id: row for row in table}
        for index, name in enumerate(rule.changes.remove):
            with problems.collect(rule.place("remove", index)):
                rows.pop(table.row(name).id, None)
        for index, record in enumerate(rule.changes.add):
            with problems.collect(rule.place("add", index)):
                cells = _cells(table, record, rule, ("add", index), problems)
                row = _new_row(table, cells, record, rows)
                rows[row.id] = replace(row, place=rule.place("add", index))
                set_cells |= {(row.id, key) for key in cells}
        check_table_size(len(rows), len(table.columns), rule.place())
        table = table.with_rows(rows.values())
        for name, record in rule.changes.change.items():
            with problems.collect(place := rule.place("change", name)):
                row = rows[table.row(name).id]
                cells = _cells(table, record, rule, ("change", name), problems)
                rows[row.id] = replace(row, cells={**row.cells, **cells}, place=place, lines=None)
                set_cells |= {(row.id, key) for key in cells}
        table = table.with_rows(rows.values())
    return table, set_cells


def _cells(
    table: Table, record: Record, rule: HouseRule, steps: tuple[str, str | int], problems: Problems
) -> dict[str, Cell]:
    cells = {}
    for path, text in flattened(record):
        name = "_".join(path)
        if name.lower() == "id" and all(column.key != "id" for column in table.columns):
            continue
        with problems.collect(place := rule.place(*steps, *path)):
            key = (column := table.column(name)).key
            cell = cells[key] = _new_cell(text, table, column)
            if cell.number is None and cell.text.strip("-–—") and table.is_numeric(key):
                message = f'"{text}" is not a number, as the rest of "{key}" are'
                problems.warn(f"{message}; write decimals with a point, as in 1.5", place)
    return cells


def _new_cell(value: Any, table: Table, column: Column) -> Cell:
    """A value from `book.yml`, as a cell of the same kind as the others in its column."""
    cell = nested_cell(value)
    others = (row.cells[column.key] for row in table)
    if cell.text.lower() in _TRUTHS and any(other.truth is not None for other in others):
        return nested_cell(_TRUTHS[cell.text.lower()])
    if column.is_list and any(is_paragraphs(row.cells[column.key]) for row in table):
        return Cell(paragraphs(cell), items=cell.parts if cell.text else ())
    return cell if column.is_list or cell.parts[1:] else Cell.read(cell.text)


def _new_row(table: Table, cells: dict[str, Cell], record: Record, rows: dict[str, Row]) -> Row:
    name = cells.get(table.key_column.key, Cell()).text
    if not name:
        raise BookError(f'a new row of "{table.id}" needs a "{table.key_column.key}"; add one')
    [row_id] = row_ids([str(record.get("id") or record.get("ID") or name)])
    if row_id in rows:
        raise BookError(f'"{table.id}" has a row "{name}" already; put it under "change"')
    return Row(row_id, {c.key: cells.get(c.key, Cell()) for c in table.columns}, added=True)

"""What house rules change, found by comparing computed tables, so that knock-on effects show."""

import math
from dataclasses import replace

from rulepress.book.spreadsheets.nested import spelt_out
from rulepress.markup.markdown import as_read
from rulepress.tables import Cell, Column, Row, Table

_LONGEST_SAME = 200  # characters; after more, a change would be cut off where it is shown


def marked(table: Table, original: Table | None) -> Table:
    """The table with its new rows flagged, and each changed cell knowing what it was."""
    if original is None:
        return table
    before = {row.id: row for row in original}
    return table.with_rows(
        _marked_row(row, before[row.id], table) if row.id in before else replace(row, added=True)
        for row in table
    )


def before_and_after(column: Column, old: Cell, new: Cell) -> tuple[str, str]:
    """Both as plain text that shows the difference. A long start that they share is left out."""
    was, now = _told(column, old, new), _told(column, new, old)
    differing = (n for n, (a, b) in enumerate(zip(was, now, strict=False)) if a != b)
    if (same := next(differing, min(len(was), len(now)))) > _LONGEST_SAME:
        sentence = was.rfind(". ", same - _LONGEST_SAME // 2, same - 1)
        start = (
            sentence + 2 if sentence > 0 else was.rfind(" ", same - 60, same - 30) + 1 or same - 30
        )
        was, now = f"… {was[start:]}", f"… {now[start:]}"
    return was or "—", now or "—"


def _told(column: Column, cell: Cell, other: Cell) -> str:
    """An object that both lists have is only named."""
    text = column.show(cell)
    if _objects(cell):
        same = set(map(spelt_out, other.parts))
        told = [item.text if (full := spelt_out(item)) in same else full for item in cell.parts]
        text = text if told == [item.text for item in cell.parts] else " · ".join(told)
    return as_read(text, markdown=column.markdown)


def _marked_row(row: Row, before: Row, table: Table) -> Row:
    cells = dict(row.cells)
    for column in table.columns:
        old = before.cells.get(column.key)
        if old is not None and _looks_different(column, old, cells[column.key]):
            was = before_and_after(column, old, cells[column.key])[0]
            cells[column.key] = cells[column.key]._replace(was=was)
    return replace(row, cells=cells, added=False)


def _looks_different(column: Column, old: Cell, new: Cell) -> bool:
    """A change too small to show in the column's decimals is no change to a reader."""
    if old.number is not None and new.number is not None and math.isclose(old.number, new.number):
        return False
    if column.show(old) != column.show(new):
        return True
    return old.items != new.items and _objects(old) != _objects(new)


def _objects(cell: Cell) -> list[str]:
    """What the objects of a list say beyond their names."""
    return [full for item in cell.items or () if (full := spelt_out(item)) != item.text]

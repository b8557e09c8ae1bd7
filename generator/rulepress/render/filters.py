"""What a browser needs to filter and sort a table. It compares keys, and reads no cell."""

import json
from collections.abc import Iterable, Sequence

from rulepress.compute.indexes import TableIndex
from rulepress.compute.quantities import in_order, sort_keys
from rulepress.markup.markdown import as_read
from rulepress.support.names import slug
from rulepress.tables import Cell, Column, Row

SORTABLE_ROWS = 3


def choice_slug(cell: Cell) -> str:
    """How an address names this value. Values that `where` takes as equal share one."""
    if cell.number is None:
        return slug(cell.text) or cell.text
    return slug(Cell.of(cell.number).text)


def filters_json(
    index: TableIndex, filters: Iterable[tuple[str, Column]], rows: Sequence[Row]
) -> str:
    """For each filter, its choices in order: slug, label, amount, and the positions of its rows."""
    found = []
    for name, column in filters:
        values: dict[str, tuple[Cell, dict[int, None]]] = {}
        for position, row in enumerate(rows):
            for part in row.cells.get(column.key, Cell()).parts:
                if not part.is_blank:
                    values.setdefault(choice_slug(part), (part, {}))[1][position] = None
        amounts = index.amounts(column.key)
        choices = [
            [choice, _label(cell, column), amounts.get(cell.name), list(positions)]
            for choice, (cell, positions) in values.items()
        ]
        order = in_order(sort_keys((cell for cell, _ in values.values()), index.units))
        found.append({"name": name, "label": column.label, "choices": [choices[n] for n in order]})
    return json.dumps(found, ensure_ascii=False, separators=(",", ":"))


def _label(cell: Cell, column: Column) -> str:
    if cell.reference:
        return cell.reference.name
    return as_read(column.show(cell), markdown=column.markdown)[:80]

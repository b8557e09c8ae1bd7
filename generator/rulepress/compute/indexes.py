"""Finding a table's rows by their values, without reading all of them each time."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import Any

from rulepress.book.yaml_files import as_list
from rulepress.compute.rolls import span_of
from rulepress.problems import BookError
from rulepress.support.names import slug
from rulepress.tables import Cell, FromCell, Number, Row, Table

Wanted = tuple[tuple[str, frozenset[object]], ...]  # each column, and the values that it may have


def wanted_by(where: Mapping[str, Any] | None) -> Wanted:
    """A `where` argument in the form that `TableIndex.matching` takes."""
    if not isinstance(where, Mapping | None):
        raise BookError('"where" names columns and values, as in where={"type": "2-H"}')
    return tuple(
        (name, frozenset(key for value in as_list(values) for key in _match_keys(value)))
        for name, values in (where or {}).items()
    )


def _match_keys(value: Any) -> list[object]:
    """A number that a workbook shows as `1/8` or `25%` also matches that text."""
    cell = value.cell if isinstance(value, FromCell) else Cell.of(value)
    if cell.number is None:
        return [slug(cell.text) or cell.text]
    is_notation = cell.formatted and ("/" in cell.text or "%" in cell.text)
    return [cell.number, slug(cell.text)] if is_notation else [cell.number]


class TableIndex:
    """Each column is indexed when it is first searched."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._positions = cache(self._index_of_values)
        self._spans = cache(self._index_of_spans)

    def matching(self, wanted: Wanted) -> list[Row]:
        """The rows that have one of the wanted values in each column, in the table's order."""
        if not wanted:
            return list(self.table.rows)
        by_column = [
            [self._positions(name).get(key, set()) for key in keys] for name, keys in wanted
        ]
        fewest = set[int]().union(*min(by_column, key=lambda sets: sum(map(len, sets))))
        found = (p for p in fewest if all(any(p in s for s in sets) for sets in by_column))
        return [self.table.rows[position] for position in sorted(found)]

    def covering(self, key: str, number: Number) -> Row | None:
        """Of the rows whose range holds the number, the one that starts highest."""
        spans = self._spans(key)
        for index in reversed(range(bisect_right(spans, number, key=lambda span: span[0]))):
            if number <= spans[index][1]:
                return spans[index][2]
        return None

    def _index_of_values(self, name: str) -> dict[object, set[int]]:
        key = None if name == "id" else self.table.column(name).key
        positions = defaultdict(set)
        for position, row in enumerate(self.table):
            for value in _match_keys(row.cells[key] if key else Cell.read(row.id)):
                positions[value].add(position)
        return positions

    def _index_of_spans(self, key: str) -> list[tuple[float, float, Row]]:
        """A number alone reaches up without end. Of rows that start alike, the first comes last."""
        spans = []
        for row in reversed(self.table.rows):
            cell = row.cells[key]
            if span := span_of(cell.text) if cell.number is None else (cell.number, math.inf):
                spans.append((*span, row))
        return sorted(spans, key=lambda span: span[0])

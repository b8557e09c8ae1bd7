"""What a page read of the tables, so that an edited cell renders only the pages that use it."""

from collections.abc import Mapping
from functools import cache as remembered
from functools import cached_property
from typing import Any

from rulepress.compute.indexes import Wanted
from rulepress.compute.resolver import Resolver
from rulepress.problems import BookError
from rulepress.render.display import Display, display_of
from rulepress.render.entries.referrers import Referrers, RowKey, referrers_by_row
from rulepress.support import cache
from rulepress.tables import Row

# A kind, and what it is about. `TableInputs` has a method for each kind but "file" and "embed".
Input = tuple[Any, ...]


class TableInputs:
    """`digest(kind, table, ...)` changes whenever that part of the table does."""

    def __init__(self, tables: Resolver) -> None:
        self.tables = tables
        self.digest = remembered(self._digest)
        self._origin = remembered(self._origin_of)
        self._row_digests: dict[int, str] = {}

    @cached_property
    def referrers(self) -> Mapping[RowKey, list[Referrers]]:
        """Find what refers to each row. A table's own name for a row is no reference to list."""
        columns = []
        for name, entry in self.tables.book.specs.items():
            keys = [key for key, column in entry.spec.columns.items() if column.refers_to]
            if keys and name not in self.tables.borrowed and self.tables.get(name) is not None:
                display = display_of(self.tables, name)
                others = (c for c in display.visible if c is not display.table.key_column)
                columns += [(display, column) for column in others if column.key in keys]
        return referrers_by_row(columns, self.tables.book.labels)

    def rough_digest(self, kind: str, table: str, *about: Any) -> str:
        """Give a digest that changes whenever `digest` does, and is far quicker if it can be."""
        return self.origin(kind, table, *about) or self.digest(kind, table, *about)

    def origin(self, kind: str, table: str, *about: Any) -> str:
        """Give the digest of the file that this part of a table comes from alone, if one does."""
        # A search reports the cells that it cannot compare, so it runs at every build.
        is_search = kind == "rows" and any(about)
        return "" if is_search or kind == "referrers" else self._origin(table)

    def _origin_of(self, name: str) -> str:
        """Give the digest of a table's file, if nothing else bears on how the table is shown."""
        tables = self.tables
        if tables.parent or tables.lenders.all or tables.get(name) is None:
            return ""
        table = tables.shown(name)
        return "" if tables.spec_of(table.id) else table.origin

    def _digest(self, kind: str, table: str, *about: Any) -> str:
        is_of_every_row = kind == "rows" and not any(about)
        if is_of_every_row and (origin := self._origin(table)):
            return origin
        try:
            display = display_of(self.tables, table)
            part = getattr(self, f"_of_{kind}")(display, *about)
            return cache.digest(display.key, part)
        except BookError:
            return ""

    def _of_row(self, display: Display, name: str) -> object:
        if rows := display.table.named(name):
            return "".join(map(self._row, rows))
        return self.tables.removed_row(display.table.id, name)

    def _of_rows(self, display: Display, wanted: Wanted) -> object:
        return "".join(map(self._row, display.index.matching(wanted)))

    def _of_whole(self, display: Display) -> object:
        return "".join(map(self._row, display.table.whole))

    def _of_figure(self, display: Display) -> object:
        """Return what any `<figure>` of the table needs besides its own rows."""
        amounts = [display.index.amounts(column.key) for _, column in display.filters]
        return (
            len(display.table),
            display.table.gaps,
            display.figures,
            amounts,
            display.former_names,
        )

    def _of_layout(self, display: Display) -> object:
        return display.layout

    def _of_referrers(self, display: Display, row: str) -> object:
        return self.referrers.get((display.table.id, row))

    def _row(self, row: Row) -> str:
        if id(row) not in self._row_digests:
            values = list(map(tuple, row.cells.values()))
            contents = row.id, row.added, row.secret, values
            self._row_digests[id(row)] = cache.digest(contents)
        return self._row_digests[id(row)]

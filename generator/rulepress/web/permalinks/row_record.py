"""Remember the rows that readers can store, so that a renamed one is still found."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from itertools import chain

from rulepress.compute.resolver import Resolver, RowHistory
from rulepress.problems import Place, Problem, Problems
from rulepress.support.names import slug
from rulepress.support.namesakes import CUT
from rulepress.support.reads import note, unnoted
from rulepress.support.row_names import Former
from rulepress.tables import Table, original_of
from rulepress.web.permalinks import record
from rulepress.web.permalinks.model import Record
from rulepress.web.permalinks.namesake_successors import Namesakes
from rulepress.web.permalinks.record import FILE
from rulepress.web.permalinks.row_lines import (
    GONE,
    GUESSED,
    MOVED,
    RowLine,
    line_of,
    read_lines,
    shown_rows,
    written_lines,
)
from rulepress.web.permalinks.row_successors import former_rows


class RowRecord(RowHistory):
    """A table is recorded once a menu, a deck, a filter or a character has asked about it."""

    def __init__(
        self, tables: Resolver, read: Callable[[], Sequence[str]], *, is_used: bool = False
    ) -> None:
        """`read` gives the text of this book's record, and then of those of the books below."""
        self.tables = tables
        self._read = read
        self._is_used = is_used  # by a supplement, which may be older than this book
        self._lines: dict[str, list[RowLine]] = {}
        self._former: dict[str, dict[str, list[Former]]] = {}
        self._found = Problems()
        self._begun: set[str] = set()  # the tables whose lines are made, or being made

    def former(self, name: str, /) -> Mapping[str, Sequence[Former]]:
        """Say what has become of each row of the table, by the slug of a name that it once had."""
        note("history", name)
        table = self.tables.get(name)
        if table is None:
            return {}
        if self.tables.lender_of(table.id):
            # A line for each row would publish the names of all that the used book has.
            return {name: [former] for name, former in table.renamed.items()}
        if table.id not in self._former:
            former = defaultdict(set)
            for line in self._former_lines(table):
                # While rows have the name, it does not belong to one that shared it.
                is_in_use = line.full_name and table.names.ids_for(line.name)
                names = [] if is_in_use else [line.name]
                if not (line.qualifier == line.id and table.names.ids_for(line.full_name)):
                    names.append(line.full_name)
                if line.id not in table.by_id:
                    names.append(line.id)
                for key in filter(None, map(slug, names)):
                    former[key].add(Former(line.successor, line.state == GUESSED))
            self._former[table.id] = {key: sorted(rows) for key, rows in former.items()}
        return self._former[table.id]

    def successors(self) -> Iterator[tuple[str, str, str]]:
        """Give the table, the old id and the new id of each row that surely has another id."""
        for name in sorted(self._before.keys() & self.tables.ids):
            table = self.tables.get(name)
            for line in () if table is None else self._lines_of(table):
                if line.state == MOVED and line.id != line.successor:
                    yield name, line.id, line.successor

    def take_links(self, links: Record) -> None:
        """Learn from the links of this build, once its pages are made."""
        self._links = links
        self.__dict__.pop("_linked", None)
        self._former.clear()

    def finished(self, problems: Problems) -> list[str]:
        """Give the lines for the new record, and tell the author what readers will meet."""
        for name in self._before.keys() & self.tables.ids:
            if (table := self.tables.get(name)) is not None:
                self._lines_of(table)
        problems.extend(self._found)
        by_table = (self._lines[name] for name in sorted(self._lines))
        return list(written_lines(chain.from_iterable(by_table)))

    @cached_property
    def _texts(self) -> Sequence[str]:
        # The record changes with any page, and a plan depends only on the history that it asks for.
        with unnoted():
            return self._read()

    @cached_property
    def _before(self) -> dict[str, list[RowLine]]:
        return read_lines(self._texts[0])

    @cached_property
    def _below(self) -> dict[str, list[RowLine]]:
        return read_lines("".join(reversed(self._texts[1:])))

    @cached_property
    def _links(self) -> Record:
        with Problems().collect():  # a fault is reported where the links are brought up to date
            return record.parse(self._texts[0], FILE)
        return Record()

    @cached_property
    def _linked(self) -> list[RowLine]:
        has_forwards = any(self._links.forwards())
        rows = shown_rows(self._links, self.tables.ids) if has_forwards else []
        return [line for line in rows if line.state]

    @cached_property
    def _linked_below(self) -> list[RowLine]:
        """House rules that were first built after a row was renamed have no record of that."""
        lines = []
        for text in self._texts[1:]:
            with Problems().collect():
                rows = shown_rows(record.parse(text, FILE), self.tables.ids)
                lines += [line for line in rows if line.state == MOVED]
        return lines

    def _former_lines(self, table: Table) -> Iterator[RowLine]:
        """The table's own lines count first, and then what links or a book below knew."""
        own = [line for line in self._lines_of(table) if line.state]
        settled = {line.id for line in own if line.state != GONE}
        below = self._linked_below if self._is_used else []
        others = chain(self._linked, self._below.get(table.id, ()), below)
        unsettled = (line for line in others if line.state and line.id not in settled)
        for line in chain(own, unsettled):
            if line.state == GONE:
                if line.table == table.id and not table.named(line.id):
                    yield line
            elif self._is_successor(line, table):
                yield line

    def _is_successor(self, line: RowLine, table: Table) -> bool:
        """A menu's table is often made from the one that a page shows, with the same rows."""
        if line.successor not in table.by_id:
            return False
        if line.table == table.id:
            return True
        shown = self.tables.get(line.table)
        row = shown.by_id.get(line.successor) if shown else None
        return bool(shown and row and table.named(shown.name_of(row)))

    def _lines_of(self, table: Table) -> list[RowLine]:
        if table.id not in self._lines:
            self._begun.add(table.id)
            before = self._before.get(table.id) or self._renamed_under_their_ids(table)
            now = self._with_secret_rows(table)
            stated = partial(self._stated, table)
            namesakes = Namesakes(table, cache(self._renamed))
            former = former_rows(before, now, stated, namesakes, by_id=not table.roll)
            former = [line for line in former if self._is_public(line, table)]
            self._tell_of(former, {line.key for line in before if not line.state}, table)
            public = [line for line in now if line.id in table.by_id]
            self._lines[table.id] = public + former
        return self._lines[table.id]

    def _renamed(self, name: str) -> str:
        """Give the present name of a row of any table, if it has surely been renamed."""
        key = name.lower()
        had_it = self._keys_before.get(key, set())
        for table_id in sorted(had_it.intersection(self.tables.ids)):
            is_waiting = table_id in self._begun and table_id not in self._lines
            table = None if is_waiting else self.tables.get(table_id)
            if table is None:
                continue
            for line in self._lines_of(table):
                if line.key == key and line.state == MOVED:
                    return table.by_id[line.successor].text(table.naming_column.key)
        return ""

    @cached_property
    def _keys_before(self) -> dict[str, set[str]]:
        """Give the tables that had a row of each name."""
        tables = defaultdict(set)
        for line in chain.from_iterable(self._before.values()):
            tables[line.key].add(line.table)
        return tables

    def _renamed_under_their_ids(self, table: Table) -> list[RowLine]:
        """Before a table is recorded, only the links to its rows know what they were called."""
        if not any(column.key == "id" for column in table.columns) or table.roll:
            return []
        shown = (line for line in shown_rows(self._links, [table.id]) if not line.state)
        names = {row.id: slug(table.name_of(row)) for row in table}
        return [row for row in shown if not slug(row.name).endswith(names.get(row.id, ""))]

    def _with_secret_rows(self, table: Table) -> list[RowLine]:
        """A row that was renamed as it became secret must not be taken for another."""
        gate = self.tables.gate
        whole = gate.gm_tables.get(table.id) if gate and table.absent.rows else None
        order = {row.id: position for position, row in enumerate(whole or ())}
        secret = (row for row in whole or () if row.id not in table.by_id)
        different = (table.by_id[row] for row in table.names.distinct(table.by_id))
        lines = [line_of(table, row) for row in (*different, *secret)]
        return sorted(lines, key=lambda line: order.get(line.id, len(order)))

    def _is_public(self, line: RowLine, table: Table) -> bool:
        if line.successor and line.successor not in table.by_id:
            return False
        if line.full_name and table.absent.columns and self.tables.gate:
            # The brackets may have several cells, or a piece of one.
            listed = f", {line.qualifier}, "
            lost = (cell for cell in self.tables.gate.lost_cells() if cell)
            has_secret = any(f", {cell}, " in listed for cell in lost)
            return not has_secret and CUT not in listed
        return slug(line.name) not in table.absent.rows

    def _stated(self, table: Table, line: RowLine) -> str:
        """Read the successor from `redirects`, or else from the record of a book below."""
        spellings = {line.id, slug(line.full_name) or line.id}
        for old, new in self.tables.book.settings.redirects.items():
            if spellings.intersection(self._ids_in(old)):
                return self._row_at(new, table)
        for below in self._below.get(table.id, ()):
            is_sure = below.state == MOVED and below.successor in table.by_id
            if is_sure and below.key == line.key:
                return below.successor
        return ""

    def _row_at(self, address: str, table: Table) -> str:
        """Find the row that a redirect leads to, by its id or by its full name."""
        for text in self._ids_in(address):
            rows = table.names.distinct(table.names.ids_for(text))
            if len(rows) == 1:
                return table.names.twins_of(rows[0])[0]
        return ""

    def _ids_in(self, address: str) -> list[str]:
        last = address.rstrip("/").replace("#", "/").rpartition("/")[2]
        return [last, *(last.removeprefix(f"{table}-") for table in self.tables.ids)]

    def _tell_of(self, former: list[RowLine], live: set[str], table: Table) -> None:
        for line in (line for line in former if line.key in live):
            name = line.full_name or line.name or line.id
            about = f'"{name}" is no longer a row of "{table.id}"'
            # The ids of namesakes go by their order, and may be the same before and after.
            in_full = original_of(table.full_names.get(line.successor, ""))
            old = f"{table.id}#{slug(line.full_name) or line.id}"
            new = f"{table.id}#{slug(in_full) or line.successor or 'ID'}"
            fix = f'add to book.yml: redirects: {{"{old}": "{new}"}}'
            if line.state == GONE:
                message = f"{about}, so saved characters and links that hold it will say so"
                message += f"; if it has a successor, {fix}"
                self._found.warn(message, Place(FILE), "lost row")
            elif line.state == GUESSED:
                successor = in_full or table.name_of(table.by_id[line.successor])
                message = f'{about}, so players will be asked if it is now "{successor}"'
                message += f"; if it is, {fix}"
                self._found.extend([Problem(message, Place(FILE), "note", "guessed row")])
            is_same_row = line.successor in table.names.twins_of(line.id)
            if line.id in table.by_id and not is_same_row and not table.roll:
                message = (
                    f'the id "{line.id}" in "{table.id}" has passed from "{name}" to another row'
                )
                message += "; check each file that uses it, or give the table a column ID"
                for place in self._uses_of(table, line.id) or [Place(FILE)]:
                    self._found.warn(message, place, "id taken over")

    def _uses_of(self, table: Table, row_id: str) -> list[Place]:
        """Find the house rules that name a row by this id."""
        rules = [
            rule for rule in self.tables.book.house_rules if slug(rule.table) == slug(table.id)
        ]
        changing = [rule.place("change", row_id) for rule in rules if row_id in rule.changes.change]
        return changing + [rule.place("remove") for rule in rules if row_id in rule.changes.remove]

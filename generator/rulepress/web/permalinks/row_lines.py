"""The lines of `links.lock` for rows that characters and calculators' links may hold."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from rulepress.tables import Cell, Row, Table, original_of
from rulepress.web.permalinks.fingerprints import identity_of, row_fingerprint
from rulepress.web.permalinks.guesses import guessed
from rulepress.web.permalinks.model import LinkRecord, Record
from rulepress.web.permalinks.record import one_line

# They are comments, so that every release can read the file.
_START = "// row: "
MOVED = "moved"
GUESSED = "guessed"
GONE = "gone"


class RowLine(NamedTuple):
    """A row as some edition had it and, if it has that name no more, what became of it."""

    table: str
    id: str
    name: str
    full_name: str  # if other rows had its name too
    fingerprint: str
    state: str = ""
    successor: str = ""  # an id

    @property
    def key(self) -> str:
        """The text that tells it from every other row of its edition, but for its twins."""
        return (self.full_name or self.name or f"#{self.id}").lower()

    @property
    def qualifier(self) -> str:
        """What its full name has in brackets."""
        return self.full_name.removeprefix(f"{self.name} (").removesuffix(")")


def line_of(table: Table, row: Row) -> RowLine:
    name = row.text(table.naming_column.key)
    full_name = original_of(table.full_names.get(row.id, name))
    in_full = "" if full_name == name else one_line(full_name)
    return RowLine(table.id, row.id, one_line(name), in_full, fingerprint_of(table, row))


def fingerprint_of(
    table: Table, row: Row, reworded: Callable[[str], str] = str, earlier: RowLine | None = None
) -> str:
    """Know a row by its own values, as a formula or a reference changes with other rows.

    A cell that repeats its name or id is no value. Nor is one that repeats its `earlier` ones.
    """
    names = ["", row.text(table.naming_column.key), row.id]
    if earlier:
        names += [earlier.name, earlier.id]
    own: list[str] = []
    borrowed: list[str] = []
    for column in sorted(table.columns, key=lambda column: column.key):
        cell = row.cells.get(column.key, Cell())
        if cell.text not in names:
            is_borrowed = cell.computed or column.refers_to
            values = borrowed if is_borrowed else own
            values.append(f"{column.key} {reworded(cell.text)}")
    return row_fingerprint("", ", ".join(own or borrowed))[8:]


def read_lines(text: str) -> dict[str, list[RowLine]]:
    """Give the lines by table. Of two for one row, as after a merge, the later one counts."""
    found: dict[str, dict[str, RowLine]] = defaultdict(dict)
    for line in text.split("\n") if _START in text else ():
        fields = line.removeprefix(_START).rstrip(" ").split("\t")
        if line.startswith(_START) and 5 <= len(fields) <= len(RowLine._fields):
            row = RowLine(*fields)
            found[row.table][row.key] = row
    return {table: list(rows.values()) for table, rows in found.items()}


def written_lines(lines: Iterable[RowLine]) -> Iterator[str]:
    """Give the lines as the file has them."""
    return (_START + "\t".join(line).rstrip("\t") for line in lines)


def shown_rows(record: Record, table_ids: Iterable[str]) -> list[RowLine]:
    """Read the rows out of the links to them. A record of the first release has only those."""
    table_ids = list(table_ids)

    def row_of(entry: LinkRecord | None) -> tuple[str, str] | None:
        if entry is None or entry.kind != "row":
            return None
        tables = (table for table in table_ids if entry.anchor.startswith(f"{table}-"))
        rows = ((table, entry.anchor.removeprefix(f"{table}-")) for table in tables)
        return next((row for row in rows if identity_of(*row) == entry.identity), None)

    guesses = guessed(record)
    lines = []
    for entry in record.entries():
        if not (row := row_of(entry)):
            continue
        line = RowLine(*row, entry.title, "", "")
        successor = row_of(record.get(entry.leads_to))
        if entry.state == "moved" and successor:
            state = GUESSED if entry.address in guesses else MOVED
            line = line._replace(state=state, successor=successor[1])
        elif entry.state:
            line = line._replace(state=GONE)
        lines.append(line)
    return lines

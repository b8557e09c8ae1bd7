"""Work out what has become of each row that an earlier edition had."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence

from rulepress.support.names import slug
from rulepress.tables import Table
from rulepress.web.permalinks.model import LinkRecord
from rulepress.web.permalinks.namesake_successors import Namesakes
from rulepress.web.permalinks.row_lines import GONE, GUESSED, MOVED, RowLine, fingerprint_of
from rulepress.web.permalinks.rows import NO_VALUES, renamed_rows

Fate = tuple[str, str]  # a state, and the id of the successor


def former_rows(
    before: Sequence[RowLine],
    now: Sequence[RowLine],
    stated: Callable[[RowLine], str],
    namesakes: Namesakes,
    *,
    by_id: bool,
) -> list[RowLine]:
    """Give a line for each name that is no longer a row's.

    `stated` gives the successor that the author has named for a row, if any. With `by_id`, a
    row that keeps an id which is not made from its name is the same row.
    """
    present = {line.key: line for line in now}
    lost = [line for line in before if line.key not in present]
    if not lost:
        return []
    known = {line.key for line in before if not line.state}
    fresh = {line.id: line for line in now if line.key not in known}
    fates: dict[str, Fate] = {}
    for line in lost:
        same_id = fresh.get(line.id) if by_id and not line.state else None
        if successor := stated(line):
            fates[line.key] = MOVED, successor
        elif same_id and (_has_own_id(line) or _has_own_id(same_id)):
            fates[line.key] = MOVED, line.id
        elif line.state != MOVED and (successor := namesakes.numbered_row(line)):
            fates[line.key] = MOVED, successor
    guessed = [line for line in lost if line.state == GUESSED and line.key not in fates]
    fates |= dict(_confirmed(guessed, now, namesakes))
    taken = {successor for _, successor in fates.values()}
    free = [line for line in fresh.values() if line.id not in taken]
    just_lost = [line for line in lost if not line.state and line.key not in fates]
    for line, namesake in namesakes.successors(just_lost, free):
        fates[line.key] = MOVED, namesake.id
        taken.add(namesake.id)
    unmatched = [line for line in just_lost if line.key not in fates]
    free = [line for line in free if line.id not in taken]
    for line, successor in _keeping_old_name(unmatched, free, namesakes.table):
        fates[line.key] = MOVED, successor
        taken.add(successor)
    free = [line for line in free if line.id not in taken]
    without_successor = (line for line in before if line.state in ("", GONE))
    unsettled = [line for line in without_successor if line.key not in fates]
    fates |= dict(_by_values(unsettled, now, free))

    # A row that had been renamed before goes where its successor of that time has gone.
    by_last_id: dict[str, Fate | None] = {}
    for line in (line for line in before if not line.state):
        kept = present.get(line.key)
        by_last_id[line.id] = (MOVED, kept.id) if kept else fates.get(line.key)
    lines = []
    for line in lost:
        fate = fates.get(line.key) or by_last_id.get(line.successor)
        state, successor = fate or (GONE, "")
        if state == MOVED and line.state == GUESSED and line.key not in fates:
            state = GUESSED
        lines.append(line._replace(state=state, successor=successor))
    return lines


def _keeping_old_name(
    lost: Sequence[RowLine], free: Sequence[RowLine], table: Table
) -> Iterator[tuple[RowLine, str]]:
    """Find each renamed row that differs only by a cell with its old name, such as its icon."""
    by_text = defaultdict(list)
    for row in filter(None, (table.by_id.get(line.id) for line in free)) if lost else ():
        for text in {cell.text for cell in row.cells.values()}:
            by_text[text].append(row)
    for line in lost:
        rows = {row.id: row for text in (line.name, line.id) for row in by_text.get(text, ())}
        same = [
            key
            for key in rows
            if fingerprint_of(table, rows[key], earlier=line) == line.fingerprint
        ]
        if len(same) == 1:
            yield line, same[0]


def _has_own_id(line: RowLine) -> bool:
    return not line.id.startswith(slug(line.name))


def _confirmed(
    guessed: Sequence[RowLine], now: Sequence[RowLine], namesakes: Namesakes
) -> Iterator[tuple[str, Fate]]:
    """A guess becomes sure once the author has said what became of the row's playbook."""
    by_id = {line.id: line for line in now}
    for line in guessed:
        guess = by_id.get(line.successor)
        if guess and guess.name == line.name and namesakes.has_qualifiers(line, guess):
            yield line.key, (MOVED, guess.id)


def _by_values(
    before: Sequence[RowLine], now: Sequence[RowLine], free: Sequence[RowLine]
) -> Iterator[tuple[str, Fate]]:
    """Match rows as their links are matched. Only values that no rival has make it sure."""
    old = {f"/#{line.key}": line for line in before}
    new = {f"/#{line.key}": line for line in now}
    untaken = {f"/#{line.key}" for line in free}
    found = renamed_rows(_as_page(old), _as_page(new), untaken, {})
    lost = [line for address, line in old.items() if address not in new]
    rivals = Counter(line.fingerprint for line in (*lost, *free))
    for address, successor in found.items():
        values = old[address].fingerprint
        is_same = values == new[successor].fingerprint and values != NO_VALUES
        state = MOVED if is_same and rivals[values] == 2 else GUESSED
        yield old[address].key, (state, new[successor].id)


def _as_page(lines: Mapping[str, RowLine]) -> dict[str, LinkRecord]:
    """Make the link record of a page that shows just these rows."""
    record = {"/": LinkRecord("/", "page", "", "")}
    for address, line in lines.items():
        title = line.full_name or line.name
        fingerprint = "0" * 8 + line.fingerprint  # a line has no hash of its id
        record[address] = LinkRecord(address, "row", title, fingerprint, line.state)
    return record

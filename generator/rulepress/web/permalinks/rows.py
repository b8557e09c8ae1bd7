"""Recognise a renamed row by its values, its position and what is left of its name."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from difflib import SequenceMatcher
from functools import partial
from typing import NamedTuple

from rulepress.web.permalinks.model import LinkRecord, overlap
from rulepress.web.permalinks.record import EARLIER

NO_VALUES = "0000"  # the hash of a row that is only a name
_NEARBY = 15  # rows to compare on each side of where one is expected


class _Row(NamedTuple):
    position: int  # among the book's places now; for a lost row, where it would be
    entry: LinkRecord


def renamed_rows(
    before: Mapping[str, LinkRecord],
    now: Mapping[str, LinkRecord],
    new: Collection[str],
    found: Mapping[str, str],
) -> dict[str, str]:
    """Find the successor of each lost row, among the `new` rows that no other has taken."""
    taken = {successor for address, successor in found.items() if not address.endswith(EARLIER)}
    free = defaultdict(list)
    for position, entry in enumerate(now.values()):
        if entry.kind == "row" and entry.address in new and entry.address not in taken:
            free[entry.page].append(_Row(position, entry))
    pairs: dict[str, str] = {}
    for page, lost in _lost_by_page(before, now, found).items():
        left = free[page]
        for match in (partial(_with_equal, _values), partial(_with_equal, _name), _most_alike):
            matched = dict(match(lost, left))
            used = set(matched.values())
            # A link that was given up in an earlier build gets no guess.
            lost = [row for row in lost if not (row.entry.state or row.entry.address in matched)]
            left = [row for row in left if row.entry.address not in used]
            pairs |= matched
    return pairs


def _lost_by_page(
    before: Mapping[str, LinkRecord], now: Mapping[str, LinkRecord], found: Mapping[str, str]
) -> dict[str, list[_Row]]:
    """Each row is expected as far below the last place that is known as it used to be."""
    positions = {address: position for position, address in enumerate(now)}
    lost = defaultdict(list)
    page = ""
    expected = 0
    for address, entry in before.items():
        expected += 1
        current = address if address in now else found.get(address)
        if current and not entry.state:
            page = now[current].page
            expected = positions[current]
        elif entry.kind == "page":
            page = found.get(address, entry.leads_to)
        elif (
            entry.kind == "row"
            and entry.state != "moved"
            and not (address in now or address in found)
        ):
            lost[page].append(_Row(expected, entry))
    return lost


def _values(entry: LinkRecord) -> str:
    return "" if entry.values == NO_VALUES else entry.values


def _name(entry: LinkRecord) -> str:
    """A typed table's anchors change with its heading. A number is not name enough."""
    return "" if entry.title[-1:].isdigit() else entry.title


def _most_alike(lost: list[_Row], free: list[_Row]) -> Iterator[tuple[str, str]]:
    return _best_pairs(lost, free, _likeness)


def _with_equal(
    key: Callable[[LinkRecord], str], lost: list[_Row], free: list[_Row]
) -> Iterator[tuple[str, str]]:
    """Rows with the same key are told apart by their order, or else by their positions."""
    twins: dict[str, tuple[list[_Row], list[_Row]]] = defaultdict(lambda: ([], []))
    for side, rows in enumerate((lost, free)):
        for row in rows:
            twins[key(row.entry)][side].append(row)
    twins.pop("", None)
    for old, new in twins.values():
        if len(old) == len(new):
            for earlier, later in zip(old, new, strict=True):
                yield earlier.entry.address, later.entry.address
        else:
            yield from _best_pairs(old, new, _nearness)


def _nearness(old: _Row, new: _Row) -> float:
    return 1 / (1 + abs(old.position - new.position))


def _best_pairs(
    lost: list[_Row], free: list[_Row], score: Callable[[_Row, _Row], float]
) -> Iterator[tuple[str, str]]:
    """Give the addresses of the pairs that score highest, and above 0. No row is in two."""
    scored = []
    for old in lost:
        middle = bisect_left(free, old.position, key=lambda row: row.position)
        for new in free[max(0, middle - _NEARBY) : middle + _NEARBY]:
            if points := score(old, new):
                scored.append((-points, old.entry.address, new.entry.address))
    used: set[str] = set()
    for _, old_address, new_address in sorted(scored):
        if used.isdisjoint((old_address, new_address)):
            used |= {old_address, new_address}
            yield old_address, new_address


def _likeness(old: _Row, new: _Row) -> float:
    """Score a row that was renamed and edited at once. One sign alone must be a strong one."""
    shared = overlap(old.entry.cells, new.entry.cells)
    old_name = old.entry.title[:60].casefold()
    new_name = new.entry.title[:60].casefold()
    names = SequenceMatcher(None, old_name, new_name)
    alike = names.ratio() if names.real_quick_ratio() >= 0.5 else 0
    if old.position == new.position:
        is_bare = old.entry.values == new.entry.values == NO_VALUES
        is_likely = is_bare or shared >= 0.3 or alike >= 0.5
        return 1 + shared + alike if is_likely else 0
    is_likely = shared > 0.6 or alike >= 0.85 or min(shared, alike) >= 0.5
    return shared + alike if is_likely else 0

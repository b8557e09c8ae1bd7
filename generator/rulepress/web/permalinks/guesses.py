"""Which forwards are guesses, so that the reader and the author can be told."""

from collections import defaultdict
from functools import cache

from rulepress.web.permalinks.model import LinkRecord, Record


def guessed(record: Record) -> set[str]:
    """Find the old addresses whose successor has another name, and may not be the same place."""
    moved = [entry for entry in record.forwards() if entry.state == "moved" and entry.fingerprint]

    @cache
    def ends(page: str) -> dict[str, set[str]]:
        """Say where the links to a page's rows lead, by the rows' values."""
        by_values = defaultdict(set)
        for entry in record.pages[page].values():
            if entry.kind == "row":
                by_values[entry.values].add(entry.leads_to or entry.address)
        return by_values

    rows = defaultdict(list)
    for entry in moved:
        if entry.kind == "row":
            rows[entry.identity].append(entry)

    def is_guess(old: LinkRecord, new: LinkRecord) -> bool:
        if old.title == new.title or old.kind == "h1":
            return False
        if old.kind in ("row", "table"):
            like_old = ends(old.page)[old.values]
            like_new = ends(new.page)[new.values]
            has_twin = len(like_old | like_new) > 1
            return old.identity != new.identity and (has_twin or old.values != new.values)
        if old.kind == "page" and old.fingerprint in rows:  # an entry is as sure as its row
            return all(
                is_guess(row, record.get(row.leads_to, row)) for row in rows[old.fingerprint]
            )
        if old.kind == "page":
            return 2 * len(old.minhash & new.minhash) < len(old.minhash)
        return old.fingerprint != new.fingerprint

    return {old.address for old in moved if is_guess(old, record.get(old.leads_to, old))}

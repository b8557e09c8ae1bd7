"""Find the links that still work, but now open another rule than the one they were made for.

That happens when two names are swapped, a name is used again, or headings of one name change order.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from rulepress.web.permalinks.model import LinkRecord, Record, overlap

_SAME_TEXT = 0.75
_OTHER_TEXT = 0.34
_MOST_COMPARED = 200
_NO_RULES = ("page", "h1", "table", "anchor")
_ENDS_IN_RANGE = re.compile(r"\d ?[-–] ?\d+$")


def reassigned(before: Record, now: Record) -> Iterator[tuple[str, str]]:
    """Give each address that opens another rule, and the one where its rule is now."""
    changed = [entry for entry in now.unlike(before) if entry.kind not in _NO_RULES]
    alike = defaultdict(list)
    for entry in changed:
        alike[_group(entry)].append(entry)
    vanished = {_group(entry) for entry in before.lacking_in(now) if not entry.state}
    for entry in changed:
        old = before.get(entry.address)
        if not old or _similarity(old, entry) >= _OTHER_TEXT:
            continue
        if old.state:
            # A row that is shown here again is the same row, whatever its values are by now.
            is_back = old.kind == "row" and old.leads_to.endswith(f"#{old.anchor}")
            if old.state == "moved" and old.leads_to in now and not is_back:
                yield old.address, old.leads_to
            continue
        candidates = alike[_group(old)][:_MOST_COMPARED]
        successors = [new for new in candidates if _inherits(new, old, before)]
        if len(successors) != 1:
            continue
        # New values alone do not make another row: level 3 may take over what level 2 had.
        renamed = successors[0].address not in before and _group(entry) in vanished
        if (
            old.kind != "row"
            or successors[0].title == old.title
            or _ENDS_IN_RANGE.search(old.title)
            or (renamed and not old.title[-1:].isdigit())
        ):
            yield old.address, successors[0].address


def _group(entry: LinkRecord) -> tuple[str, str, str]:
    """Give what a place shares with any that can be its successor."""
    return entry.page, entry.kind, entry.values if entry.kind == "row" else ""


def _similarity(one: LinkRecord, other: LinkRecord) -> float:
    if "row" in (one.kind, other.kind):
        return _group(one) == _group(other)
    if one.fingerprint == other.fingerprint and one.title == other.title:
        return 1
    # A few words are too little to know a text by.
    return overlap(one.minhash, other.minhash, least=3)


def _inherits(new: LinkRecord, old: LinkRecord, before: Record) -> bool:
    was = before.get(new.address)
    had_it = was and not was.state and _similarity(old, was) >= _SAME_TEXT
    return _similarity(old, new) >= _SAME_TEXT and not had_it

"""Recognise a page, heading or row that has moved or been renamed, by its content."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from rulepress.web.permalinks.model import LinkRecord, Record, overlap
from rulepress.web.permalinks.rows import renamed_rows

_MIN_SCORE = 0.34
_MOST_COMPARED = 12
_TOO_COMMON = 60  # a key that fits more places than this tells nothing


class Successors:
    """`found` maps each address that has vanished to the one that took its place."""

    def __init__(self, before: Record, now: Record) -> None:
        self.before = before
        self.now = now
        self.new = {
            entry.address
            for entry in now.unlike(before)
            if entry.address not in before or before[entry.address].state
        }
        fresh = [now[address] for address in sorted(self.new)]
        self._new_titles = {entry.page: entry.address for entry in fresh if entry.kind == "h1"}
        self.found: dict[str, str] = {}
        self._unchanged = defaultdict(list)  # new places, by all but their address
        for address in self.new:
            self._unchanged[_content(now[address])].append(address)
        lost = [entry for entry in before.lacking_in(now) if entry.state != "moved"]
        self._sought = {key for entry in lost for key in _keys(entry)}
        pages = [entry for entry in lost if entry.kind == "page"]
        places = [entry for entry in lost if entry.kind != "page"]
        self._match(pages)
        self._match(places)
        self._follow_their_places(pages, places)
        self._match(entry for entry in places if entry.address not in self.found)
        if any(entry.kind == "row" for entry in places):
            self.found |= renamed_rows(before, now, self.new, self.found)
        self._follow_their_rows(pages, places)

    @cached_property
    def _index(self) -> dict[tuple[str, str], list[str]]:
        """Addresses by a key and a page; under the empty page are those of the whole book."""
        index = defaultdict(list)
        for entry in self.now.entries():
            for key in self._sought.intersection(_keys(entry)):
                index[key, ""].append(entry.address)
                index[key, entry.page].append(entry.address)
        return index

    def current(self, address: str) -> str | None:
        """Give the address itself if it still exists, or else its successor, if it has one."""
        return address if address in self.now else self.found.get(address)

    def _match(self, lost: Iterable[LinkRecord]) -> None:
        for old in lost:
            page = self.current(old.page)
            if old.kind != "page" and page and self._is_same_place(old, page):
                self.found[old.address] = f"{page}#{old.anchor}"
                continue
            candidates = self._candidates(old, page)
            scored = [(self._score(old, self.now[a], page), a) for a in candidates]
            if old.kind == "h1" and page in self._new_titles:
                scored.append((_MIN_SCORE, self._new_titles[page]))
            best = max((score for score, _ in scored), default=0)
            if best >= _MIN_SCORE:
                winners = (address for score, address in scored if score == best)
                self.found[old.address] = min(winners)

    def _candidates(self, old: LinkRecord, page: str | None) -> set[str]:
        """Pick a few places to compare it with, however large the book is."""
        same = self._unchanged.get(_content(old), [])
        if old.fingerprint and len(same) == 1:
            return set(same)

        def having(keys: list[str]) -> Iterator[str]:
            for key in keys:
                found = self._index.get((key, ""), [])
                if len(found) > _TOO_COMMON:
                    found = self._index.get((key, page or old.page), [])[:_TOO_COMMON]
                yield from found

        most_alike = Counter(having(_content_keys(old))).most_common(_MOST_COMPARED)
        return {address for address, _ in most_alike}.union(having(_name_keys(old)))

    def _is_same_place(self, old: LinkRecord, page: str) -> bool:
        """Whether the page that took over from the old one has this very anchor, afresh."""
        return f"{page}#{old.anchor}" in self.new

    def _score(self, old: LinkRecord, new: LinkRecord, page: str | None) -> float:
        fresh = new.address in self.new
        if old.state and not fresh:
            return 0  # it was there when the link was given up, and did not fit then
        nearby = new.page == page
        if old.kind in ("row", "table"):
            same_row = old.identity == new.identity
            same_values = old.values == new.values
            same_title = old.title == new.title
            renamed = fresh and same_values and (same_title or (nearby and old.kind == "table"))
            support = 1 + same_values + fresh / 2 + nearby / 4
            return (same_row + renamed / 2) * support
        if old.kind == "anchor":
            return float(fresh and old.anchor == new.anchor)
        shared = overlap(old.minhash, new.minhash)
        if not fresh:  # merged into a place that was there already
            was = self.before[new.address].minhash
            taken_over = old.minhash & new.minhash - was
            gained = len(taken_over) / max(len(old.minhash), 1)
            return gained * 0.9 + 0.1 * (old.title == new.title)
        named_alike = old.title.casefold() == new.title.casefold()
        if old.kind == "page":
            named_alike = named_alike or _last_part(old.address) == _last_part(new.address)
            return shared * 1.3 + 0.34 * named_alike
        return shared + 0.26 * named_alike + 0.1 * nearby

    def _follow_their_rows(self, pages: list[LinkRecord], places: list[LinkRecord]) -> None:
        """The page of a renamed entry leads to that of the row that it became."""
        renamed = {
            row.identity: self.now[self.found[row.address]].identity
            for row in places
            if row.kind == "row" and row.address in self.found
        }
        fresh = (self.now[address] for address in self.new)
        entries = {entry.fingerprint: entry.address for entry in fresh if entry.kind == "page"}
        followed = {
            page.address: entries[renamed[page.fingerprint]]
            for page in pages
            if renamed.get(page.fingerprint) in entries
        }
        self.found |= followed
        self._match(place for place in places if place.page in followed)

    def _follow_their_places(self, pages: list[LinkRecord], places: list[LinkRecord]) -> None:
        """A page that was split up, or merged into another, leads to where most of it went."""
        destinations: dict[str, Counter[str]] = defaultdict(Counter)
        for place in places:
            if address := self.found.get(place.address):
                destinations[place.page][address.partition("#")[0]] += 1
        for page in pages:
            if page.address not in self.found and destinations[page.address]:
                [(destination, _)] = destinations[page.address].most_common(1)
                self.found[page.address] = destination


def _content(entry: LinkRecord) -> tuple[str, str, str]:
    return entry.kind, entry.title, entry.fingerprint


def _family(entry: LinkRecord) -> str:
    return entry.kind if entry.kind in ("page", "row", "table", "anchor") else "text"


def _keys(entry: LinkRecord) -> list[str]:
    return _content_keys(entry) + _name_keys(entry)


def _content_keys(entry: LinkRecord) -> list[str]:
    if entry.kind == "row":
        marks = [entry.values + entry.title]
    elif entry.kind == "table":
        marks = [entry.values]
    else:
        marks = sorted(entry.minhash)
    family = _family(entry)
    return [f"{family} {mark}" for mark in marks]


def _name_keys(entry: LinkRecord) -> list[str]:
    if entry.kind in ("row", "table"):
        return [f"{entry.kind} #{entry.identity}"]
    name = _last_part(entry.address) if entry.kind == "page" else entry.anchor
    family = _family(entry)
    return [f"{family} ={entry.title.casefold()}", f"{family} /{name}"]


def _last_part(address: str) -> str:
    return posixpath.basename(address.rstrip("/")).casefold()

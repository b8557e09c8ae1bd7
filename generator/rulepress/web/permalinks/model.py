"""The entries of a link record, and a whole record, as they are held in memory."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain
from typing import NamedTuple

_HASH = re.compile(".{1,4}")


class LinkRecord(NamedTuple):
    """One line of `links.lock`: an address, and enough to recognise its content elsewhere."""

    address: str  # "/combat/wounds/#thresholds"
    kind: str  # page, h1 to h6, table, row, term or anchor
    title: str = ""
    fingerprint: str = ""  # a row's identity, values and cells, or a MinHash of the text
    state: str = ""  # empty while the place exists; then "moved" or "gone"
    leads_to: str = ""

    @property
    def page(self) -> str:
        """The address without its anchor."""
        return self.address.partition("#")[0]

    @property
    def anchor(self) -> str:
        """What follows the `#`; empty for a page."""
        return self.address.partition("#")[2]

    @property
    def identity(self) -> str:
        """The hash of the id of a row, a table or an entry's page."""
        return self.fingerprint[:8]

    @property
    def values(self) -> str:
        """The hash of all the values of a row or a table."""
        return self.fingerprint[8:12]

    @property
    def cells(self) -> set[str]:
        """The hashes of some of a row's values, if it has several."""
        return self._replace(fingerprint=self.fingerprint[12:]).minhash

    @property
    def minhash(self) -> set[str]:
        """The fingerprint as a set of hashes. Similar texts share most of theirs."""
        return set(_HASH.findall(self.fingerprint))


class PageLines(Mapping[str, LinkRecord]):
    """These are the places that one page has now. They stay as text until one is asked for."""

    def __init__(self, text: str) -> None:
        self.text = text  # as the file has it

    @cached_property
    def entries(self) -> dict[str, LinkRecord]:
        """The places by their addresses."""
        entries = (LinkRecord(*line.split("\t")) for line in self.text[:-1].split("\n"))
        return {entry.address: entry for entry in entries}

    def __getitem__(self, address: str) -> LinkRecord:
        return self.entries[address]

    def __contains__(self, address: object) -> bool:
        return self.text.startswith(f"{address}\t") or address in self.entries

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)


class Record(Mapping[str, LinkRecord]):
    """A record has the entries by their addresses, page after page.

    Two records share the `PageLines` of each page that is the same in both. So comparing them
    costs only as much as has changed.
    """

    def __init__(self, entries: Iterable[LinkRecord] = ()) -> None:
        self.pages: dict[str, PageLines | dict[str, LinkRecord]] = {}
        for entry in entries:
            self.add(entry)

    def __getitem__(self, address: str) -> LinkRecord:
        return self.pages[address.partition("#")[0]][address]

    def __contains__(self, address: object) -> bool:
        return address in self.pages.get(str(address).partition("#")[0], ())

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(self.pages.values())

    def __len__(self) -> int:
        return sum(map(len, self.pages.values()))

    def __bool__(self) -> bool:
        return any(self.pages.values())

    def entries(self) -> Iterator[LinkRecord]:
        """Yield every entry."""
        for lines in self.pages.values():
            yield from _opened(lines).values()

    def forwards(self) -> Iterator[LinkRecord]:
        """Yield the entries of places that are no more."""
        for lines in self.pages.values():
            if isinstance(lines, dict):
                yield from (entry for entry in lines.values() if entry.state)

    def unlike(self, other: "Record") -> Iterator[LinkRecord]:
        """Yield the entries that the other record lacks, or has otherwise."""
        for page, lines in self.pages.items():
            others = other.pages.get(page, {})
            if lines is not others:
                same = _opened(others)
                own = _opened(lines).values()
                yield from (entry for entry in own if same.get(entry.address) != entry)

    def lacking_in(self, other: "Record") -> list[LinkRecord]:
        """List the entries whose addresses the other record lacks."""
        return [entry for entry in self.unlike(other) if entry.address not in other]

    def add(self, entry: LinkRecord) -> None:
        """Add an entry, or put it in the place of the one at its address."""
        self._own(entry.page)[entry.address] = entry

    def add_page(self, page: str, lines: PageLines | dict[str, LinkRecord]) -> None:
        """Add each of a page's entries."""
        if page not in self.pages and isinstance(lines, PageLines):
            self.pages[page] = lines
        elif self.pages.get(page) is not lines:
            self._own(page).update(_opened(lines))

    def update(self, other: "Record") -> None:
        """Add each entry of another record."""
        for page, lines in other.pages.items():
            self.add_page(page, lines)

    def copy(self, *, without: Iterable[str] = ()) -> "Record":
        """Make a record that can be changed, less the entries at some addresses."""
        copy = Record()
        copy.update(self)
        for address in filter(self.__contains__, without):
            copy._own(self[address].page).pop(address, None)
        return copy

    def _own(self, page: str) -> dict[str, LinkRecord]:
        lines = self.pages.setdefault(page, {})
        if isinstance(lines, PageLines):
            lines = self.pages[page] = dict(lines.entries)
        return lines


def _opened(lines: PageLines | dict[str, LinkRecord]) -> dict[str, LinkRecord]:
    return lines.entries if isinstance(lines, PageLines) else lines


def overlap(one: set[str], other: set[str], *, least: int = 1) -> float:
    """Give the share of the larger set that both have. A set counts as at `least` so large."""
    return len(one & other) / max(len(one), len(other), least)

"""`links.lock`: every address that a book has published, and where the old ones now lead."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from rulepress.markup.text import plain_text
from rulepress.problems import BookError, Place

FILE = "links.lock"
EARLIER = "~"  # ends the address of a place whose anchor another has taken over
DORMANT = "dormant"  # the state of a forward whose place is withheld for now
_DORMANT_LINE = "// withheld: "
_FORMAT = "format: 1"
_HEADER = f"""\
// Every link that this book has published. rulepress writes this file; commit it with the book.
// Address, kind, title and fingerprint; then, if the place is no more, where its link leads.
{_FORMAT}
"""
_MERGE_MARKS = ("<<<<<<<", "=======", ">>>>>>>", "|||||||")
_KIND = r"\t(page|h[1-6]|table|row|term|anchor)"
_START = re.compile(rf"/[^\t]*{_KIND}(\t|$)")
# The first release wrote tabs and line ends inside a field as they were, so those are allowed.
_ENTRY = re.compile(rf"(/.*?){_KIND}(?:\t(.*?)(?:\t([0-9a-f]*)(?:\t(moved|gone)\t(/.*))?)?)?", re.S)
_HASH = re.compile(".{1,4}")
_STATES = ("", "gone", "moved")  # from the least known to the most
_PAGE_ADDRESS = re.compile(r"^/[^\t\n#]*(?=\t)", re.M)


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


def one_line(text: str) -> str:
    """Give a text as a field of the file can hold it, and as it will be read back."""
    return re.sub(r"[\t\n]+", " ", plain_text(text))


def tidied(entry: LinkRecord) -> LinkRecord:
    """Put each field of the record on one line."""
    whole = entry.address + entry.title + entry.leads_to
    if whole.isascii() and whole.isprintable():
        return entry
    entry = LinkRecord(*map(one_line, entry))
    return entry._replace(title=entry.title.strip(" "))


def parse(text: str, file: str, known: Record | None = None) -> Record:
    """Read a record. A page that it has just as `known` does needs no parsing.

    Both sides of a merge are kept, since either may have been published.
    """
    record = Record()
    rivals = []
    for entry in _entries(text, file, known or Record(), record):
        other = record.get(entry.address, entry)
        if _STATES.index(entry.state) >= _STATES.index(other.state):
            record.add(entry)
        if entry.state == other.state == "moved" and entry.leads_to != other.leads_to:
            rivals.append((other.leads_to, entry.leads_to))
    # Each side gave one place a name of its own, and the book may have kept either.
    for one, kept in rivals:
        if one in record and not record[one].state:
            record.add(record[one]._replace(state="moved", leads_to=kept))
    return record


def _entries(text: str, file: str, known: Record, record: Record) -> Iterator[LinkRecord]:
    """Yield the entries that must be parsed. The known pages go straight into the record."""
    number = 1
    for page, run in _runs(text, known):
        if isinstance(run, str):
            yield from _parsed(run.split("\n"), file, number)
            number += run.count("\n")
            continue
        if page in record.pages:
            yield from run.values()
        else:
            record.add_page(page, run)
        number += run.text.count("\n")


def _runs(text: str, known: Record) -> Iterator[tuple[str, PageLines | str]]:
    """Divide a record into known pages, each with its address, and the texts between them."""
    start = 0
    at = 0
    while address := _PAGE_ADDRESS.search(text, at):
        page = address[0]
        lines = known.pages.get(page)
        at = address.start()
        if isinstance(lines, PageLines) and text.startswith(lines.text, at):
            if start < at:
                yield "", text[start:at]
            yield page, lines
            at += len(lines.text)
            start = at
        else:
            at = address.end()
    yield "", text[start:]


def _parsed(run: list[str], file: str, first_number: int) -> Iterator[LinkRecord]:
    for number, lines in _grouped_lines(run, file, first_number):
        found = _ENTRY.fullmatch("\n".join(lines))
        if found and (len(lines) == 1 or _is_complete(found)):
            yield tidied(LinkRecord(*found.groups("")))
            continue
        message = "cannot read this line; restore the file from version control, or delete the line"
        if _ENTRY.fullmatch(lines[0]):
            number += 1  # the fault is in what follows a whole entry
        raise BookError(message, Place(file, number))


def _grouped_lines(run: list[str], file: str, first_number: int) -> list[tuple[int, list[str]]]:
    """Give the lines of each entry, and the number of its first."""
    groups: list[tuple[int, list[str]]] = []
    for number, line in enumerate(run, first_number):
        last = groups[-1][1] if groups else []
        if _START.match(line) and not line.startswith("//"):
            groups.append((number, [line]))
        elif 0 < len(last) < 1000 and _continues(last, line):
            last.append(line)
        elif re.fullmatch(r"format: *\d+\s*", line):
            if line.strip() != _FORMAT:
                message = "a newer rulepress wrote this file; upgrade rulepress"
                raise BookError(message, Place(file, number))
        elif line.strip() and not line.startswith(("//", *_MERGE_MARKS)):
            groups.append((number, [line]))
    return groups


def _continues(lines: list[str], line: str) -> bool:
    """Whether the line is more of an entry that a line end in its title or address cut short."""
    if found := _ENTRY.fullmatch("\n".join(lines)):
        return not _is_complete(found) and bool(line)
    return lines[0].startswith("/") and bool(line)


def _is_complete(found: re.Match[str]) -> bool:
    return bool(found[4]) or found[2] not in ("row", "table")


def dormant_lines(entries: Iterable[LinkRecord]) -> list[str]:
    """Write forwards to withheld places as comments, which only the book's own record keeps."""
    forwards = (tidied(entry._replace(state="moved")) for entry in entries)
    return sorted(_DORMANT_LINE + "\t".join(forward) for forward in forwards)


def dormant_entries(text: str, file: str) -> Record:
    """Read the forwards that wait for their places to be published again."""
    if _DORMANT_LINE not in text:
        return Record()
    lines = (line.partition(_DORMANT_LINE)[2] for line in text.split("\n"))
    forwards = parse("\n".join(lines), file).entries()
    return Record(entry._replace(state=DORMANT) for entry in forwards)


def written(record: Record) -> str:
    """Write the pages in the order of their addresses, and their places in reading order."""
    texts = [_HEADER]
    for page in sorted(record.pages):
        lines = record.pages[page]
        texts.append(lines.text if isinstance(lines, PageLines) else text_of(lines.values()))
    return "".join(texts)


def text_of(entries: Iterable[LinkRecord]) -> str:
    """Write entries as the file has them. A place that exists was tidied when it was recorded."""
    tidy = (tidied(entry) if entry.state else entry for entry in entries)
    return "".join("\t".join(entry).rstrip("\t") + "\n" for entry in tidy)

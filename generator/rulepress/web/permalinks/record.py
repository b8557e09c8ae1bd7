"""`links.lock`: every address that a book has published, and where the old ones now lead."""

import re
from collections.abc import Iterable, Iterator

from rulepress.markup.text import plain_text
from rulepress.problems import BookError, Place
from rulepress.web.permalinks.model import LinkRecord, PageLines, Record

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
_STATES = ("", "gone", "moved")  # from the least known to the most
_PAGE_ADDRESS = re.compile(r"^/[^\t\n#]*(?=\t)", re.M)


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

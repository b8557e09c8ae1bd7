"""`links.lock`: every address that a book has published, and where the old ones now lead."""

import re
import zlib
from collections.abc import Iterable, Mapping
from itertools import chain, takewhile
from typing import NamedTuple

from rulepress.problems import BookError, Place
from rulepress.render.model import Page, Section
from rulepress.support.names import fold

FILE = "links.lock"
EARLIER = "~"  # ends the address of a place whose anchor another has taken over
_FORMAT = "format: 1"
_HEADER = f"""\
// Every link that this book has published. rulepress writes this file; commit it with the book.
// Address, kind, title and fingerprint; then, if the place is no more, where its link leads.
{_FORMAT}
"""
_MERGE_MARKS = ("<<<<<<<", "=======", ">>>>>>>", "|||||||")
_MINHASH_SIZE = 12
_ODDS = re.compile(r", odds [\d.]+%$")  # of a roll table's row; they follow its range
_LETTERS_ONLY = bytes(byte if byte > 127 or chr(byte).isalpha() else 32 for byte in range(256))


class LinkRecord(NamedTuple):
    """One line of `links.lock`: an address, and enough to recognise its content elsewhere."""

    address: str  # "/combat/wounds/#thresholds"
    kind: str  # page, h1 to h6, table, row, term or anchor
    title: str
    fingerprint: str  # a row's identity and values, or a MinHash of the text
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
    def minhash(self) -> set[str]:
        """The fingerprint as a set of hashes. Similar texts share most of theirs."""
        return {self.fingerprint[i : i + 4] for i in range(0, len(self.fingerprint), 4)}


def parse(text: str, file: str) -> dict[str, LinkRecord]:
    """Both sides of a merge conflict are kept, since either may have been published."""
    entries: dict[str, LinkRecord] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if line.startswith("/") and not line.startswith("//"):
            fields = line.split("\t")
            if 2 <= len(fields) <= 4 or (len(fields) == 6 and fields[4] in ("moved", "gone")):
                entries[fields[0]] = LinkRecord(*fields, *[""] * (4 - len(fields)))
                continue
        elif line.startswith("format:") and line.strip() != _FORMAT:
            raise BookError(
                "a newer rulepress wrote this file; upgrade rulepress", Place(file, number)
            )
        elif not line.strip() or line.startswith(("//", "format:", *_MERGE_MARKS)):
            continue
        message = "cannot read this line; restore the file from version control, or delete the line"
        raise BookError(message, Place(file, number))
    return entries


def written(entries: Mapping[str, LinkRecord]) -> str:
    """Pages in the order of their addresses, each page's places in the order of the page."""
    ordered = sorted(entries.values(), key=lambda entry: entry.page)
    return _HEADER + "".join("\t".join(entry).rstrip("\t") + "\n" for entry in ordered)


def page_records(page: Page) -> list[LinkRecord]:
    """A record for the page itself, then for each section, then for each other anchor."""
    base = "/" + page.url
    hashes = [_smallest_hashes(s.text) if s.kind != "row" else [] for s in page.sections]
    titles = _smallest_hashes(" ".join(section.title for section in page.sections[1:]))
    entries = [LinkRecord(base, "page", page.title, _minhash(chain(titles, *hashes)))]
    if page.kind == "changes":
        return entries  # its headings come and go with the house rules
    for index, section in enumerate(page.sections):
        kind = f"h{section.level}" if section.level else section.kind
        if section.kind in ("row", "table"):
            identity = (
                f"{section.table}/{section.row}" if section.table else section.anchor + section.text
            )
            values = _ODDS.sub("", section.text)
            fingerprint = _hash(identity) + _hash(identity[::-1] + "/") + _hash(values)
        else:
            fingerprint = _minhash(
                chain(hashes[index], _smallest_hashes(_text_under(page.sections, index)))
            )
        entries.append(LinkRecord(f"{base}#{section.anchor}", kind, section.title, fingerprint))
    others = page.anchors - {section.anchor for section in page.sections}
    entries += [
        LinkRecord(f"{base}#{anchor}", "anchor", "", "")
        for anchor in sorted(others)
        if not anchor.startswith(("fn:", "fnref", "__")) and anchor.isprintable()
    ]
    return entries


def _text_under(sections: tuple[Section, ...], index: int) -> str:
    """For a heading with hardly any text of its own, the text of what stands under it."""
    own = sections[index]
    if not own.level or len(own.text) >= 40:
        return ""
    under = takewhile(lambda s: not 0 < s.level <= own.level, sections[index + 1 : index + 12])
    return " ".join(f"{section.title} {section.text}" for section in under)


def _smallest_hashes(text: str) -> list[int]:
    """Of the text's word pairs. Like texts share most of them, whatever their numbers."""
    parts = fold(text).encode().translate(_LETTERS_ONLY).split()
    pairs = map(bytes.__add__, parts, parts[1:]) if parts[1:] else parts
    return sorted(set(map(zlib.crc32, pairs)))[:_MINHASH_SIZE]


def _minhash(hashes: Iterable[int]) -> str:
    return "".join(f"{value & 0xFFFF:04x}" for value in sorted(set(hashes))[:_MINHASH_SIZE])


def _hash(text: str) -> str:
    return f"{zlib.crc32(text.encode()) & 0xFFFF:04x}"

"""Record a page's places, each with enough of its content to know it under another name."""

import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain, takewhile

from rulepress.render.model import Page, Section
from rulepress.support.names import fold
from rulepress.web.permalinks.model import LinkRecord
from rulepress.web.permalinks.record import tidied

_CELL_HASHES = 6
_MINHASH_SIZE = 12
_ODDS = re.compile(r", odds [\d.]+%$")  # of a roll table's row; they follow its range
_LETTERS_ONLY = bytes(byte if byte > 127 or chr(byte).isalpha() else 32 for byte in range(256))


def page_records(page: Page) -> list[LinkRecord]:
    """Record the page itself, then each section, and then each other anchor."""
    base = "/" + page.url
    if page.kind == "entry":
        return list(map(tidied, _entry_records(page)))
    hashes = [_smallest_hashes(s.text) if s.kind != "row" else [] for s in page.sections]
    titles = " ".join(section.title for section in page.sections[1:])
    fingerprint = _minhash(chain(_smallest_hashes(titles), *hashes))
    entries = [LinkRecord(base, "page", page.title, fingerprint)]
    if page.kind == "changes":
        return [tidied(entries[0])]  # its headings come and go with the house rules
    for index, section in enumerate(page.sections):
        kind = _heading_kind(section) or section.kind
        if section.kind in ("row", "table"):
            identity = section.anchor + section.text
            if section.table:
                identity = f"{section.table}/{section.row}"
            values = _ODDS.sub("", section.text)
            fingerprint = row_fingerprint(identity, values)
            fingerprint = fingerprint if section.kind == "row" else fingerprint[:12]
        else:
            fingerprint = _minhash(
                chain(hashes[index], _smallest_hashes(_text_under(page.sections, index)))
            )
        address = f"{base}#{section.anchor}"
        entries.append(LinkRecord(address, kind, section.title, fingerprint))
    others = page.anchors - {section.anchor for section in page.sections}
    entries += [
        LinkRecord(f"{base}#{anchor}", "anchor", "", "")
        for anchor in sorted(others)
        if not anchor.startswith(("fn:", "fnref", "__")) and anchor.isprintable()
    ]
    return list(map(tidied, entries))


def _entry_records(page: Page) -> Iterator[LinkRecord]:
    """Entries are too alike to be known by their text. A page has its row's identity instead."""
    base = f"/{page.url}"
    yield LinkRecord(base, "page", page.title, identity_of(page.table, page.row))
    for section in page.sections:
        kind = _heading_kind(section) or "anchor"
        yield LinkRecord(f"{base}#{section.anchor}", kind, section.title, "")


def _heading_kind(section: Section) -> str:
    return f"h{section.level}" if section.level and not section.row else ""


def row_fingerprint(identity: str, values: str) -> str:
    """Hash a row's identity, all of its values, and then some of them one by one."""
    cells = set(values.split(", "))
    each = sorted(map(_hash, cells))[:_CELL_HASHES] if len(cells) > 1 else []
    return _identity(identity) + _hash(values) + "".join(each)


def identity_of(table: str, row: str) -> str:
    """Give the hash by which the record knows a row or, with none, its table."""
    return _identity(f"{table}/{row}")


def _identity(name: str) -> str:
    return _hash(name) + _hash(name[::-1] + "/")


def _text_under(sections: tuple[Section, ...], index: int) -> str:
    """Give the text of what stands under a heading that has hardly any of its own."""
    own = sections[index]
    if not own.level or len(own.text) >= 40:
        return ""
    following = sections[index + 1 : index + 12]
    under = takewhile(lambda section: not 0 < section.level <= own.level, following)
    return " ".join(f"{section.title} {section.text}" for section in under)


def _smallest_hashes(text: str) -> list[int]:
    """Hash the text's word pairs. Like texts share most of them, whatever their numbers."""
    parts = fold(text).encode().translate(_LETTERS_ONLY).split()
    pairs = map(bytes.__add__, parts, parts[1:]) if parts[1:] else parts
    return sorted(set(map(zlib.crc32, pairs)))[:_MINHASH_SIZE]


def _minhash(hashes: Iterable[int]) -> str:
    smallest = sorted(set(hashes))[:_MINHASH_SIZE]
    return "".join(f"{value & 0xFFFF:04x}" for value in smallest)


def _hash(text: str) -> str:
    return f"{zlib.crc32(text.encode()) & 0xFFFF:04x}"

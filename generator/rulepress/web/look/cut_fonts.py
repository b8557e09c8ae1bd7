"""Copies of the bundled fonts that hold only the letters of one book.

A copy is made from the whole font, so its letters, spacing and hinting are the same. It has a
name of its own, since the licence of the Source fonts keeps theirs for unmodified files.
"""

import io
import struct
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from rulepress.render.model import Edition, NavItem
from rulepress.render.traits import traits_of
from rulepress.support import bundled
from rulepress.support.cache import cached, digest
from rulepress.web.stylesheets import has_own_code

FONTS = bundled.TEMPLATES / "fonts"
# Our scripts and styles write these, and a browser or a phone's keyboard may add them to any text.
_ALWAYS = bytes(range(128)).decode() + "\xa0\xad\u2010\u202f–—‘’“”…›·×−←→↑↓"
_OUR_FEATURES = (b"lnum", b"tnum")  # besides those that a browser applies unasked
_NOTICES = (0, 13, 14)  # the records of the copyright and the licence in a font's names
_FIRST_SIGN = 0x2000
_ALPHABET_GAP = 64
_WINDOWS_ENGLISH = (3, 1, 0x409)


class Needs(NamedTuple):
    """A book needs these letters, and perhaps small capitals, old-style figures and the like."""

    letters: str
    all_features: bool


def needs_of(edition: Edition, own_css: str) -> Needs:
    """Find what a site's text needs of its fonts. `own_css` is the book's own stylesheet."""
    traits = [traits_of(own_css + "".join(_texts_of_frame(edition)))]
    traits += (page.markup.traits for page in edition.pages.values())
    all_features = has_own_code(edition) or any(each.asks_for_features for each in traits)
    letters = _ALWAYS + "".join({each.letters for each in traits})
    if accents := set(filter(unicodedata.combining, letters)):
        # A browser draws a letter and a separate accent with the font's joined form of them.
        letters += "".join(_joined_forms(accents))
    letters += letters.upper() + letters.lower()  # for text-transform
    return Needs("".join(sorted(set(letters))), all_features)


def _texts_of_frame(edition: Edition) -> Iterator[str]:
    book = edition.book
    settings = book.settings
    yield from (settings.title, settings.description, settings.version)
    yield from (settings.author, settings.copyright)
    yield from map(book.labels.html, book.labels)
    yield from _titles(edition.nav)
    yield from (page.title for page in edition.pages.values())


def _titles(nav: Iterable[NavItem]) -> Iterator[str]:
    for item in nav:
        yield item.title
        yield from _titles(item.children)


def _joined_forms(accents: set[str]) -> Iterator[str]:
    for letter in map(chr, range(0xC0, 0x2000)):
        marks = unicodedata.normalize("NFD", letter)[1:]
        if accents.intersection(marks):
            yield letter


def unicode_range(file: str) -> str:
    """Say which letters a bundled font has, so that no browser fetches it to look for an emoji."""
    return cached("fonts", digest("range", file), lambda: _unicode_range(file))


def _unicode_range(file: str) -> str:
    import uharfbuzz

    runs: list[list[int]] = []
    for code in uharfbuzz.Face((FONTS / file).read_bytes()).unicodes:
        # Among the alphabets, a gap is a rare letter that is not worth the bytes to name.
        gap = _ALPHABET_GAP if code < _FIRST_SIGN else 1
        if runs and code - runs[-1][1] <= gap:
            runs[-1][1] = code
        else:
            runs.append([code, code])
    ranges = (f"U+{first:X}-{last:X}" for first, last in runs)
    return ",".join(ranges)


def cut_font(file: str, name: str, needs: Needs) -> bytes:
    """Make a WOFF file called `name` from a bundled font. WOFF2 would take far longer."""
    key = digest("cut", file, name, needs)
    return cached("fonts", key, lambda: _cut(file, name, needs))


def _cut(file: str, name: str, needs: Needs) -> bytes:
    import uharfbuzz

    wanted = uharfbuzz.SubsetInput()
    wanted.flags = uharfbuzz.SubsetFlags.NOTDEF_OUTLINE  # the box for a letter that no font has
    wanted.unicode_set.update(map(ord, needs.letters))
    wanted.layout_feature_tag_set.update(map(int.from_bytes, _OUR_FEATURES))
    if needs.all_features:
        wanted.layout_feature_tag_set.clear()
        wanted.layout_feature_tag_set.invert()
    whole = uharfbuzz.Face((FONTS / file).read_bytes())
    font = uharfbuzz.subset(whole, wanted)

    names = {number: whole.get_name(number) or "" for number in _NOTICES}
    names.update(enumerate((name, "Regular", name, name, "Version 1", name), 1))
    tables = {tag: font.reference_table(tag).data for tag in font.table_tags}
    return _woff(tables | {"name": _name_table(names)})


def _name_table(names: Mapping[int, str]) -> bytes:
    """Importing fontTools' class for this table would take longer than cutting all the fonts."""
    records = b""
    texts = b""
    for number, name in sorted(names.items()):
        text = name.encode("utf-16-be")
        records += struct.pack(">6H", *_WINDOWS_ENGLISH, number, len(text), len(texts))
        texts += text
    header = struct.Struct(">3H")  # the version, the count of records, and where the texts start
    start = header.size + len(records)
    return header.pack(0, len(names), start) + records + texts


def _woff(tables: Mapping[str, bytes]) -> bytes:
    from fontTools.ttLib.sfnt import SFNTWriter

    output = io.BytesIO()
    writer = SFNTWriter(output, len(tables), flavor="woff")
    for tag, data in sorted(tables.items()):
        writer[tag] = data
    writer.close()
    return output.getvalue()

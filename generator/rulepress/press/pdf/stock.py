"""PDF objects that belong to no file yet, so that what is drawn once can go into many files."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulepress.press.pdf.writer import PdfFile

# All other objects are known by a digest of their content.
FONTS = "fonts"
SPACES = "spaces"
KEY_LENGTH = 16
_REFERENCE = re.compile(f"@([0-9a-f]{{{KEY_LENGTH}}}|{FONTS}|{SPACES})".encode())
_LAB = "[/Lab<</WhitePoint[{}]/Range[-125 125 -125 125]>>]"
_LAB_D50 = _LAB.format("0.9643 1 0.8251")
_LAB_D65 = _LAB.format("0.9505 1 1.0891")
_COLOUR_SPACES = f"<</lab-d50{_LAB_D50}/lab-d65{_LAB_D65}>>"


class PdfObject(NamedTuple):
    """In its `body`, "@" and a key refer to another object."""

    body: bytes
    stream: bytes | None = None
    matrix: Sequence[float] = ()  # a pattern's, which depends on where its strip is put


class Glyphs(NamedTuple):
    """These are the glyphs that a drawing uses of one font, by their numbers."""

    font: str  # a key in the cache
    widths: Mapping[int, int]
    texts: Mapping[int, str]


class Stock(NamedTuple):
    """A stock holds some pages as forms, with their pictures and the fonts that they share."""

    name: str  # a digest, so equal stocks have the same
    objects: Mapping[str, PdfObject]


class Form(NamedTuple):
    """A form is a page that has been drawn, and can be placed any number of times."""

    stock: Stock
    key: str
    height: float  # in points


class ObjectWriter:
    """This puts each of its `objects` in a file once, when it is first asked for its number."""

    def __init__(self, file: PdfFile, objects: Mapping[str, PdfObject]) -> None:
        self._file = file
        self.objects = dict(objects)
        self._numbers = {FONTS: file.reserve(), SPACES: file.add(_COLOUR_SPACES)}

    def number(self, key: str) -> int:
        """Give an object's number in the file, and write it and all that it uses if need be."""
        if key not in self._numbers:
            body, stream, _ = self.objects[key]
            body = self._resolved(body)
            if stream is None:
                self._numbers[key] = self._file.add(body)
            else:
                entries = body[2:-2].decode()  # without the dictionary's brackets
                self._numbers[key] = self._file.add_stream(entries, stream, compress=False)
        return self._numbers[key]

    def write_fonts(self) -> None:
        """Write the fonts. A long book knows only at its end which glyphs it has used."""
        names = self._resolved(self.objects[FONTS].body)
        self._file.put(self._numbers[FONTS], names)

    def _resolved(self, body: bytes) -> bytes:
        return _REFERENCE.sub(self._reference, body)

    def _reference(self, to: re.Match[bytes]) -> bytes:
        return b"%d 0 R" % self.number(to[1].decode())

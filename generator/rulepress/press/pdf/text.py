"""Write values in a PDF with the fonts at hand, so that a blank sheet is laid out only once."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from rulepress.press.pdf.fonts import SHAPED, TYPEABLE, Face, faces, is_invisible
from rulepress.press.pdf.primitives import Document, Reference, Text, numbers
from rulepress.press.resources import Resources
from rulepress.support.cache import digest

FIELD_FONT = "Entry"  # its name within the PDF
JOINERS = "\u200c\u200d"  # invisible, but Persian is spelt with them
_LONGEST_LINE = 500  # characters
_STRIDE = 8  # characters
_IDENTITY = {"Registry": Text("Adobe"), "Ordering": Text("Identity"), "Supplement": 0}
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
%s
endcmap CMapName currentdict /CMap defineresource pop end end"""


class Glyph(NamedTuple):
    """A shaped line is made of these. Lengths are in ems."""

    face: Face | None  # none has the letter
    number: int
    advance: float
    text: str
    offset: tuple[float, float] = (0, 0)


FaceFinder = Callable[[str], Face | None]
Shaper = Callable[[str, FaceFinder, bool], Sequence[Glyph]]


def tidy(text: str) -> str:
    """Make it one line, in the form that fonts have glyphs for."""
    words = unicodedata.normalize("NFC", text).split()
    kept = JOINERS if SHAPED.search(text) else ""

    def printable(word: str) -> str:
        return "".join(c for c in word if c in kept or not is_invisible(c))

    return " ".join(map(printable, words))


class TextMeasurer:
    """This measures text, choosing for each character the first font that has it."""

    def __init__(self, resources: Resources, shaper: Shaper) -> None:
        self.resources = resources
        self.first = next(faces(resources))
        self.face_for = cache(self._face_for)
        is_right_to_left = resources.book.locale.is_right_to_left
        self.shaped = lru_cache(999)(lambda text: shaper(text, self.face_for, is_right_to_left))

    def _face_for(self, character: str) -> Face | None:
        for face in faces(self.resources):
            if face.is_truetype and character in face.glyphs:
                return face
        return None

    def width(self, text: str, size: float) -> float:
        """Measure a line in points."""
        if SHAPED.search(text):
            return size * sum(glyph.advance for glyph in self.shaped(text))
        return size * sum(map(self._advance, text))

    def _advance(self, character: str) -> float:
        """A character that no font has is printed as a box, an em wide."""
        face = self.face_for(character)
        return face.glyphs[character][1] if face else 1

    def split(self, text: str, width: float, size: float) -> tuple[str, str]:
        """Give as much as fits on a line, and the rest. A word is cut only if it fills the line."""
        used = 0.0
        is_shaped = SHAPED.search(text, 0, _LONGEST_LINE)
        start = self._surely_fitting(text, width, size) if is_shaped else 0
        for end in range(start, len(text)):
            if is_shaped:  # the width of a letter that joins depends on its neighbours
                used = self.width(text[: end + 1], size)
            else:
                used += self.width(text[end], size)
            if used > width:
                space = text.rfind(" ", 0, end + 1)
                end = space if space > 0 else max(end, 1)
                return text[:end], text[end:].lstrip()
        return text, ""

    def _surely_fitting(self, text: str, width: float, size: float) -> int:
        """Shaping is slow, so count in strides the letters that end well short of the width."""
        well_short = width - 2 * size
        for count in range(0, len(text), _STRIDE):
            if self.width(text[: count + _STRIDE], size) > well_short:
                return count
        return len(text)


class TextWriter:
    """This keeps the fonts of one PDF. `finish` embeds the characters that `show` has used."""

    def __init__(self, document: Document, measurer: TextMeasurer) -> None:
        self.document = document
        self.measurer = measurer
        self.fonts = document.add({})
        self._names = {measurer.first: FIELD_FONT}
        self._used: defaultdict[Face, set[str]] = defaultdict(set)
        self._shaped: defaultdict[Face, dict[int, Glyph]] = defaultdict(dict)

    def show(self, text: str, x: float, y: float, size: float) -> str:
        """Write the operators that set a line of text."""
        if SHAPED.search(text):
            return self._show_shaped(self.measurer.shaped(text), x, y, size)
        operators = []
        for found, characters in groupby(text, self.measurer.face_for):
            face = found or self.measurer.first
            run = list(characters)
            self._used[face].update(run)
            glyph_numbers = (face.glyphs[character][0] if found else 0 for character in run)
            codes = "".join(f"{number:04x}" for number in glyph_numbers)
            operators.append(f"{self._choose(face, size)} <{codes}> Tj")
        return f"BT {numbers(x, y)} Td {' '.join(operators)} ET"

    def _choose(self, face: Face, size: float) -> str:
        """Write the operator that selects a font, and name the font if it is new."""
        name = self._names.setdefault(face, f"{FIELD_FONT}{len(self._names)}")
        return f"/{name} {numbers(size)} Tf"

    def _show_shaped(self, glyphs: Sequence[Glyph], x: float, y: float, size: float) -> str:
        operators = []
        for face, run in groupby(glyphs, lambda glyph: glyph.face or self.measurer.first):
            self._used.setdefault(face, set())
            operators.append(self._choose(face, size))
            for glyph in run:
                self._shaped[face].setdefault(glyph.number, glyph)
                across, up = glyph.offset
                at = numbers(x + across * size, y + up * size)
                operators.append(f"1 0 0 1 {at} Tm <{glyph.number:04x}> Tj")
                x += glyph.advance * size
        return f"BT {' '.join(operators)} ET"

    def allow_typing(self) -> None:
        """Also embed the characters that someone may type into a form field."""
        self._used[self.measurer.first].update(TYPEABLE)

    def finish(self) -> None:
        """Embed a subset of each font that was used. Call it once, after the last `show`."""
        for face, used in self._used.items():
            characters = "".join(sorted(used & face.glyphs.keys()))
            self.fonts.entries[self._names[face]] = self._embed(face, characters)

    def _embed(self, face: Face, characters: str) -> Reference:
        subset = _subset_of(face, characters, tuple(self._shaped[face].values()))
        # A composite font in three parts, ISO 32000-1 section 9.7.
        descriptor = {
            "Type": "FontDescriptor",
            "FontName": subset.name,
            "Flags": 4,
            "FontBBox": [-500, -300, 2000, 1000],
            "ItalicAngle": 0,
            "Ascent": 900,
            "Descent": -250,
            "CapHeight": 660,
            "StemV": 80,
            "FontFile2": self.document.add_stream(subset.data, Length1=len(subset.data)),
        }
        glyphs = {
            "Type": "Font",
            "Subtype": "CIDFontType2",
            "BaseFont": descriptor["FontName"],
            "CIDSystemInfo": _IDENTITY,
            "CIDToGIDMap": "Identity",
            "FontDescriptor": self.document.add(descriptor),
            "W": subset.widths,
        }
        font = {
            "Type": "Font",
            "Subtype": "Type0",
            "BaseFont": descriptor["FontName"],
            "Encoding": "Identity-H",
            "DescendantFonts": [self.document.add(glyphs)],
            "ToUnicode": self.document.add_stream(subset.to_unicode),
        }
        return self.document.add(font)


class _Subset(NamedTuple):
    name: str
    data: bytes
    widths: list[Any]
    to_unicode: bytes


@lru_cache(maxsize=16)
def _subset_of(face: Face, characters: str, glyphs: tuple[Glyph, ...]) -> _Subset:
    """Every blank sheet has the same thousand characters, for those who type in it."""
    shaped = {glyph.number: glyph for glyph in glyphs}
    data = face.subset(characters, sorted(shaped))
    # A subset's name starts with six capitals of its own, ISO 32000-1 section 9.6.4.
    six_bytes = bytes.fromhex(digest(characters, *shaped))[:6]
    tag = "".join(chr(ord("A") + byte % 26) for byte in six_bytes)
    by_glyph = dict(shaped)
    for character in reversed(characters):  # of those that share a glyph, the first wins
        number, advance = face.glyphs[character]
        by_glyph[number] = Glyph(face, number, advance, character)
    by_glyph = dict(sorted(by_glyph.items()))
    widths: list[Any] = []
    for number, glyph in by_glyph.items():
        if number - 1 not in by_glyph:
            widths += [number, []]
        widths[-1].append(round(glyph.advance * 1000))
    return _Subset(f"{tag}+{face.name}", data, widths, _to_unicode(by_glyph))


def _to_unicode(by_glyph: dict[int, Glyph]) -> bytes:
    """Viewers read this backwards to find the glyph for a key that was pressed."""
    pairs = [
        f"<{number:04x}> <{glyph.text.encode('utf-16-be').hex()}>"
        for number, glyph in by_glyph.items()
        if glyph.text
    ]
    sections = []
    for start in range(0, len(pairs), 100):  # a section may hold no more
        block = pairs[start : start + 100]
        sections += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    return (_TO_UNICODE % "\n".join(sections)).encode()

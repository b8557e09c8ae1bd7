"""Which characters our fonts and the book's can print, and how wide they are."""

import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from rulepress.book.files import Source
from rulepress.book.look.styles import SOURCE_SANS
from rulepress.press.look import script_faces
from rulepress.press.resources import BUILT_IN, Resources
from rulepress.problems import BookError, Place
from rulepress.support.cache import cached, digest

_FIRST_FONT = f"{BUILT_IN}fonts/SourceSans3-Regular.ttf"
_FALLBACK_FONT = f"{BUILT_IN}fonts/DejaVuSans.ttf"
_SHAPING_TABLES = [b"GSUB", b"GPOS", b"GDEF"]
_UNUSED_TABLES = [b"BASE", b"MATH", b"kern", b"FFTM"]
# Letters that join, stack or run right to left: Hebrew to Myanmar, Khmer, and presentation forms.
SHAPED = re.compile("[\u0590-\u0e3e\u0e40-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]")

Metrics = Mapping[str, tuple[int, float]]  # a glyph's number and width in ems, by character

# What a viewer can offer someone who types in a field: Latin, Greek, Cyrillic and punctuation.
_TYPEABLE_CODES = (
    *range(0x20, 0x250),
    *range(0x370, 0x530),
    *range(0x1E00, 0x1F00),
    *range(0x2010, 0x2045),
)
TYPEABLE = "".join(map(chr, _TYPEABLE_CODES)) + "€−✓"


@dataclass(frozen=True, eq=False)
class Face:
    """A face is a font file and its metrics. Fields can embed only TrueType outlines."""

    name: str
    data: bytes
    glyphs: Metrics
    is_truetype: bool

    def subset(self, characters: str, glyphs: Sequence[int] = (), *, shapes: bool = False) -> bytes:
        """Keep only these, and the shaping rules if asked. Glyphs keep their numbers."""
        # Every site has DejaVu Sans, and its rules for Latin are slow to read.
        scripts = (b"arab", b"hebr") if self.name == "DejaVuSans" else None
        return subset(self.data, characters, glyphs, scripts=scripts if shapes else ())


def faces(resources: Resources) -> Iterator[Face]:
    """List the fonts in order of preference. Each is read only if those before it will not do."""
    for path in (_FIRST_FONT, *_script_paths(resources), _FALLBACK_FONT, *resources.book_fonts):
        yield face_at(path, resources)


def face_at(path: str, resources: Resources) -> Face:
    """Read one of our fonts or the book's, by its path among the resources."""
    fingerprint = "" if path.startswith(BUILT_IN) else resources.fingerprint(path)
    return _face(resources.sources[path], fingerprint)


def is_invisible(character: str) -> bool:
    """Say whether it is a control, format or variation character, which needs no glyph."""
    return unicodedata.category(character) in ("Cc", "Cf") or "\ufe00" <= character <= "\ufe0f"


def table_glyphs(resources: Resources) -> Metrics:
    """Give the metrics that tables are measured by: the labels' font, in the book's script too."""
    first = next(faces(resources)).glyphs
    script = _script_paths(resources)
    return {**face_at(script[0], resources).glyphs, **first} if script else first


def _script_paths(resources: Resources) -> list[str]:
    return [face.path for face in script_faces(resources.book.locale.language, SOURCE_SANS)[:1]]


@cache
def _face(source: Source, _fingerprint: str) -> Face:
    data = source.read_bytes()
    measured = cached("fonts", digest(data), lambda: _measure(data, source))
    name, glyphs, is_truetype = measured
    return Face(name, data, glyphs, is_truetype)


def _measure(data: bytes, source: Source) -> tuple[str, Metrics, bool]:
    from fontTools.ttLib import TTFont

    with suppress(Exception):  # a damaged font can fail in any way
        font = TTFont(io.BytesIO(data), lazy=True)
        em = font["head"].unitsPerEm
        advances = font["hmtx"].metrics
        glyphs = {}
        for code, glyph in font.getBestCmap().items():
            advance, _ = advances[glyph]
            glyphs[chr(code)] = font.getGlyphID(glyph), advance / em
        postscript_name = font["name"].getDebugName(6)
        name = "".join(c for c in postscript_name if c.isascii() and c.isalnum())
        return name or "Font", glyphs, "glyf" in font
    raise BookError("this is not a font that can be read; replace or remove it", Place(source.name))


def subset(
    data: bytes,
    characters: str,
    glyphs: Sequence[int],
    *,
    scripts: Sequence[bytes] | None = (),
    index: int = 0,
) -> bytes:
    """Cut a font, with the shaping rules of these `scripts`, or of all if that is `None`."""
    import uharfbuzz

    flags = uharfbuzz.SubsetFlags
    wanted = uharfbuzz.SubsetInput()
    wanted.flags = flags.RETAIN_GIDS | flags.NOTDEF_OUTLINE
    wanted.flags |= flags.NO_HINTING | flags.DESUBROUTINIZE
    wanted.unicode_set.update(map(ord, characters))
    wanted.glyph_set.update(glyphs)
    wanted.drop_table_tag_set.update(map(int.from_bytes, _UNUSED_TABLES))
    if scripts:
        wanted.layout_script_tag_set.clear()
        wanted.layout_script_tag_set.update(map(int.from_bytes, scripts))
    elif scripts is not None:
        wanted.drop_table_tag_set.update(map(int.from_bytes, _SHAPING_TABLES))
    return bytes(uharfbuzz.subset(uharfbuzz.Face(data, index), wanted).blob.data)


def with_even_glyphs(data: bytes) -> bytes:
    """Pad a TrueType font's glyphs for fontkit, in the browser, which garbles any of odd length."""
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(data), lazy=True, recalcTimestamp=False, recalcBBoxes=False)
    if not any(offset % 2 for offset in font["loca"].locations):
        return data
    # Glyphs are given any names, since it is slow to work out their own.
    font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
    font["glyf"].padding = 2
    output = io.BytesIO()
    font.save(output)
    return output.getvalue()

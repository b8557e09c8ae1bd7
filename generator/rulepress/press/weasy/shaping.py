"""Order and shape a line of text, with the FriBiDi and HarfBuzz that come with Pango."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from typing import Any

from rulepress.markup.bidi import isolated_text
from rulepress.press.pdf.fonts import SHAPED, Face, is_invisible
from rulepress.press.pdf.text import JOINERS, Glyph
from rulepress.press.weasy.loading import load_weasyprint

_PARAGRAPH_RTL, _PARAGRAPH_AUTO = 0x111, 0x40  # of FriBidiParType
_LTR, _RTL = 4, 5  # of hb_direction_t
_DECLARATIONS = """
    int8_t fribidi_log2vis(const uint32_t *, int, uint32_t *, void *, void *, void *, int8_t *);
    int fribidi_get_mirror_char(uint32_t, uint32_t *);
    typedef struct { uint32_t codepoint, mask, cluster, var1, var2; } info;
    typedef struct { int32_t x_advance, y_advance, x_offset, y_offset, var; } position;
    void *hb_blob_create(const char *, unsigned, int, void *, void *);
    void *hb_face_create(void *, unsigned);
    unsigned hb_face_get_upem(void *);
    void *hb_font_create(void *);
    void *hb_buffer_create(void);
    void hb_buffer_destroy(void *);
    void hb_buffer_add_utf32(void *, const uint32_t *, int, unsigned, int);
    void hb_buffer_set_direction(void *, int);
    void hb_buffer_guess_segment_properties(void *);
    void hb_shape(void *, void *, void *, unsigned);
    info *hb_buffer_get_glyph_infos(void *, unsigned *);
    position *hb_buffer_get_glyph_positions(void *, unsigned *);
"""


def shape_line(
    text: str, face_for: Callable[[str], Face | None], is_right_to_left: bool
) -> list[Glyph]:
    """Its glyphs from left to right. Unless `is_right_to_left`, its first letter decides."""
    runs: list[tuple[int, list[Glyph]]] = []
    letters = _with_levels(isolated_text(text), face_for, is_right_to_left)
    for (level, face), group in groupby(letters, lambda letter: letter[1:]):
        run = "".join(letter for letter, *_ in group)
        shape = _shaped if face and SHAPED.search(run) else _unshaped
        runs.append((level, list(shape(run, face, level % 2 == 1))))
    # Rule L2 of the bidirectional algorithm.
    for least in range(max((level for level, _ in runs), default=0), 0, -1):
        groups = ((deep, list(group)) for deep, group in groupby(runs, lambda r: r[0] >= least))  # noqa: B023
        runs = [run for is_deep, group in groups for run in (group[::-1] if is_deep else group)]
    return [glyph for _, glyphs in runs for glyph in glyphs]


def _with_levels(
    text: str, face_for: Callable[[str], Face | None], is_right_to_left: bool
) -> Iterator[tuple[str, int, Face | None]]:
    ffi, fribidi, _ = _libraries()
    base = ffi.new("uint32_t *", _PARAGRAPH_RTL if is_right_to_left else _PARAGRAPH_AUTO)
    levels = ffi.new("int8_t[]", len(text))
    fribidi.fribidi_log2vis(list(map(ord, text)), len(text), base, *[ffi.NULL] * 3, levels)
    level, face = 0, None
    for letter, own in zip(text, levels, strict=True):
        if not is_invisible(letter):
            level, face = own, face_for(letter)
        if not is_invisible(letter) or (face and letter in JOINERS):
            yield letter, level, face


def _unshaped(run: str, face: Face | None, is_reversed: bool) -> Iterator[Glyph]:
    """As in any other field, with no kerning, but for brackets that face the other way."""
    ffi, fribidi, _ = _libraries()
    mirror = ffi.new("uint32_t *")
    for letter in (each for each in run[:: -1 if is_reversed else 1] if each not in JOINERS):
        is_mirrored = is_reversed and fribidi.fribidi_get_mirror_char(ord(letter), mirror)
        shown = chr(mirror[0]) if is_mirrored and face and chr(mirror[0]) in face.glyphs else letter
        number, advance = face.glyphs[shown] if face else (0, 1)
        yield Glyph(face, number, advance, shown)


def _shaped(run: str, face: Face | None, is_reversed: bool) -> Iterator[Glyph]:
    (ffi, _, hb), (font, em) = _libraries(), _font(face)
    buffer, count = ffi.gc(hb.hb_buffer_create(), hb.hb_buffer_destroy), ffi.new("unsigned *")
    hb.hb_buffer_add_utf32(buffer, list(map(ord, run)), len(run), 0, len(run))
    hb.hb_buffer_set_direction(buffer, _RTL if is_reversed else _LTR)
    hb.hb_buffer_guess_segment_properties(buffer)
    hb.hb_shape(font, buffer, ffi.NULL, 0)
    infos = hb.hb_buffer_get_glyph_infos(buffer, count)[0 : count[0]]
    places = hb.hb_buffer_get_glyph_positions(buffer, count)[0 : count[0]]
    starts = sorted({info.cluster for info in infos})
    ends = dict(zip(starts, [*starts[1:], len(run)], strict=True))
    for info, place in zip(infos, places, strict=True):
        text = run[info.cluster : ends[info.cluster]] if place.x_advance else ""
        offset = place.x_offset / em, place.y_offset / em
        yield Glyph(face, info.codepoint, place.x_advance / em, text, offset)


@cache
def _font(face: Face) -> tuple[Any, int]:
    """HarfBuzz's font and its units to the em. It is kept for as long as the process runs."""
    ffi, _, hb = _libraries()
    copy_it = 0
    own = hb.hb_face_create(
        hb.hb_blob_create(face.data, len(face.data), copy_it, ffi.NULL, ffi.NULL), 0
    )
    return hb.hb_font_create(own), hb.hb_face_get_upem(own)


@cache
def _libraries() -> tuple[Any, Any, Any]:
    load_weasyprint()
    from weasyprint.text import ffi as bindings

    ffi = type(bindings.ffi)()
    ffi.cdef(_DECLARATIONS)
    fribidi, harfbuzz = (
        bindings._dlopen(ffi, f"lib{name}.so.0", f"lib{name}.0.dylib", f"lib{name}-0.dll", name)
        for name in ("fribidi", "harfbuzz")
    )
    return ffi, fribidi, harfbuzz

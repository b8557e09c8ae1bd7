"""Embed each font once, with the glyphs that any of a PDF's galleys or pages uses."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from weasyprint.pdf.fonts import Font, build_fonts_dictionary

from rulepress.press.pdf.fonts import subset
from rulepress.press.pdf.stock import FONTS, KEY_LENGTH, Glyphs, PdfObject
from rulepress.press.weasy.object_store import ObjectStore
from rulepress.support.cache import cached, digest, load, store

_PER_GALLEY = {"hb_font", "hb_face", "widths", "to_unicode", "font_size", "get_unused_glyph_id"}
# Pango rounds the last two, so they would depend on the size that was drawn first.
_NOT_CACHED = {*_PER_GALLEY, "ascent", "descent"}
# A font is large, so the cache has it once, and not in every galley.
_fonts: dict[str, dict[str, Any] | None] = {}


def glyphs_of(fonts: Iterable[Any]) -> dict[str, Glyphs]:
    """Gather what was drawn with each of WeasyPrint's `Font`s, and put the fonts in the cache."""
    found: dict[str, Glyphs] = {}
    for font in fonts:
        if font.widths:
            glyphs = Glyphs(_stored(font), font.widths, font.to_unicode)
            merge(found, {font.hash: glyphs})
    return found


def start_afresh(fonts: dict[object, Any]) -> None:
    """Forget what was drawn with these fonts, but keep them, since each has copied its file."""
    for key, font in list(fonts.items()):
        font.widths = {}
        font.to_unicode = {}
        if font.png or font.svg or font.colr:  # it draws with an object that Pango may free
            del fonts[key]


def _stored(font: Any) -> str:
    """Give a font's key in the cache. To compare its file is far quicker than to digest it."""
    for key, known in _fonts.items():
        if known and known["hash"] == font.hash and known["file_content"] == font.file_content:
            return key
    key = digest("font", font.hash, font.file_content)
    if not _font(key):
        facts = {name: value for name, value in vars(font).items() if name not in _NOT_CACHED}
        store("press", key, facts)
        _fonts[key] = facts
    return key


def are_at_hand(glyphs: Mapping[str, Glyphs]) -> bool:
    """Say whether the cache still has all of the fonts."""
    return all(_font(each.font) for each in glyphs.values())


def merge(fonts: dict[str, Glyphs], more: Mapping[str, Glyphs]) -> None:
    """Add to what is used of each font."""
    for name, new in more.items():
        old = fonts.get(name, new)
        widths = {**new.widths, **old.widths}
        texts = {**new.texts, **old.texts}
        fonts[name] = Glyphs(old.font, widths, texts)


def embedded(glyphs: Mapping[str, Glyphs]) -> dict[str, PdfObject]:
    """Make the objects of these fonts, and under `FONTS` the dictionary that names them."""
    objects: dict[str, PdfObject] = {}
    names = ""
    for name, used in sorted(glyphs.items()):
        # Each paper, and often each format, uses the same glyphs.
        key = digest("subset", used.font, _in_order(used.widths), _in_order(used.texts))
        own = cached("press", key, partial(_objects_of, used, key))
        objects |= own
        names += f"/{name} @{list(own)[-1]}"
    return objects | {FONTS: PdfObject(f"<<{names}>>".encode())}


def _in_order(by_glyph: Mapping[int, object]) -> list[tuple[int, object]]:
    return sorted(by_glyph.items())


def _objects_of(glyphs: Glyphs, owner: str) -> dict[str, PdfObject]:
    """Make one font's objects. The last is the font itself, which refers to the others."""
    font = _rebuilt(glyphs)
    added = _Objects(owner)
    options = {"hinting": False, "pdf_version": None}
    build_fonts_dictionary(added, {font.hash: font}, True, True, options)
    objects = {}
    for key, value in added.items():
        made = ObjectStore().converted(value)
        objects[key] = made._replace(body=made.body.replace(b" 0 R", b""))
    return objects


class _Objects(dict[str, Any]):
    """This stands in for the PDF that WeasyPrint adds objects to, and gives keys for numbers."""

    def __init__(self, owner: str) -> None:
        self._owner = owner

    def add_object(self, value: Any) -> None:
        key = digest(self._owner, len(self))[:KEY_LENGTH]
        value.number = f"@{key}"
        self[key] = value


def _font(key: str) -> dict[str, Any] | None:
    if not _fonts.get(key):
        _fonts[key] = load("press", key)
    return _fonts[key]


class _CachedFont(Font):  # type: ignore[misc]
    """This font has only its file, and not the face from Pango that WeasyPrint would subset."""

    file_content: bytes

    def subset(self, to_unicode: Mapping[int, str], hinting: bool) -> None:
        with suppress(RuntimeError):  # a font that HarfBuzz cannot cut is embedded whole
            self.file_content = subset(self.file_content, "", list(to_unicode), index=self.index)


def _rebuilt(glyphs: Glyphs) -> Any:
    font: Any = _CachedFont.__new__(_CachedFont)
    vars(font).update(_font(glyphs.font) or {}, font_size=13)
    font.missing = {number: number for number in glyphs.texts if number >= font.glyph_count}
    font.widths = dict(glyphs.widths)
    font.to_unicode = dict(sorted(glyphs.texts.items()))
    font.variations = dict(font.variations)
    font.ascent = 900
    font.descent = -250
    return font

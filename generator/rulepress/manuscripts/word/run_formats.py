"""How a run of text looks, and whether it shows at all, follows from up to five layers."""

import re
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

from rulepress.manuscripts.document import Generated
from rulepress.manuscripts.word.colours import Palette
from rulepress.manuscripts.word.inks import HALOS, Backdrop, Faded, fading_of
from rulepress.manuscripts.word.markup import MC, W, points
from rulepress.manuscripts.word.styles import (
    TEXT_EFFECTS,
    Properties,
    Style,
    Styles,
    layered,
    properties_of,
    setting,
    switch,
)

Script = Literal["", "super", "sub"]

_NAMES = (
    "rStyle b bCs i iCs u strike dstrike vertAlign caps smallCaps sz szCs vanish webHidden"
    " rFonts lang rtl cs color highlight shd w outline shadow emboss imprint"
)
_RELEVANT = {W + name for name in _NAMES.split()} | HALOS
_ALTERNATIVES = MC + "AlternateContent"
_CHANGE = W + "rPrChange"
_NESTED = TEXT_EFFECTS | {_ALTERNATIVES}
MAY_HIDE = frozenset({W + "vanish", W + "webHidden", W + "rStyle", _ALTERNATIVES})
_MONOSPACE = re.compile(r"courier|consolas|menlo|monaco|\bmono\b|\bcode\b|lucida console", re.I)
_SCRIPTS: dict[str | None, Script] = {"superscript": "super", "subscript": "sub"}
_PLAIN_STYLES = ("", "default paragraph font", "none")


class Look(NamedTuple):
    """The fields are those of a `Text` after its words, in the same order."""

    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False
    script: Script = ""
    caps: bool = False
    size: float = 11
    link: str = ""
    is_secret: bool = False
    is_monospace: bool = False
    generated: Generated = ""


class RunFormat(NamedTuple):
    look: Look
    style: Style
    is_hidden: bool
    is_tracked: bool
    faded: Faded | None
    # A run has one character style, so a link's or a note's own pushes out the style Secret.
    has_other_style: bool
    font: str
    language: str
    east_asian_language: str


class RunFormats:
    """A long document has few different formats, so each is worked out once."""

    def __init__(self, styles: Styles, palette: Palette) -> None:
        self._styles = styles
        self._palette = palette
        self._known: dict[tuple[object, ...], RunFormat] = {}

    def find(
        self, direct: Element | None, paragraph: Style, table: Style, backdrop: Backdrop
    ) -> RunFormat:
        """Give the format of a run whose `w:rPr` is `direct`, in a paragraph and table's styles."""
        parts: list[object] = [paragraph, table, backdrop]
        for each in () if direct is None else direct:
            tag = each.tag
            if tag in _RELEVANT:
                parts.append(tag)
                parts += each.items()
            elif tag == _CHANGE:
                parts.append(tag)
            elif tag in _NESTED:
                for inner in each.iter():
                    parts += (inner.tag, *inner.items())
        key = tuple(parts)
        found = self._known.get(key)
        if found is None:
            found = self._work_out(properties_of(direct), paragraph, table, backdrop)
            self._known[key] = found
        return found

    def _work_out(
        self, direct: Properties, paragraph: Style, table: Style, backdrop: Backdrop
    ) -> RunFormat:
        character = self._styles.find(setting(direct, "rStyle"), "character")
        around = layered(layered(self._styles.run_defaults, table.run), paragraph.run)
        merged = layered(layered(around, character.run), direct)

        def toggled(name: str) -> bool:
            # Emphasis in an italic paragraph is upright (ECMA-376, part 1, 17.7.3).
            if (own := switch(direct, name)) is not None:
                return own
            return bool(switch(around, name)) != bool(switch(character.run, name))

        def hidden_by(name: str) -> bool:
            # Programs differ on whether two hidden styles cancel out. Here they do not.
            if (own := switch(direct, name)) is not None:
                return own
            layers = (self._styles.run_defaults, table.run, paragraph.run, character.run)
            return any(switch(layer, name) for layer in layers)

        is_complex = switch(merged, "rtl") or switch(merged, "cs")
        script = "Cs" if is_complex else ""
        font = setting(merged, "rFonts", "ascii") or setting(merged, "rFonts", "hAnsi") or ""
        size = setting(merged, "sz" + script) or setting(merged, "sz")
        look = Look(
            bold=toggled("b" + script),
            italic=toggled("i" + script),
            underline=setting(merged, "u") not in (None, "none", "0", "false"),
            strike=toggled("strike") or bool(switch(merged, "dstrike")),
            script=_SCRIPTS.get(setting(merged, "vertAlign"), ""),
            caps=toggled("caps") or toggled("smallCaps"),
            size=points(size, 2) or 10,
            is_secret=character.is_secret or paragraph.is_secret,
            is_monospace=_MONOSPACE.search(font) is not None,
        )
        is_from_google = self._styles.are_from_google
        return RunFormat(
            look=look,
            style=character,
            is_hidden=hidden_by("vanish") or hidden_by("webHidden"),
            is_tracked=_CHANGE in direct,
            faded=fading_of(merged, look.size, backdrop, self._palette, is_from_google),
            has_other_style=character.name not in _PLAIN_STYLES,
            font=font,
            language=setting(merged, "lang", "bidi" if is_complex else "val") or "",
            east_asian_language=setting(merged, "lang", "eastAsia") or "",
        )

"""Colours are read from Word's text and drawings, so that two of them can be compared."""

import colorsys
import re
from collections.abc import Iterable
from functools import cached_property
from operator import sub
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rulepress.manuscripts.word.drawn import share
from rulepress.manuscripts.word.markup import VAL, A, W, local_name
from rulepress.manuscripts.word.package import Package

Colour = tuple[float, ...]  # red, green and blue, each from 0 to 1
WHITE = (1.0, 1.0, 1.0)
BLACK = (0.0, 0.0, 0.0)

_HEX = re.compile(r"#?([0-9a-fA-F]{6})")
_FAINTEST = 0.08  # Word's "White, darker 5%" cannot be read on white, and "darker 15%" can
_NEARLY_BLACK = 0.21  # text that is pasted from the web is often as light as #333333
_USUAL_SLOTS = {"t1": "dark1", "t2": "dark2", "bg1": "light1", "bg2": "light2"}
_ROLES = {"text1": "t1", "text2": "t2", "background1": "bg1", "background2": "bg2"}
_ROLES |= {"tx1": "t1", "tx2": "t2"}
_SLOTS = {"dark1": "dk1", "dark2": "dk2", "light1": "lt1", "light2": "lt2"}
_SLOTS |= {"hyperlink": "hlink", "followedHyperlink": "folHlink"}
# These are the attributes that give a theme's colour, its tint and its shade in place of another.
_FOR_TEXT = ("themeColor", "themeTint", "themeShade")
_FOR_FILL = ("themeFill", "themeFillTint", "themeFillShade")


class Paint(NamedTuple):
    """A paint has no colour if it has many, as a gradient or a picture does."""

    colour: Colour | None = None
    opacity: float = 1


NO_PAINT = Paint(None, 0)


def from_hex(text: str | None) -> Colour | None:
    match = _HEX.fullmatch(text or "")
    if match is None:
        return None
    return tuple(part / 255 for part in bytes.fromhex(match[1]))


def from_name(name: str) -> Colour | None:
    """Read a colour as CSS names it, or as Windows names those of a window."""
    from tinycss2.color3 import parse_color

    system = {"window": WHITE, "windowtext": BLACK}
    parsed = system.get(name.lower()) or parse_color(name)
    return tuple(parsed[:3]) if isinstance(parsed, tuple) else None


def are_alike(one: Colour | None, other: Colour | None) -> bool:
    """Say whether text in one colour cannot be read on the other."""
    if one is None or other is None:
        return False
    differences = map(abs, map(sub, one, other))
    return max(differences) <= _FAINTEST or max(*one, *other) <= _NEARLY_BLACK


def is_dark(colour: Colour) -> bool:
    red, green, blue = colour
    return 0.299 * red + 0.587 * green + 0.114 * blue < 0.3


def mixed(under: Colour, over: Colour, opacity: float) -> Colour:
    pairs = zip(under, over, strict=True)
    return tuple(a + (b - a) * opacity for a, b in pairs)


class Palette:
    """A palette knows the document's theme, which is read when a colour first refers to it."""

    def __init__(self, package: Package) -> None:
        self._package = package

    def of_text(self, attributes: dict[str, str], name: str = "val") -> Colour | None:
        """Read a `w:color` or the like. The automatic colour is None."""
        stated = from_hex(attributes.get(W + name))
        return self._themed(attributes, *_FOR_TEXT) or stated

    def of_shading(self, attributes: dict[str, str] | None) -> Colour | None:
        """Read a `w:shd`, which is a pattern over a fill. Clear shading is None."""
        if attributes is None or attributes.get(VAL) == "nil":
            return None
        stated = from_hex(attributes.get(W + "fill"))
        fill = self._themed(attributes, *_FOR_FILL) or stated
        pattern = attributes.get(VAL, "clear")
        if pattern == "clear":
            return fill
        per_cent = "100" if pattern == "solid" else pattern.removeprefix("pct")
        density = share(per_cent, 100) or 0.5  # stripes have no number
        dots = self.of_text(attributes, "color") or BLACK
        return mixed(fill or WHITE, dots, min(density, 1))

    def of_drawing(self, holder: Iterable[Element]) -> Paint:
        """Read the colour within an `a:solidFill` or the like."""
        for element in holder:
            value = _value(element)
            if local_name(element) == "schemeClr":
                return _adjusted(self._of_theme(value), element)
            return _adjusted(_literal(element), element)
        return Paint()

    def _themed(
        self, attributes: dict[str, str], name: str, tint: str, shade: str
    ) -> Colour | None:
        role = attributes.get(W + name)
        colour = self._of_theme(role) if role else None
        if colour is None:
            return None
        if W + tint in attributes:
            kept = _byte(attributes[W + tint])
            return _relit(colour, kept, 1 - kept)
        return _relit(colour, _byte(attributes.get(W + shade, "")), 0)

    def _of_theme(self, name: str) -> Colour | None:
        role = _ROLES.get(name, name)
        slot = self._mapping.get(W + role) or _USUAL_SLOTS.get(role, role)
        return self._scheme.get(_SLOTS.get(slot, slot))

    @cached_property
    def _scheme(self) -> dict[str, Colour | None]:
        slots = self._part("theme").iterfind(f"{A}themeElements/{A}clrScheme/*")
        return {local_name(slot): _literal(slot[0]) for slot in slots if len(slot)}

    @cached_property
    def _mapping(self) -> dict[str, str]:
        mapping = self._part("settings").find(W + "clrSchemeMapping")
        return {} if mapping is None else mapping.attrib

    def _part(self, kind: str) -> Element:
        name = self._package.related(self._package.main, kind) or ""
        return self._package.xml(name) if name in self._package else Element("")


def _value(element: Element) -> str:
    """The effects of text have the same elements as drawings, but `val` has a namespace there."""
    namespace = element.tag.partition("}")[0] + "}"
    return element.get("val") or element.get(namespace + "val", "")


def _literal(element: Element) -> Colour | None:
    if local_name(element) == "scrgbClr":
        linear = (max(share(element.get(part), 100_000), 0) for part in "rgb")
        return tuple(min(part, 1) ** (1 / 2.2) for part in linear)
    value = element.get("lastClr") or _value(element)
    return from_hex(value) or from_name(value)


def _adjusted(colour: Colour | None, changes: Element) -> Paint:
    amounts = {local_name(change): share(_value(change), 100_000) for change in changes}
    opacity = amounts.get("alpha", 1)
    # In the effects of text, alpha is how much shows through.
    if "alpha" in amounts and not changes.tag.startswith(A):
        opacity = 1 - opacity
    if colour is not None:
        colour = _relit(colour, amounts.get("lumMod", 1), amounts.get("lumOff", 0))
        colour = mixed(BLACK, colour, amounts.get("shade", 1))
        colour = mixed(WHITE, colour, amounts.get("tint", 1))
    return Paint(colour, opacity)


def _relit(colour: Colour, factor: float, offset: float) -> Colour:
    hue, lightness, saturation = colorsys.rgb_to_hls(*colour)
    lightness = min(max(lightness * factor + offset, 0), 1)
    return colorsys.hls_to_rgb(hue, lightness, saturation)


def _byte(text: str) -> float:
    try:
        return int(text[:2], 16) / 255
    except ValueError:
        return 1

"""Text can be read if it is large enough, and its ink differs from what is behind it."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from rulepress.manuscripts.word.colours import (
    BLACK,
    WHITE,
    Colour,
    Paint,
    Palette,
    are_alike,
    from_hex,
    is_dark,
    mixed,
)
from rulepress.manuscripts.word.markup import W14, W, measure
from rulepress.manuscripts.word.shapes import paint_of
from rulepress.manuscripts.word.styles import Properties, TextEffect, setting, switch

_TINY_POINTS = 2
_NARROWEST_PER_CENT = 15
_EFFECTS = ("outline", "shadow", "emboss", "imprint")
HALOS = frozenset({W14 + "shadow", W14 + "glow"})
_REACHES = (W14 + "blurRad", W14 + "dist", W14 + "rad")
_HIGHLIGHTS = {
    "black": "000000",
    "blue": "0000ff",
    "cyan": "00ffff",
    "green": "00ff00",
    "magenta": "ff00ff",
    "red": "ff0000",
    "yellow": "ffff00",
    "white": "ffffff",
    "darkBlue": "000080",
    "darkCyan": "008080",
    "darkGreen": "008000",
    "darkMagenta": "800080",
    "darkRed": "800000",
    "darkYellow": "808000",
    "darkGray": "808080",
    "lightGray": "c0c0c0",
}


class Backdrop(NamedTuple):
    """A backdrop is what the page, and any box, cell or paragraph on it, put behind some text."""

    colour: Colour | None = WHITE  # None if it has many
    is_bare: bool = True  # whether a picture or shape further back would show through
    box_ink: Colour | None = None  # of text that has no colour of its own

    def shaded(self, colour: Colour | None) -> "Backdrop":
        return self if colour is None else self._replace(colour=colour, is_bare=False)

    def painted(self, paint: Paint) -> "Backdrop":
        if paint.opacity <= 0:
            return self
        if paint.opacity >= 1 or paint.colour is None or self.colour is None:
            return self._replace(colour=paint.colour, is_bare=False)
        return self._replace(colour=mixed(self.colour, paint.colour, paint.opacity))


class Faded(NamedTuple):
    """Faded text cannot be read, unless it has an ink and lies over something of another colour."""

    ink: Colour | None = None
    depends_on_program: bool = False


def page_backdrop(background: Element | None, palette: Palette) -> Backdrop:
    """Read a `w:background`. A texture or a picture is within it."""
    if background is None:
        return Backdrop()
    if background.find(".//{*}fill[@type]") is not None:
        return Backdrop(None)
    return Backdrop(palette.of_text(background.attrib, "color") or WHITE)


def fading_of(
    run: Properties, size: float, backdrop: Backdrop, palette: Palette, is_from_google: bool
) -> Faded | None:
    """Say how a run with these properties cannot be read, or give None if it can."""
    width, _ = measure(setting(run, "w"))
    if size <= _TINY_POINTS or 0 < (width or 0) <= _NARROWEST_PER_CENT:
        return Faded()
    if _has_edge(run, palette):
        return None
    backdrop = backdrop.shaded(palette.of_shading(run.get(W + "shd")))
    own = run.get(W + "color")
    ink = backdrop.box_ink if own is None else palette.of_text(own)
    if (fill := _effect(run, "textFill", palette)) is not None:
        if fill.opacity < 0.05:
            return Faded()
        if fill.colour is None:
            return None
        ink = fill.colour
    is_automatic = ink is None
    if ink is None:
        # Word chooses by the shading, and takes no notice of a highlight.
        ink = WHITE if backdrop.colour and is_dark(backdrop.colour) else BLACK
    highlight = _HIGHLIGHTS.get(setting(run, "highlight") or "")
    backdrop = backdrop.shaded(from_hex(highlight))
    if are_alike(ink, backdrop.colour):
        return Faded(ink if backdrop.is_bare else None)
    # Text that Word turns white may have been black where its author saw it.
    if is_automatic and is_from_google and are_alike(BLACK, backdrop.colour):
        return Faded(depends_on_program=True)
    return None


def _has_edge(run: Properties, palette: Palette) -> bool:
    """An outline, a shadow or a glow shows the letters, whatever their colour."""
    if any(switch(run, name) for name in _EFFECTS):
        return True
    for tag in HALOS:
        halo = run.get(tag, {})
        if any(halo.get(reach, "0") != "0" for reach in _REACHES):
            return True
    outline = _effect(run, "textOutline", palette)
    return outline is not None and outline.opacity > 0 and not are_alike(outline.colour, WHITE)


def _effect(run: Properties, name: str, palette: Palette) -> Paint | None:
    effect = run.get(W14 + name)
    if not isinstance(effect, TextEffect):
        return None
    return next(filter(None, (paint_of(each, palette) for each in effect.element)), None)

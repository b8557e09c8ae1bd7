"""A drawn shape has a form, a fill and an outline, in either of Word's languages for drawings."""

import re
from xml.etree.ElementTree import Element

from rulepress.manuscripts.word.colours import (
    NO_PAINT,
    WHITE,
    Colour,
    Paint,
    Palette,
    from_name,
)
from rulepress.manuscripts.word.drawn import share
from rulepress.manuscripts.word.markup import A, local_name
from rulepress.manuscripts.word.vml import OFFICE, V

_OPAQUE = 0.9
_POINTERS = re.compile(r"arrow(?!Callout)|connector\d|^line|^arc$|brace|bracket|chevron", re.I)
# VML numbers its forms. These are its lines, connectors, arrows, brackets and WordArt.
_OLD_POINTERS = {13, 19, 20, 55, 76, 99, 136, *range(32, 41)}
_OLD_POINTERS |= {*range(66, 71), *range(85, 95)}
_OLD_POINTERS |= set(range(101, 106))
_OLD_POINTER_TYPES = {f"#_x0000_t{number}" for number in _OLD_POINTERS}
_OFF = ("f", "false")


def fill_of(shape: Element, palette: Palette) -> Paint:
    if shape.tag.startswith(V):
        return _old_fill(shape)
    for setting in shape.iterfind("{*}spPr/*"):
        if (paint := paint_of(setting, palette)) is not None:
            return paint
    return _of_style(shape, "fillRef", palette)


def paint_of(setting: Element, palette: Palette) -> Paint | None:
    """Read an element such as `a:solidFill`, or give None if it is no kind of fill."""
    name = local_name(setting)
    if name == "noFill":
        return NO_PAINT
    if name == "solidFill":
        return palette.of_drawing(setting)
    if name == "gradFill":
        stops = [palette.of_drawing(stop) for stop in setting.iterfind("{*}gsLst/*")]
        if len(set(stops)) == 1:
            return stops[0]
        return Paint(None, max((stop.opacity for stop in stops), default=1))
    return Paint() if name in ("pattFill", "blipFill", "grpFill") else None


def outline_of(shape: Element, palette: Palette) -> Paint:
    if shape.tag.startswith(V):
        is_off = shape.get("stroked") in _OFF
        return NO_PAINT if is_off else Paint(_old_colour(shape.get("strokecolor", "black")))
    for setting in shape.iterfind(f"{{*}}spPr/{A}ln/*"):
        if (paint := paint_of(setting, palette)) is not None:
            return paint
    return _of_style(shape, "lnRef", palette)


def ink_of(shape: Element, palette: Palette) -> Colour | None:
    """Give the colour that a shape's style gives to text which has none of its own."""
    return palette.of_drawing(shape.iterfind(f"{{*}}style/{A}fontRef/*")).colour


def blocks_view(shape: Element, palette: Palette) -> bool:
    """Say whether a shape is opaque, and is no arrow or line."""
    if shape.tag.startswith(V):
        is_rule = shape.get(OFFICE + "hr") or shape.get(OFFICE + "connectortype")
        is_pointer = bool(is_rule) or shape.get("type") in _OLD_POINTER_TYPES
    else:
        forms = shape.iterfind(f"{{*}}spPr/{A}prstGeom")
        is_pointer = any(_POINTERS.search(form.get("prst", "")) for form in forms)
    return not is_pointer and fill_of(shape, palette).opacity >= _OPAQUE


def _of_style(shape: Element, name: str, palette: Palette) -> Paint:
    reference = shape.find(f"{{*}}style/{A}{name}")
    if reference is None or reference.get("idx") == "0":
        return NO_PAINT
    return palette.of_drawing(reference)


def _old_fill(shape: Element) -> Paint:
    fill = shape.find(V + "fill")
    settings = {} if fill is None else fill.attrib
    if shape.get("filled") in _OFF or settings.get("on") in _OFF:
        return NO_PAINT
    opacity = share(settings.get("opacity", "1"), 1)
    if settings.get("type", "solid") != "solid":
        return Paint(None, opacity)
    name = settings.get("color") or shape.get("fillcolor")
    return Paint(_old_colour(name) if name else WHITE, opacity)


def _old_colour(text: str) -> Colour | None:
    """Word adds the number of a theme's colour to its name, as in "black [3213]"."""
    return from_name(text.partition(" [")[0])

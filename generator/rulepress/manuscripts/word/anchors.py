"""An anchor says where a drawing floats, and whether it is in front of the text."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from rulepress.manuscripts.word import vml
from rulepress.manuscripts.word.drawn import EMU_PER_POINT
from rulepress.manuscripts.word.markup import MC, is_true, local_name, points, whole_number

_ALIGNMENTS = {"left": 0, "top": 0, "inside": 0, "center": 0.5}
_ALIGNMENTS |= {"right": 1, "bottom": 1, "outside": 1}
_FALLBACK = f"{MC}AlternateContent/{MC}Fallback/"
_PIXELS_PER_POINT = 4 / 3
_OLD_BASES = {
    "left-margin-area": "leftMargin",
    "right-margin-area": "rightMargin",
    "top-margin-area": "topMargin",
    "bottom-margin-area": "bottomMargin",
    "char": "character",
}


class Position(NamedTuple):
    base: str  # what it is measured from, such as "page", "margin" or "paragraph"
    offset: float = 0
    alignment: float | None = None  # from 0 for the start of its base to 1 for the end

    def within(self, start: float, end: float, length: float) -> float:
        """Give where a drawing of this length starts, if its base has this start and end."""
        if self.alignment is None:
            return start + self.offset
        return start + (end - start - length) * self.alignment


class Anchor(NamedTuple):
    across: Position
    down: Position
    is_behind_text: bool
    order: int  # higher ones are in front
    moves_text: bool


def anchor_of(drawing: Element) -> Anchor | None:
    """Give None for a drawing that stands in its line, like a letter."""
    for child in drawing:
        if local_name(child) == "anchor":
            return Anchor(
                across=_position(child, "positionH"),
                down=_position(child, "positionV"),
                is_behind_text=is_true(child.get("behindDoc", "0")),
                order=whole_number(child.get("relativeHeight")),
                moves_text=any(map(_is_wrapping, child)),
            )
        style = vml.style_of(child)
        if style.get("position") == "absolute":
            order = whole_number(style.get("z-index"))
            wrap = child.find("{*}wrap")
            return Anchor(
                across=_old_position(style, "horizontal", "left"),
                down=_old_position(style, "vertical", "top"),
                is_behind_text=order < 0,
                order=abs(order) if order < -250_000_000 else order,  # as Word numbers them
                moves_text=wrap is not None and wrap.get("type", "none") != "none",
            )
    return None


def _is_wrapping(element: Element) -> bool:
    name = local_name(element)
    return name.startswith("wrap") and name != "wrapNone"


def _position(anchor: Element, name: str) -> Position:
    # A position in per cent of the page has its length in points as a fallback.
    for within in ("", _FALLBACK):
        for position in anchor.iterfind(within + "{*}" + name):
            offset = points(position.findtext("{*}posOffset"), EMU_PER_POINT) or 0
            alignment = _ALIGNMENTS.get(position.findtext("{*}align", "").strip())
            return Position(position.get("relativeFrom", ""), offset, alignment)
    return Position("")


def _old_position(style: dict[str, str], axis: str, side: str) -> Position:
    base = style.get(f"mso-position-{axis}-relative", "")
    offset = points(style.get(side), _PIXELS_PER_POINT) or 0
    margin = points(style.get(f"margin-{side}"), _PIXELS_PER_POINT) or 0
    alignment = _ALIGNMENTS.get(style.get(f"mso-position-{axis}", ""))
    return Position(_OLD_BASES.get(base, base), offset + margin, alignment)

"""A section sets the size of its pages, their margins, and their headers and footers."""

from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rulepress.manuscripts.word.markup import (
    R,
    W,
    is_on,
    local_name,
    points,
    value_of,
    whole_number,
)
from rulepress.manuscripts.word.styles import Properties, properties_of, setting

_SMALLEST = 36  # points of room for text, however wide the margins claim to be


class Section(NamedTuple):
    """Lengths are in points. The margins are given as the edges of the text on the page."""

    width: float
    height: float
    left: float
    top: float
    right: float
    bottom: float
    columns: int
    starts_page: bool
    starts_at_top: bool
    has_title_page: bool
    # These are the ids of relationships, by such as ("headerReference", "first").
    furniture: dict[tuple[str, str], str]


def ending_in(block: Element) -> Element | None:
    """Give the `w:sectPr` of the section that ends with this block, if one does."""
    if block.tag == W + "sectPr":
        return block
    return next(block.iter(W + "sectPr"), None)


def sections_of(blocks: Iterable[Element]) -> list[Section]:
    """List the sections, and then one for whatever follows the last."""
    sections = []
    furniture: dict[tuple[str, str], str] = {}
    for block in blocks:
        if (settings := ending_in(block)) is not None:
            sections.append(_section(settings, furniture))
            furniture = sections[-1].furniture
    return [*sections, _section(Element(""), furniture)]


def twips(properties: Properties, name: str, attribute: str, default: float = 0) -> float:
    """Read a length in twentieths of a point, and give it in points."""
    length = points(setting(properties, name, attribute), 20)
    return default if length is None else length


def _section(settings: Element, inherited: dict[tuple[str, str], str]) -> Section:
    own = properties_of(settings)
    width = max(twips(own, "pgSz", "w", 612), _SMALLEST)
    height = max(twips(own, "pgSz", "h", 792), _SMALLEST)
    left = twips(own, "pgMar", "left", 72)
    top = abs(twips(own, "pgMar", "top", 72))
    foot = abs(twips(own, "pgMar", "bottom", 72))
    columns = whole_number(setting(own, "cols", "num"))
    furniture = dict(inherited)
    for each in settings:
        if each.tag in (W + "headerReference", W + "footerReference"):
            kind = each.get(W + "type", "default")
            furniture[local_name(each), kind] = each.get(R + "id", "")
    return Section(
        width=width,
        height=height,
        left=left,
        top=top,
        right=max(width - twips(own, "pgMar", "right", 72), left + _SMALLEST),
        bottom=max(height - foot, top + _SMALLEST),
        columns=max(columns, 1),
        starts_page=value_of(settings, "type") not in ("continuous", "nextColumn"),
        starts_at_top=value_of(settings, "vAlign") in (None, "top"),
        has_title_page=is_on(settings, "titlePg"),
        furniture=furniture,
    )

"""A paragraph's level, number and layout come from its own properties, its style and its list."""

from rulepress.manuscripts.document import Alignment, Paragraph
from rulepress.manuscripts.word import style_names
from rulepress.manuscripts.word.markup import VAL, W, points
from rulepress.manuscripts.word.source import Source
from rulepress.manuscripts.word.styles import (
    Properties,
    Style,
    is_shaded,
    layered,
    outline_heading_level,
    setting,
    switch,
)

_ALIGNMENTS: dict[str | None, Alignment] = {
    "center": "center",
    "right": "right",
    "end": "right",
    "both": "justify",
    "distribute": "justify",
}
_TWIPS_PER_POINT = 20
_SIDES = {W + side for side in ("left", "right", "start", "end")}


def empty_paragraph(direct: Properties, style: Style, source: Source) -> Paragraph:
    """Make a paragraph with all but its content, and count it in its list."""
    styled = layered(source.styles.paragraph_defaults, style.paragraph)
    merged = layered(styled, direct)
    item, of_level = source.numbering.count(merged, style.id)
    if of_level and W + "numId" in direct:
        merged = layered(layered(styled, of_level), direct)
    elif of_level:
        merged = layered(of_level, merged)
    indent = setting(merged, "ind", "left") or setting(merged, "ind", "start")
    return Paragraph(
        style=style.name,
        heading_level=heading_level(direct, style),
        list_item=item,
        alignment=_ALIGNMENTS.get(setting(merged, "jc"), "left"),
        indent=points(indent, _TWIPS_PER_POINT) or 0,
        role=style.role,
        is_shaded=is_shaded(merged),
        has_border=_has_border(merged),
        starts_page=bool(switch(merged, "pageBreakBefore")),
    )


def heading_level(direct: Properties, style: Style) -> int | None:
    """Word lets a paragraph choose its outline level, unless it has one of Word's own headings."""
    if W + "outlineLvl" not in direct or style.role or style_names.heading_level_of(style.name):
        return style.heading_level
    return outline_heading_level(direct)


def _has_border(properties: Properties) -> bool:
    """A line only above or below a paragraph is a rule, and does not set the paragraph apart."""
    if _SIDES.isdisjoint(properties):
        return False
    lines = (properties[side].get(VAL) for side in properties.keys() & _SIDES)
    return any(line not in (None, "nil", "none") for line in lines)

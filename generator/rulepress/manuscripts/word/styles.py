"""A style takes its properties from those that it is based on, and from the document's defaults."""

from collections import defaultdict
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from rulepress.manuscripts.document import Role
from rulepress.manuscripts.word import style_names
from rulepress.manuscripts.word.markup import (
    MC,
    VAL,
    W14,
    W,
    chosen,
    is_true,
    value_of,
    whole_number,
)

# The attributes of each property, by the property's tag.
Properties = dict[str, dict[str, str]]
Regions = tuple[str, ...]

_GROUPS = {W + "numPr", W + "pBdr"}
# A style may set one attribute of these, and inherit the others.
_PIECEMEAL = (W + "rFonts", W + "lang", W + "ind", W + "spacing")
_SHADING = W + "shd"
_BODY_TEXT = 9  # the outline level of what is no heading
TEXT_EFFECTS = frozenset({W14 + "textFill", W14 + "textOutline"})
_NESTED = _GROUPS | TEXT_EFFECTS | {MC + "AlternateContent"}


class TextEffect(dict[str, str]):
    """The colour of such a property is in the elements within it, so it keeps those too."""

    def __init__(self, element: Element) -> None:
        super().__init__(element.attrib)
        self.element = element


def properties_of(element: Element | None) -> Properties:
    """Read a `w:rPr` or the like. The old properties of a tracked change are not among them."""
    found: Properties = {}
    for child in () if element is None else element:
        tag = child.tag
        if tag not in _NESTED:
            found[tag] = child.attrib
        elif tag in _GROUPS:
            found.update((each.tag, each.attrib) for each in child)
        elif tag in TEXT_EFFECTS:
            found[tag] = TextEffect(child)
        else:
            found.update((each.tag, each.attrib) for each in chosen(child))
    return found


def layered(under: Properties, over: Properties) -> Properties:
    if not (under and over):
        return under or over
    both = under | over
    for tag in _PIECEMEAL:
        if tag in under and tag in over:
            both[tag] = under[tag] | over[tag]
    return both


def setting(properties: Properties, name: str, attribute: str = "val") -> str | None:
    attributes = properties.get(W + name)
    return None if attributes is None else attributes.get(W + attribute)


def switch(properties: Properties, name: str) -> bool | None:
    """Say whether a property is on or off, or give None if it is not set."""
    attributes = properties.get(W + name)
    return None if attributes is None else is_true(attributes.get(VAL))


def is_shaded(properties: Properties) -> bool:
    if _SHADING not in properties:
        return False
    fill = setting(properties, "shd", "fill") or "auto"
    pattern = setting(properties, "shd") or "clear"
    if pattern == "nil":
        return False
    return fill.lower() not in ("auto", "ffffff") or pattern != "clear"


def outline_heading_level(properties: Properties) -> int | None:
    level = whole_number(setting(properties, "outlineLvl"), _BODY_TEXT)
    return level + 1 if 0 <= level < _BODY_TEXT else None


@dataclass(eq=False)
class Style:
    """A style here has all that it inherits."""

    id: str = ""
    name: str = ""
    run: Properties = field(default_factory=dict)
    paragraph: Properties = field(default_factory=dict)
    cell: Properties = field(default_factory=dict)
    row: Properties = field(default_factory=dict)
    table: Properties = field(default_factory=dict)
    regions: dict[str, "Style"] = field(default_factory=dict)  # of a table, such as "firstRow"
    heading_level: int | None = None
    role: Role = ""
    is_secret: bool = False

    def under(self, other: "Style") -> "Style":
        """Make the style that has the other's properties, and ours where it has none."""
        return Style(
            run=layered(self.run, other.run),
            paragraph=layered(self.paragraph, other.paragraph),
            cell=self.cell | other.cell,
            row=self.row | other.row,
            table=self.table | other.table,
        )


NO_STYLE = Style()


class Styles:
    def __init__(self, root: Element) -> None:
        self.run_defaults = properties_of(root.find(f"{W}docDefaults/*/{W}rPr"))
        self.paragraph_defaults = properties_of(root.find(f"{W}docDefaults/*/{W}pPr"))
        elements = root.findall(W + "style")
        self._elements = {each.get(W + "styleId", ""): each for each in elements}
        self._default_ids = {
            each.get(W + "type", "paragraph"): each.get(W + "styleId", "")
            for each in elements
            if is_true(each.get(W + "default", "0"))
        }
        # Word calls this style "Normal".
        self.are_from_google = value_of(self._elements.get("Normal"), "name") == "normal"
        self._secret_ids = _secret_ids(elements)
        self._resolved: dict[str, Style] = {}
        self._in_regions: dict[tuple[Style, Regions], Style] = {}
        self._missing: dict[tuple[str, str], Style] = {}

    def find(self, style_id: str | None, kind: str) -> Style:
        """Give a paragraph, character or table style, or the default of that kind."""
        if style_id in self._elements:
            return self._resolve(style_id)
        default_id = self._default_ids.get(kind)
        default = NO_STYLE if default_id is None else self._resolve(default_id)
        if not style_id:
            return default
        # A style that is used and not defined still says by its id what was meant.
        if (style_id, kind) not in self._missing:
            self._missing[style_id, kind] = self._derived(default, style_id, Element(""))
        return self._missing[style_id, kind]

    def in_regions(self, table: Style, regions: Regions) -> Style:
        """Give what a table's style sets for a cell in these regions, of which later ones win."""
        if (table, regions) not in self._in_regions:
            style = table
            for region in regions:
                if region in table.regions:
                    style = style.under(table.regions[region])
            self._in_regions[table, regions] = style
        return self._in_regions[table, regions]

    def _resolve(self, style_id: str) -> Style:
        unresolved: dict[str, Element] = {}
        next_id: str | None = style_id
        while next_id in self._elements and not (
            next_id in self._resolved or next_id in unresolved
        ):
            unresolved[next_id] = self._elements[next_id]
            next_id = value_of(self._elements[next_id], "basedOn")
        style = NO_STYLE if next_id is None else self._resolved.get(next_id, NO_STYLE)
        for each_id, element in reversed(unresolved.items()):
            style = self._derived(style, each_id, element)
            self._resolved[each_id] = style
        return style

    def _derived(self, base: Style, style_id: str, element: Element) -> Style:
        own = _own_properties(element)
        style = base.under(own)
        style.id = style_id
        names = value_of(element, "name") or style_id
        style.name = names.partition(",")[0].strip().lower()
        style.is_secret = style_id in self._secret_ids or style_names.means_secret(style_id)
        style.regions = dict(base.regions)
        for region in element.findall(W + "tblStylePr"):
            name = region.get(W + "type", "")
            inherited = style.regions.get(name, NO_STYLE)
            style.regions[name] = inherited.under(_own_properties(region))
        style.role = style_names.role_of(style.name)
        style.heading_level = style_names.heading_level_of(style.name)
        if style.role or style.heading_level:
            return style
        if W + "outlineLvl" in own.paragraph:
            style.heading_level = outline_heading_level(own.paragraph)
        else:
            style.heading_level = base.heading_level
        style.role = "" if style.heading_level else base.role
        return style


def _own_properties(element: Element) -> Style:
    return Style(
        run=properties_of(element.find(W + "rPr")),
        paragraph=properties_of(element.find(W + "pPr")),
        cell=properties_of(element.find(W + "tcPr")),
        table=properties_of(element.find(W + "tblPr")),
        row=properties_of(element.find(W + "trPr")),
    )


def _secret_ids(elements: list[Element]) -> set[str]:
    """Find the styles named Secret, and all that are based on or linked to one, however far."""
    followers = defaultdict(list)
    waiting = []
    for element in elements:
        style_id = element.get(W + "styleId", "")
        base = value_of(element, "basedOn") or ""
        names = [style_id, base, value_of(element, "name"), value_of(element, "aliases")]
        if any(style_names.means_secret(name or "") for name in names):
            waiting.append(style_id)
        if base:
            followers[base].append(style_id)
        if link := value_of(element, "link"):
            followers[link].append(style_id)
            followers[style_id].append(link)
    found = set()
    while waiting:
        style_id = waiting.pop()
        found.add(style_id)
        waiting += followers.pop(style_id, [])
    return found

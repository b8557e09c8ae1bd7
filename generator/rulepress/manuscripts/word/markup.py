"""Word's XML is named here as ElementTree names it, and its simple values are read."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
MC = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
W14 = "{http://schemas.microsoft.com/office/word/2010/wordml}"
W15 = "{http://schemas.microsoft.com/office/word/2012/wordml}"
VAL = W + "val"

INSERTED = frozenset({W + "ins", W + "moveTo"})
DELETED = frozenset({W + "del", W + "moveFrom"})

# A choice that needs anything else, such as ink or a 3D model, has a picture as its fallback.
_UNDERSTOOD = {"wps", "wpg", "wpc", "wp14", "w14", "a14", "v"}
_STRICT = re.compile(r"\{http://purl\.oclc\.org/ooxml/(\w+)/")
_POINTS = {
    "pt": 1,
    "in": 72,
    "cm": 28.346,
    "mm": 2.8346,
    "pc": 12,
    "pi": 12,
    "px": 0.75,
}
_MEASURE = re.compile(r"\s*(-?\d{0,12}\.?\d{1,20})\s*([a-z%]*)\s*")


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def value_of(parent: Element | None, name: str) -> str | None:
    """Give the `w:val` of the child called `name`, if there is one."""
    child = None if parent is None else parent.find(W + name)
    return None if child is None else child.get(VAL)


def is_true(value: str | None) -> bool:
    """A switch that is there is on, unless its value says otherwise."""
    return value not in ("0", "false", "off")


def is_on(parent: Element | None, name: str) -> bool:
    child = None if parent is None else parent.find(W + name)
    return child is not None and is_true(child.get(VAL))


def whole_number(text: str | None, default: int = 0) -> int:
    number, _ = measure(text)
    return default if number is None else int(number)


def measure(text: str | None) -> tuple[float | None, str]:
    """Split a value such as "1.5in" into its number and its unit."""
    match = _MEASURE.fullmatch(text or "")
    return (float(match[1]), match[2]) if match else (None, "")


def points(text: str | None, per_point: float) -> float | None:
    """Read a length that has a unit, or else is in units of which `per_point` make a point."""
    number, unit = measure(text)
    if number is None:
        return None
    return number * _POINTS[unit] if unit in _POINTS else number / per_point


def chosen(alternatives: Element) -> Iterable[Element]:
    """Give the content of one branch of an `mc:AlternateContent`, as each shows the same thing."""
    choices = alternatives.findall(MC + "Choice")
    for choice in choices:
        if _UNDERSTOOD.issuperset(choice.get("Requires", "").split()):
            return choice
    return next(iter(alternatives.findall(MC + "Fallback") + choices), ())


def descendants(parent: Element, name: str) -> Iterator[Element]:
    """Yield the elements of a local name in any namespace, but none from within a text box."""
    for child in parent:
        if local_name(child) == name:
            yield child
        elif child.tag != W + "txbxContent":
            yield from descendants(child, name)


def is_strict(root: Element) -> bool:
    return _STRICT.match(root.tag) is not None


@lru_cache(maxsize=1000)
def _usual_name(name: str) -> str:
    return _STRICT.sub(r"{http://schemas.openxmlformats.org/\1/2006/", name)


def make_transitional(root: Element) -> None:
    """Rename the elements and attributes of Strict Open XML to those of the usual kind."""
    for element in root.iter():
        element.tag = _usual_name(element.tag)
        attributes = element.items()
        element.attrib = {_usual_name(name): value for name, value in attributes}

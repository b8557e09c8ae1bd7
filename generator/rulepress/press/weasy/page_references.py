"""Page numbers after cross-references, as in "the wound table (p. 17)".

CSS can count them, but only by laying the book out again until they settle. Figures are all
one width, so room is kept for each number, and it is written in after a single layout.
"""

from collections.abc import Mapping, Sequence
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from rulepress.press.weasy import box_tree

_SPACE = "\u00a0"  # about half as wide as a figure, and no line breaks at it
_THIN = "\u202f"


def reserve_space(links: Sequence[Element], digits: int) -> None:
    for link in links:
        note = SubElement(link, "span", {"class": "citation", "data-cite": link.attrib["href"][1:]})
        note.text = f"{_SPACE}(p.{_THIN}{'0' * digits})"


def write_numbers(pages: Sequence[Any], numbers: Mapping[str, int]) -> None:
    for page in pages:
        for box in box_tree.walk(page):
            if getattr(box, "text", "") and (target := box.element.get("data-cite")):
                number = str(numbers.get(target, ""))
                spare = _SPACE * (box.text.count("0") - len(number))
                text = f"{spare}{_SPACE}(p.{_THIN}{spare}{number})" if number else " "
                box.text = box.pango_layout.text = text

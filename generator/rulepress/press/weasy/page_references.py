"""Page numbers after cross-references, as in "the wound table (p. 17)".

CSS can count them, but only by laying the book out again until they settle. Figures are all
one width, so room is kept for each number, and it is written in after a single layout.
"""

from collections.abc import Mapping, Sequence
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from rulepress.press.weasy import box_tree
from rulepress.support.labels import Labels

_SPACE = "\u00a0"  # about half as wide as a figure, and no line breaks at it


def reserve_space(links: Sequence[Element], digits: int, labels: Labels) -> None:
    """Put a page number of noughts after each link."""
    for link in links:
        note = SubElement(link, "span", {"class": "citation", "data-cite": link.attrib["href"][1:]})
        note.text = _SPACE + labels("page_reference", page="0" * digits).replace(" ", _SPACE)


def write_numbers(pages: Sequence[Any], numbers: Mapping[str, int], digits: int) -> None:
    """Write each real number over its noughts. `numbers` has the page of each anchor."""
    for page in pages:
        for box in box_tree.walk(page):
            if getattr(box, "text", "") and (target := box.element.get("data-cite")):
                number = str(numbers.get(target, ""))
                spare = _SPACE * (digits - len(number))
                text = spare + box.text.replace("0" * digits, spare + number) if number else " "
                box.text = box.pango_layout.text = text

"""TeX as MathML, which browsers set themselves."""

from html import unescape
from xml.etree.ElementTree import Element

from rulepress.markup.text import escape
from rulepress.markup.tree import start_tag
from rulepress.support import limits

_ATTRIBUTES = frozenset(
    """display displaystyle mathvariant stretchy fence form accent linethickness width columnalign
    minsize maxsize lspace rspace scriptlevel notation""".split()  # noqa: SIM905
)


def mathml(tex: str, *, is_display: bool) -> str | None:
    """`None` if it cannot be read."""
    from latex2mathml.converter import convert_to_element

    if len(tex) > limits.MATHS_LENGTH:
        return None
    try:
        root = convert_to_element(tex.strip(), display="block" if is_display else "inline")
        # A command that the library does not know is left as text.
        return (
            None
            if any((e.text or "")[:1] == "\\" and e.text != "\\" for e in root.iter())
            else _html(root)
        )
    except Exception:  # its errors have no class in common
        return None


def _html(element: Element) -> str:
    """The library's own writer would let the formula's text through as markup."""
    attributes = {key: value for key, value in element.attrib.items() if key in _ATTRIBUTES}
    inner = escape(unescape(element.text or "")) + "".join(map(_html, element))
    return f"{start_tag(element.tag, attributes)}{inner}</{element.tag}>"

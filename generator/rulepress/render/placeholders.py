"""What a template puts into a page without its passing through Markdown.

A table, a plot or a value with its working is set aside, and a numbered mark takes its place. That
keeps cells as text, and spares the Markdown parser most of a table's size.
"""

import re
from typing import NamedTuple

from turbohtml import Element, Namespace, Text

from rulepress.markup.text import escape
from rulepress.markup.tree import parse_html
from rulepress.render.html_tables import View

BLOCK = "rp-block"  # the element that holds a block's place until the page's anchors are known
_MARK = re.compile("\ufffe([0-9]{1,9})\uffff")
_MARKED = "descendant-or-self::*[(@* | text())[contains(., '\ufffe')]]"
_HOLDS_ONLY_TEXT = ("script", "style", "textarea", "option")


class Inline(NamedTuple):
    """A value in a sentence. Where there can be no markup, as in an attribute, it is `text`."""

    html: str
    text: str


class Placeholders:
    """The things set aside for one page."""

    def __init__(self) -> None:
        self.items: list[View | Inline | str] = []  # a string is a block of HTML

    def mark_for(self, item: View | Inline | str) -> str:
        """Set an item aside, and give the text that stands for it."""
        self.items.append(item)
        return f"\ufffe{len(self.items) - 1}\uffff"

    def restore(self, root: Element) -> None:
        """Put each value at its mark, and a `BLOCK` element at that of each block."""
        for element in root.xpath_iter(_MARKED):
            assert isinstance(element, Element)
            for name in list(element.attrs):
                element.attrs[name] = _MARK.sub(self._text, element.attr(name) or "")
            only_text = element.namespace is not Namespace.HTML or element.tag in _HOLDS_ONLY_TEXT
            for node in [n for n in element.children if isinstance(n, Text) and "\ufffe" in n.data]:
                if only_text:
                    node.data = _MARK.sub(self._text, node.data)
                else:
                    node.replace_with(*parse_html(_MARK.sub(self._html, escape(node.data))))

    def _item(self, mark: re.Match[str]) -> View | Inline | str:
        # A template can write any characters, and so a mark for nothing.
        return self.items[int(mark[1])] if int(mark[1]) < len(self.items) else Inline("", "")

    def _text(self, mark: re.Match[str]) -> str:
        return item.text if isinstance(item := self._item(mark), Inline) else ""

    def _html(self, mark: re.Match[str]) -> str:
        item = self._item(mark)
        return item.html if isinstance(item, Inline) else f'<{BLOCK} n="{mark[1]}"></{BLOCK}>'

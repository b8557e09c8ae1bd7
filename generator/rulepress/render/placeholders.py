"""What a template puts into a page without its passing through Markdown.

A table, a plot or a value with its working is set aside, and a numbered mark takes its place. That
keeps cells as text, and spares the Markdown parser most of a table's size.
"""

import re
from typing import NamedTuple

from rulepress.markup import tree
from rulepress.markup.text import escape
from rulepress.markup.tree import Node, parse_html
from rulepress.render.html_tables import View

BLOCK = "rp-block"  # the element that holds a block's place until the page's anchors are known
_MARK = re.compile("\ufffe([0-9]{1,9})\uffff")
_HOLDS_ONLY_TEXT = ("script", "style", "textarea", "option", "svg", "math")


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

    def restore(self, root: Node) -> None:
        """Put each value at its mark, and a `BLOCK` element at that of each block."""
        for node in list(root.traverse(include_text=True)):
            if node.is_element_node:
                for name, value in node.attributes.items():
                    if value and "\ufffe" in value:
                        node.attrs[name] = _MARK.sub(self._text, value)
            elif "\ufffe" in (text := node.text_content or ""):
                if any(above.tag in _HOLDS_ONLY_TEXT for above in tree.chain_of(node, "parent")):
                    node.replace_with(_MARK.sub(self._text, text))
                else:
                    tree.replace(
                        node, tree.children(parse_html(_MARK.sub(self._html, escape(text))))
                    )

    def blocks_in(self, root: Node) -> list[tuple[Node, View | str]]:
        """Each `BLOCK` element that `restore` left, and not an author, with what it stands for."""
        blocks = {str(n): item for n, item in enumerate(self.items) if not isinstance(item, Inline)}
        return [(e, blocks[n]) for e in root.css(BLOCK) if (n := e.attrs.get("n") or "") in blocks]

    def _item(self, mark: re.Match[str]) -> View | Inline | str:
        # A template can write any characters, and so a mark for nothing.
        return self.items[int(mark[1])] if int(mark[1]) < len(self.items) else Inline("", "")

    def _text(self, mark: re.Match[str]) -> str:
        return item.text if isinstance(item := self._item(mark), Inline) else ""

    def _html(self, mark: re.Match[str]) -> str:
        item = self._item(mark)
        return item.html if isinstance(item, Inline) else f'<{BLOCK} n="{mark[1]}"></{BLOCK}>'

"""Hints for the printed page, where Markdown has taken them for text."""

import re

from rulepress.markup import tree
from rulepress.markup.tree import Node, attribute

_HINT = re.compile(r"\{:?\s*\.(page-break|column-break|wide)\s*\}")


def apply_print_hints(root: Node) -> None:
    """A break may be a paragraph of its own. Python-Markdown makes a row of a table's hint."""
    for node in root.css("p, tbody > tr:last-child"):
        if not (hint := _HINT.fullmatch(node.text().strip())) or node.css_first("code"):
            continue
        if node.tag == "tr":
            table = next(above for above in tree.chain_of(node, "parent") if above.tag == "table")
            table.attrs["class"] = f"{attribute(table, 'class')} {hint[1]}".strip()
            node.decompose()
        elif hint[1] != "wide":
            tree.replace(node, [tree.make(root, "div", {"class": hint[1]})])

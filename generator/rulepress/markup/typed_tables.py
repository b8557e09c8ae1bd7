"""Find the tables that a page marks with `table`, as in `{table=weapons}`, and read their shape."""

import re

from rulepress.markup import tree
from rulepress.markup.secret_boxes import is_secret_element, public_text
from rulepress.markup.tree import Node, attribute

MARK = "table"  # the attribute, whose value is the table's name
MARKED = f"table[{MARK}]"
CAPTION = "caption"  # the class of a paragraph that is the title of a table or a picture
_IN_SOURCE = re.compile(rf"(?:\{{|<table)[^{{}}<>\n]*?\b{MARK}[=>]")


def may_mark_tables(markdown: str) -> bool:
    """Say quickly whether a text is worth parsing."""
    has_mark = any(sign in markdown and MARK + sign in markdown for sign in "=>")
    return has_mark and bool(_IN_SOURCE.search(markdown))


def caption_of(table: Node) -> Node | None:
    """Find the caption, which is the paragraph just above."""
    for node in tree.chain_of(table, "prev"):
        if node.is_element_node:
            is_caption = node.tag == "p" and CAPTION in attribute(node, "class").split()
            return node if is_caption else None
    return None


def rows_of(table: Node, *groups: str) -> list[Node]:
    """List the rows of these groups, such as "thead", but none of a table in a cell."""
    return [row for group in table.iter() if group.tag in groups for row in group.iter()]


def cells_of(row: Node) -> list[Node]:
    return [cell for cell in row.iter() if cell.tag in ("th", "td")]


def row_name(row: Node) -> str:
    """Give the words that name a row. Those of a public row are the same in both editions."""
    cells = cells_of(row)
    if is_secret_element(row):
        return tree.visible_text(cells[0]) if cells else ""
    first = next((cell for cell in cells if not is_secret_element(cell)), None)
    return public_text(first) if first else ""


def records_of(table: Node) -> list[Node]:
    """List the header and then the rows of data. An empty row, or the header again, is neither."""
    rows = rows_of(table, "thead", "tbody")
    texts = [[tree.visible_text(cell) for cell in cells_of(row)] for row in rows]
    pairs = zip(rows, texts, strict=True)
    filled = [(row, text) for row, text in pairs if any(text)]
    if not filled:
        return []
    (header, labels), *body = filled
    return [header, *(row for row, text in body if text != labels)]

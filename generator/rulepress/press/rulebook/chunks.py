"""Divide the manuscript into chunks: each is set and cached alone, and takes little memory."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rulepress.markup import tree
from rulepress.markup.tree import HEADINGS, Node, attribute
from rulepress.press.pdf.fonts import table_glyphs
from rulepress.press.resources import CachedResult, Resources
from rulepress.press.rulebook import tables
from rulepress.press.rulebook.manuscript import Manuscript
from rulepress.press.rulebook.parts import Heading, printable, set_headings, set_links
from rulepress.problems import Place, Problems

# Characters of HTML. A chunk ends at a heading once it is long, and anywhere when too long.
_LONG, _TOO_LONG = 10_000, 40_000
_DIVISIBLE = {"ul", "ol", "dl", "div", "section", "article", "blockquote", "details"}
_SUBHEADING = re.compile("<h[2-6]")
_SHORT_LAST_WORD = re.compile(r"(?<=\w)\s(?=[^\s<>]{1,3}</(?:p|li|dd)>)")  # not alone on a line


class Chunk(NamedTuple):
    """Some whole blocks of a part."""

    html: str
    classes: str
    is_page: bool = False  # a picture that has a page to itself
    part: int = -1
    place: Place = Place()

    @property
    def cites_pages(self) -> bool:
        """Whether it has room for a page reference."""
        return 'data-cite="' in self.html


class Chapter(NamedTuple):
    """It starts a new page."""

    title: str
    chunks: Sequence[Chunk]


class Text(NamedTuple):
    """The book between its contents and its index, in no format yet."""

    chapters: Sequence[Chapter]
    headings: Sequence[Heading]


def text_of(manuscript: Manuscript, resources: Resources) -> CachedResult[Text]:
    """Cached, since every format needs it."""
    key = resources.key("text", manuscript.fingerprint)
    return resources.cached(key, lambda: _divide(manuscript, resources))


def _divide(manuscript: Manuscript, resources: Resources) -> CachedResult[Text]:
    problems, glyphs = Problems(), table_glyphs(resources)
    printed = {part.url for part in manuscript.parts}
    chapters: list[Chapter] = []
    headings: list[Heading] = []
    numbered = 0
    for numbers in manuscript.chapters:
        chunks: list[Chunk] = []
        for number in numbers:
            part = manuscript.parts[number]
            is_numbered = part.depth == 0 and part.url != ""  # the home page is the foreword
            numbered += is_numbered
            root = printable(part, manuscript.labels)
            if (
                part.url == ""
                and len(numbers) == 1 < len(manuscript.parts)
                and _is_only_a_title(root)
            ):
                break
            for table in tables.cut_short(root, part, manuscript):
                problems.warn(table, part.place, "table cut short")
            headings += set_headings(root, number, part, str(numbered) if is_numbered else "")
            set_links(root, part, manuscript, printed)
            classes = f"part depth-{min(part.depth, 2)}{' entry' if part.is_entry else ''}"
            for html, is_page in _grouped(root, glyphs):
                tied = _SHORT_LAST_WORD.sub("\u00a0", html)
                chunks.append(Chunk(tied, classes, is_page, number, part.place))
        chapters.append(Chapter(manuscript.parts[numbers[0]].title, chunks))
    return CachedResult(Text(chapters, headings), tuple(problems), {})


def _is_only_a_title(root: Node) -> bool:
    blocks = [node for node in tree.children(root) if (node.html or "").strip()]
    return all(node.tag == "h1" and not node.css_first("img") for node in blocks)


def _grouped(root: Node, glyphs: tables.Glyphs) -> Iterator[tuple[str, bool]]:
    blocks: list[str] = []
    length = 0
    for node in tree.children(root):
        if _is_full_page(node):
            while blocks and not blocks[-1].strip():
                blocks.pop()
            heading = blocks.pop() if blocks and _SUBHEADING.match(blocks[-1]) else ""
            yield from [("".join(blocks), False)] if blocks else []
            yield heading + (node.html or ""), True
            blocks, length = [], 0
            continue
        for html in _pieces(node, glyphs):
            # After a table there may come another, to stand beside it.
            follows_table = any("</table>" in block[-200:] for block in blocks[-2:])
            is_long = node.tag in HEADINGS and length > _LONG * (3 if follows_table else 1)
            if is_long or (length > _LONG / 10 and length + len(html) > _TOO_LONG):
                yield "".join(blocks), False
                blocks, length = [], 0
            blocks.append(html)
            length += len(html.strip())
    if length:
        yield "".join(blocks), False


def _is_full_page(node: Node) -> bool:
    if not node.is_element_node or node.tag not in ("p", "figure", "img", "div"):
        return False
    is_alone = len(node.css("img")) == 1 and (node.tag == "figure" or not node.text().strip())
    return is_alone and node.css_first(".full-page") is not None


def _pieces(node: Node, glyphs: tables.Glyphs) -> Iterator[str]:
    """Its HTML. A very long table, list or box comes as several."""
    html = node.html or ""
    if len(html) > _TOO_LONG and (table := tables.read_block(node, glyphs)):
        yield from table.in_pieces(len(html) // _TOO_LONG + 1)
    elif len(html) > _TOO_LONG and node.tag in _DIVISIBLE:
        yield from _divided(node, glyphs)
    else:
        yield html


def _divided(node: Node, glyphs: tables.Glyphs) -> Iterator[str]:
    inner = [html for child in tree.children(node) for html in _pieces(child, glyphs)]
    length = 0

    def piece_of(html: str) -> int:
        nonlocal length
        length += len(html)
        return length // (_TOO_LONG // 2)

    attributes, start = dict(node.attributes), attribute(node, "start")
    item = int(start) if start.isdecimal() else 1
    for _, group in groupby(inner, piece_of):
        held = list(group)
        attributes |= {"start": str(item)} if node.tag == "ol" else {}
        yield f"{tree.start_tag(str(node.tag), attributes)}{''.join(held)}</{node.tag}>"
        attributes.pop("id", None)
        item += sum(html.startswith("<li") for html in held)

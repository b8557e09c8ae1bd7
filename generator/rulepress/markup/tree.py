"""HTML as a tree, parsed as a browser parses it."""

from collections.abc import Container, Iterable, Iterator

from turbohtml import Comment, Element, Node, Text, parse_fragment

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# Any other element sets its text apart by a space. Anchors are made from that text, so this list
# cannot change.
_INLINE = frozenset("a abbr b code del em i ins mark s span strong sub u".split())  # noqa: SIM905
_UNSEEN = {"script", "style", "svg", "template"}


def parse_html(html: str) -> Element:
    """An element that holds the HTML. Comments are left out, as they may be the GM's notes."""
    root = parse_fragment(html)
    if "<!" in html:
        for comment in [node for node in root.descendants if isinstance(node, Comment)]:
            comment.extract()
    return root


def walk(parent: Node, stop_at: Container[str] = ()) -> Iterator[str | Element]:
    """The text that a reader sees, piece by piece; an element in `stop_at` comes whole."""
    for node in parent.children:
        if isinstance(node, Text):
            yield node.data
        elif isinstance(node, Element) and (tag := node.tag) not in _UNSEEN:
            gap = "" if tag in _INLINE else " "
            yield gap
            yield from [node] if tag in stop_at else walk(node, stop_at)
            yield gap


def visible_text(node: Node) -> str:
    """The text that a reader sees, on one line."""
    return " ".join("".join(map(str, walk(node))).split())


def replace_with_blocks(element: Element, blocks: Iterable[Node]) -> None:
    """Put blocks in an inline element's place. A paragraph cannot hold them, so it is split."""
    paragraph = element.closest("p")
    if paragraph is None:
        element.replace_with(*blocks)
        return
    rest = Element("p", children=list(element.next_siblings))
    element.extract()
    paragraph.insert_after(*blocks, rest)
    for half in (paragraph, rest):
        if not half.text.strip() and not half.select_one(":not(br)"):
            half.extract()

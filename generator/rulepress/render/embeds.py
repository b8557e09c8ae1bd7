"""`![[Note#Heading]]` and docsify's `:include`: one page, or part of it, inside another."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile

from turbohtml import Element, Node

from rulepress.book.model import PageSource
from rulepress.markup.tree import HEADINGS, replace_with_blocks, visible_text
from rulepress.problems import BookError
from rulepress.render.links.linker import ORIGIN, anchor_letters, split_address
from rulepress.support import limits

_NUMBERED_IDS = "[id^=fn], [id^=__tabbed]"  # of footnotes and tabs, which every text counts from 1


@dataclass
class Embedder:
    """Fills in the embeds of one page."""

    find: Callable[[str, PageSource], PageSource | None]  # by its address, as seen from a page
    tree_of: Callable[[PageSource], Element]
    warn: Callable[[str, str], None]
    size: int = 0  # of all that is embedded so far

    def fill(self, root: Element, within: tuple[PageSource, ...]) -> None:
        """`within` is the page, and the notes on the way from it down to this tree."""
        for link in root.select("a[data-embed]"):
            del link.attrs["data-embed"]
            address = link.attr("href") or ""
            if not (note := self.find(address, within[-1])):
                continue  # it stays a link, to a file or to nothing
            name, _, fragment = split_address(address)
            # A note may embed a part of itself, but only once.
            is_endless = within.count(note) > bool(fragment) or len(within) > limits.EMBED_DEPTH
            if is_endless or (part := _part(self.tree_of(note), fragment)) is None:
                written = f"{name}#{fragment}".rstrip("#")
                self.warn(f"![[{written}]] cannot be embedded here, so it is a link", written)
                continue
            self.size += len(part.inner_html) + 1000
            if self.size > limits.TEMPLATE_OUTPUT:
                raise BookError(
                    f"this embeds over the limit of {limits.TEMPLATE_OUTPUT:,} characters"
                )
            if title := part.select_one(":scope > h1:first-child"):
                title.tag = "h2"  # the page has a title already
            self.fill(part, (*within, note))
            own = make_ids_unique(part, f"-{self.size}")
            for element in part.select("[href], [src], [srcset]"):
                if element.attr("href") not in own and element.tag != "use":
                    element.attrs.setdefault(ORIGIN, note.path)
            replace_with_blocks(link, part.children)


def make_ids_unique(tree: Element, suffix: str) -> set[str]:
    """Keep a tree's footnotes and tabs apart from another's. Gives the links to its new ids."""
    ids = {element.attr("id") for element in tree.select(_NUMBERED_IDS)}
    for element in tree.select("[id], [for], [href^='#'], .tabbed-set > input") if ids else ():
        for name in ("id", "for", "href", "name"):
            value = element.attr(name)
            if value and (value.removeprefix("#") in ids or value.startswith("__tabbed")):
                element.attrs[name] = value + suffix
    return {f"#{name}{suffix}" for name in ids}


def _part(note: Element, fragment: str) -> Element | None:
    """A whole note, the section under one of its headings, or the block with an id."""
    if not fragment:
        return note
    if fragment.startswith("^"):
        marks = [mark for mark in note.select("span[id]") if mark.attr("id") == fragment]
        return Element("div", children=_block_of(marks[0], note)) if marks else None
    wanted = anchor_letters(fragment)
    for heading in note.iter_elements(HEADINGS):
        if anchor_letters(visible_text(heading)) == wanted:
            ends = HEADINGS[: int(heading.tag[1])]
            under = takewhile(lambda n: getattr(n, "tag", "") not in ends, heading.next_siblings)  # noqa: B023
            return Element("div", children=[heading, *under])
    return None


def _block_of(mark: Element, note: Element) -> list[Node]:
    """The list item or the block that an id ends; for an id that stands alone, the block above."""
    item, block = mark.closest("li"), next(a for a in (mark, *mark.ancestors) if a.parent == note)
    mark.extract()
    if item:
        return [Element("ul", children=[item])]
    above = (node for node in block.previous_siblings if isinstance(node, Element))
    return [block if block.text.strip() or block.select_one("img") else next(above, block)]

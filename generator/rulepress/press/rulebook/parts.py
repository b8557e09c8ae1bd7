"""Give the site's pages the headings, ids and links that they need as parts of one book."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

from rulepress.markup import tree
from rulepress.markup.text import escape
from rulepress.markup.tree import HEADINGS, attribute, parse_html
from rulepress.press.resources import ORIGIN
from rulepress.press.rulebook.manuscript import Manuscript, Part
from rulepress.render.model import ROOT
from rulepress.support.labels import Labels

_SCREEN_ONLY = (
    "script, button, form, iframe, video, audio, noscript, template, .rp-web-only, .headerlink"
)
_NOT_CITED_IN = {*HEADINGS, "table", "sup"}


class Heading(NamedTuple):
    """A line of the contents."""

    level: int
    title: str
    anchor: str
    number: str = ""


def anchor_of(part_number: int, fragment: str = "") -> str:
    """Ids are unique only within a page of the site, so each gets its page's number."""
    return f"p{part_number}-{fragment}" if fragment else f"p{part_number}"


def printable_html(part: Part, labels: Labels) -> str:
    """A page's HTML less what works only on a screen, with its tabs one under the other."""
    root = parse_html(part.html.replace(ROOT, ORIGIN))
    for box in root.css("[data-calculator]"):
        notice = labels.html("calculator_online", title=escape(attribute(box, "aria-label")))
        box.insert_after(
            tree.make(root, "div", {"class": "elsewhere"}, *tree.children(parse_html(notice)))
        )
    for tabs in root.css(".tabbed-labels"):
        blocks = (block for content in tree.chain_of(tabs, "next") for block in content.iter())
        for title, block in zip(tabs.iter(), blocks, strict=False):
            block.attrs["class"] = "admonition"
            tree.prepend(
                block, tree.make(root, "p", {"class": "admonition-title"}, *tree.children(title))
            )
    for node in root.css(_SCREEN_ONLY):
        node.decompose(recursive=False)
    for node in root.css(".rp-why"):
        node.unwrap()
    return tree.inner_html(root)


def adapt(
    sections: Sequence[Element], manuscript: Manuscript
) -> tuple[list[Heading], list[Element]]:
    """Change the parsed parts in place.

    Returns the lines of the contents, and the links that should give a page number.
    """
    contents: list[Heading] = []
    chapters = 0
    for number, section in enumerate(sections):
        part = manuscript.parts[number]
        section.set("id", anchor_of(number))
        is_numbered = part.depth == 0 and part.url != ""  # the home page is the foreword
        chapters += is_numbered
        contents += _set_headings(section, number, part, str(chapters) if is_numbered else "")
    known = {element.get("id", "") for section in sections for element in section.iter()}
    by_url = {part.url: number for number, part in enumerate(manuscript.parts)}
    citations = []
    for number, section in enumerate(sections):
        cited = set()
        for link, may_cite in _links(section):
            address = link.attrib.pop("href")
            url = unquote(address.removeprefix(ORIGIN).partition("#")[0])
            address = ORIGIN + manuscript.stand_ins[url] if url in manuscript.stand_ins else address
            target, part_number = _target(address, number, by_url, known)
            if target:
                link.set("href", f"#{target}")
                if may_cite and part_number != number and target not in cited:
                    citations.append(link)
                    cited.add(target)
            elif outside := _outside(address, manuscript):
                link.set("href", outside)
    return contents, citations


def bare_text(section: Element) -> Element:
    """Its headings and paragraphs with no markup, for when that cannot be laid out."""
    bare = Element("section", section.attrib)
    for block in section:
        tag = block.tag if block.tag in HEADINGS else "p"
        SubElement(bare, tag, id=block.get("id", "")).text = " ".join(block.itertext())
    return bare


def _set_headings(section: Element, number: int, part: Part, chapter: str) -> Iterator[Heading]:
    is_first = True
    of_referrers = [a for a, b in pairwise(section) if b.get("class") == "rp-referrers"]
    # "{}*" leaves out comments, and the inside of an SVG, whose ids refer to each other.
    for element in section.iterfind(".//{}*"):
        if name := element.get("id"):
            element.set("id", anchor_of(number, name))
        if element.tag not in HEADINGS:
            continue
        level = part.depth + (1 if is_first else max(2, int(element.tag[1])))
        element.tag = f"h{min(level, 6)}"
        if is_first and chapter:
            element.set("data-chapter", chapter)
        anchor = anchor_of(number) if is_first else element.get("id")
        title = " ".join("".join(element.itertext()).split())
        if is_first and not title:  # a heading may be only a picture
            title = part.title
        if element in of_referrers:
            element.set("class", "referrers-heading")
        elif part.is_entry:  # hundreds of them would swamp the contents; the index has them
            element.set("class", "entry-name" if is_first else "entry-heading")
        elif anchor and title and (level <= 2 or (is_first and level == 3)):
            yield Heading(level, title, anchor, chapter if is_first else "")
        is_first = False


def _links(parent: Element, may_cite: bool = True) -> Iterator[tuple[Element, bool]]:
    """Each link, and whether it is in running text, where a page number is a help."""
    for child in parent:
        kind = child.get("class", "")
        is_ours = kind.startswith(("rp-", "footnote")) and kind != "rp-row"
        if child.tag == "a" and "href" in child.attrib:
            yield child, may_cite and not is_ours
        is_list = child.tag in _NOT_CITED_IN or kind == "rp-stats"
        yield from _links(child, may_cite and not is_list)


def _target(
    address: str, here: int, by_url: dict[str | None, int], known: set[str]
) -> tuple[str, int | None]:
    path, _, fragment = address.partition("#")
    number = by_url.get(unquote(path.removeprefix(ORIGIN))) if path.startswith(ORIGIN) else None
    number = number if path else here
    if number is None:
        return "", None
    anchor = anchor_of(number, unquote(fragment))
    return anchor if anchor in known else anchor_of(number), number


def _outside(address: str, manuscript: Manuscript) -> str:
    """A link to something that is not in the PDF, if it can be followed from there."""
    if address.startswith(ORIGIN):
        return manuscript.online(address.removeprefix(ORIGIN))
    return address if address.lower().startswith(("http://", "https://", "mailto:")) else ""

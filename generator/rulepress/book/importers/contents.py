"""Tables of contents that are lists of links: GitBook's and mdBook's, and docsify's sidebars."""

import posixpath
from collections.abc import Iterator
from urllib.parse import unquote

from rulepress.book.files import Source
from rulepress.book.model import NavEntry, Passage
from rulepress.markup.commonmark import page_parser
from rulepress.markup.markdown import Options
from rulepress.markup.text import WIKI, reveal
from rulepress.markup.tree import HEADINGS, Node, attribute, parse_html, visible_text
from rulepress.problems import Place, Problems

_FILES = ("summary.md", "_sidebar.md", "_navbar.md")


def take_contents(sources: dict[str, Source], problems: Problems) -> tuple[NavEntry, ...]:
    """The nav that these files give. One that is only a list of links leaves `sources`."""
    lists = [path for path in sources if path.rpartition("/")[2].lower() in _FILES]
    nav: list[NavEntry] = []
    for path in sorted(lists, key=lambda path: (path.count("/"), "navbar" in path)):
        with problems.collect(Place(path, 1)):
            passage = Passage(sources[path].read_text(), Place(path, 1))
            # Sidebars are indented freely, and never hold code.
            html = page_parser(without=("code",)).render(passage.text, {"options": Options()})
            root = parse_html(reveal(html))
            if root.css_first("a[href]"):
                nav += _sections(root, passage)
                root.strip_tags(["li", "a", *HEADINGS])
                if not any(map(str.isalpha, root.text())):
                    del sources[path]
    return tuple(nav)


def _sections(root: Node, passage: Passage) -> list[NavEntry]:
    """Each heading but the file's own title starts a section."""
    sections = [NavEntry()]
    for block in root.iter():
        if block.tag not in HEADINGS:
            children = (*sections[-1].children, *_entries(block, passage))
            sections[-1] = sections[-1]._replace(children=children)
        elif block.tag != "h1" or sections != [NavEntry()]:
            sections.append(_entry(block, passage))
    return [*sections[0].children, *sections[1:]]


def _entries(element: Node, passage: Passage) -> Iterator[NavEntry]:
    if element.tag == "li":
        lists = [inner for inner in element.iter() if inner.tag in ("ul", "ol")]
        children = tuple(entry for inner in lists for entry in _entries(inner, passage))
        for inner in lists:
            inner.decompose()
        yield _entry(element, passage)._replace(children=children)
    elif element.tag == "a":
        # mdBook lists its first and last chapters as bare links, each on a line of its own.
        if not (before := element.prev) or before.text().endswith("\n"):
            yield _entry(element, passage)
    else:
        for child in element.iter():
            yield from _entries(child, passage)


def _entry(element: Node, passage: Passage) -> NavEntry:
    link = element.css_first("a[href]")
    title, written = visible_text(link or element), attribute(link or element, "href")
    target = written.removeprefix(WIKI)
    if written.startswith(WIKI) and title == target:
        title = ""  # the page's own
    if target and "://" not in target:
        path = unquote((target.removeprefix("#/") or "/").partition("#")[0].partition("?")[0])
        folder = posixpath.dirname(passage.place.file)
        target = path and posixpath.normpath(posixpath.join(folder, path))
    place = passage.place_of(unquote(written.removeprefix(WIKI)) or title)
    return NavEntry(title, target, place=place)

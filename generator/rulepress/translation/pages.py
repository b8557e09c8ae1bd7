"""A translation's pages take the original's anchors, and say where they keep its words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from rulepress.book.model import PageSource
from rulepress.markup import tree
from rulepress.problems import Problems, plural
from rulepress.support.labels import Labels
from rulepress.support.locales import Locale

if TYPE_CHECKING:  # the renderer hands these in, and gets copies back
    from rulepress.render.links.linker import Link
    from rulepress.render.model import NavItem, Page, Section
    from rulepress.render.pages import Rendered

_PROSE = {*tree.HEADINGS, "p", "ul", "ol", "dl", "blockquote", "details"}
_CALLED = {"heading": "heading", "term": "glossary term", "row": "typed row"}


def with_original_anchors(
    page: Rendered, source: PageSource, original: Page, problems: Problems
) -> tuple[Rendered, dict[str, str]]:
    """Return the page, and what else a link may call its places: their translated names.

    Places are paired in order, so one kind is paired only if both pages have as many of it.
    """
    renamed: dict[str, str] = {}
    for kind, called in _CALLED.items():
        ours, theirs = (_written(each.sections, kind) for each in (page, original))
        # A translator who has moved a heading says which it is with its {#id}.
        shared = set(ours) & set(theirs)
        own = [anchor for anchor in ours if anchor not in shared]
        wanted = [anchor for anchor in theirs if anchor not in shared]
        if len(ours) != len(theirs) and wanted and not page.failed:
            counts = f"{plural(len(ours), called)}, and the original {len(theirs)}"
            message = f"this translation has {counts}, so a link to one opens the page's top"
            problems.warn(f"{message}; give it the same, in the same order", source.place)
        else:
            renamed |= dict(zip(own, wanted, strict=False))
    if page.sections[0].anchor and original.sections[0].anchor:
        renamed[page.sections[0].anchor] = original.sections[0].anchor
    staying = page.anchors - renamed.keys()
    renamed = {own: new for own, new in renamed.items() if new not in staying}
    anchors = frozenset(renamed.get(anchor, anchor) for anchor in page.anchors)
    sections = tuple(_renamed_section(section, renamed) for section in page.sections)
    page = page.with_sections(sections)._replace(
        links=tuple(_renamed_slot(link, renamed) for link in page.links),
        anchors=anchors,
    )
    return page, dict.fromkeys(original.anchors - anchors, "") | renamed


def _renamed_slot(link: Link, renamed: Mapping[str, str]) -> Link:
    if link.attribute == "id" and link.address in renamed:
        return link._replace(address=renamed[link.address])
    return link


def _renamed_section(section: Section, renamed: Mapping[str, str]) -> Section:
    if section.anchor in renamed:
        return section._replace(anchor=renamed[section.anchor])
    return section


def _written(sections: tuple[Section, ...], kind: str) -> list[str]:
    """List the anchors below the title. Those of a table's rows are the same in every language."""
    written = (section for section in sections[1:] if not section.table)
    return [section.anchor for section in written if section.kind == kind]


def with_notice(page: Page, source: PageSource, labels: Labels) -> Page:
    """Put a line under the page's title, if any of its text is the original's."""
    written = [passage for passage in source.passages if passage.dialect and passage.text.strip()]
    languages = [passage.language for passage in written if passage.language]
    if not languages:
        return page
    html = page.html
    is_whole = len(languages) == len(written) and source.kind != "entry"
    if is_whole:
        root = tree.parse_html(html)
        for node in tree.children(root):
            if node.tag in _PROSE or (node.tag == "div" and node.css_matches(".admonition")):
                node.attrs["lang"] = languages[0]
                node.attrs["dir"] = Locale(languages[0]).direction
        html = tree.inner_html(root)
    text = labels.html("untranslated_page" if is_whole else "untranslated_part")
    title, end, rest = html.partition("</h1>")
    return page.with_html(f'{title}{end}<p class="rp-untranslated-page">{text}</p>{rest}')


def with_titles(items: Iterable[NavItem], titles: Mapping[str, str]) -> tuple[NavItem, ...]:
    """Return the sidebar, with the translation's titles for those that no page gives."""
    return tuple(
        item._replace(
            title=titles.get(item.title, item.title), children=with_titles(item.children, titles)
        )
        for item in items
    )

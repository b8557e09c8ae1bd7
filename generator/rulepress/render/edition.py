"""Render every page of a book, link the pages together, and put them in order."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rulepress.book.model import PageKind, PageSource, Passage
from rulepress.book.pages import stem
from rulepress.compute.characters import DerivedCharacter
from rulepress.compute.resolver import Resolver
from rulepress.markup.text import escape, literal
from rulepress.problems import Place, Problems
from rulepress.render.changes_page import changes_page
from rulepress.render.generated import generated_html
from rulepress.render.links.addresses import Addresses
from rulepress.render.links.linker import Linker, site_address
from rulepress.render.model import Edition, Page, Section
from rulepress.render.navigation import NavBuilder, reading_order
from rulepress.render.page_cache import PageCache
from rulepress.render.pages import Renderer
from rulepress.support.names import slug


def render_edition(
    tables: Resolver, characters: Mapping[str, DerivedCharacter], downloads: str, problems: Problems
) -> Edition:
    """`downloads` is the HTML of the page that offers the PDFs."""
    book = tables.book
    sources = dict(book.pages)
    if downloads:
        _add_generated(sources, "downloads", "sheets/", downloads)
    addresses = Addresses(book, sources.values(), tables.ids)
    pages = PageCache(Renderer(tables, addresses), problems)
    pages.render(list(sources.values()))

    # These pages tell of the others, so they come second.
    homes = table_homes((page, pages.rendered[path].sections) for path, page in sources.items())
    later = []
    if book.parent:
        links = {
            name: site_address(sources[path].url, s.anchor) for name, (path, s) in homes.items()
        }
        html = changes_page(tables, characters, links)
        later.append(_add_generated(sources, "changes", "changes/", html))
    if book.plain and (unshown := [name for name in book.data if name not in homes]):
        calls = (f'<h2>{literal(tables[n].title)}</h2>{{{{ table("{n}") }}}}' for n in unshown)
        title = f'<h1 data-anchor="tables">{literal(book.labels("tables"))}</h1>'
        later.append(_add_generated(sources, "tables", "tables/", "\n".join([title, *calls])))
    if lacks_home := all(source.url for source in sources.values()):
        later.append(_add_generated(sources, "home", "", f"<h1>{escape(book.title)}</h1>"))
    pages.render(later)
    pages.save()

    addresses = Addresses(book, sources.values(), tables.ids) if later else addresses
    anchors = {path: None if r.failed else r.anchors for path, r in pages.rendered.items()}
    linker = Linker(addresses, anchors, tables, problems)
    linked = {path: _linked(source, pages, linker) for path, source in sources.items()}
    nav = NavBuilder(addresses, linked, problems).build()
    if lacks_home and (home := nav[0].page):
        listing = generated_html(
            "home", book.labels, description=book.settings.description, nav=nav[1:]
        )
        nav = (nav[0]._replace(page=replace(home, html=home.html + listing)), *nav[1:])
    return Edition(
        book,
        tables,
        characters,
        {page.path: page for page in reading_order(nav)},
        nav,
        # A plain folder may hold anything, so only what its pages use is published.
        {path: s for path, s in book.assets.items() if not book.plain or path in linker.files},
        {path: place for path, place in linker.files.items() if addresses.is_printed(path)},
    )


def table_homes(
    pages: Iterable[tuple[PageSource | Page, Iterable[Section]]], *, rows: bool = False
) -> dict[str, tuple[str, Section]]:
    """The best page and section for each table or, by "table/row", for each row.

    That is where it is shown whole, on a page named after it, or else among the fewest others.
    """
    best: dict[str, tuple[tuple[bool, bool, int], str, Section]] = {}
    for page, sections in pages:
        shown = [section for section in sections if section.table]
        table_count = len({section.table for section in shown})
        name = slug(stem(page.path)) if shown else ""
        for section in shown:
            if bool(section.row) == rows:
                key = f"{section.table}/{section.row}" if rows else section.table
                score = section.whole, name == section.table, -table_count
                if key not in best or score > best[key][0]:
                    best[key] = score, page.path, section
    return {key: (path, section) for key, (_, path, section) in best.items()}


def _add_generated(
    sources: dict[str, PageSource], kind: PageKind, url: str, html: str
) -> PageSource:
    """Add a page or, if the book has one at that address, append all but the title to it."""
    is_printed = kind == "tables"  # the book's own tables, which a template shows
    passage = Passage(html, Place(f"{url}index.md", 1), True, template=is_printed, dialect=None)
    page = PageSource(f"{url}index.md", url, (passage,), kind=kind)
    if own := next((source for source in sources.values() if source.url == url), None):
        body = html.partition("</h1>")[2]
        body = body if is_printed else f'<div class="rp-web-only">{body}</div>'
        page = replace(own, passages=(*own.passages, passage._replace(text=body)))
    elif page.path in sources:  # a file of that name, which a permalink publishes elsewhere
        page = replace(page, path=f"{url}_index.md")
    sources[page.path] = page
    return page


def _linked(source: PageSource, pages: PageCache, linker: Linker) -> Page:
    page = pages.rendered[source.path]
    return Page(
        source.path,
        source.url,
        page.title,
        linker.linked(page.html, page.links, source),
        page.description,
        page.sections,
        page.anchors,
        "".join(pages.keys[source.path]),
        page.calculators,
        source.kind,
    )

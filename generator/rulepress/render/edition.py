"""Render every page of a book, link the pages together, and put them in order."""

from collections.abc import Collection, Container, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rulepress.book.model import Book, PageKind, PageSource, Passage
from rulepress.compute.resolver import Resolver
from rulepress.importers.syntax.unrun import warn_of_unrun
from rulepress.markup.text import escape, literal
from rulepress.problems import Place, Problems
from rulepress.render.additions import CHANGES_PAGE, Additions
from rulepress.render.display import Display
from rulepress.render.entries.referrers import RowKey
from rulepress.render.entries.sources import add_entry_pages, paged_tables
from rulepress.render.generated import generated_html
from rulepress.render.links.addresses import Addresses
from rulepress.render.links.linker import Linker, site_address, with_links
from rulepress.render.links.rows import RowPlaces, Shown, table_homes
from rulepress.render.links.used_links import UsedLinks
from rulepress.render.maps.finding import with_keyed_maps
from rulepress.render.model import (
    FILL_PAGE,
    PARTY_PAGE,
    PLAY_PAGE,
    Edition,
    Markup,
    NavItem,
    Page,
    Section,
)
from rulepress.render.navigation import NavBuilder, reading_order
from rulepress.render.page_cache import PageCache
from rulepress.render.pages import Rendered, Renderer, render_page
from rulepress.render.published_files import published_files
from rulepress.support.deferred import Deferred
from rulepress.support.file_system import writable_path
from rulepress.support.pauses import give_way
from rulepress.translation.pages import with_notice, with_original_anchors, with_titles

if TYPE_CHECKING:
    from rulepress.compute.characters import DerivedCharacter


def render_edition(
    tables: Resolver,
    characters: Mapping[str, "DerivedCharacter"],
    downloads: str,
    problems: Problems,
    reprints: Sequence[tuple[str, str]] = (),
    *,
    has_sheet: bool,
    withheld_pdfs: tuple[str, ...] = (),
    sheets_of_rows: Mapping[RowKey, tuple[str, str]] = {},
    flows_of_pages: Sequence[tuple[str, str, str]] = (),
    original: Edition | None = None,
) -> Edition:
    """`downloads` is the HTML of the page that offers the PDFs; `changes_page` shows `reprints`.

    A translation takes the anchors of the `original`. `withheld_pdfs` has how the path of each
    PDF starts that only the GM's edition prints, and `sheets_of_rows` the name and the address of
    each row's own sheet. `flows_of_pages` has a page's path, a fold's title and its address.
    """
    book = tables.book
    sources = dict(book.pages)
    if downloads:
        _add_generated(sources, "downloads", "sheets/", downloads)
    if has_sheet:
        _add_generated(sources, "characters", FILL_PAGE, generated_html("characters", book.labels))
        _add_generated(sources, "characters", PLAY_PAGE, generated_html("play", book.labels))
        _add_generated(sources, "characters", PARTY_PAGE, generated_html("party", book.labels))
    paged = paged_tables(tables, problems)
    entries = add_entry_pages(book, paged, sources)
    addresses = Addresses(book, sources.values(), tables.ids)
    pages = PageCache(Renderer(tables, addresses), problems)
    pages.render(list(sources.values()))

    # These pages tell of the others, so they come second.
    homes = table_homes(_shown_by_page(sources, pages)) if book.parent or book.plain else {}
    later, unlisted = _add_listings(paged, sources, pages)
    _warn_of_taken_addresses(entries, sources, pages, problems)
    if book.parent:
        from rulepress.render.changes_page import changes_page

        links = _table_addresses(paged, homes, entries, sources)
        html = changes_page(tables, reprints, links)
        later.append(_add_generated(sources, "changes", CHANGES_PAGE, html))
    if book.plain and (html := _unshown_tables_page(tables, homes)):
        later.append(_add_generated(sources, "tables", "tables/", html))
    lacks_home = all(source.url for source in sources.values())
    if lacks_home:
        title = f"<h1>{escape(book.title)}</h1>"
        later.append(_add_generated(sources, "home", "", title))
    addresses = Addresses(book, sources.values(), tables.ids) if later else addresses
    pages.renderer.addresses = addresses
    pages.render([sources[source.path] for source in later])
    pages.save()
    warn_of_unrun((use for page in pages.rendered.values() for use in page.unrun), problems)

    aliases = _take_anchors(sources, pages, original, problems) if original else {}
    rows = RowPlaces(_shown_by_page(sources, pages), entries)
    anchors = _known_anchors(pages)
    linker = Linker(
        addresses, anchors, tables, problems, rows, aliases=aliases, withheld_pdfs=withheld_pdfs
    )
    linker.used = UsedLinks(tables, render_page, problems) if book.used else None
    linked = {}
    for path, source in sources.items():
        give_way()
        linked[path] = linked_page(source, pages.rendered[path], "".join(pages.keys[path]), linker)
    maps = with_keyed_maps(linked, book, original.maps if original else {}, problems)
    linked |= maps.pages
    sheets = {entries[row]: sheet for row, sheet in sheets_of_rows.items() if row in entries}
    additions = Additions(has_sheet and not lacks_home, sheets, flows_of_pages)
    linked = {path: additions.added_to(page, book) for path, page in linked.items()}
    nav = NavBuilder(addresses, linked, problems).build(unlisted)
    nav = with_titles(nav, book.translation.nav) if book.translation else nav
    if lacks_home:
        nav = _with_contents_on_home(nav, book)
    nav = tuple(_with_contents_on_title_page(item, book) for item in nav)
    listed = {page.path: page for page in reading_order(nav)}
    others = {path: page for path, page in linked.items() if path not in listed}
    files = published_files(tables, linked.values(), linker.files, problems)
    files |= linker.used.pictures if linker.used else {}
    return Edition(
        book,
        tables,
        characters,
        listed | others,
        nav,
        {writable_path(path): maps.files.get(path, source) for path, source in files.items()},
        {path: place for path, place in linker.files.items() if addresses.is_printed(path)},
        _parents(paged, listed, others.values(), rows),
        entries,
        # A copy, since search may start before or after the linker's later work for scripts.
        {place: tuple(texts) for place, texts in linker.link_texts.items()},
        linker,
        maps.keys,
        additions,
    )


def _shown_by_page(sources: Mapping[str, PageSource], pages: PageCache) -> Shown:
    """Each page's tables are opened only if something goes through the result."""
    landmarks = [(source, pages.rendered[path].landmarks) for path, source in sources.items()]
    return ((source, each.shown()) for source, each in landmarks if each.tables)


def _known_anchors(pages: PageCache) -> dict[str, frozenset[str] | None]:
    """A page that failed has `None`, since some of its anchors may be missing."""
    rendered = pages.rendered.items()
    return {path: None if page.failed else page.anchors for path, page in rendered}


def _table_addresses(
    paged: list[Display],
    homes: Mapping[str, tuple[str, Section]],
    entries: Mapping[RowKey, str],
    sources: Mapping[str, PageSource],
) -> dict[str, str]:
    """Return the address of each table and, by "table/row", of each row that has a page."""
    links = {display.table.id: site_address(display.address) for display in paged}
    for table, (path, section) in homes.items():
        links[table] = site_address(sources[path].url, section.anchor)
    for (table, row), path in entries.items():
        links[f"{table}/{row}"] = site_address(sources[path].url)
    return links


def _unshown_tables_page(tables: Resolver, shown: Container[str]) -> str:
    """Write a page of the tables that no other page shows, or nothing if there are none."""
    book = tables.book
    parts = []
    for name in book.data:
        if name in tables.ids and name not in shown:
            heading = f"<h2>{literal(tables[name].title)}</h2>"
            parts.append(f'{heading}{{{{ table("{name}") }}}}')
    if not parts:
        return ""
    title = f'<h1 data-anchor="tables">{literal(book.labels("tables"))}</h1>'
    return "\n".join([title, *parts])


def _with_contents_on_home(nav: tuple[NavItem, ...], book: Book) -> tuple[NavItem, ...]:
    """A home page that the author did not write lists the other pages."""
    first, *others = nav
    if not first.page:
        return nav
    description = book.settings.description
    listing = generated_html("home", book.labels, description=description, nav=others)
    home = first.page.with_html(first.page.html + listing)
    return (first._replace(page=home), *others)


def _with_contents_on_title_page(item: NavItem, book: Book) -> NavItem:
    """A folder's page that holds only the title of its manuscript lists the chapters."""
    outlines = (each for layer in book.layers for each in layer.manuscripts.values())
    bare = {outline.home for outline in outlines if outline.is_bare}
    if not (item.page and item.page.path in bare and item.children):
        return item
    listing = generated_html("home", book.labels, description="", nav=item.children)
    return item._replace(page=item.page.with_html(item.page.html + listing))


def _take_anchors(
    sources: Mapping[str, PageSource], pages: PageCache, original: Edition, problems: Problems
) -> dict[str, dict[str, str]]:
    """Change the rendered pages, and give the other names of each one's anchors."""
    aliases = {}
    for path in sources.keys() & original.pages.keys():
        pages.rendered[path], aliases[path] = with_original_anchors(
            pages.rendered[path], sources[path], original.pages[path], problems
        )
        source_key, inputs_key = pages.keys[path]
        pages.keys[path] = source_key, inputs_key + original.pages[path].key
    return aliases


def _add_listings(
    paged: list[Display], sources: dict[str, PageSource], pages: PageCache
) -> tuple[list[PageSource], set[str]]:
    """Add a table of entries at each folder's address.

    Also return the paths of those that repeat a page.
    """
    shown = set()
    for path, source in sources.items() if paged else ():
        if source.kind != "entry":
            sections = pages.rendered[path].landmarks.shown()
            shown |= {(section.table, section.row) for section in sections}
    taken = {source.url for source in sources.values()}
    added = []
    unlisted = set()
    for display in paged:
        table = display.table
        is_shown = all((table.id, row.id) in shown for row in table)
        if not (is_shown and display.address in taken):
            title = f'<h1 data-anchor="{table.id}">{literal(table.title)}</h1>'
            html = f'{title}{{{{ table("{table.id}") }}}}'
            listing = _add_generated(sources, "listing", display.address, html, table.id)
            added.append(listing)
            if is_shown and len(table):
                unlisted.add(listing.path)
    return added, unlisted


def _warn_of_taken_addresses(
    entries: Mapping[RowKey, str],
    sources: Mapping[str, PageSource],
    pages: PageCache,
    problems: Problems,
) -> None:
    for (table, row), path in entries.items():
        source = sources[path]
        if (source.table, source.row) == (table, row):
            continue
        shown = ((section.table, section.row) for section in pages.rendered[path].landmarks.shown())
        if (table, row) not in shown:
            message = f'this page has the address of the row "{row}" of "{table}", and replaces it'
            fix = f'add {{{{ show("{table}", "{row}") }}}}, or rename one of the two'
            problems.warn(f"{message}; {fix}", source.place, "shared address")


def _parents(
    paged: list[Display], listed: dict[str, Page], others: Collection[Page], rows: RowPlaces
) -> dict[str, str]:
    """In the sidebar, the page of their folder or their table stands for a table's entries."""
    if not others:
        return {}
    by_url = {page.url: path for path, page in listed.items()}
    holders: dict[str, str] = {}
    for path, page in reversed(listed.items()):
        holders |= dict.fromkeys(page.landmarks.tables, path)
    for table, (path, _) in rows.tables.items():
        if path in listed:
            holders[table] = path
    for display in paged:
        if display.address in by_url:
            holders[display.table.id] = by_url[display.address]
    # A page that is only left out of the sidebar stands under the home page.
    return {page.path: holders.get(page.table, by_url[""]) for page in others}


def _add_generated(
    sources: dict[str, PageSource], kind: PageKind, url: str, html: str, table: str = ""
) -> PageSource:
    """Add a page or, if the book has one at that address, append all but the title to it."""
    is_printed = kind in ("tables", "listing")  # the book's own tables, which a template shows
    passage = Passage(html, Place(f"{url}index.md", 1), True, template=is_printed, dialect=None)
    page = PageSource(f"{url}index.md", url, (passage,), kind=kind, table=table)
    at_address = (source for source in sources.values() if source.url == url)
    if own := next(at_address, None):
        body = html.partition("</h1>")[2]
        body = body if is_printed else f'<div class="rp-web-only">{body}</div>'
        page = replace(own, passages=(*own.passages, passage._replace(text=body)))
    elif page.path in sources:  # a file of that name, which a permalink publishes elsewhere
        page = replace(page, path=f"{url}_index.md")
    sources[page.path] = page
    return page


def linked_page(source: PageSource, page: Rendered, key: str, linker: Linker) -> Page:
    """Resolve the links of a rendered page."""
    linked = Page(
        source.path,
        source.url,
        page.title,
        _linked_markup(source, page, key, linker),
        page.description,
        page.body,
        page.landmarks,
        page.anchors,
        key,
        page.calculators,
        source.kind,
        source.table,
        source.row,
    )
    book = linker.addresses.book
    return with_notice(linked, source, book.labels) if book.translation else linked


def _linked_markup(source: PageSource, page: Rendered, key: str, linker: Linker) -> Markup:
    """The links are resolved now, but put into the HTML only if something needs that."""
    targets = linker.resolved(page.links, source)
    html = Deferred(lambda: with_links(page.html, page.links, targets))
    # A link that is more than an attribute brings words, and a page with a fault is not cached.
    attributes = [target for target in targets if isinstance(target, str)]
    if page.problems or len(attributes) < len(targets):
        return Markup.of(html())
    return Markup(html, "\0".join([key, *attributes]), page.traits)

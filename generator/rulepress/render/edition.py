"""Render every page of a book, link the pages together, and put them in order."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rulepress.book.model import PageSource, Passage
from rulepress.book.pages import stem
from rulepress.compute.characters import DerivedCharacter
from rulepress.compute.resolver import Resolver
from rulepress.problems import Place, Problems
from rulepress.render.changes_page import changes_page
from rulepress.render.links.addresses import Addresses
from rulepress.render.links.linker import Linker, site_address
from rulepress.render.model import APPENDED, ROOT, Edition, NavItem, Page, Section
from rulepress.render.navigation import navigation, reading_order
from rulepress.render.pages import Rendered, Renderer
from rulepress.render.templating.jinja import book_values
from rulepress.render.text import literal
from rulepress.support import cache
from rulepress.support.names import slug
from rulepress.support.parallel import in_parallel


def render_edition(
    tables: Resolver, characters: Mapping[str, DerivedCharacter], downloads: str, problems: Problems
) -> Edition:
    """`downloads` is the Markdown of the page that offers the PDFs."""
    book = tables.book
    sources = dict(book.pages)
    if downloads:
        _add_generated(sources, "sheets/", downloads)
    pages = _Pages(tables, Addresses(book, sources.values(), tables.ids), problems)
    pages.render(sources.values())

    # These pages tell of the others, so they come second.
    homes = table_homes((sources[path], page.sections) for path, page in pages.rendered.items())
    later = []
    if book.parent:
        links = {
            name: site_address(sources[path].url, s.anchor) for name, (path, s) in homes.items()
        }
        later.append(_add_generated(sources, "changes/", changes_page(tables, characters, links)))
    if book.plain and (unshown := [name for name in book.data if name not in homes]):
        calls = (
            f'## {literal(tables[name].title)}\n\n{{{{ table("{name}") }}}}' for name in unshown
        )
        later.append(_add_generated(sources, "tables/", "\n\n".join(["# Tables", *calls]), True))
    lacks_home = all(source.url for source in sources.values())
    if lacks_home:
        later.append(_add_generated(sources, "", f"# {literal(book.title)}\n"))
    pages.render(later)
    pages.save()

    addresses = Addresses(book, sources.values(), tables.ids) if later else pages.renderer.addresses
    anchors = {path: None if r.failed else r.anchors for path, r in pages.rendered.items()}
    linker = Linker(addresses, anchors, tables, problems)
    linked = {path: pages.linked(source, linker) for path, source in sources.items()}
    nav = navigation(addresses, linked, problems)
    if lacks_home and (home := nav[0].page):
        about = book.settings.description
        listing = f"<p>{literal(about)}</p>" * bool(about) + _contents(nav[1:])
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
    sources: dict[str, PageSource], url: str, markdown: str, template: bool = False
) -> PageSource:
    """Add a page or, if the book has one at that address, append all but the title to it."""
    passage = Passage(markdown, Place(f"{url}index.md", 1), inherited=True, template=template)
    page = PageSource(f"{url}index.md", url, (passage,))
    if own := next((source for source in sources.values() if source.url == url), None):
        mark = "" if template else APPENDED  # the book's own tables are printed with it
        passage = passage._replace(text=mark + markdown[markdown.index("\n") :])
        page = replace(own, passages=(*own.passages, passage))
    elif page.path in sources:  # a file of that name, which a permalink publishes elsewhere
        page = replace(page, path=f"{url}_index.md")
    sources[page.path] = page
    return page


def _contents(nav: tuple[NavItem, ...], depth: int = 2) -> str:
    items = []
    for item in nav:
        title = literal(item.title)
        if item.page:
            title = f'<a href="{ROOT}{site_address(item.page.url)}">{title}</a>'
        inner = item.children and (depth > 1 or not item.page)
        items.append(f"<li>{title}{_contents(item.children, depth - 1) if inner else ''}</li>")
    return f"<ul>{''.join(items)}</ul>" if items else ""


class _Pages:
    """Renders only the pages whose text, or whose tables, differ from the last build's."""

    def __init__(self, tables: Resolver, addresses: Addresses, problems: Problems) -> None:
        self.tables = tables
        self.problems = problems
        self.renderer = Renderer(tables, addresses)
        self.rendered: dict[str, Rendered] = {}
        self.keys: dict[str, tuple[str, str]] = {}  # of each page's text, and of its tables
        self.setting = cache.digest(
            book_values(tables),
            tables.book.obsidian,
            [loaded.code for loaded in tables.packs],
            [(name, source.read_text()) for name, source in self.renderer.includes.items()],
        )
        self.stored = cache.ShardedCache[tuple[str, Rendered]]("pages", str(tables.book.folder))

    def render(self, sources: Iterable[PageSource]) -> None:
        stale = []
        for source in sources:
            texts = self.renderer.expanded(source, self.problems)
            origins = [(p.place, p.plain, p.template) for p in source.passages]
            key = cache.digest(self.setting, (source.path, source.meta, origins), *texts)
            tables_key, page = self.stored.get(key) or ("", None)
            if page and tables_key == self._tables_key(page):
                self._accept(source, key, page)
            else:
                stale.append((source, key, texts))
        fresh = in_parallel(lambda job: self.renderer.render(job[0], job[2]), stale, batch=16)
        for done, ((source, key, _), page) in enumerate(zip(stale, fresh, strict=True)):
            self.tables.progress("Rendering pages", done, len(stale))
            self._accept(source, key, page)

    def save(self) -> None:
        # A page with problems is rendered again, as its hints depend on the rest of the book.
        keep = {
            self.keys[path][0]: (self.keys[path][1], page)
            for path, page in self.rendered.items()
            if not page.problems and not page.failed
        }
        self.stored.keep_only(keep)

    def linked(self, source: PageSource, linker: Linker) -> Page:
        page = self.rendered[source.path]
        return Page(
            source.path,
            source.url,
            page.title,
            linker.linked(page.html, source),
            page.description,
            page.sections,
            page.anchors,
            "".join(self.keys[source.path]),
            generated=source.path not in self.tables.book.pages and source.url != "tables/",
        )

    def _accept(self, source: PageSource, key: str, page: Rendered) -> None:
        self.rendered[source.path] = page
        self.keys[source.path] = key, self._tables_key(page)
        self.problems.extend(page.problems)

    def _tables_key(self, page: Rendered) -> str:
        layers = dict.fromkeys((self.tables, self.tables.original))
        return cache.digest(*(layer.digest(name) for name in page.tables_read for layer in layers))

"""Put the site together."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache as remembered
from functools import partial
from itertools import chain, groupby
from pathlib import PurePosixPath
from typing import Any

from rulepress.book.model import folder_path
from rulepress.markup.bidi import isolated_html
from rulepress.markup.text import escape
from rulepress.problems import Place, Problems, suggest
from rulepress.render.display import display_of
from rulepress.render.exports import as_csv, as_json
from rulepress.render.links.linker import link_address, public_address, site_address
from rulepress.render.model import ROOT, Edition, Page
from rulepress.support import cache
from rulepress.support.file_system import writable_path
from rulepress.support.lazy_files import LazyFile, all_ready, ready
from rulepress.tables import Table
from rulepress.web import assets, maps, menus, party, play, stylesheets
from rulepress.web.calculator_paths import SheetForm
from rulepress.web.calculators import CalculatorFiles
from rulepress.web.frame import Frame, label_slots
from rulepress.web.glossaries import Glossaries
from rulepress.web.index_links import with_index_links
from rulepress.web.languages import Languages, own_part
from rulepress.web.look import markup
from rulepress.web.look.pictures import DrawSvg, SitePictures
from rulepress.web.offline import OfflineList, with_version
from rulepress.web.permalinks import forwarding
from rulepress.web.permalinks.model import Record
from rulepress.web.permalinks.row_record import RowRecord
from rulepress.web.permalinks.update import updated_record
from rulepress.web.pinned import PinnedPage
from rulepress.web.search.files import MANIFEST, is_search_file, search_files
from rulepress.web.search.weights import stated_weights

_SITEMAP = """<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{}</urlset>
"""


class Site:
    """Making one finds the site's problems; `files` then cannot fail."""

    def __init__(
        self,
        edition: Edition,
        places: Record,
        published: Record,
        sheet: SheetForm | None,
        offers: Mapping[str, Any],
        variant_files: Mapping[str, bool],
        draw_svg: DrawSvg,
        problems: Problems,
    ) -> None:
        self.edition = edition
        self.record_notes: list[str] = []  # comments for the end of the link record
        self.published = published  # in all its languages
        self.has_search = True  # unless a page's file has the name of its folder
        self._versioned = remembered(self._versioned_address)
        self._languages = Languages(edition.book)
        self.settings = edition.book.settings
        self.labels = edition.book.labels
        self.problems = problems
        before = own_part(published, edition.book)
        self.record, self.dormant = updated_record(before, places, edition.tables, problems)
        self._forwards = forwarding.forwards_by_page(self.record)
        history = edition.tables.row_history
        rows = history if isinstance(history, RowRecord) and not edition.book.translation else None
        if rows:
            rows.take_links(self.record)
        self._calculators = CalculatorFiles(edition, sheet, problems)
        if rows and not problems.fail():
            self.record_notes += rows.finished(problems)
        self._pictures = SitePictures(edition.book, draw_svg, problems)
        own = assets.site_assets(edition, self._pictures, problems)
        self._variant_files = {**variant_files, **dict.fromkeys(own.spare, False)}
        _warn_of_missing_folders(edition, problems)
        self._glossaries = Glossaries(edition, problems)
        self._sidebar = menus.Sidebar(edition.nav, self.labels)
        stated_weights(edition, problems)  # for their faults, as search may be made elsewhere
        # A page may name any of these, with its version.
        self._linked = own.files | self._calculators.files | maps.map_files(edition)
        self._linked[assets.PRINTING] = assets.printing_script(offers)
        self._assets = self._linked | self._glossaries.files | self._sidebar.files()
        self._pinned = PinnedPage(edition, self._forwards)
        self._assets |= self._pinned.files(self._calculators, self._versioned)
        decked = (name for deck in offers["decks"] for name in deck["tables"])
        self._print_marks = ["data-characters", "data-print-choices", play.MARK]
        self._print_marks += (f' data-table="{name}">' for name in dict.fromkeys(decked))
        self.sought = own.sought  # files that site.css names, whether they are there or not

    def files(
        self, frame: Frame, printed: Mapping[str, bytes], *, offline: bool = True
    ) -> dict[str, LazyFile]:
        """List the files but for search's and the offline list. Make them in the book's locale."""
        taken = _SitePaths(() if self.edition.book.translation else self.settings.translations)
        own = chain(
            all_ready(self._assets | dict(printed)).items(),
            self._html_files(frame, offline),
            self._data_files(),
        )
        files = {path: file for path, file in own if taken.claim(path)}
        self.has_search = taken.claim(MANIFEST)
        for path, source in self.edition.assets.items():
            if not is_search_file(path) and taken.claim(path):
                files[path] = LazyFile(source.read_bytes)
            elif not self.edition.book.plain:
                message = "left out: the site has a file or folder of this name already; rename it"
                self.problems.warn(message, Place(source.name))
        return files

    def page_file(self, frame: Frame, page: Page) -> bytes:
        """Make the file of a later version of one of the pages, for a preview."""
        series = _with_neighbours(list(self.edition.pages.values()), self.edition.parents)
        before, _, after = next(each for each in series if each[1].path == page.path)
        return self._page(frame, self._common_slots(offline=False), before, page, after)

    def search_files(self) -> dict[str, LazyFile]:
        """Index the pages, and list the index's files."""
        if not self.has_search:
            return {}
        return search_files(self.edition)

    def offline_list(self) -> OfflineList:
        """Start the list of what a browser keeps for use without a network."""
        return OfflineList(self._variant_files, index_links=self.settings.index_links)

    def _data_files(self) -> Iterator[tuple[str, LazyFile]]:
        for name in self._exported_tables():
            # A plain folder may hold a spreadsheet that cannot be read.
            if (table := self.edition.tables.get(name)) is not None:
                stem = writable_path(f"data/{name}")
                key = partial(str, table.origin)
                yield f"{stem}.json", LazyFile(partial(_json_file, table), key)
                yield f"{stem}.csv", LazyFile(partial(_csv_file, table), key)

    def _exported_tables(self) -> list[str]:
        """A page may show a table that seemed private, by a name that it works out."""
        tables = self.edition.tables
        if not (tables.book.unlisted or tables.book.used):
            return tables.ids
        shown = {name for page in self.edition.pages.values() for name in page.landmarks.tables}
        names = (name for name in tables.readable_ids if name in shown or name in tables.ids)
        return [name for name in names if not _has_unshown_rows(self.edition, name)]

    def _html_files(self, frame: Frame, offline: bool) -> Iterator[tuple[str, LazyFile]]:
        pages = list(self.edition.pages.values())
        common = self._common_slots(offline)
        yield file_at(self._pinned.url), LazyFile(partial(self._pinned_page, frame, common))
        shared_key = remembered(partial(self._shared_key, frame, common))
        for before, page, after in _with_neighbours(pages, self.edition.parents):
            make = partial(self._page, frame, common, before, page, after)
            key = partial(self._page_key, shared_key, before, page, after)
            yield file_at(page.url), LazyFile(make, key)

        # A page that has moved leaves a small one at its old address.
        by_address = {site_address(page.url): page for page in pages}
        for url, forwards in self._forwards.items():
            if site_address(url) not in by_address:
                without_fragment = forwards.get("", "").partition("#")[0]
                new = by_address[without_fragment.partition("?")[0]]
                yield file_at(url), LazyFile(partial(self._forwarding_page, url, new))
        yield "404.html", ready(with_version(self._not_found_page(common)))
        if self.edition.book.gm:
            yield "robots.txt", ready(b"User-agent: *\nDisallow: /\n")
        elif self.settings.url:
            yield "sitemap.xml", LazyFile(partial(self._sitemap, by_address))

    def _shared_key(self, frame: Frame, common: dict[str, str]) -> str:
        """Digest all that a page's file may hold, but for what `_page_key` adds."""
        book = self.edition.book
        original = book.translation.original if book.translation else book
        return cache.digest(
            (frame.parts, common, self._print_marks, markup.preview_tags(book, self._pictures)),
            (book.settings, original.settings, book.labels, book.look, book.gm),
            list(self._linked),
            *self._linked.values(),
        )

    def _page_key(
        self, shared_key: Callable[[], str], before: Page | None, page: Page, after: Page | None
    ) -> str:
        if not page.url:
            return ""  # the home page shows more of the book than any other
        parent = self._parent_of(page)
        texts = shared_key(), page.key, page.markup.key, page.description
        named = [each and (each.url, each.title) for each in (page, parent, before, after)]
        menus_key = self._sidebar.key(parent)
        glossaries = self._glossaries.scripts_of(page)
        has_maps = page.path in self.edition.maps
        forwards = self._forwards.get(page.url)
        own = page.kind, page.table, page.calculators
        return cache.digest(*texts, menus_key, (own, named, glossaries, has_maps, forwards))

    def _parent_of(self, page: Page) -> Page:
        """Give the page that stands for this one in the sidebar, which is usually itself."""
        return self.edition.pages[self.edition.parents.get(page.path, page.path)]

    def _page(
        self,
        frame: Frame,
        common: dict[str, str],
        before: Page | None,
        page: Page,
        after: Page | None,
    ) -> bytes:
        slots = common | self._page_slots(page)
        slots["neighbours"] = menus.neighbour_links(before, after)
        return self._framed(frame, page.url, slots)

    def _pinned_page(self, frame: Frame, common: dict[str, str]) -> bytes:
        slots = common | self._pinned.slots(self._versioned)
        slots["languages"] = self._languages.switch(self._pinned.url)
        slots["sidebar"] = self._sidebar.html(None)
        return self._framed(frame, self._pinned.url, slots)

    def _forwarding_page(self, url: str, new: Page) -> bytes:
        targets = {
            anchor: link_address(self.settings, target)
            for anchor, target in ({"": ""} | self._forwards[url]).items()
        }
        preview = self._preview(new)
        html = forwarding.forwarding_page(url, targets, new.title, preview, self.edition.book)
        return with_version(html)

    def _sitemap(self, addresses: Iterable[str]) -> bytes:
        urls = (escape(public_address(self.settings, address)) for address in addresses)
        entries = "".join(f"<url><loc>{url}</loc></url>\n" for url in urls)
        return _SITEMAP.format(entries).encode()

    def _framed(self, frame: Frame, url: str, slots: dict[str, str]) -> bytes:
        html = frame.filled(slots)
        if self.settings.index_links:
            html = with_index_links(html)
        return with_version(html.replace(ROOT, forwarding.root_of(url)))

    def _not_found_page(self, common: dict[str, str]) -> str:
        home = public_address(self.settings) or link_address(self.settings, "/")
        link = f'<a href="{escape(home)}">{common["book"]}</a>'
        advice = self.labels.html("not_found_advice", book=link)
        index_file = link_address(self.settings, "")
        return forwarding.standalone("404.html", **common, advice=advice, index_file=index_file)

    def _common_slots(self, offline: bool) -> dict[str, str]:
        settings = self.settings
        edition = settings.version and self.labels("version", version=settings.version)
        colophon = settings.author, settings.copyright, edition
        if settings.author in settings.copyright:
            colophon = "", *colophon[1:]
        gm_notice = f'<p class="rp-gm-edition">{escape(self.labels("gm_edition"))}</p>'
        return {
            **label_slots(self.edition.book),
            **markup.frame_slots(self.edition.book, self._pictures),
            **self._languages.slots(),
            "language": settings.language,
            "root": ROOT,
            "pins": self._pinned.url,
            "book": escape(settings.title),
            "colophon": escape(" · ".join(filter(None, colophon))),
            "material": self._versioned(stylesheets.MATERIAL),
            "stylesheet": self._versioned(stylesheets.WHOLE),
            "script": self._versioned(assets.SCRIPT),
            "gm_notice": gm_notice if self.edition.book.gm else "",
            "offline": " data-offline" if offline else "",
            "index_links": " data-index-links" if settings.index_links else "",
        }

    def _versioned_address(self, path: str) -> str:
        """Make the address change with the file, so that no browser pairs old code with new."""
        version = cache.digest(self._assets[path])[:8]
        return f"{ROOT}{path}?v={version}"

    def _page_slots(self, page: Page) -> dict[str, str]:
        """All that this reads must be in `_shared_key` or `_page_key`, or a page goes stale."""
        sidebar = self._sidebar
        scripts = [ROOT + path for path in self._glossaries.scripts_of(page)]
        prints = any(mark in page.html for mark in self._print_marks)
        has_tools = prints or page.calculators or page.kind in ("downloads", "characters")
        stylesheet = stylesheets.WHOLE if has_tools else stylesheets.FOR_READING
        if prints:
            scripts.append(self._versioned(assets.PRINTING))
        scripts += map(self._versioned, self._calculators.scripts_of(page))
        scripts += map(self._versioned, maps.map_scripts(page, self.edition))
        tags = [f'<script defer src="{script}"></script>' for script in scripts]
        if forwards := self._forwards.get(page.url):
            data = forwarding.script_data(forwards)
            tags.append(f'<script type="application/json" id="rp-forwards">{data}</script>')
        window = self.settings.title
        if page.url and page.title != window:
            window = f"{page.title} · {window}"
        contents = menus.contents_list(page)
        parent = self._parent_of(page)
        is_listed = parent.path == page.path
        above = list(map(escape, sidebar.sections_above(parent)))
        if not is_listed:
            link = f'<a class="rp-plain" href="{ROOT}{site_address(parent.url)}">'
            above.append(f"{link}{escape(parent.title)}</a>")
        content = page.html
        map_styles = maps.map_head(page, self.edition, self._versioned)
        has_play = play.SCRIPT in self._assets
        alternates = self._languages.alternates(page.url, forwarding.root_of(page.url))
        if self.edition.book.gm:
            alternates = ""  # they would name the players' site
        if not page.url:
            content = markup.with_title_block(content, self.edition.book, self._pictures)
            content = play.RESUME_LINK + content if has_play else content
        if has_play and play.MARK in page.html:
            tags.insert(0, f'<link rel="stylesheet" href="{self._versioned(play.STYLESHEET)}">')
        if party.SCRIPT in self._assets and party.MARK in page.html:
            tags.insert(0, f'<link rel="stylesheet" href="{self._versioned(party.STYLESHEET)}">')
        return {
            "stylesheet": self._versioned(stylesheet),
            "title": escape(page.title),
            "window": escape(window),
            "page": f' data-page="{site_address(page.url)}"',
            "preview": self._preview(page) + alternates + map_styles,
            "languages": self._languages.switch(page.url),
            "sidebar": sidebar.html(page) if is_listed else sidebar.html_under(parent.path),
            "above": " › ".join(above),
            "contents": contents,
            "no_contents": "" if contents else " hidden",
            "content": isolated_html(content, self.edition.book.locale.direction),
            "scripts": "".join(tags),
        }

    def _preview(self, page: Page) -> str:
        """Say what a chat may show of a pasted link. Of the GM's edition, that is nothing."""
        if self.edition.book.gm:
            return '<meta name="robots" content="noindex, nofollow">'
        settings = self.settings
        own = page.description if page.url else settings.description or page.description
        fallback = self.labels("page_in_book", page=page.title, book=settings.title)
        description = escape(own or settings.description or fallback)
        tags = {
            "type": "article" if page.url else "website",
            "title": escape(page.title),
            "site_name": escape(settings.title),
            "description": description,
        }
        head = f'<meta name="description" content="{description}">'
        if settings.author:
            head += f'<meta name="author" content="{escape(settings.author)}">'
        if settings.url:
            tags["url"] = escape(public_address(settings, site_address(page.url)))
            tags |= markup.preview_tags(self.edition.book, self._pictures)
            head += f'<link rel="canonical" href="{tags["url"]}">'
        for name, content in tags.items():
            head += f'<meta property="og:{name}" content="{content}">'
        return head


def _has_unshown_rows(edition: Edition, name: str) -> bool:
    """A used book may be sold, so a supplement exports no more of its words than pages show."""
    if edition.tables.get(name) is None:
        return False
    display = display_of(edition.tables, name)
    is_linked = any(f"data/{name}.{kind}" in edition.linker.files for kind in ("csv", "json"))
    if is_linked or not (display.is_lent or display.has_variants):
        return False
    places = edition.linker.rows
    return display.is_lent or not all(places.find(name, row.id) for row in display.table)


class _SitePaths:
    """The site's paths so far. A name cannot be both a file and a folder."""

    def __init__(self, translations: Iterable[str]) -> None:
        self.files = {"offline.json", "service-worker.js", "links.lock"}
        self.files.update(map(str.casefold, translations))  # nothing else may be in their folders
        self.folders = {""}

    def claim(self, path: str) -> bool:
        path = path.casefold()
        if path in self.files or path in self.folders:
            return False
        above = []
        folder = path.rpartition("/")[0]
        while folder not in self.folders:
            above.append(folder)
            folder = folder.rpartition("/")[0]
        if not self.files.isdisjoint(above):
            return False
        self.files.add(path)
        self.folders.update(above)
        return True


def _warn_of_missing_folders(edition: Edition, problems: Problems) -> None:
    book = edition.book
    if not book.settings.folders:
        return
    paths = {*edition.pages, *(each.page.path for each in book.withheld)}
    known = {str(folder) for path in paths for folder in PurePosixPath(path).parents[:-1]}
    for name in book.settings.folders:
        if ("folders", name) in book.document.lines and not (
            folder_path(name) in known or folder_path(name) in paths
        ):
            message = f'no folder of pages "{name}"{suggest(name, known) or "; take it out"}'
            problems.warn(message, book.document.place("folders", name))


def _with_neighbours(
    pages: list[Page], parents: Mapping[str, str]
) -> Iterator[tuple[Page | None, Page, Page | None]]:
    """The sidebar's pages lead to each other, and so do the entries of one table."""

    def series_of(page: Page) -> tuple[str, str] | None:
        return (page.kind, page.table) if page.path in parents else None

    for _, group in groupby(pages, series_of):
        run = list(group)
        previous = [None, *run]
        following = [*run[1:], None]
        yield from zip(previous, run, following, strict=False)


def _json_file(table: Table) -> bytes:
    return as_json(table).encode()


def _csv_file(table: Table) -> bytes:
    csv = as_csv(table)
    # Excel misreads accents unless the file starts with a byte-order mark.
    return csv.encode("utf-8" if csv.isascii() else "utf-8-sig")


def file_at(url: str) -> str:
    """Give the path of the file that is served at an address, which has no slash before it."""
    return url + "index.html" if not url or url.endswith("/") else url

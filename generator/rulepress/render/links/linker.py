"""Point each link of a page at its place in the site, and report those that lead nowhere."""

import posixpath
import re
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple
from urllib.parse import quote, unquote

from rulepress.book.model import PageSource, Passage
from rulepress.book.schema import Settings
from rulepress.compute.resolver import Resolver
from rulepress.markup import tree
from rulepress.markup.link_parts import anchor_letters, split_address
from rulepress.markup.text import IN_CELL, WIKI, escape
from rulepress.markup.tree import Node, attribute
from rulepress.problems import WITHHELD, BookError, Place, Problem, Problems, SecretError, nearest
from rulepress.render.links.addresses import Addresses, Target
from rulepress.render.links.cell_links import CellLinks
from rulepress.render.links.citations import Citations
from rulepress.render.links.hints import PathHints
from rulepress.render.links.rows import RowPlaces
from rulepress.render.links.secret_links import SecretLinks
from rulepress.render.links.used_links import Outward, UsedLinks
from rulepress.render.model import ROOT, ROW, Section
from rulepress.support import limits
from rulepress.support.file_system import writable_path
from rulepress.support.names import slug

ORIGIN = "data-origin"  # on an embedded link: the path of the page that it was written in
_LINKING = "a, img, source, video, audio, link, script, iframe, embed"
_SLOT = "\0"  # around a link's number; the HTML parser lets no such character through
_ELSEWHERE = re.compile(rf"(?!{WIKI}|file:)[A-Za-z][A-Za-z0-9+.-]+:|//|{ROOT}|#?$")
_ON_OWN_DISK = re.compile(r"file:|[A-Za-z]:")
_CANDIDATE = re.compile(r"(^\s*|,\s*)(\S*[^\s,])")  # an address in a srcset
_ENTITY_BITS = re.compile(r"\b(?:amp|and)\b|quot|(?<=[a-z])39")
_BROKEN = 'data-broken=""'
_LINK_TEXT = 100
_NEAR = 0.75  # how alike an anchor must be to be offered
_MOST_HINTS = 50  # a suggestion is slow to find, and nobody reads a thousand


def site_address(url: str, anchor: str = "") -> str:
    """Return a page's URL and anchor as they stand in a link."""
    return f"{_quoted(url, '/')}#{_quoted(anchor, ':')}" if anchor else _quoted(url, "/")


_quoted = lru_cache(maxsize=limits.PAGES)(quote)


def with_index_file(address: str) -> str:
    """Put `index.html` after an address's path, if that is a folder's or empty."""
    path = address.partition("#")[0].partition("?")[0]
    is_folder = not path or path.endswith("/")
    return f"{path}index.html{address[len(path) :]}" if is_folder else address


def public_address(settings: Settings, address: str = "") -> str:
    """Return the full address of a place in the published site. Empty if the book has no `url`."""
    return settings.url and settings.url + link_address(settings, address)


def link_address(settings: Settings, address: str) -> str:
    """Return an address from the site's root, in the form that the book's host needs."""
    return with_index_file(address) if settings.index_links else address


class Link(NamedTuple):
    """A link is an address as its author wrote it, or in a translation an element's id."""

    attribute: str  # "href", "src", "srcset" or "id"
    address: str
    origin: str  # the path of the page that it was written in
    table: str  # the id of the table that it is in, if any
    may_be_text: bool = False  # a cell's [[brackets]], which its author may not mean as a link
    text: str = ""  # what running text calls the target


class Inward(NamedTuple):
    """This is where a row's name in double brackets leads, in a book that shows the row."""

    attribute: str
    words: str  # for the link, in place of a name that is not the present one

    def finished(self, html: str) -> str:
        """Reword the link whose start tag ends in `html`."""
        attributes, _, rest = html.partition(">")
        words, end, following = rest.partition("</a>")
        return f"{attributes}>{escape(self.words) or words}{end}{following}"


Resolved = str | Outward | Inward  # a text is the whole attribute


def with_links(html: str, links: Sequence[Link], targets: Sequence[Resolved]) -> str:
    """Fill in the slots that `take_links` and `take_ids` left in a page's HTML."""
    parts = html.split(_SLOT)
    citations = Citations()
    may_cite = any(isinstance(target, Outward) for target in targets)
    for index in range(1, len(parts), 2):
        before, number, after = parts[index - 1 : index + 2]
        link = links[int(number)]
        written = targets[int(number)]
        # The attribute is written afresh, since a broken link gets another.
        before = before.removesuffix(f'{link.attribute}="')
        after = after.removeprefix('"')
        if may_cite:
            citations.read(before)
        if isinstance(written, Outward):
            is_cited = citations.is_due(link.address, link.table, before, after)
            after = written.finished(after, is_cited)
            written = _outward_attributes(written)
        elif isinstance(written, Inward):
            after = written.finished(after)
            written = written.attribute
        if link.may_be_text and written == _BROKEN:
            after = after.replace(">", ">[[", 1).replace("</a>", "]]</a>", 1)
        parts[index - 1] = before
        parts[index] = written
        parts[index + 1] = after
    return "".join(parts)


def take_links(root: Node, path: str) -> tuple[Link, ...]:
    """Take out the tree's links into the book. Each leaves a slot for `Linker` to fill.

    A page is cached with its slots empty, so that it does not depend on the pages that it names.
    """
    links: list[Link] = []
    boxes = ((box, attribute(box, "data-table")) for box in root.css("[data-table]"))
    tables = {link.mem_id: table for box, table in boxes for link in box.css("a, img")}
    for element in root.css(_LINKING):
        origin = tree.take_attribute(element, ORIGIN) or path
        if may_be_text := IN_CELL in element.attrs:
            del element.attrs[IN_CELL]
        for name in ("href", "src", "srcset"):
            address = attribute(element, name).strip()
            if address and (name == "srcset" or not _ELSEWHERE.match(address)):
                element.attrs[name] = f"{_SLOT}{len(links)}{_SLOT}"
                table = tables.get(element.mem_id, "")
                text = "" if table else _link_text(element)
                links.append(Link(name, address, origin, table, may_be_text, text))
    return tuple(links)


def take_ids(root: Node, anchors: Container[str], path: str, first_slot: int) -> tuple[Link, ...]:
    """Leave a slot for each of these ids, so that it can be renamed once the tree is gone."""
    ids: list[Link] = []
    for element in root.css("[id]"):
        anchor = attribute(element, "id")
        if anchor and anchor in anchors:
            element.attrs["id"] = f"{_SLOT}{first_slot + len(ids)}{_SLOT}"
            ids.append(Link("id", anchor, path, ""))
    return tuple(ids)


def _link_text(element: Node) -> str:
    """In a definition, the term names what the link leads to as well."""
    text = element.text()[:_LINK_TEXT]
    if (holder := element.parent) and holder.tag == "dd":
        term = tree.nearest(holder, "prev", "dt")
        return f"{term.text()[:_LINK_TEXT]} {text}" if term else text
    return text


@dataclass
class Linker:
    """A linker resolves the links of a book's pages."""

    addresses: Addresses
    anchors: Mapping[str, frozenset[str] | None]  # by path; `None` if the page failed to render
    tables: Resolver
    problems: Problems
    rows: RowPlaces = field(default_factory=RowPlaces)
    files: dict[str, Place] = field(default_factory=dict)  # those linked to, and from where
    # By page and anchor: the text of each link that leads there, with the page that it is in.
    link_texts: dict[tuple[str, str], set[tuple[str, str]]] = field(default_factory=dict)
    # By page, in a translation: other names of its anchors. An empty one is the page's top.
    aliases: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    withheld_pdfs: tuple[str, ...] = ()  # how their paths start
    used: UsedLinks | None = None  # in a supplement
    _faults: int = 0
    _searched_to: dict[tuple[str, str], int] = field(default_factory=dict)
    _reported: set[tuple[Place, str]] = field(default_factory=set)

    @cached_property
    def _cells(self) -> CellLinks:
        return CellLinks(self.tables)

    @cached_property
    def _hints(self) -> PathHints:
        known = [*self.addresses.pages, *self.addresses.book.assets]
        return PathHints(known, list(self.used.page_names()) if self.used else [])

    @cached_property
    def _secrets(self) -> SecretLinks:
        return SecretLinks(self.addresses, self.tables)

    def linked(self, html: str, links: Sequence[Link], page: PageSource) -> str:
        """Resolve a page's links, and put them into its HTML."""
        return with_links(html, links, self.resolved(links, page))

    def resolved(self, links: Sequence[Link], page: PageSource) -> list[Resolved]:
        """Find where each of a page's links leads, and report those that lead nowhere."""
        return [self._attribute(link, page) for link in links]

    def _picture(self, written: str, origin: PageSource) -> str:
        if _ELSEWHERE.match(written):
            return written
        path, _, _ = split_address(written)
        link = Link("srcset", written, origin.path, "")
        if not isinstance(target := self.addresses.find(path, origin), str):
            self._report_missing(path, link, origin)
            return written
        self._note_file(target, link, origin)
        return ROOT + site_address(writable_path(target))

    def _srcset(self, written: str, origin: PageSource) -> str:
        def resolved(candidate: re.Match[str]) -> str:
            separator, address = candidate.groups()
            return separator + self._picture(address, origin)

        return _CANDIDATE.sub(resolved, written)

    def _attribute(self, link: Link, shown_in: PageSource) -> Resolved:
        if link.attribute == "id":
            return f'id="{escape(link.address)}"'
        page = self.addresses.pages.get(link.origin, shown_in)
        if link.attribute == "srcset":
            pictures = self._srcset(link.address, page)
            return f'srcset="{escape(pictures)}"'
        if link.address.startswith(ROW):
            return self._to_borrowed_row(link) or self._to_row(link.address, shown_in)
        if not (self.used or link.address.startswith(WIKI)):
            return self._to_page_or_file(link, page, shown_in)
        outward = self._to_used_book(link, page)
        if isinstance(outward, Outward) and (block := self.rows.blocks.get(outward.row)):
            return Inward(self._to_home(block, shown_in), outward.words)
        inward = None if outward else self._to_named_row(link, page, shown_in)
        return outward or inward or self._to_page_or_file(link, page, shown_in)

    def _to_named_row(self, link: Link, page: PageSource, shown_in: PageSource) -> Resolved | None:
        """A name that no page has may be that of a block, or of a supplement's monster."""
        if link.attribute != "href" or not link.address.startswith(WIKI):
            return None
        name, _, fragment = split_address(link.address)
        if fragment or self.addresses.find(name, page, wiki=True) is not None:
            return None
        home = self.rows.by_name.get(slug(name))
        if not home or self._secrets.has_path(name, page):
            return None
        _, section = home
        book = self.tables.book
        if not (section.level or section.table in book.bases):
            return None
        is_reworded = book.translation and link.text == name and slug(section.title) != slug(name)
        written = self._to_home(home, shown_in)
        return Inward(written, section.title) if is_reworded else written

    def _to_home(self, home: tuple[str, Section], shown_in: PageSource) -> str:
        path, section = home
        if path == shown_in.path:
            return f'href="{site_address("", section.anchor)}"'
        return f'href="{ROOT}{_address_of(self.addresses.pages[path], "", section.anchor)}"'

    def _to_borrowed_row(self, link: Link) -> Outward | None:
        """A row that this book shows is found here, unless its own book has more to tell of it."""
        if not self.used:
            return None
        table, _, rest = link.address.removeprefix(ROW).partition("/")
        row, mark, query = rest.partition("?")
        if (table, row) in self.rows.entries:
            return None
        home = self.rows.rows.get(f"{table}/{row}")
        if home and link.table != table:
            _, section = home
            if section.level or not self.tables.lenders.has_pages(self.tables.lent_id(table)):
                return None
        return self.used.to_row(table, row, mark + query)

    def _to_used_book(self, link: Link, page: PageSource) -> str | Outward | None:
        """This book's own pages come first, except for the links that a used book wrote."""
        if not self.used:
            return None
        path, _, _ = split_address(link.address)
        table = link.table or page.table
        is_here = self.addresses.find(path, page, wiki=link.address.startswith(WIKI)) is not None
        is_borrowed = bool(table and path) and self.used.has_written(link.address, table)
        if link.attribute == "src":
            picture = self.used.picture(path, table) if is_borrowed else None
            return picture and f'src="{ROOT}{site_address(picture)}"'
        if is_borrowed:
            return self.used.from_table(link.address, link.text, table) or _BROKEN
        if is_here or self._secrets.has_path(path, page):
            return None
        try:
            outward = self.used.to_page(link.address, link.text)
        except SecretError as error:
            self._note_withheld(error.problems[0].message, link, page)
            return _BROKEN
        except BookError as error:
            self._report(error.problems[0].message, "broken anchor", link, page)
            return _BROKEN
        if outward and outward.note:
            place = self._where(link, page)[0]
            self.problems.extend([Problem(outward.note, place, "note", "renamed heading")])
        return outward

    def _to_page_or_file(self, link: Link, page: PageSource, shown_in: PageSource) -> str:
        name = link.attribute
        written = link.address
        path, query, fragment = split_address(written)
        target = self.addresses.find(path, page, wiki=written.startswith(WIKI))
        if (table := link.table or page.table) and (
            target is None or (not path and self._anchor(fragment, page) is None)
        ):
            target = self._from_table(path, table) or target
        if target is None and self._is_removed_entry(path, link, page):
            return self._struck_out()
        if target is None:
            self._report_missing(path, link, page)
            return _BROKEN
        if isinstance(target, str):
            return self._to_file(target, fragment, link, page)
        anchor = self._anchor(fragment, target) if fragment else ""
        if fragment.startswith("fnref:") and anchor != fragment:
            return "hidden"  # the way back from a footnote that nothing cites
        if anchor is None and self._secrets.has_anchor(fragment, target):
            self._note_withheld(f"{path}#{fragment}", link, page)
            return _BROKEN
        extra = ""
        if anchor is None and self._report_anchor(fragment, target, link, page):
            extra = f" {self._struck_out()}"
        if link.text and anchor is not None:
            texts = self.link_texts.setdefault((target.path, anchor), set())
            texts.add((link.text, page.path))
        if target is shown_in and anchor and not query:
            return f'{name}="{site_address("", anchor)}"'
        address = _address_of(target, query, anchor or "")
        return f'{name}="{ROOT}{address}"{extra}'

    def _to_file(self, path: str, fragment: str, link: Link, page: PageSource) -> str:
        if self.addresses.is_printed(path) and path.startswith(self.withheld_pdfs):
            self._note_withheld(path, link, page)
            return _BROKEN
        self._note_file(path, link, page)
        address = site_address(writable_path(path), fragment)
        return f'{link.attribute}="{ROOT}{address}"'

    def _to_row(self, written: str, shown_in: PageSource) -> str:
        """A link gets no address if no page shows its row, or if the row is this very page."""
        table, _, rest = written.removeprefix(ROW).partition("/")
        row, mark, query = rest.partition("?")
        path, anchor = self.rows.find(table, row) or (shown_in.path, "")
        if path == shown_in.path:
            return f'href="{site_address("", anchor)}"' if anchor else ""
        address = _address_of(self.addresses.pages[path], mark + query, anchor)
        return f'href="{ROOT}{address}"'

    def _from_table(self, path: str, table: str) -> Target | None:
        """A cell's link was written for the page that shows its table, or else for no page."""
        home = self.rows.find(table)
        if home:
            home_path, _ = home
            if found := self.addresses.find(path, self.addresses.pages[home_path]):
                return found
        return self.addresses.find(path, None, wiki=True)

    def _is_removed_entry(self, path: str, link: Link, page: PageSource) -> bool:
        folder, row = posixpath.split(path.removesuffix(".md").rstrip("/"))
        folder = posixpath.basename(folder)
        if not self.tables.parent:
            return False
        for name, entry in self.tables.book.specs.items():
            base = posixpath.basename(entry.spec.address.rstrip("/")) or name
            if (
                entry.spec.pages
                and folder in ("", base)
                and self._report_removed(name, row, link, page)
            ):
                return True
        return False

    def _report_removed(self, table_id: str, row: str, link: Link, page: PageSource) -> bool:
        table = self.tables.get(table_id)
        if table is None or table.named(row):
            return False
        if not self.tables.removed_row(table_id, row):
            return False
        message = f'this links to "{row}", which house rules remove from "{table_id}"'
        place = self._where(link, page)[0]
        self.problems.warn(f"{message}; it is shown struck out", place, "removed row")
        return True

    def _struck_out(self) -> str:
        title = self.addresses.book.labels.html("removed_by_house_rule")
        return f'class="rp-removed" title="{title}"'

    def _note_file(self, path: str, link: Link, page: PageSource) -> None:
        if path not in self.files:
            self.files[path] = self._where(link, page)[0]

    def _anchor(self, fragment: str, target: PageSource) -> str | None:
        anchors = self.anchors[target.path]
        if anchors is None or fragment in anchors or fragment == "top":
            return fragment
        if fragment in (aliases := self.aliases.get(target.path, {})):
            return aliases[fragment]
        # Each tool drops or keeps different signs when it makes an anchor from a heading.
        for reduced in (anchor_letters, _letters_without_entities, _letters_after_number):
            key = reduced(fragment)
            if key and (alike := _anchors_by(reduced, anchors).get(key)):
                return alike
        return None

    def _note_withheld(self, address: str, link: Link, page: PageSource) -> None:
        message = f'this links to "{address}", which is withheld, so it is plain text'
        place = self._where(link, page)[0]
        self.problems.extend([Problem(message, place, "note", f"{WITHHELD} link")])

    def _report_missing(self, path: str, link: Link, page: PageSource) -> None:
        if self._secrets.has_path(path, page):
            self._note_withheld(path, link, page)
            return
        self._faults += 1
        hint = ""
        if self._faults <= _MOST_HINTS and (close := self._hints.meant(path, page.path)):
            hint = f'; did you mean "{close}"?'
        hint = hint or "; add it, or fix the link"
        if _ON_OWN_DISK.match(path):
            hint = "; readers cannot reach your computer, so copy the file into the book"
        elif path.startswith("www."):
            hint = '; start a web address with "https://"'
        self._report(f'broken link: no page or file "{path}"{hint}', "broken link", link, page)

    def _report_anchor(
        self, fragment: str, target: PageSource, link: Link, page: PageSource
    ) -> bool:
        """Report a missing anchor, and say whether it is a row that house rules removed."""
        for table_id in self.tables.ids if self.tables.parent else ():
            row = fragment.removeprefix(f"{table_id}-")
            if row != fragment and self._report_removed(table_id, row, link, page):
                return True
        self._faults += 1
        anchors = []
        if self._faults <= _MOST_HINTS:
            anchors = sorted(self.anchors[target.path] or ())
        close = nearest(fragment, anchors, _NEAR)
        hint = f'; did you mean "{close}"?' if close else "; link to one of its headings"
        message = f'broken link: no anchor "#{fragment}" in {target.path}'
        self._report(message + hint, "broken anchor", link, page)
        return False

    def _report(self, message: str, kind: str, link: Link, page: PageSource) -> None:
        place, passage = self._where(link, page)
        if (place, link.address) in self._reported:
            return  # a cell may be shown on many pages
        self._reported.add((place, link.address))
        if link.may_be_text:  # the brackets may have been meant as they are
            self.problems.extend([Problem(message, place, "note", kind)])
        elif passage.inherited or passage.forgiving or self.addresses.book.conventions.imported:
            self.problems.warn(message, place, kind)
        else:
            self.problems.error(message, place)

    def _where(self, link: Link, page: PageSource) -> tuple[Place, Passage]:
        """Find the next use of this address in the page's source, or else its cell."""
        written = link.address
        bare = written.removeprefix(WIKI)
        typed = unquote(bare)
        if written.startswith(WIKI):
            exact = [f"[[{typed}{end}" for end in ("]]", "|", "\\|")]
        else:
            exact = [f"({bare})", f"({bare} "]
            exact += [f"({typed})", f"({typed} ", f"(<{typed}>"]
        is_in_page = any(form in passage.text for form in exact for passage in page.passages)
        if link.table or not is_in_page:
            row_id = page.row if link.table in ("", page.table) else ""
            if place := self._cells.place_of(exact, link.table or page.table, row_id):
                return place, page.passages[0]
        path = bare.partition("#")[0] or "#"
        forms = [f"({bare})", f"[[{typed}", bare, typed]
        forms += [typed.strip("/"), path]
        start = self._searched_to.get((page.path, written), 0)
        for form, passage, offset in product(forms, page.passages, (start, 0)):
            if (at := passage.text.find(form, offset)) >= 0:
                self._searched_to[page.path, written] = at + 1
                return passage.place_of(form, at), passage
        row = self.tables[page.table].find(page.row) if page.row else None
        place = row.place if row and row.place.file else page.place
        return place, page.passages[0]


def _outward_attributes(outward: Outward) -> str:
    """A link into a book that has no `url`, or no such place in its site, only names the book."""
    book = outward.site.book
    title = escape(book.title)
    named = f'title="{title}" data-book="{title}"'
    if outward.address is None or not book.settings.url:
        return named
    rest, _, anchor = outward.address.partition("#")
    url, mark, query = rest.partition("?")
    path = quote(writable_path(url))
    address = path + mark + query + site_address("", anchor)
    return f'href="{escape(public_address(book.settings, address))}" {named}'


def _address_of(page: PageSource, query: str, anchor: str) -> str:
    if not query:
        return site_address(page.url, anchor)
    return site_address(page.url) + escape(query) + site_address("", anchor)


@lru_cache(maxsize=4096)
def _anchors_by(reduced: Callable[[str], str], anchors: frozenset[str]) -> dict[str, str]:
    return {reduced(anchor): anchor for anchor in sorted(anchors, reverse=True)}


def _letters_without_entities(anchor: str) -> str:
    """docsify leaves bits of `&amp;`, `&quot;` and `&#39;`, and GitBook spells `&` out."""
    return anchor_letters(_ENTITY_BITS.sub("", unquote(anchor)))


def _letters_after_number(anchor: str) -> str:
    return anchor_letters(anchor).lstrip("0123456789")

"""The book as a manuscript: its pages in order, each at its depth in the navigation."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise
from typing import NamedTuple

from rulepress.book.model import Book
from rulepress.book.pages import is_off
from rulepress.problems import NOWHERE, Place
from rulepress.render.links.linker import with_index_file
from rulepress.render.model import Edition, NavItem, Page, Section
from rulepress.support.labels import Labels

# Setting a book takes about a gigabyte of memory for each million characters of its pages.
MOST_CHARACTERS = 2_500_000
_HTML_PER_CHARACTER = 4  # generous, unless a few lines of Markdown call for enormous tables


class Part(NamedTuple):
    """A page of the site, or the title of a section that has none. Depth 0 opens a chapter."""

    title: str
    depth: int
    html: str
    url: str | None = None
    sections: Sequence[Section] = ()
    place: Place = NOWHERE


class Manuscript(NamedTuple):
    """All that the rulebook's PDFs depend on, but for stylesheets and pictures."""

    title: str
    description: str
    version: str
    copyright: str
    url: str
    language: str
    labels: Labels
    parts: Sequence[Part]
    index_links: bool = False

    def online(self, address: str = "") -> str:
        """The full address of a place in the site. Empty if the book has no `url`."""
        return self.url and self.url + (with_index_file(address) if self.index_links else address)

    @property
    def chapters(self) -> list[range]:
        """The numbers of the parts in each."""
        starts = [number for number, part in enumerate(self.parts) if part.depth == 0]
        return [range(*ends) for ends in pairwise([*starts, len(self.parts)])]


def is_too_long(book: Book, parts: Sequence[Part] = ()) -> bool:
    """Whether it is over the limit for one PDF, by its Markdown or by the HTML of `parts`."""
    pages = [page for page in book.pages.values() if not is_off(page.meta, "print")]
    written = sum(len(passage.text) for page in pages for passage in page.passages)
    rendered = sum(len(part.html) for part in parts) / _HTML_PER_CHARACTER
    return max(written, rendered) > MOST_CHARACTERS


def manuscript_of(edition: Edition) -> Manuscript:
    """The printed pages in the order of the navigation; any that it omits come last."""
    unprinted = {path for path, page in edition.book.pages.items() if is_off(page.meta, "print")}
    waiting = {
        path: page
        for path, page in edition.pages.items()
        if not page.generated and path not in unprinted
    }

    def part(page: Page, depth: int) -> Part:
        del waiting[page.path]
        source = edition.book.pages.get(page.path)
        place = Place(source.place.file) if source else NOWHERE
        return Part(page.title, depth, page.html, page.url, page.sections, place)

    def parts_of(items: Sequence[NavItem], depth: int) -> Iterator[Part]:
        for item in items:
            page = item.page if item.page and item.page.path in waiting else None
            if page and (page.title == item.title or not item.children):
                yield part(page, depth)
                yield from parts_of(item.children, depth + 1)
                continue
            within = [part(page, depth + 1)] if page else []
            within += parts_of(item.children, depth + 1)
            if within:
                yield Part(item.title, depth, f"<h1>{escape(item.title)}</h1>")
                yield from within

    parts = list(parts_of(edition.nav, 0))
    parts += [part(page, 0) for page in list(waiting.values())]
    book = edition.book.settings
    about = book.title, book.description, book.version, book.copyright, book.url, book.language
    return Manuscript(*about, edition.book.labels, parts, book.index_links)

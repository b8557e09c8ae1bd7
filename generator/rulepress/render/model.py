"""The resolved book, of which every output is a view."""

import pickle
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from rulepress.book.files import Source
from rulepress.book.model import Book, PageKind
from rulepress.compute.resolver import Resolver
from rulepress.problems import Place
from rulepress.render.traits import Traits, traits_of
from rulepress.support.cache import digest
from rulepress.support.deferred import Deferred, made

if TYPE_CHECKING:
    from rulepress.compute.characters import DerivedCharacter
    from rulepress.render.additions import Additions
    from rulepress.render.links.linker import Linker
    from rulepress.render.maps.model import MapKeys

# Starts every `href` and `src` that points into the site: ROOT + "combat/wounds/#thresholds".
# Each output puts its own root there. No text read from a book can hold this character.
ROOT = "\x01"
# Starts a link to a row, wherever that turns out to be shown: ROW + "spells/stone-skin".
ROW = "\x02"
FILL_PAGE = "sheets/fill/"  # where readers keep their characters
PLAY_PAGE = "sheets/play/"  # and where they play them
PARTY_PAGE = "sheets/party/"  # where a GM sees those that players have sent


class Section(NamedTuple):
    """A section is a place where a link or a search can land: a heading, table, row or term."""

    anchor: str  # empty for the top of the page
    kind: str  # "heading", "table", "row" or "term"
    title: str
    text: str  # plain; a row's labelled values, or a term's definition
    level: int = 0  # of a heading, or of the name of a row that is shown as a block
    within: str = ""  # the caption of a row's table
    table: str = ""  # the id of the book's table that this is, or is a row of
    row: str = ""
    whole: bool = True  # false where a page shows only part of that table
    stressed: str = ""  # the words in bold or italics, which it may define
    is_titled: bool = True  # false for a block whose name the heading above it gives


class Landmarks(NamedTuple):
    """These are the sections of a page that work on other pages must know of."""

    named: tuple[Section, ...]  # terms, and headings that give another name in brackets
    tables: tuple[str, ...]  # the ids of the book's tables that it shows any of
    has_repeats: bool  # whether it shows one of those tables, or a row, more than once
    pickled_shown: bytes

    @classmethod
    def of(cls, sections: Sequence[Section]) -> "Landmarks":
        """Pick them from all of a page's sections."""
        shown = [each._replace(text="", stressed="") for each in sections if each.table]
        return cls(
            tuple(filter(_gives_names, sections)),
            tuple(dict.fromkeys(each.table for each in shown)),
            len({(each.table, each.row) for each in shown}) < len(shown),
            pickle.dumps(shown) if shown else b"",
        )

    def shown(self) -> list[Section]:
        """List those tables and their rows, without their texts. Most builds need few of them."""
        return pickle.loads(self.pickled_shown) if self.pickled_shown else []


def _gives_names(section: Section) -> bool:
    return section.kind == "term" or (section.kind == "heading" and "(" in section.title)


class Body(NamedTuple):
    """This is nearly all of a page's bytes, so it stays in the cache until it is needed."""

    html: str  # with a slot for each link
    sections: tuple[Section, ...]


class Markup(NamedTuple):
    """This is a page's finished HTML, and what is known of it without putting it together."""

    html: Deferred[str]
    key: str  # changes whenever the HTML does
    traits: Traits

    @classmethod
    def of(cls, html: str) -> "Markup":
        """Describe HTML that has been put together already."""
        return cls(made(html), digest(html), traits_of(html))


@dataclass(frozen=True)
class Page:
    """A page is finished once its links are resolved.

    Work that goes through every page should use `landmarks` and `markup`, since `sections` and
    `html` may have to be fetched.
    """

    path: str  # "combat/wounds.md"
    url: str  # "combat/wounds/"
    title: str
    markup: Markup
    description: str
    body: Deferred[Body]
    landmarks: Landmarks
    anchors: frozenset[str]
    key: str  # changes whenever the sections do
    calculators: tuple[str, ...] = ()  # the names of those that it shows
    kind: PageKind = "written"
    table: str = ""  # as in its `PageSource`
    row: str = ""

    @property
    def html(self) -> str:
        """It starts with the page's <h1>, and every heading and row in it has an id."""
        return self.markup.html()

    @property
    def sections(self) -> tuple[Section, ...]:
        """The first is the top of the page."""
        return self.body().sections

    def with_html(self, html: str) -> "Page":
        """Give the page with other HTML, and the same sections."""
        return replace(self, markup=Markup.of(html))

    @property
    def generated(self) -> bool:
        """Say whether the page is about the site, and so no part of the printed book."""
        return self.kind not in ("written", "tables", "listing", "entry")


class NavItem(NamedTuple):
    """The sidebar is a tree of these entries."""

    title: str
    page: Page | None  # a section's own page, if it has one
    children: tuple["NavItem", ...] = ()
    address: str = ""  # of a link to another site


@dataclass(frozen=True)
class Edition:
    """An edition is the whole book, rendered. The site and the PDFs are both made from it."""

    book: Book
    tables: Resolver
    characters: Mapping[str, "DerivedCharacter"]  # by id
    pages: Mapping[str, Page]  # by path, in reading order; those not in the sidebar last
    nav: tuple[NavItem, ...]
    assets: Mapping[str, Source]  # those that are published
    pdf_links: Mapping[str, Place]  # the PDFs that pages link to, which may not be made yet
    parents: Mapping[str, str]  # for a page that is not in the sidebar, the one that stands for it
    entries: Mapping[tuple[str, str], str]  # by table and row, the path of each row's own page
    link_texts: Mapping[tuple[str, str], Collection[tuple[str, str]]]  # as `Linker` has them
    linker: "Linker"  # for the links in texts that only a script shows
    maps: "MapKeys"  # of the pages that have any
    additions: "Additions"  # for a page that a preview renders again

"""Where a link to a table or a row leads."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from rulepress.book.model import PageSource
from rulepress.book.pages import stem
from rulepress.render.model import Page, Section
from rulepress.support.names import slug

Shown = Iterable[tuple[PageSource | Page, Iterable[Section]]]


def table_homes(pages: Shown, *, rows: bool = False) -> dict[str, tuple[str, Section]]:
    """Find the best page and section for each table or, by "table/row", for each row.

    That is where it is shown whole, on a page named after it, or else among the fewest others.
    """
    homes: dict[str, tuple[str, Section]] = {}
    scores: dict[str, tuple[int, ...]] = {}
    for page, sections in pages:
        shown = [section for section in sections if section.table]
        table_count = len({section.table for section in shown})
        name = slug(stem(page.path)) if shown else ""
        is_written = page.kind == "written"
        for section in shown:
            if bool(section.row) == rows:
                key = f"{section.table}/{section.row}" if rows else section.table
                score = section.whole, is_written, name == section.table, -table_count
                if key not in scores or score > scores[key]:
                    scores[key] = score
                    homes[key] = page.path, section
    return homes


class RowPlaces:
    """A row is on its own page, if it has one, or else where its table is shown."""

    def __init__(self, pages: Shown = (), entries: Mapping[tuple[str, str], str] = {}) -> None:
        self._pages = pages
        self.entries = entries

    @cached_property
    def pages(self) -> list[tuple[PageSource | Page, Iterable[Section]]]:
        """This has the sections of each page. They are gone through only when first needed."""
        return list(self._pages)

    @cached_property
    def tables(self) -> dict[str, tuple[str, Section]]:
        """This has the home of each table that a page shows."""
        return table_homes(self.pages)

    @cached_property
    def rows(self) -> dict[str, tuple[str, Section]]:
        """This has the home of each row that a page shows, by "table/row"."""
        return table_homes(self.pages, rows=True)

    @cached_property
    def by_name(self) -> dict[str, tuple[str, Section]]:
        """This has the home of each shown row, by the slugs of its id and name. Blocks win."""
        named: dict[str, tuple[str, Section]] = {}
        for path, section in (*self.blocks.values(), *self.rows.values()):
            for name in (section.row, section.title):
                named.setdefault(slug(name), (path, section))
        return named

    @cached_property
    def blocks(self) -> dict[str, tuple[str, Section]]:
        """This has the best place where each row is shown as a block, by "table/row"."""
        pages = []
        for page, sections in self.pages:
            pages.append((page, [each for each in sections if each.level]))
        return table_homes(pages, rows=True)

    def find(self, table: str, row: str = "") -> tuple[str, str] | None:
        """Return a page's path and an anchor, for the row or, with none, for the table."""
        if path := self.entries.get((table, row)):
            return path, ""
        homes = self.rows if row else self.tables
        home = homes.get(f"{table}/{row}" if row else table)
        if not home:
            return None
        path, section = home
        return path, section.anchor

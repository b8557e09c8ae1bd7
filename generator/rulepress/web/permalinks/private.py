"""Keep out of the link record what an earlier build published and this one withholds.

The record has titles and addresses, and so has the notice that an old link shows.
"""

import re
from functools import cached_property

from rulepress.book.gate.texts import Texts, withholds_anything
from rulepress.book.gate.traces import Traces
from rulepress.book.pages import safe_path
from rulepress.compute.resolver import Resolver
from rulepress.markup.comments import split_comments
from rulepress.web.permalinks.fingerprints import identity_of
from rulepress.web.permalinks.guesses import guessed
from rulepress.web.permalinks.model import Record
from rulepress.web.permalinks.record import EARLIER

_TABLES = "/tables/"  # which showed every spreadsheet in a plain folder
_DOWNLOADS = "/sheets/"
_PAMPHLETS = f"{_DOWNLOADS}#pamphlets"
_COMMENT = re.compile(
    r"<!--.*?(?:-->|\Z)|\{##.*?##\}|\{(?:% *|::)comment.*?(?:endcomment|\{:/)", re.S
)


class PrivatePlaces:
    """Judges the places that an earlier record has, and this edition lacks."""

    def __init__(self, tables: Resolver, now: Record) -> None:
        self.tables = tables
        self.book = tables.book
        self.now = now

    def known(self, before: Record) -> set[str]:
        """Find the old addresses of withheld pages, tables and rows, and those that led there."""
        lost = before.lacking_in(self.now)
        if not lost:
            return set()
        identities = self._identities()
        pages = self._withheld_pages()
        for entry in lost:
            if entry.kind == "page" and entry.fingerprint in identities:
                pages.add(entry.page)
        private = {
            entry.address
            for entry in lost
            if entry.page in pages
            or entry.page.startswith(self._secret_folders)
            or (entry.kind in ("row", "table") and entry.identity in identities)
        }
        # A pamphlet is withheld with its page, and all pamphlets are offered in the same words.
        if _PAMPHLETS in before and withholds_anything(self.book):
            private.update(entry.address for entry in lost if entry.page == _DOWNLOADS)
        return private | {entry.address for entry in lost if entry.leads_to in private}

    def suspected(self, record: Record) -> set[str]:
        """Find the old places that have no sure successor, and may have become secrets.

        One that was renamed as it was hidden leaves no trace, so a page with secrets keeps none.
        """
        gone = {entry.address for entry in record.forwards() if entry.state == "gone"}
        unsure = guessed(record) | gone
        private = set()
        for entry in (record[address] for address in unsure):
            anchor = entry.anchor.removesuffix(EARLIER)
            is_traced = self._traces.has_title(entry.title) or self._traces.has_title(anchor)
            is_beside_secrets = entry.state == "gone" and entry.page in self._pages_with_secrets
            if is_traced or is_beside_secrets:
                private.add(entry.address)
        pages = {record[address].page for address in private} & unsure
        if not pages:
            return private
        return private | {address for page in pages for address in record.pages[page]}

    def _withheld_pages(self) -> set[str]:
        urls = {f"/{url}" for each in self.book.withheld for url in each.urls}
        if self.book.plain:
            urls.add(_TABLES)
        forwarded = {f"/{url}" for url in self.book.former_urls}
        return {url for url in urls - forwarded if url not in self.now}

    @cached_property
    def _secret_folders(self) -> tuple[str, ...]:
        """List the folders of secret tables' entries, unless a public page stands in them."""
        folders = []
        for name, entry in self.book.specs.items():
            if entry.spec.pages and self.tables.is_secret(name):
                folder = f"/{safe_path(entry.spec.address or name)}/"
                if not any(address.startswith(folder) for address in self.now.pages):
                    folders.append(folder)
        return tuple(folders)

    def _identities(self) -> set[str]:
        gate = self.tables.gate
        withheld = [(name, self.tables.get(name)) for name in self.book.unlisted]
        places = set()
        if gate:
            withheld += ((name, gate.gm_tables.get(name)) for name in gate.tables)
            places.update(gate.lost_rows)
        for name, table in withheld:
            places.add((name, ""))
            places.update((name, row.id) for row in table or ())
        return {identity_of(table, row) for table, row in places}

    @cached_property
    def _traces(self) -> Traces:
        book = self.book
        texts = Texts(book).private if withholds_anything(book) else []
        for table in filter(None, map(self.tables.get, book.specs)):
            texts += table.absent.columns  # a column may be a heading of each entry
        for passage in (passage for page in book.pages.values() for passage in page.passages):
            texts += (comment.removeprefix("<!--") for comment in _COMMENT.findall(passage.text))
            if book.conventions.percent_comments:
                texts += split_comments(passage.text)[1::2]
        if self.tables.gate:
            texts += self.tables.gate.lost_cells()
        return Traces(texts)

    @cached_property
    def _pages_with_secrets(self) -> set[str]:
        paths = {path for path, _ in self.book.kept_back.boxes}
        paths.update(each.page.path for each in self.book.withheld)
        pages = {f"/{page.url}" for path, page in self.book.pages.items() if path in paths}
        if self.book.kept_back.characters:
            pages.add(_DOWNLOADS)
        gate = self.tables.gate
        lost_rows = gate.lost_rows if gate else ()
        with_secret_rows = {identity_of(table, "") for table, _ in lost_rows}
        for entry in self.now.entries() if with_secret_rows else ():
            if entry.kind == "table" and entry.identity in with_secret_rows:
                pages.add(entry.page)
        return pages

"""What the link record of a used book says of its site, and of the names that have changed."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from rulepress.compute.lenders import Publication, PublishedPlace
from rulepress.compute.resolver import RowHistory
from rulepress.markup.link_parts import anchor_letters
from rulepress.problems import Problems
from rulepress.support.names import slug
from rulepress.support.row_names import Former
from rulepress.web.permalinks import record
from rulepress.web.permalinks.fingerprints import identity_of
from rulepress.web.permalinks.model import LinkRecord


class UsedRecord(Publication):
    """The record is read when it is first needed. Its faults are for its own book to report."""

    def __init__(
        self, rows: RowHistory, read: Callable[[], Sequence[str]], languages: Sequence[str]
    ) -> None:
        """`read` gives the text of the book's record, and then of those of the books below."""
        self._rows = rows
        self._read = read
        self._translated = tuple(f"/{language}/" for language in languages)

    @cached_property
    def _own(self) -> dict[str, LinkRecord]:
        return self._parsed(self._read()[0])

    @cached_property
    def _links(self) -> dict[str, LinkRecord]:
        """House rules also answer to the names that have changed in the books below them."""
        links = self._own
        for below in map(self._parsed, self._read()[1:]):
            moved = [link for link in below.values() if link.state == "moved"]
            addresses = [link.address for link in moved]
            if not self._own:
                addresses += (link.leads_to for link in moved if link.leads_to in below)
            links = {address: below[address] for address in addresses} | links
        return links

    def _parsed(self, text: str) -> dict[str, LinkRecord]:
        """A translation has the addresses of its original, so only those are kept."""
        with Problems().collect():
            links = record.parse(text, record.FILE)
            own = (link for link in links.entries() if not link.page.startswith(self._translated))
            return {link.address: link for link in own}
        return {}

    @cached_property
    def _by_page(self) -> dict[str, list[LinkRecord]]:
        pages = defaultdict(list)
        for link in self._links.values():
            pages[link.page].append(link)
        return pages

    @cached_property
    def _by_identity(self) -> dict[str, list[LinkRecord]]:
        shown = defaultdict(list)
        for link in self._links.values():
            if link.kind in ("row", "table") and not link.state:
                shown[link.identity].append(link)
        return shown

    def is_recorded(self) -> bool:
        """Say whether the book has been built, so that this tells what its site has."""
        return bool(self._own)

    def former(self, table_id: str) -> Mapping[str, Sequence[Former]]:
        """Say what has become of each row of the table, by the slug of a name that it once had."""
        return self._rows.former(table_id)

    def row_address(self, table_id: str, row: str) -> str | None:
        """Of the pages that show it, take the one with most of its table, or named after that."""
        shown = self._by_identity.get(identity_of(table_id, row))
        if not shown:
            return None
        places = (each for page in {link.page for link in shown} for each in self._by_page[page])
        start = f"{table_id}-"
        rows = Counter(each.page for each in places if each.anchor.startswith(start))

        def merit(link: LinkRecord) -> tuple[int, bool]:
            is_named = link.page.endswith(f"/{slug(table_id)}/")
            return rows[link.page], is_named

        return max(shown, key=merit).address.removeprefix("/")

    def page(self, name: str) -> PublishedPlace | None:
        """Find a page by an address or a title that it has, or once had."""
        wanted = anchor_letters(name)
        pages = [link for link in self._links.values() if link.kind == "page"]
        found = [link for link in pages if anchor_letters(link.address) == wanted]
        for link in pages:
            last = link.address.rstrip("/").rpartition("/")[2]
            if wanted in (anchor_letters(last), anchor_letters(link.title)):
                found.append(link)
        return self._followed(found)

    def place(self, url: str, fragment: str) -> PublishedPlace | None:
        """Find a place in a page by an anchor or a title that it has, or once had."""
        wanted = anchor_letters(fragment)
        page = f"/{url}"
        moved = (link for link in self._links.values() if link.kind == "page")
        pages = [page, *(link.address for link in moved if link.leads_to == page)]
        links = [link for each in pages for link in self._by_page.get(each, ()) if link.anchor]
        found = [link for link in links if link.anchor == fragment]
        for link in links:
            if wanted in (anchor_letters(link.anchor), anchor_letters(link.title)):
                found.append(link)
        return self._followed(found)

    def _followed(self, links: list[LinkRecord]) -> PublishedPlace | None:
        for link in links:
            if not link.state:
                return PublishedPlace(link.address.removeprefix("/"), link.title)
            if link.state == "moved" and (new := self._links.get(link.leads_to)):
                return PublishedPlace(new.address.removeprefix("/"), new.title, is_moved=True)
        return None

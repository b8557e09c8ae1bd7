"""The places that an edition has now, cached page by page as lines of `links.lock`."""

from rulepress.render.model import Edition, Page
from rulepress.support import cache
from rulepress.web.permalinks.fingerprints import page_records
from rulepress.web.permalinks.model import PageLines, Record
from rulepress.web.permalinks.record import text_of


def places_of(edition: Edition) -> Record:
    """Record each address of each page, in reading order."""
    jobs = {page.key + page.url: page for page in edition.pages.values()}
    recorded = cache.cached_each("places", edition.book.cache_name, jobs, _lines_of)
    places = Record()
    for key in jobs:
        address, text = recorded[key]
        places.add_page(address, PageLines(text))
    return places


def _lines_of(page: Page) -> tuple[str, str]:
    entries = page_records(page)
    by_address = {entry.address: entry for entry in entries}
    return entries[0].page, text_of(by_address.values())

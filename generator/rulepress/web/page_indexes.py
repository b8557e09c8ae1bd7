"""Each page's share of the search index and of the link record, cached by its content."""

from typing import NamedTuple

from rulepress.render.edition import table_homes
from rulepress.render.model import Edition
from rulepress.support import cache
from rulepress.support.parallel import in_parallel
from rulepress.web.permalinks.record import LinkRecord, page_records
from rulepress.web.search import Indexed, index_page


class PageIndex(NamedTuple):
    """One page's words for search, and its addresses for `links.lock`."""

    indexed: Indexed
    entries: list[LinkRecord]


def page_indexes(edition: Edition) -> list[PageIndex]:
    """In reading order. A table shown on several pages is indexed on only one."""
    pages = list(edition.pages.values())
    sections = [(page, page.sections) for page in pages]
    homes = table_homes(sections) | table_homes(sections, rows=True)
    home_anchors = {(path, section.anchor) for path, section in homes.values()}
    computed = {name for name in edition.tables.ids if name not in edition.book.data}
    jobs = {}
    for page in pages:
        shown = [section for section in page.sections if section.table]
        elsewhere = [s.anchor for s in shown if (page.path, s.anchor) not in home_anchors]
        lesser = [s.anchor for s in shown if s.row and s.table in computed]
        key = cache.digest(page.key, page.url, (elsewhere, lesser))
        jobs[key] = page, set(elsewhere), set(lesser)

    stored = cache.ShardedCache[PageIndex]("indexes", str(edition.book.folder))
    kept = {key: index for key in jobs if (index := stored.get(key))}
    stale = [key for key in jobs if key not in kept]
    fresh = in_parallel(
        lambda key: PageIndex(index_page(*jobs[key]), page_records(jobs[key][0])), stale, batch=64
    )
    kept.update(zip(stale, fresh, strict=True))
    stored.keep_only(kept)
    return [kept[key] for key in jobs]

"""The pages' words, joined into postings. After an edit, only the words that differ are redone."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rulepress.render.display import display_of
from rulepress.render.links.rows import table_homes
from rulepress.render.model import Edition, Page, Section
from rulepress.support import cache
from rulepress.support.parallel import in_parallel
from rulepress.web.search.page_index import Indexed, Link, Setting, index_page

_MOST_AMENDED = 1 / 8  # of the pages; if more have changed, it is quicker to start again
_MOST_UNSTORED = 3  # so few pages are indexed again sooner than all the postings are stored


class Summary(NamedTuple):
    """This much of each page is kept beside the postings, so that an edit need not fetch it."""

    key: str  # of its `Indexed`
    stored_digest: str
    stored_size: int
    accented: str
    sections: int
    headings: int


class BookIndex(NamedTuple):
    """A word's postings read `page:entry,entry page:entry`, in the order of the pages."""

    pages: list[Summary]
    postings: dict[str, str]
    stored: Callable[[int], bytes]  # what the hits in the page of this number show


def book_index(edition: Edition, pages: Sequence[Page]) -> BookIndex:
    """Index these pages of the edition, which are numbered in this order."""
    jobs = {}
    for page, setting in zip(pages, _settings(edition, pages), strict=True):
        jobs[cache.digest(page.key, page.url, tuple(setting))] = page, setting
    keys = list(jobs)
    owner = edition.book.cache_name
    bulk = cache.BulkCache[Indexed]("indexes", owner)
    former, postings = cache.load("postings", owner) or ([], {})
    summaries = {each.key: each for each in former if bulk.may_hold(each.key)}
    replaced = _replaced_pages(former, keys, bulk)

    stale = [key for key in keys if key not in summaries]
    made = in_parallel(lambda key: index_page(*jobs[key]), stale, batch=64)
    fresh = dict(zip(stale, made, strict=True))
    summaries |= {key: _summary(key, page) for key, page in fresh.items()}

    def indexed(number: int) -> Indexed:
        key = keys[number]
        return fresh.get(key) or bulk.fetch(key, lambda: index_page(*jobs[key]))

    in_order = [summaries[key] for key in keys]
    is_worth_storing = replaced is None or len(fresh) > _MOST_UNSTORED
    if replaced is None:
        postings = {}
        replaced = dict.fromkeys(range(len(keys)))
    _amend(postings, replaced, indexed)
    if is_worth_storing:
        bulk.add(fresh, keeping=jobs)
        cache.store("postings", owner, (in_order, postings))
    return BookIndex(in_order, postings, lambda number: indexed(number).stored)


def _summary(key: str, page: Indexed) -> Summary:
    stored = page.stored
    return Summary(
        key, cache.digest(stored), len(stored), page.accented, page.sections, page.headings
    )


def _settings(edition: Edition, pages: Sequence[Page]) -> list[Setting]:
    rivals = _shown_by_rivals(edition)
    homes = _homes(edition, rivals)
    links = _links_by_page(edition, {page.path for page in pages})
    computed = {name for name in edition.tables.ids if name not in edition.book.data}
    language = edition.book.settings.language
    settings = []
    for page in pages:
        shown = rivals.get(page.path, ())
        elsewhere = [each.anchor for each in shown if (page.path, each.anchor) not in homes]
        lesser = [name for name in page.landmarks.tables if name in computed]
        settings.append(Setting(language, elsewhere, lesser, sorted(links[page.path])))
    return settings


def _shown_by_rivals(edition: Edition) -> dict[str, list[Section]]:
    """Give the tables and rows of each page that may show some of them a second time."""
    pages = edition.pages.values()
    counts = Counter(name for page in pages for name in page.landmarks.tables)
    rivals = {}
    for page in pages:
        is_shared = any(counts[name] > 1 for name in page.landmarks.tables)
        if is_shared or page.landmarks.has_repeats or edition.entries:
            rivals[page.path] = page.landmarks.shown()
    return rivals


def _homes(edition: Edition, shown_by: Mapping[str, list[Section]]) -> set[tuple[str, str]]:
    """Give the one page and anchor at which each of these tables and rows is indexed.

    A row that has a page of its own is found there, and in no table.
    """
    sections = [(edition.pages[path], shown) for path, shown in shown_by.items()]
    homes = table_homes(sections) | table_homes(sections, rows=True)
    anchors = {(path, section.anchor) for path, section in homes.values()}
    if edition.entries:
        shown = {section.table for _, section in homes.values()}
        paged = {name: display_of(edition.tables, name).pages_of for name in shown}
        for path, section in homes.values():
            if (paged[section.table], section.row) in edition.entries:
                anchors.discard((path, section.anchor))
    return anchors


def _links_by_page(edition: Edition, sources: set[str]) -> dict[str, list[Link]]:
    links: dict[str, list[Link]] = defaultdict(list)
    for (path, anchor), texts in edition.link_texts.items():
        links[path] += [(anchor, text, source) for text, source in texts if source in sources]
    return links


def _replaced_pages(
    former: list[Summary], keys: list[str], bulk: cache.BulkCache[Indexed]
) -> dict[int, Indexed | None] | None:
    """Give what the stored postings have for each changed page, if they are worth amending."""
    if len(former) != len(keys):
        return None
    changed = [number for number, key in enumerate(keys) if former[number].key != key]
    if len(changed) > max(1, _MOST_AMENDED * len(keys)):
        return None
    replaced = {number: bulk.get(former[number].key) for number in changed}
    return replaced if all(replaced.values()) else None


def _amend(
    postings: dict[str, str],
    replaced: Mapping[int, Indexed | None],
    page_at: Callable[[int], Indexed],
) -> None:
    """Add the postings of the pages with these numbers, in place of any that they had."""
    added: dict[str, list[str]] = defaultdict(list)
    removed: dict[str, set[str]] = defaultdict(set)
    for number, former in replaced.items():
        new: Iterable[tuple[str, str]] = _postings_of(page_at(number), number)
        if former:
            old = set(_postings_of(former, number))
            new = set(new)
            for word, posting in old - new:
                removed[word].add(posting)
            new -= old
        for word, posting in new:
            added[word].append(posting)
    # In order, so that the words need little sorting when they are read back.
    for word in sorted(added.keys() | removed.keys()):
        found = added.pop(word, [])
        if word in postings:
            found += set(postings.pop(word).split()) - removed[word]
            found.sort(key=lambda posting: int(posting.partition(":")[0]))
        if found:
            postings[word] = " ".join(found)


def _postings_of(page: Indexed, number: int) -> Iterator[tuple[str, str]]:
    numbered = f" {page.entries}".replace(" ", f" {number}:").split()
    return zip(page.words.split(), numbered, strict=False)

"""Lay a book's own pages, from its files and its manuscripts, over those that it inherits."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from rulepress.book.files import Source, read_texts
from rulepress.book.front_matter import parsed_ahead, split_front_matter
from rulepress.book.gate.admission import Gate
from rulepress.book.marks import is_on
from rulepress.book.model import Book, ManuscriptParts, PageSource, WrittenPage
from rulepress.book.pages import own_url, refuse_too_many, with_unique_urls
from rulepress.markup.markdown import Dialect
from rulepress.markup.secret_boxes import SECRET
from rulepress.problems import Place, Problems, suggest


def written_pages(
    folder: Path, sources: Mapping[str, Source], dialect: Dialect, problems: Problems
) -> list[WrittenPage]:
    """Read the Markdown files of the book in this folder."""
    refuse_too_many(len(sources))
    texts = read_texts(sources, problems)
    pages = []
    with parsed_ahead(texts.values(), str(folder)):
        for path, text in texts.items():
            meta, passage = split_front_matter(text, sources[path].name, problems)
            pages.append(WrittenPage(path, meta, passage._replace(dialect=dialect)))
    return pages


def without_clashes(
    written: Iterable[WrittenPage], parts: ManuscriptParts, problems: Problems
) -> Iterator[WrittenPage]:
    """Pass the files that add to a manuscript's page, and none that would take its place."""
    chapters = {page.path: page.passage.place for page in parts.pages}
    for page in written:
        if page.path in chapters and not is_on(page.meta, "append"):
            fix = 'rename one of them, or add to that page with the front matter "append: true"'
            message = f"this is the same page as {chapters[page.path]}; {fix}"
            problems.error(message, Place(page.passage.place.file, 1))
        else:
            yield page


def pages_over(
    under: Book, own: list[WrittenPage], gate: Gate, *, imported: bool
) -> dict[str, PageSource]:
    """Give the pages by path. One at an inherited path replaces, extends or drops that page."""
    refuse_too_many(len(own) + len(under.pages))
    problems = gate.problems
    pages = {
        path: replace(page, passages=tuple(p._replace(inherited=True) for p in page.passages))
        for path, page in under.pages.items()
    }
    withheld_below = {each.page.path: each for each in under.withheld}
    secret_below = {path for path, each in withheld_below.items() if each.is_secret}
    secret_below -= pages.keys()
    secret_below.update(path for path, page in pages.items() if page.secret)
    for path, meta, passage in own:
        appends = is_on(meta, "append")
        if path in secret_below and not appends and SECRET not in map(str.lower, meta):
            meta = meta | {SECRET: "true"}  # it replaces a secret, and does not say to reveal it
        written = PageSource(path, own_url(path, meta), (passage,), meta)
        if appends and path not in pages and (below := withheld_below.get(path)):
            gate.withhold(written, "it adds to a page that is withheld", is_secret=below.is_secret)
        elif not (page := gate.page(written, imported=imported)):
            is_secret_addition = appends and gate.withheld[-1].is_secret
            if not appends:
                withheld_below[path] = gate.withheld[-1]  # a file may yet add to a chapter
            if path in pages and not is_secret_addition:
                gate.drop(pages.pop(path))
        elif not appends:
            pages[path] = page
        elif path in pages:
            passages = pages[path].passages + page.passages
            pages[path] = replace(pages[path], passages=passages)
        else:
            message = f'no page "{path}" to append to{suggest(path, under.pages)}'
            problems.error(message, Place(written.place.file, 2))
    return with_unique_urls(pages, problems)


def order_over(under: Mapping[str, int], parts: ManuscriptParts) -> dict[str, int]:
    """Number the manuscripts' pages. One that replaces a page of the book below takes its place."""
    order = dict(under)
    for page in parts.pages:
        if page.path != "index.md":  # which always comes first
            order.setdefault(page.path, len(order) + 1)
    return order

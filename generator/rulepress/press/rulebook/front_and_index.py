"""The pages around the text: cover, colophon, contents and index."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from rulepress.press.qr import qr_code
from rulepress.press.rulebook.manuscript import Manuscript
from rulepress.press.rulebook.parts import Heading, anchor_of
from rulepress.render.generated import generated_html
from rulepress.render.model import Section
from rulepress.support.names import fold, words

_MAX_INDEX_WORDS = 4
_ARTICLE = re.compile(r"^(The|An?) (?=\w)")
_QUESTION = re.compile(r"(Why|What|How|Which|Where|When) ")
_MOST_PAGES = 5  # a title on more pages than this, such as "Example", leads nowhere


def front_html(
    manuscript: Manuscript, contents: Sequence[Heading], pages: Mapping[str, int], binding: str
) -> str:
    """The cover, the colophon and the contents. `pages` has the page of each anchor."""
    book = manuscript._replace(url=manuscript.online())
    qr = qr_code(book.url, book.labels["qr_code"])
    context = {"book": book, "contents": contents, "pages": pages, "binding": binding}
    return generated_html("front", manuscript.labels, qr=qr, **context)


def index_html(manuscript: Manuscript, pages: Mapping[str, int]) -> str:
    """Headings, tables, named rows and terms. Empty if there are none."""
    titles: dict[str, str] = {}
    places: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for title, anchor in _entries(manuscript):
        if anchor in pages and (key := " ".join(words(fold(title)))):
            titles.setdefault(key, title)
            places[key].setdefault(pages[anchor], anchor)
    entries = [
        (key[0].upper() if key[0].isalpha() else "0–9", titles[key], sorted(places[key].items()))
        for key in sorted(places)
        if len(places[key]) <= _MOST_PAGES
    ]
    return generated_html("index", manuscript.labels, entries=entries) if entries else ""


def _entries(manuscript: Manuscript) -> Iterator[tuple[str, str]]:
    for number, part in enumerate(manuscript.parts):
        if part.is_entry:
            yield part.title, anchor_of(number)
            continue
        for section in part.sections:
            title = section.title
            if manuscript.language.startswith("en"):
                title = _ARTICLE.sub("", title)
            if section.kind == "term" or _is_looked_up(section, title):
                yield title[:1].upper() + title[1:], anchor_of(number, section.anchor)


def _is_looked_up(section: Section, title: str) -> bool:
    """A name is; a sentence, a question or a row of figures is not."""
    if len(title.split()) > _MAX_INDEX_WORDS or title.endswith("?") or _QUESTION.match(title):
        return False
    if section.kind == "row":
        is_typed_in = not section.table
        return (section.whole or is_typed_in) and all(c.isalpha() or c in " -'’" for c in title)
    return True

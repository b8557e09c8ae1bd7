"""The pages around the text: cover, colophon, contents and index."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any
from urllib.parse import quote

from rulepress.press.qr import qr_code
from rulepress.press.resources import ORIGIN
from rulepress.press.rulebook.chunks import Chunk
from rulepress.press.rulebook.formats import Format
from rulepress.press.rulebook.manuscript import Manuscript
from rulepress.press.rulebook.parts import Heading, anchor_of
from rulepress.render.generated import generated_html
from rulepress.render.links.linker import site_address
from rulepress.render.model import Section
from rulepress.support.locales import Locale
from rulepress.support.names import words

_MAX_INDEX_WORDS = 4
_ARTICLE = re.compile(r"^(The|An?) (?=\w)")
_QUESTION = re.compile(r"(Why|What|How|Which|Where|When) ")
_IDEOGRAPH = re.compile("[\u3400-\u9fff]")
_MOST_PAGES = 5  # a title on more pages than this, such as "Example", leads nowhere
_IN_A_CHUNK = 200  # lines of the index
_CHAPTER_LINES = 1.5  # that a chapter takes in the contents


def cover_context(manuscript: Manuscript, form: Format) -> dict[str, Any]:
    """For the templates that show a cover."""
    book = manuscript._replace(url=manuscript.online(), parts=())
    longest = max(map(len, book.title.split()), default=0)
    # As large as lets its longest word fit a line, and the whole fit a quarter of the page.
    size = form.side * min(0.15, 1.08 / (longest or 1), 0.55 / math.sqrt(len(book.title) or 1))
    byline = min(1, 70 / (len(book.author) or 1))  # of its usual size, to fit two lines
    pictures = {name: ORIGIN + quote(path) for name, path in manuscript.pictures.items()}
    qr = qr_code(book.url, book.labels["qr_code"])
    return {
        "book": book,
        "pictures": pictures,
        "title_size": round(size, 1),
        "byline": byline,
        "qr": qr,
    }


def front_html(manuscript: Manuscript, form: Format, binding: str) -> str:
    """The cover and the colophon. A book for the press has a title page, and its cover apart."""
    context = cover_context(manuscript, form) | {"binding": binding}
    return generated_html("front", manuscript.labels, has_cover=not form.is_for_press, **context)


def contents_html(
    manuscript: Manuscript, headings: Sequence[Heading], pages: Mapping[str, int], room: int
) -> str:
    """With as much detail as fits in so many lines."""
    lines = _contents([each for each in headings if not each.is_entry], room)
    return generated_html("contents", manuscript.labels, lines=lines, pages=pages)


def _contents(headings: Sequence[Heading], room: int) -> list[Heading]:
    def length(lines: Sequence[Heading]) -> float:
        return sum(_CHAPTER_LINES if line.level == 1 else 1 for line in lines)

    lines = [h for h in headings if h.level <= 2 or (h.level == 3 and h.is_page)]
    if length(lines) > room:
        lines = [line for line in lines if line.level <= 2]
    if length(lines) > room and any(line.is_page and line.level == 2 for line in lines):
        lines = [line for line in lines if line.is_page]
    # Then the chapters with most sections lose theirs; the index and the bookmarks have them.
    chapter, owners = -1, []
    for line in lines:
        owners.append(chapter := chapter + (line.level == 1))
    excess, bare = length(lines) - room, set()
    for owner, count in Counter(owners).most_common():
        if excess > 0:
            bare.add(owner)
            excess -= count - 1
    lines = [h for h, owner in zip(lines, owners, strict=True) if h.level == 1 or owner not in bare]
    if length(lines) <= room:
        return lines
    # Last, chapters are listed in runs, by the first and the last of each.
    step = math.ceil(length(lines) / room * 1.2)
    runs = (lines[start : start + step] for start in range(0, len(lines) - 1, step))
    joined = [run[0]._replace(title=f"{run[0].title} – {run[-1].title}") for run in runs]
    return [*joined, lines[-1]]


def index_chunks(manuscript: Manuscript, pages: Mapping[str, int]) -> list[Chunk]:
    """Headings, tables, named rows and terms. A moved page sets only their letters again."""
    locale = Locale(manuscript.language)
    mark = "\u200f" if locale.is_right_to_left else ""
    titles: dict[str, str] = {}
    places: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for title, anchor in _entries(manuscript):
        if anchor in pages and (key := locale.sort_key(" ".join(words(title)))):
            titles.setdefault(key, title)
            places[key].setdefault(pages[anchor], anchor)
    keys = [key for key in sorted(places) if len(places[key]) <= _MOST_PAGES]
    chunks: list[Chunk] = []
    for letter, group in groupby(keys, lambda key: _letter(titles[key], locale)):
        entries = [(titles[key], sorted(places[key].items())) for key in group]
        for start in range(0, len(entries), _IN_A_CHUNK):
            context = {"letter": "" if start else letter, "is_first": not chunks, "mark": mark}
            some = entries[start : start + _IN_A_CHUNK]
            chunks.append(
                Chunk(generated_html("index", manuscript.labels, entries=some, **context), "index")
            )
    return chunks


def _letter(title: str, locale: Locale) -> str:
    """What a title is listed under. There are too many ideographs for each to have a heading."""
    initial = locale.initial(words(title)[0])
    return "\u00a0" if _IDEOGRAPH.match(initial) else initial if initial.isalpha() else "0–9"


def _entries(manuscript: Manuscript) -> Iterator[tuple[str, str]]:
    def filed(title: str) -> str:
        title = _ARTICLE.sub("", title) if manuscript.language.startswith("en") else title
        return title[:1].upper() + title[1:]

    rows_of_entries = set(manuscript.stand_ins.values())
    for number, part in enumerate(manuscript.parts):
        if part.is_entry:
            yield filed(part.title), anchor_of(number)
            continue
        for section in part.sections:
            title = filed(section.title)
            is_entry = site_address(part.url or "", section.anchor) in rows_of_entries
            if section.kind == "term" or is_entry or _is_looked_up(section, title):
                yield title, anchor_of(number, section.anchor)


def _is_looked_up(section: Section, title: str) -> bool:
    """A name is; a sentence, a question or a row of figures is not."""
    if len(title.split()) > _MAX_INDEX_WORDS or title.endswith("?") or _QUESTION.match(title):
        return False
    if section.kind == "row":
        is_typed_in = not section.table
        return (section.whole or is_typed_in) and all(c.isalpha() or c in " -'’־׳״" for c in title)
    return True

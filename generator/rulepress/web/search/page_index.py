"""One page's words, and what its hits show.

An entry is a section's number and then letters, some with a number: `3t2b4w6`.

    t  in its title, which has this many words besides filler
    b  in its text, this many times          w  the text has about 2 to this power words
    c  in a heading above it                 l  in links to it, from this many pages
    e  in bold or italics                    r  it is a row or a table
    m  it is one of many alike, as in a glossary or a bestiary

A capital marks a section's whole name, run together, and says what it names: a page (P), heading
(H), glossary term (G), row (R), table (T) or computed row (S). A marks its initials.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from rulepress.render.links.linker import site_address
from rulepress.render.model import Page, Section
from rulepress.web.search.languages import language_of
from rulepress.web.search.tokens import accented_words, names_of, tokens

LONG_LIST = 50  # of pages in a folder, or of headings under one
_STORED_TEXT = 6_000
_LONGEST_WORD = 60
_LETTERS = set(ascii_lowercase)
_SMALL_WORDS = {"of", "the", "and", "a", "to"}
_NAME_FIELDS = {"heading": "H", "term": "G", "table": "T", "row": "R"}


Link = tuple[str, str, str]  # the anchor that it leads to, its text, and the page that it is in


class Setting(NamedTuple):
    """This is all that a page's part of the index takes from the rest of the book."""

    language: str
    shown_elsewhere: Collection[str]  # the anchors of sections to leave out
    computed: Collection[str]  # the ids of the tables whose rows rank lower
    links: Sequence[Link]  # those that lead to the page


class Indexed(NamedTuple):
    """What the index needs of one page."""

    words: str  # with a space between them; two strings load far faster than a mapping does
    entries: str  # for each of those words
    accented: str
    stored: bytes  # JSON: what a hit shows
    sections: int
    headings: int  # how many of them are running text


def index_page(page: Page, setting: Setting) -> Indexed:
    """Find the entries of each word in a page, and in the links to it."""
    filler = language_of(setting.language).filler
    shown_elsewhere = set(setting.shown_elsewhere)
    postings: dict[str, str] = {}
    stored = []
    sections = [section for section in page.sections if section.anchor not in shown_elsewhere]
    if _repeats_title(page.title, sections):
        sections[:2] = [sections[1]._replace(anchor=sections[0].anchor)]
    outline = list(_with_headings_above(sections))
    siblings = Counter(tuple(above) for section, above in outline if section.kind == "heading")
    for number, (section, above) in enumerate(outline):
        titles = [section.title]
        if not number and page.title != section.title:
            titles.insert(0, page.title)
        kind = _NAME_FIELDS[section.kind] if number else "P"  # the first section is the page
        start = str(number)
        if section.kind in ("row", "table"):
            start += "r"
        elif section.kind == "term" or (number and _is_among_many(above, siblings)):
            start += "m"
        entries = _text_entries(section.text, start)
        is_computed = section.row and section.table in setting.computed
        for word, field in _title_fields(titles, "S" if is_computed else kind, filler):
            entries[word] = entries.get(word, start) + field
        for word in _words_in(page.title if number else "", *above, section.within):
            entries[word] = entries.get(word, start) + "c"
        for word in entries.keys() & tokens(section.stressed) if section.stressed else ():
            entries[word] += "e"
        for word in entries.keys() & postings.keys():
            entries[word] = f"{postings[word]},{entries[word]}"
        postings |= entries
        anchor = site_address("", section.anchor) if number else ""
        holder = section.within or "".join(above[-1:])
        text = section.text[:_STORED_TEXT]
        stored.append([anchor, section.kind, titles[0], text, holder])
    anchors = [section.anchor for section in sections]
    for word, entry in _link_entries(setting.links, anchors, filler):
        postings[word] = f"{postings[word]},{entry}" if word in postings else entry
    postings = {word: found for word, found in postings.items() if len(word) <= _LONGEST_WORD}
    everything = " ".join(f"{section.title} {section.text}" for section in sections)
    return Indexed(
        " ".join(postings),
        " ".join(postings.values()),
        " ".join(sorted(accented_words(f"{page.title} {everything}"))),
        as_json([site_address(page.url), page.title, stored]).encode(),
        len(sections),
        sum(section.kind == "heading" for section in sections),
    )


def _link_entries(
    links: Sequence[Link], anchors: list[str], filler: frozenset[str]
) -> Iterator[tuple[str, str]]:
    numbers = {anchor: number for number, anchor in enumerate(anchors)} | {"": 0}
    sources = defaultdict(set)
    for anchor, text, source in links:
        for word in tokens(text) if anchor in numbers else ():
            if word not in filler:
                sources[anchor, word].add(source)
    for (anchor, word), found in sources.items():
        yield word, f"{numbers[anchor]}l{len(found)}"


def _is_among_many(above: list[str], siblings: Counter[tuple[str, ...]]) -> bool:
    holders = (tuple(above[:depth]) for depth in range(len(above) + 1))
    return any(siblings[holder] > LONG_LIST for holder in holders)


def _repeats_title(title: str, sections: Sequence[Section]) -> bool:
    """Whether a heading of the page's own name comes straight after it. They are one hit."""
    first, *rest = sections[:2]
    if first.text or not rest or rest[0].kind != "heading":
        return False
    names = [title, *names_of(title)[:1]]
    return tokens(rest[0].title) in map(tokens, names)


def _with_headings_above(sections: Sequence[Section]) -> Iterator[tuple[Section, list[str]]]:
    above: list[Section] = []
    for number, section in enumerate(sections):
        while section.level and above and above[-1].level >= section.level:
            above.pop()
        yield section, [heading.title for heading in above]
        if number and section.kind == "heading":
            above.append(section)


@lru_cache(maxsize=16)
def _words_in(*titles: str) -> set[str]:
    return set(tokens(" ".join(titles)))


def _text_entries(text: str, start: str) -> dict[str, str]:
    found = tokens(text)
    size = f"w{len(found).bit_length()}"
    entries = dict.fromkeys(found, f"{start}b{size}")
    for word, count in Counter(found).items() if len(entries) < len(found) else ():
        if count > 1:
            entries[word] = f"{start}b{count}{size}"
    return entries


def _title_fields(
    titles: list[str], kind: str, filler: frozenset[str]
) -> Iterator[tuple[str, str]]:
    sizes: dict[str, int] = {}
    names: set[str] = set()
    initials = set()
    for title in titles:
        whole = main = tokens(title)
        if "(" in title:
            main = tokens(title.partition("(")[0])
            names.update("".join(tokens(name)) for name in names_of(title))
        # The shorter name comes last, so that a word counts by that.
        for parts in [whole] if main is whole else [whole, main]:
            meant = [word for word in parts if word not in filler] or parts
            joined = filter(str.isalpha, map("".join, pairwise(parts)))
            sizes |= dict.fromkeys(joined, max(1, len(meant) - 1))
            sizes |= dict.fromkeys(parts, len(set(meant) - _LETTERS) or 1)
            names.add("".join(parts))
            if len(meant) > 1 or parts[1:] == meant:  # "The burn" is named "burn"
                names.add("".join(meant))
        first = [word[0] for word in main if word not in _SMALL_WORDS]
        if kind in "PHG" and 1 < len(first) < 5:
            initials.add("".join(first))
    yield from ((word, f"t{size}") for word, size in sizes.items())
    yield from ((name, kind) for name in names if name)
    yield from ((name, "A") for name in initials)


as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode

"""The search index, split so that a query fetches only the parts that its words are in.

`templates/web/scripts/search-engine.js` reads it, and splits a query into words in the same way.
Plurals, spellings, synonyms and typos are handled there; the index holds words as written.

A word's postings read `page:entry,entry page:entry`. An entry is a section's number, a letter for
the field, and a count: `3b2` is twice in the body of section 3, `0t4` is in a title of four words.
Capital letters mark a section's whole name, run together, and say what kind of thing it names.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rulepress.render.links.linker import site_address
from rulepress.render.model import Page, Section
from rulepress.support.cache import digest
from rulepress.support.names import fold, words

_PART_BYTES = 30_000
_STORED_TEXT = 2_000
_LONGEST_WORD = 60
_NOTATION = re.compile(r"(?<![a-z0-9])(?:[0-9]*d[0-9]+(?:[-+][0-9]+)?|[0-9]+[-+/.][0-9]+)")
_SIGN_IN_NUMBER = re.compile(r"[-+/.][0-9]")
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff]")
_SMALL_WORDS = {"of", "the", "and", "a", "to"}
_NAME_FIELDS = {"heading": "H", "term": "G", "table": "T", "row": "R"}


class Indexed(NamedTuple):
    """What the index needs of one page."""

    words: str  # with a space between them; two strings load far faster than a mapping does
    entries: str  # for each of those words
    stored: str  # JSON: what a hit shows
    sections: int


def tokens(text: str) -> list[str]:
    """Words, and notation such as `2d6+1` or `5+1` whole as well as in pieces."""
    text = fold(text)
    if not text.isascii():
        text = _UNSPACED.sub(r" \g<0> ", text.replace("−", "-").replace("–", "-").replace("’", "'"))
    text = text.replace("'", "")
    notation = _NOTATION.findall(text) if _SIGN_IN_NUMBER.search(text) else ()
    return words(text) + [found for found in notation if not found.isalnum()]


def names_of(title: str) -> list[str]:
    """`Armour class (AC)` goes by `Armour class` and by `AC`."""
    main, _, rest = title.partition("(")
    others = re.split(r"[,;]", rest.partition(")")[0])
    return [name for part in (main, *others) if (name := part.strip())]


def index_page(page: Page, shown_elsewhere: Collection[str], computed: Collection[str]) -> Indexed:
    """`shown_elsewhere` and `computed` hold anchors: those to leave out, and to rank lower."""
    postings: dict[str, list[str]] = defaultdict(list)
    stored = []
    sections = [section for section in page.sections if section.anchor not in shown_elsewhere]
    for number, section in enumerate(sections):
        titles = list(dict.fromkeys([page.title, section.title] if not number else [section.title]))
        kind = _NAME_FIELDS[section.kind] if number else "P"  # the first section is the page
        name_field = "S" if section.anchor in computed else kind
        for word, entry in _entries(section, titles, page.title, name_field):
            if len(word) <= _LONGEST_WORD:
                postings[word].append(f"{number}{entry}")
        anchor = site_address("", section.anchor) if number else ""
        excerpt = section.text[:_STORED_TEXT]
        stored.append([anchor, section.kind, titles[0], excerpt, section.within])
    return Indexed(
        " ".join(postings),
        " ".join(map(",".join, postings.values())),
        _json([site_address(page.url), page.title, stored]),
        len(sections),
    )


def _entries(
    section: Section, titles: list[str], page_title: str, name_field: str
) -> Iterator[tuple[str, str]]:
    for title in titles:
        parts = tokens(title)
        joined = [a + b for a, b in pairwise(parts) if (a + b).isalpha()]
        yield from ((word, f"t{len(parts)}") for word in dict.fromkeys(parts + joined))
        names = dict.fromkeys("".join(tokens(name)) for name in (title, *names_of(title)))
        yield from ((name, name_field) for name in names if name)
        initials = [word[0] for word in tokens(title.partition("(")[0]) if word not in _SMALL_WORDS]
        if section.kind in ("heading", "term") and 1 < len(initials) < 5:
            yield "".join(initials), "A"
    for word, count in Counter(tokens(section.text)).items():
        yield word, f"b{count}" if count > 1 else "b"
    for word in dict.fromkeys(tokens(section.within or page_title)):
        yield word, "c"


def search_files(pages: Sequence[Indexed], synonyms: list[list[str]]) -> dict[str, bytes]:
    """They are scripts, not JSON, so that search also works in a site opened from a disk."""
    postings: dict[str, list[str]] = defaultdict(list)
    for number, page in enumerate(pages):
        numbered = f" {page.entries}".replace(" ", f" {number}:").split()
        for word, entries in zip(page.words.split(), numbered, strict=False):
            postings[word].append(entries)
    # JavaScript compares strings by their UTF-16 code units.
    ordered = sorted(postings, key=lambda word: word.encode("utf-16-be"))
    lines = [f'"{word}":"{" ".join(postings[word])}"' for word in ordered]
    files: dict[str, bytes] = {}

    def add(content: str) -> str:
        name = digest(content)[:10]
        files[f"search/{name}.js"] = f'rulepress.loaded("{name}",{content})'.encode()
        return name

    manifest = {
        "sections": sum(page.sections for page in pages),
        "words": [[ordered[i], add("{" + ",".join(part) + "}")] for i, part in _parts(lines)],
        "pages": [[i, add(f"[{','.join(part)}]")] for i, part in _parts([p.stored for p in pages])],
        "vocabulary": add(_json(" ".join(w for w in ordered if _is_spelt(w, postings[w])))),
        "synonyms": [[" ".join(tokens(name)) for name in group] for group in synonyms],
    }
    files["search/index.js"] = f'rulepress.loaded("index",{_json(manifest)})'.encode()
    return files


def _is_spelt(word: str, postings: list[str]) -> bool:
    """Whether a typo might mean this word. Names run together would only swell the list."""
    return len(word) > 1 and word.isalpha() and (len(word) < 10 or "b" in "".join(postings[:9]))


def _parts(items: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Runs of items of about equal size, each with the index of its first."""
    start = size = 0
    for index, item in enumerate(items):
        if size and size + len(item) > _PART_BYTES:
            yield start, items[start:index]
            start, size = index, 0
        size += len(item)
    if size:
        yield start, items[start:]


_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode

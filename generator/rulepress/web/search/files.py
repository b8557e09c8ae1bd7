"""The index's files, split so that a query fetches only the parts that its words are in.

The index holds words as written, each with postings that read `page:entry,entry page:entry`;
`page_index.py` describes an entry. A stem, with `=` after it, lists the words that have it.
The files are scripts, not JSON, so that search also works in a site opened from a disk.
"""

import re
import zlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate

from rulepress.render.model import Edition, Page
from rulepress.support import cache
from rulepress.support.cache import digest
from rulepress.support.lazy_files import LazyFile, ready
from rulepress.web.search.book_index import BookIndex, book_index
from rulepress.web.search.languages import forms_by_stem, language_of
from rulepress.web.search.page_index import LONG_LIST, as_json
from rulepress.web.search.tokens import names_of, tokens
from rulepress.web.search.weights import search_weights

FOLDER = "search"
MANIFEST = f"{FOLDER}/index.js"
_FILE = re.compile(rf"{FOLDER}/(index|[0-9a-f]{{10}})\.js")
_SMALLEST_PART = 22_000  # bytes
_LARGEST_PART = 36_000
_MOST_ALIASES = 300
_ABBREVIATION = re.compile(r"[^\W\d]{2,5}")
_BEYOND_UTF_16_UNIT = re.compile("[\U00010000-\U0010ffff]")
_IS_NAME = re.compile("[PHGR]")


def is_search_file(path: str) -> bool:
    """Say whether a path in a site is one that the index may use, without making the index."""
    return bool(_FILE.fullmatch(path))


def search_files(edition: Edition) -> dict[str, LazyFile]:
    """Index each page that has any weight, and list the index's files."""
    weights = search_weights(edition)
    weighed = zip(edition.pages.values(), weights, strict=True)
    pages = [page for page, weight in weighed if weight]
    index = book_index(edition, pages)
    language = language_of(edition.book.settings.language)
    spelt = [word for word, found in index.postings.items() if _is_spelt(word, found)]
    spelt.sort()
    postings = index.postings | _stem_lists(edition, index, spelt)
    files: dict[str, LazyFile] = {}
    words = _in_browsers_order(postings)
    found = list(map(postings.__getitem__, words))
    sizes = [len(word) + len(own) + len('"":"",') for word, own in zip(words, found, strict=True)]
    word_parts = []
    for run in _parts(words, sizes):
        key = digest(" ".join(words[run]), "|".join(found[run]))
        name = _add_part(files, key, partial(_words_json, words[run], found[run]))
        word_parts.append([words[run.start], name])
    page_parts = []
    for run in _parts([page.url for page in pages], [page.stored_size for page in index.pages]):
        key = digest(" ".join(page.stored_digest for page in index.pages[run]))
        name = _add_part(files, key, partial(_pages_json, index, run))
        page_parts.append([run.start, name])
    vocabulary = as_json(" ".join(spelt))
    in_lists = _in_long_lists(edition)
    named = (word for word in language.filler if _IS_NAME.search(postings.get(word, "")))
    synonyms = [*edition.book.settings.synonyms, *_aliases(pages)]
    manifest = {
        "sections": sum(page.sections for page in index.pages),
        "headings": sum(page.headings for page in index.pages),
        "words": word_parts,
        "pages": page_parts,
        "weights": _runs(list(filter(None, weights))),
        "vocabulary": _add_part(files, digest(vocabulary), vocabulary.encode),
        "synonyms": [[" ".join(tokens(name)) for name in group] for group in synonyms],
        "filler": sorted(language.filler),
        "weak": sorted(language.weak),
        "lists": _runs([int(page.path in in_lists) for page in pages]),
        "named": sorted(named),
    }
    files[MANIFEST] = ready(_script("index", as_json(manifest).encode()))
    return files


def _add_part(files: dict[str, LazyFile], key: str, make_json: Callable[[], bytes]) -> str:
    """A part is named after its content, so that no browser can take an old one for it."""
    name = key[:10]
    files[f"{FOLDER}/{name}.js"] = LazyFile(lambda: _script(name, make_json()), lambda: key)
    return name


def _in_browsers_order(words: Iterable[str]) -> list[str]:
    """JavaScript compares strings by their UTF-16 code units, and Python by their characters."""
    ordered = sorted(words)
    if _BEYOND_UTF_16_UNIT.search("".join(ordered)):
        ordered.sort(key=lambda word: word.encode("utf-16-be"))
    return ordered


def _words_json(words: list[str], postings: list[str]) -> bytes:
    return as_json(dict(zip(words, postings, strict=True))).encode()


def _pages_json(index: BookIndex, run: slice) -> bytes:
    stored = map(index.stored, range(run.start, run.stop))
    return b"[%b]" % b",".join(stored)


def _script(name: str, content: bytes) -> bytes:
    return b'rulepress.loaded("%b",%b)' % (name.encode(), content)


def _stem_lists(edition: Edition, index: BookIndex, spelt: list[str]) -> dict[str, str]:
    stemmer = language_of(edition.book.settings.language).stemmer
    if not stemmer:
        return {}
    owner = edition.book.cache_name
    accented = " ".join(page.accented for page in index.pages)
    # Most edits bring no new word.
    key = digest(stemmer, " ".join(spelt), accented)
    lists: dict[str, str]
    former_key, lists = cache.load("stem-lists", owner) or ("", {})
    if key != former_key:
        forms = forms_by_stem(spelt, sorted(set(accented.split())), stemmer, owner)
        stems = sorted(stem for stem, words in forms.items() if words != [stem])
        lists = {f"{stem}=": " ".join(forms[stem]) for stem in stems}
        cache.store("stem-lists", owner, (key, lists))
    return lists


def _aliases(pages: Sequence[Page]) -> list[tuple[str, ...]]:
    """Find the other names that a glossary gives a term, and the abbreviations in headings."""
    groups: dict[tuple[str, ...], None] = {}
    sections = (section for page in pages for section in page.landmarks.named)
    for section in (section for section in sections if "(" in section.title):
        names = names_of(section.title)
        others = names[1:]
        is_short = all(_ABBREVIATION.fullmatch(name) and name.isupper() for name in others)
        is_abbreviated = section.kind == "heading" and is_short
        if others and (section.kind == "term" or is_abbreviated):
            groups[tuple(map(str.lower, names))] = None
    return list(groups)[:_MOST_ALIASES]


def _in_long_lists(edition: Edition) -> set[str]:
    """Find the pages that are one among many, as a monster's or a spell's is."""
    folders = {path: path.rpartition("/")[0] for path in edition.pages}
    sizes = Counter(folders.values())
    is_flat = len(sizes) == 1  # so the rules are in that folder too
    long_folders = set() if is_flat else {name for name in sizes if sizes[name] > LONG_LIST}
    return {
        path
        for path, page in edition.pages.items()
        if page.kind == "entry" or folders[path] in long_folders
    }


def _is_spelt(word: str, postings: str) -> bool:
    """Whether it is a word of the language. Names run together would only swell the lists."""
    if len(word) < 2 or (len(word) >= 10 and "b" not in postings and "c" not in postings):
        return False
    return word.isalpha() or not any(map(str.isdigit, word))


def _runs(values: list[float]) -> list[tuple[int, float]]:
    """List each value that differs from the one before it, with its index."""
    runs: list[tuple[int, float]] = []
    for index, value in enumerate(values):
        if not runs or value != runs[-1][1]:
            runs.append((index, value))
    return runs


def _parts(names: list[str], sizes: list[int]) -> Iterator[slice]:
    """Divide items into runs of about equal size.

    Of the items that could start the next run, the one whose name has the least hash does. So the
    runs do not all shift when one item grows, and an edit changes few files.
    """
    offsets = list(accumulate(sizes, initial=0))
    start = 0
    while start < len(names):
        beyond = bisect_left(offsets, offsets[start] + _LARGEST_PART)
        earliest = bisect_left(offsets, offsets[start] + _SMALLEST_PART)
        if beyond > len(names):
            end = len(names)
        elif earliest < beyond:
            hashes = list(map(zlib.crc32, map(str.encode, names[earliest:beyond])))
            end = earliest + hashes.index(min(hashes))
        else:
            end = max(start + 1, beyond - 1)  # a large item starts a run
        yield slice(start, end)
        start = end

"""What search knows of a language: its Snowball stemmer, and its filler words."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache as remembered
from pathlib import Path
from typing import NamedTuple

import yaml

from rulepress.support import bundled, cache
from rulepress.support.names import fold
from rulepress.support.parallel import in_parallel
from rulepress.web.search.tokens import tokens

_STEMMERS = bundled.TEMPLATES / "web" / "vendor" / "snowball"


class Language(NamedTuple):
    """What `templates/search.yml` says of one language."""

    stemmer: str  # Snowball's name for it; empty if it has none
    filler: frozenset[str]
    weak: frozenset[str]
    asides: frozenset[str]  # names of pages that hold no rules


@remembered
def language_of(code: str) -> Language:
    """A language that is not listed has no stemmer and no filler."""
    text = (bundled.TEMPLATES / "search.yml").read_bytes()
    listed = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    own = listed.get(code.partition("-")[0].lower(), {})
    filler = frozenset(tokens(own.get("filler", "")))
    weak = frozenset(tokens(own.get("weak", "")))
    asides = listed["en"]["asides"] + " " + own.get("asides", "")
    return Language(own.get("stemmer", ""), filler, weak, frozenset(tokens(asides)))


def stemmer_files(code: str) -> list[Path]:
    """List the browser's copy of the stemmer, and its licence."""
    name = language_of(code).stemmer
    names = ["base-stemmer.js", f"{name}-stemmer.js", "LICENSE.txt"] if name else []
    return [_STEMMERS / each for each in names]


def forms_by_stem(
    words: list[str], accented: Iterable[str], stemmer: str, owner: str
) -> dict[str, list[str]]:
    """Group the index's words by each stem that a query may have, with accents or without.

    The words are sorted, and so is each group.
    """
    known = set(words)
    written = {word: plain for word in accented if (plain := fold(word)) in known}
    stems = _stems([*words, *written], stemmer, owner)
    families: dict[str, list[str]] = defaultdict(list)
    for word in words:
        families[stems[word]].append(word)
    # A word whose accents give it another stem joins that family, and its own stem finds both.
    strays = [
        (stems[word], plain) for word, plain in written.items() if stems[word] != stems[plain]
    ]
    for stem, plain in strays:
        families[stem] = sorted({*families[stem], plain})
    forms = dict(families)
    for stem, plain in strays:
        both = {*forms[stems[plain]], *families[stem]}
        forms[stems[plain]] = sorted(both)
    return forms


def _stems(words: list[str], stemmer: str, owner: str) -> dict[str, str]:
    """The stemmers are slow enough to hold up a rebuild, so a book's stems are kept."""
    key = cache.digest(owner, stemmer)
    known: dict[str, str] = cache.load("stems", key) or {}
    if new := [word for word in words if word not in known]:
        import snowballstemmer

        stems = in_parallel(snowballstemmer.stemmer(stemmer).stemWord, new, batch=10_000)
        known |= zip(new, map(fold, stems), strict=True)
        if len(known) > 2 * len(words):  # so most are of words that have gone
            known = {word: known[word] for word in words}
        cache.store("stems", key, known)
    return known

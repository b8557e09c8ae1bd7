"""Text as the index's words. `search/words.js` splits a query in the same way."""

import re
from itertools import filterfalse

from rulepress.support.names import fold, words

_NOTATION = re.compile(r"(?<![a-z0-9])(?:[0-9]*d[0-9]+(?:[-+][0-9]+)?|[0-9]+[-+/.][0-9]+)")
_SIGN_IN_NUMBER = re.compile(r"[-+/.][0-9]")
_PLAIN_SIGNS = {"−": "-", "–": "-", "’": "'"} | dict.fromkeys("·—‘“”…×", " ")
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff]")
# French and Italian run a small word into the next: l'épée is found by épée.
_ELISION = re.compile(r"\b(?:[cdjlmnst]|qu|un|(?:da|de|ne|su|a)ll)'(?=[aeiouhy])")


def tokens(text: str) -> list[str]:
    """Split a text into words. Notation such as `2d6+1` is kept whole as well as in pieces."""
    text = fold(_with_plain_signs(text))
    if not text.isascii():
        text = _UNSPACED.sub(r" \g<0> ", text)
    if "'" in text:
        text = _ELISION.sub(" ", text).replace("'", "")
    notation = _NOTATION.findall(text) if _SIGN_IN_NUMBER.search(text) else ()
    return words(text) + [found for found in notation if not found.isalnum()]


def accented_words(text: str) -> set[str]:
    """Find the words that `tokens` changes, as written. A stemmer needs their accents."""
    text = _with_plain_signs(text)
    if text.isascii():
        return set()
    others = filterfalse(str.isascii, set(text.lower().split()))
    return {word for word in set(words(" ".join(others))) if fold(word) != word}


def _with_plain_signs(text: str) -> str:
    """Most English is then ASCII, which splits several times faster."""
    for sign, plain in () if text.isascii() else _PLAIN_SIGNS.items():
        text = text.replace(sign, plain)
    return text


def names_of(title: str) -> list[str]:
    """`Armour class (AC)` goes by `Armour class` and by `AC`."""
    main, _, rest = title.partition("(")
    others = re.split(r"[,;]", rest.partition(")")[0])
    return [name for part in (main, *others) if (name := part.strip())]

"""Ids and keys made from text. Published links depend on them, so the results never change."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import chain

_PLAIN_LETTERS = {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i"}
_SPACE = ord(" ")
_ASCII_WORDS = bytes(byte if byte > 127 or chr(byte).isalnum() else _SPACE for byte in range(256))
# The accent is sought first, and only then the letter before it, as a text has few accents.
_LATIN_ACCENTS = re.compile(r"[\u0300-\u036f](?<=[a-z].)[\u0300-\u036f]*")
_SPOKEN_SIGNS = [
    (re.compile(r"(?<![^\s(\[=:,/])[-−](?=\d)"), " minus "),
    (re.compile(r"\+(?= ?\d)|(?<=\d)\+|\+$|\+(?=\+)"), " plus "),
    (re.compile(r"(?<=\d)\.(?=\d)"), " point "),
    (re.compile(r"(?<=\d)[/⁄](?=\d)"), " over "),
    (re.compile(r"<(?==? ?\d)|≤"), " under "),
    (re.compile(r">(?==? ?\d)|≥"), " above "),
]


def fold(text: str) -> str:
    """Put a text in lower case, without the accents of Latin letters."""
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text).casefold()
    for letter, plain in _PLAIN_LETTERS.items():
        apart = apart.replace(letter, plain)  # many times quicker than `translate`
    return unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", apart))


def words(text: str) -> list[str]:
    """Find the runs of letters and digits, with the marks that some scripts write vowels as."""
    pieces = text.encode(errors="replace").translate(_ASCII_WORDS).decode().split()
    if text.isascii() or "".join(pieces).isalnum():
        return pieces
    return list(chain.from_iterable(map(_words_of_piece, pieces)))


@lru_cache(maxsize=16_384)
def _words_of_piece(text: str) -> list[str]:
    separators = {ord(sign): " " for sign in set(text) if not is_word_sign(sign)}
    return text.translate(separators).split()


def is_word_sign(sign: str) -> bool:
    """Say whether the character is a letter, a digit or a combining mark, in any script."""
    return unicodedata.category(sign)[0] in "LNM"


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """`Long Sword` is `long-sword`. Signs are spelt out, so `-1` and `1` stay apart."""
    text = _without_apostrophes(fold(text.strip()))
    if not text.replace(" ", "").isalnum():
        for sign, word in _SPOKEN_SIGNS:
            text = sign.sub(word, text)
    return "-".join(words(text))


def spelt_as(name: str, known: Collection[str]) -> str:
    """Give the known name that is meant: `magic_items` for `magic-items`. Or else give `name`."""
    if name in known:
        return name
    return next((other for other in sorted(known) if slug(other) == slug(name)), name)


def _without_apostrophes(text: str) -> str:
    return text.replace("'", "").replace("’", "")


def heading_anchor(text: str) -> str:
    """Make a heading's anchor as GitHub does, so that links written there keep working."""
    text = text.strip().lower()
    if not text.replace(" ", "").isalnum():
        kept = (sign for sign in text if sign in " -_" or is_word_sign(sign))
        text = "".join(kept)
    return text.replace(" ", "-") or "section"


def snake_case(text: str) -> str:
    """`Hit Points` is `hit_points`. Unlike `slug`, it drops signs."""
    return "_".join(words(_without_apostrophes(fold(text))))


def with_plurals(word: str) -> tuple[str, ...]:
    """List an English word and what its plural may be: a `calling` is one of the `callings`."""
    return word, f"{word}s", f"{word}es", f"{word.removesuffix('y')}ies"


def numbered(names: Iterable[str], separator: str = "-") -> list[str]:
    """Make names unique in order: `axe`, `axe-2`. A name that is `axe-2` already keeps it."""
    wanted = list(names)
    taken = set(wanted)
    uses: dict[str, int] = {}
    unique = []
    for name in wanted:
        if name not in uses:
            uses[name] = 1
            unique.append(name)
            continue
        candidate = name
        while candidate in taken:
            uses[name] += 1
            candidate = f"{name}{separator}{uses[name]}"
        taken.add(candidate)
        unique.append(candidate)
    return unique


def title_from_name(name: str) -> str:
    """`02-magic_items` is `Magic items`."""
    text = re.sub(r"^\d+[-_. ]+(?=\D)", "", name)
    if " " not in text:
        text = text.replace("-", " ").replace("_", " ").strip()
    return text[:1].upper() + text[1:]


def natural_order(text: str) -> list[str]:
    """Give a sort key under which `Level 2` comes before `Level 10`."""
    parts = re.split(r"(\d+)", fold(text))
    return [part.zfill(20) if part.isdigit() else part for part in parts]

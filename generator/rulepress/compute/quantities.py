"""What a cell such as `1/8`, `2d6+1` or `5 gp` amounts to, for sorting and for ranges."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rulepress.formulas import dice
from rulepress.problems import BookError
from rulepress.support.locales import current
from rulepress.support.names import fold, natural_order
from rulepress.tables import Cell

Rates = Mapping[str, float]

# In millimetres, seconds and grams. No column mixes lengths with times, so one list serves.
_MEASURES = {
    name: rate
    for names, rate in {
        "mm": 1,
        "cm": 10,
        'inch inches " ″': 25.4,
        "ft foot feet ' ′": 304.8,
        "yd yard": 914.4,
        "m metre meter": 1e3,
        "km kilometre kilometer": 1e6,
        "mi mile": 1_609_344,
        "sec second": 1,
        "min minute": 60,
        "h hr hour": 3_600,
        "day": 86_400,
        "week": 604_800,
        "month": 2_629_800,
        "year": 31_557_600,
        "gram": 1,
        "oz ounce": 28.349523125,
        "lb pound": 453.59237,
        "kg kilogram": 1e3,
        "ton tonne": 1e6,
    }.items()
    for name in names.split()
}
_VULGAR = re.compile("[¼-¾⅐-⅞]")
_DIE = r"\d*d(?:\d+|%|f\b)!?(?:[kd][hl]?\d*\b)?"
_AMOUNT = re.compile(
    rf"""(?:(?P<dice>[-+]?(?:\d+\s*[-+]\s*)?{_DIE}(?:\s*[-+x×*]\s*(?:{_DIE}|\d[\d,]*))*)
    |(?P<sign>[-+])?[$£€¥]?(?:
        (?:(?P<whole>\d{{1,9}})[ ])?(?P<over>\d{{1,9}})/(?P<under>0*[1-9]\d{{0,8}})
        |(?P<number>\d{{1,3}}(?:,\d{{3}}){{1,5}}(?:\.\d+)?|\d{{0,18}}\.\d+|\d{{1,18}})))
    (?:\s*-?(?P<unit>[^\W\d_]+|["'″′%]))?\.?,?\s*""",
    re.VERBOSE,
)
# Words that leave an amount an amount, as in "Concentration, up to 1 minute".
_QUALIFIER = re.compile(
    r"(?:[^\d]*\bup to|at (?:least|most)|(?:less|more) than|about|around|approx\.?|within|under"
    r"|over|max\.?|min\.?|[~≈<>≤≥]) ?(?=[\d$£€¥]|d\d)"
)
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d\d?(?![\d,]))")
_FIRST_NUMBER = re.compile(r"\d")


class SortKey(NamedTuple):
    """Amounts come first, then words, and blanks last, whichever way the rest runs."""

    group: int
    words: str = ""  # those before any number, as in "Room 10"
    amount: float = 0
    text: tuple[str, ...] = ()


class _Term(NamedTuple):
    number: float
    unit: str


def sort_keys(cells: Iterable[Cell], units: Rates) -> list[SortKey]:
    """A key for each cell of a column. Amounts are in the unit that most of the cells have."""
    cells = [cell.items[0] if cell.items and cell.items[0].is_number else cell for cell in cells]
    rates = _MEASURES | {fold(name): rate for name, rate in units.items()}
    read = {cell.text: _read_in_language(cell.text) for cell in cells if cell.number is None}
    first_terms = (read[cell.text][1][:1] for cell in cells if cell.number is None)
    used = Counter(_rate(term.unit, rates) for terms in first_terms for term in terms)
    usual = max(sorted(filter(None, used)), key=used.__getitem__, default=1)
    keys = {text: _key(text, *parts, rates, usual) for text, parts in read.items()}
    found = [keys[c.text] if c.number is None else SortKey(0, "", c.number) for c in cells]
    return list(map(_translated, found, cells)) if current().original else found


def _translated(key: SortKey, cell: Cell) -> SortKey:
    """Words are in the reader's order, and amounts in the original's."""
    if key.group != 1:
        return key
    names = (part.reference.name if part.reference else part.words for part in cell.parts)
    order = current().sort_key(", ".join(names)[:200])
    return SortKey(1, _read(order)[0], key.amount, tuple(natural_order(order)))


def in_order(keys: Sequence[SortKey], *, descending: bool = False) -> list[int]:
    """The positions of the keys, sorted. Equal ones keep their order."""
    ordered = sorted(range(len(keys)), key=keys.__getitem__, reverse=descending)
    return sorted(ordered, key=lambda position: keys[position].group)


def sort_order(column: Iterable[Cell], units: Rates) -> str:
    """Each cell's rank. Words start at the number of cells, and blanks at twice that."""
    keys = sort_keys(column, units)
    ranks = [0] * len(keys)
    before = -1
    for rank, position in enumerate(in_order(keys)):
        is_tie = rank and keys[position] == keys[before]
        ranks[position] = ranks[before] if is_tie else rank + keys[position].group * len(keys)
        before = position
    return " ".join(map(str, ranks))


def amount_of(text: str) -> float | None:
    """The number that a text such as `1/4` starts with, whatever its unit."""
    words, terms = _read_in_language(text)
    return terms[0].number if terms and not words else None


def _key(text: str, words: str, terms: Sequence[_Term], rates: Rates, usual: float) -> SortKey:
    if not text.strip("-–—"):
        return SortKey(2)
    amount = 0.0
    for position, (number, unit) in enumerate(terms):
        rate = _rate(unit, rates)
        if position and not (rate and rate < _rate(terms[position - 1].unit, rates)):
            break  # only smaller units add up, as in "1 gp 5 sp"
        # An unknown unit, such as an action among minutes, counts as the smallest.
        amount += number * (rate or (1 if unit else usual)) / usual
    is_amount = terms and not words
    amount = float(f"{amount:.12g}")  # or 3 ft might not equal 1 yard
    order = natural_order(current().sort_key(text[:200]))
    return SortKey(0 if is_amount else 1, words, amount, tuple(order))


def _rate(unit: str, rates: Rates) -> float:
    return rates.get(unit) or rates.get(unit.removesuffix("s"), 0)


def _read_in_language(text: str) -> tuple[str, tuple[_Term, ...]]:
    """As `_read`, with the language's dice, decimal comma and alphabet."""
    locale = current().original or current()
    text = locale.plain_dice(locale.plain_number(text))
    if locale.has_decimal_comma:
        text = _DECIMAL_COMMA.sub(".", text)
    words, terms = _read(text)
    return _read(locale.sort_key(text))[0] if words and not text.isascii() else words, terms


@lru_cache(maxsize=4096)
def _read(text: str) -> tuple[str, tuple[_Term, ...]]:
    """The words before the first amount, and the amounts that follow each other from there."""
    text = _VULGAR.sub(lambda sign: " " + unicodedata.normalize("NFKD", sign[0]), text[:200])
    text = " ".join(fold(text).replace("⁄", "/").replace("−", "-").split())
    if qualifier := _QUALIFIER.match(text):
        text = text[qualifier.end() :]
    first = _FIRST_NUMBER.search(text)
    start = 0 if _AMOUNT.match(text) else first.start() if first else len(text)
    terms, at = [], start
    while found := _AMOUNT.match(text, at):
        unit, number = found["unit"] or "", _number(found)
        terms.append(_Term(number / 100, "") if unit == "%" else _Term(number, unit))
        at = found.end()
    return text[:start], tuple(terms)


def _number(found: re.Match[str]) -> float:
    if found["dice"]:
        try:
            return dice.mean(found["dice"].replace(",", ""))
        except (BookError, OverflowError):  # more dice than can be rolled
            return 1e300
    if found["number"]:
        number = float(found["number"].replace(",", ""))
    else:
        number = int(found["whole"] or 0) + int(found["over"]) / int(found["under"])
    return -number if found["sign"] == "-" else number

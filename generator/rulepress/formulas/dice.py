"""Dice notation and its exact odds: `2d6 >= 8`, `4d6kh3`, `d10!`, `d66`, `4dF`."""

import math
import operator
import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import Any

from rulepress.problems import BookError
from rulepress.support import limits

_TOKEN = re.compile(
    r"\s*(?:(?P<count>\d{0,9})d(?P<sides>\d{1,9}|%|f)(?P<explode>!)?"
    r"(?:(?P<keep>kh|kl|dh|dl|k)(?P<kept>\d{0,9}))?|(?P<number>\d{1,9})|(?P<sign>[<>=!]=|[-+*()<>=]))",
    re.ASCII,
)
_SPELLINGS = str.maketrans({"−": "-", "–": "-", "×": "*", "x": "*", "≥": ">=", "≤": "<="})
_COMPARISONS = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
}
# An exploding die has no last outcome. It is followed until less than this chance is left.
_NEGLIGIBLE = 1e-15
_LONGEST = 200


def odds(question: str) -> float:
    """The chance that a comparison such as `2d6 + 1 >= 8` holds."""
    left, compare, right = _parsed(question)
    if compare is None:
        raise BookError(f'say what to compare the dice with, as in "{question} >= 7"')
    difference = left - right
    hits = sum(count for outcome, count in difference.items() if compare(outcome, 0))
    return float(Fraction(hits, difference.denominator()))


def mean(notation: str) -> float:
    """The expected total of dice such as `4d6kh3`, from their exact odds."""
    return float(sum(outcome * chance for outcome, chance in outcomes(notation).items()))


def outcomes(notation: str) -> dict[int, Fraction]:
    """Each total that the dice can show, and its chance."""
    die, compare, _ = _parsed(notation)
    if compare is not None:
        raise BookError(f'"{notation}" is a question; give the dice alone, as in "2d6"')
    total = die.denominator()
    return {outcome: Fraction(count, total) for outcome, count in die.items() if count}


@lru_cache(maxsize=256)
def _parsed(text: str) -> tuple[Any, Callable[[int, int], bool] | None, Any]:
    parser = _Parser(text)
    left, compare, right = parser.sum(), None, None
    if sign := parser.take(*_COMPARISONS):
        compare, right = _COMPARISONS[sign], parser.sum()
        parser.spend(len(left) * len(right))
    if parser.tokens:
        raise parser.unreadable()
    return left, compare, right


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.work = 0.0
        plain = text.lower().translate(_SPELLINGS).strip()
        self.tokens = list(_TOKEN.finditer(plain[:_LONGEST]))[::-1]
        if "".join(token[0] for token in reversed(self.tokens)) != plain:
            raise self.unreadable()

    def take(self, *signs: str) -> str | None:
        if self.tokens and self.tokens[-1]["sign"] in signs:
            return self.tokens.pop()["sign"]
        return None

    def sum(self) -> Any:
        total = self.product()
        while sign := self.take("+", "-"):
            operation = operator.add if sign == "+" else operator.sub
            total = self.combine(operation, total, self.product())
        return total

    def product(self) -> Any:
        total = self.factor()
        while self.take("*"):
            total = self.combine(operator.mul, total, self.factor())
        return total

    def combine(self, operation: Callable[[Any, Any], Any], left: Any, right: Any) -> Any:
        self.spend(len(left) * len(right) * (5 if operation is operator.mul else 1))
        return operation(left, right)

    def factor(self) -> Any:
        from icepool import Die

        if sign := self.take("+", "-"):
            return -self.factor() if sign == "-" else self.factor()
        if self.take("("):
            inner = self.sum()
            if not self.take(")"):
                raise self.unreadable()
            return inner
        if not self.tokens or self.tokens[-1]["sign"]:
            raise self.unreadable()
        token = self.tokens.pop()
        return Die([int(token["number"])]) if token["number"] else self.pool(token)

    def pool(self, token: re.Match[str]) -> Any:
        count = int(token["count"] or 1)
        if not 1 <= count <= limits.DICE:
            raise BookError(f'"{self.text}" should roll from 1 to {limits.DICE} dice')
        die = self.die(token["sides"], explode=bool(token["explode"]))
        span = die.max_outcome() - die.min_outcome() + 1
        if not token["keep"]:
            self.spend((count - 1) * count * span * len(die) / 2)
            return count @ die
        kept = int(token["kept"] or 1)
        kept = count - kept if token["keep"].startswith("d") else kept
        if not 1 <= kept <= count:
            raise BookError(f'"{self.text}" should keep from 1 to {count} of its dice')
        self.spend(len(die) * span * kept**2 * count / 2)
        lowest = token["keep"] in ("kl", "dh")
        return die.lowest(count, kept) if lowest else die.highest(count, kept)

    def die(self, sides: str, *, explode: bool) -> Any:
        from icepool import Die, d

        if sides == "f":
            die = Die([-1, 0, 1])
        elif sides in ("66", "666"):
            die = sum(d(6) * 10**place for place in range(len(sides)))
        elif 1 + explode <= (faces := 100 if sides == "%" else int(sides)) <= limits.DIE_SIDES:
            die = d(faces)
        else:
            raise BookError(f'a die in "{self.text}" needs from 2 to {limits.DIE_SIDES:,} sides')
        return die.explode(depth=math.ceil(-math.log(_NEGLIGIBLE, len(die)))) if explode else die

    def spend(self, work: float) -> None:
        self.work += work
        if self.work > limits.DICE_WORK:
            raise BookError(f'"{self.text}" is over the limit for exact odds; use fewer dice')

    def unreadable(self) -> BookError:
        examples = "2d6 + 1, 4d6kh3, d10! or 2d6 >= 8"
        return BookError(f'cannot read the dice "{self.text[:60]}"; write them like {examples}')

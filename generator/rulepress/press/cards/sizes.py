"""Find the size of text that suits a card, in as few layouts as may be."""

from collections.abc import Callable
from math import ceil, inf, sqrt
from typing import Any, NamedTuple

from rulepress.markup.tree import parse_html, visible_text
from rulepress.press.cards.plans import CardFormat

SMALLEST = 6.0  # points
_LINE_END = 14  # letters that go unused at the end of a block, about
_LETTERS = 9.7  # on a square millimetre of a card, about, at one point


class Attempt(NamedTuple):
    """A card, laid out with its text scaled by `factor`."""

    pages: list[Any]
    factor: float
    fullness: float  # in cards
    spilt: list[str]

    def fits(self, cards: int) -> bool:
        """Whether it needs no more cards than these, and all of it keeps to its boxes."""
        return len(self.pages) <= cards and not self.spilt


def first_guess(html: str, form: CardFormat) -> float:
    """The factor that the number of letters suggests, which spares most cards a second layout."""
    root = parse_html(html)
    letters = (
        len(visible_text(root)) + _LINE_END * len(root.css("p, li, tr, dl > div, h2, h3")) or 1
    )
    at_one_point = form.size.width * form.size.height * _LETTERS
    cards = ceil(letters * SMALLEST**2 / at_one_point / 1.1)
    factor = round(sqrt(at_one_point * cards / letters) / form.text_size * 40) / 40
    return max(min(factor, 0.975), SMALLEST / form.text_size) if factor < 0.95 or cards > 1 else 1


def largest(
    cards: int,
    factors: list[float],
    tried: list[Attempt],
    attempt: Callable[[float], Attempt],
    last: Attempt,
) -> Attempt:
    """About the largest text that fits so many cards, or else the smallest. `factors` descend.

    Text takes room with about the square of its size, so few sizes need be tried.
    """
    while True:
        best = max((each for each in tried if each.fits(cards)), key=_factor, default=None)
        too_large = min((each.factor for each in tried if not each.fits(cards)), default=inf)
        guess = last.factor * sqrt(cards * 0.98 / max(last.fullness, 0.01))
        left = [
            f for f in factors if f < too_large - 0.001 and f > (best.factor * 1.06 if best else 0)
        ]
        wanted = next((f for f in left if f <= guess), None if best else min(left, default=None))
        if wanted is None:
            return best or min(tried, key=_factor)
        last = attempt(wanted)


def _factor(attempt: Attempt) -> float:
    return attempt.factor

"""Sums written out, for readers who tap a number to see how it came about."""

from collections.abc import Sequence

from rulepress import Cell, explained


def written_sum(terms: Sequence[float]) -> str:
    """The terms as text with true minus signs, such as `17 + 4 − 1`."""
    rest = "".join(f" {'−' if term < 0 else '+'} {abs(term):g}" for term in terms[1:])
    return f"{terms[0]:g}{rest}".replace("-", "−")


def summed(total: float, terms: Sequence[float]) -> Cell:
    """`total` with its terms, saying so if it was rounded up."""
    if len(terms) < 2 and total == sum(terms):
        return Cell.of(total)
    rounding = "" if abs(total - sum(terms)) < 1e-9 else ", rounded up"
    return explained(total, written_sum(terms) + rounding)

"""How many of a group are of each level, by halving or by dice."""

import math
from collections.abc import Callable
from fractions import Fraction


def group_levels(size: int, share: Fraction) -> list[int]:
    """The count at each level from 1 up: each takes `share` of those left, rounded up."""
    counts = []
    while size > 0:
        counts.append(math.ceil(size * share))
        size -= counts[-1]
    return counts


def group_worth(counts: list[int], worth: Callable[[int], float]) -> float:
    """The sum over all members of what their level is worth."""
    return sum(count * worth(level) for level, count in enumerate(counts, 1))


def top_level_at_most(size: int, level: int, rises: float) -> float:
    """The chance that nobody passes `level`, if each gains each level with chance `rises`."""
    return (1 - rises**level) ** size


def sole_leader_chance(size: int, rises: float) -> float:
    """The chance that exactly one member has the highest level, if levels are rolled."""
    chance, level = 0.0, 1
    while size * (reaches := rises ** (level - 1)) > 1e-15:
        # Any one member stops at exactly this level, and all the others are below it.
        chance += size * reaches * (1 - rises) * top_level_at_most(size - 1, level - 1, rises)
        level += 1
    return chance

"""From class, level and gear to the stat line that a fight uses."""

from collections.abc import Sequence
from typing import NamedTuple

from rulepress.rules.explore.armour import Piece, armour_bonus
from rulepress.rules.explore.weapons import Weapon, combined, sum_rounded_up

Thresholds = tuple[int, int, int, int, int]


class Scores(NamedTuple):
    """The five numbers that the rest follow from: a class at level 0, or the gain of a level."""

    parry: int = 0
    attack: int = 0
    kill: int = 0
    w1: int = 0
    w5: int = 0

    def plus(self, gain: "Scores", times: int = 1) -> "Scores":
        """These scores with `gain` added `times` over; -1 subtracts it."""
        return Scores(*(mine + times * more for mine, more in zip(self, gain, strict=True)))

    @property
    def thresholds(self) -> Thresholds:
        """W1 to W5. Each inner one is the mean of its neighbours, rounded up."""
        w3 = _mean_up(self.w1, self.w5)
        return (self.w1, _mean_up(self.w1, w3), w3, _mean_up(w3, self.w5), self.w5)

    @property
    def rating(self) -> int:
        """The fight rating: Parry + Attack + Kill + W3."""
        return self.parry + self.attack + self.kill + self.thresholds[2]


def _mean_up(low: int, high: int) -> int:
    return -(-(low + high) // 2)


def gear_scores(loadout: Sequence[Weapon], suit: Sequence[Piece]) -> Scores:
    """What gear adds. Armour raises every threshold, so nothing is subtracted from a blow."""
    held, armour = combined(loadout), armour_bonus(suit)
    return Scores(
        held.parry + sum_rounded_up(piece.parry for piece in suit),
        held.attack + sum_rounded_up(piece.attack for piece in suit),
        held.kill,
        armour,
        armour,
    )


def stat_line(
    base: Scores,
    per_level: Scores,
    level: int,
    loadout: Sequence[Weapon] = (),
    suit: Sequence[Piece] = (),
) -> Scores:
    """A class's base scores, plus the gain of each level, plus what the gear adds."""
    return base.plus(per_level, level).plus(gear_scores(loadout, suit))


def carried_weight(loadout: Sequence[Weapon], suit: Sequence[Piece]) -> float:
    """The total in pounds. Gear with no stated weight counts as nothing."""
    weights = [weapon.weight for weapon in loadout] + [piece.weight for piece in suit]
    return round(sum(weight or 0 for weight in weights), 6)

"""One blow: an attack roll, and if that hits, a kill roll."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from operator import mul
from typing import NamedTuple

from rulepress.rules.dice import OpenDie
from rulepress.rules.explore.stats import Scores

NEGLIGIBLE = 1e-13  # about the rounding error of a sum of floats
HIGHEST_ROLL = 1000  # bounds the work for dice that open very often


@dataclass(frozen=True)
class CombatRules:
    """The dice of a blow and the effects of wounds. It is hashable, to key cached odds."""

    die: OpenDie
    attack_dice: int
    kill_dice: int
    margin: int  # each full margin by which an attack beats Parry adds a kill die; 0 for never
    wound_parry: int  # Parry lost for each wound point
    wound_kill: int  # added to kill rolls against the bearer of each wound point
    initiative: int  # sides of the die
    wound_points: tuple[int, ...]  # for W1 to W4

    def extra_dice(self, beaten_by: int) -> int:
        """The kill dice earned by an attack that beats Parry by this much."""
        return beaten_by // self.margin if self.margin else 0


class Blow(NamedTuple):
    """The chance of each result. `wounds` is for W1 to W4."""

    miss: float
    graze: float  # a hit that does no harm
    wounds: tuple[float, ...]
    incapacitates: float


def blow(rules: CombatRules, attacker: Scores, target: Scores, wound_points: int = 0) -> Blow:
    """The odds of one blow at a target who already bears `wound_points`."""
    to_hit = target.parry - rules.wound_parry * wound_points - attacker.attack
    kill = attacker.kill + rules.wound_kill * wound_points
    margins = _margins(rules.die, rules.attack_dice, rules.margin, to_hit)
    # Summed by parts: the chance of at least n extra dice, times what the nth one adds.
    reached = [
        sum(map(mul, margins, _gains(rules.die, rules.kill_dice, threshold - kill)))
        for threshold in reversed(target.thresholds)
    ]
    # Reaching a higher threshold counts as reaching the lower ones, even if they are out of order.
    reached = list(accumulate(reached, max))[::-1]
    wounds = tuple(lower - higher for lower, higher in pairwise(reached))
    return Blow(1 - margins[0], max(0.0, margins[0] - reached[0]), wounds, reached[-1])


@lru_cache(maxsize=4096)
def _margins(die: OpenDie, dice: int, margin: int, to_hit: int) -> tuple[float, ...]:
    """The chance to hit, then to earn at least one extra kill die, at least two, and so on."""
    chances = [die.at_least(dice, to_hit)]
    for target in range(to_hit + margin, HIGHEST_ROLL, margin) if margin else ():
        if chances[-1] < NEGLIGIBLE:
            break
        chances.append(die.at_least(dice, target))
    return tuple(chances)


@lru_cache(maxsize=4096)
def _gains(die: OpenDie, dice: int, to_wound: int) -> tuple[float, ...]:
    """The chance that a kill roll reaches `to_wound`, then what each extra die adds to that."""
    chances = [0.0]
    while chances[-1] < 1 - NEGLIGIBLE:
        chances.append(die.at_least(dice + len(chances) - 1, to_wound))
    return tuple(more - fewer for fewer, more in pairwise(chances))

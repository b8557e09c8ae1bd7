"""Weapons, and which of them two hands can hold together."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import NamedTuple


class Fault(NamedTuple):
    """Why some gear is illegal, and the position of the item at fault."""

    position: int
    reason: str


class Bonuses(NamedTuple):
    """What the weapons in hand add to a stat line, once rounded."""

    parry: int = 0
    attack: int = 0
    kill: int = 0


@dataclass(frozen=True)
class Weapon:
    """A weapon or shield. `pairs_with` holds the types that the other hand may take."""

    id: str
    name: str
    type: str
    parry: float
    attack: float
    kill: float
    pairs_with: tuple[str, ...] = ()
    weight: float | None = None


Loadout = tuple[Weapon, ...]


def sum_rounded_up(bonuses: Iterable[float]) -> int:
    """Add up, then round up: two short swords parry at 1.5 + 1.5 = 3, not at 2 + 2."""
    # Rounding first keeps float error from lifting a whole sum to the next number.
    return math.ceil(round(sum(bonuses), 9))


def combined(loadout: Sequence[Weapon]) -> Bonuses:
    """The bonuses of all that is held, each summed and then rounded up."""
    return Bonuses(
        sum_rounded_up(weapon.parry for weapon in loadout),
        sum_rounded_up(weapon.attack for weapon in loadout),
        sum_rounded_up(weapon.kill for weapon in loadout),
    )


def can_pair(first: Weapon, second: Weapon) -> bool:
    """Whether they can be held together: it is enough that either lists the other's type."""
    return second.type in first.pairs_with or first.type in second.pairs_with


def loadout_faults(loadout: Sequence[Weapon]) -> list[Fault]:
    """Why these cannot be held at once; empty if they can. Anything may be held alone."""
    faults = [
        Fault(index, f"no hand is free for the {weapon.name}")
        for index, weapon in enumerate(loadout[2:], 2)
    ]
    if len(loadout) >= 2 and not can_pair(loadout[0], loadout[1]):
        faults.insert(0, Fault(1, _why_not_a_pair(loadout[0], loadout[1])))
    return faults


def _why_not_a_pair(first: Weapon, second: Weapon) -> str:
    for weapon, other in ((first, second), (second, first)):
        if not weapon.pairs_with:
            return f"the {weapon.name} ({weapon.type}) leaves no hand free for the {other.name}"
    partners = " or ".join(first.pairs_with)
    return (
        f"the {first.name} ({first.type}) pairs only with type {partners},"
        f" and the {second.name} is {second.type}"
    )


def full_loadouts(weapons: Collection[Weapon]) -> list[Loadout]:
    """Every legal way to fill both hands, with the larger weapon first."""
    legal = (pair for pair in combinations_with_replacement(weapons, 2) if can_pair(*pair))
    pairs = [tuple(sorted(pair, key=lambda w: -(w.parry + w.attack + w.kill))) for pair in legal]
    paired = {weapon.id for pair in pairs for weapon in pair}
    return [(weapon,) for weapon in weapons if weapon.id not in paired] + pairs


def loadout_name(loadout: Sequence[Weapon]) -> str:
    """A name such as `Sword + Shield`, `Dagger ×2` or `Unarmed`."""
    if len(loadout) == 2 and loadout[0].id == loadout[1].id:
        return f"{loadout[0].name} ×2"
    return " + ".join(weapon.name for weapon in loadout) or "Unarmed"

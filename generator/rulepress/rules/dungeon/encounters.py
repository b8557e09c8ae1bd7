"""Who appears at a depth, how many, with what treasure, and whether one is too many. All exact."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import floor
from statistics import fmean

from rulepress.rules.dungeon.model import Hoard, Monster
from rulepress.rules.dungeon.notation import Dice


def number_appearing(party_size: int | Fraction, depth: int, rank: int) -> int:
    """Party size × depth ÷ the monster's rank, rounded down, but at least 1."""
    return max(1, floor(party_size * depth / Fraction(rank)))


def overmatches(party_size: int, depth: int, rank: int) -> bool:
    """Whether a single monster is worth more than all the party's levels."""
    return rank > party_size * depth


def chances(roster: Sequence[Monster], faces: Sequence[int]) -> list[tuple[Monster, Fraction]]:
    """Each monster that one row of the matrix can bring, and the chance that it does."""
    kinds_by_level = Counter(monster.monster_level for monster in roster)
    return [
        (monster, Fraction(faces.count(level), len(faces) * kinds_by_level[level]))
        for monster in roster
        if (level := monster.monster_level) in faces
    ]


def mean_opposition(met: Sequence[tuple[Monster, Fraction]], size: int, depth: int) -> Fraction:
    """The monsters' EHD for each of the party's levels. Only rounding keeps it from being 1."""
    worth = (p * number_appearing(size, depth, monster.rank) * monster.rank for monster, p in met)
    return Fraction(sum(worth), size * depth)


def counted_size(fighters: int, hirelings: int, weight: Fraction, free_per: int) -> Fraction:
    """The party's size if a hireling counts as `weight`, less one for every `free_per` fighters."""
    free = fighters // free_per if free_per else 0
    return fighters + weight * max(0, hirelings - free)


def mean_treasure(hoard: Hoard, gems: Sequence[Dice], jewellery: Sequence[Dice]) -> float:
    """A hoard's expected worth in gold pieces, given the prices on each face of the dice."""
    piece_of_each = fmean(price.mean for price in gems) + fmean(price.mean for price in jewellery)
    finds = hoard.find_chance * hoard.pieces.mean * piece_of_each
    return hoard.silver.mean + (hoard.gold_chance * hoard.gold.mean + finds) / 100

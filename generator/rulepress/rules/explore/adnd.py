"""The AD&D fighter whom Explore's pace is compared with."""

from dataclasses import dataclass


@dataclass(frozen=True)
class AdndFighter:
    """The sides of each die, and the roll needed to hit. A fighter has one hit die a level."""

    hit_die: int
    damage_die: int
    attack_die: int
    to_hit: int  # at level 0, and one less for each level; the target's armour is included

    def hit_chance(self, level: int) -> float:
        """The chance that an attacker of this level hits. No face hits or misses by itself."""
        faces = self.attack_die - (self.to_hit - level) + 1
        return min(1.0, max(0.0, faces / self.attack_die))

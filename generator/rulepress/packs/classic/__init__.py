"""Class levels for a clone of the original game."""

from rulepress import Pack
from rulepress.packs.classic import level_tables

pack = Pack(
    "classic",
    tables=[
        level_tables.hit_dice,
        level_tables.combat_bonus,
        level_tables.hit_points,
        level_tables.reroll_odds,
        level_tables.fighter_hit_dice,
    ],
)

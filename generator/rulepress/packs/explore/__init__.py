"""Explore: gear, characters, combat odds, groups and travel."""

from rulepress import Pack, table
from rulepress.packs.explore import (
    claim_tables,
    fit_tables,
    gear_tables,
    group_tables,
    odds_tables,
    stat_tables,
    travel_tables,
)
from rulepress.packs.explore.calculators import CALCULATORS
from rulepress.packs.explore.character import derive_character
from rulepress.packs.explore.experiments import EXPERIMENTS

pack = Pack(
    "explore",
    tables=[
        gear_tables.loadouts,
        gear_tables.armour_suits,
        stat_tables.fighter_stats,
        stat_tables.other_stats,
        stat_tables.fighter_sum,
        stat_tables.fight_points,
        odds_tables.hit_odds,
        odds_tables.head_start,
        odds_tables.blow_results,
        odds_tables.example_fight,
        *(table(experiment.id)(experiment.table) for experiment in EXPERIMENTS),
        fit_tables.fit,
        fit_tables.fit_rivals,
        claim_tables.score_worth,
        claim_tables.equal_ratings,
        claim_tables.loadout_grid,
        claim_tables.optional_duels,
        group_tables.group_levels_table,
        group_tables.group_leaders,
        group_tables.group_strength,
        group_tables.rolled_leaders,
        group_tables.rolled_groups,
        travel_tables.journeys,
        travel_tables.burns,
        travel_tables.jump_splits,
    ],
    character=derive_character,
    calculators=CALCULATORS,
)

"""Explore: gear, characters, combat odds, groups and travel."""

from rulepress import Pack, rules_in, table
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
        *rules_in(gear_tables, stat_tables, odds_tables, fit_tables),
        *rules_in(claim_tables, group_tables, travel_tables),
        *(table(experiment.id)(experiment.table) for experiment in EXPERIMENTS),
    ],
    character=derive_character,
    calculators=CALCULATORS,
)

"""The dungeon: simulated careers by party size, and monsters' equivalent hit dice."""

from rulepress import Pack
from rulepress.packs.dungeon import career_tables, encounter_tables, simulation, verdict_tables
from rulepress.packs.dungeon.calculator import NUMBER_APPEARING
from rulepress.packs.dungeon.command import dungeon

pack = Pack(
    "dungeon",
    tables=[
        simulation.results,
        simulation.measured_ehd,
        career_tables.party_size,
        career_tables.pace,
        career_tables.edges,
        career_tables.census,
        career_tables.ages,
        verdict_tables.best_sizes,
        verdict_tables.ability_trends,
        encounter_tables.encounters,
        encounter_tables.overmatch,
        encounter_tables.hireling_examples,
        encounter_tables.hoards,
    ],
    calculators=[NUMBER_APPEARING],
    commands=[dungeon],
)

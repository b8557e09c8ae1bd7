"""The dungeon: simulated careers by party size, and monsters' equivalent hit dice."""

from rulepress import Pack, rules_in
from rulepress.packs.dungeon import career_tables, encounter_tables, simulation, verdict_tables
from rulepress.packs.dungeon.calculator import NUMBER_APPEARING
from rulepress.packs.dungeon.command import dungeon

pack = Pack(
    "dungeon",
    tables=rules_in(simulation, career_tables, verdict_tables, encounter_tables),
    calculators=[NUMBER_APPEARING],
    commands=[dungeon],
)

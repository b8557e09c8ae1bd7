"""Monsters, the matrix and ways to count hirelings, as tables for `calculators.yml`."""

from rulepress import Table, Tables, table
from rulepress.packs.dungeon.encounter_tables import read_countings
from rulepress.packs.dungeon.roster import read_matrix, read_roster
from rulepress.packs.lookup_table import lookup_table
from rulepress.rules.dungeon.encounters import chances


@table("dungeon-kinds")
def kinds(tables: Tables) -> Table:
    """The monsters by name, each with its rank and its escort."""
    roster = read_roster(tables)
    records = [
        {"id": m.id, "name": m.name, "level": m.monster_level, "rank": m.rank}
        | ({"escort": f"{m.effects.escorts} × {roster[m.escort].name}"} if m.effects.escort else {})
        for m in sorted(roster, key=lambda monster: monster.name.casefold())
    ]
    return lookup_table("Kinds of monster", ("name", "level", "rank", "escort"), records)


@table("dungeon-faces")
def faces(tables: Tables) -> Table:
    """For each depth and face of the die, the monster level, and the chance of each such kind."""
    roster, records = read_roster(tables), []
    for depth, levels in list(enumerate(read_matrix(tables, roster)))[1:]:
        chance = {monster.monster_level: float(p) for monster, p in chances(roster, levels)}
        records += [
            {"id": f"{depth}-{face}", "depth": depth, "level": level, "chance": chance[level]}
            for face, level in enumerate(levels, 1)
        ]
    return lookup_table("The matrix, face by face", ("depth", "level", "chance"), records)


@table("dungeon-countings")
def countings(tables: Tables) -> Table:
    """The ways to count hirelings. A weight is `part` over `whole`, so that thirds add up."""
    records = [
        way._asdict() | {"part": way.weight.numerator, "whole": way.weight.denominator}
        for way in read_countings(tables)
    ]
    return lookup_table("Ways to count hirelings", ("name", "part", "whole", "free_per"), records)

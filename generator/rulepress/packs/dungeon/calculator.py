"""The calculator for number appearing, and the game's numbers that its script looks up."""

from pathlib import Path
from typing import Any

from rulepress import Calculator, Tables
from rulepress.packs.dungeon.encounter_tables import read_countings
from rulepress.packs.dungeon.roster import read_matrix, read_roster
from rulepress.rules.dungeon.limits import MOST_FIGHTERS
from rulepress.rules.dungeon.model import Monster


def lookups(tables: Tables) -> dict[str, Any]:
    """What `appearing.js` reads: monsters by name, the matrix, and ways to count hirelings."""
    roster = read_roster(tables)

    def escort(monster: Monster) -> str:
        if not monster.effects.escort:
            return ""
        return f"{monster.effects.escorts} × {roster[monster.escort].name}"

    return {
        "monsters": [
            {"id": m.id, "name": m.name, "level": m.monster_level, "rank": m.rank}
            | {"escort": escort(m)}
            for m in sorted(roster, key=lambda monster: monster.name.casefold())
        ],
        "matrix": read_matrix(tables, roster),
        "countings": [
            way._asdict() | {"weight": way.weight.as_integer_ratio()}
            for way in read_countings(tables)
        ],
        "most_fighters": MOST_FIGHTERS,
    }


NUMBER_APPEARING = Calculator(
    "appearing", "Number appearing", [Path(__file__).parent / "scripts" / "appearing.js"], lookups
)

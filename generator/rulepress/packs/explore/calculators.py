"""The calculators, and the game's numbers that their scripts look up."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rulepress import Calculator, Tables
from rulepress.packs.explore import reading
from rulepress.packs.explore.group_tables import read_share
from rulepress.packs.explore.reading_combat import read_combat_rules
from rulepress.packs.explore.travel_tables import read_travel_rules
from rulepress.rules.explore.travel import burn_hours

SCRIPTS = Path(__file__).parent / "scripts"


def loadout_lookups(tables: Tables) -> dict[str, Any]:
    """For the stat line: classes, the gain of a level, all gear, and the standard kit's ids."""
    fighter, classes = reading.read_standard_fighter(tables), tables["base-scores"]
    return {
        "classes": [
            {"id": key, "name": classes.name_of(classes.row(key)), "base": base._asdict()}
            for key, base in reading.read_classes(tables).items()
        ],
        "per_level": reading.read_advancement(tables)._asdict(),
        "weapons": [asdict(weapon) for weapon in reading.read_weapons(tables).values()],
        "armour": [asdict(piece) for piece in reading.read_armour(tables).values()],
        "kit": {
            "weapons": [weapon.id for weapon in fighter.loadout],
            "armour": [piece.id for piece in fighter.suit],
        },
    }


def monster_lookups(tables: Tables) -> dict[str, Any]:
    """For the rating: the scale, the gain of a level, and scores to start the form with."""
    return {
        "scale": asdict(reading.read_rating_scale(tables)),
        "per_level": reading.read_advancement(tables)._asdict(),
        "example": reading.read_standard_fighter(tables).at(1)._asdict(),
    }


def group_lookups(tables: Tables) -> dict[str, Any]:
    """For groups: the share as a numerator and denominator, and the scale of XP."""
    return {
        "share": read_share(tables).as_integer_ratio(),
        "scale": asdict(reading.read_rating_scale(tables)),
    }


def journey_lookups(tables: Tables) -> dict[str, Any]:
    """For journeys: the rates for each light year, and the time of the burns."""
    rules = read_travel_rules(tables)
    return {
        "days_for_burns": rules.days_for_burns,
        "days_per_light_year": rules.days_per_light_year,
        "jumps_per_light_year": rules.jumps_per_light_year,
        "burn_hours": burn_hours(rules.drift, rules.thrust),
    }


def attack_lookups(tables: Tables) -> dict[str, Any]:
    """For a blow: the dice and wounds, and scores to start the form with."""
    return {
        "rules": asdict(read_combat_rules(tables)),
        "example": reading.read_standard_fighter(tables).at(1)._asdict(),
    }


def _calculator(name: str, title: str, lookups: Callable[..., Any], *shared: str) -> Calculator:
    """The `shared` scripts load first, and then the one named for the calculator."""
    return Calculator(name, title, [SCRIPTS / f"{each}.js" for each in (*shared, name)], lookups)


CALCULATORS = [
    _calculator("loadout", "Stat line", loadout_lookups, "stat-line", "sheet"),
    _calculator("monster", "Rating, level and XP", monster_lookups, "stat-line", "rating"),
    _calculator("group", "Levels in a group", group_lookups, "rating"),
    _calculator("journey", "Journey time", journey_lookups),
    _calculator("attack", "Odds of a blow", attack_lookups, "stat-line", "blow"),
]

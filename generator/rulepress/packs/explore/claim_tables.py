"""Duels that test whether scores, ratings, loadouts and optional gear are worth what they seem."""

from dataclasses import replace
from itertools import combinations_with_replacement
from statistics import fmean

from rulepress import Column, Row, Table, Tables, table
from rulepress.packs.explore import reading
from rulepress.packs.explore.arena import explore_arena, notation, solver_cell
from rulepress.packs.explore.gear_tables import BONUS_COLUMNS, row_name
from rulepress.packs.explore.optional_gear import as_shield, as_suit, is_suit
from rulepress.rules.explore.stats import Scores
from rulepress.rules.explore.weapons import Bonuses, Loadout, combined, full_loadouts

TRIAL_LEVELS = (1, 5, 10)
TRIAL_BONUS = 2  # the least that moves W3 when only W5 rises
MOST_LOADOUTS = 32  # the duels grow with the square of this

Change = tuple[str, str, Scores]  # a row's id, its name, and what is added to the scores


def _win_table(tables: Tables, key: str, caption: str, changes: list[Change]) -> Table:
    """How the standard fighter with each change fares against one without it."""
    arena, fighter = explore_arena(tables), reading.read_standard_fighter(tables)
    lines = {f"level_{level}": fighter.at(level) for level in TRIAL_LEVELS}
    records = [
        {"id": row_id, key: name}
        | {k: solver_cell(arena.duel(line.plus(change), line).share) for k, line in lines.items()}
        for row_id, name, change in changes
    ]
    columns = [Column(key), *(Column(level, percent=True) for level in lines)]
    note = "Each figure is the chance to win a duel. If both fall, it counts as half a win."
    return Table.of(columns, records, caption=caption, basis="reconstructed", note=note)


@table("score-worth")
def score_worth(tables: Tables) -> Table:
    """The chance to win a duel that a small gain in each score gives, at three levels."""
    fighter, n = reading.read_standard_fighter(tables), TRIAL_BONUS
    changes = [
        ("parry", f"Parry +{n}", Scores(parry=n)),
        ("attack", f"Attack +{n}", Scores(attack=n)),
        ("kill", f"Kill +{n}", Scores(kill=n)),
        ("armour", f"Armour +{n}", Scores(w1=n, w5=n)),
        ("w5", f"W5 alone +{n}", Scores(w5=n)),
        ("level", "One more level", fighter.per_level),
    ]
    caption = "A fighter with one advantage, against a twin without it"
    return _win_table(tables, "advantage", caption, changes)


@table("equal-ratings")
def equal_ratings(tables: Tables) -> Table:
    """How each row of `builds` fares against the standard fighter, to test the fight rating."""
    arena, standard = explore_arena(tables), reading.read_standard_fighter(tables).at(1)
    records = []
    for row in tables["builds"]:
        build = standard.plus(reading.read_scores(row))
        records.append(
            {
                "build": tables["builds"].name_of(row),
                "line": notation(build),
                "rating": build.rating,
                "wins": solver_cell(arena.duel(build, standard).share),
            }
        )
    columns = [
        Column("build"),
        Column("line", "Stat line"),
        Column("rating", hidden=True),
        Column("wins", percent=True),
    ]
    caption = "Lopsided builds against the standard fighter of level 1"
    return Table.of(columns, records, caption=caption, basis="reconstructed")


@table("loadout-grid")
def loadout_grid(tables: Tables) -> Table:
    """Level 1 fighters in the standard armour. Loadouts with the same bonuses share a row."""
    arena, fighter = explore_arena(tables), reading.read_standard_fighter(tables)
    alike: dict[Bonuses, list[Loadout]] = {}
    for loadout in full_loadouts(reading.read_weapons(tables).values()):
        alike.setdefault(combined(loadout), []).append(loadout)
    compared = sorted(alike, key=lambda bonuses: -sum(bonuses))[:MOST_LOADOUTS]
    lines = {bonuses: replace(fighter, loadout=alike[bonuses][0]).at(1) for bonuses in compared}
    wins = {}
    for hero, foe in combinations_with_replacement(compared, 2):
        # One duel gives both sides' shares. Rounding keeps ties in the same order everywhere.
        share = round(arena.duel(lines[hero], lines[foe]).share, 9)
        wins[hero, foe], wins[foe, hero] = share, round(1 - share, 9)
    means = {hero: round(fmean(wins[hero, foe] for foe in compared), 9) for hero in compared}
    ranked = sorted(compared, key=lambda hero: -means[hero])
    columns = [
        Column("rank"),
        Column("name", "Loadout"),
        Column("bonuses", "P/A/K", note="Parry, Attack and Kill."),
        Column("wins", percent=True, decimals=1, note="the mean against every row of this table."),
        *(replace(column, hidden=True) for column in [*BONUS_COLUMNS, Column("total")]),
        Column("first", "Short name", hidden=True),
        *(Column(f"vs_{n}", str(n), percent=True, hidden=True) for n in range(1, len(ranked) + 1)),
    ]
    records = [
        {
            "rank": rank,
            "name": ", or ".join(map(row_name, alike[hero])),
            "first": f"{rank}. {row_name(alike[hero][0]).removesuffix(' alone')}",
            "bonuses": "/".join(map(str, hero)),
            "wins": means[hero],
            "total": sum(hero),
            **hero._asdict(),
            **{f"vs_{n}": wins[hero, foe] for n, foe in enumerate(ranked, 1)},
        }
        for rank, hero in enumerate(ranked, 1)
    ]
    caption = "Loadouts ranked by the duels that they win"
    return Table.of(columns, records, caption=caption, basis="reconstructed")


@table("optional-duels")
def optional_duels(tables: Tables) -> Table:
    """The chance to win a duel with each optional item in place of the usual one."""
    fighter, gear = reading.read_standard_fighter(tables), tables["optional-gear"]
    changes = [
        (row.id, f"With the {gear.name_of(row).lower()}", rival.at(0).plus(fighter.at(0), -1))
        for row in gear
        if (rival := _equipped(tables, fighter, row))
    ]
    return _win_table(tables, "fighter", "Optional gear against the standard kit", changes)


def _equipped(
    tables: Tables, fighter: reading.StandardFighter, row: Row
) -> reading.StandardFighter | None:
    """The fighter with this item in place of the usual one, unless the kit has no shield hand."""
    if is_suit(row):
        return replace(fighter, suit=(as_suit(tables, row),))
    if len(fighter.loadout) < 2:
        return None
    main, other = fighter.loadout
    return replace(fighter, loadout=(main, as_shield(tables, row, other)))

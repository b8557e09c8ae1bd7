"""Copies a `Model` into the kernel's records."""

from collections.abc import Sequence
from hashlib import sha256

import numpy as np

from rulepress.rules.dungeon.effects import Strike
from rulepress.rules.dungeon.kernel import layout
from rulepress.rules.dungeon.kernel.layout import Record, Records
from rulepress.rules.dungeon.model import Constants, Model, Monster, Weapon
from rulepress.rules.dungeon.notation import Dice


def new_game(rules: Records, allowance: int) -> Records:
    """A thread's memory, in an array of one. `allowance` is the most steps that it may take."""
    games = np.zeros(1, layout.GAME)
    games["rules"].view(np.uint8)[:] = rules.view(np.uint8)  # far quicker than field by field
    games["allowance"] = allowance
    return games


def stream(*names: object) -> np.uint64:
    """A random stream's first counter, hashed from a seed and whatever else identifies a run."""
    return np.uint64(int.from_bytes(sha256(repr(names).encode()).digest()[:8]) >> 1)


def pack_rules(model: Model) -> Records:
    """The model as an array of one `RULES` record, which `new_game` copies for each thread."""
    packed = np.zeros(1, layout.RULES)
    rules, constants = packed[0], model.constants
    for name in layout.PLAIN_CONSTANTS.split():
        rules[name] = getattr(constants, name)
    for name in ("dagger", "morale_dice", "breath_dice"):
        rules[name] = _dice(getattr(constants, name))
    _pack_abilities(rules, model)
    _pack_gear(rules, model.weapons, constants)
    _pack_levels(rules, model)
    _pack_depths(rules, model)
    for name, prices in (("gems", model.gems), ("jewellery", model.jewellery)):
        rules[name]["faces"] = len(prices)
        rules[name]["by_face"][: len(prices)] = [_dice(price) for price in prices]
    for index, monster in enumerate(model.roster):
        _pack_kind(rules["kinds"][index], monster, constants)
        _mark_plain(rules["kinds"][index], monster, model)
    return packed


def _dice(dice: Dice) -> tuple[int, ...]:
    least = int(dice != Dice())  # a roll gives at least 1, but a written 0 stays 0
    return dice.number, dice.sides, dice.times, dice.number * dice.times + dice.plus, least


def _strike(strike: Strike) -> tuple[object, ...]:
    numbers = strike.harm, strike.save, strike.modifier, strike.targets, strike.is_volley
    return *numbers, _dice(strike.amount)


def _bounty(level: int, constants: Constants) -> int:
    return constants.xp_per_ehd * min(max(1, level), constants.highest_bounty)


def _pack_abilities(rules: Record, model: Model) -> None:
    # Listing every outcome lets one lane of a draw roll a whole ability.
    scores = model.constants.abilities.outcomes()
    rules["score_count"], rules["scores"][: len(scores)] = len(scores), scores
    rules["modifiers"] = model.modifiers
    rules["lowest_score"], rules["modifier_step"] = model.lowest_score, model.modifier_step


def _pack_gear(rules: Record, weapons: Sequence[Weapon], constants: Constants) -> None:
    for index, weapon in enumerate([*weapons, Weapon(constants.test_sword, shield=True)]):
        rules["weapons"][index] = weapon.shield * constants.shield, _dice(weapon.damage)
    usual, rare, count = constants.magic_chance, constants.rival_magic_chance, len(weapons)
    # In the order of the fields of `OUTFIT`. The test sword follows the ordinary weapons.
    rules["adventurer"] = constants.plate, 1, usual, usual, 0, count
    rules["rival"] = constants.plate, 0, rare, rare, 0, count
    rules["tester"] = constants.chain, 0, 0, usual, count, 1


def _pack_levels(rules: Record, model: Model) -> None:
    for number, (packed, level) in enumerate(zip(rules["levels"], model.levels, strict=True)):
        packed["xp"], packed["bounty"] = level.xp, _bounty(number, model.constants)
        packed["hit_points"] = _dice(level.hit_points)
        packed["adds_constitution"] = level.adds_constitution
        packed["flat_drain"] = level.flat_drain
        packed["saves"][: len(level.saves)] = level.saves


def _pack_depths(rules: Record, model: Model) -> None:
    levels = [monster.monster_level for monster in model.roster]
    # Sorted by monster level, so that each level's monsters are one slice.
    rules["pooled"][: len(levels)] = sorted(range(len(levels)), key=levels.__getitem__)
    pools = {level: (sorted(levels).index(level), levels.count(level)) for level in set(levels)}
    for depth, faces, hoard in zip(rules["depths"], model.matrix, model.hoards, strict=True):
        depth["faces"] = len(faces)
        depth["pools"][: len(faces)] = [pools[level] for level in faces]
        dice = map(_dice, (hoard.silver, hoard.gold, hoard.pieces))
        depth["hoard"] = hoard.gold_chance, hoard.find_chance, *dice


def _pack_kind(kind: Record, monster: Monster, constants: Constants) -> None:
    effects = monster.effects
    for name in ("rank", "armour_class", "attack_bonus", "attacks", "fighter_level", "escort"):
        kind[name] = getattr(monster, name)
    for name in layout.PLAIN_EFFECTS.split():
        kind[name] = getattr(effects, name)
    for name in ("touch", "sting", "hold", "breath"):
        kind[name] = _strike(getattr(effects, name))
    for index, opening in enumerate(effects.openings):
        kind["openings"][index] = _strike(opening)
    kind["opening_count"] = len(effects.openings)
    kind["hit_points"], kind["damage"] = _dice(monster.hit_points), _dice(monster.damage)
    kind["has_escort"], kind["escorts"] = bool(effects.escort), _dice(effects.escorts)
    by_ehd = constants.xp_per_ehd * monster.ehd
    kind["bounty"] = _bounty(monster.fighter_level, constants) if effects.fighter else by_ehd


def _mark_plain(kind: Record, monster: Monster, model: Model) -> None:
    """Whether the monster's turns, and the turns against it, can go by `plain_turn`."""
    effects, weapons = monster.effects, [weapon.damage for weapon in model.weapons]
    strikes = effects.touch, effects.sting, effects.hold, effects.breath
    extras = *(strike.harm for strike in strikes), effects.regen, effects.heads, effects.corrode
    own_dice = weapons if effects.fighter else [monster.damage]
    kind["is_plain"] = monster.attacks == 1 and _single(own_dice) and not any(extras)
    resists = effects.needs or effects.halve
    kind["is_plain_target"] = _single([*weapons, model.constants.test_sword]) and not resists


def _single(damages: Sequence[Dice]) -> bool:
    return all(dice.number == dice.times == 1 for dice in damages)

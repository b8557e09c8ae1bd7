"""Attacks and defences, against odds worked out from the rules."""

from fractions import Fraction

import pytest

from rulepress.rules.dungeon.kernel.attacks import party_turn, plain_turn
from rulepress.rules.dungeon.kernel.combat import fight
from rulepress.rules.dungeon.kernel.sides import reset_side
from rulepress.rules.dungeon.kernel.specials import monsters_turn

SURE = {"attack_bonus": 30}


def short_path(game):
    plain_turn(game, game.party, game.foes)


def damage_dealt(odds, ring, turn=party_turn, **traits):
    def play():
        _, monster = ring.set(**traits)
        turn(ring.game)
        return int(monster.full - monster.hit_points)

    return odds(play)


@pytest.mark.parametrize("turn", [short_path, party_turn])
@pytest.mark.parametrize(
    ("armour_class", "effects", "faces"),
    [(5, "", 9), (9, "", 13), (-20, "", 1), (30, "", 20), (5, "elusive(4)", 5)],
)
def test_a_fighter_hits_on_twenty_in_all(odds, arena, beast, turn, armour_class, effects, faces):
    dealt = damage_dealt(odds, arena(beast(effects, armour_class=armour_class)), turn)
    assert dealt.pop(0, 0) == Fraction(20 - faces, 20)
    assert dealt == dict.fromkeys(range(1, 9), Fraction(faces, 20 * 8))


@pytest.mark.parametrize("turn", [short_path, party_turn])
def test_a_weak_blow_still_does_one(odds, arena, beast, turn):
    dealt = damage_dealt(odds, arena(beast(armour_class=30)), turn, strength=3)
    assert dealt == {1: Fraction(3, 8)} | dict.fromkeys(range(2, 7), Fraction(1, 8))


@pytest.mark.parametrize(
    ("effects", "magic", "damages"),
    [
        ("needs(magic)", 0, [0]),
        ("needs(magic)", 1, range(2, 10)),
        ("needs(silver)", 0, range(1, 5)),
        ("needs(silver)", 2, range(3, 11)),
        ("halve", 0, [0, 1, 1, 2, 2, 3, 3, 4]),
    ],
)
def test_resistances(odds, arena, beast, effects, magic, damages):
    ring = arena(beast(effects, armour_class=30))
    dealt = damage_dealt(odds, ring, weapon_magic=magic)
    assert dealt == {d: Fraction(list(damages).count(d), len(damages)) for d in damages}
    assert not ring.game.party.is_plain


@pytest.mark.parametrize(("effects", "faces"), [("", 5), ("aim(3)", 8)])
def test_a_monster_hits_by_the_same_rule(odds, arena, beast, effects, faces):
    ring = arena(beast(effects))

    def play():
        ring.set()
        monsters_turn(ring.game)
        return ring.hit_points()

    assert odds(play) == {(16,): Fraction(faces, 20), (20,): Fraction(20 - faces, 20)}


@pytest.mark.parametrize("is_plain", [True, False])
def test_nobody_is_attacked_over_six_times_a_turn(arena, beast, is_plain):
    ring = arena(beast(damage="1d1", **SURE))
    game, _ = ring.game, ring.set(size=2, number=20)
    for left in (14, 8):
        plain_turn(game, game.foes, game.party) if is_plain else monsters_turn(game)
        reset_side(game.party)
        assert ring.hit_points() == (left, left)


def test_attacks_spread_evenly_and_skip_the_fallen(odds, arena, beast):
    ring = arena(beast(damage="20", attacks=2, **SURE))

    def play():
        ring.set(size=3)
        ring.game.rules.attack_die = 1
        monsters_turn(ring.game)
        return ring.hit_points()

    assert odds(play) == dict.fromkeys([(20, 0, 0), (0, 20, 0), (0, 0, 20)], Fraction(1, 3))


def test_a_coin_decides_who_starts(odds, arena, beast):
    ring = arena(beast(damage="20", hit_points="1", armour_class=30, **SURE))

    def play():
        ring.set()
        return bool(fight(ring.game))

    assert odds(play) == {True: Fraction(1, 2), False: Fraction(1, 2)}


def test_a_stalemate_is_lost(arena, beast):
    ring = arena(beast("needs(magic)", damage="0"))
    ring.set()
    ring.game.rules.rounds = 5
    assert not fight(ring.game)
    assert ring.hit_points() == (20,)

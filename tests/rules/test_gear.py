from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.rules.explore.armour import Piece, armour_bonus, armour_faults, complete_suit
from rulepress.rules.explore.stats import Scores, carried_weight, stat_line
from rulepress.rules.explore.weapons import Weapon, combined, full_loadouts, loadout_faults

HALBERD = Weapon("halberd", "Halberd", "2-H", 3, 4, 2, weight=8)
SWORD = Weapon("sword", "Sword", "1-H", 2, 2, 2, ("Offhand",), 2)
SHIELD = Weapon("shield", "Shield", "Offhand", 3, 0, 0, ("1-H", "Small"))
SHORT = Weapon("short", "Short Sword", "Small", 1.5, 2, 1, ("Small", "Offhand"))
LEATHER = Piece("leather", "Leather", 2, ("body",))
QUILTING = Piece("quilting", "Quilting", 2, ("body",))
DOUBLET = Piece("doublet", "Doublet", 2, ("body",))
MAIL = Piece("mail", "Mail", 2, ("body",), ("Quilting", "Doublet"))
PLATE = Piece("plate", "Plate", 3, ("body",), ("Doublet",), weight=12)
PAIR = Piece("pair", "Leather Pair", 1, ("hands", "legs"))
GREAVES = Piece("greaves", "Greaves", 1, ("legs",))
quick = settings(derandomize=True, max_examples=60, deadline=None)


def test_hands_are_added_before_rounding_up():
    assert combined([SHORT]) == (2, 2, 1)
    assert combined([SHORT, SHORT]) == (3, 4, 2)
    assert combined([SHORT, SHIELD]) == (5, 2, 1)


def test_full_loadouts_put_the_larger_weapon_first():
    assert full_loadouts([SHIELD, SWORD, HALBERD, SHORT]) == [
        (HALBERD,),
        (SWORD, SHIELD),
        (SHORT, SHIELD),
        (SHORT, SHORT),
    ]


@pytest.mark.parametrize(
    ("loadout", "position", "reason"),
    [
        ([HALBERD, SHIELD], 1, "the Halberd (2-H) leaves no hand free for the Shield"),
        ([SHIELD, HALBERD], 1, "the Halberd (2-H) leaves no hand free for the Shield"),
        ([SWORD, SHORT], 1, "pairs only with type Offhand, and the Short Sword is Small"),
        ([SHIELD, SHIELD], 1, "pairs only with type 1-H or Small"),
        ([SWORD, SHIELD, SHORT], 2, "no hand is free for the Short Sword"),
    ],
)
def test_an_illegal_loadout_says_why(loadout, position, reason):
    [fault] = loadout_faults(loadout)
    assert fault.position == position
    assert reason in fault.reason


@pytest.mark.parametrize(
    ("suit", "position", "reason"),
    [
        ([GREAVES, PLATE], 1, "Plate must be worn over Doublet"),
        ([MAIL], 0, "Mail must be worn over Quilting or Doublet"),
        ([LEATHER, DOUBLET], 1, "Leather and Doublet both cover the body"),
        ([MAIL, QUILTING, DOUBLET], 2, "Quilting and Doublet both cover the body"),
        ([DOUBLET, MAIL, PLATE], 2, "Mail and Plate both cover the body"),
        ([PAIR, GREAVES], 1, "both cover the legs"),
        ([GREAVES, GREAVES], 1, "only once"),
    ],
)
def test_illegal_armour_says_why(suit, position, reason):
    [fault] = armour_faults(suit)
    assert fault.position == position
    assert reason in fault.reason


@quick
@given(st.lists(st.tuples(st.integers(0, 5), st.sets(st.sampled_from("abc"))), max_size=5))
def test_the_completed_suit_is_the_best_of_all_legal_ones(extras):
    pieces = [PLATE, DOUBLET, MAIL, LEATHER]
    pieces += [Piece(str(n), str(n), b, tuple(sorted(c))) for n, (b, c) in enumerate(extras)]
    suits = (suit for n in range(len(pieces) + 1) for suit in combinations(pieces, n))
    best = complete_suit((), pieces)
    assert not armour_faults(best)
    assert armour_bonus(best) == max(armour_bonus(s) for s in suits if not armour_faults(s))


def test_a_stat_line_adds_class_levels_and_gear():
    heavy = Piece("heavy", "Heavy", 11, parry=-1, attack=-1)
    line = stat_line(Scores(11, 1, 3, 2, 13), Scores(1, 1, 0, 0, 1), 3, [SWORD, SHIELD], [heavy])
    assert (line.parry, line.attack, line.kill) == (18, 5, 5)
    assert line.thresholds == (13, 17, 20, 24, 27)
    assert line.rating == 48
    assert carried_weight([SWORD, SHIELD], [PLATE, DOUBLET]) == 14


@quick
@given(w1=st.integers(-20, 40), gap=st.integers(0, 40), armour=st.integers(0, 12))
def test_thresholds_are_in_order_and_armour_lifts_all_alike(w1, gap, armour):
    bare = Scores(w1=w1, w5=w1 + gap)
    assert list(bare.thresholds) == sorted(bare.thresholds)
    armoured = bare.plus(Scores(w1=armour, w5=armour))
    assert armoured.thresholds == tuple(t + armour for t in bare.thresholds)

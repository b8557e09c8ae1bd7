import random
from collections import Counter
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.rules.explore.groups import group_levels, sole_leader_chance, top_level_at_most

HALF = Fraction(1, 2)

quick = settings(derandomize=True, max_examples=200, deadline=None)


def test_the_published_groups():
    assert group_levels(35, HALF) == [18, 9, 4, 2, 1, 1]
    assert group_levels(97, HALF) == [49, 24, 12, 6, 3, 2, 1]


@quick
@given(st.integers(1, 10**30))
def test_everyone_gets_a_level_and_there_is_one_leader(size):
    counts = group_levels(size, HALF)
    assert sum(counts) == size
    assert counts[-1] == 1
    assert counts == sorted(counts, reverse=True)
    assert 2 ** (len(counts) - 1) <= size < 2 ** len(counts)


def test_the_odds_of_rolled_levels_agree_with_rolling():
    rng, trials, size = random.Random(5), 10_000, 9
    seen = Counter()
    for _ in range(trials):
        level, left = 1, size
        while risen := sum(rng.randint(1, 6) > 4 for _ in range(left)):
            level, left = level + 1, risen
        seen.update(low=level <= 2, sole=left == 1)
    exact = {"low": top_level_at_most(size, 2, 1 / 3), "sole": sole_leader_chance(size, 1 / 3)}
    for event, chance in exact.items():
        assert abs(seen[event] / trials - chance) < 4 * (chance * (1 - chance) / trials) ** 0.5

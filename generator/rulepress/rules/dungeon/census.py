"""Turns a campaign's raw totals into estimates with 95% intervals."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from rulepress.rules.dungeon.campaign import Outcome
from rulepress.rules.dungeon.estimates import Estimate, Figures, count_of, mean_interval, t_critical
from rulepress.rules.dungeon.kernel.layout import NOBODY, Records
from rulepress.rules.dungeon.model import ABILITIES, Campaign


def figures(
    outcome: Outcome, campaign: Campaign, recruit_age: int, paces: Sequence[int] = ()
) -> Figures:
    """Everything that a run measures. `paces` are other fights a year for which to give ages."""
    places = outcome.places
    living, veterans = places[places["level"] != NOBODY], places["veterans"]
    champions = int((living["level"] >= campaign.champion_level).sum())
    totals = {
        "survivors": count_of(len(living), len(places)),
        "mean_level": _mean(living["level"]),
        "treasure_share": _ratio(places["treasure_xp"], places["all_xp"]),
        "party_treasure_share": _ratio(places["party_treasure_xp"], places["party_xp"]),
        **_top_level(outcome, campaign),
        "veteran_chance": _ratio(veterans, places["recruits"]),
        "veteran_fights": _ratio(places["veteran_fights"], veterans),
        **{f"veteran_{name}": _ratio(places[f"veteran_{name}"], veterans) for name in ABILITIES},
        "champions": _total(places["champions"]),
        "living_champions": count_of(champions, len(places)),
    }
    for pace in paces:
        for name, least in (("all", 0), ("veterans", campaign.veteran_level)):
            ages = _ages(living[living["level"] >= least], pace, recruit_age)
            totals[f"age_of_{name}_at_{pace}"] = _mean(ages)
    levels = []
    for level in range(places["level"].max() + 1):
        peers = living[living["level"] == level]
        ages = _ages(peers, campaign.fights_per_year, recruit_age)
        found = {"count": count_of(len(peers), len(places)), "age": _mean(ages)}
        levels.append(_measured(found | {name: _mean(peers[name]) for name in ABILITIES}))
    return Figures(_measured(totals), levels)


def _measured(found: dict[str, Estimate | None]) -> dict[str, Estimate]:
    return {name: estimate for name, estimate in found.items() if estimate}


def _top_level(outcome: Outcome, campaign: Campaign) -> dict[str, Estimate]:
    """The highest level alive, and the range in which it would fall in 95% of such runs.

    A maximum has no standard error. The range comes from the chance that one place holds a leader
    of each level or more, which the whole second half of the run measures well.
    """
    top = int(outcome.places["level"].max())
    if top == NOBODY:
        return {}
    watched = campaign.places * (campaign.months - campaign.months // 2)
    # The chance that one place's leader is of each level or more, and then that any place's is.
    one_place = outcome.months_at[::-1].cumsum()[::-1] / watched
    some_place = 1 - (1 - one_place) ** campaign.places
    low = min(top, max(0, int((some_place >= 0.975).sum()) - 1))
    high = max(top, int((some_place > 0.025).sum()) - 1)
    levels = {"top_level": top, "top_level_low": low, "top_level_high": high}
    return {name: Estimate(level) for name, level in levels.items()}


def _ages(leaders: Records, pace: int, recruit_age: int) -> Records:
    # The run ends on a birthday, so every year in which a leader fought has counted.
    return recruit_age + -(-leaders["fights"] // pace)


def _mean(values: Records) -> Estimate | None:
    if not len(values):
        return None
    deviation = float(values.std(ddof=1)) if len(values) > 1 else 0.0
    return mean_interval(float(values.mean()), deviation, len(values))


def _total(counts: Records) -> Estimate:
    """The sum of rare counts. A sum of 0 has no variance, so Wilson's margin is the least given."""
    total = int(counts.sum())
    spread = mean_interval(total, float(counts.std()) * len(counts), len(counts))
    return Estimate(total, max(spread.margin or 0, count_of(0, len(counts)).margin or 0))


def _ratio(numerators: Records, denominators: Records) -> Estimate | None:
    """The ratio of two sums over the places, with its margin by the delta method."""
    total, contributing = float(denominators.sum(dtype=float)), int(np.count_nonzero(denominators))
    if not total:
        return None
    value = float(numerators.sum(dtype=float)) / total
    if contributing < 2:
        return Estimate(value)
    # Places are independent, though the fights within one are not, so residuals are by place.
    squares = float(((numerators - value * denominators) ** 2).sum())
    error = sqrt(squares * contributing / (contributing - 1)) / total
    return Estimate(value, t_critical(contributing - 1) * error)

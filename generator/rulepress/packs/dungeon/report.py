"""One campaign's figures, as JSON or as text."""

import json
from typing import Any

from rulepress.rules.dungeon.estimates import Estimate, Figures, count_bounds
from rulepress.rules.dungeon.model import ABILITIES, Campaign


def as_json(campaign: Campaign, figures: Figures) -> str:
    """The report for `--format json`. A figure with nobody to measure is `null`."""

    def fields(found: dict[str, Estimate], names: dict[str, str]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for name, key in names.items():
            values[key], values[f"{key}_margin"] = found.get(name, (None, None))
        return values

    totals, levels = figures
    names = ["survivors", "treasure_share", "party_treasure_share", "mean_level"]
    names += ["veteran_chance", "veteran_fights", "champions"]
    by_level = {"count": "count"} | {name: f"mean_{name}" for name in ("age", *ABILITIES)}
    top = _top_level(totals)
    report = {
        "party": campaign.party_size,
        "fighters": campaign.places,
        **{name: getattr(campaign, name) for name in Campaign._fields[2:]},
        "fights": campaign.places * campaign.months,
        **fields(totals, {name: name for name in names}),
        "top_level": top[0] if top else None,
        "top_level_range": top[1:] or None,
        "levels": [{"level": n} | fields(found, by_level) for n, found in enumerate(levels)],
    }
    return json.dumps(report, indent=2)


def as_text(campaign: Campaign, figures: Figures) -> str:
    """The report for a terminal: a summary, and then the survivors by level."""
    totals, levels = figures
    top = "{} (usually {} to {})".format(*ends) if (ends := _top_level(totals)) else "—"
    veteran = f"level {campaign.veteran_level}"
    summary = {
        "Survivors": f"{_show(totals['survivors'], ',.0f')} of {campaign.places:,}",
        "XP from treasure": _show(totals.get("treasure_share"), ".1%"),
        "Top level": top,
        f"Recruits who reach {veteran}": _show(totals.get("veteran_chance"), ".2%"),
        "Fights that it takes them": _show(totals.get("veteran_fights"), ".1f"),
    }
    rows = [["Level", "Alive", "Range", "Age", *(name.capitalize() for name in ABILITIES)]]
    for level, found in enumerate(levels):
        count = int(found["count"].value)
        likely = "{:,.0f}–{:,.0f}".format(*count_bounds(count, campaign.places))
        means = (_show(found.get(name), ".1f") for name in ("age", *ABILITIES))
        rows.append([str(level), f"{count:,}", likely, *means])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        f"Party of {campaign.party_size}; years: {campaign.years:,};"
        f" fights a year: {campaign.fights_per_year}; seed: {campaign.seed}",
        "",
        *(f"{label:<29} {value}" for label, value in summary.items()),
        "",
        *("  ".join(map(str.rjust, row, widths)) for row in rows),
        "",
        "Ranges and ± are 95% intervals.",
    ]
    return "\n".join(lines)


def _top_level(totals: dict[str, Estimate]) -> list[int]:
    """The level, and the ends of its range. Empty if nobody lives."""
    names = (f"top_level{end}" for end in ("", "_low", "_high"))
    return [int(totals[name].value) for name in names if name in totals]


def _show(estimate: Estimate | None, style: str) -> str:
    if estimate is None:
        return "—"
    return " ± ".join(format(number, style) for number in estimate if number is not None)

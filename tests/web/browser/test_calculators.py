"""Explore's calculators against the Python rules, on the bundled book and under house rules."""

import random
from types import SimpleNamespace

import pytest

from rulepress.book.read import read_book
from rulepress.compute.resolver import Resolver
from rulepress.packs.explore import reading
from rulepress.packs.explore.arena import notation
from rulepress.packs.explore.reading_combat import read_combat_rules
from rulepress.problems import Problems
from rulepress.rules.explore.armour import armour_bonus, armour_faults
from rulepress.rules.explore.blow import blow
from rulepress.rules.explore.replay import play
from rulepress.rules.explore.stats import Scores, carried_weight, stat_line
from rulepress.rules.explore.weapons import loadout_faults
from support import REPO, house_rules, run

# Every number that a calculator uses is changed, so that none can be written into a script.
HOUSE_RULES = """{
  weapons: {change: {sword: {kill: 3}}, remove: [club],
            add: [{name: Trident, type: 2-H, parry: 3, attack: 3, kill: 3}]},
  weapon-types: {change: {small: {pairs_with: 1-H}}},
  armour: {add: [{name: Cloak, bonus: 1.5, parry: -1, attack: -2, weight: 2.5}]},
  base-scores: {change: {fighter: {parry: 12, w1: 3}, other: {kill: 1, w5: 11}}},
  advancement: {change: {kill: {per_level: 1}, w1: {per_level: 1}, w5: {per_level: 2}}},
  rating-scale: {change: {level-0: {value: 40}, step: {value: 4}, xp: {value: 100},
                          xp-one-level: {value: 2}, xp-two-levels: {value: 3}}},
  group-rules: {change: {share: {value: 0.4}}},
  travel-rules: {change: {drift: {value: 500}, days-per-light-year: {value: 2},
                          days-for-burns: {value: 3}, recalibration: {value: 4}}},
  wounds: {change: {w4: {points: 6}}},
  combat-dice: {change: {sides: {value: 8}, top-counts: {value: 8}, opens-into: {value: 1},
                         attack-dice: {value: 3}, kill-dice: {value: 1}, margin: {value: 5},
                         wound-parry: {value: 2}, wound-kill: {value: 3}}}}"""
PAGES = {
    "loadout": "characters/calculator",
    "monster": "monsters",
    "group": "monsters/groups",
    "journey": "travel",
    "attack": "combat/odds",
}


@pytest.fixture(scope="module", params=["bundled", "house rules"])
def book(request, tmp_path_factory):
    if request.param == "bundled":
        folder, site = REPO / "content", request.getfixturevalue("explore_site")
    else:
        folder = house_rules(tmp_path_factory.mktemp("house"), HOUSE_RULES)
        run("build", folder, "-o", site := folder / "site", "--no-pdf")
    problems = Problems()
    return SimpleNamespace(site=site, tables=Resolver(read_book(folder, problems), problems))


class Form:
    """A calculator, opened straight from the disk."""

    def __init__(self, page, book, name):
        self.name, self.box = name, page.locator(f'[data-calculator="{name}"]')
        page.goto((book.site / PAGES[name] / "index.html").as_uri())

    def field(self, key):
        return self.box.locator(f'[name="{self.name}.{key}"]')

    def fill(self, **numbers):
        for key, number in numbers.items():
            self.field(key).fill(str(number))

    def numbers(self, keys):
        texts = (self.box.locator(f'[data-result="{key}"]').inner_text() for key in keys.split())
        return [number_in(text) for text in texts]

    def column(self, n):
        return list(map(number_in, self.box.locator(f"td:nth-child({n})").all_inner_texts()))


def number_in(text):
    return float(text.replace(",", "").replace("−", "-").strip("<% lb"))


def test_any_choice_of_gear_gives_the_stat_line_and_faults_that_python_does(page, book):
    Form(page, book, "loadout")
    rng, tables = random.Random(1), book.tables
    weapons, pieces = reading.read_weapons(tables), reading.read_armour(tables)
    classes, gain = reading.read_classes(tables), reading.read_advancement(tables)
    choices = [
        {
            "class": rng.choice(list(classes)),
            "level": rng.randint(0, 30),
            "weapons": rng.choices(list(weapons), k=rng.choice([0, 1, 2, 2, 2, 3])),
            "armour": rng.choices(list(pieces), k=rng.randint(0, 4)),
        }
        for _ in range(500)
    ]
    script = "all => all.map(c => rulepress.explore.statLine(rulepress.lookups.loadout, c))"
    for choice, got in zip(choices, page.evaluate(script, choices), strict=True):
        loadout, suit = (
            [weapons[w] for w in choice["weapons"]],
            [pieces[p] for p in choice["armour"]],
        )
        line = stat_line(classes[choice["class"]], gain, choice["level"], loadout, suit)
        assert (got["line"], got["rating"]) == (notation(line), line.rating)
        assert (got["armour"], got["weight"]) == (armour_bonus(suit), carried_weight(loadout, suit))
        assert got["faults"] == [f.reason for f in loadout_faults(loadout) + armour_faults(suit)]


def test_the_loadout_form_names_illegal_gear_and_keeps_its_state_in_the_link(page, new_page, book):
    form, row = Form(page, book, "loadout"), book.tables["fighter-stats"].row(3)
    form.fill(level=3)
    keys = ("parry", "attack", "kill", "fight_rating")
    assert form.numbers("parry attack kill rating") == [row[key] for key in keys]
    assert [form.column(n)[0] for n in range(1, 6)] == [row[f"w{n}"] for n in range(1, 6)]
    form.field("main").select_option("halberd")
    form.box.get_by_label("Arming Doublet").uncheck()
    assert form.box.locator(".rp-problems li").all_inner_texts() == [
        "The Halberd (2-H) leaves no hand free for the Shield.",
        "Plate Armour must be worn over Arming Doublet.",
    ]
    linked = new_page()
    linked.goto(page.url)
    assert linked.locator(".rp-answer").inner_text() == page.locator(".rp-answer").inner_text()


def test_monster(page, book):
    form = Form(page, book, "monster")
    scale, gain = reading.read_rating_scale(book.tables), reading.read_advancement(book.tables)
    for scores, levels in [(Scores(9, -2, 1, 3, 10), 0), (Scores(20, 9, 8, 12, 31), 3)]:
        form.fill(**scores._asdict(), levels=levels)
        rating = scores.plus(gain, levels).rating
        expected = [rating, scale.level(rating), scale.xp(scale.level(rating))]
        assert form.numbers("rating level xp") == pytest.approx(expected, abs=0.005)
    form.fill(w1=40)
    assert form.box.locator(".rp-answer").inner_text() == "W5 cannot be below W1."


def test_group(page, book):
    form = Form(page, book, "group")
    for size in (1, 10, 35, 97):
        form.fill(size=size)
        row = book.tables["group-levels"].row(size)
        assert form.numbers("leader xp") == [row["leader"], row["xp"]]
        assert form.column(2) == [row[f"level_{n + 1}"] for n in range(row["leader"])]


def test_journey(page, book):
    form, trip = Form(page, book, "journey"), book.tables["journeys"].row("kapteyn-b")
    form.fill(distance=trip["light_years"])
    expected = [trip["days"], book.tables["burns"].row(1)["hours"]]
    assert form.numbers("days burn") == pytest.approx(expected, abs=0.05)
    form.fill(distance=1)
    rules = book.tables["travel-rules"]
    hours = 24 * rules.row("days-per-light-year")["value"]
    assert form.numbers("jumps") == [hours / rules.row("recalibration")["value"]]


def test_the_odds_of_a_blow(page, book):
    form, rules = Form(page, book, "attack"), read_combat_rules(book.tables)
    for attack, kill, parry, w1, w5, wounds in [
        (4, 5, 17, 11, 23, 0),
        (30, -2, 12, 9, 41, 2),
        (-3, 9, 33, 5, 5, 7),
    ]:
        form.fill(attack=attack, kill=kill, parry=parry, w1=w1, w5=w5, wounds=wounds)
        odds = blow(rules, Scores(attack=attack, kill=kill), Scores(parry, w1=w1, w5=w5), wounds)
        expected = [1 - odds.miss, 1 - odds.miss - odds.graze, *odds.wounds, odds.incapacitates]
        shown = form.numbers("hit hurt") + form.column(3)
        assert shown == pytest.approx([100 * chance for chance in expected], abs=0.1)


def test_the_roller_plays_the_same_faces_as_python_does(page, book):
    form, rules = Form(page, book, "attack"), read_combat_rules(book.tables)
    fighter = reading.read_standard_fighter(book.tables).at(1)
    page.evaluate("() => { Math.random = () => window.draws.shift(); }")
    outcomes = set()
    for seed in range(25):
        rng, draws = random.Random(seed), []

        def face(sides, rng=rng, draws=draws):
            draws.append(rng.random())
            return int(draws[-1] * sides) + 1

        strike = next(play(rules, (fighter, fighter), face, 1))
        page.evaluate("draws => { window.draws = draws; }", draws[2:])  # less the initiative dice
        form.box.get_by_role("button", name="Roll the blow").dispatch_event("click")
        told = form.box.locator(".rp-outcome").inner_text()
        assert f"= {strike.attack}, against {strike.parry}:" in told
        harm = f"W{strike.threshold}" if strike.threshold else "no harm"
        assert (f"= {strike.kill}: {harm}" if strike.kill_dice else "a miss") in told
        outcomes.add(len(strike.kill_dice))
    assert len(outcomes) > 1

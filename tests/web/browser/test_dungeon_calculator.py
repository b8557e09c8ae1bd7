"""The calculator for number appearing agrees with Python, under house rules too."""

import pytest

from rulepress.book.read import read_book
from rulepress.compute.resolver import Resolver
from rulepress.packs.dungeon.encounter_tables import read_countings
from rulepress.packs.dungeon.roster import read_matrix, read_roster
from rulepress.problems import Problems
from rulepress.rules.dungeon.encounters import chances, counted_size, number_appearing
from support import REPO, house_rules, run

CHANGES = (
    "{monsters: {change: {orc: {ehd: 3}, hero: {hit_dice: 2}}},"
    " dungeon-matrix: {change: {1: {roll_1: 4}}},"
    " dungeon-hirelings: {change: {half: {weight: 0.1}, torchbearer: {free_per: 1}}},"
    " dungeon-study: {change: {places: {value: 50}, test-fights: {value: 2}}}}"
)
CASES = [
    (4, 1, "orc", 0, "full"),
    (1, 8, "purple-worm", 0, "full"),
    (8, 1, "hero", 3, "none"),
    (7, 3, "orc", 5, "torchbearer"),
    (3, 10, "orc", 3, "half"),
    (100, 40, "vampire", 7, "half"),
]


@pytest.fixture(params=["bundled", "house rules"])
def book_and_site(request, tmp_path):
    if request.param == "bundled":
        return REPO / "content", request.getfixturevalue("explore_site")
    book = house_rules(tmp_path / "book", CHANGES)
    run("build", book, "-o", tmp_path / "site", "--no-pdf")
    return book, tmp_path / "site"


def test_number_appearing(book_and_site, host, page):
    book, site = book_and_site
    tables = Resolver(read_book(book, Problems()), Problems())
    roster, ways = read_roster(tables), {way.id: way for way in read_countings(tables)}
    matrix = read_matrix(tables, roster)
    page.goto(host(site) + "dungeon/encounters/")
    for fighters, depth, name, hirelings, way in CASES:
        for field, number in {"fighters": fighters, "depth": depth, "hirelings": hirelings}.items():
            page.fill(f'[name="appearing.{field}"]', str(number))
        page.select_option('[name="appearing.monster"]', name)
        page.select_option('[name="appearing.counting"]', way)
        monster = next(monster for monster in roster if monster.id == name)
        size = counted_size(fighters, hirelings, ways[way].weight, ways[way].free_per)
        chance = dict(chances(roster, matrix[depth])).get(monster, 0)
        expected = str(number_appearing(size, depth, monster.rank))
        assert page.inner_text('[data-result="number"]') == expected
        shown = float(page.inner_text('[data-result="chance"]').removesuffix("%"))
        assert shown == pytest.approx(100 * chance, abs=0.006)
        assert ("overmatches" in page.inner_text(".rp-answer")) == (monster.rank > size * depth)

    page.reload()  # the state is in the address
    assert page.inner_text('[data-result="number"]') == expected
    assert "Each brings 3d6 × Wolf" in page.inner_text(".rp-answer")
    page.click("text=Roll an encounter")
    rolled = page.inner_text(".rp-outcome")
    possible = (monster for monster, _ in chances(roster, matrix[depth]))
    counts = (f"{number_appearing(size, depth, m.rank)} × {m.name}." for m in possible)
    assert rolled.startswith(tuple(counts))

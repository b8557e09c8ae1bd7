"""What the page of changes says to print again."""

import pytest

from support import article, build, text_of, write_book, write_files

BASE = {
    "book.yml": 'title: Base\ncharacter: {to_hit: \'cell("arms", weapon, "bonus") + 1\'}',
    "data/arms.csv": "Name,Bonus,Price\nAxe,2,5\nClub,1,1\n",
    "data/rules.csv": "Rule,Value\nWounds,4\n",
    "characters/ash.yml": "name: Ash\nweapon: Axe",
    "characters/bo.yml": "name: Bo\nweapon: Club",
    "sheets/front.html": '<h1>{{ book.title }}</h1>{{ field("weapon") }}{{ box("to_hit", "Aim") }}',
    "sheets/prices.html": '{{ table("arms", columns=["name", "price"], caption="Prices") }}',
    "sheets/harm.html": '<h2>Harm <small>x</small></h2><img src="seal.svg">'
    '{{ tick("h", count=cell("rules", "wounds", "value")) }}',
    "sheets/seal.svg": "<svg/>",
    "sheets/sheets.yml": """
        character: {title: Hero, folds: {flat: [[front, prices]], envelope: [front, [], []]}}
        tracker: {folds: {flat: [harm]}}
        arms: {title: Arms cards, cards: arms, columns: [bonus]}
    """,
}


@pytest.mark.parametrize(
    ("changes", "files", "listed"),
    [
        ("{}", {"sheets/sheets.css": "h1 { color: red }"}, "No sheet or card changes."),
        ("{arms: {change: {axe: {bonus: 3}}}}", {}, "Arms cards : Axe Ash : aim 3 → 4"),
        (
            "{arms: {change: {club: {price: 2}}}}",
            {},
            "Hero : “Prices” (only Flat) Ash : “Prices” Bo : “Prices”",
        ),
        ("{rules: {change: {wounds: {value: 5}}}}", {}, "Tracker : “Harm”"),
        ("{}", {"sheets/seal.svg": "<svg></svg>"}, "Tracker : “Harm”"),
        ("{}", {"sheets/sheets.yml": "map: {folds: {flat: [harm]}}"}, "Map : new"),
        (
            "{}",
            {"sheets/sheets.yml": "arms: {where: bonus > 1}"},
            "Arms cards : Club (take it out)",
        ),
    ],
)
def test_just_what_prints_otherwise_is_listed(tmp_path, changes, files, listed):
    write_book(tmp_path / "base", BASE)
    settings = f"title: A much longer title\nextends: ../base\nchanges: {changes}"
    site = build(write_files(tmp_path / "house", files | {"book.yml": settings})).output
    text = text_of(site, "changes").partition("Sheets to reprint")[2].partition("Knock-on")[0]
    assert text.replace(" :", ":").strip() == listed.replace(" :", ":")


def test_only_house_rules_say_so_on_their_home_page(tmp_path):
    base = write_book(tmp_path / "base", {"book.yml": "title: <Base>"})
    house = write_book(tmp_path / "house", {"book.yml": "extends: ../base"})
    assert "house rules" not in text_of(build(base).output)
    site = build(house).output
    assert "These are house rules for <Base>. See what they change." in text_of(site)
    assert 'changes/">See what' in article(site)

import json

import pytest

from support import article, build, house_rules, problems_of, text_of, write_book, write_files

BASE = {
    "data/gear.csv": "Name,Bonus\nSword,+2\nClub,+1\n",
    "tables.yml": (
        "gear:\n  columns:\n    price: bonus * 10\n  checks:\n    - {rule: bonus > 1, except: club}"
    ),
    "pages/index.md": """\
        # Base

        {{ table("gear") }}

        A [club](#gear-club) costs {{ cell("gear", "club", "price") }}.
        A sword costs {{ cell("gear", "sword", "price") }}.
        """,
    "pages/old.md": "# Old\n\nOld text.",
    "characters/ann.yml": "name: Ann\nweapon: sword",
    "characters/bo.yml": "name: Bo\nweapon: club",
    "book.yml": 'title: Base\ncharacter:\n  hit: cell("gear", weapon, "bonus") + 1',
}


@pytest.fixture
def over(tmp_path):
    write_book(tmp_path / "base", BASE)

    def over(changes, name="house", parent="base", **files):
        settings = f"title: {name}\nextends: ../{parent}\nchanges: {changes}\n"
        return write_files(tmp_path / name, {"book.yml": settings} | files)

    return over


def prices(site):
    return {
        row["id"]: row["price"] for row in json.loads((site / "data/gear.json").read_text())["rows"]
    }


def test_layers_apply_in_order_and_write_nothing_below(over, tmp_path):
    over("{gear: {change: {sword: {bonus: 3}}, add: {name: Pike, bonus: 4}}}", "middle")
    site = build(
        over("{gear: {change: {pike: {bonus: 5}, club: {price: 1}}}}", parent="middle")
    ).output
    assert prices(site) == {"sword": 30, "club": 1, "pike": 50}
    assert '<span class="rp-changed" data-was="+2">+3</span>' in article(site)
    assert 'costs <span class="rp-changed" data-was="20"' in article(site)
    assert [
        path.parent.name
        for path in tmp_path.glob("*/links.lock")
        if "site" not in str(path.parent.name)
    ] == ["house"]


def test_the_changes_page_tells_direct_from_knock_on(over):
    text = text_of(build(over("{gear: {change: {sword: {bonus: 3}}}}")).output, "changes")
    direct, knock_on = text.split("Knock-on effects")
    assert "Sword Bonus +2 +3" in direct
    assert "Sword Price 20 30" in knock_on
    assert direct.endswith("Sheets to reprint Ann: hit 3 → 4 ")


def test_a_removed_row_is_a_warning_and_a_marked_mention(over):
    built = build(over("{gear: {remove: [club]}}"))
    assert [(str(w.place), w.severity) for w in built.warnings] == [
        ("../base/characters/bo.yml:2", "warning"),
        ("../base/pages/index.md:5", "warning"),
        ("../base/pages/index.md:5", "warning"),
    ]
    assert prices(built.output) == {"sword": 20}
    assert article(built.output).count('class="rp-removed"') == 2
    assert "Club removed" in text_of(built.output, "changes")


def test_pages_are_added_replaced_and_appended_to(over):
    pages = {
        "pages/old.md": "# Old\n\nNew text.",
        "pages/index.md": "---\nappend: true\n---\n## Ours",
        "pages/new.md": "# New",
    }
    site = build(over("{}", **pages)).output
    assert text_of(site, "old") == "Old New text."
    assert text_of(site).endswith("A sword costs 20. Ours My characters")
    assert "index.md: added to old.md: rewritten new.md: new" in text_of(site, "changes")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ("{gaer: {remove: club}}", 'no table "gaer"; did you mean "gear"?'),
        ("{gear: {remove: clubb}}", 'did you mean "club"?'),
        ("{gear: {change: {sword: {bonsu: 3}}}}", 'did you mean "bonus"?'),
        ("{gear: {add: [{name: sword}]}}", 'has a row "sword" already; put it under "change"'),
        ("{gear: {add: [{bonus: 2}]}}", 'needs a "name"'),
        ("{gear: {chnage: {}}}", 'unknown key "chnage"; did you mean "change"?'),
    ],
)
def test_mistakes_in_changes(over, changes, message):
    [problem] = problems_of(over(changes))
    assert problem.startswith("book.yml:3: error: ")
    assert message in problem


def test_only_a_book_can_be_extended_and_not_in_a_circle(over, tmp_path):
    write_files(tmp_path / "diary", {"secret.md": "# Secret"})
    assert "it needs a book.yml" in problems_of(over("{}", parent="diary"))[0]
    over("{}", "a", "b")
    assert "in a circle: b → a → b" in problems_of(over("{}", "b", "a"))[0]


def test_one_number_in_explore_reaches_everything(tmp_path, explore_site):
    built = build(house_rules(tmp_path / "house", "{weapons: {change: {sword: {kill: 3}}}}"))

    def level_1(site, table):
        rows = json.loads((site / f"data/{table}.json").read_text("utf-8"))["rows"]
        return next(row for row in rows if row["level"] == 1)

    fighter = level_1(built.output, "fighter-stats")
    assert (fighter["kill"], fighter["fight_rating"]) == (6, 44)
    assert "P17 A4 K6" in text_of(built.output)
    assert (
        level_1(built.output, "gauntlet")["explore"] != level_1(explore_site, "gauntlet")["explore"]
    )
    [warning] = built.warnings
    assert str(warning).startswith('book.yml:4: warning: "Sword" in "weapons" breaks the check')
    changes = text_of(built.output, "changes")
    assert all(part in changes for part in ("Sword Kill +2 +3", " 43 44 ", "Brannoch"))
    assert 'id="follows-gauntlet"' in article(built.output, "changes")


def test_a_house_rule_can_excuse_its_rows_from_the_parent_s_checks(over):
    weak = "{gear: {change: {sword: {bonus: 0}}%s}}"
    [warning] = problems_of(over(weak % ""))
    assert warning.endswith('or add "unchecked: [sword]" to the changes to "gear"')
    assert problems_of(over(weak % ", unchecked: [sword]")) == []
    assert 'did you mean "sword"' in problems_of(over(weak % ", unchecked: swrod"))[0]

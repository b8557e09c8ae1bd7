import random
import re

import pytest

from rulepress.web.permalinks import record
from support import article, build, problems_of, write_book, write_files

WOUNDS = "A wound makes its bearer easier to hit, and easier to wound again, until it is healed."
RESTING = "A night of sleep in a dry bed takes away half of all the points that a fighter carries."
COMBAT = (
    f"# Combat\n\nSteel decides.\n\n## Wounds\n\n{WOUNDS}\n\n"
    f'## Resting\n\n{RESTING}\n\n{{{{ table("gear") }}}}\n'
)


@pytest.fixture
def book(tmp_path):
    files = {
        "pages/rules/combat.md": COMBAT,
        "pages/rules/index.md": "# Rules",
        "data/gear.csv": "Name,Bonus\nAxe,1\nPike,3\n",
    }
    build(book := write_book(tmp_path / "book", files))
    return book


def edit(book, path, old, new):
    (book / path).write_text((book / path).read_text().replace(old, new))


def forwards(book):
    """Build, and list the old links with where each leads; "!" marks one with a notice."""
    build(book)
    entries = record.parse((book / "links.lock").read_text(), "").values()
    return {e.address: "!" * (e.state == "gone") + e.leads_to for e in entries if e.state}


def test_a_renamed_heading_on_a_moved_page_with_a_small_edit(book):
    edit(book, "pages/rules/combat.md", "## Wounds", "## Injuries")
    edit(book, "pages/rules/combat.md", "until it is healed", "for a while")
    edit(book, "pages/rules/combat.md", "# Combat", "# Fighting")
    (book / "pages/rules/combat.md").rename(book / "pages/fight.md")
    assert problems_of(book) == []
    assert forwards(book) == {
        "/rules/combat/": "/fight/",
        "/rules/combat/#combat": "/fight/#fighting",
        "/rules/combat/#wounds": "/fight/#injuries",
        **{
            f"/rules/combat/#{a}": f"/fight/#{a}"
            for a in ("resting", "table-gear", "gear-axe", "gear-pike")
        },
    }


def test_a_section_moves_to_another_page_and_is_renamed_twice(book):
    edit(book, "pages/rules/combat.md", f"## Wounds\n\n{WOUNDS}", "")
    write_files(book, {"pages/index.md": f"# Home\n\n## Harm\n\n{WOUNDS}"})
    assert forwards(book) == {"/rules/combat/#wounds": "/#harm"}
    edit(book, "pages/index.md", "Harm", "Hurt")
    assert forwards(book) == {"/#harm": "/#hurt", "/rules/combat/#wounds": "/#hurt"}
    edit(book, "pages/index.md", "Hurt", "Harm")
    assert forwards(book) == {"/#hurt": "/#harm", "/rules/combat/#wounds": "/#harm"}


def test_rows_follow_a_new_name_and_a_new_page(book):
    edit(book, "data/gear.csv", "Pike", "Lance")
    assert forwards(book) == {"/rules/combat/#gear-pike": "/rules/combat/#gear-lance"}
    edit(book, "pages/rules/combat.md", '{{ table("gear") }}', "")
    edit(book, "data/gear.csv", "Axe,1", "Axe,2")
    write_files(book, {"pages/gear.md": '{{ table("gear") }}'})
    moved = forwards(book)
    assert moved["/rules/combat/#gear-axe"] == "/gear/#gear-axe"
    assert moved["/rules/combat/#gear-pike"] == "/gear/#gear-lance"


def test_unrelated_text_is_not_taken_for_a_successor(book):
    edit(
        book,
        "pages/rules/combat.md",
        f"## Wounds\n\n{WOUNDS}",
        "## Horses\n\nThey eat oats and shy at fire.",
    )
    edit(book, "data/gear.csv", "Pike,3", "Whip,0")
    assert forwards(book) == {
        "/rules/combat/#wounds": "!/rules/combat/",
        "/rules/combat/#gear-pike": "!/rules/combat/#table-gear",
    }


def test_a_lost_page_warns_once_and_can_be_redirected(book):
    (book / "pages/rules/combat.md").unlink()
    [warning] = problems_of(book)
    assert (
        "/rules/combat/ (with 6 links into it) has no successor, and now leads to /rules/"
        in warning
    )
    assert 'redirects: {"/rules/combat/": "/rules/"}' in warning
    assert problems_of(book) == []
    assert forwards(book)["/rules/combat/#wounds"] == "!/rules/"
    write_files(
        book,
        {"book.yml": 'redirects: {"/rules/combat/": index.md, "/rules/combat/#wounds": "/#home"}'},
    )
    moved = forwards(book)
    assert (moved["/rules/combat/"], moved["/rules/combat/#wounds"]) == ("/", "/#home")
    assert moved["/rules/combat/#resting"] == "!/"


def test_a_page_that_comes_back_elsewhere_is_recognised(book):
    (book / "pages/rules/combat.md").unlink()
    build(book)
    write_files(book, {"pages/war.md": COMBAT})
    assert forwards(book)["/rules/combat/#wounds"] == "/war/#wounds"


def test_a_merge_conflict_keeps_both_sides_and_damage_is_named(book):
    clean = (book / "links.lock").read_text()
    (book / "links.lock").write_text(
        f"<<<<<<< ours\n{clean}=======\n/theirs/\tpage\tTheirs\n>>>>>>> b\n"
    )
    assert forwards(book) == {"/theirs/": "!/"}
    (book / "links.lock").write_text(clean + "nonsense\n")
    [problem] = problems_of(book)
    assert problem.startswith(
        f"links.lock:{clean.count(chr(10)) + 1}: error: cannot read this line"
    )


def test_headings_that_swap_names_point_to_each_other(book):
    for old, new in (("## Wounds", "## @"), ("## Resting", "## Wounds"), ("## @", "## Resting")):
        edit(book, "pages/rules/combat.md", old, new)
    assert ["now opens another rule" in warning for warning in problems_of(book)] == [True, True]
    assert problems_of(book) == []
    assert forwards(book) == {
        "/rules/combat/#wounds~": "/rules/combat/#resting",
        "/rules/combat/#resting~": "/rules/combat/#wounds",
    }


def test_a_name_that_is_used_again_points_to_its_first_rule(book):
    edit(book, "pages/rules/combat.md", "## Wounds", "## Harm")
    build(book)
    edit(
        book, "pages/rules/combat.md", "## Harm", "## Wounds\n\nTrees bleed sap in May.\n\n## Harm"
    )
    assert forwards(book) == {"/rules/combat/#wounds~": "/rules/combat/#harm"}


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("Ale,1 Ale,2", "Ale,9 Ale,1 Ale,2", {"ale~": "ale-2", "ale-2~": "ale-3"}),
        ("Ale,1 Mead,3", "Beer,1 Ale,3", {"ale~": "beer", "mead": "ale"}),
        ("Ale,1 Mead,3", "Ale,3 Mead,1", {}),
        ("Ale,1", "Ale,2 Beer,1", {}),
        ("1,10 2,20", "1,5 2,10 3,20", {}),
    ],
)
def test_rows_that_take_over_an_anchor(tmp_path, before, after, expected):
    for rows in (before, after):
        files = {
            "data/t.csv": "\n".join(["Name,N", *rows.split()]),
            "pages/index.md": '{{ table("t") }}',
        }
        found = forwards(write_book(tmp_path / "book", files))
    assert found == {f"/#t-{old}": f"/#t-{new}" for old, new in expected.items()}


def test_a_roll_table_s_links_follow_its_results(tmp_path):
    files = {"tables.yml": "t: {roll: d6}", "pages/index.md": '{{ table("t") }}'}
    for rows in ("1-2,Troll\n3-6,Dust", "1-2,Rats\n3-5,Troll\n6,Dust"):
        found = forwards(write_book(tmp_path / "book", files | {"data/t.csv": f"Roll,Met\n{rows}"}))
    assert found == {"/#t-1-2~": "/#t-3-5", "/#t-3-6": "/#t-6"}


def test_a_section_that_returns_overrules_a_guess(book):
    edit(book, "pages/rules/combat.md", f"## Wounds\n\n{WOUNDS}", f"## Burns\n\n{WOUNDS[:-9]} out.")
    assert forwards(book) == {"/rules/combat/#wounds": "/rules/combat/#burns"}
    write_files(book, {"pages/index.md": f"# Home\n\n## Wounds\n\n{WOUNDS}"})
    assert forwards(book) == {"/rules/combat/#wounds": "/#wounds"}


@pytest.mark.parametrize("seed", range(3))
def test_however_rules_are_renamed_and_reordered_the_last_link_to_each_finds_it(tmp_path, seed):
    chance = random.Random(seed)
    words = (WOUNDS + RESTING).lower().split()
    texts = [" ".join(chance.choices(words, k=25)) for _ in range(4)]
    links = {}
    for _ in range(8):
        chance.shuffle(texts)
        titles = chance.choices(["Axes", "Bows", "Cover", "Darts", "Example"], k=4)
        sections = "".join(f"## {a}\n\n{b}\n\n" for a, b in zip(titles, texts, strict=True))
        book = write_book(tmp_path / "book", {"pages/index.md": f"# Home\n\n{sections}"})
        moved = forwards(book)
        found = re.findall(r'<h2 id="(.*?)">.*\n<p>(.*)</p>', article(book.with_name("book-site")))
        now = {f"/#{anchor}": text for anchor, text in found}
        assert len(now) == 4
        for link, text in links.items():
            assert text in (now.get(link), now.get(moved.get(link)), now.get(moved.get(link + "~")))
        links = now

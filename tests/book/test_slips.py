"""The slips that authors make are understood, or get one message that says how to fix them."""

import pytest

from support import article, build, problems_of, run, text_of, write_book, write_files

BOOK = {
    "book.yml": 'title: T\ncharacter:\n  harm: cell("arms", weapon, "damage")\n',
    "data/arms.csv": "Name,Damage,Reach\nSword,4,1\nDagger,2,3\n",
    "pages/arms.md": '# Arms\n\n{{ table("arms") }}\n',
}


def formula(text, column="price"):
    return {"tables.yml": f"arms:\n  columns:\n    {column}:\n      formula: {text}\n"}


def page(text):
    return {"pages/index.md": f"# Home\n\n{text}\n"}


def character(text):
    return {"characters/wren.yml": f"name: Wren\n{text}\n"}


@pytest.mark.parametrize(
    ("files", "place", "fix"),
    [
        (formula("damage x 5"), "tables.yml:4", "multiply with *"),
        (formula("damage reach"), "tables.yml:4", "a sign such as + or * is missing"),
        (formula("2d6 + damage"), "tables.yml:4", "put dice in quotes"),
        (formula("damage * 50%"), "tables.yml:4", "as a fraction"),
        (formula("(damage * 5"), "tables.yml:4", "brackets do not match"),
        (formula("IF(damage > 3, 10, 5)"), "tables.yml:4", "9 if a > b else 5"),
        (formula("damage - 3", "reach"), "data/arms.csv:3", 'is typed as "3", but the formula'),
        (page("{{ table(arms) }}"), "pages/index.md:3", "put it in quotes"),
        (page('{{ table "arms" }}'), "pages/index.md:3", "a function needs brackets"),
        (page("{{ odds(2d6 >= 8) }}"), "pages/index.md:3", "put dice in quotes"),
        (page("{{ a b c }}"), "pages/index.md:3", "`backticks`"),
        (page("{{ book.titel }}"), "pages/index.md:3", 'did you mean "title"?'),
        (page('{{ cell("arms", "damage", "sword") }}'), "pages/index.md:3", '"sword", "damage")'),
        (page("[b](www.example.com)"), "pages/index.md:3", '"https://"'),
        (page("![](C:/Users/me/map.png)"), "pages/index.md:3", "copy the file into the book"),
        (page("[f](file:///C:/a.pdf)"), "pages/index.md:3", "copy the file into the book"),
        (page('<img srcset="big.png 2x" alt="">'), "pages/index.md:3", 'no page or file "big.png"'),
        (character("weapon: Swrod"), "characters/wren.yml:2", 'did you mean "sword"?'),
        (character("weapon: [Sword, Dagger]"), "characters/wren.yml:2", "write one, not a list"),
        (character("weapons: Sword"), "characters/wren.yml:2", 'this file has "weapons"'),
        ({"spells.csv": "Name\nWard\n"}, "spells.csv:1", "tables go in data/"),
        ({"pages/rest.md.txt": "# Rest"}, "pages/rest.md.txt:1", 'take the ".txt" off'),
    ],
)
def test_one_message(tmp_path, files, place, fix):
    [problem] = problems_of(write_book(tmp_path / "book", BOOK | files))
    assert problem.startswith(f"{place}: ")
    assert fix in problem


@pytest.mark.parametrize(
    ("files", "shown"),
    [
        (page("{{ cell(“arms”, “sword”, “damage”) }}"), "Home 4"),
        (page("!!! example Buying a sword\n    Pay."), "Home Buying a sword Pay."),
        (page("> [!note|wide] Mind\n> Go."), "Home Mind Go."),
        (page("Text\n\n[^b]: Never cited."), "Home Text Never cited."),
        (
            page('{{ cell("arms", "dagger", "price") }}')
            | {
                "tables.yml": "arms: {columns: {price: {formula: max(damage, 1, reach), unit: gp}}}"
            },
            "Home 3",
        ),
    ],
)
def test_what_was_meant_is_shown(tmp_path, files, shown):
    built = build(write_book(tmp_path / "book", BOOK | files), strict=True)
    assert text_of(built.output).startswith(shown)


def test_a_page_that_fails_does_not_also_lose_its_links(tmp_path):
    build(book := write_book(tmp_path / "book", BOOK))
    [problem] = problems_of(write_files(book, {"pages/arms.md": '{{ tabel("arms") }}'}))
    assert 'did you mean "table"?' in problem


def test_each_picture_of_a_source_set_is_published(tmp_path):
    picture = '<picture><source srcset="a.svg, b.svg 2x"><img src="a.svg" alt=""></picture>'
    files = {"art.md": picture, "a.svg": "<svg/>", "b.svg": "<svg/>"}
    site = build(write_files(tmp_path / "book", files), strict=True).output
    assert 'srcset="../a.svg, ../b.svg 2x"' in article(site, "art")
    assert (site / "b.svg").exists()


def test_a_misspelt_box_is_named(tmp_path):
    run("new", "book", cwd=tmp_path)
    front = tmp_path / "book/sheets/front.html"
    front.write_text(front.read_text().replace("hit_points", "hitpoints"))
    said = run("sheet", "wren", cwd=tmp_path / "book").stderr
    assert 'nothing fills "hitpoints" in front; did you mean "hit_points"?' in said


def test_standing_in_a_folder_of_the_book_is_pointed_out(tmp_path):
    assert (
        "folder above has a book.yml" in run("check", cwd=write_book(tmp_path, {}) / "pages").stderr
    )

"""Each book's pages are read in the dialect that the book declares."""

import re

from support import article, build, problems_of, shape, text_of, write_book, write_files

TELLING = "# T\n\nTake:\n- a\n\n## Key of C#\n"
MKDOCS = "<p>Take:- a</p><h2>Key of C</h2>"
COMMONMARK = "<p>Take:</p><ul><li>a</li></ul><h2>Key of C#</h2>"


def test_house_rules_in_one_dialect_extend_a_book_in_the_other(tmp_path):
    for under, over, expected in (
        ("mkdocs", "commonmark", (MKDOCS, COMMONMARK)),
        ("commonmark", "mkdocs", (COMMONMARK, MKDOCS)),
    ):
        write_book(tmp_path / "base", {"book.yml": f"markdown: {under}", "pages/a.md": TELLING})
        files = {"book.yml": f"extends: ../base\nmarkdown: {over}", "pages/b.md": TELLING}
        site = build(write_files(tmp_path / under, files)).output
        assert (shape(article(site, "a")), shape(article(site, "b"))) == expected


def test_the_dialect_is_not_inherited_and_one_page_may_hold_both(tmp_path):
    both = 'Text[^1]\n\n[^1]: {} note.\n\n=== "A"\n    a\n\nTake:\n- b\n'
    write_book(
        tmp_path / "base", {"book.yml": "markdown: mkdocs", "pages/a.md": both.format("Old")}
    )
    files = {
        "book.yml": "extends: ../base",
        "pages/a.md": "---\nappend: true\n---\n" + both.format("New"),
    }
    site = build(write_files(tmp_path / "book", files), strict=True).output
    html = article(site, "a")
    assert re.search(r"Take: - b .*Old note.*Take: b .*New note", text_of(site, "a"))
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids)) == 7
    assert set(re.findall(r'(?:href="#|for=")([^"]+)', html)) == set(ids) - {"a"}


def test_the_mkdocs_dialect_has_material_s_extensions(tmp_path):
    page = "# T\n\n??? tip\n    ++ctrl++ H~2~O x^2^ ==m== {{ '*as typed*' }}\n\n`{{ a }}`"
    files = {"book.yml": "markdown: mkdocs", "pages/index.md": page}
    assert shape(article(build(write_book(tmp_path / "book", files)).output)) == (
        "<details><summary>Tip</summary><p><span><kbd>Ctrl</kbd></span> H<sub>2</sub>O"
        " x<sup>2</sup> <mark>m</mark> *as typed*</p></details><p><code>{{ a }}</code></p>"
    )


def test_an_unknown_dialect_is_named(tmp_path):
    assert problems_of(write_book(tmp_path / "book", {"book.yml": "title: T\nmarkdown: gfm"})) == [
        'book.yml:2: error: "markdown" should be "commonmark" or "mkdocs"'
    ]

"""`links.lock` can always be read back, survives a merge, and tells rows apart."""

import json
import os
import re
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulepress.book.files import Source
from rulepress.problems import BookError
from rulepress.web.permalinks import record
from rulepress.web.permalinks.model import LinkRecord, PageLines, Record
from support import build, write_book, write_files

TEXT = st.text(
    st.sampled_from("\t\n\r /#=<af\x1c\x85\u2028\ufeffe\u0301") | st.characters(), max_size=9
)
ADDRESS = st.builds("/p/#{}".format, TEXT)
KIND = st.sampled_from(["page", "h2", "row", "table", "term", "anchor"])
MARK = st.text("0123456789abcdef", max_size=12)
ENTRY = st.builds(LinkRecord, ADDRESS, KIND, TEXT, MARK, st.just(""), st.just("")) | st.builds(
    LinkRecord, ADDRESS, KIND, TEXT, MARK, st.sampled_from(["moved", "gone"]), ADDRESS
)


@given(st.lists(ENTRY))
def test_whatever_is_written_is_read_back(tmp_path_factory, entries):
    kept = Record(map(record.tidied, entries))
    (path := tmp_path_factory.mktemp("lock") / "links.lock").write_bytes(
        record.written(kept).encode()
    )
    assert record.parse(Source(path, path.name).read_text(), path.name) == kept


NOW = {"/a/": "/a/\tpage\tA\n/a/#x\th2\tX\t1234\n", "/b/": "/b/\tpage\tB\n"}
LINES = ["/a/#x\th2\tX\t5678\n", "/a/#x\th2\tX\t\tmoved\t/b/\n", "/a/#x\th2\tX\t\tmoved\t/a/\n"]
LINES += ["/b/#y\th2\tY\t\tgone\t/b/\n", "/a/\tpage\tA\n", "=======\n", "// /b/\n", "/a/\tp\n"]


@given(st.lists(st.sampled_from([*NOW.values(), *LINES]), max_size=7))
def test_pages_that_are_known_are_read_as_if_they_were_parsed(pieces):
    known = Record()
    for page, text in NOW.items():
        known.add_page(page, PageLines(text))

    def read(*given):
        try:
            return record.written(record.parse("".join(pieces), "links.lock", *given))
        except BookError as error:
            return error.problems

    assert read(known) == read()
    assert {page: lines.text for page, lines in known.pages.items()} == NOW


@given(st.lists(st.sampled_from(["Axe", "\t", "\n", " ", "/", "=======", "// "]), max_size=6))
def test_a_title_that_the_first_release_wrote_as_it_was_is_read(pieces):
    title, mark = "".join(pieces), "0123456789ab"
    text = (
        f"format: 1\n/#a\trow\t{title}\t{mark}\tgone\t/\n/#b\ttable\t{title}\t{mark}\n/\tpage\tH\n"
    )
    entries = record.parse(text, "").values()
    assert [(e.address, e.fingerprint, e.state) for e in entries] == [
        *(("/#a", mark, "gone"), ("/#b", mark, ""), ("/", "", ""))
    ]


def forwards(book):
    """Build, and list where the home page sends each old anchor."""
    html = (build(book).output / "index.html").read_text("utf-8")
    found = re.search(r'id="rp-forwards">(.*?)</script>', html)
    return json.loads(found[1]) if found else {}


def test_captions_cells_and_anchors_of_several_lines_build_twice(tmp_path):
    files = {
        "data/t.csv": 'Name,V\n"Long\n/sword",1\n"a\tb",2',
        "tables.yml": "t:\n  caption: |\n    Weapons of\n    the north\n",
        "pages/index.md": '# H\n\n{{ table("t") }}\n\n<h2 id="a&#10;b">Two</h2>',
    }
    book = write_book(tmp_path / "book", files)
    assert forwards(book) == forwards(book) == {}


PAGE = "# Home\n\n## {}\n\nA wound makes you easier to hit.\n\n## {}\n\nA dry bed heals half."


@pytest.mark.parametrize("union", [False, True])
@pytest.mark.parametrize(
    ("theirs", "merged", "expected"),
    [
        ("Wounds Sleep", "Harm Sleep", {"wounds": "#harm", "resting": "#sleep"}),
        ("Hurt Resting", "Hurt Resting", {"wounds": "#hurt", "harm": "#hurt"}),
        ("Hurt Resting", "Harm Resting", {"wounds": "#harm", "hurt": "#harm"}),
    ],
)
def test_a_git_merge_keeps_the_forwards_of_both_sides(tmp_path, union, theirs, merged, expected):
    book = write_book(tmp_path / "book", {".gitattributes": "links.lock merge=union" * union})

    def git(*arguments):
        command = ["git", "-c", "user.name=A", "-c", "user.email=a@example.org", *arguments]
        settings = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull}
        return subprocess.run(command, cwd=book, env=settings, capture_output=True).returncode

    def commit(titles):
        build(write_files(book, {"pages/index.md": PAGE.format(*titles.split())}))
        assert git("add", "-A") == git("commit", "-m", titles) == 0

    git("init", "-b", "main")
    commit("Wounds Resting")
    git("checkout", "-b", "other")
    commit(theirs)
    git("checkout", "main")
    commit("Harm Resting")
    git("merge", "other")
    assert ("<<<<<<<" in (book / "links.lock").read_text()) != union
    assert forwards(write_files(book, {"pages/index.md": PAGE.format(*merged.split())})) == expected


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ("Knife,2,0 Cudgel,2,0 Spear,3,2", {"dagger": "?knife", "club": "?cudgel"}),
        ("Dagger,2,0 Cudgel,2,0 Spear,3,2", {"club": "?cudgel"}),
        ("Whip,9,9 Dagger,2,0 Cudgel,2,0 Spear,3,2 Bat,2,0", {"club": "?cudgel"}),
        ("Dagger,2,0 Spear,3,2", {"club": "!"}),
        ("Lance,3,2 Dagger,2,0 Club,2,0", {"spear": "lance"}),
        ("Dagger,2,0 Club,2,0 Lance,4,2", {"spear": "?lance"}),
        ("Spears,5,5 Dagger,2,0 Club,2,0", {"spear": "?spears"}),
        ("Dagger,2,0 Club,2,0 Whip,1,5", {"spear": "!"}),
    ],
)
def test_renamed_rows_are_found_and_a_guess_is_called_one(tmp_path, after, expected):
    def edition(rows):
        data = "\n".join(["Name,Damage,Reach", *rows.split()])
        files = {"data/t.csv": data, "pages/index.md": '{{ table("t") }}'}
        return write_book(tmp_path / "book", files)

    build(edition("Dagger,2,0 Club,2,0 Spear,3,2"))
    notes = build(book := edition(after)).notes
    found = {
        old[2:]: "!" if "?gone=" in new else "?" * ("?was=" in new) + new.partition("#t-")[2]
        for old, new in forwards(book).items()
    }
    assert found == expected
    assert len(notes) == sum(new.startswith("?") for new in expected.values())
    assert build(book).notes == ()


def test_a_typed_row_is_found_by_its_name_when_its_heading_and_values_change(tmp_path):
    page = "# H\n\n## {}\n\n| Name | Cost |\n|-|-|\n| Rope | {} |\n| Lamp | 4 |"
    for text in (page.format("Gear", 1), "## Lore\n\n" * 20 + page.format("Kit", 2)):
        found = forwards(write_book(tmp_path / "book", {"pages/index.md": text}))
    assert (found["gear-rope"], found["gear-lamp"]) == ("#kit-rope", "#kit-lamp")

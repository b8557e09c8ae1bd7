"""What rendering leaves undone changes nothing that it makes or reports."""

import random
import shutil

import pytest

from rulepress.book import front_matter
from rulepress.markup import markdown
from rulepress.markup.markdown import Options, to_html
from rulepress.render import inputs
from rulepress.render.templating import jinja
from rulepress.render.templating.simple_calls import SimpleCalls
from rulepress.support import cache
from support import build, contents_of, problems_of, slow, write_book, write_files

GEAR = {"data/gear.csv": "Name,Cost\nAxe,1.5\nRope,2\nMule,ask\n"}
SOUND_CALLS = [
    '{{ table("gear") }}',
    '{{ table("gear", columns=["name"], where={"name": ["axe", "rope"]}, limit=1) }}',
    '{## why ##} a {{- cell("gear", "axe", "cost") -}} b',
    '{{ mark("<b>*\\ud83c\\udfb2") }} `{{ code }}` {{ has("gear", none) }}',
    '{{ show("gear", "rope", style="line") }}',
]
FAULTY_CALLS = [
    '{{ table("gaer") }}\n\n{{ cell("gear",\n"axe", "weight") }}\n{{ cell("gear") }}',
    '{{ mark("a") }}\n{{ table("gear", colums="name") }}',
    '{{ table("gear", sort="a", sort="b") }}',
    '{{ mark("a") }}\n\n{{ table("gear", where={["a"]: 1}) }}',
    '{{ tabel("gear") }}',
    "{{ book() }}",
    "{{ mark(1e999) }}",
    '{{ table("gear" }}',
]
PIECES = [
    *"| ` ~~~ ``` > < * _ ~~ \\ &amp; ![ [[ ]] ]: *[ ^ $ $$ == : ::: !!! ??? { } [ ] #".split(),  # noqa: SIM905
    *("\n", "\n\n", "\n    ", " ", "a", "note", "](b.md)", "<div>", "<b>", "<a:b>", "[^1]", "^[c]"),
    *("\n| a |\n|---|\n", "{.x}", "\n# h :id=x\n", ":smile:", '\n=== "t"\n', "\n!> a", "\n?> a"),
    *("\n: ", "\n- ", "\n[^1]: ", "\n[a]: b", "\n*[a]: b", "\n$$\na\n$$\n", "$a$", " ^id\n"),
]


def pages_of(calls):
    return {f"pages/p{number}.md": f"# P\n\nText.\n\n{call}\n" for number, call in enumerate(calls)}


def counted(monkeypatch, owner, name):
    calls = []
    function = getattr(owner, name)
    monkeypatch.setattr(
        owner, name, lambda *args, **named: calls.append(args) or function(*args, **named)
    )
    return calls


def test_simple_calls_are_not_compiled_and_do_as_if_they_were(tmp_path, monkeypatch):
    def results(folder):
        site = build(write_book(folder / "sound", GEAR | pages_of(SOUND_CALLS))).output
        compiled_for_sound = len(compiled)
        faults = problems_of(write_book(folder / "faulty", GEAR | pages_of(FAULTY_CALLS)))
        return compiled_for_sound, contents_of(site), faults

    compiled = counted(monkeypatch, jinja, "_compiled")
    count, site, faults = results(tmp_path / "simple")
    assert count == 0
    assert len(faults) == len(FAULTY_CALLS) + 2
    monkeypatch.setattr(SimpleCalls, "of", lambda *_: None)
    compiled.clear()
    assert results(tmp_path / "compiled") == (len(SOUND_CALLS), site, faults)


@pytest.mark.parametrize("count", [300, slow(10_000)])
def test_markdown_is_the_same_without_the_rules_that_a_text_does_not_need(monkeypatch, count):
    chance = random.Random(count)
    texts = ["".join(chance.choices(PIECES, k=chance.randrange(1, 12))) for _ in range(count)]
    options = Options(block_ids=True, uneven_tables=True, maths="$", inline_notes=True)
    lean = [to_html(text, "commonmark", options) for text in texts]
    monkeypatch.setattr(markdown, "needless_rules", lambda _: ())
    assert lean == [to_html(text, "commonmark", options) for text in texts]


def test_rows_are_compared_only_in_a_file_that_has_changed(tmp_path, monkeypatch):
    files = GEAR | {"data/foes.csv": "Name,Hits\nOrc,1\nElf,2\n"}
    files |= pages_of(['{{ table("gear") }}', '{{ cell("foes", "orc", "hits") }}'])
    book = write_book(tmp_path / "book", files)
    build(book)
    compared = counted(monkeypatch, inputs, "display_of")
    build(write_files(book, {"data/foes.csv": "Name,Hits\nOrc,1\nElf,3\n"}))
    build(book)
    assert [table for _, table in compared] == ["foes"]


def test_a_search_reports_what_it_cannot_compare_at_every_build(tmp_path):
    pages = pages_of(['{{ table("gear", where={"cost": "1..2"}) }}', *["Text."] * 40])
    book = write_book(tmp_path / "book", GEAR | pages)
    first = build(book)
    again = build(book)
    assert any("ask" in problem.message for problem in first.warnings + first.notes)
    assert (again.warnings, again.notes) == (first.warnings, first.notes)


@pytest.mark.parametrize("settings", ["book.yml", "_config.yml"])
def test_only_front_matter_that_has_changed_is_parsed(tmp_path, monkeypatch, settings):
    folder = "pages/" if settings == "book.yml" else ""
    pages = {
        f"{folder}{name}.md": f"---\ntitle: {name}\n---\nText." for name in ("index", "b", "c")
    }
    book = write_files(tmp_path / "book", pages | {settings: "title: Book"})
    build(book)
    parsed = counted(monkeypatch, front_matter, "parse_yaml")
    site = build(write_files(book, {f"{folder}b.md": "---\npublished: false\n---\nText."})).output
    assert [text for text, *_ in parsed] == ["published: false\n"]
    assert (site / "c").exists()
    assert not (site / "b").exists()


def test_a_process_that_holds_the_cache_reads_it_once(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_held", None)
    cache.hold_in_memory()
    files = GEAR | pages_of(SOUND_CALLS)
    book = write_book(tmp_path / "book", files)
    build(book)
    loaded = counted(monkeypatch, cache, "load")
    write_files(book, {"data/gear.csv": "Name,Cost\nAxe,7\nRope,2\n", "pages/p0.md": "# New"})
    site = build(book).output
    assert {kind for kind, _ in loaded} & {"pages", "spreadsheets"} == set()
    clean = shutil.copytree(book, tmp_path / "clean" / "book")
    assert contents_of(site) == contents_of(build(clean).output)

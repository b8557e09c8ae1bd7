"""A sheet or a deck is planned again only if something that it read has changed."""

import os
import random
import shutil
from contextlib import suppress

import pytest

from rulepress.pipeline import open_book, prepare_sites
from rulepress.press.cards import card_fitting
from rulepress.press.jobs import list_jobs
from rulepress.press.planning import Planning
from rulepress.press.resources import Resources
from rulepress.press.sheets.page_setter import PageSetter
from rulepress.press.sheets.panels import Panels
from rulepress.problems import BookError, Problems
from rulepress.support import cache
from rulepress.support.locales import in_locale
from support import REPO, build, contents_of, run, write_book, write_files

FILES = {
    "data/callings.csv": "Calling,Tool\nMiller,Sieve\nHexer,Bell\n",
    "data/tools.csv": "Tool,Weight\nSieve,1\nBell,2\n",
    "data/spells.csv": "Spell,Text\nSpark,It burns.\n",
    "data/foes.csv": "Foe,Bite\nRat,1\n",
    "data/rules.csv": "Rule,Value\nTarget,8\n",
    "tables.yml": "callings: {columns: {tool: {refers_to: tools}}}\n",
    "calculators.yml": """\
        character:
          ask:
            calling: {from: callings}
          work_out:
            load: calling.tool.weight
        """,
    "characters/wren.yml": "name: Wren\ncalling: Miller\n",
    "pages/crib.md": '# Crib\n\nBeat {{ cell("rules", "target", "value") }}.\n',
    "pages/lore.md": "# Lore\n\nOnce.\n",
    "sheets/front.html": '{{ field("name") }} {{ field("load") }} {{ field("caling") }}',
    "sheets/sheets.yml": """\
        printer-test: {publish: false}
        character: {for_each: calling, folds: {flat: [front]}}
        crib: {folds: {flat: [crib.md]}}
        spells: {cards: spells}
        """,
}
IN_FRENCH = {
    "book.yml": "title: Test\ntranslations: [fr]\n",
    "translations/fr/data/callings.csv": "ID,Calling\nmiller,Meunier\n",
    "translations/fr/data/spells.csv": "ID,Text\nspark,Il luit.\n",
    "translations/fr/pages/crib.md": '# Aide\n\nBattez {{ cell("rules", "target", "value") }}.\n',
}


@pytest.fixture
def planned(monkeypatch):
    """This gathers the id of each sheet and deck that has a panel rendered."""
    ids = set()
    context = Panels.context

    def noted(self, sheet, *rest):
        ids.add(sheet.id)
        return context(self, sheet, *rest)

    monkeypatch.setattr(Panels, "context", noted)
    return ids


def plans_of(book):
    """Give the digest of every job, the play view's files, the offers and all that is reported."""
    problems = Problems()
    found = {}
    with suppress(BookError), problems.all_together():
        output = book.with_name(f"{book.name}-site")
        tables = open_book(book, problems, output=output)
        for folder, site in prepare_sites(tables, problems, output, with_pdfs=True).items():
            with in_locale(site.edition.book.locale):
                jobs = list_jobs(site.edition, problems)
            found[folder] = {job.paths: job.digest for job in jobs}
    return found, list(problems)


def replace_in(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new))


def test_an_edit_plans_only_the_sheets_that_read_it(tmp_path, planned):
    book = write_book(tmp_path / "book", FILES)
    before, warnings = plans_of(book)
    assert any('nothing fills "caling"' in each.message for each in warnings)
    edits = [
        ("pages/lore.md", "Once", "Twice", set()),
        ("data/foes.csv", "Rat,1", "Rat,2", set()),
        ("data/spells.csv", "burns", "glows", {"spells"}),
        ("data/rules.csv", "8", "9", {"crib"}),
        ("pages/crib.md", "Beat", "Roll", {"crib"}),
        ("data/tools.csv", "Sieve,1", "Sieve,3", {"character", "crib"}),  # both read the form
        ("sheets/front.html", '{{ field("name") }}', 'Hail {{ field("name") }}', {"character"}),
    ]
    for file, old, new, expected in edits:
        planned.clear()
        replace_in(book / file, old, new)
        plans, reported = plans_of(book)
        assert planned == expected, file
        assert (plans != before) == bool(expected), file
        assert reported == warnings
        before = plans


def test_a_panel_that_is_saved_during_a_build_is_read_again(tmp_path, monkeypatch):
    book = write_book(tmp_path / "book", FILES)
    panel = Panels.panel

    def then_saved(self, name, context):
        html = panel(self, name, context)
        if name == "front":
            write_files(book, {"sheets/front.html": "<p>Saved meanwhile</p>"})
        return html

    with monkeypatch.context() as patch:
        patch.setattr(Panels, "panel", then_saved)
        build(book)
    assert "Saved meanwhile" in (build(book).output / "assets/play/sheet.js").read_text()


@pytest.mark.slow
def test_another_process_finds_every_plan(tmp_path, planned):
    """The order of a set differs from one process to the next, and must not reach a key."""
    book = shutil.copytree(REPO / "examples/lanternfall", tmp_path / "book")
    run("build", book, "-o", tmp_path / "book-site", "--no-pdf", env={"PYTHONHASHSEED": "7"})
    with (book / "pages/index.md").open("a") as page:
        page.write("\n## A heading for the link record\n")
    build(book)
    build(book)
    assert not planned


def _edit_at_random(book, chance):
    """Change one word or number of any text file, which may break the book."""
    endings = (".csv", ".md", ".html", ".yml")
    files = sorted(path for path in book.rglob("*") if path.suffix in endings)
    file = chance.choice([path for path in files for _ in range(1 + 2 * (path.suffix == ".csv"))])
    text = file.read_text()
    start = text.strip().find("\n")  # a faulty heading would stop most builds before any plan
    places = [at for at, sign in enumerate(text) if at > start and sign.isalnum()]
    at = chance.choice(places)
    file.write_text(text[:at] + ("7" if text[at].isdigit() else "q") + text[at + 1 :])
    return file, text


@pytest.mark.slow
def test_cached_plans_are_those_of_a_clean_build(tmp_path, monkeypatch):
    """`RULEPRESS_TEST_SEED` picks other edits."""
    book = write_book(tmp_path / "book", FILES | IN_FRENCH)
    chance = random.Random(os.environ.get("RULEPRESS_TEST_SEED", 1))

    def outcome():
        try:
            built = build(book)
        except BookError as error:
            return error.problems
        return contents_of(built.output), built.warnings, built.notes, plans_of(book)

    outcome()
    for _ in range(12):
        file, text = _edit_at_random(book, chance)
        lock = (book / "links.lock").read_bytes()
        cached = outcome()
        new_lock = (book / "links.lock").read_bytes()
        (book / "links.lock").write_bytes(lock)
        shutil.rmtree(tmp_path / "book-site")
        with monkeypatch.context() as patch:
            patch.setattr(Planning, "_is_current", lambda *_: False)
            patch.setattr(cache, "store", lambda *_: None)
            assert cached == outcome(), file
        assert (book / "links.lock").read_bytes() == new_lock
        if not isinstance(cached[0], dict):  # the edit has broken the book
            file.write_text(text)
            outcome()


@pytest.mark.slow
def test_a_page_that_playbooks_share_is_laid_out_once(tmp_path, monkeypatch):
    sheets = """\
        printer-test: {publish: false}
        character: {for_each: calling, folds: {a5-fold: [front, own, crib.md, drawn]}}
        """
    own = {
        "sheets/sheets.yml": sheets,
        "sheets/own.html": "<h1>{{ entry.calling }}</h1>",
        "sheets/drawn.html": '{{ icon("candle-light") }} {{ clock("doom", 6) }}',
    }
    book = write_book(tmp_path / "book", FILES | own)
    bodies = []
    set_page = PageSetter.set

    def noted(self, body, *rest, **options):
        bodies.append(body)
        return set_page(self, body, *rest, **options)

    def printed(cache_name):
        bodies.clear()
        monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / cache_name))
        files = contents_of(build(book, pdf="sheets/character-*-a4.pdf").output)
        return files, sum("Beat 8" in body for body in bodies)

    monkeypatch.setattr(PageSetter, "set", noted)
    shared, count = printed("first")
    assert count == 1
    monkeypatch.setattr(Resources, "lookup", lambda *_: None)
    files, count = printed("second")
    assert files == shared and count >= 3


@pytest.mark.slow
@pytest.mark.parametrize("cache_path", ["cache", "a-file/cache"])
def test_a_long_deck_s_batches_are_each_set_once(tmp_path, monkeypatch, cache_path):
    (tmp_path / "a-file").touch()
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / cache_path))
    monkeypatch.setattr(card_fitting, "_BATCH", 2)
    spells = {"data/spells.csv": "Spell,Text\nAsh,A\nBane,B\nCold,C\n"}
    book = write_book(tmp_path / "book", FILES | spells)
    rows = []
    set_all = card_fitting._CardFitter.all

    def noted(self, cards):
        rows.extend(card.row for card in cards)
        return set_all(self, cards)

    monkeypatch.setattr(card_fitting._CardFitter, "all", noted)
    build(book, pdf="sheets/spells-*")
    assert rows == ["ash", "bane", "cold"]

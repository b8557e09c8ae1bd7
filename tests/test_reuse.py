"""A build writes only what has changed, whatever has been done to the last site."""

import os
import random
import shutil

import pytest

from rulepress import staging
from rulepress.render import page_cache
from rulepress.render.pages import Renderer
from rulepress.support import cache
from rulepress.web.permalinks import record
from rulepress.web.search import book_index, files
from rulepress.web.site import Site
from support import build, contents_of, slow, write_book, write_files

WORDS = [first + second for first in ("ax", "bow", "run") for second in ("", "es", "ing", "é", "2")]


@pytest.fixture(autouse=True)
def _as_for_a_large_book(tmp_path, monkeypatch):
    """The cache is beside the site, since a spare cannot move to another disk."""
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(staging, "_FEWEST_FOR_A_SPARE", 0)
    monkeypatch.setattr(files, "_SMALLEST_PART", 200)
    monkeypatch.setattr(files, "_LARGEST_PART", 400)


def page(chance, number):
    first, second, link = (" ".join(chance.choices(WORDS, k=size)) for size in (5, 9, 2))
    other = chance.randrange(4)
    return f"# Page {number}\n\n{first}\n\n## Part\n\n{second} [{link}](p{other}.md#part)\n"


def small_book(folder, pages=4):
    chance = random.Random(0)
    sources = {f"pages/p{number}.md": page(chance, number) for number in range(pages)}
    sources["pages/gear.md"] = '# Gear\n\n{{ table("gear") }}'
    sources["data/gear.csv"] = "Name,Cost\nAxe,1\n"
    return write_book(folder, sources)


def whole(site):
    """Give every file and folder with its permissions, and the files' contents."""
    modes = {path.relative_to(site): path.lstat().st_mode for path in site.rglob("*")}
    return modes, contents_of(site)


def assert_is_as_if_clean(book):
    """Caches are kept by a book's folder, so a copy elsewhere builds from nothing."""
    elsewhere = book.parent / f"clean-{len(list(book.parent.iterdir()))}"
    copy = shutil.copytree(book, elsewhere / "book")
    assert whole(build(book).output) == whole(build(copy).output)


def calls_to(monkeypatch, owner, name):
    calls = []
    function = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(given) or function(*given))
    return calls


def test_a_sentence_costs_its_page_and_its_words(tmp_path, monkeypatch):
    book = small_book(tmp_path / "book", 12)
    build(book)
    site = build(book).output
    before = {path: path.stat().st_ino for path in site.rglob("*") if path.is_file()}
    framed = calls_to(monkeypatch, Site, "_page_slots")
    amended = calls_to(monkeypatch, book_index, "_amend")
    linked = calls_to(monkeypatch, os, "link")
    with (book / "pages/p1.md").open("a") as source:
        source.write("\nZebra.\n")
    build(book)
    assert sorted(page.path for _, page in framed) == ["index.md", "p1.md"]
    assert [len(replaced) for _, replaced, _ in amended] == [1]
    assert linked == []
    now = [path for path in site.rglob("*") if path.is_file()]
    new = [path for path in now if path.stat().st_ino != before.get(path)]
    parts = [path for path in new if path.parent.name == "search"]
    assert len(parts) <= 6 < len(list(site.glob("search/*"))) / 2
    others = {path.relative_to(site).as_posix() for path in new if path not in parts}
    always = {".rulepress", "offline.json", "service-worker.js"}
    assert others - {"links.lock"} == {"p1/index.html", *always}


def book_of_parts(folder):
    """It has too many pages for the sidebar to show them all."""
    pages = {f"pages/part{n // 10}/q{n}.md": f"# Rule {n}\n\n## Part\n\nText." for n in range(40)}
    return write_files(small_book(folder, 20), pages)


def test_a_new_title_costs_the_pages_that_show_it(tmp_path, monkeypatch):
    book = book_of_parts(tmp_path / "book")
    build(book)
    framed = calls_to(monkeypatch, Site, "_page_slots")
    build(write_files(book, {"pages/part1/q19.md": "# Flight\n\n## Wings\n\nText."}))
    its_part = {f"part1/q{number}.md" for number in range(10, 20)}
    assert {page.path for _, page in framed} == {"index.md", *its_part, "part2/q20.md"}


def test_an_edit_opens_no_other_pages_text_or_links(tmp_path, monkeypatch):
    book = small_book(tmp_path / "book", 12)
    build(book)
    fetched = calls_to(monkeypatch, page_cache, "_stored_body")
    parsed = calls_to(monkeypatch, record, "tidied")
    build(write_files(book, {"pages/p1.md": "# Page 1\n\n## Part\n\nZebras graze here."}))
    # The pages that it linked to are found by other words now, so search reads them again.
    assert len({source.path for *_, source in fetched} - {"index.md"}) <= 1
    assert {entry.page for (entry,) in parsed} == {"/p1/"}


@pytest.mark.parametrize("kind", ["bodies", "indexes"])
def test_a_damaged_store_of_pages_costs_only_time_and_is_mended(tmp_path, monkeypatch, kind):
    book = small_book(tmp_path / "book")
    clean = whole(build(book).output)
    for file in (cache.cache_root() / kind).iterdir():
        file.write_bytes(b"damaged")
    for number in range(2):
        assert whole(build(book, f"site{number}").output) == clean
    rendered = calls_to(monkeypatch, Renderer, "render")
    indexed = calls_to(monkeypatch, book_index, "index_page")
    assert whole(build(book, "last").output) == clean
    assert rendered == indexed == []


@pytest.mark.parametrize("has_links", [True, slow(False)])
@pytest.mark.posix
def test_what_is_done_to_a_site_is_undone(tmp_path, monkeypatch, has_links):
    if not has_links:
        monkeypatch.setattr(os, "link", lambda *_: os.close(-1))
    book = small_book(tmp_path / "book")
    clean = whole(build(book).output)
    site = build(book).output
    edited = site / "p0/index.html"
    status = edited.stat()
    with edited.open("r+b") as file:
        file.write(b"vandal")
    os.utime(edited, ns=(status.st_atime_ns, status.st_mtime_ns))
    shutil.rmtree(site / "p1")
    min(site.glob("search/*")).write_text("vandal")
    (site / "p2/index.html").chmod(0o400)
    (site / "p3").chmod(0o500)
    (site / "gear/index.html").replace(tmp_path / "mine.html")
    (site / "gear/index.html").symlink_to(tmp_path / "mine.html")
    write_files(site, {"data/Thumbs.db": "x", "search/.DS_Store": "x"})
    (site / "empty").mkdir()
    for _ in range(2):  # the site that was tampered with is the spare of the second build
        assert whole(build(book).output) == clean


def test_a_site_that_was_moved_away_shares_no_file_with_the_next(tmp_path):
    book = small_book(tmp_path / "book")
    build(book)
    site = build(book).output
    kept = site.rename(tmp_path / "first-edition")
    build(book)
    assert not (site / "p0/index.html").samefile(kept / "p0/index.html")


def test_the_spare_brings_back_nothing_and_holds_none_of_the_users_files(tmp_path):
    book = write_files(small_book(tmp_path / "book"), {"pages/plot.md": "# Plot\n\nThe butler."})
    site = write_files(build(book).output, {".git/HEAD": "ref"})
    write_files(book, {"pages/plot.md": "---\nsecret: true\n---\n# Plot\n\nThe butler."})
    for _ in range(2):
        published = contents_of(build(book).output)
        assert not any(b"butler" in content for content in published.values())
        assert not (site / "plot").exists()
    (spare,) = (path for path in (cache.cache_root() / "sites").iterdir() if path.is_dir())
    assert ".git/HEAD" in published.keys() - contents_of(spare).keys()
    os.utime(spare, (0, 0))
    (cache.cache_root() / "pruned").unlink()
    cache.prune()
    assert not spare.exists()
    spare.write_text("A damaged cache has a file here.")
    assert contents_of(build(book).output) == published


def random_edit(chance):
    number = chance.randrange(4, 20)
    word = chance.choice(WORDS)
    settings = ["author: Ann", "url: https://example.org/", "language: de", "index_links: true"]
    settings += ["labels: {search: Seek}", "redirects: {old/: p1.md}", "version: '2'"]
    matter = chance.choice(["search: false", "glossary: none", f"title: {word}", "nav_order: 1"])
    return chance.choice(
        [
            *[{f"pages/p{number}.md": page(chance, number)}] * 4,
            {f"pages/p{number}.md": f"---\n{matter}\n---\n{page(chance, number)}"},
            {f"pages/p{number}.md": f"# {word}\n\n## Renamed {word}\n"},
            {f"pages/part/{word}.md": f"# {word}"},
            {f"pages/part{number // 10}/q{number}.md": f"# {word}\n\n[Gear](../gear.md)"},
            {f"pages/part{number % 4}/{chance.choice(['index', word])}.md": f"# {word}"},
            {"pages/glossary.md": f"# Glossary\n\n{word}\n: A thing.\n"},
            {"data/gear.csv": f"Name,Cost\n{word},{number}\n"},
            {"book.yml": f"title: Book\n{chance.choice(settings)}\n"},
        ]
    )


@pytest.mark.parametrize(("seed", "steps"), [(0, 3), slow(1, 20), slow(2, 20)])
def test_random_edits_give_what_a_clean_build_gives(tmp_path, seed, steps):
    chance = random.Random(seed)
    book = small_book(tmp_path / "book", 20) if seed % 2 else book_of_parts(tmp_path / "book")
    build(book)
    for _ in range(steps):
        assert_is_as_if_clean(write_files(book, random_edit(chance)))

"""A Word file that is named on its own is a book, and nothing beside it is."""

import json
import os
import subprocess
import sys

import pytest

import rulepress
from support import contents_of, run, text_of, write_files
from word_files import bookmark, docx, heading, link, p, picture, png

TIDES = "A ship sails twelve leagues a day with the tide, and four against it."
STORMS = "In a storm the pilot rolls to keep the course, or the ship is lost."


def manuscript(chapter="Sea Travel", section="Storms"):
    return docx(
        p("Salt and Sail", style="Title"),
        heading(chapter),
        p(TIDES),
        heading(section, 2),
        p(STORMS),
        heading("Boarding"),
        p("Grapples hold on a four or more."),
    )


def build(file, output, **options):
    return rulepress.build(file, output, pdf=False, **options)


def record(site):
    return (site / "links.lock").read_text("utf-8")


def test_nothing_beside_the_file_is_listed_published_or_changed(tmp_path, monkeypatch):
    beside = {
        "rules.docx": manuscript(),
        "diary.md": "# Diary",
        "pages/index.md": "# Diary",
        "templates/site.css": "/* Diary */",
        "links.lock": "not a record",
        "mkdocs.yml": "site_name: Diary",
    }
    folder = write_files(tmp_path / "Documents", beside)
    before = contents_of(folder)
    listed = []
    for name in ("scandir", "listdir"):

        def watched(path=".", real=getattr(os, name)):  # noqa: B008
            listed.append(path)
            return real(path)

        monkeypatch.setattr(os, name, watched)
    built = build(folder / "rules.docx", folder / "site")
    assert str(folder) not in map(str, listed)
    assert not (built.warnings or built.notes)
    site = contents_of(built.output)
    assert contents_of(folder) == before | {f"site/{path}": data for path, data in site.items()}
    assert not any(b"Diary" in data or path.endswith(".docx") for path, data in site.items())
    assert text_of(built.output).startswith("Salt and Sail Sea Travel Boarding")
    assert 'lang="en-GB"' in site["index.html"].decode()


def test_links_survive_renamed_headings_and_never_pass_to_another_manuscript(tmp_path):
    other = docx(heading("The Traitor"), p(TIDES))
    folder = write_files(tmp_path / "Downloads", {"rules.docx": manuscript(), "notes.docx": other})
    site = folder / "site"
    build(folder / "rules.docx", site)
    build(folder / "notes.docx", site)
    assert "sea-travel" not in record(site)
    write_files(folder, {"rules (1).docx": manuscript("Voyages", "Foul Weather")})
    build(folder / "rules (1).docx", site)
    assert "voyages/" in (site / "sea-travel/index.html").read_text("utf-8")
    assert "/voyages/#foul-weather" in record(site).partition("/sea-travel/#storms")[2]
    assert "traitor" not in record(site).lower()


@pytest.mark.slow
def test_a_manuscript_that_has_moved_finds_its_links_in_its_site(tmp_path):
    write_files(tmp_path, {"old/rules.docx": manuscript(), "new/rules.docx": manuscript("Voyages")})
    build(tmp_path / "old/rules.docx", tmp_path / "site")
    build(tmp_path / "new/rules.docx", tmp_path / "site")
    assert "voyages/" in (tmp_path / "site/sea-travel/index.html").read_text("utf-8")


@pytest.mark.slow
def test_a_deleted_chapter_is_a_note_that_asks_for_no_settings(tmp_path):
    file = tmp_path / "rules.docx"
    file.write_bytes(manuscript())
    build(file, tmp_path / "site")
    file.write_bytes(docx(heading("Sea Travel"), TIDES, heading("Storms", 2), STORMS))
    [note] = build(file, tmp_path / "site", strict=True).notes
    assert str(note).startswith(
        "rules.docx: note: 2 links of an earlier version, such as /boarding/"
    )


@pytest.mark.slow
def test_a_folder_called_site_that_is_the_authors_is_left_alone(tmp_path):
    files = {"rules.docx": manuscript(), "mkdocs.yml": "site_name: A", "site/index.html": "Mine"}
    before = contents_of(write_files(tmp_path, files))
    done = run("build", "rules.docx", "--no-pdf", cwd=tmp_path, status=1)
    assert "which rulepress did not make" in done.stderr
    assert contents_of(tmp_path) == before


def test_a_problem_names_the_heading_and_the_first_words(tmp_path):
    faulty = docx(
        heading("Sea Travel"),
        heading("Storms", 2),
        p("See ", link("#gone", "the old rule"), "."),
        p("A gale costs {{ cell(“winds”, “gale”, “cost”) }} hull points each watch."),
    )
    write_files(tmp_path, {"rules.docx": faulty})
    report = json.loads(
        run("check", "rules.docx", "--format", "json", cwd=tmp_path, status=1).stdout
    )
    dead_link, call = report["problems"]
    assert (dead_link["severity"], dead_link["words"]) == ("warning", "See the old rule.")
    assert call == {
        "file": "rules.docx",
        "line": None,
        "heading": "Storms",
        "words": "A gale costs {{ cell(“winds”, “gale”,…",
        "severity": "error",
        "message": 'no table "winds"',
    }


@pytest.mark.slow
def test_each_edition_has_only_the_pictures_that_it_shows(tmp_path):
    coast = png(colour="blue")
    lair = png(colour="black")
    file = tmp_path / "rules.docx"
    file.write_bytes(
        docx(
            heading("Coast"),
            p(picture(coast, "The coast"), link("#lair", "Somewhere")),
            heading("Deeps"),
            p(bookmark("lair"), picture(lair, "The lair"), "Kraken", style="Secret"),
        )
    )
    players = contents_of(build(file, tmp_path / "site").output)
    assert [path for path in players if "pictures/" in path] == ["pictures/the-coast.png"]
    assert not any(b"Kraken" in data for data in players.values())
    gms = contents_of(build(file, tmp_path / "site-gm", gm=True).output)
    assert "pictures/the-lair.png" in gms
    assert "Kraken" in text_of(tmp_path / "site-gm", "deeps")


@pytest.mark.slow
def test_pictures_are_printed(tmp_path):
    file = tmp_path / "rules.docx"
    file.write_bytes(docx(heading("Coast"), p(picture(png(123, 45), "The coast"))))
    run("build", file, "-o", tmp_path / "site", pdf="print/rulebook-a4.pdf")
    listed = subprocess.check_output(
        ["pdfimages", "-list", tmp_path / "site/print/rulebook-a4.pdf"]
    )
    assert b"123 45" in b" ".join(listed.split())


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("rules.doc", "Save As"),
        ("rules.ODT", "LibreOffice"),
        ("rules.rtf", "Save As"),
        ("rules.pages", "Export To"),
        ("rules.gdoc", "Download"),
    ],
)
def test_another_format_is_told_how_to_become_a_manuscript(tmp_path, name, advice):
    (tmp_path / name).write_bytes(b"text")
    with pytest.raises(rulepress.BookError, match=f"must be a .docx file.*{advice}"):
        build(tmp_path / name, tmp_path / "site")


def test_a_folder_of_word_files_is_told_to_name_one(tmp_path):
    folder = write_files(tmp_path / "game", {"rules.docx": manuscript()})
    with pytest.raises(rulepress.BookError, match=r'no book here.*build ".*rules\.docx"'):
        build(folder, tmp_path / "site")
    with pytest.raises(rulepress.BookError, match="no such file"):
        build(folder / "rulez.docx", tmp_path / "site")


@pytest.mark.slow
def test_only_a_changed_manuscript_loads_the_reader(tmp_path):
    script = (
        "import sys, rulepress\n"
        "rulepress.build(sys.argv[1], 'site', pdf=False)\n"
        "print('rulepress.manuscripts.word' in sys.modules, 'rulepress.manuscripts' in sys.modules)"
    )

    def loaded(book):
        command = [sys.executable, "-c", script, book]
        return subprocess.check_output(command, cwd=tmp_path, text=True).strip()

    files = {"rules.docx": manuscript(), "book/book.yml": "format: 1", "book/pages/a.md": "# A"}
    write_files(tmp_path, files)
    assert loaded("rules.docx") == "True True"
    assert loaded("rules.docx") == "False True"
    assert loaded("book") == "False False"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a user's folders private")
def test_the_cache_keeps_one_version_and_only_for_its_owner(tmp_path):
    cache = tmp_path / "cache"
    for words in ("Withdrawn", "Final"):
        write_files(tmp_path, {"rules.docx": docx(heading("Plot"), p(words))})
        run("table", "--book", "rules.docx", cwd=tmp_path, env={"RULEPRESS_CACHE": cache})
    [entry] = contents_of(cache / "manuscripts").values()
    assert b"Final" in entry
    assert b"Withdrawn" not in entry
    assert (cache / "manuscripts").stat().st_mode & 0o077 == 0

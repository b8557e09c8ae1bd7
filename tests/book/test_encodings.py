"""A file that is not Unicode is read in the code page of its book's language, with a note."""

import json

import pytest

from support import build, problems_of, run, text_of, write_book, write_files

NAMES = {
    "en": ("cp1252", "Épée £15 ¼ Daño"),
    "pl": ("cp1250", "Łuk żelazny"),
    "ru": ("cp1251", "Длинный меч"),
    "el": ("cp1253", "Ξίφος"),
    "tr": ("cp1254", "Kılıç"),
    "he": ("cp1255", "חרב"),
    "ja": ("cp932", "長剣"),
    "zh-CN": ("gbk", "长剑"),
    "zh-TW": ("big5", "長劍"),
}


@pytest.mark.parametrize("language", NAMES)
@pytest.mark.parametrize("unicode", [None, "utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_every_kind_of_file_reads_as_it_was_written(tmp_path, language, unicode):
    page, name = NAMES[language]
    texts = {
        "book.yml": f"title: {name}\nlanguage: {language}\n",
        "data/gear.csv": f"Name;Cost\n{name};15\n",
        "pages/index.md": f'# {name}\n\n{{{{ book.title }}}} {{{{ rows("gear")[0].name }}}}',
    }
    book = write_files(
        tmp_path / "book", {path: t.encode(unicode or page) for path, t in texts.items()}
    )
    for _ in ("clean", "cached"):
        built = build(book, strict=True)
        assert text_of(built.output) == f"{name} {name} {name}"
        notes = [note for note in built.notes if note.kind == "encoding"]
        assert [note.place.file for note in notes] == ([] if unicode else list(texts))


def test_the_note_says_how_the_file_was_read_and_fails_nothing(tmp_path):
    write_book(tmp_path / "base", {"book.yml": "language: pl"})
    files = {"book.yml": "extends: ../base", "data/gear.csv": "Nazwa\nŁuk\n".encode("cp1250")}
    book = write_files(tmp_path / "book", files)
    done = run("build", "--no-pdf", "--strict", cwd=book)
    assert (
        "data/gear.csv: note: this file is not Unicode, so it was read as Windows-1250"
        in done.stderr
    )
    assert "warning" not in done.stdout + done.stderr
    assert "Łuk" in run("table", "gear", cwd=book).stdout
    report = json.loads(run("check", "--strict", "--format", "json", cwd=book).stdout)
    assert (report["ok"], report["problems"], len(report["notes"])) == (True, [], 1)


def test_a_jekyll_site_s_language_counts(tmp_path):
    files = {"_config.yml": "lang: ru", "index.md": "# Гномы".encode("cp1251")}
    assert text_of(build(write_files(tmp_path / "book", files)).output) == "Гномы"


def test_a_letter_far_into_a_file_decides_too(tmp_path):
    page = ("word " * 100_000 + "café\n").encode("cp1252")
    assert text_of(build(write_book(tmp_path / "book", {"pages/index.md": page})).output).endswith(
        "café"
    )


def test_what_is_not_text_is_refused(tmp_path):
    [problem] = problems_of(
        write_book(tmp_path / "book", {"data/t.csv": b"PK\3\4\0\0\xff\xfe" * 9})
    )
    assert problem.startswith("data/t.csv")
    assert "save" in problem

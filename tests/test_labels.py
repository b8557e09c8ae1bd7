"""Every word of ours that a reader sees comes from the catalogue."""

import re
import subprocess

import pytest
import yaml

from rulepress.markup.tree import parse_html, visible_text
from rulepress.support.labels import ENGLISH, PLACEHOLDER
from support import REPO, build, problems_of, run, text_of, write_book, write_files

BOOK = {
    "pages/index.md": "# Я\n\n!!! note\n    я[^1]\n\n[^1]: я\n\n"
    '{{ table("т") }}\n\n{{ plot("т", log=true) }}',
    "pages/я.md": "# Ю\n\n[я](index.md)",
    "data/т.csv": "Я,Ю\n1,2\n2,3\n",
    "tables.yml": "т: {basis: computed}",
    "characters/я.yml": "name: Я",
    "characters/ю.yml": "name: Ю",
}
# Names of formats and papers, a unit, a flag, and Roman page numbers
NOT_WORDS = {"CSV", "JSON", "PDF", "Letter", "mm", "flip", "short", "long", "ii", "iii", "iv"}


def words_in(text):
    return set(re.findall(r"[A-Za-z]{2,}", text)) - NOT_WORDS


def test_with_every_label_reworded_no_english_is_left_and_no_anchor_moves(tmp_path):
    """The book and its labels are in Cyrillic, so any Latin word is one of ours that escaped."""
    labels = {
        key: " ".join(["ж", *(m[0] for m in PLACEHOLDER.finditer(text))])
        for key, text in ENGLISH.items()
    }
    write_files(tmp_path / "base", BOOK | {"book.yml": "title: Я"})
    settings = {
        "title": "Ю",
        "version": "1",
        "extends": "../base",
        "changes": {"т": {"remove": [1]}},
    }
    english = build(write_files(tmp_path / "english", {"book.yml": yaml.dump(settings)})).output
    book = write_files(tmp_path / "book", {"book.yml": yaml.dump(settings | {"labels": labels})})
    site = build(book, pdf=True, strict=True).output
    for page in site.rglob("*.html"):
        tree = parse_html(page.read_text("utf-8"))
        spoken = [
            e.attrs.get(name) or ""
            for e in tree.css("*")
            for name in ("title", "alt", "aria-label")
        ]
        assert words_in(" ".join([visible_text(tree), *spoken])) == set(), page
    pdfs = list(site.rglob("*-a4.pdf"))
    assert len(pdfs) > 10
    for pdf in pdfs:
        assert words_in(subprocess.check_output(["pdftotext", pdf, "-"], text=True)) == set(), pdf
    for url in ("sheets", "changes"):
        anchors = (
            re.findall(r'<h\d id="([^"]+)"', (s / url / "index.html").read_text("utf-8"))
            for s in (english, site)
        )
        assert next(anchors) == next(anchors) != []


def test_each_label_that_a_script_asks_for_is_sent_to_it(tmp_path):
    site = build(write_book(tmp_path / "book", {})).output
    sent = (site / "assets/rulepress.js").read_text("utf-8").partition("\n")[0]
    scripts = [*REPO.glob("templates/web/page/*.js"), *REPO.glob("templates/web/scripts/*.js")]
    scripts += REPO.glob("templates/web/characters/*.js")
    asked = {
        key
        for script in scripts
        for key in re.findall(r'\blabel\("(\w+)"', script.read_text("utf-8"))
    }
    assert len(asked) > 30
    assert [key for key in asked if f'"{key}":' not in sent] == []


def test_labels_stay_text_are_inherited_and_reach_a_cached_build(tmp_path):
    base = write_book(tmp_path / "base", {"pages/index.md": "!!! note\n    a"})
    book = write_files(tmp_path / "book", {"book.yml": "extends: ../base\nlabels: {to_read: Lire}"})
    build(book)
    write_files(
        base,
        {"book.yml": "labels: {box_note: '<b>*N*', search: '@@x@@ </script>', roll: </script>}"},
    )
    site = build(book).output
    assert text_of(site).endswith("<b>*N* a")
    assert '<h3 id="to-read">Lire</h3>' in (site / "sheets/index.html").read_text("utf-8")
    assert "<span>@@x@@ &lt;/script&gt;</span>" in (site / "index.html").read_text("utf-8")
    assert 'to_read: "Lire"\n' in run("labels", "--book", book).stdout


def test_material_s_translations_stay(tmp_path):
    site = build(
        write_book(tmp_path / "book", {"book.yml": "language: fr\nlabels: {footer: Bas}"})
    ).output
    html = (site / "index.html").read_text("utf-8")
    assert all(part in html for part in ('<html lang="fr"', "<span>Recherche", 'aria-label="Bas"'))


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ("rol: Lancer", 'no label "rol"; did you mean "roll"?'),
        (
            "version: Édition {number}",
            'the label "version" has nothing to put for {number}; choose from "version"',
        ),
    ],
)
def test_a_slip_in_a_label_is_named(tmp_path, labels, message):
    book = write_book(tmp_path / "book", {"book.yml": f"title: T\nlabels:\n  {labels}"})
    assert problems_of(book) == [f"book.yml:3: error: {message}"]

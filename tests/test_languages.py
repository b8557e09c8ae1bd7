"""Numbers, plurals, order and dice follow the book's language, and exported data does not."""

import json
import re
import subprocess

import pytest

from rulepress.support.labels import labels_for
from support import article, build, contents_of, problems_of, run, text_of, write_book

NUMBERS = {
    "pages/index.md": """
        # Home

        {{ odds("2d6 >= 8")|percent(1) }} ; {{ 3|ordinal }} ; {{ ["pain","sel","vin"]|series }} ;
        {{ 12345.5 }} ; {{ 12000|number|round + 1.5|fixed|float }} ;
        <span style="width: {{ 1.5 }}em; top: {{ 0.125|percent(1) }}">{{ 2.5 }}</span>

        {{ table("gear") }}

        {{ table("omens") }}

        {{ plot("gear", y="weight", kind="line") }}
    """,
    "data/gear.csv": "name,weight\nZèbre,0.25\nÉpée,1.50\n",
    "data/omens.csv": "roll,omen\n1,Rain\n2-3,Sun\n",
    "tables.yml": """
        gear:
          sort: name
          columns:
            half: {formula: "max(weight, 0.5) / 2"}
            heavy: {formula: weight > 1}
            load: {formula: 'weight|fixed ~ " kg / 1.000"'}
        omens: {roll: 1d3}
    """,
    "calculators.yml": "c: {ask: {a: {range: 0 to 9 by 0.5, default: 1}},"
    " work_out: {b: a / 4, c: a|fixed, d: a > 1}}",
    "characters/ila.yml": "name: Ila\npace: 1.5",
}


def book_in(language, folder, files=NUMBERS):
    return write_book(folder, {"book.yml": f"title: T\nlanguage: {language}"} | files)


def test_one_book_in_three_languages_by_one_process_and_one_cache(tmp_path):
    wanted = {
        "fr": "41,7 % ; 3e ; pain, sel et vin ; 12 345,5 ; 12 001,5 ; 2,5",
        "de": "41,7 % ; 3. ; pain, sel und vin ; 12.345,5 ; 12.001,5 ; 2,5",
        "en": "41.7% ; 3rd ; pain, sel and vin ; 12,345.5 ; 12,001.5 ; 2.5",
    }
    texts, pages, exports = {}, {}, []
    for language, sentence in wanted.items():
        site = build(book_in(language, tmp_path / "book"), strict=True).output
        texts[language], pages[language] = text_of(site), article(site)
        assert sentence in texts[language]
        assert 'style="width: 1.5em; top: 12.5%"' in pages[language]
        exports.append(contents_of(site / "data"))
    assert "Épée 1,50 0,75 oui 1,5 kg / 1,000 Zèbre 0,25 0,25 non" in texts["fr"]
    assert "ja 1,5 kg / 1.000" in texts["de"]
    assert "Chances 1 Rain 33,3 %" in texts["fr"]
    assert 'data-why="max(1,5; 0,5) ÷ 2"' in pages["fr"]
    assert re.search(r">0,\d</text>", pages["fr"])
    assert exports[0] == exports[1] == exports[2] != {}
    ids = [re.findall(r' (?:id|data-order)="[^"]*"', page) for page in pages.values()]
    assert ids[0] == ids[1] == ids[2]


def test_pages_that_workers_render_are_in_the_language(tmp_path):
    pages = {f"pages/p{n}.md": "# P\n\n{{ 0.5 }}" for n in range(32)}
    site = build(book_in("fr", tmp_path / "book", pages)).output
    assert {text_of(site, f"p{n}") for n in range(32)} == {"P 0,5"}


def test_the_commands_follow_the_language_but_json_does_not(tmp_path):
    book = book_in("fr", tmp_path / "book")
    assert run("calculate", "c", "a=1,5", "--book", book).stdout.splitlines() == [
        "B: 0,38  (1,5 ÷ 4)",
        "C: 1,5",
        "D: oui",
    ]
    done = run("calculate", "c", "a=1.5", "--book", book, "--format", "json")
    assert json.loads(done.stdout)["results"] == {"b": 0.375, "c": "1.5", "d": True}
    run("sheet", "ila", "--book", book, "-o", pdf := tmp_path / "ila.pdf")
    assert "1,5" in subprocess.check_output(["pdftotext", pdf, "-"], text=True)


def test_polish_has_its_own_alphabet_and_alone_rolls_2k6(tmp_path):
    files = {
        "pages/index.md": '{{ mean("4k6k3") }} {{ column("t", "name")|join(" ") }}\n\n'
        "| k4 | A |\n|-|-|\n| 1-2 | a |\n| 3-4 | b |",
        "data/t.csv": "name,2k6\nŁuk,2-6\nMiecz,7\nLwy,8-12\n",
        "tables.yml": "t: {roll: 2k6, sort: name}",
        "pages/t.md": '{{ table("t") }}',
        "translations/fr/book.yml": "title: T",
    }
    settings = {"book.yml": "title: T\nlanguage: pl\ntranslations: [fr]"}
    site = build(write_book(tmp_path / "book", files | settings), strict=True).output
    assert "12,24 Lwy Łuk Miecz" in text_of(site)
    assert 'data-roll="k4"' in article(site)
    assert 'data-roll="2d6"' in article(site, "fr/t")
    assert 'cannot read the dice "2k6"' in " ".join(
        problems_of(book_in("en", tmp_path / "book", files))
    )


@pytest.mark.parametrize(
    ("language", "count", "text"),
    [
        ("ru", 21, "21 результат"),
        ("ru", 3, "3 результата"),
        ("ru", 11, "11 результатов"),
        ("uk", 21, "21 results"),
        ("en", 1, "1 result"),
    ],
)
def test_plural_forms(language, count, text):
    assert labels_for(language, {})("result_count", count=count) == text

"""A book in a made-up language. It and its labels are Cyrillic, so a Latin word has escaped."""

import re

import yaml

from conftest import built_once
from rulepress.support.labels import ENGLISH, PLACEHOLDER
from support import write_files

BOOK = {
    "book.yml": "title: Я\ncharacter: {ж: я * 2, б: я > 1}",
    "pages/index.md": """
        # Я

        !!! note
            я[^1] 2к6 щит [ю](я.md) {{ 3 | ordinal }} {{ ["а", "б"] | series }}

        [^1]: я

        {{ table("т") }}

        {{ plot("т", y="ю", log=true) }}

        {{ table("к") }}

        {{ table("в") }}

        {{ calculator("с") }}
    """,
    "pages/я.md": "---\nglossary: true\n---\n# Ю\n\n[я](index.md)\n\nщит\n: я",
    "data/т.csv": "Я,Ю\n1,2\n2,3\n3,4\n",
    "data/к.csv": "Я,Ю\n1-3,а\n4-6,б\n",
    "data/в.csv": "Я,Ю,К\n" + "".join(f"я{n},{n},1-3\n" for n in range(1, 31)),
    "tables.yml": """
        т: {basis: computed, columns: {э: {formula: ю * 2}, ы: {formula: ю > 3}}}
        к: {roll: 1к6}
        в: {pages: true, filters: [ю], columns: {к: {refers_to: к}}}
    """,
    "calculators.yml": """
        с:
          ask: {я: {range: 1 to 9, default: 2}}
          work_out:
            а: я > 1
            б: я | ordinal
            в: '[1, 2] | series("or")'
            г: 1 / (я - 3)
            д: roll("1к6")
    """,
    "sheets/sheets.yml": "в: {cards: в, where: ю < 3, back: true}",
    "characters/я.yml": "name: Я\nя: 1",
    "characters/ю.yml": "name: Ю\nя: 2",
}
LABELS = {
    key: " ".join(["ж", *(name[0] for name in PLACEHOLDER.finditer(text))])
    for key, text in ENGLISH.items()
} | {"dice_letter": "ж", "no": "н"}
SPOKEN = ("title", "alt", "aria-label", "placeholder", "data-label", "data-was")
# Names of formats and papers, a unit, a flag, and Roman page numbers
NOT_WORDS = {"CSV", "JSON", "PDF", "Letter", "mm", "flip", "short", "long", "ii", "iii", "iv"}


def words_in(text):
    return set(re.findall(r"[A-Za-z]{2,}", text)) - NOT_WORDS


def written(folder, labels):
    """House rules over the book, so that there is a page of changes."""
    write_files(folder / "base", BOOK)
    changes = {"т": {"remove": [1], "change": {2: {"ю": 5}}}}
    settings = {"title": "Ю", "version": "1", "extends": "../base", "changes": changes}
    return write_files(folder / "book", {"book.yml": yaml.dump(settings | {"labels": labels})})


def built(run_folder):
    """Its site, built once for all tests. Read it; never change it."""
    return built_once(run_folder / "made-up-site", lambda: written(run_folder / "made-up", LABELS))

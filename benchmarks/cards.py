"""What a deck of 300 spells costs, and whether it loses a word.

    python benchmarks/cards.py [SPELLS.json]

The file holds a list of objects, each with a `name` and a Markdown `description`. Without one, the
spells are made up, with the lengths that real ones have.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from measure import measured, print_row, tool
from synthetic import Synthetic

FILES = {
    "book.yml": "title: Grimoire\n",
    "pages/index.md": "# Grimoire\n",
    "tables.yml": "spells: {columns: {description: {markdown: true}}}\n",
    "sheets/sheets.yml": "spell-deck: {cards: spells, back: true}\n",
}


def made_up():
    chance, words = random.Random(300), Synthetic(1)
    for number in range(300):
        sentences = min(45, 1 + round(chance.lognormvariate(2.1, 0.7)))
        paragraphs = (words._prose(min(4, sentences - n)) for n in range(0, sentences, 4))
        values = {"school": words._name(), "range": f"{number % 9 * 10} feet", "duration": "1 hour"}
        yield {
            "name": f"{words._name()} {number}",
            **values,
            "description": "\n\n".join(paragraphs),
        }


def words_of(text):
    return Counter(re.findall(r"[^\W_]+", text))


def main(work, spells):
    for path, text in (FILES | {"data/spells.json": json.dumps(spells)}).items():
        (work / "book" / path).parent.mkdir(parents=True, exist_ok=True)
        (work / "book" / path).write_text(text)
    lengths = [len(spell["description"]) for spell in spells]
    print(f"{len(spells)} spells of {sum(lengths):,} characters; the longest has {max(lengths):,}.")
    wanted = words_of(" ".join(str(value) for spell in spells for value in spell.values()))
    commands = {
        "sheet": (["sheet", "--book", "book", "--sheet", "spell-deck"], "spell-deck-cards-a4.pdf"),
        "build": (["build", "book", "-o", "site"], "site/sheets/spell-deck-cards-letter-long.pdf"),
    }
    print_row("Command", "CPU, s", "Largest process, MB", "Words lost")
    for name, (arguments, pdf) in commands.items():
        cost = measured([tool("rulepress"), *arguments], work, work / f"cache-{name}")
        text = subprocess.check_output(["pdftotext", "-raw", work / pdf, "-"], text=True)
        print_row(name, cost.cpu, round(cost.largest), (wanted - words_of(text)).total())


if __name__ == "__main__":
    given = json.loads(Path(sys.argv[1]).read_text()) if sys.argv[1:] else list(made_up())
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), given[:300])

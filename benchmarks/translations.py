"""What a translation adds to a build: the bundled book alone, and with one and three more."""

import shutil
import statistics
import tempfile
from pathlib import Path

from measure import measured, print_row, tool

BOOK = Path(__file__).parent.parent / "content"
RUNS = 3


def cpu_seconds(folder, languages):
    book = shutil.copytree(BOOK, folder / "book")
    with (book / "book.yml").open("a", encoding="utf-8") as settings:
        settings.write(f"\ntranslations: [{', '.join(languages)}]\n")
    command = [tool("rulepress"), "build", "book", "--no-pdf"]
    return measured(command, folder, folder / "cache").cpu


print_row("Translations", "Clean build, CPU s")
for languages in ([], ["fr"], ["fr", "de", "es"]):
    times = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as scratch:
            times.append(cpu_seconds(Path(scratch), languages))
    print_row(len(languages), statistics.median(times))

"""How the CPU time of formulas and of link matching grows with ten times the work.

Usage: python benchmarks/scaling.py
"""

import gc
import tempfile
import time
from pathlib import Path

from measure import measured, print_row, tool
from synthetic import Synthetic

from rulepress.web.permalinks import record
from rulepress.web.permalinks.model import Record
from rulepress.web.permalinks.successors import Successors

BUILD = [tool("rulepress"), "build", "--no-pdf"]
FORMULAS = """\
gear:
  columns:
    share: cost / sum(column("gear", "cost"))
    grade: lookup("grades", cost, "grade")
"""


def formulas(folder, rows):
    """A whole build of a table with a column sum and a look-up into 500 rows in each row."""
    (folder / "data").mkdir(parents=True)
    gear = "".join(f"Item {n},{n % 5000 + 1}\n" for n in range(rows))
    grades = "".join(f"{n * 10 + 1}-{n * 10 + 10},G{n}\n" for n in range(500))
    (folder / "data/gear.csv").write_text(f"Name,Cost\n{gear}")
    (folder / "data/grades.csv").write_text(f"Cost,Grade\n{grades}")
    (folder / "tables.yml").write_text(FORMULAS)
    (folder / "book.yml").write_text("title: Gear")
    return {"Formulas, whole build": measured(BUILD, folder, folder / ".cache").cpu}


def moved_pages(folder, pages):
    """The build after every page has moved to another folder; and its matching alone."""
    Synthetic(pages).write(folder, for_mkdocs=False)
    measured(BUILD, folder, folder / ".cache")
    before = record.parse((folder / record.FILE).read_text(), "")
    for page in list(folder.glob("pages/**/*.md")):
        page.write_text(page.read_text().replace("part", "volume"))
    for part in list(folder.glob("pages/part*")):
        part.rename(part.with_name(part.name.replace("part", "volume")))
    whole = measured(BUILD, folder, folder / ".cache").cpu
    after = record.parse((folder / record.FILE).read_text(), "")
    assert all(after[address].state == "moved" for address in before if "/part" in address)
    gc.set_threshold(200_000)  # as a build does
    start = time.process_time()
    Successors(before, Record(entry for entry in after.entries() if not entry.state))
    return {"Moved pages, whole build": whole, "Matching alone": time.process_time() - start}


def main():
    print_row("What", "Size", "CPU, s", "Ten times the size, s", "Ratio")
    print_row(*["---"] * 5)
    for work, size in ((formulas, 2000), (moved_pages, 300)):
        with tempfile.TemporaryDirectory() as scratch:
            small, large = (work(Path(scratch, str(n)), n) for n in (size, size * 10))
        for name in small:
            print_row(name, size, small[name], large[name], large[name] / small[name])


if __name__ == "__main__":
    main()

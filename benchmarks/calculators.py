"""The size of the calculators' engine, and how long a form takes to answer a keystroke.

Usage: python benchmarks/calculators.py
"""

import gzip
import random
import shutil
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from measure import CHROMIUM, print_row, tool
from playwright.sync_api import sync_playwright

REPO = Path(__file__).parents[1]
SHOPPING = """\
shop:
  ask:
    purse: {range: 0 to 9999, default: 100}
    kind: {options: [tool, weapon, charm]}
  work_out:
    stock: {formula: 'rows("wares", where={"kind": kind}, sort="cost")', hidden: yes}
    within_reach: stock | selectattr("cost", "le", purse) | list | length
    everything: sum(column("wares", "cost"))
    bargain: {formula: 'odds("3d6 >= " ~ purse % 18)', percent: yes}
"""
# The script's work, and the layout that it causes.
KEYSTROKE = """([selector, values]) => values.map((value) => {
  const box = document.querySelector(selector), start = performance.now();
  box.value = value;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  document.body.getBoundingClientRect();
  return performance.now() - start;
})"""


def write_shop(folder):
    chance = random.Random(1)
    kinds = ["tool", "weapon", "charm"]
    rows = [f"Ware {n},{chance.choice(kinds)},{chance.randrange(500)}" for n in range(1000)]
    (folder / "data").mkdir(parents=True)
    (folder / "pages").mkdir()
    (folder / "book.yml").write_text("title: Shop")
    (folder / "calculators.yml").write_text(SHOPPING)
    (folder / "data/wares.csv").write_text("\n".join(["Name,Kind,Cost", *rows]))
    (folder / "pages/index.md").write_text('# Shop\n\n{{ calculator("shop") }}\n')


def main(folder):
    shutil.copytree(REPO / "content", folder / "explore")
    shutil.copytree(REPO / "examples/lanternfall", folder / "lanternfall")
    write_shop(folder / "shop")
    for book in ("explore", "lanternfall", "shop"):
        subprocess.run([tool("rulepress"), "build", "--no-pdf"], cwd=folder / book, check=True)
    for script in ("engine.js", "forms.js"):
        size = len(gzip.compress((folder / "shop/site/assets" / script).read_bytes()))
        print_row(f"{script}, gzipped, bytes", size)
    forms = {
        "Lanternfall's character": ("lanternfall/site/sheets/fill", "character.xp"),
        "Explore's character": ("explore/site/sheets/fill", "character.level"),
        "Explore's attack": ("explore/site/combat/odds", "attack.attack"),
        "A shop of 1,000 rows": ("shop/site", "shop.purse"),
    }
    print_row("Form", "Median, ms", "Slowest, ms")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        for title, (path, name) in forms.items():
            page = browser.new_page(viewport={"width": 360, "height": 800})
            page.goto((folder / path / "index.html").as_uri())
            page.wait_for_selector(selector := f'[name="{name}"]')
            page.wait_for_timeout(1000)
            times = page.evaluate(KEYSTROKE, [selector, [n % 10 + 1 for n in range(50)]])
            print_row(title, median(times), max(times))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))

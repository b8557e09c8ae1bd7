"""A compendium of 5,000 entries: its build, its filters; and a page of 300 small tables.

Usage: python benchmarks/entries.py
"""

import json
import random
import shutil
import tempfile
from pathlib import Path
from statistics import median

from measure import CHROMIUM, measured, print_row, tool
from playwright.sync_api import sync_playwright

BUILD = [tool("rulepress"), "build", "--no-pdf"]
CLASSES = ["Bard", "Cleric", "Druid", "Monk", "Paladin", "Ranger", "Warlock", "Wizard"]
TABLES = """\
spells:
  pages: true
  filters: [level, school, classes]
  columns:
    classes: {refers_to: classes}
classes: {pages: true}
"""
SMALL_TABLES = """\
# Foes
{% for n in range(300) %}
## Foe {{ n }}

| Grit | Pace | Bulk | Wit | Eye | Charm |
|---|---|---|---|---|---|
| 10 (+0) | 12 (+1) | 14 (+2) | 8 (-1) | 9 (-1) | 11 (+0) |

It bites for 1d6 + 2, and kicks for 2d4.
{% endfor %}
"""
# From the event to the end of the frame that shows its result.
TIMED = """(act) => new Promise((done) => requestAnimationFrame(() => setTimeout(() => {
  const start = performance.now();
  const [selector, text] = act, control = document.querySelector(selector);
  if (text === undefined) control.click();
  else control.dispatchEvent(new Event("input", Object.assign(control, { value: text })));
  requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
})))"""
ACTS = [
    *[["[value=wizard]"], ["[value='3']"], ["[value=wizard]"], ["[value='3']"]],
    *[[".rp-filter input", text] for text in ("b", "ba", "bard 3", "")],
]


def write_spells(folder, count):
    chance = random.Random(1)
    syllables = [a + b for a in "bdfgklmnprstv" for b in ("a", "en", "i", "or", "ul")]
    words = ["".join(chance.choices(syllables, k=chance.randint(1, 3))) for _ in range(4000)]

    def sentence():
        return " ".join(chance.choices(words, k=chance.randint(8, 20))).capitalize() + "."

    spells = [
        {
            "name": f"{chance.choice(words).title()} {n}",
            "level": chance.randrange(10),
            "school": {"name": chance.choice(words[:8]).title()},
            "classes": chance.sample(CLASSES, chance.randint(1, 4)),
            "range": f"{chance.choice([5, 30, 60, 120])} feet",
            "duration": chance.choice(["1 minute", "1 hour", "Instant"]),
            "damage": f"{chance.randint(1, 9)}d{chance.choice([4, 6, 8])}",
            "text": f"{sentence()} {sentence()} *{sentence()}*\n\n{sentence()} {sentence()}",
        }
        for n in range(count)
    ]
    files = {
        "book.yml": "title: Spells",
        "tables.yml": TABLES,
        "data/spells.json": json.dumps(spells, indent=1),
        "data/classes.csv": "\n".join(["Name", *CLASSES]),
        "pages/foes.md": SMALL_TABLES,
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def builds(folder):
    memory = measured(BUILD, folder, folder / ".watched", watch_memory=True).megabytes
    shutil.rmtree(folder / "site")
    (folder / "links.lock").unlink()
    print_row("Clean build, s", measured(BUILD, folder, folder / ".cache").wall)
    print_row("Its memory, MB", memory)
    data = folder / "data/spells.json"
    data.write_text(data.read_text().replace('"1 hour"', '"Instant"', 1))
    print_row("After one cell is edited, s", measured(BUILD, folder, folder / ".cache").wall)


def load_time(browser, url, **options):
    """The time that the page's main thread works, until it has settled."""
    with browser.new_context(**options) as context:
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.goto(url)
        page.wait_for_timeout(500)
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def in_browser(site):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        for device, width in (("desktop", 1280), ("phone", 360)):
            viewport = {"width": width, "height": 800}
            page = browser.new_page(viewport=viewport)
            page.goto((site / "spells/index.html").as_uri())
            for button in page.locator(".rp-facet > [aria-expanded=false]").element_handles():
                button.click()
            page.get_by_role("searchbox").focus()
            page.wait_for_timeout(1000)
            rounds = [[page.evaluate(TIMED, act) for act in ACTS] for _ in range(5)]
            print_row(
                f"The slowest filter, {device}, ms", max(map(median, zip(*rounds, strict=True)))
            )
            page.close()
            url = (site / "foes/index.html").as_uri()
            pairs = [
                [
                    load_time(browser, url, viewport=viewport, java_script_enabled=on)
                    for on in (True, False)
                ]
                for _ in range(9)
            ]
            on, off = map(median, zip(*pairs, strict=True))
            print_row(
                f"300 small tables, {device}: s with scripts, without, and ratio", on, off, on / off
            )


def main():
    with tempfile.TemporaryDirectory() as scratch:
        write_spells(folder := Path(scratch), 5000)
        builds(folder)
        in_browser(folder / "site")


if __name__ == "__main__":
    main()

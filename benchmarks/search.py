"""In a new browser, how soon a search shows its hit, and how much index that took.

Usage: uv run python benchmarks/search.py [PAGES]
"""

import gzip
import statistics
import sys
import tempfile
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from measure import CHROMIUM, measured, print_row, tool
from playwright.sync_api import sync_playwright
from synthetic import Synthetic

# Where each tool shows its hits. Zensical's are in a shadow tree, under no fixed name.
HITS = {
    "rulepress": "[data-search-hit]",
    "Material": ".md-search-result__link",
    "Zensical": "ol li a",
}
QUERIES = 5
# The last has four of the book's twenty commonest words.
ASKED = [
    "{}",
    "how do i roll for {}",
    "what happens if {} hits my armour and wounds me on its turn",
]
# Waits in the page, so that only the browser's own time is counted.
FIRST_HIT = """([selector, name]) => new Promise((resolve) => {
  const look = () => {
    const roots = [document, ...window.shadowRoots];
    const hits = roots.flatMap((root) => [...root.querySelectorAll(selector)]);
    if (!hits.some((hit) => hit.textContent.includes(name))) return setTimeout(look, 5);
    const requests = performance.getEntriesByType("resource").filter((r) => /search/.test(r.name));
    resolve((performance.now() - Math.min(...requests.map((r) => r.startTime))) / 1000);
  };
  look();
})"""
NOTE_SHADOW_ROOTS = """window.shadowRoots = [];
const attach = Element.prototype.attachShadow;
Element.prototype.attachShadow = function () {
  shadowRoots.push(attach.call(this, { mode: "open" }));
  return shadowRoots.at(-1);
};"""


class Host(SimpleHTTPRequestHandler):
    def log_request(self, *_):
        self.server.fetched.add(self.translate_path(self.path))

    def log_message(self, *_):
        pass

    def handle(self):
        with suppress(ConnectionError):
            super().handle()


def figures(maker, site, names, asked="{}"):
    """The median seconds from the first request for search to the hit, and the most kB gzipped."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=str(site)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    seconds, sizes = [], []
    with server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        for name in names[:: len(names) // QUERIES][:QUERIES]:
            server.fetched = set()
            with browser.new_context(service_workers="block") as context:
                seconds.append(_search(context.new_page(), server.server_port, maker, name, asked))
            index = [
                Path(p)
                for p in server.fetched
                if Path(p).relative_to(site).as_posix().startswith("search")
            ]
            sizes.append(sum(len(gzip.compress(path.read_bytes())) for path in index) / 1000)
        server.shutdown()
    return [statistics.median(seconds), max(sizes)]


def _search(page, port, maker, name, asked):
    page.add_init_script(NOTE_SHADOW_ROOTS)
    page.wait_for_timeout(1500)  # a new window keeps the machine busy for a moment
    page.goto(f"http://127.0.0.1:{port}/?q={asked.format(name)}", wait_until="commit")
    if maker == "Zensical":  # it does not read the query from the address
        page.locator(".md-search__button").click(timeout=120_000)
        page.get_by_role("combobox").fill(name, timeout=120_000)
    return page.evaluate(FIRST_HIT, [HITS[maker], name])


def main(pages):
    book = Synthetic(pages)
    print_row("Query", "First hit, s", "Index, kB")
    print_row(*["---"] * 3)
    with tempfile.TemporaryDirectory() as scratch:
        folder = book.write(scratch, for_mkdocs=False)
        measured([tool("rulepress"), "build", "--no-pdf"], folder, folder / ".cache")
        for asked in ASKED:
            print_row(
                asked.format("NAME"), *figures("rulepress", folder / "site", book.names, asked)
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3000)

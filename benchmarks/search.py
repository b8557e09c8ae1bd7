"""In a new browser, how soon a search for a name shows it, and how much index that took."""

import gzip
import statistics
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from measure import CHROMIUM
from playwright.sync_api import sync_playwright

# Where each tool shows its hits. Zensical's are in a shadow tree, under no fixed name.
HITS = {
    "rulepress": "[data-search-hit]",
    "Material": ".md-search-result__link",
    "Zensical": "ol li a",
}
QUERIES = 5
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


def figures(tool, site, names):
    """The median seconds from the first request for search to the hit, and the most kB gzipped."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=str(site)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    seconds, sizes = [], []
    with server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        for name in names[:: len(names) // QUERIES][:QUERIES]:
            server.fetched = set()
            with browser.new_context(service_workers="block") as context:
                seconds.append(_search(context.new_page(), server.server_port, tool, name))
            index = [
                Path(p)
                for p in server.fetched
                if Path(p).relative_to(site).as_posix().startswith("search")
            ]
            sizes.append(sum(len(gzip.compress(path.read_bytes())) for path in index) / 1000)
        server.shutdown()
    return [statistics.median(seconds), max(sizes)]


def _search(page, port, tool, name):
    page.add_init_script(NOTE_SHADOW_ROOTS)
    page.wait_for_timeout(1500)  # a new window keeps the machine busy for a moment
    page.goto(f"http://127.0.0.1:{port}/?q={name}", wait_until="commit")
    if tool == "Zensical":  # it does not read the query from the address
        page.locator(".md-search__button").click(timeout=120_000)
        page.get_by_role("combobox").fill(name, timeout=120_000)
    return page.evaluate(FIRST_HIT, [HITS[tool], name])

"""Searching as a reader does."""

from urllib.parse import unquote, urlencode

from playwright.sync_api import expect

# Type the query into an empty box, and wait for its answer.
ASK = """async (query) => {
  const box = document.querySelector("[role=combobox]");
  const status = document.querySelector(".rp-results [role=status]");
  for (const value of ["", query]) {
    status.textContent = "waiting";
    box.value = value;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    while (status.textContent === "waiting") await new Promise((next) => setTimeout(next, 5));
  }
}"""


def ranks(page, url, queries):
    """The place of the right hit for each query, from 1; 99 if it is not among the first."""
    found, status = {}, page.locator(".rp-results [role=status]")
    page.goto(f"{url}index.html?{urlencode({'q': next(iter(queries))})}")
    expect(status).not_to_be_empty()
    for query, wanted in queries.items():
        page.evaluate(ASK, query)
        links = page.locator("[data-search-hit]").evaluate_all("hits => hits.map(a => a.href)")
        places = [unquote(link).removeprefix(url) for link in links]
        found[query] = next((n for n, place in enumerate(places, 1) if place in wanted), 99)
    return found

"""The page `pinned/`. It is empty: its script cuts the reader's pins from the other pages."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import count

from rulepress.markup.text import escape
from rulepress.render.model import ROOT, Edition
from rulepress.support import bundled
from rulepress.support.labels import for_scripts
from rulepress.web.bundles import bundle
from rulepress.web.calculators import CalculatorFiles
from rulepress.web.permalinks.forwarding import Forwards, script_data

# A browser stores these two folders before the pages, however large the book is.
_SCRIPT = "assets/scripts/pins.js"
_STYLESHEET = "assets/stylesheets/pins.css"
_MADE_OF_TEXT = ("changes", "home")  # of the generated pages; the others need their own scripts

Versioned = Callable[[str], str]  # gives the address of one of the site's files


class PinnedPage:
    """It is no page of the edition, so search, the rulebook and the link record lack it."""

    def __init__(self, edition: Edition, forwards: Mapping[str, Forwards]) -> None:
        self._edition = edition
        self._forwards = forwards
        self.url = self._free_url()

    def _free_url(self) -> str:
        """A book that has, or once had, something at `pinned/` keeps that address."""
        urls = [page.url for page in self._edition.pages.values()]
        paths = (*urls, *self._forwards, *self._edition.assets)
        taken = {path.casefold().removesuffix("index.html").rstrip("/") for path in paths}
        name = "pinned"
        numbers = count(2)
        while name in taken:
            name = f"pinned-{next(numbers)}"
        return f"{name}/"

    def files(self, calculators: CalculatorFiles, versioned: Versioned) -> dict[str, bytes]:
        """Make the stylesheet, and the script below the data that `pins/places.ts` describes."""
        pages = self._edition.pages.values()
        tools = [page for page in pages if page.generated and page.kind not in _MADE_OF_TEXT]
        pinnable = {
            "pages": [page.url for page in pages],
            "tools": [page.url for page in tools],
            "forwards": self._forwards,
            "calculators": self._calculators(calculators, versioned),
        }
        labels = for_scripts(self._edition.book.labels, "pins")
        data = (
            f"rulepress.pinnable = {script_data(pinnable)};"
            f" Object.assign(rulepress.labels, {script_data(labels)});\n"
        )
        return {
            _SCRIPT: data.encode() + bundle("pins.js"),
            _STYLESHEET: (bundled.TEMPLATES / "web" / "pinned.css").read_bytes(),
        }

    def _calculators(self, files: CalculatorFiles, versioned: Versioned) -> dict[str, object]:
        """Say which pages show each calculator, and which scripts it needs."""
        shown: dict[str, list[str]] = {}
        scripts = {}
        for page in self._edition.pages.values():
            for name in () if page.generated else page.calculators:
                shown.setdefault(name, []).append(page.url)
                paths = files.scripts_of(replace(page.with_html(""), calculators=(name,)))
                scripts[name] = [versioned(path).removeprefix(ROOT) for path in paths]
        return {name: {"pages": shown[name], "scripts": scripts[name]} for name in shown}

    def slots(self, versioned: Versioned) -> dict[str, str]:
        """Fill the slots of the frame that are this page's own, but for its menus."""
        book = self._edition.book
        title = book.labels.html("pinned")
        content = (
            f'<div class="rp-screen"><header><h1>{title}</h1></header>'
            f"<noscript><p>{book.labels.html('pins_need_script')}</p></noscript></div>"
        )
        head = (
            '<meta name="robots" content="noindex, nofollow">'
            f'<link rel="stylesheet" href="{versioned(_STYLESHEET)}">'
        )
        return {
            "title": title,
            "window": f"{title} · {escape(book.settings.title)}",
            "page": "",
            "preview": head,
            "above": "",
            "contents": "",
            "no_contents": " hidden",
            "neighbours": "",
            "content": content,
            "scripts": f'<script defer src="{versioned(_SCRIPT)}"></script>',
        }

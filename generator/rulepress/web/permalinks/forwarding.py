"""What a browser needs to follow an old link: small pages, and lists of old anchors."""

import json
from collections import defaultdict
from typing import Any
from urllib.parse import quote

from rulepress.book.model import Book
from rulepress.book.pages import url_for
from rulepress.markup.text import escape
from rulepress.render.links.linker import site_address
from rulepress.support import bundled
from rulepress.web.permalinks.guesses import guessed
from rulepress.web.permalinks.model import LinkRecord, Record

Forwards = dict[str, str]  # by anchor, "" for the page itself: an address from the site's root


def forwards_by_page(record: Record) -> dict[str, Forwards]:
    """Group old links by the URL of their page, whether or not that page is left."""
    pages: dict[str, Forwards] = defaultdict(dict)
    guesses = guessed(record)
    for entry in record.forwards():
        # The record is a file of the book, so its addresses are not trusted as paths.
        if url_for(entry.page) == entry.page[1:]:
            url, _, anchor = entry.leads_to[1:].partition("#")
            notice = _notice(entry, entry.address in guesses)
            target = quote(url) + notice + site_address("", anchor)
            pages[entry.page[1:]][entry.anchor] = target
    return pages


def _notice(old: LinkRecord, is_guess: bool) -> str:
    """Write a query that has the page tell the reader, unless it is plainly the same place."""
    title = quote(old.title or old.anchor, safe="")
    if old.state == "gone":
        return f"?gone={title}"
    return f"?was={title}" if is_guess else ""


def script_data(value: Any) -> str:
    """Write JSON that is safe inside a <script>."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def root_of(url: str) -> str:
    """Give the relative path from the page at this URL up to the site's root."""
    return "../" * url.count("/") or "./"


def standalone(name: str, **slots: str) -> str:
    """Fill one of the small pages that do without the site's frame."""
    parts = (bundled.TEMPLATES / "web" / name).read_text("utf-8").split("@@")
    parts[1::2] = [slots[slot] for slot in parts[1::2]]
    return "".join(parts)


def forwarding_page(url: str, forwards: Forwards, title: str, preview: str, book: Book) -> str:
    """`preview` is the new page's OpenGraph tags, so that an old link still unfurls in a chat."""
    target = escape(root_of(url) + forwards.get("", ""))
    link = f'<a href="{target}">{escape(title)}</a>'
    return standalone(
        "moved.html",
        language=book.settings.language,
        title=escape(title),
        preview=preview,
        target=target,
        notice=book.labels.html("page_moved", page=link),
        data=script_data({"root": root_of(url), "forwards": forwards}),
    )

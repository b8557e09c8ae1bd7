"""Which files are pages, and at what addresses."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from rulepress.book.model import PageSource
from rulepress.problems import BookError, Problems
from rulepress.support import limits
from rulepress.support.file_system import writable_path

MARKDOWN = (".md", ".markdown", ".mdown", ".mkd")
_PLAIN_PATH = re.compile(r"[\w-]{1,200}(?:/[\w-]{1,200})*", re.ASCII)
_UNFIT_FOR_PATHS = re.compile(r'[#?%\\:*"<>|\x00-\x1f]')


def is_markdown(path: str) -> bool:
    return path.lower().endswith(MARKDOWN)


def is_index(path: str) -> bool:
    """Tell whether the file is its folder's own page."""
    return stem(path).lower() in ("index", "readme", "_index")


def stem(path: str) -> str:
    """Return the file's name, without its folder and suffix."""
    name = path.rpartition("/")[2]
    return name.rpartition(".")[0] or name


def refuse_too_many(pages: int) -> None:
    """Raise a `BookError` if the book has more pages than the limit."""
    if pages > limits.PAGES:
        raise BookError(f"the book is over the limit of {limits.PAGES:,} pages; split it")


def safe_path(path: str) -> str:
    """Give a path that stays inside the site, and that URLs and this file system can hold."""
    if _PLAIN_PATH.fullmatch(path):  # as most are
        return writable_path(path)
    parts = []
    for written in path.split("/"):
        part = _UNFIT_FOR_PATHS.sub("-", written).strip(" .")
        if part:
            parts.append(part.encode()[:200].decode(errors="ignore"))
    return writable_path("/".join(parts))


def url_for(address: str) -> str:
    """Turn an address that an author wrote, such as a `permalink`, into the site's."""
    path = re.sub(r"(^|/)index\.html?$", "", safe_path(unquote(address)))
    return path if not path or path.endswith((".html", ".htm")) else path + "/"


def own_url(path: str, meta: Mapping[str, Any]) -> str:
    """Work out the address of a page in a book that has a `book.yml`."""
    permalink = meta.get("permalink")
    if isinstance(permalink, str) and "/:" not in permalink and url_for(permalink) != "404.html":
        return url_for(permalink)
    folder = posixpath.dirname(path)
    name = stem(path).lstrip("_")
    address = safe_path(folder if is_index(path) else f"{folder}/{name}")
    return address + "/" if address else ""


def with_unique_urls(pages: dict[str, PageSource], problems: Problems) -> dict[str, PageSource]:
    """Of pages that want one address, all but one get another."""
    owners: dict[str, PageSource] = {}

    def claim(page: PageSource) -> tuple[bool, ...]:
        own = not page.passages[0].inherited
        return "permalink" in page.meta, own, stem(page.path).lower() == "index"

    for page in sorted(pages.values(), key=claim, reverse=True):
        # Compared without case, as the file systems of Windows and macOS do.
        if owner := owners.get(page.url.casefold()):
            base = page.url.rstrip("/")
            if is_index(page.path):
                base = safe_path(f"{base}/{stem(page.path)}")
            url = base + "/"
            count = 1
            while url.casefold() in owners:
                count += 1
                url = f"{base}-{count}/"
            if not is_index(page.path):
                message = f'{owner.place.file} has this address too, so this page is at "{url}"'
                problems.warn(f"{message}; rename one of them", page.place, "shared address")
            page = pages[page.path] = replace(page, url=url)
        owners[page.url.casefold()] = page
    return pages

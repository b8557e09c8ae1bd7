"""The service worker, and its list of what to keep for use without a network."""

import json
import re
import zlib
from collections.abc import Mapping
from typing import NamedTuple

from rulepress.render.links.linker import site_address
from rulepress.support import limits
from rulepress.support.cache import digest
from rulepress.web.bundles import bundle
from rulepress.web.look.fonts import CUT_FOLDER

# What a reader needs most is stored first.
_FIRST = ("assets/stylesheets/", "assets/rulepress", CUT_FOLDER)
_SEARCH = ("search/", "assets/scripts/", "assets/vendor/snowball/")
# A player at the table needs these before the pages of a book that is too large to store.
_PLAY = (
    "sheets/play/",
    "assets/play/",
    "assets/rows/",
    "sheets/party/",
    "assets/party/",
    "assets/calculators/character.js",
    "assets/engine.js",
    "assets/forms.js",
    "assets/printing.js",
)
_NEVER_UNASKED = 9  # the rank of the rulebook PDFs, which only repeat the pages
_CHARSET = b'<meta charset="utf-8">'
_BEFORE_MARK = _CHARSET + b'<meta name="rulepress-version" content="'
_MARK = re.compile(_BEFORE_MARK + rb"(rp-[0-9a-f]{12})")


class _File(NamedTuple):
    rank: int
    url: str
    size: int
    version: str
    is_variant: bool


class OfflineList:
    """The list collects the site's files, and chooses which a browser stores without asking."""

    def __init__(self, variant_files: Mapping[str, bool], *, index_links: bool) -> None:
        """`variant_files` has those of each playbook's sheet, and whether they are needed."""
        self._variant_files = variant_files
        self._index_file = "index.html" if index_links else ""
        self._files: list[_File] = []

    def add(self, path: str, size: int, version: str) -> None:
        """Note a file, with what `version_of` gave for it."""
        # Only a host shows the 404 page, and some will not serve it by its name.
        if path == "404.html":
            return
        is_index = f"/{path}".endswith("/index.html")
        url = site_address(path.removesuffix("index.html") if is_index else path)
        rank = _rank(path) if self._variant_files.get(path, True) else _NEVER_UNASKED
        is_variant = path in self._variant_files
        self._files.append(_File(rank, url, size, version, is_variant))

    def files(self) -> dict[str, bytes]:
        """Make `offline.json` and the service worker, once every other file has been added."""
        unasked, on_request = self._divided()
        versions = {"unasked": _versions(unasked), "onRequest": _versions(on_request)}
        listing = json.dumps(versions, separators=(",", ":"))
        is_partial = any(file.rank < _NEVER_UNASKED for file in on_request)
        edition = {
            "name": digest(listing)[:16],
            "list": _checksum(listing.encode()),
            "bytesLeft": sum(file.size for file in on_request) if is_partial else 0,
            "indexFile": self._index_file,
        }
        head = f"const EDITION = {json.dumps(edition)};\n"
        worker = head.encode() + bundle("service-worker.js")
        return {"offline.json": listing.encode(), "service-worker.js": worker}

    def _divided(self) -> tuple[list[_File], list[_File]]:
        """Divide the files into those that a browser stores without asking, and the rest."""
        unasked = []
        on_request = []
        room = limits.OFFLINE_BYTES
        variants_room = limits.OFFLINE_VARIANT_BYTES
        for file in sorted(self._files, key=lambda file: (file.rank, file.is_variant)):
            most = min(room, variants_room) if file.is_variant else room
            if file.rank < _NEVER_UNASKED and file.size <= most:
                unasked.append(file)
                room -= file.size
                variants_room -= file.size if file.is_variant else 0
            else:
                on_request.append(file)
        return unasked, on_request


def with_version(page: str) -> bytes:
    """Make one of our HTML files, with a mark of its version inside.

    Hosts add scripts to HTML and minify it, which would spoil a checksum. The mark is the
    page's own, not the edition's, so that a page that has not changed is not fetched again.
    """
    html = page.encode()
    mark = f'rp-{digest(html)[:12]}">'.encode()
    return html.replace(_CHARSET, _BEFORE_MARK + mark, 1)


def version_of(path: str, content: bytes) -> str:
    """Give the mark of one of our HTML files, or the checksum of any other file."""
    marked = _MARK.search(content) if path.endswith((".html", ".htm")) else None
    return marked[1].decode() if marked else _checksum(content)


def _versions(files: list[_File]) -> dict[str, str]:
    return {file.url: file.version for file in files}


def _checksum(content: bytes) -> str:
    """Work out a file's version, as `frontend/worker/versions.js` does."""
    return f"{zlib.crc32(content):x}.{len(content):x}"


def _rank(path: str) -> int:
    """Say how soon a file is stored. Those of the lowest rank come first."""
    if path == "index.html" or path.startswith(_FIRST):
        return 0
    is_rulebook = path.startswith("print/rulebook") and path.endswith(".pdf")
    if is_rulebook or path.startswith("print/from-disk/"):
        return _NEVER_UNASKED
    if path.startswith("sheets/fonts/"):  # a book's own may be large enough to crowd out the rest
        return _NEVER_UNASKED - 1
    if path.startswith(_SEARCH + _PLAY):
        return 1
    if path.endswith(".html"):
        return 2
    if path.startswith(("sheets/", "print/cards/")):
        return 3
    if path.startswith("assets/"):
        return 4
    return 6 if path.startswith("data/") else 5

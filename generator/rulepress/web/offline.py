"""The service worker, and its list of what to keep for use without a network."""

import json
import zlib
from urllib.parse import quote

from rulepress.support import bundled, limits
from rulepress.support.cache import digest

# What a reader needs most is stored first.
_FIRST = ("assets/stylesheets/", "assets/rulepress", "assets/fonts/")
_SEARCH = ("search/", "assets/scripts/", "assets/vendor/minisearch/")
_NEVER_UNASKED = 9  # the rank of the rulebook PDFs, which only repeat the pages


class OfflineList:
    """Collects the site's files, and chooses which a browser stores without asking."""

    def __init__(self) -> None:
        self._files: list[tuple[int, str, int, str]] = []

    def add(self, path: str, content: bytes) -> None:
        """Note a file's address, size and checksum. Its content is not kept."""
        url = quote(path.removesuffix("index.html") if f"/{path}".endswith("/index.html") else path)
        self._files.append(
            (_rank(path), url, len(content), f"{zlib.crc32(content):x}.{len(content):x}")
        )

    def files(self) -> dict[str, bytes]:
        """`offline.json` and the service worker, once every other file has been added."""
        unasked: dict[str, str] = {}
        on_request: dict[str, str] = {}
        room, rest = limits.OFFLINE_BYTES, 0
        for rank, url, size, version in sorted(self._files, key=lambda file: file[0]):
            if rank < _NEVER_UNASKED and size <= room:
                unasked[url] = version
                room -= size
            else:
                on_request[url] = version
                rest += size
        partial = any(url in on_request for rank, url, *_ in self._files if rank < _NEVER_UNASKED)
        listing = json.dumps({"unasked": unasked, "onRequest": on_request}, separators=(",", ":"))
        edition = json.dumps({"name": digest(listing)[:16], "bytesLeft": rest if partial else 0})
        worker = (bundled.TEMPLATES / "web" / "service-worker.js").read_text("utf-8")
        return {
            "offline.json": listing.encode(),
            "service-worker.js": f"const EDITION = {edition};\n{worker}".encode(),
        }


def _rank(path: str) -> int:
    if path == "index.html" or path.startswith(_FIRST):
        return 0
    if path.startswith("print/"):
        return _NEVER_UNASKED
    kinds = (
        path.startswith(_SEARCH),
        path.endswith(".html"),
        path.startswith("sheets/"),
        path.startswith("assets/"),
        not path.startswith("data/"),
    )
    return next((rank for rank, fits in enumerate(kinds, 1) if fits), len(kinds) + 1)

"""The parts of a link's address, as any tool writes it."""

import re
from functools import lru_cache
from urllib.parse import unquote

from rulepress.markup.text import WIKI, plain_text
from rulepress.support.names import fold, words

_PARTS = re.compile(r"([^?#]*)(\?[^#]*)?(?:#(.*))?", re.S)


@lru_cache(maxsize=8192)
def split_address(address: str) -> tuple[str, str, str]:
    """Split an address into path, query and fragment. docsify writes `#/page?id=fragment`."""
    address = address.removeprefix(WIKI)
    parts = _PARTS.fullmatch(address[1:] if address.startswith("#/") else address)
    assert parts
    path, query, fragment = parts.groups("")
    if query.startswith("?id="):
        fragment = query.removeprefix("?id=")
        query = ""
    return _decoded(path), query, _decoded(fragment)


def _decoded(text: str) -> str:
    return text and plain_text(unquote(text))


@lru_cache(maxsize=8192)
def anchor_letters(anchor: str) -> str:
    """Return what is left of a heading or its anchor whichever tool made it."""
    return "".join(words(fold(anchor.removeprefix("user-content-"))))

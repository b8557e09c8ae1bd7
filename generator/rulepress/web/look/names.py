"""Where the site keeps the book's own fonts and pictures."""

from pathlib import PurePosixPath

from rulepress.support.cache import digest
from rulepress.support.names import slug

FOLDER = "assets/look/"


def published_path(name: str, content: bytes) -> str:
    """Safe in any address, and changed with the content, so that no browser shows an old copy."""
    file = PurePosixPath(name)
    stem = slug(file.stem).encode("ascii", "ignore").decode()[:40].strip("-") or "file"
    return f"{FOLDER}{stem}-{digest(content)[:8]}{file.suffix.lower()}"

"""Which folder is the book."""

import os
from pathlib import Path

from rulepress.book.files import list_files
from rulepress.book.pages import is_markdown
from rulepress.problems import BookError, Problems
from rulepress.support import bundled


def settings_file(folder: Path) -> Path | None:
    """`book.yml`, also as Windows and mistake tend to name it."""
    try:
        names = {name.lower(): name for name in os.listdir(folder)}  # noqa: PTH208
    except OSError:
        return None
    known = ("book.yml", "book.yaml", "book.yml.txt")
    return next((folder / names[name] for name in known if name in names), None)


def default_book() -> Path | None:
    """The book to take when none is named; `None` stands for the bundled one."""
    for folder in (Path(), Path("content")):
        if settings_file(folder):
            return folder
    try:
        files = list_files(Path.cwd(), "", lambda _: False, Problems())
    except BookError:  # too many files to be a book
        return None
    return Path() if any(map(is_markdown, files)) else None


def named_book(name: str | os.PathLike[str], beside: Path = Path()) -> Path:
    """A folder, a `book.yml` that stands for its folder, or the bundled book by name."""
    path = beside / Path(name)
    if name is bundled.BOOK or (str(name) == bundled.BOOK_NAME and not path.is_dir()):
        return bundled.BOOK
    return path.parent if path == settings_file(path.parent) else path

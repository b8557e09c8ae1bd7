"""Find the line that an author wrote something on, when only the finished HTML is at hand."""

from collections.abc import Iterator
from contextlib import suppress

from rulepress.book.model import Book
from rulepress.problems import BookError, Place


def place_of(wanted: str, book: Book, near: Place) -> Place:
    """Its first use in the file of `near`, or else anywhere in the book, or else `near` itself."""
    if not wanted:
        return near
    texts = sorted(_texts(book), key=lambda pair: pair[0].file != near.file)
    for start, text in texts:
        if (at := text.find(wanted)) >= 0:
            return Place(start.file, (start.line or 1) + text.count("\n", 0, at))
    rows = (row for table in book.data.values() for row in table)
    found = (row.place for row in rows for cell in row.cells.values() if wanted in cell.text)
    return next(found, near)


def _texts(book: Book) -> Iterator[tuple[Place, str]]:
    for path, source in book.files.items():
        if path.startswith(("sheets/", "templates/")) and path.endswith((".html", ".css", ".yml")):
            with suppress(BookError):
                yield Place(source.name, 1), source.read_text()
    for page in book.pages.values():
        for passage in page.passages:
            yield passage.place, passage.text

"""Find the line that an author wrote something on, when only the finished HTML is at hand."""

from collections.abc import Iterator
from contextlib import suppress

from rulepress.book.model import Book, Passage
from rulepress.problems import BookError, Place


def place_of(wanted: str, book: Book, near: Place) -> Place:
    """Its first use in the file of `near`, or else anywhere in the book, or else `near` itself."""
    if not wanted:
        return near
    for passage in sorted(_passages(book), key=lambda passage: passage.place.file != near.file):
        if wanted in passage.text:
            return passage.place_of(wanted)
    rows = (row for table in book.data.values() for row in table)
    found = (row.place for row in rows for cell in row.cells.values() if wanted in cell.text)
    return next(found, near)


def _passages(book: Book) -> Iterator[Passage]:
    for path, source in book.files.items():
        if path.startswith(("sheets/", "templates/", "book.yml")) and path.endswith(
            (".html", ".css", ".yml")
        ):
            with suppress(BookError):
                yield Passage(source.read_text(), Place(source.name, 1))
    for page in book.pages.values():
        yield from page.passages

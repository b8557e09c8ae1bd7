"""Pick out the pages that may have maps, so that a book with none pays nothing for them."""

from collections.abc import Mapping

from rulepress.book.model import Book
from rulepress.problems import Problems
from rulepress.render.maps.model import Keyed, MapKeys
from rulepress.render.model import Page


def with_keyed_maps(
    pages: Mapping[str, Page], book: Book, original: MapKeys, problems: Problems
) -> Keyed:
    """Give the pages that have maps, with their markers. `original` is for a translation."""
    found = [
        page for page in pages.values() if page.path in original or page.markup.traits.may_have_maps
    ]
    if not found:
        return Keyed({}, {}, {})
    from rulepress.render.maps.keying import key_maps

    return key_maps(found, book, original, problems)

"""How much each page counts in search."""

from functools import lru_cache

from rulepress.book.marks import is_on
from rulepress.book.model import Book
from rulepress.book.search_settings import LOW, read_search_weight
from rulepress.problems import Problems
from rulepress.render.model import Edition, Page
from rulepress.web.search.languages import language_of
from rulepress.web.search.tokens import tokens


def search_weights(edition: Edition) -> list[float]:
    """Weigh each page, in reading order."""
    stated = stated_weights(edition, Problems())  # the site reports any fault
    pages = edition.pages.items()
    return [stated[path] if path in stated else _usual(edition.book, page) for path, page in pages]


def stated_weights(edition: Edition, problems: Problems) -> dict[str, float]:
    """Read the weights that the author has given, by their pages' paths."""
    book = edition.book
    weights: dict[str, float] = {}
    for path in edition.pages:
        source = book.pages.get(path)
        value, place = book.page_setting(path, "search")
        if source and is_on(source.meta, "search_exclude"):  # as just-the-docs writes it
            weights[path] = 0
        elif value is not None:
            try:
                weights[path] = read_search_weight(value)
            except ValueError as error:
                problems.warn(str(error), place, "front matter")
    return weights


def _usual(book: Book, page: Page) -> float:
    """Errata and credits count for less than rules."""
    if page.kind != "written":
        return LOW if page.generated else 1
    stem = page.path.rpartition(".")[0]
    language = book.settings.language
    is_aside = any(_is_aside(name, language) for name in (page.title, *stem.split("/")))
    return LOW if is_aside else 1


@lru_cache(maxsize=16)  # for the folders, which come again with each of their pages
def _is_aside(name: str, language: str) -> bool:
    return "".join(tokens(name)).lstrip("0123456789") in language_of(language).asides

"""The notices and links that rulepress adds to a page, once its own links are resolved."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulepress.book.model import Book
from rulepress.markup.text import escape
from rulepress.render.model import FILL_PAGE, ROOT, Page
from rulepress.support.labels import Labels

CHANGES_PAGE = "changes/"


class Additions(NamedTuple):
    """These are the printed things that an edition's pages lead to."""

    leads_to_characters: bool  # from the home page
    sheets: Mapping[str, tuple[str, str]]  # by a row's page, the name and address of its sheet
    flows: Sequence[tuple[str, str, str]]  # a page's path, a fold's title and its address

    def added_to(self, page: Page, book: Book) -> Page:
        """Give the page with all that is added to it."""
        labels = book.labels
        if self.leads_to_characters and not page.url:
            page = _with_link_to_characters(page, labels)
        if page.path in self.sheets:
            page = _with_sheet_link(page, *self.sheets[page.path], labels)
        flows = [(fold, address) for path, fold, address in self.flows if path == page.path]
        if flows:
            page = _with_flow_links(page, flows, labels)
        if book.parent and not page.url:
            page = _with_house_rules_notice(page, book)
        return page


def _with_link_to_characters(home: Page, labels: Labels) -> Page:
    """The home page leads to the characters' page, if it does not of itself."""
    if f'href="{ROOT}{FILL_PAGE}' in home.html:
        return home
    link = _button(FILL_PAGE, labels.html("my_characters"))
    return home.with_html(f'{home.html}<p class="rp-web-only rp-to-characters">{link}</p>')


def _with_sheet_link(page: Page, name: str, address: str, labels: Labels) -> Page:
    """A playbook's own page leads to its sheet."""
    link = _button(address, labels.html("print_sheet_of", name=escape(name)))
    return page.with_html(f'{page.html}<p class="rp-web-only">{link}</p>')


def _with_flow_links(page: Page, flows: Sequence[tuple[str, str]], labels: Labels) -> Page:
    """A page that is a pamphlet leads to it, from under its title."""
    links = []
    for fold, address in flows:
        text = labels.html("print_as", fold=escape(fold))
        links.append(_button(address, text))
    return _under_title(page, f'<p class="rp-web-only">{" ".join(links)}</p>')


def _with_house_rules_notice(home: Page, book: Book) -> Page:
    """A reader must not take house rules for the game itself, whoever wrote the home page."""
    labels = book.labels
    link = f'<a href="{ROOT}{CHANGES_PAGE}">{labels.html("house_rules_link")}</a>'
    original = f"<em>{escape(book.layers[-1].title)}</em>"
    text = labels.html("house_rules_notice", original=original, link=link)
    return _under_title(home, f'<p class="rp-house-rules rp-web-only">{text}</p>')


def _button(address: str, text: str) -> str:
    return f'<a class="rp-button rp-plain" href="{ROOT}{address}">{text}</a>'


def _under_title(page: Page, html: str) -> Page:
    title, end, rest = page.html.partition("</h1>")
    return page.with_html(title + end + html + rest)

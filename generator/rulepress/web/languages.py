"""What joins the sites of a book's languages: the switch, `hreflang`, and one link record."""

from collections.abc import Mapping

from rulepress.book.model import Book
from rulepress.markup.text import escape
from rulepress.render.links.linker import link_address, public_address, site_address
from rulepress.render.model import ROOT
from rulepress.support.locales import Locale
from rulepress.web.permalinks.model import Record

_ICON = (
    '<svg viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="9"/>'
    '<ellipse cx="12" cy="12" rx="4" ry="9"/><path d="M3.6 9h16.8M3.6 15h16.8"/></svg>'
)


class Languages:
    """Leads from the pages of one language to the others. Every language has the same pages."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._original = (book.translation.original if book.translation else book).settings
        self._up = "../" if book.translation else ""
        others = {code: f"{code}/" for code in self._original.translations}
        self.folders = {self._original.language: "", **others} if others else {}
        self._locales = [Locale(code) for code in self.folders]

    def slots(self) -> dict[str, str]:
        """A translation keeps a reader's characters and choices where the original does."""
        scope = f'__md_scope=new URL("{ROOT}../",location);' if self._up else ""
        return {"translation": " data-translation" if self._up else "", "scope": scope}

    def switch(self, url: str) -> str:
        """Link to this page in each language. A script adds the reader's place in it."""
        if not self._locales:
            return ""
        own = self._book.locale
        label = self._book.labels.html("language")
        links = "".join(self._link(locale, url) for locale in self._locales)
        return (
            f'<details class="rp-languages"><summary title="{label}">'
            f'{_ICON}<span class="rp-unseen">{label}</span> <span>{own.language}</span></summary>'
            f"<ul>{links}</ul></details>"
        )

    def alternates(self, url: str, root: str) -> str:
        """Tell search engines of each language. Without a `url`, addresses start from `root`."""
        tags: list[str] = []
        for code in self.folders:
            address = self._address(code, url)
            href = public_address(self._original, address) or (
                root + self._up + link_address(self._original, address)
            )
            names = (code,) if self.folders[code] else (code, "x-default")
            tags += (f'<link rel="alternate" hreflang="{n}" href="{escape(href)}">' for n in names)
        return "".join(tags)

    def _link(self, locale: Locale, url: str) -> str:
        code = locale.code
        href = ROOT + self._up + self._address(code, url)
        current = " aria-current=true" if code == self._book.locale.code else ""
        attributes = f'href="{href}" hreflang="{code}" lang="{code}"{current}'
        return f"<li><a {attributes}>{escape(locale.name)}</a></li>"

    def _address(self, code: str, url: str) -> str:
        return site_address(self.folders[code] + url)


def own_part(record: Record, book: Book) -> Record:
    """Give the lines of the book's record that are about this language's site, as from its root."""
    if not (book.translation or book.settings.translations):
        return record
    own = Record()
    if not book.translation:
        others = tuple(f"/{code}/" for code in book.settings.translations)
        for page, lines in record.pages.items():
            if not page.startswith(others):
                own.add_page(page, lines)
        return own
    folder = f"/{book.settings.language}"
    pages = (lines for page, lines in record.pages.items() if page.startswith(f"{folder}/"))
    for entry in (entry for lines in pages for entry in lines.values()):
        if not entry.state or entry.leads_to.startswith(f"{folder}/"):
            address = entry.address.removeprefix(folder)
            leads_to = entry.leads_to.removeprefix(folder)
            own.add(entry._replace(address=address, leads_to=leads_to))
    return own


def joined(records: Mapping[str, Record]) -> Record:
    """Make one record from those of the sites, which are given by their folders."""
    whole = records[""].copy()
    for folder in filter(None, records):
        for entry in records[folder].entries():
            address = f"/{folder}{entry.address[1:]}"
            leads_to = entry.leads_to and f"/{folder}{entry.leads_to[1:]}"
            whole.add(entry._replace(address=address, leads_to=leads_to))
    return whole

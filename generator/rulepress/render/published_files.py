"""Choose which of a book's pictures and downloads go into the site."""

import re
from collections.abc import Container, Iterable, Iterator

from rulepress.book.files import Embedded, Source
from rulepress.book.gate.belongings import files_used, private_files, web_texts
from rulepress.book.gate.notes import note_withheld
from rulepress.book.gate.texts import keeps_secrets, withholds_anything
from rulepress.book.manuscript_files import is_docx
from rulepress.book.model import Book
from rulepress.compute.resolver import Resolver
from rulepress.markup.tree import parse_html
from rulepress.problems import Place, Problems
from rulepress.render.model import Page
from rulepress.render.traits import FILE_ATTRIBUTES

_CSS_ADDRESS = re.compile(r"url\([^)]*\)")
_HANDOUT = re.compile(
    r"\.(png|jpe?g|gif|webp|avif|svg|pdf|docx?|odt|rtf|xlsx|ods|csv|mp3|ogg|wav|mp4|webm|zip)$",
    re.IGNORECASE,
)
_UNUSED = "no public page uses it, and the book has secrets"


def published_files(
    tables: Resolver, pages: Iterable[Page], linked: Container[str], problems: Problems
) -> dict[str, Source]:
    """Give the files by their paths in the site. `linked` are those that the pages lead to."""
    book = tables.book
    if book.plain and not book.conventions.publishes_all:
        # A plain folder may hold anything, so only what its pages use is published.
        return {path: source for path, source in book.assets.items() if path in linked}
    assets = _without_unused_of_manuscripts(book, linked, problems)
    if not assets or not withholds_anything(book):
        return assets

    cells = tables.gate.lost_cells() if tables.gate else []
    row_ids = (row for _, row in tables.gate.lost_rows) if tables.gate else ()
    private = {path for path in private_files(book, cells, row_ids) if path not in linked}
    # The map of a secret page that was deleted, or is not written yet, is no less a secret.
    if keeps_secrets(book):
        handouts = set(filter(_HANDOUT.search, book.assets))
        unused = {path for path in handouts - private if path not in linked}
    else:
        unused = set()
    private |= unused
    naming = (page for page in pages if page.markup.traits.may_name_files)
    uses = [use for page in naming for use in _unlinked_uses(page.html)]
    public = (source for path, source in book.assets.items() if path not in private)
    uses += web_texts(public)
    private -= files_used(uses, private, book.assets)
    for path in private:
        reason = _UNUSED if path in unused else "only what is withheld uses it"
        note_withheld("file", reason, Place(book.assets[path].name), problems)
    return {path: source for path, source in assets.items() if path not in private}


def _without_unused_of_manuscripts(
    book: Book, linked: Container[str], problems: Problems
) -> dict[str, Source]:
    """A Word file beside a manuscript is likelier to be an older draft than a download."""
    has_manuscript = any(layer.manuscripts for layer in book.layers)
    assets = {}
    for path, source in book.assets.items():
        if path in linked:
            assets[path] = source
        elif has_manuscript and is_docx(path):
            reason = "it may be a draft of the manuscript, and no page links to it"
            note_withheld("file", reason, Place(source.name), problems)
        elif not isinstance(source, Embedded):
            assets[path] = source
    return assets


def _unlinked_uses(html: str) -> Iterator[str]:
    """Yield the attributes and the CSS addresses by which a page may name a file."""
    for element in parse_html(html).traverse():
        if element.tag in ("style", "script"):
            yield from _CSS_ADDRESS.findall(element.text())
        for name, value in element.attributes.items():
            if value and name.endswith(FILE_ATTRIBUTES):
                yield f'{name}="{value}"'
            elif value:
                yield from _CSS_ADDRESS.findall(value)

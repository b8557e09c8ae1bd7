"""Where a build finds its link record, and which copies of it the build writes."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache as once
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rulepress.book.files import Source
from rulepress.book.model import Book
from rulepress.compute.resolver import Resolver
from rulepress.problems import BookError, Place, Problems
from rulepress.publish import GM_SITE, kind_of
from rulepress.support import cache, limits
from rulepress.support.file_system import can_write_in
from rulepress.web.languages import joined
from rulepress.web.permalinks import record
from rulepress.web.permalinks.model import Record
from rulepress.web.permalinks.row_record import RowRecord
from rulepress.web.permalinks.used_record import UsedRecord

if TYPE_CHECKING:
    from rulepress.web.site import Site


def published(tables: Resolver, output: Path, problems: Problems, known: Record) -> Record:
    """Read every link that this edition has published. Pages that are `known` need no parsing."""
    links = Record()
    for source in _sources(tables.book, output):
        with problems.collect():
            text = _read(source, tables)
            dormant = record.dormant_entries(text, source.name)
            public = record.parse(text, source.name, known)
            links.update(dormant)
            links.update(public)
    return links


def text_of(tables: Resolver, output: Path | None) -> str:
    """Read the record as text, for its comments on translations and rows."""
    return "".join(_read(source, tables) for source in _sources(tables.book, output))


def _read(source: Source, tables: Resolver) -> str:
    """A record may be larger than all of its book's pages, so a build reads it once."""
    texts: dict[Path, str] = tables.derived.setdefault("link records", {})
    if source.path not in texts:
        texts[source.path] = source.read_text(limits.ASSET_BYTES)
    return texts[source.path]


def remember_rows(tables: Resolver, output: Path | None) -> None:
    """Let the tables follow renamed rows. The record is read only if something asks for one."""
    tables.row_history = RowRecord(tables, partial(_texts_by_layer, tables, output))
    for lender in tables.lenders.all:
        assert tables.shelf and isinstance(lender.tables, Resolver)
        used = lender.tables.untranslated
        book = used.book
        texts = once(partial(_texts_by_layer, used, None))
        used.row_history = RowRecord(used, texts, is_used=True)
        languages = book.settings.translations
        tables.shelf.publications[book.folder] = UsedRecord(used.row_history, texts, languages)


def _texts_by_layer(tables: Resolver, output: Path | None) -> list[str]:
    """Read the book's record, and then that of each book below it."""
    texts = []
    for layer in tables.book.layers:
        sources = _sources(layer, output if layer is tables.book else None)
        texts.append("")
        with suppress(BookError):  # it is reported when a site is made
            texts[-1] = "".join(_read(source, tables) for source in sources)
    return texts


def _sources(book: Book, output: Path | None) -> list[Source]:
    """A plain folder's record is in its last site. The GM's edition adds its own to the book's."""
    sources = []
    if book.lone:
        kept = _kept_for(book.folder)
        sources.append(Source(kept, str(kept)))
    elif not book.plain:
        sources.append(Source(book.folder / record.FILE, record.FILE))
    sources = list(filter(_is_there, sources))
    if not sources and not book.lone:
        sources = list(filter(_is_there, _from_before_book_yml(book)))[:1]
    # A manuscript that has moved, or is built on another computer, has only its last site.
    needs_site = book.plain or book.gm or (book.lone and not sources)
    if output and needs_site and (kind_of(output) == GM_SITE) == book.gm:
        in_site = Source(output / record.FILE, str(output / record.FILE))
        if _is_there(in_site) and _may_be_of(book, in_site):
            sources.append(in_site)
    return sources


def _from_before_book_yml(book: Book) -> Iterator[Source]:
    """Yield the places where a manuscript had its record while it was a book on its own."""
    for name in book.manuscripts:
        manuscript = book.folder / name
        paths = [_kept_for(manuscript)]
        # An author who makes a folder for the book moves the file down into it.
        above = book.folder.parent / manuscript.name
        if not os.path.lexists(above):
            paths.append(_kept_for(above))
        for path in paths:
            yield Source(path, str(path))
        in_site = manuscript.with_name(f"{manuscript.stem}-site") / record.FILE
        source = Source(in_site, str(in_site))
        if _is_there(source) and source.may_hold(_mark_of(manuscript)):
            yield source


def _is_there(source: Source) -> bool:
    return os.path.isfile(source.path) and not source.path.is_symlink()  # noqa: PTH113


def _may_be_of(book: Book, in_site: Source) -> bool:
    """Two manuscripts may take turns in one site, and neither may publish the other's headings."""
    return not book.lone or in_site.may_hold(_mark_of(book.folder))


def _lasting_name(manuscript: Path) -> str:
    """A browser saves each new download of "Rules.docx" as "Rules (1).docx", and so on."""
    name = manuscript.stem.casefold()
    if name.startswith("untitled"):  # these are as likely to be different documents
        return name
    return re.sub(r" ?\(\d+\)$", "", name)


def _mark_of(manuscript: Path) -> str:
    """Give the line by which a site's record is known from that of another manuscript."""
    return f"// manuscript: {cache.digest(_lasting_name(manuscript))[:12]}\n"


def _kept_for(manuscript: Path) -> Path:
    """The folder of a lone manuscript is not ours to write in, so its record is the user's."""
    key = cache.digest(str(manuscript.parent), _lasting_name(manuscript))
    return cache.lasting_root() / "links" / f"{key}.lock"


def public_text(sites: Mapping[str, "Site"]) -> str:
    """Write the record that goes into the site, for all its languages."""
    records = {folder: site.record for folder, site in sites.items()}
    notes = (f"{note}\n" for site in sites.values() for note in site.record_notes)
    book = sites[""].edition.book
    mark = _mark_of(book.folder) if book.lone else ""
    return record.written(joined(records)) + "".join(notes) + mark


def whole_text(sites: Mapping[str, "Site"]) -> str:
    """Write the record that a copy of the book keeps as its own."""
    mark = _mark_of(sites[""].edition.book.folder)
    return public_text(sites).removesuffix(mark) + _dormant_text(sites)


def _dormant_text(sites: Mapping[str, "Site"]) -> str:
    dormant = joined({folder: site.dormant for folder, site in sites.items()})
    return "".join(f"{line}\n" for line in record.dormant_lines(dormant.entries()))


def books_own(sites: Mapping[str, "Site"], public: str, problems: Problems) -> dict[Path, bytes]:
    """Give the book's own record by its path, if it is to be written."""
    book = sites[""].edition.book
    if book.plain or book.gm:
        return {}
    lock = (public + _dormant_text(sites)).encode()
    if book.lone:
        return _kept_if_possible(_kept_for(book.folder), lock)
    path = book.folder / record.FILE
    if path.is_file() and path.read_bytes() == lock:
        return {}
    if not can_write_in(book.folder):
        message = "not brought up to date, because the book's folder is read-only"
        problems.warn(f"{message}; copy in the one from the site", Place(record.FILE))
        return {}
    return {path: lock}


def _kept_if_possible(path: Path, lock: bytes) -> dict[Path, bytes]:
    """Where the user has no folder to write in, the copy in the site has to do."""
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if can_write_in(path.parent):
            return {path: lock}
    return {}

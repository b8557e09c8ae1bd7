"""A build, top to bottom: read, compute, render, then the site and the PDFs, then publish."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rulepress import press
from rulepress.book.files import Source
from rulepress.book.importers.finding import is_output_of_its_tool
from rulepress.book.locate import default_book, named_book
from rulepress.book.model import Book
from rulepress.book.read import read_book
from rulepress.compute.characters import derive_all
from rulepress.compute.resolver import Resolver
from rulepress.problems import Place, Problem, Problems
from rulepress.publish import check_output_folder, publish, reserved, set_aside
from rulepress.render.edition import render_edition
from rulepress.support import bundled, cache, limits
from rulepress.support.locales import in_locale
from rulepress.support.parallel import in_background
from rulepress.support.progress import Progress, no_progress
from rulepress.web.frame import material_frame
from rulepress.web.permalinks import record
from rulepress.web.site import Site


@dataclass(frozen=True)
class Built:
    """What a build made, and what it warned of."""

    output: Path
    pages: int
    tables: int
    pdfs: int
    warnings: tuple[Problem, ...]
    notes: tuple[Problem, ...] = ()  # things to know that are no fault, such as a file's encoding


def build(
    book: str | os.PathLike[str] | None = None,
    output: str | os.PathLike[str] = "site",
    *,
    pdf: bool = True,
    strict: bool = False,
    allow_python: bool = False,
    progress: Progress = no_progress,
) -> Built:
    """Build the book in this folder. On a `BookError`, the previous site is left as it was."""
    found = default_book() if book is None else named_book(book)
    folder, output = found or bundled.BOOK, Path(output)
    # The bundled book is the author's own only in a checkout, and when named by its path.
    is_own = folder.resolve() != bundled.BOOK or not (bundled.INSTALLED or folder is bundled.BOOK)
    problems = Problems()
    check_output_folder(output, folder.resolve(), [bundled.BOOK])
    waiting = partial(progress, "Waiting for another build", 0, 1)
    is_its_tools = partial(is_output_of_its_tool, folder.resolve(), output.resolve())
    with (
        reserved(output, folder if is_own else None, waiting, is_its_tools) as takes_over,
        problems.all_together(),
    ):
        with in_background(material_frame) as made_frame:
            tables = open_book(folder, problems, allow_python, progress, output)
            # Only now are the books that it extends known.
            check_output_folder(output, tables.book.folder, [b.folder for b in tables.book.layers])
            site = prepare_site(tables, problems, output, with_pdfs=pdf)
            problems.stop_on_errors(strict=strict and not pdf)
            frame = made_frame()
        with in_locale(tables.book.locale):
            printed = press.print_all(site.edition, problems, progress) if pdf else {}
        problems.stop_on_errors(strict=strict)

        progress("Writing the site", 0, 1)
        lock = record.written(site.record).encode()

        def files() -> Iterator[tuple[str, bytes]]:
            with in_locale(tables.book.locale):
                yield from site.files(frame, printed)
            yield record.FILE, lock
            problems.stop_on_errors(strict=strict)  # before the new site replaces the old

        if takes_over:
            message = f"the site that was here is now in {set_aside(output).name}, beside it"
            problems.extend([Problem(message, Place(str(output)), "note")])
        publish(output, files(), _lock_to_write(tables.book, lock, problems) if is_own else {})
    cache.prune()
    pdfs = sum(path.endswith(".pdf") for path in printed)
    warnings, notes = problems.of("warning"), problems.of("note")
    return Built(output, len(site.edition.pages), len(tables.ids), pdfs, warnings, notes)


def open_book(
    folder: Path,
    problems: Problems,
    allow_python: bool = False,
    progress: Progress = no_progress,
    output: Path | None = None,
) -> Resolver:
    """Read a book. Its tables are computed as they are asked for."""
    book = read_book(folder, problems, output)
    return Resolver(book, problems, allow_python=allow_python, progress=progress)


def prepare_site(tables: Resolver, problems: Problems, output: Path, *, with_pdfs: bool) -> Site:
    """All of a build that writes nothing and lays out no PDF."""
    with in_locale(tables.book.locale):
        return _site(tables, problems, output, with_pdfs=with_pdfs)


def _site(tables: Resolver, problems: Problems, output: Path, *, with_pdfs: bool) -> Site:
    tables.resolve_all()
    characters = derive_all(tables, problems)
    downloads = ""
    with problems.collect():
        downloads = press.downloads_page(tables, characters, problems, with_pdfs=with_pdfs)
    sheet = press.sheet_form(tables, characters, with_pdfs=with_pdfs)
    reprints = press.reprints(tables, characters)
    edition = render_edition(
        tables, characters, downloads, problems, reprints, has_sheet=bool(sheet)
    )
    for asset in edition.assets.values():
        with problems.collect():
            asset.refuse_over(limits.ASSET_BYTES, asset.path.stat().st_size)
    with problems.collect():
        press.check_sheets(edition, problems)
    published = _published_links(tables.book, output, problems)
    # After an error, a link that seems lost may only be on a page that could not be made.
    published = {} if problems.fail() else published
    offers = press.print_offers(tables, with_pdfs=with_pdfs)
    return Site(edition, published, sheet, offers, press.draw_svg, problems)


def _published_links(book: Book, output: Path, problems: Problems) -> dict[str, record.LinkRecord]:
    """The book's record, or the last site's if the book is a plain folder."""
    source = Source(output / record.FILE, str(output / record.FILE))
    if not book.plain:
        source = Source(book.folder / record.FILE, record.FILE)
    with problems.collect():
        if source.path.is_file() and not source.path.is_symlink():
            return record.parse(source.read_text(limits.ASSET_BYTES), source.name)
    return {}


def _lock_to_write(book: Book, lock: bytes, problems: Problems) -> dict[Path, bytes]:
    path = book.folder / record.FILE
    if book.plain or (path.is_file() and path.read_bytes() == lock):
        return {}
    if not os.access(book.folder, os.W_OK):
        message = "not brought up to date, because the book's folder is read-only"
        problems.warn(f"{message}; copy in the one from the site", Place(record.FILE))
        return {}
    return {path: lock}

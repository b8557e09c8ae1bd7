"""A build, top to bottom: read, compute, render, then the site and the PDFs, then publish."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rulepress import lock_files
from rulepress.book.gate.notes import note_count
from rulepress.book.locate import default_book, named_book, settings_file
from rulepress.book.manuscript_files import is_lone_manuscript
from rulepress.book.model import FOR_PLAYERS, Book, GateOptions
from rulepress.book_reader import read_book
from rulepress.built import Built, Sources
from rulepress.compute.resolver import Resolver
from rulepress.compute.shelf import tables_of
from rulepress.compute.translated_tables import TranslatedTables
from rulepress.press.paths import FOR_THE_PRINTER
from rulepress.press.print_plan import plan_print
from rulepress.problems import Place, Problem, Problems
from rulepress.publish import (
    GM_SITE,
    PLAYERS_SITE,
    PRINTERS_FILES,
    check_output_folder,
    check_private_folder,
    printers_folder,
    publish,
    publishing,
    reserved,
    set_aside,
    spare_surveyed,
)
from rulepress.render.edition import render_edition
from rulepress.render.model import Edition
from rulepress.search_ahead import SearchAhead
from rulepress.site_zip import write_zip, zip_beside
from rulepress.staging import Files, Stage
from rulepress.support import bundled, cache, limits
from rulepress.support.lazy_files import all_ready, ready
from rulepress.support.locales import in_locale
from rulepress.support.pauses import give_way
from rulepress.support.progress import Progress, no_progress
from rulepress.support.svg_bitmaps import draw_svg
from rulepress.translation.book import translated
from rulepress.web.frame import Frame, frame_ahead
from rulepress.web.index_links import note_too_many_files
from rulepress.web.offline import OfflineList
from rulepress.web.permalinks import record
from rulepress.web.permalinks.model import Record
from rulepress.web.permalinks.places import places_of
from rulepress.web.search.files import FOLDER as SEARCH
from rulepress.web.site import Site

if TYPE_CHECKING:
    from rulepress.compute.characters import DerivedCharacter

_OnEdition = Callable[[Edition], None] | None


def build(
    book: str | os.PathLike[str] | None = None,
    output: str | os.PathLike[str] | None = None,
    *,
    pdf: bool = True,
    strict: bool = False,
    allow_python: bool = False,
    progress: Progress = no_progress,
    gm: bool = False,
    publish_anyway: bool = False,
    zip: bool = False,
) -> Built:
    """Build a folder or a Word file. On a `BookError`, the previous site is left as it was."""
    found = default_book() if book is None else named_book(book)
    folder = found or bundled.BOOK
    output = usual_output(gm=gm) if output is None else Path(output)
    is_own = _is_authors_own(folder)
    is_lone = is_lone_manuscript(folder)
    problems = Problems()
    check_output_folder(output, folder.resolve(), [bundled.BOOK])
    if gm:
        check_private_folder(output, "the GM's edition")
    zip_path = zip_beside(output, gm=gm) if zip else None
    waiting = partial(progress, "Waiting for another build", 0, 1)
    # Another tool's folder may be deployed as it stands, so the GM's edition never takes it over.
    is_its_tools: Callable[[], bool] = bool
    if not (gm or is_lone or settings_file(folder)):
        from rulepress.importers.finding import is_output_of_its_tool

        is_its_tools = partial(is_output_of_its_tool, folder.resolve(), output.resolve())
    locked_folder = folder if is_own and not is_lone else None
    with (
        reserved(output, locked_folder, waiting, is_its_tools) as look_through_output,
        problems.all_together(),
        spare_surveyed(output) as spare,
        SearchAhead(output) as search,
    ):
        with frame_ahead() as made_frame:
            options = GateOptions(gm, publish_anyway, index_links=zip)
            tables = open_book(folder, problems, allow_python, progress, output, options)
            # Only now are the books that it extends or uses known.
            check_output_folder(output, tables.book.folder, tables.book.folders)
            has_trim_size = bool(tables.book.settings.print.size)
            for_printer = printers_folder(output) if pdf and has_trim_size else None
            sites = prepare_sites(tables, problems, output, with_pdfs=pdf, on_edition=search.begin)
            problems.stop_on_errors(strict=strict and not pdf)
            frame = made_frame()
        takes_over = look_through_output()
        printed = {}
        if pdf:
            search.wait()
            printed = _print_sites(sites, problems, progress)
        problems.stop_on_errors(strict=strict)
        pdfs = sum(path.endswith(".pdf") for made in printed.values() for path in made)
        printers_files = _take_printers_files(printed)

        progress("Writing the site", 0, 1)
        lock = lock_files.public_text(sites)
        files = _files_by_language(sites, frame, printed)
        problems.stop_on_errors(strict=strict)
        if takes_over:
            message = f"the site that was here is now in {set_aside(output).name}, beside it"
            problems.extend([Problem(message, Place(str(output)), "note")])
        beside = lock_files.books_own(sites, lock, problems) if is_own else {}
        with publishing(output, beside, GM_SITE if gm else PLAYERS_SITE, spare()) as stage:
            _fill_stage(stage, sites, files, search)
            stage.put({record.FILE: ready(lock.encode())})
            if sites[""].settings.index_links:
                count = len(stage.files) + 1  # publishing adds its own list of the files
                note_too_many_files(count, Place("book.yml"), problems)
            problems.stop_on_errors(strict=strict)  # before the new site replaces the old
        if zip_path:
            write_zip(output, zip_path, problems)
        if for_printer and printers_files:
            publish(for_printer, printers_files, PRINTERS_FILES)
            message = "the interior and the cover for a printer are here, outside the site"
            problems.extend([Problem(message, Place(str(for_printer)), "note")])
    cache.prune()
    pages = sum(len(site.edition.pages) for site in sites.values())
    warnings = problems.of("warning")
    notes = problems.of("note")
    sources = _sources_of(sites, is_site_alone=not (zip_path or for_printer or takes_over))
    return Built(output, pages, len(tables.ids), pdfs, warnings, notes, zip_path, sources)


def _sources_of(sites: Mapping[str, Site], *, is_site_alone: bool) -> Sources:
    own = sites[""].edition.book
    books = [own, *(used.book for used in own.used)]
    files = [path for book in books for path in book.sought]
    for site in sites.values():
        files += [*site.sought, *site.edition.book.sought]
    # Another tool's folder may go by the clock, and a pack's code lies outside the book.
    has_other_inputs = any(book.plain or book.lone or book.packs for book in books)
    return Sources(tuple(own.folders), tuple(files), is_site_alone and not has_other_inputs)


def _is_authors_own(folder: Path) -> bool:
    """The bundled book is the author's own only in a checkout, and when named by its path."""
    if folder.resolve() != bundled.BOOK:
        return True
    return not bundled.INSTALLED and folder is not bundled.BOOK


def _print_sites(
    sites: Mapping[str, Site], problems: Problems, progress: Progress
) -> dict[str, dict[str, bytes]]:
    """Lay out every language's PDFs, and return them by its folder in the site."""
    from rulepress.press.print_run import PrintRun, print_waiting

    runs = {}
    for folder, site in sites.items():
        with _in_language(site.edition.book, problems) as own:
            runs[folder] = PrintRun(site.edition, own)
    with problems.collect():
        print_waiting(runs.values(), progress)
    printed = {}
    for folder, run in runs.items():
        with _in_language(run.resources.book, problems) as own:
            printed[folder] = run.files(own)
    return printed


def usual_output(*, gm: bool) -> Path:
    """Give the folder that an edition is written to, unless another is named."""
    return Path("site-gm" if gm else "site")


def _take_printers_files(printed: Mapping[str, dict[str, bytes]]) -> dict[str, bytes]:
    """Take out what the author sells, which anyone could fetch from the site."""
    return {
        folder + name: made.pop(name)
        for folder, made in printed.items()
        for name in FOR_THE_PRINTER
        if name in made
    }


def open_book(
    folder: Path,
    problems: Problems,
    allow_python: bool = False,
    progress: Progress = no_progress,
    output: Path | None = None,
    options: GateOptions = FOR_PLAYERS,
) -> Resolver:
    """Read a book. Its tables are computed as they are asked for."""
    book = read_book(folder, problems, output, options)
    tables = tables_of(book, problems, allow_python, progress)
    lock_files.remember_rows(tables, output)
    return tables


def prepare_site(
    tables: Resolver,
    problems: Problems,
    output: Path,
    *,
    with_pdfs: bool,
    on_edition: _OnEdition = None,
) -> Site:
    """Do all of a build that writes nothing and lays out no PDF, in the book's own language."""
    with in_locale(tables.book.locale):
        published = partial(lock_files.published, tables, output, problems)
        return _site(tables, published, problems, with_pdfs, on_edition)


def edition_of(tables: Resolver, problems: Problems) -> Edition:
    """Render the book's pages, for a command that prints one of them and publishes nothing."""
    return _site(tables, lambda _: Record(), problems, with_pdfs=True).edition


def prepare_sites(
    tables: Resolver,
    problems: Problems,
    output: Path,
    *,
    with_pdfs: bool,
    on_edition: _OnEdition = None,
) -> dict[str, Site]:
    """Prepare the site in every language, and return each by its folder in the site.

    `on_edition` is given each language's edition as soon as it is rendered without an error.
    """
    original = prepare_site(tables, problems, output, with_pdfs=with_pdfs, on_edition=on_edition)
    sites = {"": original}
    # A fault of the original's would only be found again in every language.
    languages = [] if problems.fail() else tables.book.settings.translations
    lock = lock_files.text_of(tables, output) if languages else ""
    for language in languages:
        from rulepress.translation_report.outdated import checked_lines, warn_of_missing_calls
        from rulepress.translation_report.untranslated import note_untranslated

        book, unsafe = _translation(tables.book, language, lock, problems)
        with _in_language(book, problems) as own:
            worded = TranslatedTables(tables, book, own)
            site = _site(
                worded, lambda _: original.published, own, with_pdfs, on_edition, original.edition
            )
            if not (own.fail() or problems.fail()):  # or a faulty file would seem untranslated too
                warn_of_missing_calls(book, own)
                site.record_notes = checked_lines(worded, original.edition, lock, own)
                note_untranslated(worded, site.edition.nav, own)
            site.record_notes += unsafe.values()
            sites[f"{language}/"] = site
    note_count(problems)
    return sites


def _translation(
    original: Book, language: str, lock: str, problems: Problems
) -> tuple[Book, dict[str, str]]:
    """Lay a language over the book, less the files that may tell what has since become secret."""
    from rulepress.translation_report.outdated import overtaken_by_secrets

    book = translated(original, language, problems)
    if unsafe := overtaken_by_secrets(book, lock, problems):
        book = translated(original, language, problems, unused=unsafe)
    return book, unsafe


def file_ahead(
    tables: Resolver, url: str, earlier: Mapping[str, Site], frame: Frame, output: Path
) -> bytes | None:
    """Make one page's file from a book that has just been read, in the frame of earlier sites.

    The page has passed the gate. Give `None` if there is an error, or it must wait for the rest.
    """
    from rulepress.render.one_page import page_ahead

    folder = max(filter(url.startswith, earlier), key=len)
    site = earlier[folder]
    paths = (page.path for page in site.edition.pages.values() if folder + page.url == url)
    path = next(paths, None)
    language = folder.removesuffix("/")
    tables.check_settings()  # a slip there might leave a secret in the open
    is_listed = not language or language in tables.book.settings.translations
    if tables.problems.fail() or not (path and is_listed):
        return None
    problems = Problems()
    with problems.collect():
        worded = tables
        if language:
            lock = lock_files.text_of(tables, output)
            book, _ = _translation(tables.book, language, lock, problems)
            with in_locale(book.locale):
                worded = TranslatedTables(tables, book, problems)
        original = earlier[""].edition if language else None
        with in_locale(worded.book.locale):
            page = page_ahead(path, worded, site.edition, original)
            if page and not (problems.fail() or tables.problems.fail()):
                return site.page_file(frame, page)
    return None


def _files_by_language(
    sites: Mapping[str, Site],
    frame: Frame,
    printed: Mapping[str, Mapping[str, bytes]],
) -> dict[str, Files]:
    """List each language's files by its folder, with their paths from the original's root."""
    files = {}
    for folder, site in sites.items():
        with in_locale(site.edition.book.locale):
            files[folder] = _within(folder, site.files(frame, printed.get(folder, {})))
    return files


def _fill_stage(
    stage: Stage, sites: Mapping[str, Site], files: Mapping[str, Files], search: SearchAhead
) -> None:
    """Put each language's files on the stage, with its search index and its offline list."""
    searched = [folder for folder, site in sites.items() if site.has_search]
    paths = set().union(*files.values())
    stage.clear_for(paths, [folder + SEARCH for folder in searched])
    for folder, site in sites.items():
        with in_locale(site.edition.book.locale):
            listing = site.offline_list()
            _put_listed(stage, folder, files[folder], listing)
            if folder in searched:
                _put_listed(stage, folder, _within(folder, search.files(site.edition)), listing)
            stage.put(_within(folder, all_ready(listing.files())))


def _put_listed(stage: Stage, folder: str, files: Files, listing: OfflineList) -> None:
    stage.put(files)
    for path in files:
        content = stage.files[path].content
        listing.add(path.removeprefix(folder), content.size, content.version)


def _within(folder: str, files: Files) -> Files:
    return {folder + path: file for path, file in files.items()} if folder else files


@contextmanager
def _in_language(book: Book, problems: Problems) -> Iterator[Problems]:
    """A fault that only a translation has, in a file that it shares, says which language it is."""
    if not book.translation:
        with in_locale(book.locale):
            yield problems
        return
    own = Problems(problems.generated)
    folder = book.translation.folder
    with in_locale(book.locale), own.collect():
        yield own
    said = set(problems)
    known = set()
    for problem in said:
        if problem.severity == "note" or problem.kind:
            known.add((problem.place, problem.kind))
    for problem in own:
        if problem in said:
            continue
        if folder in problem.place.file:
            problems.extend([problem])
        elif (problem.place, problem.kind) not in known:
            message = f"in {folder}: {problem.message}"
            problems.extend([problem._replace(message=message)])


def _characters(tables: Resolver, problems: Problems) -> dict[str, "DerivedCharacter"]:
    if not tables.book.characters:
        return {}
    from rulepress.compute.characters import derive_all

    return derive_all(tables, problems)


def _site(
    tables: Resolver,
    read_published: Callable[[Record], Record],
    problems: Problems,
    with_pdfs: bool,
    on_edition: _OnEdition = None,
    original: Edition | None = None,
) -> Site:
    tables.resolve_all()
    characters = _characters(tables, problems)
    plan = plan_print(tables, characters, problems, with_pdfs=with_pdfs)
    edition = render_edition(
        tables,
        characters,
        plan.downloads,
        problems,
        plan.reprints,
        has_sheet=bool(plan.sheet) or plan.is_faulty,
        withheld_pdfs=plan.withheld_pdfs,
        sheets_of_rows=plan.sheets_of_rows,
        flows_of_pages=plan.flows_of_pages,
        original=original,
    )
    give_way()
    for asset in edition.assets.values():
        with problems.collect():
            asset.refuse_over(limits.ASSET_BYTES, asset.size())
    if on_edition and not problems.fail():
        on_edition(edition)
    places = places_of(edition)
    published = read_published(places)
    # After an error, a link that seems lost may only be on a page that could not be made.
    published = Record() if problems.fail() else published
    return Site(
        edition,
        places,
        published,
        plan.sheet,
        plan.offers,
        plan.variant_files,
        draw_svg,
        problems,
    )

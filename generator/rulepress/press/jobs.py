"""Everything that a book prints, as jobs that run side by side and are cached one by one."""

import gc
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from rulepress.press import paths
from rulepress.press.pdf.geometry import PAPERS
from rulepress.press.pdf.previews import preview
from rulepress.press.resources import CachedResult, Resources
from rulepress.press.rulebook.manuscript import (
    MOST_CHARACTERS,
    Manuscript,
    is_too_long,
    manuscript_of,
)
from rulepress.press.sheets.browser_files import as_scripts, field_fonts
from rulepress.press.sheets.library import PRINTER_TEST, SheetLibrary, read_library
from rulepress.press.sheets.plans import Copy, Planner
from rulepress.press.weasy.loading import load_weasyprint
from rulepress.problems import Problems
from rulepress.render.model import Edition
from rulepress.support.cache import store
from rulepress.support.parallel import in_parallel
from rulepress.support.progress import Progress

Files = dict[str, bytes]
_PREVIEWED_PAPER = "a4"


class _SheetBatch(NamedTuple):
    """Copies of a sheet that go into one PDF for each flip."""

    stem: str
    copies: Sequence[Copy]
    previews: int  # how many of its pages


class _Job(NamedTuple):
    key: str
    make: Callable[[], CachedResult[Files]]


def check_sheets(edition: Edition, problems: Problems) -> None:
    """Note what is wrong with the book's folds and sheets, short of laying them out."""
    if not edition.characters and not any(p.startswith("sheets/") for p in edition.book.files):
        return
    for _ in _sheet_batches(edition, problems, papers=[_PREVIEWED_PAPER]):
        pass


def print_all(edition: Edition, problems: Problems, progress: Progress) -> Files:
    """Every PDF and preview, by its path in the site."""
    resources = Resources(edition.book)
    batches = list(_sheet_batches(edition, problems, list(PAPERS)))
    manuscript = manuscript_of(edition)
    if is_too_long(edition.book, manuscript.parts):
        message = f"the book is over the limit of {MOST_CHARACTERS:,} characters for one PDF"
        problems.warn(f"{message}, so only its sheets are printed; split it into volumes")
        manuscript = manuscript._replace(parts=())
    # The longest jobs go first, so that no core is left with one at the end.
    jobs = [
        _Job(resources.key(make.__name__, manuscript), partial(make, manuscript, resources))
        for make in ((_booklet, _rulebook) if manuscript.parts else ())
    ]
    jobs += [_Job(resources.key(batch), partial(_sheets, batch, resources)) for batch in batches]
    if has_calculators := any(loaded.pack.calculators for loaded in edition.tables.packs):
        jobs.append(_Job(resources.key("font"), partial(field_fonts, resources)))
    results: dict[str, CachedResult[Files] | None] = {
        job.key: resources.lookup(job.key) for job in jobs
    }
    with problems.collect():
        if waiting := [job for job in jobs if not results[job.key]]:
            progress("Printing", 0, len(waiting))
            load_weasyprint()
            import rulepress.press.sheets.assembly  # noqa: F401 (once here, not once in each worker)
        for done, (job, made) in enumerate(
            zip(waiting, in_parallel(_run, waiting), strict=True), 1
        ):
            results[job.key] = made
            progress("Printing", done, len(waiting))
    files: Files = {}
    for result in filter(None, results.values()):
        files |= result.value
        problems.extend(result.problems)
    return files | as_scripts(files) if has_calculators else files


def _run(job: _Job) -> CachedResult[Files]:
    # Layout makes millions of objects and frees few; looking for garbage among them is waste.
    gc.disable()
    try:
        problems = Problems()
        with problems.collect():
            store("press", job.key, made := job.make())
            return made
        return CachedResult({}, tuple(problems), {})
    finally:
        gc.enable()


def _sheet_batches(
    edition: Edition, problems: Problems, papers: Sequence[str]
) -> Iterator[_SheetBatch]:
    library = read_library(edition.book, problems)
    characters = list(edition.characters.values())
    planner = Planner(edition.tables, library, lambda: characters, problems)
    for sheet in library.published:
        for fold_id in sheet.layouts:
            for paper in papers:
                with problems.collect():
                    is_shown = paper == _PREVIEWED_PAPER and sheet.id != PRINTER_TEST
                    previews = library.folds[fold_id].sides if is_shown else 0
                    copies = [planner.copy(sheet, fold_id, paper)]
                    yield _SheetBatch(paths.sheet_stem(sheet.id, fold_id), copies, previews)
    for paper in papers:
        with problems.collect():
            yield from _character_batches(edition, library, planner, paper)


def _character_batches(
    edition: Edition, library: SheetLibrary, planner: Planner, paper: str
) -> Iterator[_SheetBatch]:
    if not (sheet := library.character_sheet):
        return
    party: Mapping[str, Copy] = {
        name: planner.copy(sheet, sheet.usual_fold, paper, character)
        for name, character in edition.characters.items()
    }
    for name, copy in party.items():
        yield _SheetBatch(paths.character_stem(name), [copy], int(paper == _PREVIEWED_PAPER))
    if len(party) > 1:
        yield _SheetBatch(paths.PARTY_STEM, list(party.values()), 0)


def _sheets(batch: _SheetBatch, resources: Resources) -> CachedResult[Files]:
    from rulepress.press.sheets.assembly import make_sheets

    plan, is_blank = batch.copies[0].plan, batch.copies[0].character is None
    pdfs, problems, used = make_sheets(
        batch.copies, list(plan.imprints), resources, fillable=is_blank
    )
    files = {paths.pdf_path(batch.stem, plan.paper, flip): pdf for flip, pdf in pdfs.items()}
    for side in range(batch.previews):
        files[paths.preview_path(batch.stem, side)] = preview(pdfs["short"], side)
    return CachedResult(files, problems, used)


def _rulebook(manuscript: Manuscript, resources: Resources) -> CachedResult[Files]:
    from rulepress.press.rulebook.reading import to_read

    pdfs, problems, used = to_read(manuscript, resources)
    files = {paths.pdf_path(paths.RULEBOOK_STEM, paper): pdf for paper, pdf in pdfs.items()}
    for side, page in enumerate((0, 2)):  # the cover and the contents
        files[paths.preview_path(paths.RULEBOOK_STEM, side)] = preview(pdfs[_PREVIEWED_PAPER], page)
    return CachedResult(files, problems, used)


def _booklet(manuscript: Manuscript, resources: Resources) -> CachedResult[Files]:
    from rulepress.press.rulebook.booklet import to_fold

    pdfs, problems, used = to_fold(manuscript, resources)
    files = {paths.pdf_path(paths.BOOKLET_STEM, *kind): pdf for kind, pdf in pdfs.items()}
    files[paths.preview_path(paths.BOOKLET_STEM)] = preview(pdfs[_PREVIEWED_PAPER, "short"], 2)
    return CachedResult(files, problems, used)

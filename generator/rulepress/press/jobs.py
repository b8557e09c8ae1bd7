"""Everything that a book prints, as jobs that run side by side and are cached one by one."""

import gc
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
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
from rulepress.press.sheets.library import PRINTER_TEST, read_library
from rulepress.press.sheets.plans import Copy, Planner
from rulepress.press.weasy.loading import load_weasyprint
from rulepress.problems import Problems
from rulepress.render.model import Edition
from rulepress.support.cache import store
from rulepress.support.parallel import in_parallel
from rulepress.support.progress import Progress

Files = dict[str, bytes]
Job = Callable[[], CachedResult[Files]]


class _SheetBatch(NamedTuple):
    """Copies of a sheet that go into one PDF for each flip."""

    stem: str
    copies: Sequence[Copy]
    previews: int  # how many of its pages


def check_sheets(edition: Edition, problems: Problems) -> None:
    """Note what is wrong with the book's folds and sheets, short of laying them out."""
    if not edition.characters and not any(p.startswith("sheets/") for p in edition.book.files):
        return
    _sheet_batches(edition, problems, papers=[paths.PREVIEWED_PAPER])


def print_all(edition: Edition, problems: Problems, progress: Progress) -> Files:
    """Every PDF and preview, by its path in the site."""
    resources = Resources(edition.book)
    batches = _sheet_batches(edition, problems, list(PAPERS))
    manuscript = manuscript_of(edition)
    # By cache key. The longest jobs go first, so that no core is left with one at the end.
    jobs: dict[str, Job] = {}
    if is_too_long(edition.book, manuscript.parts):
        message = f"the book is over the limit of {MOST_CHARACTERS:,} characters for one PDF"
        problems.warn(f"{message}, so only its sheets are printed; split it into volumes")
    elif manuscript.parts:
        for kind in ("booklet", "reading"):
            jobs[resources.key(kind, manuscript)] = partial(_rulebook, kind, manuscript, resources)
    jobs |= {resources.key(batch): partial(_sheets, batch, resources) for batch in batches}
    if has_calculators := any(loaded.pack.calculators for loaded in edition.tables.packs):
        jobs[resources.key("font")] = partial(field_fonts, resources)
    results = {key: resources.lookup(key) for key in jobs}
    with problems.collect():
        if waiting := [key for key in jobs if not results[key]]:
            progress("Printing", 0, len(waiting))
            load_weasyprint()
            import rulepress.press.sheets.assembly  # noqa: F401 (once here, not once in each worker)
        for index, made in enumerate(in_parallel(lambda key: _run(key, jobs[key]), waiting)):
            results[waiting[index]] = made
            progress("Printing", index + 1, len(waiting))
    files: Files = {}
    for result in filter(None, results.values()):
        files |= result.value
        problems.extend(result.problems)
    return files | as_scripts(files) if has_calculators else files


def _run(key: str, job: Job) -> CachedResult[Files]:
    """Do a job and cache it. One that fails gives only its problems, and is not cached."""
    # Layout makes millions of objects and frees few; looking for garbage among them is waste.
    gc.disable()
    try:
        problems = Problems()
        with problems.collect():
            store("press", key, made := job())
            return made
        return CachedResult({}, tuple(problems), {})
    finally:
        gc.enable()


def _sheet_batches(edition: Edition, problems: Problems, papers: list[str]) -> list[_SheetBatch]:
    """Each published sheet in each of its folds, then each character, then the whole party."""
    library, characters = read_library(edition.book, problems), edition.characters
    planner = Planner(edition.tables, library, characters.values, problems)
    batches = []
    for sheet in library.published:
        for fold_id, paper in product(sheet.layouts, papers):
            with problems.collect():
                is_shown = paper == paths.PREVIEWED_PAPER and sheet.id != PRINTER_TEST
                previews = library.folds[fold_id].sides if is_shown else 0
                copies = [planner.copy(sheet, fold_id, paper)]
                batches.append(_SheetBatch(paths.sheet_stem(sheet.id, fold_id), copies, previews))
    if own := library.character_sheet:
        for paper in papers:
            with problems.collect():
                party = [planner.copy(own, own.usual_fold, paper, c) for c in characters.values()]
                previews = 1 if paper == paths.PREVIEWED_PAPER else 0
                for name, copy in zip(characters, party, strict=True):
                    batches.append(_SheetBatch(paths.character_stem(name), [copy], previews))
                if len(party) > 1:
                    batches.append(_SheetBatch(paths.PARTY_STEM, party, 0))
    return batches


def _sheets(batch: _SheetBatch, resources: Resources) -> CachedResult[Files]:
    from rulepress.press.sheets.assembly import make_sheets

    plan, is_blank = batch.copies[0].plan, batch.copies[0].character is None
    pdfs, problems, used = make_sheets(batch.copies, plan.imprints, resources, fillable=is_blank)
    files = {paths.pdf_path(batch.stem, plan.paper, flip): pdf for flip, pdf in pdfs.items()}
    for side in range(batch.previews):
        files[paths.preview_path(batch.stem, side)] = preview(pdfs["short"], side)
    return CachedResult(files, problems, used)


def _rulebook(kind: str, manuscript: Manuscript, resources: Resources) -> CachedResult[Files]:
    # These load WeasyPrint, which a build with every PDF in the cache does without.
    from rulepress.press.rulebook import booklet, reading

    return (booklet.to_fold if kind == "booklet" else reading.to_read)(manuscript, resources)

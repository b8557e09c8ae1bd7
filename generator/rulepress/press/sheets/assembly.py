"""Make the PDFs of a sheet: blank, or filled in for one character or a whole party."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulepress.press.pdf.fonts import warn_of_missing
from rulepress.press.pdf.geometry import Flip, Frame, Rect
from rulepress.press.pdf.imposer import Imposer, Side
from rulepress.press.pdf.text import TextMeasurer, TextWriter
from rulepress.press.resources import CachedResult, Resources
from rulepress.press.sheets.blanks import Blank
from rulepress.press.sheets.extra_pages import overflow_html, tiled
from rulepress.press.sheets.filling import Filling, Overflow, fill
from rulepress.press.sheets.forms import FieldPainter, FormBuilder
from rulepress.press.sheets.layout import Layout, PdfPage, lay_out, lay_out_extra
from rulepress.press.sheets.library import PRINTER_TEST
from rulepress.press.sheets.plans import Copy
from rulepress.press.sheets.values import as_text, by_name
from rulepress.problems import Problems, did_you_mean, nearest
from rulepress.support.names import snake_case
from rulepress.tables import Cell

_LONGEST_OVERFLOW = 200_000  # characters


class _FilledCopy(NamedTuple):
    """One copy, laid out and filled in."""

    copy: Copy
    layout: Layout
    filling: Filling
    extras: Sequence[PdfPage]


def make_sheets(
    copies: Sequence[Copy], flips: Sequence[Flip], resources: Resources, *, fillable: bool
) -> CachedResult[dict[Flip, bytes]]:
    """One PDF for each flip. The copies share a fold and a paper, and each starts a new sheet."""
    problems = Problems()
    used: dict[str, str] = {}
    measurer = TextMeasurer(resources)
    ready = [_prepare(copy, resources, measurer, problems, used) for copy in copies]
    pdfs = {flip: _impose(ready, flip, measurer, fillable=fillable) for flip in flips}
    return CachedResult(pdfs, tuple(problems), used)


def _prepare(
    copy: Copy,
    resources: Resources,
    measurer: TextMeasurer,
    problems: Problems,
    used: dict[str, str],
) -> _FilledCopy:
    layout, found, files = lay_out(copy.plan, resources)
    problems.extend(found)
    used.update(files)
    blanks = [blank for pdf_page in (*layout.pages, *layout.extras) for blank in pdf_page.blanks]
    ready = _FilledCopy(copy, layout, fill(blanks, copy.values, measurer), layout.extras)
    _report_unshown(ready, {blank.group or blank.name for blank in blanks}, problems)
    _report_letters(ready, measurer, problems)
    _report_short_tracks(copy, blanks, problems)
    if not (overflows := [o for o in ready.filling.overflows if _report(o, ready, problems)]):
        return ready
    pdf_pages, found, files = lay_out_extra(
        copy.plan, overflow_html(copy.name, overflows, resources.book.labels), resources
    )
    problems.extend(found)
    used.update(files)
    return ready._replace(extras=[*layout.extras, *pdf_pages])


def _report(overflow: Overflow, ready: _FilledCopy, problems: Problems) -> bool:
    """Say that a value runs over. False if it is too long to print at all."""
    place = ready.copy.place(overflow.name)
    if sum(map(len, overflow.items)) > _LONGEST_OVERFLOW:
        problems.error(f'"{overflow.name}" is too long to print; shorten it', place)
        return False
    pages = enumerate(ready.layout.pages, 1)
    number = next(
        (n for n, pdf_page in pages if overflow.blank in pdf_page.blanks), len(ready.layout.pages)
    )
    where = f"page {number} of the {ready.copy.plan.fold.id} sheet"
    problems.warn(f'"{overflow.name}" overfills {where}, so it continues on an extra page', place)
    return True


def _report_unshown(ready: _FilledCopy, shown: set[str], problems: Problems) -> None:
    copy = ready.copy
    empty = sorted(shown - by_name(copy.values).keys())
    for key in copy.own_fields:
        name = snake_case(key)
        if not any(each == name or each.startswith(f"{name}_") for each in shown):
            hint = did_you_mean(name, empty)
            message = (
                f'the {copy.plan.fold.id} sheet has no place for "{key}", so it is not printed'
            )
            problems.warn(message + hint, copy.place(key))
    # A formula may be only a step towards another, so it is missed only beside a like name.
    unshown = [key for key in copy.derived if key not in shown]
    for pdf_page, page in zip(ready.layout.pages, copy.plan.pages, strict=False):
        for name in sorted({blank.name for blank in pdf_page.blanks}.intersection(empty)):
            if close := nearest(name, unshown, likeness=0.85):
                message = f'nothing fills "{name}" in {page.panels}; did you mean "{close}"?'
                problems.warn(message, page.place)


def _report_short_tracks(copy: Copy, blanks: Sequence[Blank], problems: Problems) -> None:
    ticks = Counter(
        name.rpartition("_")[0] for name in {b.name for b in blanks if b.kind == "tick"}
    )
    for track, count in sorted(ticks.items()):
        if (marked := Cell.read(as_text(copy.values.get(track))).number or 0) > count:
            message = f'"{track}" is {marked}, but the sheet has only {count} to tick'
            problems.warn(f"{message}; put the rest in a note", copy.place(track))


def _report_letters(ready: _FilledCopy, measurer: TextMeasurer, problems: Problems) -> None:
    for blank, entry in ready.filling.entries.items():
        letters = dict.fromkeys("".join(entry.lines))
        place = ready.copy.place(blank.group or blank.name)
        if missing := [letter for letter in letters if not measurer.face_for(letter)]:
            warn_of_missing(missing, place, problems)
        elif any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters):
            message = (
                "a field sets its letters left to right, which garbles this script; have the"
                f' panel print "{{{{ character.{blank.group or blank.name} }}}}" instead'
            )
            problems.warn(message, place)


def _impose(
    party: Sequence[_FilledCopy], flip: Flip, measurer: TextMeasurer, *, fillable: bool
) -> bytes:
    imposer = Imposer()
    text_writer = TextWriter(imposer.writer, measurer)
    painter = FormBuilder(text_writer) if fillable else FieldPainter(text_writer)
    plan = party[0].copy.plan
    for number, ready in enumerate(party, 1):
        if isinstance(painter, FormBuilder) and len(party) > 1:
            painter.prefix = f"character_{number}_"
        if len(imposer.writer.pages) % plan.fold.sides:
            imposer.add(Side(plan.fold.paper_size(plan.paper)))
        for side, pdf_pages in _sides(ready, flip):
            for pdf_page, frame in pdf_pages:
                imposer.place(side, pdf_page.pdf, pdf_page.number, frame, pdf_page.scale)
                for blank in pdf_page.blanks:
                    painter.write(side, frame, blank, ready.filling.entries.get(blank))
            imposer.add(side, text_writer.fonts)
    painter.finish()
    names = ", ".join(ready.copy.name for ready in party if ready.copy.name)[:200]
    duplex = None if plan.sheet_id == PRINTER_TEST else flip if plan.fold.sides == 2 else "simplex"
    return imposer.finish(f"{plan.title}: {names}" if names else plan.title, plan.language, duplex)


def _sides(ready: _FilledCopy, flip: Flip) -> Iterator[tuple[Side, list[tuple[PdfPage, Frame]]]]:
    plan, layout = ready.copy.plan, ready.layout
    fold, paper = plan.fold, plan.fold.paper_size(plan.paper)
    cells = fold.pages(plan.paper)
    for first in range(0, len(layout.pages), len(cells)):
        for index in range(fold.sides):
            side = Side(paper, turned=bool(index) and fold.turns_back(flip))
            side.mark(fold.creases(plan.paper, index), [] if index else fold.cuts(plan.paper))
            pdf_pages = []
            for cell, pdf_page in zip(cells, layout.pages[first:], strict=False):
                if cell.side == index:
                    pdf_pages.append((pdf_page, cell.frame))
                    if cell.page == fold.imprint_page:
                        pdf_pages.append(_at_foot(layout.imprints[flip], cell.frame))
            yield side, pdf_pages
    for index, tiles in enumerate(tiled(ready.extras, paper)):
        yield Side(paper, turned=bool(index % fold.sides) and fold.turns_back(flip)), tiles


def _at_foot(pdf_page: PdfPage, page: Frame) -> tuple[PdfPage, Frame]:
    return pdf_page, page.part(Rect(0, page.size.height - pdf_page.size.height, *pdf_page.size))

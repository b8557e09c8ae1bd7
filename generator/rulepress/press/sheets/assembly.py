"""Make the PDFs of a sheet: blank, or filled in for one character or a whole party."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeVar

from rulepress.press.blank import Blank
from rulepress.press.missing_fonts import warn_of_missing
from rulepress.press.pdf.geometry import Flip, Frame, Rect
from rulepress.press.pdf.imposer import Imposer, Side
from rulepress.press.pdf.text import JOINERS, TextMeasurer, TextWriter, tidy
from rulepress.press.resources import CachedResult, Resources
from rulepress.press.sheets.extra_pages import ExtraPage
from rulepress.press.sheets.filling import FieldText, Filling, Section
from rulepress.press.sheets.forms import FieldPainter, FormBuilder, ruling_of
from rulepress.press.sheets.library import PRINTER_TEST
from rulepress.press.sheets.page_fitting import Layout, lay_out, lay_out_extra_page
from rulepress.press.sheets.page_setter import PdfPage
from rulepress.press.sheets.plans import Copy, Plan
from rulepress.press.sheets.tiling import tiled
from rulepress.press.sheets.unplaced import Unplaced, unplaced
from rulepress.press.sheets.values import as_text, by_name
from rulepress.press.weasy.shaping import shape_line
from rulepress.problems import Problems, did_you_mean, nearest, plural, suggest
from rulepress.support.locales import Locale
from rulepress.support.names import snake_case
from rulepress.tables import read_number

T = TypeVar("T")

_LONGEST_OVERFLOW = 200_000  # characters


class _Extra(NamedTuple):
    """This is one extra page, with what is written on it."""

    page: ExtraPage
    entries: dict[Blank, FieldText]


class _FilledCopy(NamedTuple):
    copy: Copy
    layout: Layout
    filling: Filling
    extra_pages: list[_Extra]


def make_sheets(
    copies: Sequence[Copy], flips: Iterable[Flip], resources: Resources, *, fillable: bool
) -> CachedResult[dict[Flip, bytes]]:
    """Make one PDF for each flip.

    The copies share a fold and a paper, and each starts a new sheet.
    """
    problems = Problems()
    used: dict[str, str] = {}
    measurer = TextMeasurer(resources, shape_line)

    def unpacked(result: CachedResult[T]) -> T:
        problems.extend(result.problems)
        used.update(result.used)
        return result.value

    party = []
    for copy in copies:
        layout = unpacked(lay_out(copy.plan, resources))
        blanks = layout.blanks
        filling = Filling(blanks, copy.values, measurer, copy.texts)
        ready = _FilledCopy(copy, layout, filling, extra_pages=[])
        others = unplaced(copy.values, blanks, copy.holdings)
        _report_unshown(ready, others, problems)
        _report_letters(ready, others, measurer, problems)
        _report_short_tracks(copy, blanks, problems)
        _report_overloads(ready, problems)
        if sections := _sections(ready, others, problems):
            page = unpacked(lay_out_extra_page(copy.plan, resources))
            ready.extra_pages.extend(_extra_pages(copy, sections, page, measurer))
        party.append(ready)
    pdfs = {flip: _impose(party, flip, measurer, fillable=fillable) for flip in flips}
    return CachedResult(pdfs, tuple(problems), used)


def _extra_pages(
    copy: Copy, sections: Sequence[Section], page: ExtraPage, measurer: TextMeasurer
) -> Iterator[_Extra]:
    """All are headed with the name, for they are loose."""
    name = " · ".join(filter(None, (copy.secret_mark, copy.name)))
    heading = Filling([page.title], {"name": name}, measurer)
    title = {blank: entry._replace(style="heading") for blank, entry in heading.entries.items()}
    for entries in heading.run_on(sections, page.columns):
        yield _Extra(page, title | entries)


def _report_overloads(ready: _FilledCopy, problems: Problems) -> None:
    for name, filled, usable in ready.filling.overloads:
        slots = plural(filled, "slot")
        message = f'"{name}" fills {slots}, and only {usable} can be used'
        problems.warn(f"{message}; the rest is marked as too much", ready.copy.place(name))


def _sections(ready: _FilledCopy, others: Sequence[Unplaced], problems: Problems) -> list[Section]:
    """List what goes on extra pages, and report each value that runs over or is too long."""
    sections = {}
    for name, title, blank, items in ready.filling.overflows.values():
        if blank.group:  # a list goes on from where it stopped, and a single value is given whole
            title = ready.filling.labels("list_continued", title=title)
        sections[name] = Section(title, items)
    for key, title, items in others:
        sections[key] = Section(title, items)
    printable = []
    for name, section in sections.items():
        place = ready.copy.place(name)
        if sum(map(len, section.items)) > _LONGEST_OVERFLOW:
            problems.error(f'"{name}" is too long to print; shorten it', place)
            continue
        if overflow := ready.filling.overflows.get(name):
            number = _page_number(overflow.blank, ready.layout)
            where = f"page {number} of the {ready.copy.plan.fold.id} sheet"
            problems.warn(f'"{name}" overfills {where}, so it continues on an extra page', place)
        printable.append(section)
    return [*printable, *ready.filling.rules.values()]


def _page_number(blank: Blank, layout: Layout) -> int:
    """A blank on an extra page counts as on the sheet's last page."""
    for number, page in enumerate(layout.pages, 1):
        if blank in page.blanks:
            return number
    return len(layout.pages)


def _report_unshown(ready: _FilledCopy, others: Sequence[Unplaced], problems: Problems) -> None:
    copy = ready.copy
    shown = {blank.group or blank.name for blank in ready.layout.blanks}
    on_extra_page = {each.key for each in others}
    empty = sorted(shown - by_name(copy.values).keys())
    for key in copy.own_fields:
        name = snake_case(key)
        has_parts_shown = any(each.startswith(f"{name}_") for each in shown)
        if name not in shown and not has_parts_shown:
            fate = "goes on an extra page" if key in on_extra_page else "is not printed"
            message = f'the {copy.plan.fold.id} sheet has no place for "{key}", so it {fate}'
            problems.warn(message + did_you_mean(name, empty), copy.place(key))
    # A formula may be only a step towards another, so it is missed only beside a like name.
    unshown = [key for key in copy.derived if key not in shown]
    for pdf_page, page in zip(ready.layout.pages, copy.plan.pages, strict=False):
        for name in sorted({blank.name for blank in pdf_page.blanks}.intersection(empty)):
            if close := nearest(name, unshown, likeness=0.85):
                message = f'nothing fills "{name}" in {page.panels}; did you mean "{close}"?'
                problems.warn(message, page.place)


def _report_short_tracks(copy: Copy, blanks: Sequence[Blank], problems: Problems) -> None:
    names = {blank.name for blank in blanks if blank.kind == "tick" and not blank.group}
    ticks = Counter(map(_track_of, names))
    written = {blank.name for blank in blanks if blank.kind == "field"}  # so nothing is lost
    for track in sorted(ticks.keys() - written):
        text = as_text(copy.values.get(track))
        count = ticks[track]
        named_steps = (blank for blank in blanks if blank.key)
        steps = [step.key for step in named_steps if _track_of(step.name) == track]
        if (marked := read_number(text) or 0) > count:
            message = f'"{track}" is {marked}, but the sheet has only {count} to tick'
            problems.warn(f"{message}; put the rest in a note", copy.place(track))
        elif steps and any(map(str.isalpha, text)) and snake_case(text) not in steps:
            message = f'"{track}" has no such step to tick{suggest(text, steps)}'
            problems.warn(message, copy.place(track))


def _track_of(tick_name: str) -> str:
    return tick_name.rpartition("_")[0]


def _report_letters(
    ready: _FilledCopy, others: Sequence[Unplaced], measurer: TextMeasurer, problems: Problems
) -> None:
    texts: defaultdict[str, list[str]] = defaultdict(list)
    for blank, entry in ready.filling.entries.items():
        texts[blank.group or blank.name] += entry.lines
    for name, label, blank, items in ready.filling.overflows.values():
        texts[blank.group or name] += map(tidy, [label, *items])
    for key, (title, items) in ready.filling.rules.items():
        texts[key] += map(tidy, [title, *items])
    for key, title, items in others:
        texts[key] += map(tidy, [title, *items])
    for name, lines in texts.items():
        letters = dict.fromkeys(letter for letter in "".join(lines) if letter not in JOINERS)
        place = ready.copy.place(name)
        if missing := [letter for letter in letters if not measurer.face_for(letter)]:
            warn_of_missing(missing, place, measurer.resources, problems)


def _impose(
    party: Sequence[_FilledCopy], flip: Flip, measurer: TextMeasurer, *, fillable: bool
) -> bytes:
    imposer = Imposer()
    text_writer = TextWriter(imposer.document, measurer)
    painter = FormBuilder(text_writer) if fillable else FieldPainter(text_writer)
    plan = party[0].copy.plan
    paper = plan.fold.paper_size(plan.paper)
    for number, ready in enumerate(party, 1):
        if isinstance(painter, FormBuilder) and len(party) > 1:
            painter.prefix = f"character_{number}_"
        if len(imposer.pages) % plan.fold.sides:
            # A blank back, so that the next character starts on a sheet of its own.
            imposer.add(Side(paper))
        for side, pdf_pages in sides(ready.copy.plan, ready.layout, flip):
            for pdf_page, frame in pdf_pages:
                imposer.place(side, pdf_page.form, frame, pdf_page.scale)
                for blank in pdf_page.blanks:
                    painter.write(side, frame, blank, ready.filling.entries.get(blank))
            imposer.add(side, text_writer.fonts)
        for extra in ready.extra_pages:
            is_back = len(imposer.pages) % plan.fold.sides > 0
            side = Side(paper, turned=is_back and plan.fold.turns_back(flip))
            _draw_extra(side, extra, painter)
            imposer.add(side, text_writer.fonts)
    painter.finish()
    return imposer.finish(_title(party), plan.language, _duplex(plan, flip))


def _draw_extra(side: Side, extra: _Extra, painter: FieldPainter) -> None:
    """It is written in ink even on a sheet that has fields."""
    for column in extra.page.columns:
        for line in column:
            side.draw(Frame(line.rect), ruling_of(line))
    for blank, entry in extra.entries.items():
        ink = extra.page.heading_ink if entry.style == "heading" else ""
        side.draw(Frame(blank.rect), painter.appearance(blank, entry, ink))


def _title(party: Sequence[_FilledCopy]) -> str:
    title = party[0].copy.plan.title
    names = ", ".join(ready.copy.name for ready in party if ready.copy.name)
    names = names or party[0].copy.plan.variant
    return f"{title}: {names[:200]}" if names else title


def _duplex(plan: Plan, flip: Flip) -> Flip | Literal["simplex"] | None:
    """The printer test asks for no setting, since it is there to find out the printer's own."""
    if plan.sheet_id == PRINTER_TEST:
        return None
    return flip if plan.fold.sides == 2 else "simplex"


def sides(
    plan: Plan, layout: Layout, flip: Flip
) -> Iterator[tuple[Side, list[tuple[PdfPage, Frame]]]]:
    """Yield each side of paper in the order of the PDF, with the pages that go on it."""
    fold = plan.fold
    paper = fold.paper_size(plan.paper)
    cells = fold.pages(plan.paper)
    imprint = layout.imprints[flip]
    for first in range(0, len(layout.pages), len(cells)):
        for index in range(fold.sides):
            is_back = index > 0
            side = Side(paper, turned=is_back and fold.turns_back(flip))
            cuts = [] if is_back else fold.cuts(plan.paper)
            side.mark(fold.creases(plan.paper, index), cuts)
            pdf_pages = []
            for cell, pdf_page in zip(cells, layout.pages[first:], strict=False):
                if cell.side == index:
                    pdf_pages.append((pdf_page, cell.frame))
                    if cell.page == fold.imprint_page:
                        top = cell.frame.size.height - imprint.size.height
                        foot = Rect(0, top, *imprint.size)
                        pdf_pages.append((imprint, cell.frame.part(foot)))
            yield side, pdf_pages
    for index, tiles in enumerate(tiled(layout.extras, paper)):
        if Locale(plan.language).is_right_to_left:
            tiles = [
                (page, Frame(rect.mirrored(paper.width), turn)) for page, (rect, turn) in tiles
            ]
        is_back = index % fold.sides > 0
        yield Side(paper, turned=is_back and fold.turns_back(flip)), tiles

"""Fit all the pages of a plan to their places, and report those that do not fit."""

import gc
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from rulepress.press.blank import Blank
from rulepress.press.pdf.geometry import Flip, Size
from rulepress.press.resources import CachedResult, Resources
from rulepress.press.sheets.extra_pages import ExtraPage, extra_page
from rulepress.press.sheets.page_setter import Ink, PdfPage, spill_message, stock_of
from rulepress.press.sheets.plans import PagePlan, Plan
from rulepress.press.sheets.run_fitting import RunPage, SetRun, set_run
from rulepress.press.sheets.sheet_setter import SCALES, Fitted, SheetSetter

_IMPRINT_GAP = 2.5


class Layout(NamedTuple):
    """A sheet's pages are typeset here, but not yet placed on paper or filled in."""

    pages: tuple[PdfPage, ...]  # in reading order
    imprints: Mapping[Flip, PdfPage]
    extras: tuple[PdfPage, ...]  # what did not fit on its page

    @property
    def blanks(self) -> list[Blank]:
        """List the blanks of all the pages, in reading order."""
        pages = self.pages + self.extras
        return [blank for page in pages for blank in page.blanks]


def lay_out(plan: Plan, resources: Resources) -> CachedResult[Layout]:
    """Typeset the plan, or take it from the cache; characters that share a plan share this."""
    key = resources.key("layout", plan)
    return resources.cached(key, lambda: _SheetFitter(plan, resources).all())


def lay_out_extra_page(plan: Plan, resources: Resources) -> CachedResult[ExtraPage]:
    """Design the page for the values that their blanks cannot hold, or take it from the cache."""
    key = resources.key("extra page", plan)
    return resources.cached(key, lambda: _SheetFitter(plan, resources).extra())


class _SheetFitter(SheetSetter):
    def __init__(self, plan: Plan, resources: Resources) -> None:
        super().__init__(plan, resources)
        self.plan = plan
        self._inks: list[Ink] = []  # of the pages that were set apart

    def all(self) -> CachedResult[Layout]:
        fold = self.plan.fold
        sizes = [cell.frame.size for cell in fold.pages(self.plan.paper)]
        width, height = sizes[fold.imprint_page - 1]
        imprints = {}
        for flip, html in self.plan.imprints.items():
            imprints[flip] = self._apart(SheetSetter.imprint, html, width).pages[0]
        # The imprint takes its room from the foot of one page.
        height -= max(page.size.height for page in imprints.values()) + _IMPRINT_GAP
        sizes[fold.imprint_page - 1] = Size(width, max(height, 1))
        all_fitted = self._fit_pages(sizes)
        stock = stock_of([*self._inks, self.ink])
        rows_so_far: Counter[str] = Counter()
        feet = {flip: page.finished(stock, rows_so_far) for flip, page in imprints.items()}
        pages = []
        extras = []
        for fitted in all_fitted:
            first, *rest = (page.finished(stock, rows_so_far) for page in fitted.pages)
            pages.append(first)
            extras += rest
        return self.typesetter.made(Layout(tuple(pages), feet, tuple(extras)))

    def extra(self) -> CachedResult[ExtraPage]:
        """Only layout can tell which colour the book's stylesheets give to a heading."""
        page = self.render("<h2>0</h2>", Size(60, 60), "extra")[0]
        headings = [box for box in self.box_tree.walk(page) if box.element_tag == "h2"]
        colour = self.box_tree.rgb(headings[0].style["color"]) if headings else (0, 0, 0)
        from_right = self.resources.book.locale.is_right_to_left
        return self.typesetter.made(extra_page(self.plan, colour, from_right=from_right))

    def _fit_pages(self, sizes: list[Size]) -> list[Fitted]:
        in_runs = self._set_runs(sizes)
        gc.collect(0)
        all_fitted = []
        for number, page in enumerate(self.plan.pages, 1):
            size = sizes[(number - 1) % len(sizes)]
            fitted = in_runs.get(number) or self._apart(SheetSetter.fit, page, number, size)
            self._report(fitted, page, number)
            all_fitted.append(fitted)
        return all_fitted

    def _apart(self, make: Callable[..., Fitted], *inputs: Any) -> Fitted:
        """Have a page set by a setter of its own, which then knows just what that page used."""
        made = SheetSetter(self.plan, self.resources).cached(make, *inputs)
        fitted, ink = made.value
        # Collection is off while printing. Boxes refer to each other, and are freed fastest now.
        gc.collect(0)
        self.typesetter.problems.extend(made.problems)
        self.typesetter.used.update(made.used)
        self._inks.append(ink)
        return fitted

    def _set_runs(self, sizes: list[Size]) -> dict[int, Fitted]:
        """Give each page that a run reaches its share, by number. The last may have extra pages."""
        numbered = dict(enumerate(self.plan.pages, 1))
        shares = {}
        for start in sorted({page.run_start for page in numbered.values()} - {0}):
            later = (number for number, page in numbered.items() if page.run_start == start)
            numbers = [start, *later]
            places = []
            for number in numbers:
                html = "" if numbered[number].is_spare else numbered[number].html
                size = sizes[(number - 1) % len(sizes)]
                places.append(RunPage(size, html))
            pages, scale = self._set_run(places, numbers)
            for index, number in enumerate(numbers[: len(pages)]):
                end = None if number == numbers[-1] else index + 1
                size = places[index].size
                self.typesetter.place = numbered[number].place
                shares[number] = self.fitted(pages[index:end], size, scale, grow=True)
        return shares

    def _set_run(self, places: list[RunPage], numbers: list[int]) -> SetRun:
        first = self.plan.pages[numbers[0] - 1]

        def render(html: str, scale: float, css: str) -> list[Any]:
            css += self.running_head(numbers[-1])
            return self.render(html, places[-1].size, "runs-on", scale, css)

        html = "".join(place.html for place in places)
        self.typesetter.place = first.place
        self.typesetter.report_missing_glyphs(html, first.place)
        smallest = SCALES[-1] if self.may_shrink(html) else 1
        return set_run(places, render, self.box_tree.share_filled, smallest)

    def _report(self, fitted: Fitted, page: PagePlan, number: int) -> None:
        subject = self._subject(page, number)
        if fitted.spilt:
            self.typesetter.problems.warn(spill_message(fitted.spilt, subject), page.place)
        if fitted.overflows:
            fix = "make it smaller, or move it"
            message = f"{subject} has something too wide or tall for it; {fix}"
            self.typesetter.fault(message, page.place)
        elif fitted.runs_on:
            message = f"{subject} is too full, so it continues on an extra page"
            self.typesetter.problems.warn(message, page.place)

    def _subject(self, page: PagePlan, number: int) -> str:
        sheet = f'{self.plan.fold.id} "{self.plan.sheet_id}"'
        row = f" for {self.plan.variant}" if self.plan.variant else ""
        return f"page {number} of the {sheet}{row} ({page.panels})"

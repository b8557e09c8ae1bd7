"""Set one page of a sheet: at full size, a little smaller, or running on.

Each page is cached alone, since the next playbook or character is likely to have it too.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rulepress.press.pdf.geometry import Size
from rulepress.press.resources import CachedResult, Resources
from rulepress.press.sheets.checklists import CONTINUING
from rulepress.press.sheets.page_setter import DrawnPage, Ink, PageSetter
from rulepress.press.sheets.parts import FIXED_SIZE
from rulepress.press.sheets.plans import PagePlan, Plan
from rulepress.support.cache import store

SCALES = (1, 0.95, 0.9, 0.85, 0.8)  # any smaller is hard to read at the table


class Fitted(NamedTuple):
    """This is how one page of a plan came out. Any pages after the first are extra."""

    pages: Sequence[DrawnPage]
    spilt: Sequence[str] = ()  # the texts that leave their boxes
    overflows: bool = False
    runs_on: bool = False


class SheetSetter(PageSetter):
    """Of a plan, it takes only what all of a sheet's variants have in common."""

    def __init__(self, plan: Plan, resources: Resources) -> None:
        super().__init__(resources, "sheet", plan.text_size)
        self._classes = f"sheet-{plan.sheet_id} fold-{plan.fold.id} paper-{plan.paper}"
        self._shrinks = plan.shrink

    def cached(self, make: Callable[..., Fitted], *inputs: Any) -> CachedResult[tuple[Fitted, Ink]]:
        """Call `fit` or `imprint` of a new setter, unless the cache has what it would give."""
        from rulepress.press.weasy.font_subsets import are_at_hand

        setting = self._classes, self._text_size, self._shrinks
        key = self.resources.key("sheet page", setting, make.__name__, *inputs)
        made: CachedResult[tuple[Fitted, Ink]] | None = self.resources.lookup(key)
        if not made or not are_at_hand(made.value[1].glyphs):
            made = self.typesetter.made((make(self, *inputs), self.ink))
            store("press", key, made)
        return made

    def imprint(self, html: str, width: float) -> Fitted:
        """Set the small print, on a page that is as high as it needs."""
        page = self.render(html, Size(width, 60), "imprint")[0]
        size = Size(width, self.box_tree.content_height(page))
        return Fitted([self.keep(page, size, grow=False)])

    def fit(self, page: PagePlan, number: int, size: Size) -> Fitted:
        """Set the page with this number at the largest scale that fits, or else let it run on."""
        self.typesetter.place = page.place
        self.typesetter.report_missing_glyphs(page.html, page.place)
        scales = SCALES if self.may_shrink(page.html) else SCALES[:1]
        narrow_enough = None
        for scale in scales:
            pages = self.render(page.html, size, "page", scale)
            if not self.overflows(pages):
                if len(pages) == 1:
                    kept = self.keep(pages[0], size, scale)
                    return Fitted([kept], list(self.box_tree.spilt(pages[0])))
                narrow_enough = narrow_enough or scale
                if len(pages) > 2:  # no smaller scale will get it on one page
                    break
        return self._run_on(page, number, size, narrow_enough or scales[-1])

    def may_shrink(self, html: str) -> bool:
        """Say whether this may be printed smaller than it is written."""
        return self._shrinks and FIXED_SIZE not in html

    def fitted(self, pages: list[Any], size: Size, scale: float, *, grow: bool) -> Fitted:
        """Keep these pages of WeasyPrint's, and note what is wrong with them."""
        within = [page for page in pages if not self.box_tree.overflowing_box(page)]
        spilt = [text for page in within for text in self.box_tree.spilt(page)]
        kept = [self.keep(page, size, scale, grow=grow) for page in pages]
        overflows = len(within) < len(pages)
        return Fitted(kept, spilt, overflows, runs_on=len(pages) > 1)

    def running_head(self, number: int) -> str:
        """Write the rule that heads the extra pages of the page with this number."""
        book = self.resources.book
        head = _css_string(book.labels("page_continued", page=number))
        start = "right" if book.locale.is_right_to_left else "left"
        return f"@page {{ @top-{start} {{ content: {head} }} }}"

    def _run_on(self, page: PagePlan, number: int, size: Size, scale: float) -> Fitted:
        book = self.resources.book
        foot = _css_string(book.labels("page_continues"))
        end = "left" if book.locale.is_right_to_left else "right"
        css = f"{self.running_head(number)} @page :first {{ @bottom-{end} {{ content: {foot} }} }}"
        pages = self.render(page.html, size, "runs-on", scale, css)
        return self.fitted(pages, size, scale, grow=False)._replace(runs_on=True)

    def render(
        self, body: str, size: Size, kind: str, scale: float = 1, css: str = ""
    ) -> list[Any]:
        """A page that is laid out larger and printed smaller shrinks whatever units it uses."""
        from rulepress.press.weasy.continued_headings import repeat_headings
        from rulepress.press.weasy.patches import reusing_styles

        classes = f"is-{kind} {self._classes}"
        larger = Size(size.width / scale, size.height / scale)
        viewport = (larger, classes, css) if self.typesetter.may_follow_page_size(body) else None
        with reusing_styles(("sheet", viewport)):
            pages = self.set(body, larger, classes, css, margin_boxes=kind == "runs-on")
        if CONTINUING in body:
            repeat_headings(pages)
        return pages


def _css_string(text: str) -> str:
    escaped = "".join(f"\\{ord(character):06x}" for character in text)
    return f'"{escaped}"'

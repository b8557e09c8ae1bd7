"""Arrange a book that has no front matter, so that its first page is page 1.

The text is set once. Each way to arrange it is only arithmetic on its slices.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from rulepress.press.rulebook import front_and_index
from rulepress.press.rulebook.chunks import Chunk
from rulepress.press.rulebook.extent import Extent
from rulepress.press.rulebook.galley import FIRM, FREE, Slice
from rulepress.press.rulebook.make_up import Book, Page
from rulepress.press.rulebook.pagination import Placed
from rulepress.press.rulebook.parts import Heading, anchor_of
from rulepress.support.names import words

_ON_A_SHEET = 4  # pages of a booklet
_WORTH_LISTING = 4  # lines of contents
_WIDEST_NUMBER = 888


class _Plan(NamedTuple):
    cover: bool
    contents: bool
    back_cover: bool = False


class ShortBook:
    """This puts a cover or a masthead, perhaps contents, and an imprint around the chapters."""

    def __init__(
        self,
        book: Book,
        chapters: Sequence[list[Slice]],
        extent: Extent,
        binding: Callable[[int], str],
    ) -> None:
        self._book = book
        self._manuscript = book.manuscript
        self._format = book.compositor.format
        self._chapters = [each for each in chapters if each]
        self._extent = extent
        self._binding = binding
        self._draft: list[Slice] = []  # the contents, before their page numbers are known

    def make_up(self) -> None:
        """Paginate the book, and add its index, contents and running titles."""
        book = self._book
        plan = _Plan(self._extent.title_page, self._extent.contents)
        book.pages = self._pages(plan)
        if self._format.name == "booklet" and not self._extent.has_index:
            plan = self._fill_spare_pages(plan)
        book.find_headings()
        if self._extent.has_index:
            book.set_index()
        if plan.contents:
            self._number_contents(plan)
        book.furnish_text()

    def _fill_spare_pages(self, plan: _Plan) -> _Plan:
        """A folded sheet has four pages. Covers and contents may take those that would be blank."""
        book = self._book
        settings = self._manuscript.print
        total = len(book.pages) + -len(book.pages) % _ON_A_SHEET
        is_one_sheet = total == _ON_A_SHEET

        def if_it_fits(fuller: _Plan) -> _Plan:
            if fuller == plan or len(book.pages) + plan.back_cover == total:
                return plan
            pages = self._pages(fuller)
            if len(pages) + fuller.back_cover > total:
                return plan
            book.pages = pages
            return fuller

        if settings.title_page is None:
            plan = if_it_fits(plan._replace(cover=True))
        if not plan.cover:
            return plan
        plan = if_it_fits(plan._replace(back_cover=True))
        if settings.contents is None and not is_one_sheet and len(self._lines) >= _WORTH_LISTING:
            plan = if_it_fits(plan._replace(contents=True))
        if plan.back_cover:
            blanks = total - 1 - len(book.pages)
            book.pages += [Page()] * blanks
            binding = "" if is_one_sheet else self._binding(total)
            book.pages.append(self._face("colophon", binding))
        return plan

    def _pages(self, plan: _Plan) -> list[Page]:
        """Paginate all but the index and the back cover."""
        book = self._book
        first, *others = self._chapters or [[]]
        front = [self._face("cover")] if plan.cover else []
        opening = [] if plan.cover else self._masthead
        if not plan.cover:
            first = self._without_title(first)
        if plan.contents:
            widest: dict[str, int] = defaultdict(lambda: _WIDEST_NUMBER)
            self._draft = self._contents(plan, self._lines, widest, "contents rp-draft")
            opening = book.joined([opening, self._draft], gap=1)
        if plan.contents and (plan.cover or not self._extent.runs_on):
            front = book.paginated([opening], front)
            opening = []
        unforced = [each._replace(forced="") for each in first[:1]]
        first = book.joined([opening, unforced + first[1:]], gap=1.3)
        chapters = [first, *others]
        if not plan.back_cover:
            last = chapters.pop()
            chapters.append(book.joined([last, self._imprint], gap=1.2, keep=FIRM))
        return book.paginated(book.run_on(chapters) if self._extent.runs_on else chapters, front)

    def _face(self, name: str, binding: str = "") -> Page:
        html = front_and_index.front_html(self._manuscript, self._format, binding, [name])
        faces = self._book.whole_pages(html, "front")
        return Page([Placed(faces[0], 0, 0)])

    @cached_property
    def _masthead(self) -> list[Slice]:
        html = front_and_index.masthead_html(self._manuscript, self._format)
        return self._book.flow([Chunk(html, "opening")])

    @cached_property
    def _imprint(self) -> list[Slice]:
        html = front_and_index.imprint_html(self._manuscript)
        return self._book.flow([Chunk(html, "closing")]) if html.strip() else []

    def _without_title(self, slices: list[Slice]) -> list[Slice]:
        """Leave out a first heading that says what the masthead does. Links to it still work."""
        if len(slices) < 2 or not self._book.headings:
            return slices
        title, following, *rest = slices
        heading = self._book.headings[0]
        chunk = self._book.chunks[title.galley]
        start = chunk.html.partition("</h1>")[0].lstrip()
        is_plain_title = start.startswith("<h1") and "<img" not in start
        is_first = heading.anchor == anchor_of(chunk.part)
        in_masthead = words(self._manuscript.title.casefold())
        is_repeated = words(heading.title.casefold()) == in_masthead
        if not (is_plain_title and is_first and is_repeated):
            return slices
        self._book.keep_anchors(title, following)
        return [following._replace(keep=FREE), *rest]

    @cached_property
    def _lines(self) -> list[Heading]:
        book = self._book
        headings = book.headings + ([book.index_heading] if self._extent.has_index else [])
        room = book.lines_in_a_column * (self._format.columns if self._extent.runs_on else 2)
        return front_and_index.contents_lines(headings, room)

    def _contents(
        self, plan: _Plan, lines: Sequence[Heading], pages: dict[str, int], classes: str
    ) -> list[Slice]:
        html = front_and_index.contents_html(self._manuscript, lines, pages, not plan.cover)
        return self._book.flow([Chunk(html, classes)])

    def _number_contents(self, plan: _Plan) -> None:
        """Put each line with its page number in the place that its draft has kept."""
        book = self._book
        lines = [line for line in self._lines if line.anchor in book.positions]
        numbered = iter(self._contents(plan, lines, book.page_numbers(), "contents"))
        draft = self._draft[0].galley
        for page in book.pages:
            placed = []
            for each in page.placed:
                if each.slice.galley != draft:
                    placed.append(each)
                elif line := next(numbered, None):
                    placed.append(each._replace(slice=line._replace(columns=each.slice.columns)))
            page.placed = placed

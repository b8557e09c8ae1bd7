"""Make up the whole book from galleys. The text comes first, as the rest gives its page numbers."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from rulepress.press.pdf.fonts import table_glyphs
from rulepress.press.pdf.stock import Glyphs
from rulepress.press.rulebook import front_and_index
from rulepress.press.rulebook.chunks import Chunk, text_of
from rulepress.press.rulebook.compositor import Compositor
from rulepress.press.rulebook.galley import BOUND, FREE, Galley, Slice
from rulepress.press.rulebook.manuscript import Manuscript
from rulepress.press.rulebook.pagination import Placed, depth, fit_below, paginate
from rulepress.press.rulebook.parts import Heading, anchor_of
from rulepress.press.rulebook.spreads import SpreadKeeper, with_page_starts
from rulepress.press.rulebook.tables import text_width
from rulepress.press.weasy import font_subsets
from rulepress.render.generated import generated_html

_LEAVES = 8  # pages whose margins are set together; even, so that each batch starts on an odd page
_STAMPS = 20  # page references that are set together
_DIRECTIONS = ("page_above", "page_below")
_SMALLEST_DIRECTION = 0.7  # of the size of a page reference
_FIRM_START = 8  # ems of a chapter, with its title, that stay together when it runs on
_MANY_CHAPTERS = 40  # in a book with more, a short one need not start a page


@dataclass
class Page:
    """A page's slices are put on its furniture: an empty page with a running title and number."""

    placed: list[Placed] = field(default_factory=list)
    furniture: Slice | None = None

    @property
    def is_text(self) -> bool:
        """Say whether the page is neither blank nor set whole."""
        return bool(self.placed) and self.placed[0].slice.kind != "page"


class Position(NamedTuple):
    """This is the page and the slice at which an anchor was set."""

    page: int  # its printed number; those before page 1 count back from 0
    placed: Placed


class Book:
    """This is a rulebook in one format, ready to be written."""

    def __init__(self, manuscript: Manuscript, compositor: Compositor) -> None:
        self.manuscript = manuscript
        self.compositor = compositor
        self.galleys: list[Galley] = []
        self.glyphs: dict[str, Glyphs] = {}  # of all the galleys
        self.pages: list[Page] = []
        self.front_pages = 0
        self.headings: list[Heading] = []
        self.positions: dict[str, Position] = {}
        self.chunks: dict[int, Chunk] = {}  # of the chapters, by their galleys
        self._inherited: dict[tuple[int, int], Sequence[str]] = {}  # by galley and strip
        self._parts: list[int] = []  # of each galley
        self._by_url = {
            f"/{part.url}": number
            for number, part in enumerate(manuscript.parts)
            if part.url is not None
        }
        self._stamps: dict[int, Sequence[Slice]] = {}

    @property
    def direction(self) -> str:
        """Give the viewer preference that says a PDF is bound on the right, if it is."""
        return "/Direction/R2L" if self.compositor.is_right_to_left else ""

    def anchor(self, target: str, galley: int) -> str:
        """Give the anchor that a link in this galley leads to, or "" if it is not in the book."""
        if target.startswith("@"):
            return target[1:]
        url, _, fragment = target.partition("#")
        number = self._by_url.get(url, -1) if url else self._parts[galley]
        names = anchor_of(number, fragment), anchor_of(number)
        return next((name for name in names if name in self.positions), "")

    def stamp(self, page: int) -> Slice:
        """Give the reference to a page, as a slice."""
        batch, index = divmod(page, _STAMPS)
        if batch not in self._stamps:
            setting = self.compositor.setting
            texts = []
            for number in range(batch * _STAMPS, (batch + 1) * _STAMPS):
                spare_digits = max(0, setting.digits - len(str(number)))
                texts.append((setting.citation(self.manuscript.labels, number), spare_digits, 1))
            html = generated_html("citations", self.manuscript.labels, texts=texts)
            self._stamps[batch] = self.flow([Chunk(html, "stamps")])
        return self._stamps[batch][index]

    def stamp_from(self, source: Placed, page: int, anchor: str) -> Slice:
        """Give the reference from a slice on this page to an anchor, which may be on it too."""
        position = self.positions[anchor]
        if position.page != page or not self._directions:
            return self.stamp(position.page)
        above, below = self._directions
        target = position.placed.slice
        is_below = (target.galley, target.number) > (source.slice.galley, source.slice.number)
        return below if is_below else above

    @cached_property
    def _directions(self) -> Sequence[Slice]:
        """Set "(above)" and "(below)" to fit a page number's room, if the book has such words."""
        labels = self.manuscript.labels
        if labels.language != "en" and any(map(labels.is_english, _DIRECTIONS)):
            return ()
        glyphs = table_glyphs(self.compositor.resources)
        room = text_width(self.compositor.setting.citation(labels), glyphs)
        words = [labels[key] for key in _DIRECTIONS]
        widest = max(text_width(word, glyphs) for word in words)
        size = room / widest if widest > room else 1
        if size < _SMALLEST_DIRECTION:
            return ()
        texts = [(word, 0, round(size, 2)) for word in words]
        return self.flow([Chunk(generated_html("citations", labels, texts=texts), "stamps")])

    @property
    def lines_in_a_column(self) -> int:
        """Count the lines of contents that a column has room for."""
        area = self.compositor.area
        return int(area.height / area.em / 1.5)

    @property
    def index_heading(self) -> Heading:
        """Give the index's line in the contents and the bookmarks."""
        return Heading(1, self.manuscript.labels["index"], "index", is_page=True)

    def set_chapters(self) -> list[list[Slice]]:
        """Set the text, and give each chapter's slices. They are on no page yet."""
        text = self.compositor.take(text_of(self.manuscript, self.compositor.resources))
        self.headings = list(text.headings)
        chapters = []
        for chapter in text.chapters:
            by_galley = dict(enumerate(chapter.chunks, len(self.galleys)))
            self.chunks |= by_galley
            chapters.append(with_page_starts(self.flow(chapter.chunks), by_galley))
        return chapters

    def joined(self, runs: Iterable[list[Slice]], gap: float, keep: float = FREE) -> list[Slice]:
        """Put runs of slices one after another, with a `gap` in ems between them."""
        joined: list[Slice] = []
        space = gap * self.compositor.area.em
        for first, *rest in filter(None, runs):
            joined.append(first._replace(space=space, keep=keep) if joined else first)
            joined += rest
        return joined

    def run_on(self, chapters: Iterable[list[Slice]]) -> list[list[Slice]]:
        """Make one chapter of them all, so that none leaves the rest of a page empty."""
        return [self.joined(map(self._with_firm_start, chapters), gap=2.4)]

    def _with_firm_start(self, chapter: list[Slice]) -> list[Slice]:
        """A chapter does not start at the foot of a page with only a line or two."""
        firm = list(chapter)
        enough = _FIRM_START * self.compositor.area.em
        reach = 0.0
        for index, (above, each) in enumerate(pairwise(chapter), 1):
            reach += (above.space + above.height) / above.columns
            if reach > enough or each.columns > 1 or each.kind:
                break
            firm[index] = each._replace(keep=BOUND)
        return firm

    def paginated(self, chapters: Sequence[list[Slice]], before: Sequence[Page] = ()) -> list[Page]:
        """Give the pages `before`, and then the chapters' pages."""
        height = self.compositor.area.height
        has_spreads = self.compositor.format.name != "reading"
        keeper = SpreadKeeper(self.chunks if has_spreads else {}, height, self.compositor.problems)
        pages = list(before)
        for slices in chapters:
            may_share = len(chapters) > _MANY_CHAPTERS and len(pages) > len(before)
            last = pages[-1] if may_share else Page()
            top = depth(last.placed) + height / 25
            if last.is_text and (placed := fit_below(slices, top, height)):
                last.placed += placed
            else:
                pages += map(Page, keeper.paginate(slices, len(pages) + 1))
        return pages

    def keep_anchors(self, dropped: Slice, heir: Slice) -> None:
        """Have links to a slice that is left out lead to another."""
        self._inherited[heir.galley, heir.number] = self._anchors_of(dropped)

    def find_headings(self) -> None:
        """Note the page of each anchor, now that the text has its pages."""
        self._find_anchors(self.pages, 1)
        self.headings = [each for each in self.headings if each.anchor in self.positions]

    def set_index(self) -> None:
        """Add the index, if there is anything to list."""
        if chunks := front_and_index.index_chunks(self.manuscript, self.page_numbers()):
            first = len(self.pages) + 1
            index = self._paginated(self.flow(chunks))
            self.pages += index
            self._find_anchors(index, first)
            self.headings.append(self.index_heading)

    def furnish_text(self) -> None:
        """Give the pages their numbers and running titles."""
        self._furnish(self.pages, self._running_titles())

    def set_front(self, binding: Callable[[int], str], has_contents: bool) -> None:
        """Put the cover, the colophon and the contents before page 1."""
        book = self.manuscript
        how_to_bind = binding(len(self.pages) + (4 if has_contents else 2))
        html = front_and_index.front_html(book, self.compositor.format, how_to_bind)
        covers = self.whole_pages(html, "front")
        front = [Page([Placed(each, 0, 0)]) for each in covers]
        if has_contents:
            front = self._with_contents(front)
        self.pages = front + self.pages
        self.front_pages = len(front)

    def _with_contents(self, covers: list[Page]) -> list[Page]:
        title = self.manuscript.labels["contents"]
        room = self.lines_in_a_column * 2  # two columns, or two pages of one
        lines = front_and_index.contents_lines(self.headings, room)
        html = front_and_index.contents_html(self.manuscript, lines, self.page_numbers())
        front = covers + self._paginated(self.flow([Chunk(html, "contents")]))
        front += [Page()] * (len(front) % 2)  # page 1 is the front of a leaf
        self._find_anchors(front, 1 - len(front))
        numerals = map(_roman, range(1, len(front) + 1))
        self._furnish(front, [("", "", numeral) for numeral in numerals])
        self.headings.insert(0, Heading(1, title, "contents", is_page=True))
        return front

    def whole_pages(self, html: str, kind: str, style: str = "") -> list[Slice]:
        """Set whole pages, and add their galley to the book."""
        return self.add(self.compositor.pages(html, kind, style), -1)

    def add(self, galley: Galley, part: int) -> list[Slice]:
        """Add a galley, and give its slices with the galley's number in the book."""
        slices = [each._replace(galley=len(self.galleys)) for each in galley.slices]
        self.galleys.append(galley._replace(slices=(), glyphs={}))
        font_subsets.merge(self.glyphs, galley.glyphs)
        self._parts.append(part)
        return slices

    def flow(self, chunks: Iterable[Chunk]) -> list[Slice]:
        """Set chunks as one run of slices, with what each one's end asks of the next's start."""
        flow: list[Slice] = []
        space = 0.0
        keep = 0.0
        forced: Literal["", "column", "page"] = ""
        for chunk in chunks:
            galley = self.compositor.chunk(chunk)
            if slices := self.add(galley, chunk.part):
                first = slices[0]
                is_joined = first.head is not None  # it goes on with a table
                slices[0] = first._replace(
                    space=0 if is_joined else max(space, first.space),
                    keep=0 if chunk.is_page else max(keep, first.keep),
                    forced=first.forced or forced,
                )
                flow += slices
                space = space if chunk.is_page else galley.space_after  # text may close up
                keep = galley.keep_after
                forced = ""
            forced = galley.forced_after or forced
        return flow

    def _paginated(self, slices: Sequence[Slice]) -> list[Page]:
        return [Page(placed) for placed in paginate(slices, self.compositor.area.height)]

    def _find_anchors(self, pages: Sequence[Page], first: int) -> None:
        for number, page in enumerate(pages, first):
            for placed in (one for one in page.placed if not one.is_repeat):
                each = placed.slice
                inherited = self._inherited.get((each.galley, each.number), [])
                for name in (*inherited, *self._anchors_of(each)):
                    if name not in self.positions:
                        self.positions[name] = Position(number, placed)

    def _anchors_of(self, each: Slice) -> Sequence[str]:
        part = self._parts[each.galley]
        if part < 0:
            return each.anchors
        return [anchor_of(part, name) for name in ("", *each.anchors)]

    def page_numbers(self) -> dict[str, int]:
        """Give the number of the page that each anchor is on."""
        return {name: position.page for name, position in self.positions.items()}

    def _running_titles(self) -> list[tuple[str, str, str]]:
        """List each page's chapter, section and number: the first to start on it, or the last."""

        def titles(headings: list[Heading]) -> list[str]:
            starts = [self.positions[each.anchor].page for each in headings]
            found = []
            for page in range(1, len(self.pages) + 1):
                index = bisect_left(starts, page)
                starts_here = index < len(starts) and starts[index] == page
                if not starts_here:
                    index -= 1
                found.append(headings[index].title if index >= 0 else "")
            return found

        chapter_heads = [each for each in self.headings if each.level == 1]
        major = [each for each in self.headings if each.level <= 2 or each.is_entry]
        # The page that opens the book or a chapter has its title in large type already.
        openings = {1, *(self.positions[each.anchor].page for each in chapter_heads)}
        book = self.manuscript.title
        running = []
        in_force = zip(titles(chapter_heads), titles(major), strict=True)
        for page, (chapter, section) in enumerate(in_force, 1):
            if page in openings:
                running.append(("", "", str(page)))
            elif section == chapter:  # which the facing page has
                running.append((chapter, "" if book == chapter else book, str(page)))
            else:
                running.append((chapter, section, str(page)))
        return running

    def _furnish(self, pages: Sequence[Page], titles: Sequence[tuple[str, str, str]]) -> None:
        longest = int(self.compositor.area.width / self.compositor.area.em * 1.2)
        labels = self.manuscript.labels
        edition = labels("gm_edition") if self.manuscript.gm else ""
        for start in range(0, len(pages), _LEAVES):
            leaves = titles[start : start + _LEAVES]
            html = generated_html("leaves", labels, leaves=leaves, longest=longest, edition=edition)
            style = f"@page :first {{ counter-reset: page {start + 1} }}"
            made = self.whole_pages(html, "furniture", style)
            for page, furniture in zip(pages[start : start + _LEAVES], made, strict=False):
                page.furniture = furniture if page.is_text else None


def _roman(number: int) -> str:
    units = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
    return "x" * (number // 10) + units[number % 10]

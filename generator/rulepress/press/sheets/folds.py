"""A fold: which page goes where on the paper, and where the creases and cuts run."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from rulepress.press.pdf import geometry
from rulepress.press.pdf.geometry import Flip, Frame, Line, Rect, Size
from rulepress.press.sheets.schema import CELL, TRACK, CoveredSpec, CutSpec, FoldSpec, StepSpec
from rulepress.support.labels import Labels

_TURNS = {"up": 0, "right": 90, "down": 180, "left": 270}
_OTHER_SIDE = {"left": "right", "right": "left"}
_SIDE_IN_CELL = re.compile("left|right")
_SIDE_IN_ENGLISH = re.compile(r"(?<=[Tt]he )(?:left|right)\b(?! way)")
_SMALLEST_PAGE = 20  # millimetres


class FoldCell(NamedTuple):
    """A part of one side of the paper, between creases."""

    side: int  # 0 is the front
    frame: Frame
    page: int | None


class Fold(NamedTuple):
    """An entry of `folds.yml`, with its geometry on any paper. Check `fault` before use."""

    id: str
    spec: FoldSpec

    @property
    def title(self) -> str:
        """As written, or else made from the id."""
        return self.spec.title or self.id.replace("-", " ").capitalize()

    @property
    def sides(self) -> int:
        """How many sides of the paper are printed: 1 or 2."""
        return 2 if self.spec.back else 1

    @property
    def flips(self) -> tuple[Flip, ...]:
        """The duplex settings that need a PDF of their own; one side needs only one."""
        return geometry.FLIPS[: self.sides]

    @property
    def page_count(self) -> int:
        """The pages on one sheet of paper, not counting blank cells."""
        return len(self._page_numbers())

    @property
    def imprint_page(self) -> int:
        """The page, counted from 1, that carries the scale bar, hint and QR code."""
        return self.spec.imprint or self.page_count

    def mirrored(self) -> "Fold":
        """Bound on the right. Instructions in English are changed to match."""
        spec, across = self.spec, len(self.spec.front[0])

        def swapped(text: str, side: re.Pattern[str] = _SIDE_IN_ENGLISH) -> str:
            return side.sub(lambda found: _OTHER_SIDE[found[0]], text)

        def step(own: StepSpec) -> StepSpec:
            part = _OTHER_SIDE.get(own.fold or "")
            moved = {"fold": part, "at": across - own.at} if part else {}
            return own.model_copy(update={"say": swapped(own.say), **moved})

        def cut(own: CutSpec) -> CutSpec:
            ends = {"start": own.start, "end": own.end}
            return own.model_copy(update={key: [across - x, y] for key, (x, y) in ends.items()})

        front, back = (
            [[swapped(cell, _SIDE_IN_CELL) for cell in reversed(row)] for row in rows]
            for rows in (spec.front, spec.back)
        )
        changes = {
            "front": front,
            "back": back,
            "columns": spec.columns[::-1],
            "cuts": list(map(cut, spec.cuts)),
            "covered": {
                page: own.model_copy(update={"left": own.right, "right": own.left})
                for page, own in spec.covered.items()
            },
            "hint": swapped(spec.hint),
            "steps": list(map(step, spec.steps)),
        }
        return Fold(self.id, spec.model_copy(update=changes))

    def paper_size(self, paper: str) -> Size:
        """The unfolded paper, turned to the fold's orientation."""
        upright = geometry.PAPERS[paper]
        return upright.turned() if self.spec.orientation == "landscape" else upright

    def turns_back(self, flip: Flip) -> bool:
        """Whether the back must be printed upside down, as the printer turns it top to bottom."""
        return (flip == "long") == (self.spec.orientation == "landscape")

    def how_to_print(self, paper: str, flip: Flip, labels: Labels) -> str:
        """One sentence on the printer's settings."""
        key = "print_both_sides" if self.spec.back else "print_one_side"
        return labels(key, paper=geometry.PAPER_NAMES[paper], edge=labels(f"{flip}_edge"))

    def grid(self, paper: str, side: int = 0) -> tuple[list[float], list[float]]:
        """Where the columns and the rows start and end, edges included."""
        width, height = self.paper_size(paper)
        columns = self.spec.columns or ["1fr"] * len(self.spec.front[0])
        rows = self.spec.rows or ["1fr"] * len(self.spec.front)
        return _stops(columns[::-1] if side else columns, width), _stops(rows, height)

    def cells(self, paper: str) -> Iterator[FoldCell]:
        """Every cell of the grid, blank or not: row by row, the front and then the back."""
        for side, rows in enumerate((self.spec.front, self.spec.back)):
            xs, ys = self.grid(paper, side)
            for j, row in enumerate(rows):
                for i, text in enumerate(row):
                    page, turn = _read_cell(text)
                    rect = Rect(xs[i], ys[j], xs[i + 1] - xs[i], ys[j + 1] - ys[j])
                    yield FoldCell(side, Frame(rect, turn), page)

    def pages(self, paper: str) -> list[FoldCell]:
        """The room for each page, less its margins, in reading order."""
        cells = sorted((c for c in self.cells(paper) if c.page), key=lambda c: c.page or 0)
        return [cell._replace(frame=self._less_margins(cell, paper)) for cell in cells]

    def creases(self, paper: str, side: int = 0) -> list[Line]:
        """The inner lines of the grid, from edge to edge, as seen on that side."""
        xs, ys = self.grid(paper, side)
        down = [Line(x, 0, x, ys[-1]) for x in xs[1:-1]]
        return down + [Line(0, y, xs[-1], y) for y in ys[1:-1]]

    def cuts(self, paper: str) -> list[Line]:
        """As seen on the front."""
        xs, ys = self.grid(paper)
        ends = (sorted((cut.start, cut.end)) for cut in self.spec.cuts)
        return [Line(xs[a[0]], ys[a[1]], xs[b[0]], ys[b[1]]) for a, b in ends]

    def fault(self) -> tuple[str, str] | None:
        """The first key that makes this fold impossible, and why."""
        return next(self._grid_faults(), None) or next(self._other_faults(), None)

    def _page_numbers(self) -> list[int]:
        cells = (_read_cell(text) for row in self.spec.front + self.spec.back for text in row)
        return sorted(page for page, _ in cells if page)

    def _less_margins(self, cell: FoldCell, paper: str) -> Frame:
        rect, size = cell.frame.rect, self.paper_size(paper)
        gaps = rect.y, size.width - rect.right, size.height - rect.bottom, rect.x
        covered = self.spec.covered.get(cell.page or 0) or CoveredSpec()
        hidden = covered.top, covered.right, covered.bottom, covered.left
        # `covered` is given as the reader sees the page, which may be turned on the paper.
        least, turns = max(self.spec.margin, geometry.FOLD_CLEARANCE), cell.frame.turn // 90
        margins = (
            max(least, geometry.EDGE_CLEARANCE - gap, hidden[(index - turns) % 4] + 2)
            for index, gap in enumerate(gaps)
        )
        return Frame(rect.inset(*margins), cell.frame.turn)

    def _grid_faults(self) -> Iterator[tuple[str, str]]:
        spec = self.spec
        if not (numbers := self._page_numbers()) or not spec.front:
            yield "front", 'there are no pages; write rows of page numbers, such as "[[4, 1]]"'
        across, down = len(spec.front[0]), len(spec.front)
        if any(len(row) != across for row in spec.front):
            yield "front", f'every row needs {across} entries, like the first; fill with "blank"'
        if spec.back and [len(row) for row in spec.back] != [across] * down:
            yield "back", f"the back needs the grid of the front: {down} by {across}"
        if numbers != list(range(1, len(numbers) + 1)):
            yield "front", f"number the pages from 1 to {len(numbers)}, each once"
        for key, sizes, count in (("columns", spec.columns, across), ("rows", spec.rows, down)):
            if sizes and len(sizes) != count:
                yield key, f"give {count} sizes, one for each of the {key} on the front"
            if sizes and not any(_read_track(size)[0] for size in sizes):
                yield key, 'make one size "1fr", so that the fold fits both A4 and Letter'

    def _other_faults(self) -> Iterator[tuple[str, str]]:
        spec = self.spec
        across, down = len(spec.front[0]), len(spec.front)
        for key, pages in (("imprint", [self.imprint_page]), ("covered", spec.covered)):
            if any(not 1 <= page <= self.page_count for page in pages):
                yield key, f"there is no such page; choose from 1 to {self.page_count}"
        for cut in spec.cuts:
            (x1, y1), (x2, y2) = cut.start, cut.end
            if (x1 == x2) == (y1 == y2) or max(x1, x2) > across or max(y1, y2) > down:
                yield "cuts", f"a cut runs along a crease, within [0, 0] to [{across}, {down}]"
        for step in spec.steps:
            if step.fold and step.at >= (across if step.fold in ("left", "right") else down):
                yield "steps", f"there is no crease {step.at} to fold the {step.fold} part at"
        for paper, name in geometry.PAPER_NAMES.items():
            cramped = any(min(page.frame.size) < _SMALLEST_PAGE for page in self.pages(paper))
            if cramped or any(min(cell.frame.size) <= 0 for cell in self.cells(paper)):
                yield "front", f"on {name}, a page is under {_SMALLEST_PAGE} mm; give it more room"


def _read_cell(text: str) -> tuple[int | None, int]:
    match = CELL.fullmatch(text)
    assert match, "the schema checks this"
    return int(match[1]) if match[1] else None, _TURNS[match[2] or "up"]


def _read_track(text: str) -> tuple[float, float]:
    """A share of the room that is left, and millimetres on top of it."""
    match = TRACK.fullmatch(text)
    assert match, "the schema checks this"
    return float(match[1] or 0), float((match[2] or "") + (match[3] or "0"))


def _stops(tracks: Sequence[str], length: float) -> list[float]:
    sizes = [_read_track(track) for track in tracks]
    share = (length - sum(mm for _, mm in sizes)) / sum(shares for shares, _ in sizes)
    return list(accumulate((shares * share + mm for shares, mm in sizes), initial=0.0))

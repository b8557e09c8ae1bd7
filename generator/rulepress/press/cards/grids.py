"""Where cards go on the paper, and where to cut it."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from rulepress.press import paths
from rulepress.press.pdf.geometry import (
    EDGE_CLEARANCE,
    FLIPS,
    FOLD_CLEARANCE,
    PAPERS,
    Flip,
    Frame,
    Line,
    Rect,
    Size,
)
from rulepress.press.sheets.library import Sheet

CARDS, FOLD_OVER = "cards", "fold-over"
MARGIN_NOTE = 2.9  # millimetres high
_MARK_GAP = 1  # between a crop mark and the cards, so that a cut that is a little out shows none
_CROSS = 1.2


class Printing(NamedTuple):
    """One of a deck's PDFs."""

    fold: str
    paper: str
    flip: Flip = "short"

    def path(self, deck_id: str) -> str:
        """Where it is published."""
        return paths.pdf_path(paths.sheet_stem(deck_id, self.fold), self.paper, self.flip)


def printings_of(deck: Sheet) -> list[Printing]:
    """A deck with no backs needs only one for each paper."""
    flips = FLIPS if deck.spec.back else FLIPS[:1]
    printings = [Printing(CARDS, paper, flip) for paper, flip in product(PAPERS, flips)]
    return printings + [Printing(FOLD_OVER, paper) for paper in PAPERS if deck.spec.back]


class Grid(NamedTuple):
    """The places on one sheet of paper, each a card with its bleed, row by row."""

    paper: Size
    fronts: list[Frame]
    backs: list[Frame]  # on the other side or, if there is a crease, on the other half
    creases: list[Line]

    @property
    def bounds(self) -> Rect:
        """Of all that is on the front. It is centred on the paper."""
        x, y = (min(frame.rect[axis] for frame in self.fronts + self.backs) for axis in (0, 1))
        return Rect(x, y, self.paper.width - 2 * x, self.paper.height - 2 * y)

    def mirrored(self) -> "Grid":
        """With each row running from the right."""
        fronts, backs = (
            [_mirrored(f, self.paper) for f in own] for own in (self.fronts, self.backs)
        )
        return self._replace(fronts=fronts, backs=backs)

    def turns_back(self, flip: Flip) -> bool:
        """Whether the back must be printed upside down, as the printer turns it top to bottom."""
        return (flip == "long") == (self.paper.width > self.paper.height)

    def crop_marks(self, bleed: float) -> Iterator[Line]:
        """From the paper's edges; and crosses between cards, which outlast the first cuts."""
        trims = [frame.rect.inset(*[bleed] * 4) for frame in self.fronts]
        xs = sorted({round(x, 3) for trim in trims for x in (trim.x, trim.right)})
        ys = sorted({round(y, 3) for trim in trims for y in (trim.y, trim.bottom)})
        clear, (width, height) = self.bounds.inset(*[-_MARK_GAP] * 4), self.paper
        for x in xs:
            yield from (Line(x, 0, x, clear.y), Line(x, clear.bottom, x, height))
        for y in ys:
            yield from (Line(0, y, clear.x, y), Line(clear.right, y, width, y))
        for x, y in product(xs, ys) if not bleed else ():
            yield from (Line(x - _CROSS, y, x + _CROSS, y), Line(x, y - _CROSS, x, y + _CROSS))

    def margins(self) -> list[Frame]:
        """Room for a line of text along each of the two widest margins, if they have any."""
        bounds, (width, height), edge = self.bounds, self.paper, EDGE_CLEARANCE
        if max(bounds.x, bounds.y) < edge + MARGIN_NOTE + 0.5:
            return []
        if bounds.y >= bounds.x:
            tops = height - edge - MARGIN_NOTE, edge
            return [Frame(Rect(edge, y, width - 2 * edge, MARGIN_NOTE)) for y in tops]
        lefts = width - edge - MARGIN_NOTE, edge
        return [Frame(Rect(x, edge, MARGIN_NOTE, height - 2 * edge), 270) for x in lefts]


def grid_for(printing: Printing, size: Size, bleed: float) -> Grid:
    """With the paper turned, and creased, whichever way holds the most."""
    cell = Size(size.width + 2 * bleed, size.height + 2 * bleed)
    papers = PAPERS[printing.paper], PAPERS[printing.paper].turned()
    if printing.fold == CARDS:
        grids = [_two_sided(paper, cell) for paper in papers]
    else:
        grids = [_folded(paper, cell, upright=up) for up in (True, False) for paper in papers]
    return max(grids, key=lambda grid: len(grid.fronts))


def _two_sided(paper: Size, cell: Size) -> Grid:
    xs, ys = (_centred(length, step) for length, step in zip(paper, cell, strict=True))
    fronts = [Frame(Rect(x, y, *cell)) for y in ys for x in xs]
    return Grid(paper, fronts, [_mirrored(front, paper) for front in fronts], [])


def _folded(paper: Size, cell: Size, *, upright: bool) -> Grid:
    """An upright crease has the backs to its right; a level one has them beneath, upside down."""
    width, height = paper
    xs = _up_to_crease(width, cell.width) if upright else _centred(width, cell.width)
    ys = _centred(height, cell.height) if upright else _up_to_crease(height, cell.height)
    fronts = [Frame(Rect(x, y, *cell)) for y in ys for x in xs]
    backs = [_mirrored(front, paper) for front in fronts]
    if upright:
        return Grid(paper, fronts, backs, [Line(width / 2, 0, width / 2, height)])
    backs = [back.opposite(paper) for back in backs]
    return Grid(paper, fronts, backs, [Line(0, height / 2, width, height / 2)])


def _mirrored(frame: Frame, paper: Size) -> Frame:
    return frame._replace(rect=frame.rect.mirrored(paper.width))


def _centred(length: float, step: float) -> list[float]:
    count = int((length - 2 * EDGE_CLEARANCE) / step)
    return [(length - count * step) / 2 + n * step for n in range(count)]


def _up_to_crease(length: float, step: float) -> list[float]:
    end = length / 2 - FOLD_CLEARANCE
    return [end - n * step for n in range(int((end - EDGE_CLEARANCE) / step), 0, -1)]

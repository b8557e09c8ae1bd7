"""Make a deck's PDFs, and what a browser needs to print some of its cards."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from rulepress.press.cards.card_fitting import lay_out_cards, lay_out_margins
from rulepress.press.cards.grids import CARDS, Printing, grid_for
from rulepress.press.cards.plans import DeckPlan
from rulepress.press.paths import PREVIEWED_PAPER
from rulepress.press.pdf.geometry import POINTS, Flip, Frame, Rect
from rulepress.press.pdf.imposer import Imposer, Side
from rulepress.press.resources import CachedResult, Resources
from rulepress.press.sheets.forms import ruling_of
from rulepress.press.sheets.page_setter import PdfPage
from rulepress.problems import Problems


class _Piece(NamedTuple):
    """A piece is one card to cut out."""

    row: str
    front: PdfPage
    back: PdfPage | None


class Deck:
    """Making a deck lays it out. `problems` and `used` are as a `CachedResult` has them."""

    def __init__(self, plan: DeckPlan, printings: Iterable[Printing], resources: Resources) -> None:
        self.plan = plan
        self.problems = Problems()
        self.used: dict[str, str] = {}
        form = plan.format
        self.grids = {printing: grid_for(printing, form.size, form.bleed) for printing in printings}
        if resources.book.locale.is_right_to_left:
            self.grids = {printing: grid.mirrored() for printing, grid in self.grids.items()}
        wanted = {
            printing: [
                (html, frame.size.width)
                for html, frame in zip(plan.margins[printing], grid.margins(), strict=False)
            ]
            for printing, grid in self.grids.items()
        }
        notes = list(dict.fromkeys(note for own in wanted.values() for note in own))
        margins = [lay_out_margins(notes, form, plan.place, resources)] if notes else []
        self.margins = {
            printing: [margins[0].value[notes.index(note)] for note in own]
            for printing, own in wanted.items()
        }
        batches = list(lay_out_cards(plan.cards, form, resources))
        results: list[CachedResult[Any]] = [*margins, *batches]
        for result in results:
            self.problems.extend(result.problems)
            self.used.update(result.used)
        made = (each for batch in batches for each in batch.value)
        self.pieces = [
            _Piece(card.row, front, back)
            for card, (fronts, back) in zip(plan.cards, made, strict=True)
            for front in fronts * card.copies
        ]

    @property
    def upright_flip(self) -> Flip:
        """With this flip the backs are upright on a screen, on the paper that is previewed."""
        grid = self.grids[Printing(CARDS, PREVIEWED_PAPER)]
        return "long" if self.plan.has_backs and grid.turns_back("short") else "short"

    def pdf(self, printing: Printing) -> bytes:
        """Make the PDF of the whole deck, to cut out."""
        imposer = Imposer()
        count = len(self.grids[printing].fronts)
        for first in range(0, len(self.pieces) or 1, count):
            for side, places in self._sides(printing):
                for face, frames in places.items():
                    for piece, frame in zip(self.pieces[first:], frames, strict=False):
                        _place(imposer, side, getattr(piece, face), frame)
                self._mark(imposer, side, printing, places)
                imposer.add(side)
        duplex = printing.flip if self.plan.has_backs and printing.fold == CARDS else "simplex"
        return imposer.finish(self.plan.title, self.plan.format.language, duplex)

    def singles(self) -> tuple[bytes, bytes]:
        """Make a PDF with a page for each side of each card, and JSON on how to impose them.

        The PDF also holds the notes for the margins, though no page of it shows them.
        """
        imposer = Imposer()
        spare: dict[str, Any] = {}
        printings = {
            "-".join(printing): list(self._described(imposer, printing, spare))
            for printing in self.grids
        }
        cards: dict[str, list[list[int]]] = {}
        for piece in self.pieces:
            numbers = []
            for page in filter(None, (piece.front, piece.back)):
                side = Side(page.size, objects={} if imposer.pages else spare)
                _place(imposer, side, page, Frame(Rect(0, 0, *page.size)))
                numbers.append(len(imposer.pages))
                imposer.add(side, bleed=self.plan.format.bleed)
            cards.setdefault(piece.row, []).append(numbers)
        pdf = imposer.finish(self.plan.title, self.plan.format.language, None)
        imposition = {"cards": cards, "printings": printings}
        return pdf, json.dumps(imposition, separators=(",", ":")).encode()

    def _sides(self, printing: Printing) -> Iterator[tuple[Side, dict[str, Sequence[Frame]]]]:
        """Yield the sides of one sheet of paper, each with its places for a "front" or a "back"."""
        grid = self.grids[printing]
        if grid.creases:
            yield Side(grid.paper), {"front": grid.fronts, "back": grid.backs}
            return
        yield Side(grid.paper), {"front": grid.fronts}
        if self.plan.has_backs:
            turned = grid.turns_back(printing.flip)
            yield Side(grid.paper, turned), {"back": grid.backs}

    def _mark(self, imposer: Imposer, side: Side, printing: Printing, faces: Iterable[str]) -> None:
        """Backs get no marks: no printer lines them up so well that none would show."""
        grid = self.grids[printing]
        if "front" in faces:
            side.crop(list(grid.crop_marks(self.plan.format.bleed)))
            side.mark(grid.creases, [])
            for note, frame in zip(self.margins[printing], grid.margins(), strict=True):
                imposer.place(side, note.form, frame)

    def _described(
        self, imposer: Imposer, printing: Printing, used: dict[str, Any]
    ) -> Iterator[Any]:
        for side, places in self._sides(printing):
            self._mark(imposer, side, printing, places)
            used |= side.objects
            yield {
                "size": [round(mm * POINTS, 3) for mm in side.paper],
                "marks": "\n".join(side.operators),
                "uses": list(side.objects),
                **{face: _matrices(side, frames) for face, frames in places.items()},
            }


def _matrices(side: Side, frames: Iterable[Frame]) -> list[list[float]]:
    matrices = (side.on_paper(frame).matrix(side.paper) for frame in frames)
    return [[round(number, 3) for number in matrix] for matrix in matrices]


def _place(imposer: Imposer, side: Side, page: PdfPage, frame: Frame) -> None:
    imposer.place(side, page.form, frame)
    for blank in page.blanks:
        if ruling := ruling_of(blank):
            side.draw(frame.part(blank.rect), ruling)

"""Fold diagrams, drawn by following a fold's steps."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulepress.press.pdf.geometry import Line, Rect
from rulepress.press.sheets.folds import Fold
from rulepress.press.sheets.schema import StepSpec

_PAPER = "a4"
_SURROUND = 14  # millimetres of paper, for arrows


class _Face(NamedTuple):
    page: int | None = None
    turn: int = 0


class _Piece(NamedTuple):
    """Paper between creases, as it lies now."""

    rect: Rect
    shown: _Face
    hidden: _Face


def fold_pictures(fold: Fold, when_folded: str) -> Iterator[tuple[str, str]]:
    """An SVG and its instruction for each step, and for the result. All are to one scale."""
    if not fold.spec.steps:
        return
    pile = _flat(fold)
    xs, ys = fold.grid(_PAPER)
    for step in fold.spec.steps:
        before, marks = pile, ""
        if step.fold:
            at = (xs if step.fold in ("left", "right") else ys)[step.at]
            marks, pile = _fold_arrow(_bounds(pile), step, at), _folded(pile, step, at)
        elif step.do == "cut":
            marks = "".join(_line(cut, "cut") for cut in fold.cuts(_PAPER))
        elif step.do == "push":
            marks = _push_arrows(_bounds(pile))
            pile = [piece for piece in _flat(fold) if piece.shown.page == 1] or pile
        yield _picture(fold, before, marks), step.say
    yield _picture(fold, pile, ""), when_folded


def _flat(fold: Fold) -> list[_Piece]:
    cells = list(fold.cells(_PAPER))
    width = fold.paper_size(_PAPER).width
    backs = {
        (round(width - cell.frame.rect.right), round(cell.frame.rect.y)): cell
        for cell in cells
        if cell.side
    }
    pieces = []
    for _, (rect, turn), page in (cell for cell in cells if not cell.side):
        back = backs.get((round(rect.x), round(rect.y)))
        hidden = _Face(back.page, back.frame.turn) if back else _Face()
        pieces.append(_Piece(rect, _Face(page, turn), hidden))
    return pieces


def _folded(pile: Sequence[_Piece], step: StepSpec, at: float) -> list[_Piece]:
    """The pile, lowest piece first, after one fold."""
    sideways = step.fold in ("left", "right")
    moved, still = [], []
    for piece in pile:
        rect = piece.rect
        middle = rect.x + rect.width / 2 if sideways else rect.y + rect.height / 2
        if (middle < at) != (step.fold in ("left", "top")):
            still.append(piece)
        elif sideways:
            moved.append(_Piece(rect._replace(x=2 * at - rect.right), piece.hidden, piece.shown))
        else:
            faces = (face._replace(turn=face.turn + 180) for face in (piece.hidden, piece.shown))
            moved.append(_Piece(rect._replace(y=2 * at - rect.bottom), *faces))
    return moved[::-1] + still if step.way == "behind" else still + moved[::-1]


def _bounds(pile: Sequence[_Piece]) -> Rect:
    left, top = min(p.rect.x for p in pile), min(p.rect.y for p in pile)
    right, bottom = max(p.rect.right for p in pile), max(p.rect.bottom for p in pile)
    return Rect(left, top, right - left, bottom - top)


def _picture(fold: Fold, pile: Sequence[_Piece], marks: str) -> str:
    bounds = _bounds(pile)
    width, height = (side + 2 * _SURROUND for side in fold.paper_size(_PAPER))
    left, top = bounds.x - (width - bounds.width) / 2, bounds.y - (height - bounds.height) / 2
    shown = [
        p for n, p in enumerate(pile) if not any(_covers(q.rect, p.rect) for q in pile[n + 1 :])
    ]
    shapes = "".join(_rect(piece.rect, "paper") + _number(piece) for piece in shown)
    return (
        f'<svg class="rp-fold rp-fold--{fold.spec.orientation}" aria-hidden="true"'
        f' viewBox="{left:.0f} {top:.0f} {width:.0f} {height:.0f}">'
        f"{shapes}{_rect(bounds, 'edge')}{marks}</svg>"
    )


def _covers(upper: Rect, lower: Rect) -> bool:
    starts_within = min(lower.x - upper.x, lower.y - upper.y) > -0.5
    return starts_within and min(upper.right - lower.right, upper.bottom - lower.bottom) > -0.5


def _rect(rect: Rect, kind: str) -> str:
    x, y, width, height = (f"{edge:.0f}" for edge in rect)
    return f'<rect class="{kind}" x="{x}" y="{y}" width="{width}" height="{height}"/>'


def _line(line: Line, kind: str) -> str:
    return '<path class="{}" d="M{:.0f} {:.0f}L{:.0f} {:.0f}"/>'.format(kind, *line)


def _number(piece: _Piece) -> str:
    if not piece.shown.page:
        return ""
    x, y = piece.rect.x + piece.rect.width / 2, piece.rect.y + piece.rect.height / 2
    place = f"translate({x:.0f} {y:.0f}) rotate({piece.shown.turn % 360})"
    return f'<text transform="{place}" y="11">{piece.shown.page}</text>'


def _fold_arrow(bounds: Rect, step: StepSpec, at: float) -> str:
    """The crease, and an arrow over it that fades where it passes behind the paper."""
    if step.fold in ("left", "right"):
        crease = Line(at, bounds.y - 9, at, bounds.bottom + 9)
        place = f"translate({at:.0f} {bounds.y + min(36, bounds.height / 3):.0f})"
    else:
        crease = Line(bounds.x - 9, at, bounds.right + 9, at)
        place = f"translate({bounds.right - min(44, bounds.width / 3):.0f} {at:.0f}) rotate(90)"
    mirror = " scale(-1 1)" if step.fold in ("right", "bottom") else ""
    return (
        f'{_line(crease, "crease")}<g class="arrow" transform="{place}{mirror}">'
        f'<path d="M-26 4Q-16 -16 0 -16"/><g class="{step.way}"><path d="M0 -16Q16 -16 26 4"/>'
        '<path d="M13 0L26 4L29 -9"/></g></g>'
    )


def _push_arrows(bounds: Rect) -> str:
    y = bounds.y - 22
    return "".join(
        f'<path class="arrow" transform="translate({x:.0f} {y:.0f}) scale({way} 1)"'
        ' d="M0 0H60M48 -10L60 0L48 10"/>'
        for x, way in ((bounds.x, 1), (bounds.right, -1))
    )

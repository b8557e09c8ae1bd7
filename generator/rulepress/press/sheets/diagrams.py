"""Fold diagrams, drawn by following a fold's steps."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulepress.press.pdf.geometry import Frame, Line, Rect
from rulepress.press.sheets.folds import Fold
from rulepress.press.sheets.schema import StepSpec

_PAPER = "a4"
_SURROUND = 14  # millimetres of paper, for arrows


class _Face(NamedTuple):
    """A part of one side of the unfolded paper, and how far folding has turned it."""

    side: int
    rect: Rect
    turn: int = 0


class _Piece(NamedTuple):
    """Paper between creases, as it lies now."""

    rect: Rect
    shown: _Face
    hidden: _Face


def fold_pictures(fold: Fold, when_folded: str, sides: Sequence[str]) -> Iterator[tuple[str, str]]:
    """An SVG and its instruction for each step, and for the result. All are to one scale.

    `sides` has the addresses of pictures of the front and the back, if there are any.
    """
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
            cover = fold.pages(_PAPER)[0].frame.rect
            pile = [piece for piece in _flat(fold) if _covers(piece.rect, cover)] or pile
        yield _picture(fold, before, marks, sides), step.say
    yield _picture(fold, pile, "", sides), when_folded


def _flat(fold: Fold) -> list[_Piece]:
    width = fold.paper_size(_PAPER).width
    rects = (cell.frame.rect for cell in fold.cells(_PAPER) if not cell.side)
    return [_Piece(r, _Face(0, r), _Face(1, r._replace(x=width - r.right))) for r in rects]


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


def _picture(fold: Fold, pile: Sequence[_Piece], marks: str, sides: Sequence[str]) -> str:
    bounds = _bounds(pile)
    width, height = (side + 2 * _SURROUND for side in fold.paper_size(_PAPER))
    left, top = bounds.x - (width - bounds.width) / 2, bounds.y - (height - bounds.height) / 2
    shown = [
        p for n, p in enumerate(pile) if not any(_covers(q.rect, p.rect) for q in pile[n + 1 :])
    ]
    printed = sides[: fold.sides]
    shapes = "".join(_rect(p.rect, "paper") + _printed(fold, p, printed) for p in shown)
    return (
        f'<svg class="rp-fold rp-fold--{fold.spec.orientation}" aria-hidden="true"'
        f' viewBox="{left:.0f} {top:.0f} {width:.0f} {height:.0f}">'
        f'<g class="sheet">{shapes}</g>{_rect(bounds, "edge")}{marks}</svg>'
    )


def _covers(upper: Rect, lower: Rect) -> bool:
    starts_within = min(lower.x - upper.x, lower.y - upper.y) > -0.5
    return starts_within and min(upper.right - lower.right, upper.bottom - lower.bottom) > -0.5


def _rect(rect: Rect, kind: str) -> str:
    x, y, width, height = (f"{edge:.0f}" for edge in rect)
    return f'<rect class="{kind}" x="{x}" y="{y}" width="{width}" height="{height}"/>'


def _line(line: Line, kind: str) -> str:
    return '<path class="{}" d="M{:.0f} {:.0f}L{:.0f} {:.0f}"/>'.format(kind, *line)


def _printed(fold: Fold, piece: _Piece, sides: Sequence[str]) -> str:
    """The part of its side's picture that the piece shows."""
    face, rect, paper = piece.shown, piece.rect.inset(*[0.5] * 4), fold.paper_size(_PAPER)
    if face.side >= len(sides):
        return ""
    frame = Frame(face.rect.inset(*[0.5] * 4), face.turn % 360)
    if face.side and fold.turns_back("short"):  # as the picture has it
        frame = frame.opposite(paper)
    view = " ".join(f"{edge:.1f}" for edge in frame.rect)
    x, y, width, height = (f"{edge:.1f}" for edge in rect)
    middle = f"{rect.x + rect.width / 2:.1f} {rect.y + rect.height / 2:.1f}"
    return (
        f'<g transform="rotate({frame.turn} {middle})">'
        f'<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{view}">'
        f'<image href="{sides[face.side]}" width="{paper.width}" height="{paper.height}"/>'
        "</svg></g>"
    )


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

"""Real PDFs as paper: read them, print them two-sided and fold them, with none of our own code."""

import ctypes
import subprocess
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy
import pypdfium2
from pypdfium2 import raw

MM = 25.4 / 72
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
FOLDS = ("a5-fold", "tri-fold", "sideways", "zine", "envelope", "flat")
TWO_SIDED = FOLDS[:3]
_PARTS = {"left": (0, -1), "right": (0, 1), "bottom": (1, -1), "top": (1, 1)}  # axis and sign


def sheets_in(site):
    """Every PDF that is folded. Those of cards are left out, as their marks run to the edge."""
    paths = (site / "sheets").rglob("*.pdf")
    return [path for path in paths if "-cards-" not in path.name and "fold-over" not in path.name]


def text_of(path, page=None):
    """As Poppler reads it, form fields included, on one line."""
    pages = ["-f", str(page), "-l", str(page)] if page else []
    done = subprocess.run(["pdftotext", "-raw", *pages, path, "-"], capture_output=True, check=True)
    return " ".join(done.stdout.decode().split())


def size_of(page):
    return tuple(round(side * MM, 1) for side in page.get_size())


def ink_of(page, per_mm=4):
    """True where there is any, in rows from the top."""
    return page.render(scale=per_mm * MM, grayscale=True).to_numpy().squeeze() < 245


def marked_lines(page):
    """The creases, from the left and from the foot, as the 4 mm ticks by the edges mark them."""
    xs, ys = set(), set()
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        left, bottom, right, top = (edge * MM for edge in path.get_bounds())
        width, height = page.get_width() * MM, page.get_height() * MM
        if right - left < 0.5 and abs(top - bottom - 4) < 0.5 and top > height - 7:
            xs.add(round((left + right) / 2, 1))
        if top - bottom < 0.5 and abs(right - left - 4) < 0.5 and right > width - 7:
            ys.add(round((bottom + top) / 2, 1))
    return sorted(xs), sorted(ys)


def stray_ink(page):
    """Millimetres, from the top left, of ink within 6 of an edge or 4 of a fold, but for marks."""
    ink, (width, height) = ink_of(page), size_of(page)
    y, x = ((numpy.arange(count) + 0.5) / count for count in ink.shape)
    x, y = x[None, :] * width, y[:, None] * height
    xs, ys = marked_lines(page)
    gaps = [abs(x - at) + 0 * y for at in xs] + [abs(height - y - at) + 0 * x for at in ys]
    nearest = numpy.min(gaps, axis=0) if gaps else numpy.inf
    by_edge = (x < 6) | (x > width - 6) | (y < 6) | (y > height - 6)
    return numpy.argwhere(ink & (by_edge | ((nearest > 0.6) & (nearest < 4))))[:3, ::-1] / 4


@dataclass(frozen=True)
class Letter:
    text: str
    at: tuple[float, float]  # millimetres on the table, with y pointing away from the reader
    runs: tuple[int, int]  # the way that its line reads
    face_up: bool


@dataclass(frozen=True)
class Piece:
    """Paper between creases. `span` is its range along x and along y."""

    span: tuple[tuple[float, float], tuple[float, float]]
    letters: tuple[Letter, ...]

    def holds(self, point):
        return all(low < at < high for at, (low, high) in zip(point, self.span, strict=True))

    def turned(self, axis, at):
        """Over the line where coordinate `axis` is `at`."""
        span = list(self.span)
        span[axis] = (2 * at - span[axis][1], 2 * at - span[axis][0])
        return Piece(tuple(span), tuple(_turned(letter, axis, at) for letter in self.letters))


def _turned(letter, axis, at):
    place, runs = list(letter.at), list(letter.runs)
    place[axis], runs[axis] = 2 * at - place[axis], -runs[axis]
    return replace(letter, at=tuple(place), runs=tuple(runs), face_up=not letter.face_up)


def letters_of(page):
    text, matrix = page.get_textpage(), raw.FS_MATRIX()
    for index in range(text.count_chars()):
        if (letter := text.get_text_range(index, 1)).strip():
            left, bottom, right, top = text.get_charbox(index)
            raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
            runs = tuple(int(numpy.sign(round(part, 3))) for part in (matrix.a, matrix.b))
            yield Letter(letter, ((left + right) / 2 * MM, (bottom + top) / 2 * MM), runs, True)


class Paper:
    """One sheet as it leaves a printer, front up. `pile` runs from the top piece down."""

    def __init__(self, path, flip=None, sheet=0):
        pdf = pypdfium2.PdfDocument(path)
        front = pdf[sheet * (2 if flip else 1)]
        self.size = size_of(front)
        letters = list(letters_of(front))
        if flip:
            # The edge that the printer turns the paper on stays where it is.
            axis = self.size.index(max(self.size) if flip == "short" else min(self.size))
            letters += [
                _turned(x, axis, self.size[axis] / 2) for x in letters_of(pdf[2 * sheet + 1])
            ]
        self.xs, self.ys = marked_lines(front)
        spans = [
            Piece((across, up), ())
            for across in pairwise([0, *self.xs, self.size[0]])
            for up in pairwise([0, *self.ys, self.size[1]])
        ]
        self.pile = [replace(p, letters=tuple(x for x in letters if p.holds(x.at))) for p in spans]

    def fold(self, part, at, *, behind=True, layers=None):
        """Swing what lies to one side of a line, or only its top `layers`, over that line."""
        axis, sign = _PARTS[part]
        moving = [piece for piece in self.pile if (sum(piece.span[axis]) / 2 - at) * sign > 0]
        moving = moving[:layers]
        still = [piece for piece in self.pile if piece not in moving]
        moved = [piece.turned(axis, at) for piece in reversed(moving)]
        self.pile = still + moved if behind else moved + still
        return self

    def turn_over(self, axis=0):
        self.pile = [piece.turned(axis, 0) for piece in reversed(self.pile)]
        return self

    def turn_clockwise(self):
        """Over one line and then over a diagonal is a quarter turn."""
        self.pile = [
            Piece(
                piece.span[::-1],
                tuple(
                    Letter(x.text, x.at[::-1], x.runs[::-1], not x.face_up) for x in piece.letters
                ),
            )
            for piece in (piece.turned(0, 0) for piece in self.pile)
        ]
        return self

    def read(self):
        """The text of each piece in sight, from the top left. All of it must be upright."""
        seen = []
        for depth, piece in enumerate(self.pile):
            showing = [
                letter
                for letter in piece.letters
                if letter.face_up and not any(above.holds(letter.at) for above in self.pile[:depth])
            ]
            assert {letter.runs for letter in showing} <= {(1, 0)}, "upside down or sideways"
            if showing:
                order = -round(piece.span[1][1]), piece.span[0][0]
                seen.append((order, "".join(letter.text for letter in showing)))
        return [text for _, text in sorted(seen)]

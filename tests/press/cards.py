"""Cut a printed deck along its crop marks, with none of our own code."""

from itertools import pairwise
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from press.paper import MM, Paper, size_of


class CutCard(NamedTuple):
    """Each side's letters, as read with the card upright and then turned like a page."""

    size: tuple[float, float]
    front: str
    back: str


def crop_marks(page):
    """Where lines meet the paper's left and top edges: from the left, and from the foot."""
    xs, ys = set(), set()
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        left, bottom, right, top = (edge * MM for edge in path.get_bounds())
        if right - left < 0.5 and top > size_of(page)[1] - 0.5:
            xs.add(round((left + right) / 2, 2))
        if top - bottom < 0.5 and left < 0.5:
            ys.add(round((bottom + top) / 2, 2))
    return sorted(xs), sorted(ys)


def cut(path, flip=None):
    """Print it, fold and glue it if it has a crease, and cut it. Blank pieces are thrown away."""
    pdf, cards = pypdfium2.PdfDocument(path), []
    for number in range(len(pdf) // (2 if flip else 1)):
        sheet = Paper(path, flip, number)
        xs, ys = crop_marks(pdf[number * (2 if flip else 1)])
        for part, creases in (("right", sheet.xs), ("bottom", sheet.ys)):
            for crease in creases:
                sheet.fold(part, crease)
        letters = [letter for piece in sheet.pile for letter in piece.letters]
        for low, high in reversed(list(pairwise(ys))):
            for left, right in pairwise(xs):
                on = [x for x in letters if left < x.at[0] < right and low < x.at[1] < high]
                assert all(x.runs == ((1, 0) if x.face_up else (-1, 0)) for x in on), "not upright"
                sides = ("".join(x.text for x in on if x.face_up == up) for up in (True, False))
                size = round(right - left, 1), round(high - low, 1)
                cards += [CutCard(size, *sides)] if on else []
    return cards

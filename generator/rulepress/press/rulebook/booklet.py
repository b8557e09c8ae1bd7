"""The rulebook two pages to a side, in the order that reads right once folded."""

from collections.abc import Iterator
from itertools import product

from rulepress.press import paths
from rulepress.press.pdf.geometry import FLIPS, PAPERS, Flip, Frame, Line, Rect
from rulepress.press.pdf.imposer import Imposer, Side
from rulepress.press.pdf.previews import preview
from rulepress.press.pdf.text import TextMeasurer, TextWriter
from rulepress.press.resources import CachedResult, Resources
from rulepress.press.rulebook.layout import BOOKLET, set_book
from rulepress.press.rulebook.manuscript import Manuscript
from rulepress.press.weasy.typesetter import Typesetter
from rulepress.support.labels import Labels

_MOST_STAPLED = 10  # sheets; a thicker pile will not stay folded
_MOST_IN_SIGNATURE = 6


def to_fold(manuscript: Manuscript, resources: Resources) -> CachedResult[dict[str, bytes]]:
    """A PDF for each paper and flip, and one preview, by path in the site."""
    typesetter = Typesetter(resources, "book")

    def how_to_bind(pages: int) -> str:
        return manuscript.labels("bind_signatures" if _signatures(pages)[1:] else "bind_one_pile")

    document, _ = set_book(manuscript, BOOKLET, typesetter, how_to_bind)
    pages, measurer = typesetter.write(document, dpi=300), TextMeasurer(resources)
    files = {}
    for paper, flip in product(PAPERS, FLIPS):
        pdf = _impose(manuscript, pages, len(document.pages), paper, flip, measurer)
        files[paths.pdf_path(paths.BOOKLET_STEM, paper, flip)] = pdf
    shown = files[paths.pdf_path(paths.BOOKLET_STEM, paths.PREVIEWED_PAPER)]
    return typesetter.made(files | {paths.preview_path(paths.BOOKLET_STEM): preview(shown, 2)})


def _signatures(pages: int) -> list[int]:
    """How many sheets each has: all much the same."""
    sheets = -(-pages // 4)
    count = 1 if sheets <= _MOST_STAPLED else -(-sheets // _MOST_IN_SIGNATURE)
    return [sheets // count + (index < sheets % count) for index in range(count)]


def _sides(pages: int, labels: Labels) -> Iterator[tuple[int, int, str]]:
    """The left and right page of each side, counted from 0, and a label for the fronts."""
    first, signatures = 0, _signatures(pages)
    for number, sheets in enumerate(signatures, 1):
        last = first + 4 * sheets - 1
        for sheet in range(sheets):
            counts = {"signatures": len(signatures), "sheets": sheets}
            label = labels("signature", signature=number, sheet=sheet + 1, **counts)
            yield last - 2 * sheet, first + 2 * sheet, label if len(signatures) > 1 else ""
            yield first + 2 * sheet + 1, last - 2 * sheet - 1, ""
        first = last + 1


def _impose(
    manuscript: Manuscript, pdf: bytes, pages: int, paper: str, flip: Flip, measurer: TextMeasurer
) -> bytes:
    imposer = Imposer()
    text_writer = TextWriter(imposer.writer, measurer)
    size = PAPERS[paper].turned()
    half = size.width / 2
    x, y = (half - BOOKLET.size.width) / 2, (size.height - BOOKLET.size.height) / 2
    for index, (left, right, label) in enumerate(_sides(pages, manuscript.labels)):
        side = Side(size, turned=flip == "long" and index % 2 == 1)
        for number, start in ((left, x), (right, half + x)):
            if number < pages:
                imposer.place(side, pdf, number, Frame(Rect(start, y, *BOOKLET.size)))
        if index % 2 == 0:
            side.mark([Line(half, 0, half, size.height)], [], dotted=False)
        if label:
            foot = Frame(Rect(half + x + 14, size.height - y - 11.3, 60, 4))
            side.draw(foot, f"0.45 g {text_writer.show(label, 0, 2, 5.5)}")
        imposer.add(side, text_writer.fonts)
    text_writer.finish()
    title = manuscript.labels("booklet_title", book=manuscript.title)
    return imposer.finish(title, manuscript.language, flip)

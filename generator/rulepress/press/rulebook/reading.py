"""The rulebook to read: one tagged PDF for each paper, with the same pages on both."""

import copy
import io
from typing import Any

import pydyf

from rulepress.press import paths
from rulepress.press.pdf.geometry import PAPERS, POINTS, Size
from rulepress.press.pdf.previews import preview
from rulepress.press.resources import CachedResult, Resources
from rulepress.press.rulebook.layout import READING, set_book
from rulepress.press.rulebook.manuscript import Manuscript
from rulepress.press.weasy.typesetter import Typesetter
from rulepress.problems import BookError


def to_read(manuscript: Manuscript, resources: Resources) -> CachedResult[dict[str, bytes]]:
    """A tagged PDF for each paper, and their previews, by path in the site."""
    typesetter = Typesetter(resources, "book")
    document, front_pages = set_book(manuscript, READING, typesetter)
    pdfs: dict[str, bytes] = {}

    def finish(_: object, pdf: Any) -> None:
        roman, arabic = pydyf.Dictionary({"S": "/r"}), pydyf.Dictionary({"S": "/D"})
        numbering = pydyf.Array([0, roman, front_pages, arabic])
        pdf.catalog["PageLabels"] = pydyf.Dictionary({"Nums": numbering})
        pdf.catalog["PageMode"] = "/UseOutlines"
        preferences = pdf.catalog.setdefault("ViewerPreferences", pydyf.Dictionary())
        preferences.update(PrintScaling="/None", Duplex="/DuplexFlipLongEdge")
        # WeasyPrint writes the last paper's PDF; the others differ only in their page boxes.
        *others, last = PAPERS
        for paper in others:
            _centre_on(pdf, PAPERS[paper])
            twin = copy.copy(pdf)  # writing adds to the list of objects
            twin.objects = list(pdf.objects)
            twin.write(output := io.BytesIO(), compress=True)
            pdfs[paper] = output.getvalue()
        _centre_on(pdf, PAPERS[last])

    try:
        last = typesetter.write(document, pdf_tags=True, finisher=finish, dpi=300)
    except BookError:
        last = typesetter.write(document.copy(), finisher=finish, dpi=300)
        typesetter.problems.warn("the rulebook's raw HTML cannot be tagged for screen readers")
    pdfs[list(PAPERS)[-1]] = last
    files = {paths.pdf_path(paths.RULEBOOK_STEM, paper): pdf for paper, pdf in pdfs.items()}
    shown = pdfs[paths.PREVIEWED_PAPER]
    for side, page in enumerate((0, 2)):  # the cover and the contents
        files[paths.preview_path(paths.RULEBOOK_STEM, side)] = preview(shown, page)
    return typesetter.made(files)


def _centre_on(pdf: Any, paper: Size) -> None:
    x, y = ((whole - part) / 2 * POINTS for whole, part in zip(paper, READING.size, strict=True))
    box = pydyf.Array([-x, -y, paper.width * POINTS - x, paper.height * POINTS - y])
    for number in pdf.pages["Kids"][::3]:  # each reference is three items: "12 0 R"
        pdf.objects[number].update(MediaBox=box, TrimBox=box, BleedBox=box)

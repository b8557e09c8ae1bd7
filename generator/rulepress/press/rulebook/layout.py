"""Set the whole book in type. The text comes first, as the rest must give its page numbers."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from rulepress.press.pdf.fonts import faces
from rulepress.press.pdf.geometry import PAPERS, Size
from rulepress.press.rulebook.front_and_index import front_html, index_html
from rulepress.press.rulebook.manuscript import Manuscript
from rulepress.press.rulebook.parts import Heading, adapt, bare_text, printable_html
from rulepress.press.rulebook.tables import fit_tables
from rulepress.press.weasy import box_tree, page_references
from rulepress.press.weasy.typesetter import Typesetter
from rulepress.problems import BookError, Place

_LETTERS_ON_A_PAGE = 2200  # roughly
_MOSTLY_EMPTY = 0.4  # a chapter that ends this high on its last page is worth tightening
_MOST_TIGHTENED = 7  # pages; laying out a longer chapter twice costs too much


class Format(NamedTuple):
    """A page size. The rest of its design is in print/book.css, under its name."""

    name: str
    size: Size
    text_width: float  # in ems of a table's type
    full_width: float


# What A4 and Letter have in common, so that a page number means the same on both.
READING = Format("reading", Size(*map(min, *PAPERS.values())), 44, 50.5)
BOOKLET = Format("booklet", Size(READING.size.height / 2, READING.size.width), 39, 39)


def set_book(
    manuscript: Manuscript,
    form: Format,
    typesetter: Typesetter,
    binding: Callable[[int], str] = lambda pages: "",
) -> tuple[Any, int]:
    """The laid-out document, and how many of its pages come before page 1.

    `binding` says how to bind a book of so many pages.
    """
    layout = _BookLayout(manuscript, form, typesetter)
    for part in manuscript.parts:
        typesetter.report_missing_glyphs(part.html, part.place)
    pages, contents = layout.text()
    if index := index_html(manuscript, _page_numbers(pages)):
        pages += layout.chapter(list(layout.body_of(index)), len(pages) + 1)
    html = front_html(manuscript, contents, _page_numbers(pages), binding(len(pages) + 4))
    typesetter.place = Place("book.yml")
    typesetter.report_missing_glyphs(html, typesetter.place)
    front = typesetter.lay_out(layout.parse(html, "front"))
    # Page 1 must be a right-hand page.
    blank = typesetter.lay_out(layout.parse("", "front")).pages if len(front.pages) % 2 else []
    return front.copy([*front.pages, *blank, *pages]), len(front.pages) + len(blank)


class _BookLayout:
    def __init__(self, manuscript: Manuscript, form: Format, typesetter: Typesetter) -> None:
        self.manuscript = manuscript
        self.form = form
        self.typesetter = typesetter

    def parse(self, body: str, kind: str, style: str = "") -> Any:
        book, size = self.manuscript, self.form.size
        return self.typesetter.parse(
            f'<html lang="{escape(book.language)}" class="{self.form.name} {kind}">'
            f"<title>{escape(book.title)}</title>"
            f'<meta name="description" content="{escape(book.description)}">'
            f"<style>@page {{ size: {size.width}mm {size.height}mm !important }}{style}</style>"
            f"<body>{body}"
        )

    def body_of(self, html: str) -> Element:
        body: Element = self.parse(html, "text").etree_element.find("body")
        return body

    def text(self) -> tuple[list[Any], list[Heading]]:
        parts = self.manuscript.parts
        letters = sum(len(section.text) for part in parts for section in part.sections)
        digits = max(2, len(str(letters // _LETTERS_ON_A_PAGE)))
        glyphs = next(faces(self.typesetter.resources)).glyphs
        while True:  # again with wider page references, if the estimate was too low
            sections = [self.section(number) for number in range(len(parts))]
            contents, links = adapt(sections, self.manuscript)
            page_references.reserve_space(links, digits, self.manuscript.labels)
            for section in sections:
                fit_tables(section, self.form.text_width, self.form.full_width, glyphs)
            pages: list[Any] = []
            for numbers in self.manuscript.chapters:
                self.typesetter.place = parts[numbers[0]].place
                pages += self.chapter([sections[n] for n in numbers], len(pages) + 1)
            if not links or len(str(len(pages))) <= digits:
                break
            digits += 1
        page_references.write_numbers(pages, _page_numbers(pages), digits)
        self._report_cut_off(pages, dict(zip(sections, (p.place for p in parts), strict=True)))
        return pages, contents

    def section(self, number: int) -> Element:
        """Each page is parsed alone, so that a tag left open in it does no harm to the next."""
        part = self.manuscript.parts[number]
        section = self.body_of(printable_html(part, self.manuscript.labels))
        section.tag, section.attrib = "section", {"class": f"part depth-{min(part.depth, 2)}"}
        if part.is_entry:
            section.attrib["class"] += " entry"
        return section

    def chapter(self, content: Sequence[Element], first_page: int) -> list[Any]:
        """A few lines left over on a last page are pulled back, if closer lines will do it."""
        try:
            pages = self._lay_out(content, first_page, "text")
        except BookError as error:
            for problem, place, *_ in error.problems:
                message = f"{problem}. Its chapter is printed as bare text"
                self.typesetter.problems.warn(message, place)
            return self._lay_out([bare_text(part) for part in content], first_page, "text")
        if 1 < len(pages) <= _MOST_TIGHTENED and _is_mostly_empty(pages[-1]):
            return min(pages, self._lay_out(content, first_page, "text tight"), key=len)
        return pages

    def _lay_out(self, content: Sequence[Element], first_page: int, kind: str) -> list[Any]:
        side = "right" if first_page % 2 else "left"
        numbering = f"@page :first {{ counter-reset: page {first_page} }}"
        parsed = self.parse("", kind, f"{numbering} html {{ break-before: {side} }}")
        parsed.etree_element.find("body").extend(content)
        return list(self.typesetter.lay_out(parsed).pages)

    def _report_cut_off(self, pages: Sequence[Any], places: dict[Element, Place]) -> None:
        for page in pages:
            place, edge = Place(), page.width * box_tree.PIXEL - 6
            for box in box_tree.walk(page):
                place = places.get(box.element, place)
                if getattr(box, "text", "") and box_tree.rect_of(box).right > edge:
                    message = f'"{box.text[:30]}" is too wide for the printed rulebook; narrow it'
                    self.typesetter.problems.warn(message, place, "too wide")
                    break


def _is_mostly_empty(page: Any) -> bool:
    return bool(box_tree.content_height(page) < page.height * box_tree.PIXEL * _MOSTLY_EMPTY)


def _page_numbers(pages: Sequence[Any]) -> dict[str, int]:
    numbered = reversed(list(enumerate(pages, 1)))
    return {anchor: number for number, page in numbered for anchor in page.anchors}

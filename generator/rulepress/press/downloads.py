"""The page that offers every PDF, with a picture of it and how to print and fold it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from rulepress.compute.characters import DerivedCharacter
from rulepress.compute.resolver import Resolver
from rulepress.markup.markdown import inline_html
from rulepress.markup.text import escape
from rulepress.press import paths
from rulepress.press.pdf.geometry import FLIPS, PAPER_NAMES, PAPERS, Flip, Size
from rulepress.press.pdf.previews import WIDTH
from rulepress.press.rulebook.manuscript import is_too_long
from rulepress.press.sheets.diagrams import fold_pictures
from rulepress.press.sheets.folds import Fold
from rulepress.press.sheets.library import (
    CHARACTER,
    PRINTER_TEST,
    Sheet,
    SheetLibrary,
    read_library,
)
from rulepress.problems import Problems
from rulepress.render.generated import heading, html_list, paragraph
from rulepress.render.model import ROOT
from rulepress.support.labels import Labels


def downloads_page(
    tables: Resolver,
    characters: Mapping[str, DerivedCharacter],
    problems: Problems,
    *,
    with_pdfs: bool,
) -> str:
    """The page's HTML. Without PDFs it has the same headings, so that links to them still work."""
    labels = tables.book.labels
    page = _Page(read_library(tables.book, problems), labels, with_pdfs)
    blocks = [
        heading(1, labels, "sheets_and_printing"),
        "" if with_pdfs else paragraph(labels("no_pdfs")),
        *page.how_to_print(),
        *page.character_sheets(),
        *page.characters(characters),
        *page.aids(),
        *(() if is_too_long(tables.book) else page.rulebook()),
    ]
    return "\n".join(blocks)


class _Page:
    def __init__(self, library: SheetLibrary, labels: Labels, with_pdfs: bool) -> None:
        self.library = library
        self.labels = labels
        self.with_pdfs = with_pdfs
        self.sheets = {sheet.id: sheet for sheet in library.published}

    def how_to_print(self) -> Iterator[str]:
        steps = (self.labels(f"print_step_{step}") for step in ("paper", "scale", "flip"))
        yield heading(2, self.labels, "before_you_print")
        yield html_list((inline_html(step, emphasis=True) for step in steps), "ol")
        if test := self.sheets.get(PRINTER_TEST):
            yield self._title(test) + paragraph(test.spec.description)
            yield self._links(paths.sheet_stem(test.id, test.usual_fold), test.title, ("short",))

    def character_sheets(self) -> Iterator[str]:
        if sheet := self.sheets.get(CHARACTER):
            yield heading(2, self.labels, "character_sheets")
            yield paragraph(f"{sheet.spec.description} {self.labels('blank_or_typed')}".strip())
            for fold in (self.library.folds[fold_id] for fold_id in sheet.layouts):
                yield self._title(fold) + self._sheet(sheet, fold, fold.spec.description)

    def characters(self, characters: Mapping[str, DerivedCharacter]) -> Iterator[str]:
        if not (characters and (sheet := self.library.character_sheet)):
            return
        fold, labels = self.library.folds[sheet.usual_fold], self.labels
        yield heading(2, labels, "ready_made_characters")
        yield paragraph(labels("ready_made_description", fold=fold.title))
        cards = []
        for name, (character, values) in characters.items():
            stem = paths.character_stem(name)
            summary = f"<br>{escape(str(values['summary']))}" if values.get("summary") else ""
            picture = self._previews(stem, character.name, fold.paper_size("a4"), 1)
            cards.append(
                f'<div class="rp-character">{picture}'
                f"<p><strong>{escape(character.name)}</strong>{summary}</p>"
                f"{self._links(stem, character.name, fold.flips)}</div>"
            )
        yield f'<div class="rp-characters">{"".join(cards)}</div>'
        if len(characters) > 1:
            yield heading(3, labels, "the_whole_party") + paragraph(labels("party_description"))
            yield self._links(paths.PARTY_STEM, labels("the_whole_party"), fold.flips)

    def aids(self) -> Iterator[str]:
        aids = [s for name, s in self.sheets.items() if name not in (CHARACTER, PRINTER_TEST)]
        if aids:
            yield heading(2, self.labels, "at_the_table")
        for sheet in aids:
            yield self._title(sheet)
            for fold in (self.library.folds[fold_id] for fold_id in sheet.layouts):
                about = sheet.spec.description if fold.id == sheet.usual_fold else f"{fold.title}."
                yield self._sheet(sheet, fold, about)

    def rulebook(self) -> Iterator[str]:
        labels, a4 = self.labels, PAPERS["a4"]
        yield heading(2, labels, "the_rulebook")
        for use, kind, stem, paper, sides, flips in (
            ("to_read", "rulebook", paths.RULEBOOK_STEM, a4, 2, FLIPS[:1]),
            ("to_fold", "booklet", paths.BOOKLET_STEM, a4.turned(), 1, FLIPS),
        ):
            title, about = labels(f"the_{kind}"), labels(f"{kind}_description")
            previews = self._previews(stem, title, paper, sides)
            yield heading(3, labels, use) + _offer(previews, about, self._links(stem, title, flips))

    def _title(self, item: Sheet | Fold) -> str:
        """A built-in sheet or fold is named by a label, and so keeps its anchor if reworded."""
        if self.labels.get(key := item.id.replace("-", "_")) == item.title:
            return heading(3, self.labels, key)
        return f"<h3>{escape(item.title)}</h3>"

    def _sheet(self, sheet: Sheet, fold: Fold, about: str) -> str:
        stem, title = paths.sheet_stem(sheet.id, fold.id), f"{sheet.title}, {fold.title}"
        previews = self._previews(stem, title, fold.paper_size("a4"), fold.sides)
        pictures = fold_pictures(fold, self.labels("folded"))
        steps = "".join(f"<li>{svg}<span>{escape(say)}</span></li>" for svg, say in pictures)
        name = self.labels.html("how_to_fold")
        diagram = f'<ol class="rp-steps" aria-label="{name}">{steps}</ol>' if steps else ""
        return _offer(previews, about, self._links(stem, title, fold.flips) + diagram)

    def _previews(self, stem: str, title: str, paper: Size, count: int) -> str:
        if not self.with_pdfs:
            return ""
        width, height = (round(side * WIDTH / max(paper) / 2) for side in paper)
        pictures = (
            f'<img src="{ROOT}{paths.preview_path(stem, side)}" width="{width}" height="{height}"'
            f' loading="lazy" alt="{self.labels.html(key, title=escape(title))}">'
            for side, key in enumerate(("first_side", "second_side")[:count])
        )
        return f'<div class="rp-previews">{"".join(pictures)}</div>'

    def _links(self, stem: str, title: str, flips: Sequence[Flip]) -> str:
        if not self.with_pdfs:
            return ""
        links = []
        for flip, (paper, name) in product(flips, PAPER_NAMES.items()):
            edge = self.labels.html(f"{flip}_edge") if len(flips) > 1 else ""
            spoken = f"{name} {edge}".strip() + f": {escape(title)} (PDF)"
            text = f"{name} <small>{edge}</small>" if edge else name
            address = ROOT + paths.pdf_path(stem, paper, flip)
            links.append(f'<a href="{address}" aria-label="{spoken}">{text}</a>')
        return f'<div class="rp-files">{" ".join(links)}</div>'


def _offer(previews: str, about: str, rest: str) -> str:
    return f'<div class="rp-offer">{paragraph(about)}{previews}{rest}</div>'

"""The page that offers every PDF, with a picture of it and how to print and fold it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from html import escape

from rulepress.compute.characters import DerivedCharacter
from rulepress.compute.resolver import Resolver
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
from rulepress.render.model import ROOT

_HOW_TO_PRINT = """\
1. Take the file for your paper, A4 or Letter. Each has its own layout.
2. Print at **100%** or **Actual size**, never “Fit to page”. The bar on a sheet should \
measure 50&nbsp;mm.
3. For two-sided sheets, take the file that matches how your printer flips the paper: on the \
**short edge** or the **long edge**."""


def downloads_page(
    tables: Resolver,
    characters: Mapping[str, DerivedCharacter],
    problems: Problems,
    *,
    with_pdfs: bool,
) -> str:
    """Markdown. Without PDFs it has the same headings, so that links to them still work."""
    page = _Page(read_library(tables.book, problems), with_pdfs)
    blocks = [
        "# Sheets and printing",
        *([] if with_pdfs else ["This edition was built without its PDFs."]),
        *page.how_to_print(),
        *page.character_sheets(),
        *page.characters(characters),
        *page.aids(),
        *(() if is_too_long(tables.book) else page.rulebook()),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


class _Page:
    def __init__(self, library: SheetLibrary, with_pdfs: bool) -> None:
        self.library = library
        self.with_pdfs = with_pdfs
        self.sheets = {sheet.id: sheet for sheet in library.published}

    def how_to_print(self) -> Iterator[str]:
        yield "## Before you print"
        yield _HOW_TO_PRINT
        if test := self.sheets.get(PRINTER_TEST):
            stem = paths.sheet_stem(test.id, test.usual_fold)
            yield f"### {_plain(test.title)}"
            yield _plain(test.spec.description)
            yield self._links(stem, test.title, ("short",))

    def character_sheets(self) -> Iterator[str]:
        if sheet := self.sheets.get(CHARACTER):
            yield "## Character sheets"
            yield _plain(f"{sheet.spec.description} Print one blank, or type into it first.")
            for fold in (self.library.folds[fold_id] for fold_id in sheet.layouts):
                yield f"### {_plain(fold.title)}"
                yield self._sheet(sheet, fold, fold.spec.description)

    def characters(self, characters: Mapping[str, DerivedCharacter]) -> Iterator[str]:
        if not (characters and (sheet := self.library.character_sheet)):
            return
        fold = self.library.folds[sheet.usual_fold]
        yield "## Ready-made characters"
        yield f"Worked out from the current rules, on the {_plain(fold.title)} sheet."
        cards = []
        for name, (character, values) in characters.items():
            stem = paths.character_stem(name)
            summary = f"<br>{_text(str(values['summary']))}" if values.get("summary") else ""
            picture = self._previews(stem, character.name, fold.paper_size("a4"), 1)
            cards.append(
                f'<div class="rp-character">{picture}'
                f"<p><strong>{_text(character.name)}</strong>{summary}</p>"
                f"{self._links(stem, character.name, fold.flips)}</div>"
            )
        yield f'<div class="rp-characters">{"".join(cards)}</div>'
        if len(characters) > 1:
            yield "### The whole party"
            yield "Every character in one file, each on a sheet of its own."
            yield self._links(paths.PARTY_STEM, "The whole party", fold.flips)

    def aids(self) -> Iterator[str]:
        aids = [
            sheet for name, sheet in self.sheets.items() if name not in (CHARACTER, PRINTER_TEST)
        ]
        if aids:
            yield "## At the table"
        for sheet in aids:
            yield f"### {_plain(sheet.title)}"
            for fold in (self.library.folds[fold_id] for fold_id in sheet.layouts):
                about = sheet.spec.description if fold.id == sheet.usual_fold else f"{fold.title}."
                yield self._sheet(sheet, fold, about)

    def rulebook(self) -> Iterator[str]:
        yield "## The rulebook"
        yield "### To read"
        yield _offer(
            self._previews(paths.RULEBOOK_STEM, "The rulebook", PAPERS["a4"], 2),
            "The whole book, with contents, bookmarks and an index. A4 and Letter have the same"
            " page numbers.",
            self._links(paths.RULEBOOK_STEM, "The rulebook", ("short",)),
        )
        yield "### To fold"
        yield _offer(
            self._previews(paths.BOOKLET_STEM, "The booklet", PAPERS["a4"].turned(), 1),
            "Half size, two pages to a side. Print on both sides, fold the pile in half and staple"
            " it. A thick book comes in several such piles; its second page says how to bind them.",
            self._links(paths.BOOKLET_STEM, "The booklet", FLIPS),
        )

    def _sheet(self, sheet: Sheet, fold: Fold, about: str) -> str:
        stem, title = paths.sheet_stem(sheet.id, fold.id), f"{sheet.title}, {fold.title}"
        previews = self._previews(stem, title, fold.paper_size("a4"), fold.sides)
        steps = "".join(
            f"<li>{svg}<span>{_text(say)}</span></li>" for svg, say in fold_pictures(fold)
        )
        diagram = f'<ol class="rp-steps" aria-label="How to fold it">{steps}</ol>' if steps else ""
        return _offer(previews, about, self._links(stem, title, fold.flips) + diagram)

    def _previews(self, stem: str, title: str, paper: Size, count: int) -> str:
        if not self.with_pdfs:
            return ""
        width, height = (round(side * WIDTH / max(paper) / 2) for side in paper)
        pictures = (
            f'<img src="{ROOT}{paths.preview_path(stem, side)}" width="{width}" height="{height}"'
            f' loading="lazy" alt="{_text(title)}: {("first", "second")[side]} side">'
            for side in range(count)
        )
        return f'<div class="rp-previews">{"".join(pictures)}</div>'

    def _links(self, stem: str, title: str, flips: Sequence[Flip]) -> str:
        if not self.with_pdfs:
            return ""
        links = []
        for flip in flips:
            for paper, name in PAPER_NAMES.items():
                edge = f" <small>{flip} edge</small>" if len(flips) > 1 else ""
                spoken = f"{name}{f' {flip} edge' if edge else ''}: {_text(title)} (PDF)"
                address = ROOT + paths.pdf_path(stem, paper, flip)
                links.append(f'<a href="{address}" aria-label="{spoken}">{name}{edge}</a>')
        return f'<div class="rp-files">{" ".join(links)}</div>'


def _offer(previews: str, about: str, rest: str) -> str:
    words = f"<p>{_text(about)}</p>" if about else ""
    return f'<div class="rp-offer">{words}{previews}{rest}</div>'


def _text(text: str) -> str:
    """For raw HTML, which a blank line would end."""
    return escape(" ".join(text.split()))


def _plain(text: str) -> str:
    """For Markdown, where it must stay text."""
    return re.sub(r"([\\`*_\[\]{}#])", r"\\\1", escape(" ".join(text.split()), quote=False))

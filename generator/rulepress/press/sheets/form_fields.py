"""The blanks of the character sheet, as inputs for the form that fills it in."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from rulepress.compute.calculators.model import Input
from rulepress.compute.characters import DerivedCharacter
from rulepress.compute.resolver import Resolver
from rulepress.pack import Character
from rulepress.press import paths
from rulepress.press.sheets.inputs import inputs_of
from rulepress.press.sheets.library import read_library
from rulepress.press.sheets.plans import Planner
from rulepress.problems import BookError, Problems


class SheetForm(NamedTuple):
    """What the page `sheets/fill/` must know of the sheet."""

    blanks: list[Input]
    choices: dict[str, Any]  # its folds, as JSON
    printed_by_panels: list[str]  # values that only WeasyPrint can put on it


def sheet_form(
    tables: Resolver, characters: Mapping[str, DerivedCharacter], *, with_pdfs: bool
) -> SheetForm | None:
    """`None` if the book has no character sheet. Faults are reported where sheets are checked."""
    library = read_library(tables.book, Problems())
    if not (sheet := library.character_sheet):
        return None
    planner = Planner(tables, library, characters.values, Problems())
    nobody = DerivedCharacter(Character("", {}), {})
    blanks: dict[str, Input] = {}
    printed: set[str] = set()
    keys: dict[str, set[str]] = {fold: set() for fold in sheet.layouts}
    for fold in sheet.layouts:
        with suppress(BookError, ValueError, LookupError, TypeError):
            copy = planner.copy(sheet, fold, paths.PREVIEWED_PAPER, nobody)
            printed |= set(copy.printed)
            for blank in inputs_of("".join(page.html for page in copy.plan.pages)):
                keys[fold].add(blank.key)
                if (blank.high or 0) >= (blanks.setdefault(blank.key, blank).high or 0) > 0:
                    blanks[blank.key] = blank
    folds = (library.folds[fold] for fold in sheet.layouts)
    choices = {
        "folds": [
            {
                "id": fold.id,
                "title": fold.title,
                "sides": fold.sides,
                "lacks": [key for key in blanks if key not in keys[fold.id]],
            }
            for fold in folds
        ],
        "hasPdfs": with_pdfs,
    }
    return SheetForm(list(blanks.values()), choices, sorted(printed - blanks.keys()))

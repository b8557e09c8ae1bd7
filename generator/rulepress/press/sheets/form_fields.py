"""The blanks of the character sheet, as inputs for the form that fills it in."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from rulepress.compute.calculators.model import Input
from rulepress.compute.characters import DerivedCharacter
from rulepress.compute.resolver import Resolver
from rulepress.markup.tree import attribute, parse_html
from rulepress.pack import Character
from rulepress.press import paths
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
    for fold in sheet.layouts:
        with suppress(BookError, ValueError, LookupError, TypeError):
            copy = planner.copy(sheet, fold, paths.PREVIEWED_PAPER, nobody)
            printed |= set(copy.printed)
            for blank in inputs_of("".join(page.html for page in copy.plan.pages)):
                if (blank.high or 0) >= (blanks.setdefault(blank.key, blank).high or 0) > 0:
                    blanks[blank.key] = blank
    folds = (library.folds[fold] for fold in sheet.layouts)
    choices = {
        "folds": [{"id": fold.id, "title": fold.title, "sides": fold.sides} for fold in folds],
        "hasPdfs": with_pdfs,
    }
    return SheetForm(list(blanks.values()), choices, sorted(printed - blanks.keys()))


def inputs_of(html: str) -> Iterator[Input]:
    """One for each blank of a page; those of a list or a track repeat it."""
    root = parse_html(html)
    ticks = {attribute(tick, "data-tick") for tick in root.css("[data-tick]")}
    items = [json.loads(attribute(each, "data-item")) for each in root.css("[data-item]")]
    for element in root.css("[data-field], [data-tick], [data-lines], [data-item]"):
        label = attribute(element, "data-label")
        if name := attribute(element, "data-field"):
            yield Input(name, label, "text")
        elif name := attribute(element, "data-tick"):
            track, _, position = name.rpartition("_")
            if position.isdecimal() and {f"{track}_1", f"{track}_2"} <= ticks:
                label = label.removesuffix(position).strip()
                yield Input(track, label, "track", optional=True, low=0, high=int(position))
            else:
                yield Input(name, label, "yes-no")
        elif written := attribute(element, "data-item"):
            item = json.loads(written)
            if item["kind"] == "slot":
                own = (each for each in items if each["name"] == item["name"])
                boxes = {each["key"]: "" for each in own if each["kind"] == "cell"}
                yield Input(item["name"], item["label"], "list", [], boxes=boxes)
        else:
            area = json.loads(attribute(element, "data-lines"))
            if area["name"] == "notes" and not area["boxes"]:
                yield Input("notes", area["label"], "notes")
            else:
                yield Input(area["name"], area["label"], "list", [], boxes=area["boxes"])

"""Work out a character's values: by the book's pack, and then by its formulas."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rulepress.compute.lookups import Lookups
from rulepress.compute.packs import running
from rulepress.compute.resolver import Resolver
from rulepress.formulas import budget
from rulepress.formulas.formula import Formula
from rulepress.formulas.values import NotANumberError, value_of
from rulepress.pack import Character
from rulepress.problems import BookError, Problem, Problems, nearest
from rulepress.tables import Cell, Column


class DerivedCharacter(NamedTuple):
    """A character file, with everything that the rules work out from it."""

    character: Character
    values: Mapping[str, Any]  # the file's fields, with the derived values over them


def derive(character: Character, tables: Resolver, problems: Problems) -> DerivedCharacter:
    """Run the packs' rules, then the book's formulas in order. Faults go to `problems`."""
    faults = Problems()
    values: dict[str, Any] = {k: _typed(k, v) for k, v in character.fields.items()}
    values["name"] = character.name
    for loaded in tables.packs:
        if rule := loaded.pack.character:
            place = character.place()
            with faults.collect(), running("the rule for characters", place, loaded.file):
                derived = rule(character, tables)
                values |= derived.values
                faults.extend(derived.problems)
    for name, text in tables.book.settings.character.items():
        with faults.collect(), budget.limited():
            values[name] = None  # stays so if the formula fails
            values[name] = _by_formula(name, text, values, character, tables)
    # House rules may outlaw the gear of a character whose file their author cannot edit.
    as_warnings = (p._replace(severity="warning", kind="inherited character") for p in faults)
    problems.extend(as_warnings if tables.book.inherits(character) else faults)
    return DerivedCharacter(character, values)


def derive_all(tables: Resolver, problems: Problems) -> dict[str, DerivedCharacter]:
    """Every character of the book, by id."""
    return {name: derive(c, tables, problems) for name, c in tables.book.characters.items()}


def _typed(key: str, value: Any) -> Any:
    """Numbers become numbers that still print as they were written."""
    if isinstance(value, dict):
        return {name: _typed(name, item) for name, item in value.items()}
    if isinstance(value, list):
        return [_typed(key, item) for item in value]
    if isinstance(value, str) and (cell := Cell.read(value)).number is not None:
        return value_of(cell, Column(key))
    return value


def _by_formula(
    name: str, text: str, values: Mapping[str, Any], character: Character, tables: Resolver
) -> Any:
    layer = next(
        b for b in tables.book.layers if not b.parent or ("character", name) in b.document.lines
    )
    functions = Lookups(tables.__getitem__, tables.indexes).functions()
    formula = Formula(text, layer.document.place("character", name), functions)
    known = {
        key: value_of(Cell(value), Column(key)) if type(value) is str else value
        for key, value in values.items()
        if value is not None
    }
    derived = tables.book.settings.character.keys() & values.keys()
    if (formula.names & derived) - {name, *known}:
        return None  # it needs a value that has failed, and been reported, already
    try:
        result = formula.value(known, character.name)
    except NotANumberError as error:
        raise BookError(f"{error}; write one", character.place(error.value.column.key)) from None
    except BookError as error:
        missing = sorted(formula.names - {*known, *functions})
        if missing and "unknown name" in str(error):
            message = f'"{missing[0]}" is missing, and "{name}" needs it ({formula.place})'
            if alike := nearest(missing[0], known):
                message += f'; this file has "{alike}", so spell the two alike'
                raise BookError(message, character.place(alike)) from None
            raise BookError(f"{message}; add it", character.place()) from None
        used = [key for key in character.fields if key in formula.names]
        for key in used:
            if isinstance(known.get(key), list) and f'no row "{known[key]}"' in str(error):
                message = f'"{name}" needs one {key} ({formula.place}); write one, not a list'
                raise BookError(message, character.place(key)) from None
        place = character.place(*used[:1])
        about = f' (working out "{name}" at {formula.place})'
        raise BookError(
            Problem(p.message + about, place) if p.place == formula.place else p
            for p in error.problems
        ) from None
    return value_of(Cell.of(result), Column(name)) if type(result) is float else result

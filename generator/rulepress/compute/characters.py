"""Work out a character's values: by the book's pack, and then by its formulas."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from rulepress.compute.calculators.calculation import Calculation
from rulepress.compute.calculators.definitions import calculators_of, formula_place
from rulepress.compute.calculators.inputs import as_printed, as_typed, typed_value
from rulepress.compute.calculators.model import CHARACTER
from rulepress.compute.lookups import Lookups
from rulepress.compute.packs import running
from rulepress.compute.resolver import Resolver
from rulepress.compute.translated_tables import TranslatedTables
from rulepress.formulas import budget
from rulepress.formulas.errors import NoValueError
from rulepress.formulas.formula import Formula
from rulepress.formulas.values import NotANumberError, TextValue, value_of
from rulepress.pack import Character
from rulepress.problems import BookError, NoRowError, Problem, Problems, nearest
from rulepress.tables import Cell, Column


class DerivedCharacter(NamedTuple):
    """A character file, with everything that the rules work out from it."""

    character: Character
    values: Mapping[str, Any]  # the file's fields, with the derived values over them


def derive(character: Character, tables: Resolver, problems: Problems) -> DerivedCharacter:
    """Run the packs' rules, then the book's formulas in order. Faults go to `problems`."""
    faults, written = Problems(), character
    if isinstance(tables, TranslatedTables):
        known = tables.originals
        fields = {k: v if k == "name" else _renamed(v, known) for k, v in character.fields.items()}
        character = replace(character, fields=fields)
    values: dict[str, Any] = {k: typed_value(k, v) for k, v in character.fields.items()}
    by_packs: dict[str, Any] = {}
    values["name"] = character.name
    for loaded in tables.packs:
        if rule := loaded.pack.character:
            place = character.place()
            with faults.collect(), running("the rule for characters", place, loaded.file):
                derived = rule(character, tables.untranslated)
                by_packs |= derived.values
                faults.extend(derived.problems)
    values |= by_packs
    if CHARACTER in calculators_of(tables).written:
        with problems.collect():
            values |= _by_calculator(character, by_packs, tables, faults)
    for name, text in tables.book.settings.character.items():
        with faults.collect(), budget.limited():
            values[name] = None  # stays so if the formula fails
            values[name] = _by_formula(name, text, values, character, tables)
    # House rules may outlaw the gear of a character whose file their author cannot edit.
    as_warnings = (p._replace(severity="warning", kind="inherited character") for p in faults)
    problems.extend(as_warnings if tables.book.inherits(written) else faults)
    if isinstance(tables, TranslatedTables):
        values |= {k: _named(v, k, tables.names) for k, v in values.items() if k != "name"}
    return DerivedCharacter(written, values)


def _renamed(value: Any, originals: Mapping[str, str]) -> Any:
    """A file may name rows in the translation's words, and rules know the original's."""
    if isinstance(value, list):
        return [_renamed(item, originals) for item in value]
    if isinstance(value, dict):
        return {key: _renamed(item, originals) for key, item in value.items()}
    return originals.get(value.casefold(), value) if isinstance(value, str) else value


def _named(value: Any, key: str, names: Mapping[str, Cell]) -> Any:
    """A character's file names rows in the original's words, and its sheet in the reader's."""
    if type(value) is list:
        return [_named(item, key, names) for item in value]
    if type(value) is dict:
        return {inner: _named(item, inner, names) for inner, item in value.items()}
    is_typed = type(value) is str or (isinstance(value, TextValue) and not value.cell.translation)
    if is_typed and (cell := names.get(value.casefold())):
        return value_of(Cell(value[:], translation=cell.translation), Column(key))
    return value


def derive_all(tables: Resolver, problems: Problems) -> dict[str, DerivedCharacter]:
    """Every character of the book, by id."""
    return {name: derive(c, tables, problems) for name, c in tables.book.characters.items()}


def _by_calculator(
    character: Character, by_packs: Mapping[str, Any], tables: Resolver, faults: Problems
) -> dict[str, Any]:
    """Its inputs as the sheet prints them, and its results. A pack may have read the inputs."""
    calculator = calculators_of(tables).get(CHARACTER, tables)
    read = {key: as_typed(value) for key, value in by_packs.items() if key in calculator.inputs}
    fields = {**character.fields, **read}
    calculation = Calculation(calculator, tables, fields, {"": character.name})
    results = calculation.run()
    # A pack that has found the file faulty has said so more exactly.
    for kind, message, field, place in () if faults.fail() else calculation.faults:
        if kind in ("check", "input"):  # the players' page prints such a character too
            faults.warn(message, character.place(field), "check")
        else:
            faults.error(f'{message} (working out "{field}" at {place})', character.place())
    inputs = {
        key: as_printed(found, found.default if fields.get(key) is None else fields[key])
        for key, found in calculator.inputs.items()
        if key != "name"
    }
    kept = {key: value for key, value in by_packs.items() if key not in calculator.inputs}
    return inputs | results | kept


def _by_formula(
    name: str, text: str, values: Mapping[str, Any], character: Character, tables: Resolver
) -> Any:
    functions = Lookups(tables.__getitem__, tables.indexes).functions()
    formula = Formula(text, formula_place(tables.book, name), functions)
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
        if missing and isinstance(error, NoValueError):
            message = f'"{missing[0]}" is missing, and "{name}" needs it ({formula.place})'
            if alike := nearest(missing[0], known):
                message += f'; this file has "{alike}", so spell the two alike'
                raise BookError(message, character.place(alike)) from None
            raise BookError(f"{message}; add it", character.place()) from None
        used = [key for key in character.fields if key in formula.names]
        for key in used:
            if isinstance(known.get(key), list) and isinstance(error, NoRowError):
                message = f'"{name}" needs one {key} ({formula.place}); write one, not a list'
                raise BookError(message, character.place(key)) from None
        place = character.place(*used[:1])
        about = f' (working out "{name}" at {formula.place})'
        raise BookError(
            Problem(p.message + about, place) if p.place == formula.place else p
            for p in error.problems
        ) from None
    return value_of(Cell.of(result), Column(name)) if type(result) is float else result

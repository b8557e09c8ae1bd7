"""Run a calculator as a reader first sees it, for faults that only its values show."""

from collections.abc import Iterator

from rulepress.compute.calculators.calculation import Calculation
from rulepress.compute.calculators.model import Calculator
from rulepress.compute.resolver import Resolver
from rulepress.problems import Problem, did_you_mean

_ROLLS = 20
# The others, such as a division by zero, may be the right answer to what was entered.
_AUTHORS_FAULTS = ("value", "name", "table", "column", "dice")


def faults_on_trial(calculator: Calculator, tables: Resolver) -> Iterator[Problem]:
    """Warnings from the first seed that gives any."""
    steps = calculator.step_places
    rolled = [name for name, result in calculator.results.items() if calculator.rollers(result)]
    calculation = Calculation(calculator, tables, {}, {})
    for seed in range(_ROLLS if rolled else 1):
        calculation.reseed({"": str(seed)}, rolled)
        calculation.run()
        faults = [f for f in calculation.faults if f.kind != "check" and f.place not in steps]
        for fault in (fault for fault in faults if fault.kind in _AUTHORS_FAULTS):
            about = f'for "{fault.field}"' + (f" with --seed {seed}" if rolled else "")
            yield Problem(f"{about}: {fault.message}", fault.place, "warning")
        if faults:
            return


def unused_by_character(generator: Calculator, character: Calculator) -> Iterator[Problem]:
    """A note for each rolled line that no field of the character takes."""
    known = {*character.inputs, *(result.column.key for result in character.results.values())}
    for result in generator.results.values():
        is_line = result.is_own and result.parameters is None and not result.column.hidden
        if is_line and result.name not in known and generator.rollers(result):
            message = f'a character has no field "{result.name}", so this is not carried over'
            yield Problem(
                message + did_you_mean(result.name, character.inputs), result.place, "note"
            )

"""Formulas: Jinja expressions over the cells of a row."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from jinja2 import Undefined, meta

from rulepress.formulas.messages import QUOTED, explain
from rulepress.formulas.sandbox import TEMPLATE_ERRORS, Sandbox
from rulepress.formulas.values import NotANumberError, value_of
from rulepress.markup.text import plain_text
from rulepress.problems import BookError, Place, suggest
from rulepress.support import limits
from rulepress.tables import Cell, Column, FromCell, Row, show_number

_TYPESET = str.maketrans({"×": "*", "÷": "/", "−": "-", "≥": ">=", "≤": "<=", "^": "**"})
_STRAIGHT_QUOTES = str.maketrans("“”", '""')
_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*(?![\w(])")
_KEYWORDS = ("and", "or", "not", "if", "else", "in", "is")
_ARITHMETIC = re.compile(r"[\w\s.,()+\-*/]+")


@cache
def _sandbox() -> Sandbox:
    return Sandbox()


class Formula:
    """Evaluate it inside `budget.limited()`."""

    def __init__(
        self, text: str, place: Place, functions: Mapping[str, Callable[..., Any]]
    ) -> None:
        self.place = place
        self.functions = functions
        if len(text) > limits.FORMULA_LENGTH:
            message = f"this formula is over the limit of {limits.FORMULA_LENGTH:,} characters"
            raise BookError(f"{message}; split it into columns", place)
        try:
            self.text = _as_jinja(text)
            self._evaluate = _sandbox().compile_expression(self.text, undefined_to_none=False)
            tree = _sandbox().parse("{{ " + self.text + " }}")
        except TEMPLATE_ERRORS as error:
            raise BookError(f"{explain(error, [], _sandbox())}, in: {text}", place) from None
        unquoted = QUOTED.sub("", self.text)
        self._called = set(re.findall(r"(\w+)\s*\(", unquoted))
        # Found this way because a column may share its name with a function, such as `range`.
        shadowing = set(_NAME.findall(unquoted)) & set(_sandbox().globals)
        self.names = meta.find_undeclared_variables(tree) | shadowing

    def require(self, known: Iterable[str]) -> None:
        """Raise if the formula uses a name that is neither in `known` nor a function."""
        known = list(known)
        functions = [*self.functions, *(n for n in _sandbox().globals if not n.startswith("_"))]
        for name in sorted(self.names - {*known, *functions}):
            kind, choices = ("function", functions) if name in self._called else ("column", known)
            hint = "; write it as: 9 if a > b else 5" if name == "IF" else suggest(name, choices)
            raise BookError(f'no {kind} "{name}"{hint}', self.place)

    def value(self, variables: Mapping[str, Any], subject: str) -> Any:
        """Raises `NotANumberError`, for the caller to judge, or else `BookError`."""
        usable = {k: v for k, v in variables.items() if k not in self._called}
        try:
            result = self._evaluate({**self.functions, **usable})
            if isinstance(result, Undefined):
                # `a if b`, with no `else`, gives nothing; anything else undefined is a mistake.
                return result._fail_with_undefined_error() if result._undefined_name else None
            if callable(result):
                raise BookError("a function needs brackets and something in them")
            return result
        except NotANumberError:
            raise
        except BookError as error:
            raise error.at(self.place) from None
        except TEMPLATE_ERRORS as error:
            message = f'for "{subject}": {explain(error, list(variables), _sandbox())}'
            raise BookError(message, self.place) from None

    def variables(self, row: Row, columns: Mapping[str, Column]) -> dict[str, Any]:
        """The row's id, and those of its cells that the formula names."""
        cells = {n: value_of(row.cells[n], columns[n]) for n in self.names if n in row.cells}
        return {**cells, "id": row.id}

    def cell(self, variables: Mapping[str, Any], subject: str) -> Cell:
        """The result as a cell, with its working if the formula is plain arithmetic."""
        result = self.value(variables, subject)
        if isinstance(result, FromCell):
            return result.cell._replace(was=None, reference=None)
        if isinstance(result, list | tuple):
            result = ", ".join(map(str, result))
        try:
            cell = Cell.of(plain_text(result) if isinstance(result, str) else result)
        except BookError as error:
            raise error.at(self.place) from None
        return cell._replace(why=self._working(variables)) if cell.number is not None else cell

    def _working(self, variables: Mapping[str, Any]) -> str:
        """The formula with its numbers filled in, if it is plain arithmetic."""
        numbers = {k: v for k, v in variables.items() if isinstance(v, int | float)}
        names = _NAME.findall(self.text)
        if (
            not _ARITHMETIC.fullmatch(self.text)
            or names == [self.text]
            or set(names) - set(numbers)
        ):
            return ""
        filled = _NAME.sub(lambda name: _operand(numbers[name[0]]), self.text)
        return (
            filled.replace("**", "^").replace("*", "×").replace("/", "÷").replace("÷÷", "//")
            if names
            else ""
        )


def _operand(number: float) -> str:
    text = show_number(number + 0)
    return f"({text})" if number < 0 else text


def _as_jinja(text: str) -> str:
    """Accept what a spreadsheet user would type: a leading `=`, `=` to compare, `×` and `^`."""
    text = text.strip().removeprefix("=").translate(_STRAIGHT_QUOTES)
    if text.startswith("{{") and text.endswith("}}"):
        text = text[2:-2]
    parts = QUOTED.split(text.strip())
    parts[::2] = [part.translate(_TYPESET) for part in parts[::2]]
    text = "".join(parts)
    return _with_comparisons(text) if "=" in text else text


def _with_comparisons(text: str) -> str:
    """Write `==` for each `=` but those that name an argument, as in `round(x, decimals=1)`."""
    written: list[str] = []
    earlier = ["", ""]  # the tokens so far, without spaces
    in_call = [False]  # for each open bracket
    for _, kind, token in list(_sandbox().lex("{{" + f" {text} " + "}}"))[1:-1]:
        if token == "=" and not (
            in_call[-1] and earlier[-2] in "(," and earlier[-1].isidentifier()
        ):
            token = "=="
        elif token in ("(", "[", "{"):
            is_name = earlier[-1].isidentifier() and earlier[-1] not in _KEYWORDS
            in_call.append(token == "(" and is_name)
        elif token in (")", "]", "}"):
            in_call.pop()
        written.append(token)
        if kind != "whitespace":
            earlier.append(token)
    return "".join(written).strip()

"""Tables that are written in JSON."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from rulepress.book.files import Source
from rulepress.book.spreadsheets.grid import Grid, check_table_size
from rulepress.book.spreadsheets.nested import JsonNumber
from rulepress.book.spreadsheets.records import Record, record_values, records_grid, wrapper_of
from rulepress.markup.text import plain_text
from rulepress.problems import BookError, Place
from rulepress.support import limits

_DECODER = json.JSONDecoder(
    parse_int=JsonNumber, parse_float=JsonNumber, parse_constant=lambda _: None, strict=False
)
_BETWEEN_VALUES = re.compile(r"[\s,:]*")
_FIXES = {
    "Expecting property name": "put each name in straight double quotes, and no comma before a }",
    "Expecting ','": "a comma or a closing bracket is missing before this",
    "Expecting ':'": "a colon is missing after a name",
    "Unterminated": "a quotation mark on this line is not closed",
    "Invalid \\": "a \\ in a text needs doubling",
    "Extra data": "put all the rows in one list, between [ and ], with commas between them",
    "": "put text in straight double quotes, and leave out comments and any comma before a ]",
}


class _Member(NamedTuple):
    """An item of a list, or a value of an object."""

    key: str | int
    value: Any
    start: int
    line: int


def read_json_tables(source: Source) -> list[Grid]:
    """A list of objects, or a mapping from names to objects; or an object around such lists."""
    text = source.read_data(limits.JSON_BYTES)
    whole = _parsed(text, source.name)
    if not isinstance(whole.value, dict | list):
        message = 'write a list of rows, such as [{"name": "Axe"}]'
        raise BookError(message, Place(source.name, whole.line))
    tables = [whole]
    if isinstance(whole.value, dict):
        members = list(_members(text, whole, source.name))
        lists = [m for m in members if isinstance(m.value, list) and _all_objects(m.value)]
        if len(members) == 1 and isinstance(inner := members[0].value, dict):
            lists += members if inner and _all_objects(list(inner.values())) else []
        tables = [m for m in lists if m.key == "rows"] or lists or tables
    return [_grid(text, table, source.name) for table in tables]


def _parsed(text: str, file: str) -> _Member:
    start = len(text) - len(text.lstrip())
    try:
        return _Member("", _DECODER.decode(text), start, text.count("\n", 0, start) + 1)
    except json.JSONDecodeError as error:
        fix = next(fix for fault, fix in _FIXES.items() if error.msg.startswith(fault))
        raise BookError(f"not valid JSON: {fix}", Place(file, error.lineno)) from None
    except RecursionError:
        message = f"nested over the limit of {limits.YAML_DEPTH} levels; flatten it"
        raise BookError(message, Place(file, 1)) from None


def _all_objects(values: list[Any]) -> bool:
    return bool(values) and all(isinstance(value, dict) for value in values)


def _grid(text: str, table: _Member, file: str) -> Grid:
    check_table_size(len(table.value), 0, Place(file, table.line))
    records = []
    for row in _members(text, table, file):
        cells = list(_members(text, row, file)) if isinstance(row.value, dict) else None
        value = row.value if cells is None else {cell.key: cell.value for cell in cells}
        wrapper = wrapper_of(value)
        inner = [
            m for c in cells or () if wrapper and c.key == wrapper for m in _members(text, c, file)
        ]
        lines = {str(cell.key): cell.line for cell in (*(cells or ()), *inner)}
        lines = {key.removesuffix("_json"): line for key, line in lines.items()} | lines
        values = record_values(row.key, value)
        records.append(Record(dict(_unpacked(values)), row.line, lines))
    return records_grid(records, file, is_json=True)._replace(sheet=str(table.key))


def _unpacked(values: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """A database keeps nested data as text, under a key such as `actions_json`."""
    for key, value in values.items():
        if (bare := key.removesuffix("_json")) and bare not in values and isinstance(value, str):
            with suppress(json.JSONDecodeError, RecursionError):
                yield bare, _DECODER.decode(value or "null")
                continue
        yield (bare, None) if value is None and bare and bare not in values else (key, value)


def _members(text: str, holder: _Member, file: str) -> Iterator[_Member]:
    """What a list or object holds, with lines, which the parser itself does not give."""
    at, line, counted = holder.start + 1, holder.line, holder.start
    seen: dict[str | int, int] = {}
    while text[at := _next_value(text, at)] not in "]}":
        line, counted = line + text.count("\n", counted, at), at
        key: str | int = len(seen)
        if isinstance(holder.value, dict):
            name, at = _DECODER.raw_decode(text, at)
            key, at = plain_text(name).strip(), _next_value(text, at)
            line, counted = line + text.count("\n", counted, at), at
        if key in seen:
            message = f'"{key}" is also on line {seen[key]}; keep one of them'
            raise BookError(message, Place(file, line))
        seen[key] = line
        value, end = _DECODER.raw_decode(text, at)
        yield _Member(key, value, at, line)
        at = end


def _next_value(text: str, at: int) -> int:
    gap = _BETWEEN_VALUES.match(text, at)
    return gap.end() if gap else at

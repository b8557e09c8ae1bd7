"""The values of JSON and YAML as cells: text, numbers, lists, and objects within lists."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import pairwise
from typing import Any

from rulepress.markup.text import plain_text
from rulepress.support.names import snake_case
from rulepress.tables import Cell

Path = tuple[str, ...]

PROSE_LENGTH = 80  # characters; a longer text is sentences, and no value
_MACHINE_KEYS = {"id", "index", "key", "pk", "slug", "uuid", "url", "uri", "href"}
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_ENDS_SENTENCE = re.compile(r"[.!?:。][*_)\"”’]*$")
_CONTINUES_BLOCK = re.compile(r"\||[-*+] |\d+\. ")  # a table's row, or a list's item


class JsonNumber(str):
    """A number as JSON wrote it."""


def flattened(record: Mapping[str, Any], above: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Each value that is not a mapping, with the keys that lead to it."""
    for key, value in record.items():
        if isinstance(value, dict) and value:
            yield from flattened(value, (*above, key))
        else:
            yield (*above, key), value


def nested_cell(value: Any) -> Cell:
    """Any value as one cell."""
    if isinstance(value, list):
        return Cell.listing(map(nested_cell, value))
    if isinstance(value, dict):
        fields = {snake_case(key) or "value": nested_cell(item) for key, item in value.items()}
        return Cell(_name_of(fields), fields=fields)
    if isinstance(value, bool):
        return Cell("yes" if value else "no", truth=value)
    if isinstance(value, JsonNumber) and not value.isdigit() and len(value) < 30:
        exact = Decimal(value)
        value = f"{exact.normalize():f}" if abs(exact.adjusted()) < 18 else value
    text = plain_text(value or "")
    return Cell.read(text) if len(text) < 60 else Cell(text.strip())


def _name_of(fields: Mapping[str, Cell]) -> str:
    """An object's name. One that has none is told by its values, as in `19 (natural)`."""
    for key in ("name", "title"):
        if key in fields and fields[key].text:
            return fields[key].text
    shown = {k: c for k, c in fields.items() if c.text and not is_for_machines(k, c)}
    shown = {key: cell for key, cell in shown.items() if cell.truth is not False}
    numbers = [cell.text for cell in shown.values() if cell.is_number]
    others = [label_of(k) if c.truth else c.text for k, c in shown.items() if not c.is_number]
    if len(numbers) != 1 or not others:
        return ", ".join([*others, *numbers])
    if all(cell.is_number or cell.fields for cell in shown.values()):
        return f"{', '.join(others)} {numbers[0]}"
    return f"{numbers[0]} ({', '.join(others)})"


def is_for_machines(key: str, cell: Cell) -> bool:
    """Whether it is an id or a path, such as a web service adds to its data."""
    text = cell.text
    return " " not in text and (key in _MACHINE_KEYS or (text[:1] == "/" and "/" in text[2:]))


def label_of(key: str) -> str:
    """`casting_time` and `castingTime` are `Casting time`, and `dc_type` is `DC type`."""
    if key != key.lower() and not _CAMEL_HUMP.search(key):
        return key.replace("_", " ")
    parts = _CAMEL_HUMP.sub(" ", key).replace("_", " ").lower().split()
    label = " ".join(p.upper() if p in ("ac", "cr", "dc", "hd", "hp", "xp") else p for p in parts)
    return label[:1].upper() + label[1:]


def path_label(path: Path) -> str:
    """`school.name` is `School`, and `damage.damage_type` is `Damage type`."""
    keys = path[:-1] if path[1:] and path[-1] == "name" else path
    kept = (key for key, inner in pairwise((*keys, "")) if not inner.startswith(f"{key}_"))
    return label_of("_".join(kept))


def has_prose(cell: Cell) -> bool:
    """Whether it is a list of paragraphs, or of objects that hold sentences."""
    texts = (inner for item in cell.items or () for inner in (item.fields or {}).values())
    return is_paragraphs(cell) or any(_ENDS_SENTENCE.search(inner.text) for inner in texts)


def is_paragraphs(cell: Cell) -> bool:
    """Whether it is a list of paragraphs, as some files keep a long text."""
    return any(
        len(item.text) > PROSE_LENGTH and not item.fields and _ENDS_SENTENCE.search(item.text)
        for item in cell.items or ()
    )


def paragraphs(cell: Cell) -> str:
    """The items as one Markdown text. Those that are lines of a table or list stay together."""
    text = before = ""
    for item in cell.parts:
        starts = [_CONTINUES_BLOCK.match(line) for line in (before, item.text)]
        is_same_block = all(starts) and (before[0] == "|") == (item.text[0] == "|")
        text += ("\n" if is_same_block else "\n\n") + (before := item.text)
    return text.strip()

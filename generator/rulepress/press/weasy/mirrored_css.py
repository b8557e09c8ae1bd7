"""Swap left and right in a stylesheet, for a book that runs the other way."""

import re
from typing import Any

import tinycss2

_SIDE = re.compile(r"(?<![^-])(left|right)(?![^-])")
_BY_SIDE = {"margin", "padding", "inset", "border-width", "border-style", "border-color"}
# Where each of so many values comes from.
_SIDES = {4: (0, 3, 2, 1)}
_CORNERS = {2: (1, 0), 3: (1, 0, 1, 2), 4: (1, 0, 3, 2)}


def mirrored(css: str) -> str:
    """In properties, keywords, `@page` selectors and margin boxes. Lines keep their numbers."""
    return _block(tinycss2.parse_component_value_list(css))


def _block(tokens: list[Any]) -> str:
    statements: list[list[Any]] = [[]]
    for token in tokens:
        statements[-1].append(token)
        if token == ";" or token.type == "{} block":
            statements.append([])
    return "".join(map(_statement, statements))


def _statement(tokens: list[Any]) -> str:
    written = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        text = f"{{{_block(token.content)}}}" if token.type == "{} block" else token.serialize()
        if token.type in ("ident", "at-keyword") and before != "." and not text.startswith("--"):
            text = _SIDE.sub(lambda side: "left" if side[0] == "right" else "right", text)
        written.append(text)
    parts = [n for n, token in enumerate(tokens) if token.type not in ("whitespace", "comment")]
    name = written[parts[0]].lower() if parts else ""
    if name in _BY_SIDE or name == "border-radius":
        values: list[int] = []
        for index in [*parts[2:], None]:
            if index is not None and tokens[index].type != "literal":
                values.append(index)
                continue
            _reorder(written, values, _SIDES if name in _BY_SIDE else _CORNERS)
            values = []
    return "".join(written)


def _reorder(written: list[str], places: list[int], orders: dict[int, Any]) -> None:
    if order := orders.get(len(places)):
        values = " ".join(written[places[n]] for n in order)
        for place in places:
            written[place] = values if place == places[0] else ""

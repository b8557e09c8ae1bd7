"""What a book's characters hold, for the sheet of a book that has none of its own."""

from collections.abc import Iterable, Mapping
from typing import Any

from rulepress.press.sheets.values import as_text

_LONGEST_NUMBER = 4  # characters
_LONGEST_WORDS = 30
_MOST_SCORES = 8
_KINDS = ("numbers", "words", "lists")  # each can hold those before it
_SPENT = ("hp", "hit_points", "health", "stamina", "mana")  # so they need room for what is left


def outline_of(characters: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """From their written values: the names of the fields, as "numbers", "words" and "lists".

    Of the numbers, "pairs" have a maximum. Of the lists, "scores" gives those that hold only
    numbers by name, each with those names.
    """
    seen: dict[str, list[Any]] = {}
    for values in characters:
        for key, value in values.items():
            if key not in ("name", "notes"):
                seen.setdefault(key, []).append(value)
    outline: dict[str, Any] = {kind: [] for kind in _KINDS} | {"scores": {}}
    for key, found in seen.items():
        outline[max(map(_kind, found), key=_KINDS.index)].append(key)
        if names := _score_names(found):
            outline["scores"][key] = names
    numbers = outline["numbers"]
    outline["pairs"] = [key for key in numbers if key in _SPENT or f"{key}_max" in numbers]
    return outline


def _kind(value: Any) -> str:
    if isinstance(value, Mapping | list) or len(text := as_text(value)) > _LONGEST_WORDS:
        return "lists"
    is_number = not text or any(map(str.isdigit, text))
    return "numbers" if is_number and len(text) <= _LONGEST_NUMBER else "words"


def _score_names(found: list[Any]) -> list[str]:
    """None, unless every character has the same few."""
    first = list(found[0]) if isinstance(found[0], Mapping) else []
    is_alike = all(isinstance(value, Mapping) and list(value) == first for value in found)
    are_numbers = is_alike and all(_kind(n) == "numbers" for each in found for n in each.values())
    return first if are_numbers and len(first) <= _MOST_SCORES else []

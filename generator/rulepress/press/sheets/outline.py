"""What a book's characters hold, for the sheet of a book that has none of its own."""

from collections.abc import Iterable, Mapping
from typing import Any

from rulepress.compute.characters import DerivedCharacter
from rulepress.press.sheets.values import as_text, written
from rulepress.support.names import snake_case
from rulepress.tables import Cell

_OWN_PLACE = ("name", "notes", "portrait")
_LONGEST_NUMBER = 4  # characters
_LONGEST_WORDS = 30
_MOST_SCORES = 8
_KINDS = ("ticks", "numbers", "pairs", "scores", "words", "lists")  # each can hold those before it


def outline_of(characters: Iterable[DerivedCharacter]) -> dict[str, Any]:
    """The names of the fields of each kind. "scores" gives the names within each field too."""
    seen: dict[str, list[Any]] = {}
    for character in characters:
        for key, value in written(character.values).items():
            if key not in _OWN_PLACE:
                seen.setdefault(key, []).append(value)
    outline: dict[str, Any] = {kind: [] for kind in _KINDS} | {"scores": {}, "boxes": {}}
    for key, values in seen.items():
        kinds = {_kind(value) for value in values if value} or {"words"}
        kind = max(kinds, key=_KINDS.index)
        parts = list(dict.fromkeys(k for v in values if isinstance(v, Mapping) for k in v))
        is_alike = len(kinds) == 1 and all(len(v) == len(parts) for v in values if v)
        if kind == "scores" and is_alike and len(parts) <= _MOST_SCORES:
            outline["scores"][key] = parts
        elif kind == "scores" or (parts and (kind != "pairs" or len(kinds) > 1)):
            outline["lists"].append(key)
            outline["boxes"][key] = {"value": ""} if kinds == {"scores"} else {}
        else:
            outline["words" if kinds == {"ticks", "numbers"} else kind].append(key)
    for key in [key for key in outline["numbers"] if f"{key}_max" in outline["numbers"]]:
        outline["numbers"] = [
            each for each in outline["numbers"] if each not in (key, f"{key}_max")
        ]
        outline["pairs"].append(key)
    return outline


def _kind(value: Any) -> str:
    if isinstance(value, Mapping):
        if any(_kind(inner) != "numbers" for inner in value.values()):
            return "lists"
        return "pairs" if set(map(snake_case, value)) == {"current", "max"} else "scores"
    if isinstance(value, list) or len(text := as_text(value)) > _LONGEST_WORDS:
        return "lists"
    if text in ("yes", "no", "true", "false"):
        return "ticks"
    is_number = Cell.read(text).is_number or any(map(str.isdigit, text))
    return "numbers" if is_number and len(text) <= _LONGEST_NUMBER else "words"

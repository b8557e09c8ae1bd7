"""Items that are written as `Club: text`, whose key is their name."""

from collections.abc import Mapping, Sequence
from typing import Any

from rulepress.support.names import snake_case

NAME_KEYS = ("name", "title")
PROSE_KEYS = ("desc", "description", "text", "body", "content", "entries", "effect")


def with_names(items: Sequence[Any]) -> list[Any]:
    """A list's items, with `{name: Club, desc: text}` for each `{Club: text}`."""
    objects = [item for item in items if isinstance(item, dict)]
    shared = {key for item in objects if not _starts_with_name(item) for key in item}
    return [
        _named(*next(iter(item.items()))) | dict(list(item.items())[1:])
        if isinstance(item, dict) and _starts_with_name(item) and next(iter(item)) not in shared
        else item
        for item in items
    ]


def named_items(mapping: Mapping[str, Any]) -> list[dict[str, Any]]:
    """`{Big: text, Old: text}` as a list of objects."""
    return [_named(name, value) for name, value in mapping.items()]


def are_named_texts(mappings: Sequence[Mapping[str, Any]]) -> bool:
    """Whether these values of one column go from names to sentences, and not from keys."""
    keys = [key for mapping in mappings for key in mapping]
    if not keys or any(map(_is_known_key, keys)):
        return False
    are_names = any(map(_is_name, keys)) or (len(mappings) > 1 and len(set(keys)) == len(keys))
    sentences = sum(_is_sentence(value) for mapping in mappings for value in mapping.values())
    return are_names and sentences * 2 > len(keys)


def _named(name: str, value: Any) -> dict[str, Any]:
    if isinstance(value, dict):
        return {"name": name} | value
    return {"name": name} if value is None else {"name": name, "desc": value}


def _starts_with_name(item: Mapping[str, Any]) -> bool:
    first, *rest = [*item] or ["name"]
    if _is_known_key(first) or any(_is_name(key) or key in NAME_KEYS for key in rest):
        return False
    return _is_name(first) or (not rest and _is_sentence(item[first]))


def _is_known_key(key: str) -> bool:
    return snake_case(key) in (*NAME_KEYS, *PROSE_KEYS)


def _is_name(key: str) -> bool:
    """A program's keys are single words in lower case, or numbers."""
    return " " in key or (key[:1].isalpha() and not key[0].islower())


def _is_sentence(value: Any) -> bool:
    if isinstance(value, dict):
        return any(key in PROSE_KEYS for key in value)
    if not isinstance(value, str) or value[:1].isdigit():
        return False
    return value.count(" ") > 2 or (" " in value and value.endswith((".", "!"))) or "。" in value

"""A note's fields, as Dataview's `= this.field` prints them."""

import re
from collections.abc import Mapping
from typing import Any

from rulepress.book.model import PageSource
from rulepress.book.pages import stem
from rulepress.markup.markdown import hide_in_code
from rulepress.markup.text import HIDDEN

_ON_A_LINE = re.compile(r"^([->\s]*[*_]*([^\W_][\w ’'/-]{0,60}?)[*_]*)::(?: +(.*)|$)", re.M)
_BRACKETED = re.compile(r"([\[(])([^\W_][\w -]{0,60}):: *((?:\[\[[^\]]*\]\]|[^\])\n])*)[\])]")
_STEP = re.compile(r"""\.([\w-]+)|\[(?:"([^"]*)"|(\d{1,6}))\]""")
_FIELD = re.compile(rf"=\s*this((?:{_STEP.pattern})+)\s*")
_EMPTY = "-"  # as Dataview shows it


def with_fields_shown(text: str) -> str:
    """`Power:: 3` reads `Power: 3`, and `(power:: 3)` just `3`."""
    if "::" not in text:
        return text
    marked = hide_in_code(text, ":")
    marked = _BRACKETED.sub(lambda f: f[3] if f[1] == "(" else f"{f[2]}: {f[3]}", marked)
    return _ON_A_LINE.sub(lambda f: f"{f[1]}: {f[3] or ''}", marked).replace(HIDDEN, ":")


def field_value(query: str, page: PageSource, text: str) -> str | None:
    """Markdown for an inline query, or `None` if it is more than a field of this note."""
    if not (found := _FIELD.fullmatch(query)):
        return None
    inline = [field[1:] for pattern in (_ON_A_LINE, _BRACKETED) for field in pattern.findall(text)]
    own = {"name": stem(page.path), "link": f"[[{stem(page.path)}]]"}
    value: Any = {**dict(inline), **page.meta, "file": own}
    for name, quoted, index in _STEP.findall(found[1]):
        if value is own and name not in own:
            return None  # dates, sizes and links that lead here
        if index:
            value = value[int(index)] if isinstance(value, list) and value[int(index) :] else None
        else:
            value = _member(value, name or quoted)
    return _shown(value)


def _member(value: Any, name: str) -> Any:
    if isinstance(value, list):
        return [_member(item, name) for item in value]
    if not isinstance(value, Mapping):
        return None
    plain = {"-".join(key.lower().split()): item for key, item in value.items()}
    return value[name] if name in value else plain.get(name.lower())


def _shown(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key}: {_shown(item)}" for key, item in value.items()) or _EMPTY
    if isinstance(value, list):
        # YAML reads a link without quotes as a list in a list.
        if len(value) == 1 and isinstance(value[0], list) and len(value[0]) == 1:
            return f"[[{_shown(value[0][0])}]]"
        return ", ".join(map(_shown, value)) or _EMPTY
    return _EMPTY if value is None else str(value)

"""A `statblock` fence of Obsidian's Fantasy Statblocks, as a row of a table."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from rulepress.book.schema import TableSpec
from rulepress.book.spreadsheets.cells import to_table
from rulepress.book.spreadsheets.nested import label_of
from rulepress.book.spreadsheets.records import Record, records_grid
from rulepress.book.yaml_files import as_list
from rulepress.importers.syntax.bestiary import (
    Creature,
    fence_values,
    inherited,
    without_percent_comments,
)
from rulepress.tables import Table

_OF_THE_PLUGIN = frozenset(
    """layout statblock dice render export columns columnwidth columnheight forcecolumns bestiary
    monster creature extends note path mtime image token statblock-link aliases tags cssclass
    cssclasses obsidianuimode notetype levelordinal""".split()  # noqa: SIM905
)
_NO_SPEC = TableSpec.model_construct()
_LINES = ("perception", "skills", "armorclass", "health")
_NUMBERED = re.compile(r"(trait|abilities)_(?:\d+|top|mid|bot)")
BONUSES = {"saves": "saves", "skillsaves": "skills"}  # with their labels
_ABILITIES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")  # of the plugin's lists of six numbers


class Block(NamedTuple):
    """A creature's block is drawn both with its name as a heading, and without."""

    name: str
    named_html: str
    unnamed_html: str


def statblock_table(
    source: str, meta: Mapping[str, Any], name: str, find: Callable[[str], Creature | None]
) -> Table | None:
    """Read a fence as a table of one row, or as `None` if it is from the plugin's own bestiary."""
    values = fence_values(source)
    wanted = values.get("monster") or values.get("creature")

    def creature(called: str) -> Creature | None:
        # A note may keep the values in its front matter, and name itself in the fence.
        is_own = called == wanted and called in (meta.get("name"), name)
        if is_own and any(key.lower() != "name" for key in _own_values(meta)):
            return dict(meta)
        return find(called)

    values = inherited(values, creature)
    own = {}
    for key, value in _as_laid_out(_own_values(values)).items():
        if tidy := _tidied(key, _trimmed(value)):
            own[key] = tidy
    if not own.keys() - {"name"}:
        return None
    has_name = isinstance(own.get("name"), str)
    title = own.pop("name") if has_name else str(wanted or name)
    grid = records_grid([Record({"name": title, **own}, 1, {})], "", is_json=True)
    return to_table("statblock", grid, "", _NO_SPEC)


def _own_values(values: Mapping[str, Any]) -> dict[str, Any]:
    """Leave out the keys that are settings of the plugin."""
    return {key: values[key] for key in values if key.lower() not in _OF_THE_PLUGIN}


def _as_laid_out(values: Mapping[str, Any]) -> dict[str, Any]:
    """The plugin's layout for Pathfinder has keys for places in the block, and not for things."""
    laid: dict[str, Any] = {}
    for key, value in values.items():
        if key in _LINES and isinstance(value, list) and all(map(_is_part, value)):
            for part in value:
                laid.pop(part["name"].lower(), None)  # the bare number, for the initiative tracker
                laid[part["name"]] = part.get("desc")
        elif key in BONUSES and (bonuses := _bonuses(value)):
            laid[key if BONUSES[key] in values else BONUSES[key]] = bonuses
        elif shared := _NUMBERED.fullmatch(key):
            name = "traits" if shared[1] == "trait" else shared[1]
            earlier = as_list(laid.get(name) or [])
            laid[name] = [*earlier, *as_list(value or [])]
        else:
            laid[key] = value
    return laid


def _bonuses(value: Any) -> str:
    """`[{stealth: 4}]` is `Stealth +4`. Give nothing for a value of any other shape."""
    items = list(filter(None, as_list(value)))
    if not all(isinstance(item, dict) and "name" not in item for item in items):
        return ""
    bonuses = {key: bonus for item in items for key, bonus in item.items() if bonus}
    if not all(isinstance(bonus, str) for bonus in bonuses.values()):
        return ""
    written = []
    for key, bonus in bonuses.items():
        sign = "+" if bonus.isdigit() else ""
        written.append(f"{label_of(key)} {sign}{bonus}")
    return ", ".join(written)


def _is_part(item: Any) -> bool:
    return isinstance(item, dict) and isinstance(item.get("name"), str)


def _trimmed(value: Any) -> Any:
    """Copy a value, less the comments that front matter keeps and a last semicolon."""
    if isinstance(value, dict):
        return {key: _trimmed(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_trimmed, value))
    if not isinstance(value, str):
        return value
    return without_percent_comments(value).strip().removesuffix(";")


def _tidied(key: str, value: Any) -> Any:
    if not isinstance(value, list):
        return value
    items = []
    for item in filter(None, value):
        items.append(item)
        if _is_part(item):  # what an action may lead to follows it, as a part of its own
            items += as_list(item.pop("traits", None) or [])
    if key in ("stats", "abilityMods") and len(value) == len(_ABILITIES):
        return dict(zip(_ABILITIES, value, strict=True))
    # Other values too are lists such as [{dexterity: 3}, {wisdom: 1}].
    if all(map(_is_pair, items)):
        pairs = [pair for item in items for pair in item.items()]
        return dict(pairs) if len(dict(pairs)) == len(pairs) else items
    return items


def _is_pair(item: Any) -> bool:
    return isinstance(item, dict) and len(item) == 1 and "name" not in item

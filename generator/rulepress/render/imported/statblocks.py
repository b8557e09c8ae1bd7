"""A `statblock` fence of Obsidian's Fantasy Statblocks, as the block of a table's entry."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulepress.book.schema import TableSpec
from rulepress.book.spreadsheets.cells import to_table
from rulepress.book.spreadsheets.records import Record, records_grid
from rulepress.book.yaml_files import parse_yaml
from rulepress.problems import BookError
from rulepress.render.entries.block import block_html
from rulepress.render.entry_layout import layout_of
from rulepress.support.labels import Labels

_OF_THE_PLUGIN = frozenset(
    """layout statblock dice render export columns columnWidth columnHeight forceColumns bestiary
    monster creature extends note path mtime image token statblock-link aliases tags cssclass
    cssclasses obsidianUIMode noteType""".split()  # noqa: SIM905
)
_ABILITIES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")  # of the plugin's lists of six numbers


def statblock_html(source: str, meta: Mapping[str, Any], name: str, labels: Labels) -> str | None:
    """It starts with an `<h1>`. `None` if its values are in the plugin's own bestiary."""
    values = parse_yaml(source, "", lenient=True).value
    if not isinstance(values, dict):
        raise BookError('a statblock needs lines such as "name: Ogre"')
    # A note may keep the values in its front matter, and name itself in the fence.
    if (wanted := values.get("monster") or values.get("creature")) and wanted in (
        meta.get("name"),
        name,
    ):
        values = {**meta, **values}
    own = {key: _tidied(key, value) for key, value in values.items() if key not in _OF_THE_PLUGIN}
    own = {key: value for key, value in own.items() if value}
    if not own.keys() - {"name"}:
        return None
    title = own.pop("name") if isinstance(own.get("name"), str) else str(wanted or name)
    grid = records_grid([Record({"name": title, **own}, 1, {})], "", is_json=True)
    table = to_table("statblock", grid, "", TableSpec.model_construct())
    table = replace(table, columns=tuple(replace(c, markdown=True) for c in table.columns))
    columns = [c for c in table.columns if c.key != table.key_column.key and not c.hidden]
    return block_html(table, layout_of(table, columns), table.rows[0], labels)


def _tidied(key: str, value: Any) -> Any:
    if not isinstance(value, list):
        return value
    items = [item for item in value if item]
    if key in ("stats", "abilityMods") and len(value) == len(_ABILITIES):
        return dict(zip(_ABILITIES, value, strict=True))
    # Saves and skills are lists such as [{dexterity: 3}, {wisdom: 1}].
    if all(isinstance(item, dict) and len(item) == 1 and "name" not in item for item in items):
        pairs = [pair for item in items for pair in item.items()]
        return dict(pairs) if len(dict(pairs)) == len(pairs) else items
    return items

"""A named object in a list, such as one of a monster's actions, as a run-in paragraph."""

import re
from collections.abc import Iterator, Mapping

from rulepress.book.spreadsheets import nested
from rulepress.markup.markdown import blocks_html
from rulepress.markup.text import escape
from rulepress.render.cells import in_sentence, reference_html
from rulepress.render.entry_layout import PROSE_KEYS
from rulepress.support.labels import Labels
from rulepress.tables import Cell

_NUMBER = re.compile(r"[-+]?\d+")


def part_html(item: Cell, labels: Labels, *, markdown: bool) -> str:
    """Its name, then the values that its text does not state already, then that text."""
    fields = {
        key: cell
        for key, cell in (item.fields or {}).items()
        if cell.text and cell.truth is not False and not nested.is_for_machines(key, cell)
    }
    if not ("name" in fields or "title" in fields):
        return blocks_html(item.text, markdown=markdown)
    del fields["name" if "name" in fields else "title"]
    texts = [fields.pop(key) for key, cell in list(fields.items()) if _is_prose(key, cell)]
    text = "\n\n".join(map(nested.paragraphs, texts))
    details = escape(
        "; ".join(
            _detail(key, cell)
            for key, cell in fields.items()
            # A value such as `type: actions` only says which other field to read.
            if not (text and (cell.text in fields or _is_stated(cell, text.lower())))
        )
    )
    name = reference_html(item.reference, labels) if item.reference else escape(item.text)
    if not text:
        return run_in(name, f"<p>{details}</p>")
    aside = details and f' <span class="rp-aside">({details})</span>'
    return run_in(name + aside, blocks_html(text, markdown=markdown))


def run_in(label: str, blocks: str) -> str:
    """The blocks, with a bold label at the start of their first paragraph."""
    lead = f'<p class="rp-part"><b class="rp-lead">{label}</b> '
    return lead + blocks[3:] if blocks.startswith("<p>") else f"{lead}</p>{blocks}"


def _is_prose(key: str, cell: Cell) -> bool:
    is_text = not any(part.fields for part in cell.parts)
    return is_text and (key in PROSE_KEYS or len(cell.text) > nested.PROSE_LENGTH)


def _detail(key: str, cell: Cell) -> str:
    label = in_sentence(nested.label_of(key))
    if cell.truth:
        return label
    fields = cell.fields or {}
    if not fields or "name" in fields:
        return f"{label} {cell.text}"
    return ", ".join(
        inner.text if name == "type" else _detail(name, inner)
        for name, inner in fields.items()
        if inner.text and inner.truth is not False and not nested.is_for_machines(name, inner)
    )


def _is_stated(cell: Cell, text: str) -> bool:
    """Data for programs often repeats its own sentences, as `attack_bonus: 4` does "+4 to hit"."""
    leaves = list(_leaves(cell))
    spaceless = text.replace(" ", "")
    stated = [
        leaf.text.lower().replace(" ", "") in spaceless for leaf in leaves if not leaf.is_number
    ]
    if any(part.fields for holder in _members(cell) for part in (holder, *holder.parts)):
        return any(stated)  # objects within objects are too much to spell out twice
    numbers = {found for found in _NUMBER.findall(text) if cell.fields or not found.isdigit()}
    return all(stated) and all(
        {leaf.text, f"+{leaf.text}"} & numbers for leaf in leaves if leaf.is_number
    )


def _members(cell: Cell) -> list[Cell]:
    fields: Mapping[str, Cell] = cell.fields or {}
    return [
        *(cell.items or ()),
        *(c for k, c in fields.items() if not nested.is_for_machines(k, c)),
    ]


def _leaves(cell: Cell) -> Iterator[Cell]:
    if members := _members(cell):
        for member in members:
            yield from _leaves(member)
    elif cell.text:
        yield cell

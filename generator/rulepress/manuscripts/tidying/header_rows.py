"""Few authors mark a header row as one, so it is known by its look or by what its cells say."""

import re
from collections.abc import Callable
from itertools import takewhile
from math import inf
from statistics import fmean

from rulepress.manuscripts.document import Cell, Row, paragraphs_in
from rulepress.manuscripts.tidying.grid import placed_cells, text_of, texts_of
from rulepress.manuscripts.tidying.inlines import word_count
from rulepress.manuscripts.tidying.looks import Look, ends_sentence, usual_look

_DIE = re.compile(r"\d?[dw](?:\d+|%)(?: roll)?|roll(?: \(?\d?d\d+\)?)?", re.I)
_AMOUNT = re.compile(r"[-+−–<>≤≥$£€x×d]?\s?\d.{0,11}", re.I)
_ROLLED = re.compile(r"\d+(?: ?[-–—] ?\d+|\+)?")
_LABELLED = re.compile(r"\w: \S")
_USUAL_NAME = re.compile(
    "name|effects?|description|cost|price|result|type|range|damage|weight|notes?|rules|level", re.I
)
_LETTER = re.compile(r"\w")
_MARKS: dict[str, Callable[[Cell], bool]] = {
    "shade": lambda cell: cell.is_shaded,
    "bold": lambda cell: _look(cell).is_bold,
    "underline": lambda cell: _look(cell).is_underlined,
    "italic": lambda cell: _look(cell).is_italic,
    "capitals": lambda cell: _look(cell).has_capitals,
}
_NOTHING = ("", "-", "–", "—")
_LONGEST_NAME = 12  # words
_ROWS_COMPARED = 20


def header_height(rows: list[Row]) -> int:
    """Count the rows at the top that name the columns."""
    marked = list(takewhile(lambda row: row.is_header, rows))
    if 0 < len(marked) < len(rows):
        return len(marked)
    if len(rows) < 2:
        return 0
    body = rows[1 : _ROWS_COMPARED + 1]
    if not (looks_like_header(rows[0], body) or _reads_like_header(rows[0], body)):
        return 0
    height = max(cell.rowspan for cell in rows[0].cells)
    has_groups = any(cell.colspan > 1 for cell in rows[0].cells)
    is_divided = len(rows[1].cells) > len(rows[0].cells)
    is_grouped = height == 1 and has_groups and is_divided
    # Numbers name the columns of a group only beside a column that needs no second name.
    has_gap = "" in texts_of(rows[0]) + texts_of(rows[1])
    has_values = not has_gap and _share_of_amounts(texts_of(rows[1])) > 0
    if is_grouped and not has_values and looks_like_header(rows[1], body[1:]):
        height = 2
    return height if height < len(rows) else 0


def looks_like_header(row: Row, body: list[Row]) -> bool:
    """Say whether all of a row's cells differ in one way from most of the rows below."""
    cells = [cell for cell in row.cells if cell.blocks]
    names = texts_of(row)
    if not body or max(map(word_count, names), default=0) > _LONGEST_NAME:
        return False
    if any(map(_LABELLED.search, names)):
        return False
    # A bold first column with nothing beside it is a form to fill in.
    has_one_name = len(cells) == 1 < len(names)
    if has_one_name and names[0]:
        return False
    for mark in _MARKS:
        if not _has_mark(row, mark):
            continue
        below = [_has_mark(each, mark) for each in body]
        are_striped = mark == "shade" and any(below[:2])
        if fmean(below) < 0.5 and not are_striped:
            return True
    sizes = [size for each in body for size in _sizes(each)]
    return min(_sizes(row), default=0) > max(sizes, default=inf)


def _sizes(row: Row) -> list[float]:
    return [_look(cell).size for cell in row.cells if cell.blocks]


def _share_of_amounts(texts: list[str]) -> float:
    amounts = list(filter(_AMOUNT.fullmatch, texts))
    return len(amounts) / max(len(texts), 1)


def _look(cell: Cell) -> Look:
    return usual_look(paragraphs_in(cell.blocks))


def _has_mark(row: Row, mark: str) -> bool:
    """Say whether a row has words, and every cell that has some is set apart in this way."""
    cells = (cell for cell in row.cells if _LETTER.search(text_of(cell)))
    has_words = False
    for cell in cells:
        if not _MARKS[mark](cell):
            return False
        has_words = True
    return has_words


def _reads_like_header(row: Row, body: list[Row]) -> bool:
    names = texts_of(row)
    if not names or not all(map(_could_be_name, names)):
        return False
    columns: dict[int, list[str]] = {}
    for cell, number, column in placed_cells([row, *body]):
        if not number or cell.colspan == 1:
            columns.setdefault(column, []).append(text_of(cell))
    are_rolls = all(map(_ROLLED.fullmatch, columns[0][1:]))
    if are_rolls and _DIE.fullmatch(names[0]):
        return True
    # In a table of labels and values, the first label is like the others.
    if names[0].endswith(":") or any(map(_AMOUNT.fullmatch, names)):
        return False
    usual = sum(bool(_USUAL_NAME.fullmatch(name)) for name in names)
    if usual > 1:
        return True
    values = texts_of(body[0])
    is_full = len(values) == len(names) > 2 and all(names)
    if is_full and _share_of_amounts(values) >= 0.6:
        return True
    labels = [each.cells[0] for each in [row, *body] if each.cells]
    are_labels = all(_look(label).is_bold for label in labels)
    if len(names) == 2 and are_labels:
        return False
    return any(_names_column(name, texts) for name, *texts in columns.values())


def _could_be_name(text: str) -> bool:
    """A single word that ends with a full stop is an abbreviation."""
    length = word_count(text)
    return length <= 1 or (length <= 5 and not ends_sentence(text))


def _names_column(name: str, texts: list[str]) -> bool:
    """A word is a name if it stands over amounts, or over nothing but longer sentences."""
    values = [text for text in texts if text not in _NOTHING]
    if name in _NOTHING or len(values) < 2:
        return False
    if _share_of_amounts(values) >= 0.9:
        return True
    lengths = [word_count(value) for value in values]
    is_shortest = word_count(name) < min(3, *lengths)
    return is_shortest and fmean(lengths) >= 5

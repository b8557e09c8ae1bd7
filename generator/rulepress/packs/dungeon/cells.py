"""Reads dice, flags and ranges of rows, within the kernel's limits."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from rulepress import BookError, Row, Table, suggest
from rulepress.rules.dungeon.limits import MOST_FACES, MOST_TOTAL
from rulepress.rules.dungeon.notation import Dice, NotationError, parse_dice, parse_span


@contextmanager
def reading(row: Row, key: str) -> Iterator[str]:
    """Yield the cell's text, and turn a `NotationError` into a `BookError` at its row."""
    try:
        yield row.text(key)
    except NotationError as error:
        hint = suggest(error.word, error.choices)
        raise BookError(f'in the {key} of "{row.id}", {error}{hint}', row.place) from None


def dice(row: Row, key: str, most: int = MOST_TOTAL) -> Dice:
    """The cell as dice or a constant. Raises `BookError` if a roll can pass `most`."""
    with reading(row, key) as text:
        found = parse_dice(text.replace(",", "") if row.cell(key).is_number else text)
        if found.highest > most:
            raise NotationError(f'"{text}" can pass the limit of {most:,}; write less')
        return found


def flag(row: Row, key: str) -> bool:
    """Whether the cell says yes or true. Empty means no; other text is an error."""
    answer = row.text(key).casefold()
    if answer not in ("yes", "no", "true", "false", ""):
        raise BookError(f'the {key} of "{row.id}" is "{row.text(key)}"; write yes or no', row.place)
    return answer in ("yes", "true")


def bands(table: Table) -> list[tuple[int, int | None, Row]]:
    """The rows by the range in their first column, in order, with no gap and no overlap."""
    found = []
    for row in table:
        with reading(row, table.key_column.key) as text:
            found.append((*parse_span(text), row))
    if not found:
        raise BookError(f'table "{table.id}" has no rows; keep at least one', table.place)
    found.sort(key=lambda band: band[0])
    for (_, last, before), (first, _, row) in pairwise(found):
        if last != first - 1:
            names = f'"{table.name_of(row)}" does not follow on from "{table.name_of(before)}"'
            message = f'in table "{table.id}", {names}; leave no gap and no overlap'
            raise BookError(message, row.place)
    return found


def by_number(table: Table, highest: int) -> list[Row]:
    """The row for each number from 0. The first and last rows cover whatever lies beyond them."""
    found = bands(table)
    return [
        next((row for first, _, row in reversed(found) if first <= number), found[0][2])
        for number in range(highest + 1)
    ]


def by_face(table: Table) -> list[Row]:
    """The row for each face of a die, which has as many faces as the table covers."""
    found = bands(table)
    first, (_, last, row) = found[0][0], found[-1]
    if first != 1 or last is None or last > MOST_FACES:
        wanted = f"start them at 1, and end them at {MOST_FACES} or less"
        raise BookError(f'the rolls of table "{table.id}" fit no die; {wanted}', row.place)
    return by_number(table, last)[1:]

"""Range-checked numbers from a book's tables. Every bundled pack reads its cells with these."""

from rulepress import BookError, Row, Table


def number(row: Row, key: str, low: float, high: float) -> float:
    """The cell's number. Raises `BookError` at the row unless it is from `low` to `high`."""
    value = row.number(key)
    if not low <= value <= high:
        wanted = f"write a number from {low:,} to {high:,}"
        raise BookError(f'the {key} of "{row.id}" is {row.text(key)}; {wanted}', row.place)
    return value


def integer(row: Row, key: str, low: int, high: int) -> int:
    """Like `number`, but a fraction is an error too."""
    value = row.integer(key)
    number(row, key, low, high)
    return value


def required_row(table: Table, name: str) -> Row:
    """A row that the rules read. Raises `BookError` if a house rule has removed it."""
    if row := table.find(name):
        return row
    message = f'the rules need the row "{name}" of table "{table.id}"; change it, but keep it'
    raise BookError(message, table.place)


def setting(table: Table, name: str, low: int, high: int) -> int:
    """The whole number in the `value` column of a required row."""
    return integer(required_row(table, name), "value", low, high)

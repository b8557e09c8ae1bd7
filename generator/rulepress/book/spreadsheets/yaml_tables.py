"""Tables that are written in YAML."""

from typing import Any

from rulepress.book.files import Source
from rulepress.book.spreadsheets.grid import Grid, Line, check_table_size
from rulepress.book.yaml_files import as_list, read_yaml
from rulepress.problems import BookError, Problem


def read_yaml_table(source: Source) -> Grid:
    """Rows as a list of mappings, or as a mapping from each row's name to the rest of it."""
    document = read_yaml(source)
    value = document.value or []
    if isinstance(value, str):
        raise BookError('write a list of rows, such as "- {name: Axe}"', document.place())
    records: dict[str | int, dict[str, Any]] = {}
    for step, item in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(value, dict):
            rest = item if isinstance(item, dict) else {"value": item}
            records[step] = {"id" if "name" in rest else "name": step} | rest
        else:
            records[step] = item if isinstance(item, dict) else {"name": item}
    header = list(dict.fromkeys(key for record in records.values() for key in record))
    check_table_size(len(records), len(header), document.place())
    nested = [
        Problem(
            f'"{key}" holds more than one cell can; write it as text', document.place(step, key)
        )
        for step, record in records.items()
        for key, cell in record.items()
        if not all(isinstance(part, str | None) for part in as_list(cell))
    ]
    if nested:
        raise BookError(nested)
    lines = [
        Line(
            document.place(step).line or 1,
            [", ".join(filter(None, as_list(record.get(key)))) for key in header],
        )
        for step, record in records.items()
    ]
    return Grid([Line(1, header), *lines] if header else [], header_first=True)

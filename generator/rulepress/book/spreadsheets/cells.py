"""From a grid, as people save one, to a table. What is ambiguous is named, not guessed."""

import re
from collections import Counter
from decimal import Decimal

from rulepress.book.schema import TableSpec
from rulepress.book.spreadsheets.grid import Grid, Line, check_table_size
from rulepress.problems import BookError, Place, Problem, plural
from rulepress.support.names import numbered, snake_case
from rulepress.tables import Cell, Column, Row, Table, row_ids

_MONTH = "jan|feb|m[aä]r|mrz|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|févr|janv|avr|ene|abr"
_SHORT_DATE = re.compile(rf"\d\d?(-|\. ?)({_MONTH})\.?(-\d+)?|({_MONTH})-\d\d", re.I)
_FULL_DATE = re.compile(r"(\d{4}-\d\d-\d\d|\d\d?([/.])\d\d?\2\d{4})([ T][\d:]+)?")
_DATE_HEADER = re.compile(r"date|day|when|time|born|updated|created|released|published")
_RANGE_OR_NUMBER = re.compile(r"[-+]?\d+([-–/+]\d+)?")
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|NUM!|ERROR!|N/A)|Err:5\d\d")
_GUARDED = re.compile(r"""^'(?=[-=+@]|\d[-\d+/]*$)|^="(.*)"$""", re.S)
_SCIENTIFIC = re.compile(r"[-+]?\d([.,]\d+)?[eE][-+]\d\d?")
_SPACED_THOUSANDS = re.compile(r"[-+−]?\d{1,3}([\u00a0\u202f'’]\d{3})+([.,]\d+)?")
_FULL_WIDTH = str.maketrans("０１２３４５６７８９．＋－", "0123456789.+-")
_EITHER_WAY = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")
_COMMA_DECIMAL = re.compile(r"[-+−]?(\d+|\d{1,3}(\.\d{3})+),\d+|[-+−]?\d{1,3}(\.\d{3}){2,}")
_POINT_DECIMAL = re.compile(r"[-+−]?(\d+|\d{1,3}(,\d{3})+)\.\d+|[-+−]?\d{1,3}(,\d{3}){2,}")


def to_table(table_id: str, grid: Grid, file: str, spec: TableSpec) -> Table:
    """The table in a grid: its header found, its numbers read and its rows given ids."""
    lines = [Line(line.number, [_tidy(cell) for cell in line.cells]) for line in grid.lines]
    lines = [line for line in lines if any(line.cells)]
    if not lines:
        raise BookError("this table is empty; give it a header row", Place(file, 1))
    header, *body = lines[0 if grid.header_first else _header_index(lines) :]
    body = [line for line in body if line.cells != header.cells]  # repeated on each printed page
    check_table_size(len(body), sum(map(bool, header.cells)), Place(file, header.number))
    faults = _uneven_rows(header, body, grid.delimiter, file)
    width = max(len(line.cells) for line in (header, *body))
    check_table_size(len(body), width // 4, Place(file, header.number))
    for line in (header, *body):
        line.cells.extend([""] * (width - len(line.cells)))
    used = [i for i in range(width) if header.cells[i] or any(line.cells[i] for line in body)]
    labels = [" ".join(header.cells[i].split()) for i in used]
    keys = numbered((_key(label, n) for n, label in enumerate(labels)), "_")
    texts = {key: [line.cells[i] for line in body] for key, i in zip(keys, used, strict=True)}
    places = [Place(file, line.number) for line in body]
    for key, column in texts.items():
        faults += _auto_converted(key, column, places, spec)
    if faults:
        raise BookError(faults)

    if _has_decimal_commas(texts, places, grid.delimiter, spec, table_id):
        texts = {key: [_with_point(text) for text in column] for key, column in texts.items()}
    cells = [
        dict(zip(keys, map(Cell.read, row), strict=True))
        for row in zip(*texts.values(), strict=True)
    ]
    names = texts[next((key for key in keys if key != "id"), "id")]
    given = texts.get("id", names)
    ids = row_ids(own or name for own, name in zip(given, names, strict=True))
    columns = tuple(
        Column(key, label, signed=_all_signed(texts[key]))
        for key, label in zip(keys, labels, strict=True)
    )
    rows = tuple(map(Row, ids, cells, places))
    return Table(table_id, columns, rows, place=Place(file, header.number))


def _key(label: str, index: int) -> str:
    words = snake_case(label) or {"#": "number", "%": "percent"}.get(label)
    return words or ("name" if index == 0 else f"column_{index + 1}")


def _tidy(text: str) -> str:
    text = text.strip()
    if text.isascii() and (text.isalnum() or not text):
        return text
    text = _GUARDED.sub(r"\1", text.replace("\u200b", "").strip())
    if not text.isascii() and Cell.read(narrow := text.translate(_FULL_WIDTH)).is_number:
        return narrow
    if _SCIENTIFIC.fullmatch(text):
        return f"{Decimal(text.replace(',', '.')):f}"
    if _SPACED_THOUSANDS.fullmatch(text):
        return re.sub(r"[\u00a0\u202f'’]", "", text)
    return text.replace("\u00a0", " ")


def _header_index(lines: list[Line]) -> int:
    """Skip a title and notes: leading lines that fill far fewer cells than the table does."""
    filled = [sum(map(bool, line.cells)) for line in lines[:200]]
    if max(filled) < 2:
        return 0
    usual = Counter(count for count in filled if count > 1).most_common(1)[0][0]
    for index, line in enumerate(lines[: min(10, len(lines) - 1)]):
        following = lines[index + 1]
        set_apart = following.number > line.number + 1 and filled[index] < filled[index + 1]
        comment = line.cells[0].startswith("# ")
        corner = filled[index] == usual - 1 and not line.cells[0] and following.cells[0]
        if corner or (filled[index] > max(1, usual / 2) and not set_apart and not comment):
            return index
        # A short header over rows of numbers is a ragged table, not a title.
        if filled[index] > 1 and any(Cell.read(cell).is_number for cell in following.cells):
            return index
    return next(index for index, count in enumerate(filled) if count > 1)


def _uneven_rows(header: Line, body: list[Line], delimiter: str, file: str) -> list[Problem]:
    named = max(i for i, cell in enumerate(header.cells, 1) if cell or i == 1)
    faults = []
    for line in body:
        if any(line.cells[named:]):
            fix = "give every column a heading"
            if delimiter:
                fix = f"put quotes around a cell that holds {_name(delimiter)}, or {fix}"
        elif delimiter and len(line.cells) < named:
            fix = f"add {_name(delimiter)} for each empty cell, or delete the line if it is a note"
        else:
            continue
        counts = f"{plural(len(line.cells), 'cell')}, but the header has {named}"
        faults.append(Problem(f"this row has {counts}; {fix}", Place(file, line.number)))
    return faults[:20]


def _name(delimiter: str) -> str:
    return {",": "a comma", ";": "a semicolon", "\t": "a tab"}.get(delimiter, f'"{delimiter}"')


def _auto_converted(
    key: str, column: list[str], places: list[Place], spec: TableSpec
) -> list[Problem]:
    """Cells that a spreadsheet took for a date or a formula."""
    real_dates = _DATE_HEADER.search(key) or (key in spec.columns and spec.columns[key].dates)
    among_numbers = None
    faults = []
    for text, place in zip(column, places, strict=True):
        if len(text) < 4 or (text[0].isalpha() and text[-1].isalpha()):
            continue
        if among_numbers is None:
            among_numbers = any(map(_RANGE_OR_NUMBER.fullmatch, column))
        if _SPREADSHEET_ERROR.fullmatch(text):
            message = f'"{text}" in column "{key}" is a spreadsheet\'s error; type the cell again'
            faults.append(Problem(message, place))
        elif not real_dates and (
            _SHORT_DATE.fullmatch(text) or (among_numbers and _FULL_DATE.fullmatch(text))
        ):
            message = (
                f'"{text}" in column "{key}" looks like 1-2 or 1/2 that a spreadsheet turned into'
                " a date; format the column as text and type it again (if it is a date, give the"
                ' column "dates: true" in tables.yml)'
            )
            faults.append(Problem(message, place))
    return faults[:20]


def _has_decimal_commas(
    texts: dict[str, list[str]], places: list[Place], delimiter: str, spec: TableSpec, table_id: str
) -> bool:
    if spec.decimal_comma is not None:
        return spec.decimal_comma
    marked = [
        (text, place)
        for column in texts.values()
        for text, place in zip(column, places, strict=True)
        if ("," in text or "." in text) and text[-1].isdigit()
    ]
    doubtful = [(text, place) for text, place in marked if _EITHER_WAY.fullmatch(text)]
    sure = [text for text, _ in marked if not _EITHER_WAY.fullmatch(text)]
    commas = any(map(_COMMA_DECIMAL.fullmatch, sure))
    points = any(map(_POINT_DECIMAL.fullmatch, sure))
    if not delimiter:  # YAML and XLSX store numbers in one way everywhere
        return False
    if commas != points:
        return commas
    if doubtful and (delimiter != "," and (delimiter == ";" or "," in doubtful[0][0])):
        text, place = doubtful[0]
        raise BookError(
            f'"{text}" could be a decimal or thousands; in tables.yml, give "{table_id}" the line'
            ' "decimal_comma: true" if 1,5 is one and a half, or else "decimal_comma: false"',
            place,
        )
    return False


def _with_point(text: str) -> str:
    if _COMMA_DECIMAL.fullmatch(text) or _EITHER_WAY.fullmatch(text):
        return text.replace(".", "").replace(",", ".")
    return text


def _all_signed(column: list[str]) -> bool:
    """Whether the author writes bonuses with a plus, so that new rows should show one too."""
    if not any(text.startswith("+") for text in column):
        return False
    return all(text[0] == "+" for text in column if (Cell.read(text).number or 0) > 0)

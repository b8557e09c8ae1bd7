"""CSV and TSV files."""

import csv
import io
import re
from collections import Counter
from typing import Any

from rulepress.book.spreadsheets.grid import Grid, Line, check_table_size
from rulepress.problems import BookError, Place
from rulepress.support import limits

_DELIMITERS = "\t;,|"


def read_delimited(text: str, name: str) -> Grid:
    """The lines that are not empty, split at the delimiter that the file seems to use."""
    csv.field_size_limit(limits.FILE_BYTES)
    if declared := re.match(r'"?sep=(.)"?[^\n]*', text):
        text, delimiter = text[declared.end() :], declared[1]
    else:
        delimiter = _likeliest_delimiter(text[:20_000])
    reader = _reader(text + "\n\x01", delimiter)
    lines: list[Line] = []
    start = 1
    for cells in reader:
        if cells and cells[-1].endswith("\x01"):  # the end mark, swallowed if a quote is open
            if cells != ["\x01"]:
                raise _open_quote(name, start)
        elif reader.line_num > start and _swallows_rows(cells, lines, delimiter):
            raise _open_quote(name, start)
        elif "".join(cells).strip():
            lines.append(Line(start, cells))
            if len(lines) > 2 * limits.ROWS:
                check_table_size(len(lines), 1, Place(name, start))
        start = reader.line_num + 1
    return Grid(lines, delimiter)


def _reader(text: str, delimiter: str) -> Any:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != " ")


def _open_quote(name: str, line: int) -> BookError:
    message = 'a quotation mark opens a cell here and is never closed; close it, or double it: ""'
    return BookError(message, Place(name, line))


def _swallows_rows(cells: list[str], before: list[Line], delimiter: str) -> bool:
    """Whether a cell of several lines is really rows, run together by a stray quote."""
    width = len(before[0].cells) if before else 0
    return width > 2 and any(
        len(inner := cell.split("\n")[1:-1]) > 0
        and all(line.count(delimiter) == width - 1 for line in inner)
        for cell in cells
    )


def _likeliest_delimiter(sample: str) -> str:
    """The character that splits most lines into the same number of cells."""

    def evenness(delimiter: str) -> tuple[int, int]:
        widths = Counter(len(cells) for cells in _reader(sample, delimiter) if len(cells) > 1)
        width, lines = max(widths.items(), key=lambda item: item[::-1], default=(0, 0))
        return lines, width

    present = [delimiter for delimiter in _DELIMITERS if delimiter in sample]
    if len(present) == 1 and present[0] in "\t,":
        return present[0]
    best = max(present, key=evenness, default=",")
    # A semicolon in a line or two of a one-column list does not make it two columns.
    in_header = any(best in line for line in sample.strip().split("\n")[:1])
    return best if in_header or evenness(best)[0] * 2 > len(sample.split("\n")) - 4 else ","

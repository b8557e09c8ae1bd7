"""XLSX sheets as grids of the text that the spreadsheet shows."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import openpyxl

from rulepress.book.files import Source
from rulepress.book.spreadsheets.grid import Grid, Line, check_table_size
from rulepress.markup.text import plain_text
from rulepress.problems import BookError, Place
from rulepress.support import limits
from rulepress.tables import rounded

_UNSAVED_FORMULA = re.compile(rb"<c (?![^>]*t=\"str\")[^>]*><f[ >][^<]*</f>(<v ?/>|<v></v>)?</c>")
_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]


def read_workbook(source: Source) -> list[Grid]:
    """A grid for each visible sheet that is not empty."""
    data = source.read_bytes(limits.FILE_BYTES)
    try:
        _inspect(zipfile.ZipFile(io.BytesIO(data)), source.name)
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            grids = [
                Grid(list(_lines(sheet, source.name)), sheet=sheet.title)
                for sheet in workbook.worksheets
                if sheet.sheet_state == "visible"
            ]
    except BookError:
        raise
    except Exception:  # openpyxl fails in many ways on a damaged file
        message = "this is not a workbook that can be read; save it again as .xlsx, no password"
        raise BookError(message, Place(source.name)) from None
    return [grid for grid in grids if grid.lines] or [Grid([])]


def _inspect(archive: zipfile.ZipFile, name: str) -> None:
    if sum(entry.file_size for entry in archive.infolist()) > limits.UNPACKED_XLSX_BYTES:
        size = limits.UNPACKED_XLSX_BYTES // 10**6
        raise BookError(f"this workbook unpacks to over {size} MB; split it", Place(name))
    for part in archive.namelist():
        content = archive.read(part)
        if b"<!ENTITY" in content.replace(b"\0", b""):
            raise BookError("this workbook defines XML entities; save it again", Place(name))
        if unsaved := _UNSAVED_FORMULA.search(content):
            row = re.search(rb'r="[A-Z]+(\d+)"', unsaved[0])
            message = "a formula here has no saved result; open the file and save it again"
            raise BookError(message, Place(name, int(row[1]) if row else None))


def _lines(sheet: Any, name: str) -> Iterator[Line]:
    sheet.reset_dimensions()  # the size that a file states is often wrong
    filled = cells_read = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells_read += len(row) + 1
        if cells_read > 10 * limits.CELLS:
            check_table_size(number, limits.COLUMNS, Place(name, number))
        cells = ["" if c.value is None else _shown(c.value, c.number_format) for c in row]
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            check_table_size(filled - 10, len(cells), Place(name, number))
            filled += 1
            yield Line(number, cells)


def _shown(value: object, number_format: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.date):
        if "y" not in number_format.lower():
            return f"{value.day}-{_MONTHS[value.month - 1]}"
        return value.isoformat()[:10]
    if not isinstance(value, int | float):
        return plain_text(str(value))
    if "%" in number_format:
        return f"{value * 100:.12g}%"
    if "?/" in number_format:
        return str(Fraction(value).limit_denominator(100))
    if places := re.search(r"0\.([0#]+)", number_format):
        value = float(rounded(value, len(places[1])))
    text = f"{value:.15g}" if abs(value) >= 1e-4 else f"{value:.15f}".rstrip("0").rstrip(".")
    if re.fullmatch("00+", number_format):
        return text.zfill(len(number_format))
    return f"+{text}" if value > 0 and number_format.lstrip('\\"').startswith("+") else text

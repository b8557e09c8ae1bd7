"""Read a printed book's words with their places, and its tags."""

import ctypes
import math
import subprocess
from typing import NamedTuple
from xml.etree import ElementTree

from pypdfium2 import raw

from press.paper import MM


class Word(NamedTuple):
    """Edges are in millimetres from the paper's top left corner."""

    text: str
    page: int  # from 0
    left: float
    top: float
    right: float
    bottom: float


def words_of(path):
    listed = subprocess.check_output(["pdftotext", "-bbox", path, "-"])
    return [
        Word(word.text, n, *(float(word.get(e)) * MM for e in ("xMin", "yMin", "xMax", "yMax")))
        for n, page in enumerate(ElementTree.fromstring(listed).iterfind(".//{*}page"))
        for word in page
    ]


def first_of_each(words):
    """Where each word first stands, after the cover and the contents."""
    return {word.text: word for word in reversed(words) if word.page >= 4}


def type_sizes(page):
    """In points, for each letter."""
    text, matrix = page.get_textpage(), raw.FS_MATRIX()
    for index in range(text.count_chars()):
        if text.get_text_range(index, 1).strip():
            raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
            yield round(raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b), 1)


def tags_of(reader):
    """Every element of the structure tree, in reading order."""
    waiting = [reader.root_object["/StructTreeRoot"]]
    while waiting:
        if isinstance(node := waiting.pop().get_object(), dict):
            yield from [node] if "/S" in node else []
            waiting += reversed(node.get("/K", []))


def table(title, head, rows):
    lines = [head, ["-"] * len(head), *rows]
    return f"\n## {title}\n\n" + "".join(f"|{'|'.join(map(str, line))}|\n" for line in lines)

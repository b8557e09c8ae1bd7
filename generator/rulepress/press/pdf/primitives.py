"""Build a PDF from plain Python values."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from rulepress.press.pdf.writer import PdfFile, text


class Text(str):
    """This becomes a PDF string, where a plain `str` would become a name."""


@dataclass(frozen=True)
class Reference:
    """This stands for an object of a file. A dictionary's `entries` may change until the end."""

    number: int
    entries: dict[str, Any] = field(default_factory=dict)


class Document:
    """A document keeps its dictionaries until `finish`, since they refer to each other."""

    def __init__(self) -> None:
        self.file = PdfFile()
        self.catalog: dict[str, Any] = {}
        self._dictionaries: list[Reference] = []

    def add(self, entries: dict[str, Any]) -> Reference:
        """Store a dictionary as an object of its own."""
        reference = Reference(self.file.reserve(), entries)
        self._dictionaries.append(reference)
        return reference

    def add_stream(self, data: bytes, **entries: Any) -> Reference:
        """Store a stream with these dictionary entries, compressed unless it is tiny."""
        if len(data) > 200:
            data = _compressed(data)
            entries["Filter"] = "FlateDecode"
        return Reference(self.file.add_stream(_entries(entries), data, compress=False))

    def add_form(self, data: bytes, **entries: Any) -> Reference:
        """Store a form XObject: a drawing that pages and fields can show."""
        return self.add_stream(data, Type="XObject", Subtype="Form", **entries)

    def finish(self, info: Mapping[str, Any]) -> bytes:
        """Give the whole file, with these entries in its information dictionary."""
        for reference in self._dictionaries:
            self.file.put(reference.number, _source(reference.entries))
        return self.file.finish(_entries(self.catalog), _entries(info))


def _source(value: Any) -> str:
    """Write a value: a `str` is one of our own names, a `dict` a dictionary, a list an array."""
    if isinstance(value, str):
        return text(value) if isinstance(value, Text) else f"/{value}"
    if isinstance(value, int):
        return str(value).lower()  # which also suits `True` and `False`
    if isinstance(value, float):
        return numbers(value)
    if isinstance(value, Reference):
        return f"{value.number} 0 R"
    if isinstance(value, dict):
        return f"<<{_entries(value)}>>"
    return f"[{' '.join(map(_source, value))}]"


def _entries(dictionary: Mapping[str, Any]) -> str:
    return "".join([f"/{key} {_source(value)}" for key, value in dictionary.items()])


@lru_cache(maxsize=32)
def _compressed(data: bytes) -> bytes:
    """The same font goes into the PDF of each paper, flip and playbook."""
    return zlib.compress(data)


def numbers(*values: float) -> str:
    """Write numbers for a content stream, to three decimal places."""
    return " ".join([f"{value:.3f}".rstrip("0").rstrip(".") for value in values])

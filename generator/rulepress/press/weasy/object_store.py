"""The pictures, gradients and transparencies of a drawing, as PDF objects named by their content.

So things that were drawn apart can share a page, and a picture that recurs is embedded once.
"""

import re
import zlib
from typing import Any

import pydyf

from rulepress.press.pdf.stock import FONTS, KEY_LENGTH, SPACES, PdfObject
from rulepress.support.cache import cached, digest

_USE = re.compile(rb"/(\S+) (Do|gs|sh|scn|SCN)$", re.M)
_KINDS = {b"Do": "XObject", b"gs": "ExtGState", b"sh": "Shading"}
_ALL_KINDS = (*_KINDS.values(), "Pattern")


def no_resources() -> dict[str, Any]:
    """Make a dictionary of resources for WeasyPrint to fill."""
    resources: dict[str, Any] = {kind: {} for kind in _ALL_KINDS}
    return resources | {"ColorSpace": f"@{SPACES}".encode(), "Font": None}


class ObjectStore:
    """WeasyPrint fills `resources` and `images`; `objects` gets those of them that are used."""

    def __init__(self) -> None:
        self.resources: dict[str, Any] = no_resources()
        self.images: dict[str, Any] = {}
        self.objects: dict[str, PdfObject] = {}
        self._keys: dict[tuple[str, str], str] = {}

    def renamed(self, operators: bytes) -> bytes:
        """Rename each resource in the operators to the first letter of its kind, and its key."""
        if not any(self.resources[kind] for kind in _ALL_KINDS):
            return operators
        return _USE.sub(self._rename, operators)

    def _rename(self, use: re.Match[bytes]) -> bytes:
        name = use[1].decode()
        operator = use[2]
        kind = _KINDS.get(operator, "Pattern")
        if (kind, name) not in self._keys:
            value = self.resources[kind][name]
            matrix = tuple(value.extra.pop("Matrix")) if kind == "Pattern" else ()
            key = self._image(name) if value is None else self.add(value, matrix)
            self._keys[kind, name] = key
        key = self._keys[kind, name]
        return f"/{kind[0]}{key} ".encode() + operator

    def _image(self, name: str) -> str:
        entry = self.images[name]
        if "key" not in entry:
            picture = entry["image"]
            is_smooth = entry["interpolate"]

            def convert() -> tuple[str, dict[str, PdfObject]]:
                own = ObjectStore()
                return own.add(picture.get_x_object(is_smooth, 1)), own.objects

            # It is slow, and the same for every format.
            key = digest("image", picture.image_data.data, picture.invert_colors, is_smooth)
            entry["key"], objects = cached("press", key, convert)
            self.objects |= objects
        return str(entry["key"])

    def add(self, value: Any, matrix: tuple[float, ...] = ()) -> str:
        """Keep one of WeasyPrint's objects, with all that it holds, and give its key."""
        made = self.converted(value)._replace(matrix=matrix)
        key = digest(made.body, made.stream or b"", matrix)[:KEY_LENGTH]
        self.objects[key] = made
        return key

    def converted(self, value: Any) -> PdfObject:
        """Convert one of WeasyPrint's objects, and keep the streams that it holds."""
        if not isinstance(value, pydyf.Stream):
            return PdfObject(self._written(value))
        data = b"\n".join(map(self._written, value.stream))
        entries = dict(value.extra)
        if "Filter" not in entries:
            data = zlib.compress(data)
            entries["Filter"] = "/FlateDecode"
        return PdfObject(self._written(entries), data)

    def _written(self, value: Any, name: str = "") -> bytes:
        if isinstance(value, bytes):
            return value
        if value is None:  # WeasyPrint's stand-in for the fonts, or for a picture
            return f"@{FONTS if name == 'Font' else self._image(name)}".encode()
        if isinstance(value, pydyf.Stream):
            return f"@{self.add(value)}".encode()
        if isinstance(value, dict):
            entries = (
                f"/{key} ".encode() + self._written(inner, key) for key, inner in value.items()
            )
            return b"<<%s>>" % b" ".join(entries)
        if isinstance(value, list):
            return b"[%s]" % b" ".join(map(self._written, value))
        return bytes(pydyf._to_bytes(value))

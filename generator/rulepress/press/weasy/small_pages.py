"""Changes to how WeasyPrint lays out cards and the pages of sheets."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from weasyprint import layout
from weasyprint.css.computed_values import COMPUTER_FUNCTIONS
from weasyprint.css.units import ABSOLUTE_UNITS

_compute, _make_margin_boxes = COMPUTER_FUNCTIONS["font_size"], layout.make_margin_boxes


@contextmanager
def scaled_text(factor: float, smallest: float) -> Iterator[None]:
    """Scale text, in whatever units it is given, while boxes keep their sizes.

    No text gets under `smallest` points by this, and `--keep-size: yes` exempts an element.
    """

    def font_size(style: Any, name: str, value: Any) -> Any:
        pixels, least = _compute(style, name, value), smallest / 0.75
        if not isinstance(pixels, int | float) or not pixels:
            return pixels
        if getattr(value, "unit", None) not in ABSOLUTE_UNITS:  # it follows another size
            return max(
                pixels, min(least, style.parent_style["font_size"] if style.parent_style else 0)
            )
        return pixels if style["__keep_size"] else max(pixels * factor, min(pixels, least))

    COMPUTER_FUNCTIONS["font_size"] = font_size
    try:
        yield
    finally:
        COMPUTER_FUNCTIONS["font_size"] = _compute


@contextmanager
def without_margin_boxes() -> Iterator[None]:
    """A page's sixteen empty margin boxes would be a fifth of the work on it."""
    layout.make_margin_boxes = lambda *_: ()
    try:
        yield
    finally:
        layout.make_margin_boxes = _make_margin_boxes

"""What the rest of a site must know of a page's HTML. It is cached, so no edit reads every page."""

import html
import re
from typing import NamedTuple

from rulepress.markup.map_marks import AT, may_hold_maps
from rulepress.markup.text import beyond_ascii

# The ways to use a file that the linker does not follow.
FILE_ATTRIBUTES = ("poster", "data", "data-src", "xlink:href")
_ENTITY = re.compile(r"&#?\w+;")
_ASKS_FOR_FEATURES = ("font-variant", "font-feature", "small-caps")
_MATERIAL_NAME = re.compile(r"md-(?<![a-z]md-)[\w-]+")


class Traits(NamedTuple):
    """None of these changes when a page's links are filled in."""

    letters: str  # beyond ASCII, each once
    asks_for_features: bool  # of its fonts, such as small capitals
    material_names: tuple[str, ...]  # of Material's classes and attributes
    may_have_maps: bool
    may_name_files: bool  # in a way that is no link


def material_names(text: str) -> tuple[str, ...]:
    """List the names of Material's that a text holds, each once."""
    return tuple(sorted(set(_MATERIAL_NAME.findall(text))))


def traits_of(text: str) -> Traits:
    """Look through some HTML, or a stylesheet."""
    entities = html.unescape("".join(set(_ENTITY.findall(text))))
    letters = set(beyond_ascii(text + entities))
    return Traits(
        "".join(sorted(letters)),
        any(word in text for word in _ASKS_FOR_FEATURES),
        material_names(text),
        f' {AT}="' in text or may_hold_maps(text),
        "url(" in text or any(f'{name}="' in text for name in FILE_ATTRIBUTES),
    )

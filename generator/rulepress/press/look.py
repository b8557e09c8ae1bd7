"""A book's look on paper: the fonts to load, and the variables that the stylesheets use."""

from collections.abc import Iterator
from typing import NamedTuple

from rulepress.book.look.fonts import OwnFace
from rulepress.book.look.model import Look
from rulepress.book.look.styles import SOURCE_SANS, BundledFamily

BUILT_IN = ".rulepress/"  # no file of a book starts with a dot
_FALLBACK = (SOURCE_SANS.paper_name, "Press Symbols", "Book Font")
_OWN_NAMES = {"text": "Own Text", "headings": "Own Headings"}


class PaperFace(NamedTuple):
    """One `@font-face` rule."""

    family: str
    bold: bool
    italic: bool
    path: str  # among the `Resources`
    features: str = ""


def own_font_path(face: OwnFace) -> str:
    """Where the plain copy of one of the book's fonts is, among the `Resources`."""
    return f".fonts/{face.variable_weight}/{face.path}"


def faces_for(look: Look, role: str) -> list[PaperFace]:
    """The faces of the "text" or the "headings"."""
    bundled: BundledFamily = getattr(look.style, role)
    name = _OWN_NAMES[role] if role in look.fonts else bundled.paper_name
    ours = [
        PaperFace(name, face.bold, face.italic, f"{BUILT_IN}fonts/{face.paper}", bundled.features)
        for face in bundled.faces
    ]
    if role not in look.fonts:
        return ours
    own = [PaperFace(name, f.bold, f.italic, own_font_path(f)) for f in look.fonts[role]]
    if role == "headings":
        return own
    # WeasyPrint neither thickens nor slants a font, so emphasis would be lost.
    kinds = {(face.bold, face.italic) for face in own}
    if len(kinds) == 3:
        return own
    return own + [face for face in ours if (face.bold, face.italic) not in kinds]


def loaded_faces(look: Look) -> Iterator[PaperFace]:
    """The faces that `print/common.css` does not declare. Each one takes time to load."""
    faces = dict.fromkeys([*faces_for(look, "text"), *faces_for(look, "headings")])
    return (face for face in faces if face.family != SOURCE_SANS.paper_name)


def variables(look: Look) -> dict[str, str]:
    """CSS variables by name."""

    def stack(*first: str) -> str:
        return ", ".join(f'"{name}"' for name in dict.fromkeys((*first, *_FALLBACK)))

    text, headings = (faces_for(look, role)[0].family for role in ("text", "headings"))
    colours = look.colours
    return {
        "accent": colours.accent,
        "tint": colours.tint,
        "deep": colours.deep,
        "bright": colours.bright,
        "text-font": stack(text),
        "heading-font": stack(headings, text),
        "label-font": stack(),
    }

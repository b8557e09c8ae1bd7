"""The site's stylesheets, and which of them a page links.

Styles come in a short form and a whole one, with the same rules in the same order. A page links
one or the other, so no rule wins on one page and loses on another.
"""

import re
from importlib.resources import files

from rulepress.render.model import Edition
from rulepress.render.traits import material_names
from rulepress.support import bundled
from rulepress.web.bundles import bundle

MATERIAL = "assets/stylesheets/material.css"
WHOLE = "assets/rulepress.css"
FOR_READING = "assets/rulepress-reading.css"

_STYLES = bundled.TEMPLATES / "web" / "styles"
# Only a page with a calculator, a character or something to print needs these.
_FOR_TOOLS = ("backup", "calculators", "characters", "choices", "printing", "steps")
_CODE = (".css", ".js", ".mjs")
_COMMENT = re.compile(rb"/\*.*?\*/", re.DOTALL)  # no string in our own styles looks like one
# The frame has these attributes, but the short form lacks the colours that they can name.
_COLOUR_CHOICES = {"md-color-primary", "md-color-accent"}


def our_stylesheets(ending: bytes) -> dict[str, bytes]:
    """Join our styles, and put `ending` last. The theme is first, as the others build on it."""
    theme = _STYLES / "theme.css"
    others = sorted(path for path in _STYLES.iterdir() if path != theme)
    shared_with_print = sorted(bundled.TEMPLATES.glob("*.css"))
    whole = []
    for_reading = []
    for path in (theme, *others, *shared_with_print):
        css = _COMMENT.sub(b"", path.read_bytes())
        whole.append(css)
        if path.stem not in _FOR_TOOLS:
            for_reading.append(css)
    return {
        WHOLE: b"".join(whole) + ending,
        FOR_READING: b"".join(for_reading) + ending,
    }


def material_stylesheet(edition: Edition, own_css: str) -> bytes:
    """Give Material's styles for the frame and for text, or all of them if the book names more.

    The whole site has the same, since a preview or a pin shows one page's HTML on another.
    """
    short = bundle("material.css")
    known = set(material_names(short.decode())) - _COLOUR_CHOICES
    named = set(material_names(own_css))
    for page in edition.pages.values():
        named.update(page.markup.traits.material_names)
    if has_own_code(edition) or named - known:
        return whole_material()
    return short


def whole_material() -> bytes:
    """Read the styles of the installed Material, with its palettes last."""
    folder = files("material") / "templates" / "assets" / "stylesheets"
    sheets = [file for file in folder.iterdir() if file.name.endswith(".css")]
    sheets.sort(key=lambda file: file.name)
    return b"\n".join(file.read_bytes() for file in sheets)


def has_own_code(edition: Edition) -> bool:
    """Say whether a page may link a stylesheet or a script, which could ask for any style."""
    return any(path.lower().endswith(_CODE) for path in edition.assets)

"""What `fill-sheet.js` needs to fill in a blank character sheet in the reader's browser."""

import base64
from collections.abc import Mapping

from rulepress.press import paths
from rulepress.press.pdf.fonts import TYPEABLE, faces
from rulepress.press.resources import CachedResult, Resources
from rulepress.press.sheets.library import CHARACTER

_FONTS = ("sheets/fields.ttf", "sheets/fields-fallback.ttf")


def field_fonts(resources: Resources) -> CachedResult[dict[str, bytes]]:
    """Our two fonts by path in the site, cut down to the characters that can be typed."""
    fonts = zip(_FONTS, faces(resources), strict=False)
    return CachedResult({path: face.subset(TYPEABLE) for path, face in fonts}, (), {})


def as_scripts(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A page that is opened from a disk may run a script, but may not fetch a file."""
    blanks = paths.sheet_stem(CHARACTER, "")
    return {
        f"print/from-disk/{path.rpartition('/')[2]}.js": b'rulepress.fromDisk["%s"] = "%s";'
        % (path.encode(), base64.b64encode(content))
        for path, content in files.items()
        if path in _FONTS or path.startswith(blanks)
    }

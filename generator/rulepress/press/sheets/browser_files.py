"""What `fill-sheet.js` needs to fill in a blank character sheet in the reader's browser."""

import base64
import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rulepress.book.look.styles import SCRIPTS
from rulepress.press import paths
from rulepress.press.blank import Blank
from rulepress.press.pdf.fonts import SHAPED, Face, faces, with_even_glyphs
from rulepress.press.pdf.geometry import POINTS, Frame
from rulepress.press.resources import CachedResult, Resources
from rulepress.press.sheets.page_fitting import Layout, lay_out_extra_page
from rulepress.press.sheets.plans import Copy, Plan
from rulepress.problems import BookError, Problem
from rulepress.support import bundled

LIBRARIES = {
    f"assets/vendor/{name}/{path.name}": path
    for name in ("bidi-js", "fontkit", "pdf-lib")
    for path in sorted((bundled.TEMPLATES / "web" / "vendor" / name).iterdir())
}
ROW_TEXTS = "sheets/row-texts.json"
_LABELS = ("list_continues", "list_continued", "slot_overloaded")
_FIELD_FONT = "sheets/fields.ttf"
_FALLBACK_FONT = "sheets/fields-fallback.ttf"
_SCRIPT_FONT = "sheets/fields-script.ttf"


def libraries(_: Resources) -> CachedResult[dict[str, bytes]]:
    """Read the scripts that write PDFs, and their licences, by path in the site."""
    files = {path: file.read_bytes() for path, file in LIBRARIES.items()}
    return CachedResult(files, (), {})


def font_paths(resources: Resources) -> list[str]:
    """List where each font that a filled-in sheet may use is published."""
    return list(_field_faces(resources))


def font_files(path: str, resources: Resources) -> CachedResult[dict[str, bytes]]:
    """Make one of the `font_paths`, with no hints, and with ligatures only if it must be shaped."""
    face = _field_faces(resources)[path]
    try:
        letters = "".join(face.glyphs)
        subset = face.subset(letters, shapes=bool(SHAPED.search(letters)))
        files = {path: with_even_glyphs(subset)}
    except Exception:  # a damaged font can fail in any way, and the book may never use it
        message = f'the font "{face.name}" is damaged, so browsers fill in sheets without it'
        return CachedResult({}, (Problem(message, severity="note"),), {})
    return CachedResult(files | as_script(path, files), (), {})


def row_text_files(
    texts: Mapping[str, Mapping[str, str]], _: Resources
) -> CachedResult[dict[str, bytes]]:
    """Write the texts of each list's rows. All the sheets share them."""
    files = {ROW_TEXTS: json.dumps(texts, ensure_ascii=False, separators=(",", ":")).encode()}
    return CachedResult(files | as_script(ROW_TEXTS, files), (), {})


def layout_files(
    stem: str, copy: Copy, layout: Layout, pdfs: Mapping[str, bytes], resources: Resources
) -> dict[str, bytes]:
    """Write the list of a sheet's blanks, to go beside its `pdfs`."""
    from rulepress.press.sheets.assembly import sides  # slow to import, and needless when cached

    plan = copy.plan
    holdings = copy.holdings
    blanks = layout.blanks
    numbers = {blank: number for number, blank in enumerate(blanks)}
    flips = {
        flip: {
            "pdf": paths.pdf_path(stem, plan.paper, flip),
            "turnsBack": plan.fold.sides == 2 and plan.fold.turns_back(flip),
            # Blanks are filled in reading order, but the PDF has them in the order of the paper.
            "widgets": [
                numbers.get(blank)
                for _, placed in sides(plan, layout, flip)
                for page, _ in placed
                for blank in page.blanks
            ],
        }
        for flip in plan.imprints
    }
    data = {
        "blanks": list(map(_described, blanks)),
        "described": list(copy.texts),
        "flips": flips,
        "fonts": list(_field_faces(resources)),
        "holdings": {
            "titles": list(holdings.titles.items()),
            "omitted": holdings.omitted,
            "takesOthers": holdings.takes_others,
        },
        "extraPage": _described_page(plan, resources),
        "labels": {key: resources.book.labels[key] for key in _LABELS},
    }
    path = paths.layout_path(stem, plan.paper)
    files = {path: json.dumps(data, separators=(",", ":")).encode()}
    return files | as_script(path, {**files, **pdfs})


def _described(blank: Blank) -> dict[str, Any]:
    """Sizes are in points, unrounded: a line must break in the browser just where it does here."""
    described = {key: value for key, value in blank._asdict().items() if value}
    del described["rect"]
    size = {"width": blank.rect.width * POINTS, "height": blank.rect.height * POINTS}
    return described | size | {"label": blank.label, "size": blank.size}


def _described_page(plan: Plan, resources: Resources) -> dict[str, Any]:
    """The extra page has no fields, so this says where its blanks are. Its lines are all alike."""
    from rulepress.press.sheets.forms import ruling_of  # slow to import, and needless when cached

    page = lay_out_extra_page(plan, resources).value
    line = page.columns[0][0]

    def corner(blank: Blank) -> tuple[float, float]:
        left, bottom, _, _ = Frame(blank.rect).box(page.paper)
        return round(left, 3), round(bottom, 3)

    return {
        "title": _described(page.title) | {"corner": corner(page.title)},
        "line": _described(line),
        "rule": ruling_of(line),
        "corners": [list(map(corner, column)) for column in page.columns],
        "headingInk": page.heading_ink,
    }


def _field_faces(resources: Resources) -> dict[str, Face]:
    """Give the fonts for blanks by their paths in the site, in order of preference."""
    numbers = range(1, len(resources.book_fonts) + 1)
    own = [f"sheets/fonts/{number}.ttf" for number in numbers]
    script = [_SCRIPT_FONT] if resources.book.locale.language in SCRIPTS else []
    found = {}
    with suppress(BookError):  # a damaged font is reported by whatever needs a letter from it
        for path, face in zip(
            (_FIELD_FONT, *script, _FALLBACK_FONT, *own), faces(resources), strict=True
        ):
            if face.is_truetype:
                found[path] = face
    return found


def as_script(path: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A page that is opened from a disk may run a script, but may not fetch a file."""
    encoded = {}
    for name, content in files.items():
        encoded[name] = base64.b64encode(content).decode()
    script = f"Object.assign(rulepress.fromDisk, {json.dumps(encoded)});"
    return {paths.script_path(path): script.encode()}

"""The site's own stylesheet, scripts and fonts, and the data that its scripts read."""

import json
from collections.abc import Iterator

from rulepress.markup.text import shortened
from rulepress.render.links.linker import link_address, site_address
from rulepress.render.model import Edition
from rulepress.support import bundled
from rulepress.support.labels import SCRIPT_KEYS
from rulepress.web.calculators import joined
from rulepress.web.permalinks.forwarding import script_data
from rulepress.web.search import names_of

_WEB = bundled.TEMPLATES / "web"
_FONTS = bundled.TEMPLATES / "fonts"
STYLESHEET = "assets/rulepress.css"
SCRIPT = "assets/rulepress.js"
GLOSSARY = "assets/glossary.js"


def site_assets(edition: Edition) -> dict[str, bytes]:
    """By path in the site. The book's `site.css` comes last in the stylesheet, so it wins."""
    styles = [*sorted((_WEB / "styles").iterdir()), *sorted(bundled.TEMPLATES.glob("*.css"))]
    own_style = edition.book.files.get("templates/site.css")
    labels = script_data({key: edition.book.labels[key] for key in SCRIPT_KEYS})
    files = {
        STYLESHEET: joined(styles) + (own_style.read_text().encode() if own_style else b""),
        SCRIPT: f"window.rulepress = {{ labels: {labels} }};\n".encode()
        + joined(sorted((_WEB / "page").iterdir())),
        "manifest.webmanifest": _manifest(edition),
    }
    for font in sorted([*_FONTS.glob("*.woff2"), *_FONTS.glob("LICENSE-source-*")]):
        files[f"assets/fonts/{font.name}"] = font.read_bytes()
    sheet_parts = sorted(_WEB.glob("scripts/fill-sheet*.js"))
    files["assets/scripts/fill-sheet.js"] = joined(sheet_parts)
    # The libraries that write PDFs are published with the sheets.
    for pattern in ("icons/*", "scripts/*", "vendor/minisearch/*"):
        for path in sorted(set(_WEB.glob(pattern)).difference(sheet_parts)):
            files[f"assets/{path.relative_to(_WEB).as_posix()}"] = path.read_bytes()
    if terms := list(_terms(edition)):
        files[GLOSSARY] = f"rulepress.explainTerms({script_data(terms)})".encode()
    return files


def _terms(edition: Edition) -> Iterator[dict[str, object]]:
    for page in edition.pages.values():
        for section in page.sections:
            if section.kind == "term":
                yield {
                    "title": section.title,
                    "names": names_of(section.title),
                    "text": shortened(section.text, 400),
                    "address": site_address(page.url, section.anchor),
                }


def _manifest(edition: Edition) -> bytes:
    settings = edition.book.settings
    icons = [
        {"src": f"assets/icons/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    manifest = {
        "name": settings.title,
        "short_name": shortened(settings.title, 24),
        "description": settings.description,
        "lang": settings.language,
        "start_url": link_address(settings, "./"),
        "scope": "./",
        "display": "standalone",
        "background_color": "#fbf8f2",
        "theme_color": "#fbf8f2",
        "icons": icons,
    }
    return json.dumps(manifest, ensure_ascii=False, indent=1).encode()

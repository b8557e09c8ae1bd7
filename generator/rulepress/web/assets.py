"""The site's own stylesheet, scripts and fonts, and the data that its scripts read."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from rulepress.markup.text import shortened
from rulepress.problems import Problems
from rulepress.render.links.linker import link_address
from rulepress.render.model import Edition
from rulepress.support import bundled
from rulepress.web.calculators import joined
from rulepress.web.look.fonts import WebFonts
from rulepress.web.look.pictures import ICONS, SitePictures
from rulepress.web.look.theme import theme_colour, theme_css
from rulepress.web.permalinks.forwarding import script_data
from rulepress.web.search.languages import language_of, stemmer_files

_WEB = bundled.TEMPLATES / "web"
_OWN_STYLE = "templates/site.css"
STYLESHEET = "assets/rulepress.css"
SCRIPT = "assets/rulepress.js"
PRINTING = "assets/printing.js"


class SiteAssets(NamedTuple):
    """Files by their path in the site, and the files that `site.css` was looking for."""

    files: dict[str, bytes]
    sought: list[Path]


def site_assets(edition: Edition, pictures: SitePictures, problems: Problems) -> SiteAssets:
    """The book's `site.css` comes last in the stylesheet, so it wins."""
    styles = [*sorted((_WEB / "styles").iterdir()), *sorted(bundled.TEMPLATES.glob("*.css"))]
    fonts = WebFonts(edition)
    language = edition.book.settings.language
    given = edition.book.locale.for_scripts() | {"stemmer": language_of(language).stemmer}
    files = {
        STYLESHEET: joined(styles) + theme_css(edition.book.look, fonts),
        SCRIPT: f"window.rulepress = {script_data(given)};\n".encode()
        + joined(sorted((_WEB / "page").iterdir())),
        "assets/scripts/search-engine.js": joined(sorted((_WEB / "search").iterdir())),
        "manifest.webmanifest": _manifest(edition, pictures),
        **fonts.files,
        **pictures.files,
    }
    sheet_parts = sorted(_WEB.glob("scripts/fill-sheet*.js"))
    files["assets/scripts/fill-sheet.js"] = joined(sheet_parts)
    # The libraries that write PDFs are published with the sheets.
    for path in sorted(set(_WEB.glob("scripts/*")).difference(sheet_parts)):
        files[f"assets/scripts/{path.name}"] = path.read_bytes()
    stemmer = stemmer_files(language)
    files |= {f"assets/vendor/snowball/{path.name}": path.read_bytes() for path in stemmer}
    if _OWN_STYLE not in edition.book.files:
        return SiteAssets(files, [])
    from rulepress.web.look.site_css import SiteCss  # most books need no CSS parser

    own = SiteCss(edition.book, _OWN_STYLE, files.keys() | edition.assets.keys(), problems)
    files[STYLESHEET] += own.text.encode()
    return SiteAssets(files | own.files, own.sought)


def printing_script(offers: Mapping[str, Any]) -> bytes:
    """For pages that offer PDFs or cards. `offers` has the papers and the decks."""
    data = f"rulepress.printed = {script_data(offers)};\n".encode()
    return data + joined(sorted((_WEB / "printing").iterdir()))


def _manifest(edition: Edition, pictures: SitePictures) -> bytes:
    settings = edition.book.settings
    icons = [
        {"src": f"{ICONS}icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    if (maskable := f"{ICONS}icon-maskable-512.png") in pictures.files:
        icons.append(icons[-1] | {"src": maskable, "purpose": "maskable"})
    manifest = {
        "name": settings.title,
        "short_name": shortened(settings.title, 24),
        "description": settings.description,
        "lang": settings.language,
        "start_url": link_address(settings, "./"),
        "scope": "./",
        "display": "standalone",
        "background_color": edition.book.look.colours.light.paper,
        "theme_color": theme_colour(edition.book.look),
        "icons": icons,
    }
    return json.dumps(manifest, ensure_ascii=False, indent=1).encode()

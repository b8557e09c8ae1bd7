"""The frame of every page, built with MkDocs.

MkDocs and Material build a single page, whose every changing part is a `@@slot@@`. Each page of
the book then fills those slots, at a cost that does not grow with the book.
"""

import json
import logging
from io import StringIO
from pathlib import Path
from typing import Any, NamedTuple

from rulepress.book.model import Book
from rulepress.support import bundled, cache

_THEME = bundled.TEMPLATES / "web" / "theme"
# The frame is built this deep so that its way back to the root is easy to find.
_DEPTH = 9


class Frame(NamedTuple):
    """Material's HTML around a page, split at its slots."""

    parts: list[str]  # text and the names of slots, by turns
    assets: dict[str, bytes]  # Material's stylesheets

    def filled(self, slots: dict[str, str]) -> str:
        """A whole page. `slots` must have HTML, already escaped, for every slot."""
        parts = self.parts.copy()
        parts[1::2] = [slots[name] for name in parts[1::2]]
        return "".join(parts)


def material_frame(book: Book) -> Frame:
    """The frame for a book's language, in which Material words what the book does not."""
    language = book.settings.language
    own = sorted(book.labels if language.startswith("en") else book.settings.labels)
    return cache.cached("frames", cache.digest(language, own), lambda: _build(language, own))


def _build(language: str, own_labels: list[str]) -> Frame:
    from mkdocs.commands.build import get_context
    from mkdocs.config import load_config
    from mkdocs.structure.files import File, Files
    from mkdocs.structure.nav import get_navigation
    from mkdocs.structure.pages import Page

    logging.getLogger("mkdocs").setLevel(logging.ERROR)
    configuration = _configuration(language) | {"extra": {"own_labels": own_labels}}
    config = load_config(StringIO(json.dumps(configuration)))
    # A whole MkDocs build would also walk through Material's ten thousand icons.
    file = File("slot/" * _DEPTH + "index.md", None, "", use_directory_urls=True)
    page, files = Page(None, file, config), Files([file])
    page.content, page.active = "@@content@@", True
    context = get_context(get_navigation(files, config), files, config, page)
    html = config.theme.get_env().get_template("main.html").render(context)
    styles = Path(config.theme.dirs[1], "assets", "stylesheets").glob("*.css")
    assets = {f"assets/stylesheets/{path.name}": path.read_bytes() for path in sorted(styles)}
    way_up = "/".join([".."] * _DEPTH)
    html = html.replace(way_up + "/", "@@root@@").replace(way_up, "@@root@@")
    # Material knows fewer languages than a book may name.
    html = html.replace(f'lang="{configuration["theme"]["language"]}"', 'lang="@@language@@"', 1)
    return Frame("\n".join(filter(None, map(str.strip, html.split("\n")))).split("@@"), assets)


def _configuration(language: str) -> dict[str, Any]:
    from importlib.resources import files

    translations = files("material") / "templates" / "partials" / "languages"
    codes = language, language.split("-")[0]
    known = (c for c in codes if (translations / f"{c}.html").is_file())
    return {
        "site_name": "@@book@@",
        "docs_dir": str(_THEME),  # any folder will do
        "plugins": [],
        "theme": {
            "name": "material",
            "custom_dir": str(_THEME),
            "language": next(known, "en"),
            "font": False,
            "palette": {"scheme": "default", "primary": "custom", "accent": "custom"},
        },
    }

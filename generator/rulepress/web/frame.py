"""The one module that knows MkDocs.

MkDocs and Material build a single page, whose every changing part is a `@@slot@@`. Each page of
the book is then poured into that frame, at a cost that does not grow with the book.
"""

import logging
import re
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from rulepress.support import bundled, cache

_THEME = bundled.TEMPLATES / "web" / "theme"
# The frame is built this deep so that its way back to the root is easy to find.
_DEPTH = 9
_ASSET = re.compile(r'href="@@root@@(assets/stylesheets/[^"]+)"')


class Frame(NamedTuple):
    parts: list[str]  # text and the names of slots, by turns
    assets: dict[str, bytes]  # Material's stylesheets

    def filled(self, slots: dict[str, str]) -> str:
        parts = self.parts.copy()
        parts[1::2] = [slots[name] for name in parts[1::2]]
        return "".join(parts)


def material_frame(language: str) -> Frame:
    return cache.cached("frames", language, lambda: _build(language))


def _build(language: str) -> Frame:
    import yaml
    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    logging.getLogger("mkdocs").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory(prefix="rulepress-") as folder:
        stage = Path(folder)
        page = Path(*["slot"] * _DEPTH)
        (stage / "docs" / page).mkdir(parents=True)
        (stage / "docs" / page / "index.md").write_text("@@content@@")
        (stage / "mkdocs.yml").write_text(yaml.safe_dump(_configuration(language)), "utf-8")
        build(load_config(str(stage / "mkdocs.yml")))
        html = (stage / "site" / page / "index.html").read_text("utf-8")
        html = re.sub(r"\.\.(?:/\.\.){%d}/?" % (_DEPTH - 1), "@@root@@", html)  # noqa: UP031
        html = re.sub(
            r'<html lang="[^"]*"', f'<html lang="{language}"', re.sub(r"\n\s+", "\n", html)
        )
        assets = {path: (stage / "site" / path).read_bytes() for path in _ASSET.findall(html)}
    return Frame(re.split(r"@@(\w+)@@", html.lstrip()), assets)


def _material() -> Path:
    spec = find_spec("material")
    assert spec and spec.origin
    return Path(spec.origin).parent


def _configuration(language: str) -> dict[str, Any]:
    translations = _material() / "templates" / "partials" / "languages"
    known = (c for c in (language, language.split("-")[0]) if (translations / f"{c}.html").exists())
    return {
        "site_name": "@@book@@",
        "plugins": [],
        "theme": {
            "name": "material",
            "custom_dir": str(_THEME),
            "language": next(known, "en"),
            "font": False,
            "palette": {"scheme": "default", "primary": "custom", "accent": "custom"},
        },
    }

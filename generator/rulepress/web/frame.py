"""The frame of every page, from Material for MkDocs.

Material's templates render a single page, whose every changing part is a `@@slot@@`. Each page of
the book then fills those slots, at a cost that does not grow with the book.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from importlib.resources import files
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, Template

from rulepress.book.model import Book
from rulepress.markup.text import escape
from rulepress.support import bundled, cache
from rulepress.support.labels import has_catalogue
from rulepress.support.parallel import in_background

_THEME = str(bundled.TEMPLATES / "web" / "theme")
_WORDED = {  # our labels that Material has translated, and its keys for them
    "skip_to_content": "action.skip",
    "header": "header",
    "navigation": "nav",
    "search": "search",
    "table_of_contents": "toc",
    "footer": "footer",
}
# This is all that the frame reads of the settings of MkDocs, which takes long to load.
_CONFIG = {
    "theme": {
        "language": "en",
        "font": False,
        "icon": {},
        "palette": {"scheme": "default", "primary": "custom", "accent": "custom"},
    },
    "extra": {},
}


class Frame(NamedTuple):
    """A frame is Material's HTML around a page, split at its slots."""

    parts: list[str]  # text and the names of slots, by turns

    def filled(self, slots: dict[str, str]) -> str:
        """Make a whole page. `slots` must have HTML, already escaped, for every slot."""
        parts = self.parts.copy()
        parts[1::2] = [slots[name] for name in parts[1::2]]
        return "".join(parts)


def material_frame() -> Frame:
    """Give the frame, which is the same for every book."""
    return cache.cached("frames", "material", _build)


def frame_ahead() -> AbstractContextManager[Callable[[], Frame]]:
    """Make the frame on another core while a book is read, unless the cache has it."""
    is_stored = cache.has("frames", "material")
    return nullcontext(material_frame) if is_stored else in_background(material_frame)


def label_slots(book: Book) -> dict[str, str]:
    """Make slots of the labels. Material translates those that nobody else has worded."""
    slots = {f"label_{key}": book.labels.html(key) for key in book.labels}
    slots["direction"] = book.locale.direction
    if not has_catalogue(book.settings.language):
        for key, text in _worded_by_material(book.settings.language).items():
            if text and key not in book.settings.labels:
                slots[f"label_{key}"] = escape(text)
    return slots


def _worded_by_material(language: str) -> dict[str, str]:
    folder = files("material") / "templates" / "partials" / "languages"
    for code in (language, language.split("-")[0]):
        file = folder / f"{code}.html"
        if file.is_file():
            word: Any = Template(file.read_text("utf-8")).module.t
            return {key: word(name) for key, name in _WORDED.items()}
    return {}


def _build() -> Frame:
    folders = [_THEME, str(files("material") / "templates")]
    environment = Environment(loader=FileSystemLoader(folders))
    environment.filters["url"] = "@@root@@{}".format
    environment.filters["script_tag"] = str  # Material names it, but the frame never calls it
    template = environment.get_template("main.html")
    html = template.render(config=_CONFIG, page={"toc": []}, base_url="@@root@@")
    html = html.replace('lang="en"', 'lang="@@language@@"').replace('"ltr"', '"@@direction@@"')
    lines = [line.strip() for line in html.split("\n")]
    html = "\n".join(line for line in lines if line)
    return Frame(html.split("@@"))

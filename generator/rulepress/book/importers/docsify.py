"""A docsify site, whose settings are a script in its `index.html`."""

import re
from contextlib import suppress

from rulepress.book.files import Source
from rulepress.book.importers.project import UNLISTED, Meta, Project
from rulepress.book.pages import stem
from rulepress.markup.tree import attribute, parse_html, visible_text
from rulepress.problems import BookError

_OF_THE_FRAME = ("_404", "_coverpage", "_footer")


class Docsify(Project):
    """Its old `#/page?id=heading` links are followed by `links.js`."""

    tool = "docsify"
    name = "a docsify site"
    configs = ("index.html",)

    @classmethod
    def is_config(cls, source: Source) -> bool:
        """Any folder may have an `index.html`."""
        with suppress(BookError):
            scripts = parse_html(source.read_text()).css("script")
            return any("$docsify" in s.text() or "docsify" in attribute(s, "src") for s in scripts)
        return False

    def read(self) -> None:
        """The script is not run, so only settings that are plain texts are found."""
        root = parse_html(self.files[self.config].read_text())
        script = " ".join(script.text() for script in root.css("script"))

        def setting(key: str) -> str:
            pattern = rf"""\$docsify.*?\b{key}["']?\s*:\s*(["'`])([^\n]*?)\1"""
            return found[2] if (found := re.search(pattern, script, re.S)) else ""

        title, page = root.css_first("title"), root.parent
        named = visible_text(parse_html(setting("name"))) or (title and visible_text(title))
        self._first_page = setting("homepage").lstrip("./")
        self.settings = {
            "title": named if named != "Document" else None,  # as `docsify init` leaves it
            "language": (page and attribute(page, "lang")) or None,
            "logo": self.picture(setting("logo")),
        }

    def meta_of(self, path: str, meta: Meta) -> Meta:
        """The cover, the footer and the 404 page are not chapters."""
        if stem(path) in _OF_THE_FRAME:
            return {**UNLISTED, **meta}
        return {"permalink": "/", **meta} if path == self._first_page else meta

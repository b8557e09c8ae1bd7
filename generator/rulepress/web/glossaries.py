"""Which glossaries explain the terms of each page."""

import posixpath

from rulepress.book.model import folder_path
from rulepress.markup.text import shortened
from rulepress.problems import Problems, did_you_mean
from rulepress.render.links.linker import site_address
from rulepress.render.model import Edition, Page
from rulepress.support.cache import digest
from rulepress.web.permalinks.forwarding import script_data
from rulepress.web.search.tokens import names_of

_GENERAL = "assets/glossary.js"


class Glossaries:
    """A page has the glossary that it or its folder chooses, or else all the general ones.

    A glossary is general unless it stands in a folder that chooses it.
    """

    def __init__(self, edition: Edition, problems: Problems) -> None:
        self._book = edition.book
        self._problems = problems
        self._terms = {}
        for path, page in edition.pages.items():
            if terms := _terms_of(page):
                self._terms[path] = terms
        choices = {path: self._choice(path) for path in edition.pages}
        general = tuple(filter(self._is_general, self._terms))
        self._chosen = {}
        for path, own in choices.items():
            self._chosen[path] = general if own is None else own

        self._names = {}
        self.files = {}
        for paths in filter(None, dict.fromkeys(self._chosen.values())):
            version = digest(*paths)[:8]
            name = _GENERAL if paths == general else f"assets/glossary-{version}.js"
            self._names[paths] = name
            self.files[name] = self._script(paths)

    def _is_general(self, path: str) -> bool:
        return self._choice(path, own=False) != (path,)

    def scripts_of(self, page: Page) -> list[str]:
        """List the paths in the site of the scripts that explain this page's terms."""
        return [self._names[paths]] if (paths := self._chosen[page.path]) else []

    def _script(self, paths: tuple[str, ...]) -> bytes:
        terms = [term for path in paths for term in self._terms[path]]
        return f"rulepress.explainTerms({script_data(terms)})".encode()

    def _choice(self, path: str, *, own: bool = True) -> tuple[str, ...] | None:
        """Give the chosen glossaries, if any are. `glossary: true` makes one, and chooses none."""
        value, place = self._book.page_setting(path, "glossary")
        if not own or str(value).lower() in ("true", "yes"):
            value, place = self._book.folder_setting(path, "glossary")
        if not isinstance(value, str) or value.lower() in ("", "all"):
            return None
        if value.lower() in ("none", "false", "no"):
            return ()
        name = folder_path(value).removesuffix(".md") + ".md"
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(path), name))
        is_in_settings = place.file.endswith((".yml", ".yaml"))
        tried = (name, beside) if is_in_settings else (beside, name)
        if found := next((each for each in tried if each in self._terms), None):
            return (found,)
        if any(each.page.path in tried for each in self._book.withheld):
            return ()
        hint = (
            did_you_mean(name, self._terms) or '; name a page that defines terms, or write "none"'
        )
        self._problems.warn(f'no glossary "{value}"{hint}', place, "front matter")
        return None


def _terms_of(page: Page) -> list[dict[str, object]]:
    return [
        {
            "title": section.title,
            "names": names_of(section.title),
            "text": shortened(section.text, 400),
            "address": site_address(page.url, section.anchor),
        }
        for section in page.landmarks.named
        if section.kind == "term"
    ]

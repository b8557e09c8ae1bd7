"""An mdBook: `book.toml`, and the chapters that `SUMMARY.md` lists."""

import posixpath
import tomllib
from functools import cached_property
from typing import Any

from rulepress.book.files import Source
from rulepress.book.importers.contents import listed_paths
from rulepress.book.importers.project import Meta, Project, inside, mapping, texts
from rulepress.book.pages import safe_path, stem
from rulepress.problems import BookError, Place


class Summarised(Project):
    """A tool that publishes only the pages in its table of contents."""

    summary = "SUMMARY.md"

    @cached_property
    def _listed(self) -> set[str]:
        source = self.files.get(posixpath.join(self.root, self.summary))
        return listed_paths(self.summary, source.read_text()) if source else set()

    def why_withheld(self, path: str, meta: Meta | None) -> str:
        """A page that is not listed may be a draft, or a part that others include."""
        is_known = path.casefold() in self._listed or path in (self.summary, *self.unlisted())
        return "" if meta is None or is_known or not self._listed else f"not in {self.summary}"

    def unlisted(self) -> tuple[str, ...]:
        """Pages that are published all the same."""
        return ()


class MdBook(Summarised):
    """Its pages keep their `.html` addresses."""

    tool = "mdbook"
    name = "an mdBook"
    configs = ("book.toml",)

    def read(self) -> None:
        """Its preprocessors are programs, and are not run."""
        config = read_toml(self.files[self.config])
        book = mapping(config.get("book"))
        self.root = self.folder_named(book.get("src", "src"), "src", self.place())
        built = mapping(config.get("build")).get("build-dir", "book")
        self.output = inside(self.home, str(built)) or ""
        self.settings = {key: book.get(key) for key in ("title", "description", "language")}
        self.settings["author"] = texts(book.get("authors") or book.get("author")) or None
        icons = (self.picture(f"theme/favicon.{kind}", self.home) for kind in ("svg", "png"))
        self.settings["icon"] = next(filter(None, icons), None)
        if others := sorted(mapping(config.get("preprocessor")).keys() - {"index", "links"}):
            message = f"these preprocessors are not run: {', '.join(others)}"
            self.problems.warn(f"{message}; look over the pages that use them", self.place())

    def url_of(self, path: str, meta: Meta) -> str:
        """A README is its folder's page."""
        if stem(path).lower() in ("readme", "index"):
            return super().url_of(path, {})
        return safe_path(path.rpartition(".")[0]) + ".html"


def read_toml(source: Source) -> dict[str, Any]:
    """The file's tables, or a `BookError`."""
    try:
        return tomllib.loads(source.read_text())
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        line = str(error).partition("(at line ")[2].partition(",")[0]
        message = f"not valid TOML: {str(error).partition(' (at')[0].lower()}; put text in quotes"
        raise BookError(message, Place(source.name, int(line or 1))) from None

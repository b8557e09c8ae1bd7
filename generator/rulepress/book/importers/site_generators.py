"""Hugo and Docusaurus, whose pages are read, but not their navigation."""

import posixpath
import re
from contextlib import suppress

from rulepress.book.files import Source
from rulepress.book.importers.mdbook import read_toml
from rulepress.book.importers.project import UNLISTED, Meta, Project, mapping, within
from rulepress.book.model import NavEntry, PageSource
from rulepress.book.pages import is_on, stem
from rulepress.book.yaml_files import read_yaml
from rulepress.problems import BookError


class _Generator(Project):
    def path_of(self, file: str) -> str | None:
        """The files of `static/` are published from the site's root."""
        static = within(posixpath.join(self.home, "static"), file)
        return static if static and not static.endswith(".md") else super().path_of(file)

    def why_withheld(self, path: str, meta: Meta | None) -> str:
        return 'it has "draft: true"' if is_on(meta or {}, "draft") else ""

    def nav(self, pages: dict[str, PageSource]) -> tuple[NavEntry, ...]:
        message = f"the navigation of {self.name} is not read, so the sidebar follows the folders"
        self.problems.warn(f'{message}; to order pages, give them "order:"', self.place())
        return ()


class Hugo(_Generator):
    """Its shortcodes are not run."""

    tool = "hugo"
    name = "a Hugo site"
    configs = ("hugo.toml", "hugo.yaml", "hugo.yml", "config.toml", "config.yaml")

    @classmethod
    def is_config(cls, source: Source) -> bool:
        """Any folder may have a `config.toml`."""
        return source.path.stem == "hugo" or source.path.with_name("content").is_dir()

    def read(self) -> None:
        """Hugo's keys are in any case."""
        config, source = {}, self.files[self.config]
        with suppress(BookError):
            is_toml = self.config.endswith(".toml")
            whole = read_toml(source) if is_toml else read_yaml(source, lenient=True).value
            config = {key.lower(): value for key, value in mapping(whole).items()}
        folder = config.get("contentdir") or "content"
        self.root = self.folder_named(folder, "contentDir", self.place())
        self.output = posixpath.join(self.home, "public")
        self.settings = {"title": config.get("title"), "language": config.get("languagecode")}


class Docusaurus(_Generator):
    """Its settings are a program, and are not run."""

    tool = "docusaurus"
    name = "a Docusaurus site"
    configs = tuple(f"docusaurus.config.{kind}" for kind in ("js", "ts", "mjs"))

    def read(self) -> None:
        """The first title in the settings is the site's."""
        self.root = posixpath.join(self.home, "docs")
        self.output = posixpath.join(self.home, "build")
        title = re.search(r"""\btitle:\s*(["'])(.+?)\1""", self.files[self.config].read_text())
        self.settings = {"title": title and title[2]}

    def why_withheld(self, path: str, meta: Meta | None) -> str:
        """A name that starts with an underscore is that of a part, and not of a page."""
        if meta is not None and stem(path) != "_index" and "/_" in f"/{path}":
            return "Docusaurus does not publish a name that starts with _"
        return super().why_withheld(path, meta)

    def meta_of(self, path: str, meta: Meta) -> Meta:
        """Its address had no numbers for order. An unlisted page is reached only by its link."""
        url = re.sub(r"(?<![^/])\d+[-_. ]+", "", self.url_of(path, meta))
        return {
            "redirect_from": f"docs/{url}",
            **(UNLISTED if is_on(meta, "unlisted") else {}),
            **meta,
        }

"""The text of a page from a folder with no `book.yml`, once its tool's templates have run."""

import posixpath
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import yaml

from rulepress.book.marks import is_off
from rulepress.book.model import Book, PageSource, Passage
from rulepress.importers.liquid_values import GLOBALS
from rulepress.importers.syntax import CALLS
from rulepress.importers.syntax.includes import Includes
from rulepress.importers.syntax.tags import Tags
from rulepress.importers.syntax.unrun import placeholder
from rulepress.markup.extensions import SNIPPETS, settings_by_name

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


@dataclass
class Expander:
    """This expands one page. `warn` takes a message, the text that it is about, and a kind."""

    book: Book
    read: Callable[[str], str | None]  # by its path in the book's folder
    call: Callable[[str, Passage], str]  # gives the output of a call to rulepress
    note: Callable[[str, str], None]
    warn: Callable[..., None]
    site: Callable[[], object]  # Liquid's

    def expanded(self, text: str, passage: Passage, page: PageSource) -> str:
        """Turn includes, Liquid and other tools' tags into Markdown."""
        conventions = self.book.conventions
        includes = Includes(self.book.folder, self.read, partial(self.warn, kind="include"))
        extensions = settings_by_name(self.book.settings.markdown_extensions or ())
        if SNIPPETS in extensions:
            text = includes.with_snippets(text, extensions[SNIPPETS])
        if conventions.includes:
            text = includes.with_includes(text, passage.place.file)
        if page.fields:
            text = _with_statblock(text, page)
        is_mdx = conventions.mdx or passage.place.file.endswith(".mdx")
        text = Tags(self.note, placeholder(self.book.labels)).removed(text, is_mdx=is_mdx)
        if is_off(page.meta, "template") or not ("{{" in text or "{%" in text):
            return text
        has_calls = any(f"{name}(" in text for name in CALLS)
        if conventions.liquid == "calls" and not has_calls:
            return text
        return self._with_liquid(text, passage, page)

    def _with_liquid(self, text: str, passage: Passage, page: PageSource) -> str:
        from rulepress.importers.syntax.liquid import LiquidPage, typed

        conventions = self.book.conventions

        def warn(message: str, about: str) -> None:
            if conventions.liquid == "warns":
                self.warn(message, about, "Liquid")

        def read(path: str) -> str | None:
            return self.read(posixpath.normpath(posixpath.join(conventions.root, path)))

        own = typed({"url": "/" + page.url, "path": page.path, **page.meta})
        liquid = LiquidPage([page.path], read, lambda call: self.call(call, passage), warn)
        # MkDocs' macros plugin gives pages the values under `extra`.
        values = self.book.site_values
        extra = typed(values if passage.dialect == "mkdocs" else values.get(GLOBALS, {}))
        return liquid.render(text, {**extra, "site": self.site(), "page": own})


def _with_statblock(text: str, page: PageSource) -> str:
    """Show the page's fields as a block, under its title if it opens with one."""
    values = {"name": page.meta.get("title")}
    for key in page.fields:
        values[key] = _as_line(page.meta[key])
    written = yaml.dump(values, Dumper=_DUMPER, allow_unicode=True, sort_keys=False)
    block = f"```statblock\n{written}```"
    title, _, rest = text.lstrip().partition("\n")
    if title.startswith("# "):
        return f"{title}\n\n{block}\n\n{rest}"
    return f"{block}\n\n{text}"


def _as_line(value: object) -> object:
    """Objects in a list would get a heading, and the page's text would then stand under it."""
    if not isinstance(value, list):
        return value
    return [_texts_in(item) if isinstance(item, dict) else item for item in value]


def _texts_in(item: dict[str, object]) -> str:
    return " ".join(value for value in item.values() if isinstance(value, str))

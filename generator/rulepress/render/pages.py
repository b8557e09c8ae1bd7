"""One page, from its source to HTML whose links are still as the author wrote them."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

from rulepress.book.files import Source
from rulepress.book.model import PageSource, Passage
from rulepress.book.pages import is_index, is_markdown, is_off, is_on, stem
from rulepress.compute.resolver import Resolver
from rulepress.formulas import budget
from rulepress.problems import BookError, Problem, Problems, suggest
from rulepress.render.convert import to_html
from rulepress.render.links.addresses import Addresses
from rulepress.render.links.linker import with_pictures_found
from rulepress.render.model import Section
from rulepress.render.outline import Outline
from rulepress.render.templating.jinja import TemplateRun
from rulepress.render.templating.liquid import CALL, Liquid
from rulepress.render.text import literal, reveal, shortened, visible_text
from rulepress.render.wiki import Wiki
from rulepress.support import limits
from rulepress.support.names import title_from_name

_PARAGRAPH = re.compile(r"<p>(.*?)</p>", re.S)


class Rendered(NamedTuple):
    html: str
    title: str
    description: str
    sections: tuple[Section, ...]
    anchors: frozenset[str]
    tables_read: tuple[str, ...]
    problems: tuple[Problem, ...]
    failed: bool  # so some of its anchors may be missing


class Renderer:
    def __init__(self, tables: Resolver, addresses: Addresses) -> None:
        self.tables = tables
        self.book = tables.book
        self.addresses = addresses

    @cached_property
    def includes(self) -> Mapping[str, Source]:
        """What a page may `include` or `import`: the Markdown files of `templates/`."""
        return {p: s for p, s in self._files_in("templates/").items() if is_markdown(p)}

    @cached_property
    def _plain_files(self) -> Mapping[str, Source]:
        return self._files_in("plain/")

    def _files_in(self, folder: str) -> dict[str, Source]:
        files = self.book.files.items()
        return {p.removeprefix(folder): source for p, source in files if p.startswith(folder)}

    def expanded(self, page: PageSource, problems: Problems) -> list[str]:
        """Each passage, with what it draws from other files written in."""
        texts = []
        for passage in page.passages:
            text = passage.text
            with problems.collect(passage.place):
                if passage.template:
                    wiki = Wiki(
                        self.addresses, _warner(passage, "embed", problems), self.book.obsidian
                    )
                    text = wiki.expand(text, page)
                if passage.plain and ("{{" in text or "{%" in text):
                    own = {"url": "/" + page.url, "path": page.path, **page.meta}
                    values = {
                        "site": {"title": self.book.title, **self.book.site_values},
                        "page": own,
                    }
                    # In a vault, braces are maths or a note's template, and never meant Liquid.
                    heeded = Problems() if self.book.obsidian else problems
                    liquid = Liquid(values, self._plain_files, _warner(passage, "Liquid", heeded))
                    text = liquid.expand(text, page.path, {})
            texts.append(text)
        return texts

    def render(self, page: PageSource, texts: list[str]) -> Rendered:
        run = TemplateRun(self.tables, self.includes, markdown=True)
        markdown = "\n\n".join(
            self._filled(text, passage, page, run)
            for text, passage in zip(texts, page.passages, strict=True)
        )
        try:
            with budget.cpu_time_limit(limits.PAGE_SECONDS):
                outline = self._outline(page, markdown, run)
        except (BookError, RecursionError) as error:
            run.report(error, page.place)
            outline = self._outline(page, "", run)
        title = _front_matter(page, "title") or outline.sections[0].title or self._title(page)
        return Rendered(
            outline.html,
            title,
            _front_matter(page, "description") or _description(outline),
            tuple(outline.sections),
            frozenset(outline.anchors),
            tuple(sorted(run.functions.read)),
            tuple(run.problems),
            run.failed,
        )

    def _filled(self, text: str, passage: Passage, page: PageSource, run: TemplateRun) -> str:
        if not passage.template or is_off(page.meta, "template"):
            return text
        if passage.plain:
            return reveal(CALL.sub(lambda call: _attempt(call[0], passage, run), text), "{")
        if "{{" not in text and "{%" not in text and "{##" not in text:
            return text
        return run.render(text, passage.place, {"page": page.meta})

    def _outline(self, page: PageSource, markdown: str, run: TemplateRun) -> Outline:
        html = to_html(markdown, hard_breaks=self.book.obsidian)
        given = _front_matter(page, "title")
        has_own = html.startswith("<h1") or ("<h1" in html and not given)
        glossary = is_on(page.meta, "glossary") or stem(page.path).lower() == "glossary"
        return Outline(
            html, run.blocks, "" if has_own else given or self._title(page), glossary=glossary
        )

    def _title(self, page: PageSource) -> str:
        folder = page.path.rpartition("/")[0].rpartition("/")[2]
        name = folder if is_index(page.path) else stem(page.path)
        return title_from_name(name) or self.book.title


def page_html(path: str, tables: Resolver, problems: Problems) -> str:
    """One page on its own, as a sheet's panel shows it."""
    book = tables.book
    if path not in book.pages:
        raise BookError(f'no page "{path}"{suggest(path, book.pages)}')
    renderer = Renderer(tables, Addresses(book, book.pages.values(), tables.ids))
    page = book.pages[path]
    rendered = renderer.render(page, renderer.expanded(page, problems))
    problems.extend(rendered.problems)
    return with_pictures_found(rendered.html, page, renderer.addresses)


def _warner(passage: Passage, kind: str, problems: Problems) -> Callable[[str, str], None]:
    return lambda message, about: problems.warn(message, passage.place_of(about), kind)


def _attempt(call: str, passage: Passage, run: TemplateRun) -> str:
    """In a plain folder, a call that fails stays as text, for it may be another tool's."""
    earlier, run.problems = run.problems, Problems()
    output = run.render(call, passage.place_of(call), {})
    earlier.extend(p._replace(severity="warning", kind="failed call") for p in run.problems)
    output = literal(call) if run.failed else output
    run.problems, run.failed = earlier, False
    return output


def _front_matter(page: PageSource, key: str) -> str:
    value = page.meta.get(key)
    return " ".join(value.split()) if isinstance(value, str) else ""


def _description(outline: Outline) -> str:
    for paragraph in _PARAGRAPH.finditer(outline.html):
        if len(text := visible_text(paragraph[1])) > 20:
            return shortened(text, 200)
    texts = [section.text for section in outline.sections if section.text]
    titles = [section.title for section in outline.sections[1:9]]
    return shortened(outline.sections[0].text or ", ".join(titles) or "".join(texts[:1]), 200)

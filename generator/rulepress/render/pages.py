"""One page, from its source to HTML whose links are still as the author wrote them."""

import json
import posixpath
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from rulepress.book.gate.notes import refusal
from rulepress.book.marks import is_off, is_on
from rulepress.book.model import Book, PageSource, Passage
from rulepress.book.pages import is_index, stem
from rulepress.compute.resolver import Resolver
from rulepress.formulas import budget
from rulepress.formulas.values import RowValue
from rulepress.importers.syntax.bestiary import Bestiary, Creature
from rulepress.importers.syntax.dataview import with_fields_shown
from rulepress.importers.syntax.titles import promote_opening_heading
from rulepress.importers.syntax.unrun import Unrun
from rulepress.markup import tree
from rulepress.markup.comments import without_comments, without_kramdown_comments
from rulepress.markup.line_breaks import apply_line_breaks
from rulepress.markup.link_parts import split_address
from rulepress.markup.map_marks import apply_map_marks
from rulepress.markup.markdown import Dialect, Options, to_html
from rulepress.markup.print_hints import apply_print_hints, may_hold_hints
from rulepress.markup.read_aloud import mark_read_aloud, may_hold_read_aloud
from rulepress.markup.secret_boxes import (
    as_admonitions,
    cut_secrets,
    may_hold_secrets,
    remove_secret_elements,
)
from rulepress.markup.text import LINE_BREAK, WIKI, literal, reveal, shortened
from rulepress.markup.tree import Node, attribute, parse_html, visible_text
from rulepress.markup.typed_tables import MARKED
from rulepress.problems import BookError, Place, Problem, Problems, SecretError, suggest
from rulepress.render import secret_marks
from rulepress.render.display import display_of
from rulepress.render.embeds import Embedder, make_ids_unique
from rulepress.render.entries.block import block_html, new_mark
from rulepress.render.entries.referrers import referrers_html
from rulepress.render.entries.sources import page_includes
from rulepress.render.entries.titles import promote_name
from rulepress.render.html_tables import notes_html
from rulepress.render.inputs import Input, TableInputs
from rulepress.render.links.addresses import Addresses
from rulepress.render.links.linker import Link, Linker, take_ids, take_links
from rulepress.render.links.used_links import UsedLinks
from rulepress.render.model import Body, Landmarks, Section
from rulepress.render.outline import Outline
from rulepress.render.templating.jinja import TemplateRun
from rulepress.render.traits import Traits, traits_of
from rulepress.render.typed_tables import follow_tables, verdicts_for
from rulepress.support import cache, limits, reads
from rulepress.support.deferred import Deferred, made
from rulepress.support.labels import ENGLISH, Labels
from rulepress.support.names import slug, title_from_name
from rulepress.translation.links import TranslatedNames, wiki_links

if TYPE_CHECKING:  # only the pages of other tools need these
    from rulepress.importers.syntax.elements import Elements
    from rulepress.importers.syntax.source import Expander

_FROM_OTHER_PAGES = ("creature", "embed", "original", "typed")  # kinds of `Input`


class Rendered(NamedTuple):
    """A page is cached in this form. It depends on other pages only through its `inputs`."""

    body: Deferred[Body]
    traits: Traits
    links: tuple[Link, ...]
    title: str
    description: str
    landmarks: Landmarks
    anchors: frozenset[str]
    calculators: tuple[str, ...]
    inputs: tuple[Input, ...]
    problems: tuple[Problem, ...]
    failed: bool  # so some of its anchors may be missing
    unrun: tuple[Unrun, ...]

    @property
    def html(self) -> str:
        """It has a slot for each of the links."""
        return self.body().html

    @property
    def sections(self) -> tuple[Section, ...]:
        """The first is the top of the page."""
        return self.body().sections

    def with_sections(self, sections: tuple[Section, ...]) -> "Rendered":
        """Give the page with other sections, and the same HTML."""
        body = Body(self.html, sections)
        return self._replace(body=made(body), landmarks=Landmarks.of(sections))


class Renderer:
    """A renderer makes the pages of one book."""

    def __init__(self, tables: Resolver, addresses: Addresses) -> None:
        self.tables = tables
        self.book = tables.book
        self.addresses = addresses
        self.includes = page_includes(self.book)
        self.table_inputs = TableInputs(tables)
        self.extensions = json.dumps(self.book.settings.markdown_extensions)
        self.bestiary = Bestiary(self.book, self._written_tree)
        self.translated_names = TranslatedNames(self.book, self._written_tree)

    @cached_property
    def liquid_site(self) -> Any:
        """This is Liquid's `site`.

        Its addresses are empty, since links from the root work anywhere.
        """
        from rulepress.importers.syntax.liquid import typed

        addresses = {
            "url": "",
            "baseurl": "",
            "github": {"url": "", "project_title": self.book.title},
        }
        return typed({"title": self.book.title, **self.book.site_values, **addresses})

    def render(self, page: PageSource) -> Rendered:
        """A page that fails is still rendered, as far as it can be, with its problems."""
        return _PageRun(self, page).rendered()

    def expanded(self, page: PageSource, call: Callable[[str, Passage], str]) -> str:
        """Return the Markdown of a plain folder's page, with its comments.

        `call` stands in for ours.
        """
        passage = page.passages[0]
        return _PageRun(self, page).expander(page, call).expanded(passage.text, passage, page)

    def read_file(self, path: str) -> str | None:
        """Read a file of a plain folder, for a page to include."""
        source = self.book.files.get(f"plain/{path}")
        if not source:
            return None
        if source.name in self._secret_files:
            raise SecretError(refusal("the page to include", Place(source.name, 1)))
        return source.read_text() if self.book.gm else cut_secrets(source.read_text()).public

    @cached_property
    def _secret_files(self) -> set[str]:
        return {each.page.place.file for each in self.book.withheld if each.is_secret}

    def embedded_page(self, address: str, path: str) -> PageSource | None:
        """Find the page that an embed in the page at `path` names."""
        name, _, _ = split_address(address)
        origin = self.addresses.pages.get(path)
        found = self.addresses.find(name, origin, wiki=address.startswith(WIKI))
        return found if isinstance(found, PageSource) else None

    def _written_tree(self, page: PageSource) -> Node:
        """Read what a page shows of its own text, without running its templates."""
        root = parse_html("")
        for passage in page.passages:
            if passage.dialect:
                text = _without_comments(passage.text, self.book)
                html = to_html(text, passage.dialect, Options(extensions=self.extensions))
                for node in tree.children(parse_html(html)):
                    root.insert_child(node)
        if not self.book.gm:
            remove_secret_elements(root)
        return root

    def is_plain(self, kind: str, *names: Any) -> bool:
        """Say whether this `Input` is part of a table that is shown just as its file has it."""
        is_of_table = kind not in (*_FROM_OTHER_PAGES, "file")
        return is_of_table and bool(self.table_inputs.origin(kind, *names))

    def digest(self, kind: str, *names: Any, roughly: bool = False) -> str:
        """Return a digest that changes whenever this `Input` does, and if rough, at other times."""
        if kind == "creature":
            return cache.digest(self.bestiary.find(*names))
        if kind == "original":
            return cache.digest(self.translated_names.originals.get(*names))
        if kind == "typed":
            return cache.digest(verdicts_for(names[0], self.tables))
        if kind not in ("file", "embed"):
            of_table = self.table_inputs.rough_digest if roughly else self.table_inputs.digest
            return of_table(kind, *names)
        read = self.read_file if kind == "file" else self.embedded_page
        try:
            return cache.digest(read(*names))
        except BookError:
            return ""


class _PageRun:
    def __init__(self, renderer: Renderer, page: PageSource) -> None:
        self.renderer = renderer
        self.book = renderer.book
        self.page = page
        self.run = TemplateRun(renderer.tables, renderer.includes, markdown=True)
        self.inputs = self.run.functions.inputs
        self.unrun: dict[Unrun, None] = {}
        self._html_of = lru_cache(maxsize=None)(self._html)  # a note may be embedded many times

    def rendered(self) -> Rendered:
        page = self.page
        run = self.run
        try:
            with budget.cpu_time_limit(limits.PAGE_SECONDS):
                root = self._tree(page)
                if self._may_take_title_from_heading():
                    promote_opening_heading(root, stem(page.path))
                if page.kind == "entry":
                    promote_name(root, _front_matter(page, "title"))
                embedder = Embedder(self._find, self._tree, self._warn, self._heading)
                embedder.fill(root, (page,))
                self._add_referrers(root)
                _relabel(root, self.book.labels)  # before search reads the page
                outline = self._outline(root)
        except (BookError, RecursionError) as error:
            run.report(error, page.place)
            root = parse_html("")
            outline = self._outline(root)
        _relabel(root, self.book.labels)  # and the blocks that the outline has put in
        if self.book.gm:
            self._mark_secrets(root)
        links = take_links(root, page.path)
        if self.book.translation:  # its places take the original's anchors later
            anchors = {section.anchor for section in outline.sections if not section.table}
            links += take_ids(root, anchors, page.path, len(links))
        boxes = root.css("[data-calculator]")
        heading = outline.sections[0].title
        # A name such as `take-cover-gmg` was made from the heading, which is the better title.
        first, hyphen, _ = stem(page.path).partition("-")
        is_from_heading = hyphen and slug(heading).startswith(f"{first}-")
        if self._is_named_by_file() and not is_from_heading:
            heading = ""
        body = Body(tree.inner_html(root), tuple(outline.sections))
        return Rendered(
            made(body),
            traits_of(body.html),
            links,
            _front_matter(page, "title") or heading or self._title(),
            _front_matter(page, "description") or _description(root, outline),
            Landmarks.of(body.sections),
            frozenset(outline.anchors),
            tuple(dict.fromkeys(attribute(box, "data-calculator") for box in boxes)),
            tuple(self.inputs),
            tuple(run.problems),
            run.failed,
            tuple(self.unrun),
        )

    def _mark_secrets(self, root: Node) -> None:
        page = self.page
        secret_marks.mark_boxes(root, self.book.labels)
        table = self.renderer.tables.get(page.table) if page.table else None
        row = table.find(page.row) if table is not None and page.row else None
        if page.secret or (table is not None and table.secret) or (row and row.secret):
            secret_marks.mark_page(root, self.book.labels)

    def _tree(self, page: PageSource) -> Node:
        """Passages in one dialect are read as one text, so that they share their references."""
        root: Node | None = None
        groups = groupby(page.passages, lambda passage: (passage.dialect, passage.secret))
        for (dialect, is_secret), passages in groups:
            html = self._html_of(page.path, dialect, tuple(passages))
            part = parse_html(html)
            if may_hold_hints(html) or ' map="' in html:
                apply_print_hints(part)
                apply_map_marks(part)
            if LINE_BREAK in html:
                apply_line_breaks(part)
            if self.book.conventions.imported and dialect and page.kind == "written":
                self._elements(page, dialect).convert(part)
            if may_hold_read_aloud(html):
                mark_read_aloud(part, self.book.labels)
            if not self.book.gm and may_hold_secrets(html):
                remove_secret_elements(part)
            if is_secret and not page.secret:  # house rules have added it to a public page
                part = secret_marks.in_secret_box(part)
            if root and root.first_child:
                make_ids_unique(part, f"-{len(tree.children(root))}")
                for node in tree.children(part):
                    root.insert_child(node)
            else:
                root = part
        assert root
        self._follow_tables(root, page)
        if self.run.placeholders.items:
            self.run.placeholders.restore(root)
        if self.book.translation and not page.passages[0].language:
            self._translate_links(root, page)
        return root

    def _follow_tables(self, root: Node, page: PageSource) -> None:
        if not root.css_first(MARKED):
            return
        self.inputs["typed", page.path] = None
        verdicts = verdicts_for(page.path, self.renderer.tables)
        with budget.limited():
            follow_tables(root, verdicts, self.run.functions.table, partial(self._warn, about=""))

    def _translate_links(self, root: Node, page: PageSource) -> None:
        for link in wiki_links(root):
            if target := self._find(attribute(link, "href"), page):
                self.inputs["original", target.path] = None
                self.renderer.translated_names.reword(link, target)

    def _heading(self, note: PageSource, written: str) -> str:
        self.inputs["original", note.path] = None
        return self.renderer.translated_names.heading(note, written)

    def _creature(self, name: str) -> Creature | None:
        self.inputs["creature", name] = None
        return self.renderer.bestiary.find(name)

    def _html(self, path: str, dialect: Dialect | None, passages: tuple[Passage, ...]) -> str:
        page = self.page
        if path != page.path:
            page = self.renderer.addresses.pages[path]
        text = "\n\n".join(self._filled(passage, page) for passage in passages)
        if dialect is None:
            return reveal(text)
        return self._markdown(text, dialect)

    def _markdown(self, text: str, dialect: Dialect) -> str:
        own = self.book.conventions
        # The gate has seen the page, but a template or an included file may have made a box since.
        if not self.book.gm:
            text = cut_secrets(text).public
        elif dialect == "mkdocs" and may_hold_secrets(text):
            text = as_admonitions(text)
        block_ids = own.imported or "[[" in text  # elsewhere, ^2 is more likely a power
        options = Options(
            own.hard_breaks,
            block_ids,
            own.uneven_tables,
            self._warn,
            own.maths,
            self.renderer.extensions,
            inline_notes=own.imported,
        )
        return to_html(text, dialect, options)

    def _elements(self, page: PageSource, dialect: Dialect) -> "Elements":
        from rulepress.importers.syntax.elements import Elements
        from rulepress.render.entries.statblock import statblock

        def note(kind: str, about: str) -> None:
            self.unrun[Unrun(kind, _place_in(page, about))] = None

        def converted(text: str) -> str:
            return self._markdown(self._visible(text), dialect)

        text = self._visible("\n\n".join(passage.text for passage in page.passages))
        draw = partial(statblock, labels=self.book.labels)
        return Elements(self.book, page, text, converted, note, self._warn, self._creature, draw)

    def _visible(self, text: str) -> str:
        return _without_comments(text, self.book)

    def _filled(self, passage: Passage, page: PageSource) -> str:
        """Return a passage's Markdown, once its template has run."""
        if page.kind == "entry":
            return self._entry(passage, page)
        text = self._visible(passage.text)
        if passage.plain:
            expander = self.expander(page, self._try)
            text = self._visible(expander.expanded(text, passage, page))
        elif (
            passage.template
            and not is_off(page.meta, "template")
            and any(sign in text for sign in ("{{", "{%", "{##"))
        ):
            text = self.run.render(text, passage.place, {"page": page.meta})
        return with_fields_shown(text) if self.book.conventions.titles_from_names else text

    def expander(self, page: PageSource, call: Callable[[str, Passage], str]) -> "Expander":
        from rulepress.importers.syntax.source import Expander

        def note(kind: str, about: str) -> None:
            self.unrun[Unrun(kind, _place_in(page, about))] = None

        def warn(message: str, about: str, kind: str) -> None:
            self.run.problems.warn(message, _place_in(page, about), kind)

        return Expander(self.book, self._read, call, note, warn, lambda: self.renderer.liquid_site)

    def _entry(self, passage: Passage, page: PageSource) -> str:
        """Write a row's page: its block, or else what the author's template makes of it."""
        table, row, _ = self.run.functions.find(page.table, page.row)
        if passage.dialect is None:
            self.inputs["layout", table.id] = None
            display = display_of(self.renderer.tables, table.id)
            notes = notes_html(table, (c for c in display.visible if row.text(c.key)))
            block = block_html(table, display.layout, row, self.book.labels)
            return block + str(self.run.place(notes) if notes else "")
        context = {"page": page.meta, "entry": RowValue(table, row)}
        text = self.run.render(passage.text, passage.place, context)
        mark = f'<p class="rp-tags">{new_mark(self.book.labels)}</p>'
        return f"{text}\n\n{self.run.place(mark)}" if row.added else text

    def _add_referrers(self, root: Node) -> None:
        """The lists are set aside, so that search does not find this page by another's name."""
        page = self.page
        run = self.run
        if page.kind != "entry":
            return
        self.inputs["referrers", page.table, page.row] = None
        for group in self.renderer.table_inputs.referrers.get((page.table, page.row), ()):
            root.insert_child(tree.make(root, "h2", {"data-anchor": group.anchor}, group.title))
            root.insert_child(str(run.place(referrers_html(group, self.book.labels))))
            run.placeholders.restore(root)

    def _try(self, call: str, passage: Passage) -> str:
        """In a plain folder, a call that fails stays as text, for it may be another tool's."""
        run = self.run
        earlier = run.problems
        run.problems = Problems()
        output = run.render(call, passage.place_of(call), {})
        earlier.extend(p._replace(severity="warning", kind="failed call") for p in run.problems)
        output = literal(call) if run.failed else output
        run.problems = earlier
        run.failed = False
        return output

    def _read(self, path: str) -> str | None:
        self.inputs["file", path] = None
        return self.renderer.read_file(path)

    def _find(self, address: str, origin: PageSource) -> PageSource | None:
        self.inputs["embed", address, origin.path] = None
        return self.renderer.embedded_page(address, origin.path)

    def _warn(self, message: str, about: str) -> None:
        self.run.problems.warn(message, _place_in(self.page, about), "Markdown")

    def _outline(self, root: Node) -> Outline:
        given = _front_matter(self.page, "title")
        own = root.css_first("h1")
        first = tree.first_visible_child(root) or root
        is_first = first.tag == "h1"
        if self._is_named_by_file() and not given:
            # Several top headings are sections of the note, and none of them its title.
            is_first &= len(root.css("h1")) == 1
            given = self._title()
        has_title = is_first or (own and not given)
        title = "" if has_title else given or self._title()
        is_named_glossary = stem(self.page.path).lower() == "glossary"
        glossary = is_on(self.page.meta, "glossary") or is_named_glossary
        glossary &= self.page.kind != "entry"
        return Outline(root, self.run.placeholders, title, self.book, glossary=glossary)

    def _may_take_title_from_heading(self) -> bool:
        page = self.page
        is_named = page.name or _front_matter(page, "title") or self._is_named_by_file()
        is_chapter = page.kind == "written" and bool(page.url)
        return self.book.conventions.imported and is_chapter and not is_named

    def _is_named_by_file(self) -> bool:
        page = self.page
        return (
            self.book.conventions.titles_from_names
            and page.kind == "written"
            and not is_index(page.path)
        )

    def _title(self) -> str:
        path = self.page.path
        if self.page.name:
            return self.page.name
        name = posixpath.basename(posixpath.dirname(path)) if is_index(path) else stem(path)
        return title_from_name(name) or self.book.title


def render_page(tables: Resolver, addresses: Addresses, page: PageSource) -> Rendered:
    """Render one page of a book that is not being built."""
    return Renderer(tables, addresses).render(page)


def page_html(path: str, tables: Resolver, problems: Problems) -> str:
    """Render one page on its own, as a sheet's panel shows it."""
    book = tables.book
    if path not in book.pages:
        raise BookError(f'no page "{path}"{suggest(path, book.pages)}')
    addresses = Addresses(book, book.pages.values(), tables.ids)
    page = Renderer(tables, addresses).render(book.pages[path])
    problems.extend(page.problems)
    reads.note("page", path)
    if any(kind in _FROM_OTHER_PAGES for kind, *_ in page.inputs):
        reads.note("pages")
    # Its links are checked when the site's pages are; here only its pictures have to be found.
    linker = Linker(addresses, dict.fromkeys(book.pages), tables, Problems())
    linker.used = UsedLinks(tables, render_page, Problems()) if book.used else None
    return linker.linked(page.html, page.links, book.pages[path])


def refuse_secret_page(path: str, book: Book) -> None:
    """Raise a `SecretError` if only the GM's edition has this page."""
    for each in book.withheld:
        if each.is_secret and each.page.path == path:
            raise SecretError(refusal(f'the page "{path}"', each.page.place))


def _without_comments(text: str, book: Book) -> str:
    if book.conventions.kramdown_comments:
        text = without_kramdown_comments(text)
    return without_comments(text) if book.conventions.percent_comments else text


def _place_in(page: PageSource, text: str) -> Place:
    holders = (passage for passage in page.passages if text in passage.text)
    return next(holders, page.passages[0]).place_of(text)


def _relabel(root: Node, labels: Labels) -> None:
    """Both Markdown parsers write English; the book may have words of its own."""
    for title in root.css(".admonition-title, summary"):
        text = title.text()
        key = f"box_{text.lower()}"
        if text == ENGLISH.get(key) and text != labels.get(key):
            title.inner_html = labels.html(key)
    for link in root.css(".footnote-backref"):
        link.attrs["title"] = labels("back_to_text")


def _front_matter(page: PageSource, key: str) -> str:
    value = page.meta.get(key)
    return " ".join(value.split()) if isinstance(value, str) else ""


def _description(root: Node, outline: Outline) -> str:
    for paragraph in root.css("p"):
        if not paragraph.attributes and len(text := visible_text(paragraph)) > 20:
            return shortened(text, 200)
    texts = [section.text for section in outline.sections if section.text]
    titles = [section.title for section in outline.sections[1:9]]
    opening = outline.sections[0].text
    first_text = texts[0] if texts else ""
    return shortened(opening or ", ".join(titles) or first_text, 200)

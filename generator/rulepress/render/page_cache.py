"""Render only the pages whose text or inputs differ from the last build's."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from rulepress.book.model import PageSource
from rulepress.problems import Problems
from rulepress.render.entries.sources import page_includes
from rulepress.render.model import Body
from rulepress.render.pages import Rendered, Renderer
from rulepress.render.templating.functions import offered_calculators, secret_calculators
from rulepress.render.templating.jinja import book_values
from rulepress.support import cache
from rulepress.support.deferred import Deferred
from rulepress.support.locales import in_locale
from rulepress.support.parallel import in_parallel
from rulepress.support.pauses import give_way


class _Entry(NamedTuple):
    fields: tuple[Any, ...]  # of the rendered page, after its body
    body_key: str
    inputs_key: str
    rough_key: str  # while this is the same, `inputs_key` is too, and need not be worked out


class PageCache:
    """`rendered` holds each page by its path, and `keys` a digest that changes with it."""

    def __init__(self, renderer: Renderer, problems: Problems) -> None:
        self.renderer = renderer
        self.problems = problems
        self.rendered: dict[str, Rendered] = {}
        self.keys: dict[str, tuple[str, str]] = {}  # of each page's source, and of its inputs
        book = renderer.book
        self._shared = cache.digest(
            (book_values(renderer.tables), book.labels, book.conventions, book.site_values),
            (
                renderer.extensions,
                book.settings.language,
                book.settings.units,
                [layer.settings.markdown for layer in book.layers],
            ),
            book.gm,
            (book.look.name, book.look.accent),  # plots have their colours in them
            offered_calculators(renderer.tables),
            secret_calculators(renderer.tables),
            [loaded.code for loaded in renderer.tables.packs],
            [(name, source.read_text()) for name, source in renderer.includes.items()],
            [each.read_text() for used in book.used for each in page_includes(used.book).values()],
        )
        self._stored = cache.ShardedCache[_Entry]("pages", book.cache_name)
        self._bodies = cache.BulkCache[Body]("bodies", book.cache_name)
        self._fresh: list[str] = []  # the paths of the pages that were rendered afresh
        self._entries: dict[str, _Entry] = {}  # by path

    def render(self, sources: Sequence[PageSource]) -> None:
        """Add these pages, from the cache or afresh."""
        stale = {}
        for source in sources:
            give_way()
            key = self._source_key(source)
            if not self._add_if_stored(source, key):
                stale[key] = source
        if any(source.kind == "entry" for source in stale.values()):
            _ = self.renderer.table_inputs.referrers  # once, and not in each worker
        fresh = in_parallel(self._rendered, list(stale.values()), batch=16)
        for done, (key, (page, digests)) in enumerate(zip(stale, fresh, strict=True)):
            self.renderer.tables.progress("Rendering pages", done, len(stale))
            inputs_key = self._inputs_key(page, digests)
            rough_key = self._inputs_key(page, roughly=True)
            entry = _Entry(page[1:], cache.digest(key, inputs_key), inputs_key, rough_key)
            self._add(stale[key], page, key, entry)
            self._fresh.append(stale[key].path)
            self.problems.extend(page.problems)

    def _rendered(self, source: PageSource) -> tuple[Rendered, dict[int, str]]:
        """Render a page, and digest those of its inputs that are plain, by their positions.

        Reading any other may report a fault of its table, which a worker would not pass on.
        """
        page = self.renderer.render(source)
        numbered = enumerate(page.inputs)
        plain = ((number, each) for number, each in numbered if self.renderer.is_plain(*each))
        return page, {number: self.renderer.digest(*each) for number, each in plain}

    def save(self) -> None:
        """A page with problems is not kept, as their hints depend on the rest of the book."""
        pages = self.rendered
        kept = {
            path: entry
            for path, entry in self._entries.items()
            if not (pages[path].problems or pages[path].failed)
        }
        fresh = {kept[path].body_key: pages[path].body() for path in self._fresh if path in kept}
        self._bodies.add(fresh, keeping={entry.body_key for entry in kept.values()})
        self._stored.keep_only({self.keys[path][0]: entry for path, entry in kept.items()})

    def _source_key(self, source: PageSource) -> str:
        """The texts are hashed as they are, since their `repr` would take far longer."""
        texts = [passage.text for passage in source.passages]
        passages = [(*passage.place, *passage[2:]) for passage in source.passages]
        fields = vars(source) | {"passages": passages}
        return cache.digest(self._shared, tuple(fields.values()), *texts)

    def _add_if_stored(self, source: PageSource, key: str) -> bool:
        """Take the stored page, unless something that it read has changed."""
        entry = self._stored.get(key)
        if not (entry and self._bodies.may_hold(entry.body_key)):
            return False
        body = Deferred(partial(_stored_body, self._bodies, entry.body_key, self.renderer, source))
        page = Rendered(body, *entry.fields)
        rough_key = self._inputs_key(page, roughly=True)
        if rough_key != entry.rough_key:
            if self._inputs_key(page) != entry.inputs_key:
                return False
            entry = entry._replace(rough_key=rough_key)
        self._add(source, page, key, entry)
        return True

    def _add(self, source: PageSource, page: Rendered, key: str, entry: _Entry) -> None:
        self._entries[source.path] = entry
        self.rendered[source.path] = page
        self.keys[source.path] = key, entry.inputs_key

    def _inputs_key(
        self, page: Rendered, known: Mapping[int, str] = {}, *, roughly: bool = False
    ) -> str:
        if not page.inputs:
            return ""
        digests = (
            known.get(number) or self.renderer.digest(*each, roughly=roughly)
            for number, each in enumerate(page.inputs)
        )
        return cache.digest(" ".join(digests))


def _stored_body(
    bodies: cache.BulkCache[Body], key: str, renderer: Renderer, source: PageSource
) -> Body:
    def render_again() -> Body:
        with in_locale(renderer.book.locale):
            return renderer.render(source).body()

    return bodies.fetch(key, render_again)

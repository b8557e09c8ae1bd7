"""Make the search index on another core, while a build goes on with links, menus and pages."""

from collections.abc import Callable, Container
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path

from rulepress.render.model import Edition
from rulepress.staging import Files, known_keys
from rulepress.support.lazy_files import LazyFile
from rulepress.support.parallel import in_background
from rulepress.web.search.files import search_files

# By its path, each file's key, and its content unless the last build has made that.
_Sent = dict[str, tuple[str, bytes | None]]


class SearchAhead(ExitStack):
    """Leaving its `with` block waits for every index that was begun."""

    def __init__(self, output: Path) -> None:
        super().__init__()
        self._site = output.resolve()
        self._results: dict[str, Callable[[], Files]] = {}  # by language

    def begin(self, edition: Edition) -> None:
        """Start on the index of one language. Call this in its locale."""
        listed = cache(partial(search_files, edition))
        work = in_background(lambda: _to_send(listed(), known_keys(self._site)), is_long=True)
        sent = self.enter_context(work)
        self._results[edition.book.settings.language] = cache(lambda: _received(sent(), listed))

    def wait(self) -> None:
        """Take all results now, so that the other processes end and give back their memory."""
        for result in self._results.values():
            result()

    def files(self, edition: Edition) -> Files:
        """List the files of a language's index, once it is made."""
        result = self._results.get(edition.book.settings.language)
        return result() if result else search_files(edition)


def _to_send(files: Files, known: Container[str]) -> _Sent:
    sent: _Sent = {}
    for path, file in files.items():
        key = file.key()
        sent[path] = key, None if key and key in known else file.make()
    return sent


def _received(sent: _Sent, listed: Callable[[], Files]) -> Files:
    """A file that was not sent is made after all, if the last site turns out to have lost it."""

    def make(path: str) -> bytes:
        return sent[path][1] or listed()[path].make()

    return {
        path: LazyFile(partial(make, path), partial(str, key)) for path, (key, _) in sent.items()
    }

"""The settings at the top of a page, between two lines of `---`."""

import pickle
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from rulepress.book.model import Passage
from rulepress.book.yaml_files import Document, parse_yaml
from rulepress.problems import BookError, Place, Problems
from rulepress.support import cache

_KeyLines = tuple[tuple[str, int], ...]

_OPENING = re.compile(r"\s*(---|\+\+\+)[ \t]*\n")
_CLOSING = {
    fence: re.compile(rf"^(?:{re.escape(fence)}|\.\.\.)[^\S\n]*(?:\n|\Z)", re.M)
    for fence in ("---", "+++")
}
_KEY = re.compile(r"""[\w"'-]+ ?:""")
_MARK = re.compile(
    r"""[\s{"']*((?:dg-)?publish|published|draft|secret)["']?\s*[:=：]\s*["']?(\w*)["'},\s]*(#.*)?""",
    re.IGNORECASE,
)


class _Header(NamedTuple):
    """These are the lines between the two fences."""

    text: str
    first_line: int
    fence: str
    is_closed: bool
    body_start: int  # in the page's text

    @property
    def is_yaml(self) -> bool:
        return self.is_closed and self.fence == "---"


_parsed_ahead: ContextVar[Mapping[tuple[str, int], bytes]] = ContextVar("parsed ahead")


@contextmanager
def parsed_ahead(texts: Iterable[str], owner: str, *, lenient: bool = False) -> Iterator[None]:
    """Have these pages' front matter ready within the block, from the cache or from all cores."""
    headers = [header for header in map(_header_of, texts) if header and header.is_yaml]
    jobs = {cache.digest(each.text, (each.first_line, lenient)): each for each in headers}
    parse = partial(_pickled_document, lenient=lenient)
    pickled = cache.cached_each("front-matter", owner, jobs, parse) if jobs else {}
    token = _parsed_ahead.set({jobs[key][:2]: document for key, document in pickled.items()})
    try:
        yield
    finally:
        _parsed_ahead.reset(token)


def _pickled_document(header: _Header, *, lenient: bool) -> bytes:
    """Each use unpickles a copy of its own. A fault is left for whoever reads the page."""
    try:
        return pickle.dumps(parse_yaml(header.text, "", header.first_line, lenient=lenient))
    except BookError:
        return b""


def _document(header: _Header, file: str, *, lenient: bool) -> Document:
    if pickled := _parsed_ahead.get({}).get(header[:2]):
        document: Document = pickle.loads(pickled)
        return document
    return parse_yaml(header.text, file, header.first_line, lenient=lenient)


def split_front_matter(
    text: str, file: str, problems: Problems, *, lenient: bool = False
) -> tuple[dict[str, Any], Passage]:
    """Give the front matter and the rest. Prose between two rules stays in the text.

    Where YAML cannot read the front matter, a line such as `published:false` still counts.
    """
    whole = Passage(text, Place(file, 1))
    found = _header_of(text)
    if not found:
        return {}, whole
    first_line = found.first_line
    if not found.is_closed:
        lines = takewhile(str.strip, found.text.split("\n"))
        marks, key_lines = _marks_in(list(lines), first_line)
        return marks, whole._replace(key_lines=key_lines)

    header = found.text.split("\n")[:-1]
    body = Passage(text[found.body_start :], Place(file, first_line + len(header) + 1))
    marks, key_lines = _marks_in(header, first_line)
    if not found.is_yaml:  # TOML, which only Hugo's importer reads
        return marks, whole._replace(key_lines=key_lines)
    try:
        document = _document(found, file, lenient=lenient)
    except BookError as error:
        if not marks and not _starts_with_key(header):
            return {}, whole
        problems.extend(error.problems)
        return marks, body._replace(key_lines=key_lines)
    if isinstance(document.value, dict):
        for key in document.value:
            line = document.lines.get((key,), 1)
            key_lines += ((key, line),)
        # In braces, YAML takes the whole of `published:false` for a key.
        marks |= _marks_in(list(document.value), first_line)[0]
        unread = {key: value for key, value in marks.items() if key not in document.value}
        return document.value | unread, body._replace(key_lines=key_lines)
    is_prose = "".join(header).strip() and not marks
    return marks, whole if is_prose else body._replace(key_lines=key_lines)


def front_matter_document(text: str) -> Document | None:
    """Parse a page's front matter, if it has any that YAML reads as keys and values."""
    header = _header_of(text)
    if not (header and header.is_yaml):
        return None
    try:
        document = _document(header, "", lenient=True)
    except BookError:
        return None
    return document if isinstance(document.value, dict) else None


def _header_of(text: str) -> _Header | None:
    opening = _OPENING.match(text)
    if not opening:
        return None
    fence = opening[1]
    first_line = opening[0].count("\n") + 1
    closing = _CLOSING[fence].search(text, opening.end())
    if not closing:
        return _Header(text[opening.end() :], first_line, fence, False, 0)
    return _Header(text[opening.end() : closing.start()], first_line, fence, True, closing.end())


def _starts_with_key(header: list[str]) -> bool:
    for line in header:
        entry = line.strip()
        if entry and not entry.startswith("#"):
            return bool(_KEY.match(entry))
    return False


def _marks_in(lines: list[str], first_line: int) -> tuple[dict[str, Any], _KeyLines]:
    """Find the lines that would keep a page back. An indented one may be part of a value."""
    marks = {}
    key_lines = []
    for number, line in enumerate(lines, first_line):
        found = _MARK.fullmatch(line)
        if not found:
            continue
        starts_at_margin = lines[0][:1].strip()
        if starts_at_margin and line[0].isspace():
            continue
        marks[found[1]] = found[2] or None
        key_lines.append((found[1], number))
    return marks, tuple(key_lines)

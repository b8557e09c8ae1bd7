"""Point each link of a page at its place in the site, and report those that lead nowhere."""

import html
import posixpath
import re
from collections.abc import Mapping
from urllib.parse import quote, unquote

from rulepress.book.files import plain_text
from rulepress.book.model import PageSource, Passage
from rulepress.compute.resolver import Resolver
from rulepress.problems import Place, Problems, did_you_mean, suggest
from rulepress.render.links.addresses import WIKI, Addresses
from rulepress.render.model import ROOT
from rulepress.render.text import escape
from rulepress.support.names import fold, words

_ADDRESS = re.compile(
    r"""(<(?:a|img|source|video|audio|link|script|iframe|embed)\s(?:[^<>]*?\s)??)"""
    r"""(href|src)=(?:"([^"\x01]*)"|'([^']*)')"""
)
_ELSEWHERE = re.compile(rf"(?!{WIKI}|file:)[A-Za-z][A-Za-z0-9+.-]+:|//|&#")
_ON_OWN_DISK = re.compile(r"file:|[A-Za-z]:")
_SOURCE_SET = re.compile(r"""(<(?:img|source)\s(?:[^<>]*?\s)??srcset=)(["'])([^"'<>]*)\2""")
_PARTS = re.compile(r"([^?#]*)(\?[^#]*)?(?:#(.*))?", re.S)
_MOST_HINTS = 50  # a suggestion is slow to find, and nobody reads a thousand


def site_address(url: str, anchor: str = "") -> str:
    """A page's URL and anchor as they stand in a link."""
    return quote(url) + (f"#{quote(anchor, safe=':')}" if anchor else "")


def with_pictures_found(markup: str, page: PageSource, addresses: Addresses) -> str:
    """For a page shown on its own, where only its pictures need to be found."""

    def picture(link: re.Match[str]) -> str:
        written = unquote(html.unescape(link[3] or link[4] or ""))
        found = addresses.find(written.removeprefix(WIKI), page, wiki=written.startswith(WIKI))
        return f'{link[1]}{link[2]}="{ROOT}{quote(found)}"' if isinstance(found, str) else link[0]

    return _ADDRESS.sub(picture, markup)


class Linker:
    """`anchors` holds each page's, by path, or `None` for a page that failed to render."""

    def __init__(
        self,
        addresses: Addresses,
        anchors: Mapping[str, frozenset[str] | None],
        tables: Resolver,
        problems: Problems,
    ) -> None:
        self.addresses = addresses
        self.anchors = anchors
        self.tables = tables
        self.problems = problems
        self.files: dict[str, Place] = {}  # those linked to, and from where
        self._faults = 0
        self._searched_to: dict[tuple[str, str], int] = {}

    def linked(self, markup: str, page: PageSource) -> str:
        if "srcset=" in markup:
            markup = _SOURCE_SET.sub(lambda found: self._source_set(found, page), markup)
        return _ADDRESS.sub(lambda link: link[1] + self._attribute(link, page), markup)

    def _source_set(self, found: re.Match[str], page: PageSource) -> str:
        def picture(address: re.Match[str]) -> str:
            if _ELSEWHERE.match(written := html.unescape(address[2])):
                return address[0]
            path = _split(written)[0]
            if not isinstance(target := self.addresses.find(path, page), str):
                self._report_missing(path, written, page)
                return address[0]
            self._note_file(target, written, page)
            return address[1] + ROOT + site_address(target)

        pictures = re.sub(r"(^\s*|,\s*)(\S*[^\s,])", picture, found[3])
        return f'{found[1]}"{pictures}"'

    def _attribute(self, link: re.Match[str], page: PageSource) -> str:
        raw = link[3] if link[3] is not None else link[4]
        if not raw or raw == "#" or _ELSEWHERE.match(raw):
            return link[0][len(link[1]) :]
        written = html.unescape(raw)
        path, query, fragment = _split(written)
        target = self.addresses.find(path, page, wiki=written.startswith(WIKI))
        if target is None:
            self._report_missing(path, written, page)
            return 'data-broken=""'
        if isinstance(target, str):
            self._note_file(target, written, page)
            return f'{link[2]}="{ROOT}{site_address(target, fragment)}"'
        anchor = self._anchor(fragment, target) if fragment else ""
        if fragment.startswith("fnref:") and anchor != fragment:
            return "hidden"  # the way back from a footnote that nothing cites
        extra = ""
        if anchor is None and self._report_anchor(fragment, target, written, page):
            extra = ' class="rp-removed" title="Removed by a house rule"'
        if target is page and anchor and not query:
            return f'{link[2]}="{site_address("", anchor)}"'
        address = quote(target.url) + escape(query) + site_address("", anchor or "")
        return f'{link[2]}="{ROOT}{address}"{extra}'

    def _note_file(self, path: str, written: str, page: PageSource) -> None:
        if path not in self.files:
            self.files[path] = self._where(written, page)[0]

    def _anchor(self, fragment: str, target: PageSource) -> str | None:
        anchors = self.anchors[target.path]
        if anchors is None or fragment in anchors or fragment == "top":
            return fragment
        # Each tool drops or keeps different signs when it makes an anchor from a heading.
        for likeness in (_letters, _letters_after_number):
            if alike := sorted(a for a in anchors if likeness(a) == likeness(fragment) != ""):
                return alike[0]
        return None

    def _report_missing(self, path: str, written: str, page: PageSource) -> None:
        self._faults += 1
        hint = ""
        if self._faults <= _MOST_HINTS:
            known = [*self.addresses.pages, *self.addresses.book.assets]
            name = posixpath.basename(path).lower()
            namesakes = [other for other in known if posixpath.basename(other).lower() == name]
            folder = posixpath.dirname(page.path) or "."
            hint = did_you_mean(
                path, (posixpath.relpath(other, folder) for other in namesakes or known)
            )
        hint = hint or "; add it, or fix the link"
        if _ON_OWN_DISK.match(path):
            hint = "; readers cannot reach your computer, so copy the file into the book"
        elif path.startswith("www."):
            hint = '; start a web address with "https://"'
        self._report(f'broken link: no page or file "{path}"{hint}', "broken link", written, page)

    def _report_anchor(
        self, fragment: str, target: PageSource, written: str, page: PageSource
    ) -> bool:
        """Report a missing anchor, and say whether it is a row that house rules removed."""
        for table_id in self.tables.ids if self.tables.parent else ():
            row = fragment.removeprefix(f"{table_id}-")
            table = self.tables.get(table_id) if row != fragment else None
            if table is not None and not table.find(row) and self.tables.removed_row(table_id, row):
                message = f'this links to "{row}", which house rules remove from "{table_id}"'
                place = self._where(written, page)[0]
                self.problems.warn(f"{message}; it is shown struck out", place, "removed row")
                return True
        self._faults += 1
        anchors = sorted(self.anchors[target.path] or ()) if self._faults <= _MOST_HINTS else []
        message = (
            f'broken link: no anchor "#{fragment}" in {target.path}{suggest(fragment, anchors)}'
        )
        self._report(message, "broken anchor", written, page)
        return False

    def _report(self, message: str, kind: str, written: str, page: PageSource) -> None:
        place, passage = self._where(written, page)
        if passage.plain or passage.inherited:
            self.problems.warn(message, place, kind)
        else:
            self.problems.error(message, place)

    def _where(self, written: str, page: PageSource) -> tuple[Place, Passage]:
        """The line of the next use of this address in the page's source."""
        bare = written.removeprefix(WIKI)
        forms = [f"({bare})", f"[[{unquote(bare)}", bare, unquote(bare), unquote(bare).strip("/")]
        start = self._searched_to.get((page.path, written), 0)
        for form in [*forms, bare.partition("#")[0] or "#"]:
            for passage in page.passages:
                if (at := passage.text.find(form, start)) >= 0 or (
                    at := passage.text.find(form)
                ) >= 0:
                    self._searched_to[page.path, written] = at + 1
                    return passage.place_of(form, at), passage
        return page.place, page.passages[0]


def _split(address: str) -> tuple[str, str, str]:
    """Path, query and fragment. docsify writes `#/page?id=fragment`."""
    address = address.removeprefix(WIKI)
    parts = _PARTS.fullmatch(address[1:] if address.startswith("#/") else address)
    assert parts
    path, query, fragment = (part or "" for part in parts.groups())
    if query.startswith("?id="):
        query, fragment = "", query.removeprefix("?id=")
    return _decoded(path), query, _decoded(fragment)


def _decoded(text: str) -> str:
    return plain_text(unquote(text))


def _letters(anchor: str) -> str:
    return "".join(words(fold(anchor.removeprefix("user-content-"))))


def _letters_after_number(anchor: str) -> str:
    return _letters(anchor).lstrip("0123456789")

"""Obsidian's and docsify's additions to Markdown: wiki links, embeds and link options."""

import posixpath
import re
from collections.abc import Callable
from urllib.parse import quote, unquote

from rulepress.book.model import PageSource
from rulepress.book.pages import is_markdown
from rulepress.problems import BookError
from rulepress.render.links.addresses import WIKI, Addresses
from rulepress.render.text import escape, hide, literal, outside_code
from rulepress.support import limits

_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]{1,300}?)(?:\\?\|([^\[\]\n]{0,300}))?\]\](?!\()")
_DOCSIFY_OPTION = re.compile(r"""(!?)\[([^\[\]\n]*)\]\(([^\s()]+) +(["']):([^\n]*?)\4\)""")
_DOCSIFY_HEADING = re.compile(r"^(#+ .*?) +:id=([\w-]+) *$", re.M)
_DOCSIFY_IGNORE = re.compile(r" *(<!-- *)?\{docsify-ignore(-all)?\}( *-->)?")
_TEMPLATE_TAG = re.compile(r"\{\{.{0,2000}?\}\}|\{%.{0,2000}?%\}", re.S)
_BLOCK_ID = re.compile(r"(?:^| )\^([A-Za-z0-9-]{2,}|[A-Za-z])[ \t]*$", re.M)
_PICTURE = re.compile(r"\.(png|jpe?g|gif|svg|webp|avif|bmp)$", re.I)
_SIZE = re.compile(r"(\d+)(x\d+)?")
_DEEPEST = 6


class Wiki:
    """Expands one page."""

    def __init__(
        self, addresses: Addresses, warn: Callable[[str, str], None], obsidian: bool
    ) -> None:
        self.addresses = addresses
        self.warn = warn
        self.obsidian = obsidian
        self.embedded = 0

    def expand(self, text: str, page: PageSource, within: tuple[str, ...] = ()) -> str:
        if not any(sign in text for sign in ("[[", " ':", ' ":', " :id=", "{docsify", "%%", "^")):
            return text
        within = (*within, page.path)

        def change(text: str) -> str:
            text = _TEMPLATE_TAG.sub(
                lambda tag: hide(tag[0], "[^"), text
            )  # [[1, 2]] is a list there
            if self.obsidian:
                text = re.sub(r"%%.*?%%", "", text, flags=re.S)
            if self.obsidian or "[[" in text or self.addresses.book.plain:
                text = _BLOCK_ID.sub(r' <span id="^\1"></span>', text)
            text = _DOCSIFY_HEADING.sub(r"\1 {#\2}", _DOCSIFY_IGNORE.sub("", text))
            text = _DOCSIFY_OPTION.sub(lambda link: self.docsify_link(link, page, within), text)
            return _WIKI_LINK.sub(lambda link: self.wiki_link(link, page, within), text)

        return outside_code(text, change, "[%^{")

    def wiki_link(self, link: re.Match[str], page: PageSource, within: tuple[str, ...]) -> str:
        target, label = link[2].strip(), (link[3] or "").strip()
        name, _, fragment = target.partition("#")
        address = (
            WIKI + quote(name.strip()) + (f"#{quote(fragment.split('#')[-1])}" if fragment else "")
        )
        if link[1] and _PICTURE.search(name):
            size = _SIZE.fullmatch(label.rpartition("|")[2])
            alt = label.rpartition("|")[0] if size else label
            return _picture(address, alt or posixpath.basename(name).rpartition(".")[0], size)
        if link[1] and isinstance(note := self.addresses.find(name, page, wiki=True), PageSource):
            if (embedded := self.embed(note, fragment, within)) is not None:
                return _at_margin(embedded, link)
            self.warn(f"{link[0]} cannot be embedded here, so it is a link", link[0])
        shown = label or " › ".join(filter(None, target.replace("#^", "#").split("#")))
        return f"[{literal(shown)}]({address})"

    def docsify_link(self, link: re.Match[str], page: PageSource, within: tuple[str, ...]) -> str:
        if link[1]:
            return _picture(link[3], link[2], _SIZE.search(link[5].partition("size=")[2]))
        if link[5].startswith("include") and is_markdown(link[3]):
            note = self.addresses.find(unquote(link[3]), page)
            if isinstance(note, PageSource) and (text := self.embed(note, "", within)) is not None:
                return _at_margin(text, link)
        return f"[{link[2]}]({link[3]})"

    def embed(self, note: PageSource, fragment: str, within: tuple[str, ...]) -> str | None:
        text = _part(note.passages[0].text, fragment.split("#")[-1])
        if text is None or within.count(note.path) > bool(fragment) or len(within) > _DEEPEST:
            return None
        self.embedded += len(text) + 1000
        if self.embedded > limits.TEMPLATE_OUTPUT:
            raise BookError(f"this embeds over the limit of {limits.TEMPLATE_OUTPUT:,} characters")
        # The page has a title already.
        text = re.sub(r"\A\s*# ", "## ", text)
        return self.expand(_rebased(text, note), note, within).strip("\n")


def _picture(address: str, alt: str, size: re.Match[str] | None) -> str:
    width = f' width="{size[1]}"' if size else ""
    return f'<img src="{escape(address)}" alt="{literal(alt)}"{width}>'


def _at_margin(text: str, link: re.Match[str]) -> str:
    """Embedded text as blocks of its own, inside whatever quote or list holds the link."""
    before = link.string[link.string.rfind("\n", 0, link.start()) + 1 : link.start()]
    margin = before[: len(before) - len(before.lstrip(" >\t"))]
    return f"\n\n{text}\n\n".replace("\n", "\n" + margin)


def _rebased(text: str, note: PageSource) -> str:
    """Make a note's own links work from wherever it is embedded."""
    folder = quote(posixpath.dirname(note.path))
    text = text.replace("[[#", f"[[{note.path}#").replace("](#", f"](/{quote(note.path)}#")
    return re.sub(r"\]\((?![/<]|\w+:)", f"](/{folder}/" if folder else "](/", text)


def _part(text: str, fragment: str) -> str | None:
    """A whole note, the section under one of its headings, or the block with an id."""
    if not fragment:
        return text
    if fragment.startswith("^"):
        blocks = re.split(r"\n\s*\n", re.sub(r"(?m)^#+ .*", r"\n\g<0>\n", text))
        for index, block in enumerate(blocks):
            for line in block.split("\n"):
                if line.rstrip().endswith(fragment):
                    own = line if re.match(r"\s*[-*+] ", line) else block
                    return _BLOCK_ID.sub("", own).strip() or blocks[index - 1]
        return None
    heading = re.search(rf"^(#+) +{re.escape(fragment.strip())} *$", text, re.M | re.I)
    if not heading:
        return None
    end = re.compile(rf"^#{{1,{len(heading[1])}}} ", re.M).search(text, heading.end())
    return text[heading.start() : end.start() if end else None]

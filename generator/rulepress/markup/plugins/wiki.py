"""Links as Obsidian and docsify write them: `[[Page|text]]`, embeds, `^block-ids` and options."""

import posixpath
import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from rulepress.markup.plugins import add_line_rule, push_inline
from rulepress.markup.text import BREAK, IN_CELL, STAND_INS, WIKI, escape

_BAR = STAND_INS["|"]
_WIKI_LINK = re.compile(
    rf"(!?)\[\[([^\[\]{_BAR}\n]{{1,300}}?)(?:\\?{_BAR}([^\[\]\n]{{0,300}}))?\]\](?!\()"
)
_BRACKETED = re.compile(r"\[\[[^\[\]\n]+\]\](?!\()")
_FILE_ADDRESS = re.compile(
    r"""(?<=\]\()[^\s()<>"][^\n()<>"]*?\.\w{2,5}(?:#[^\n()"]*?)?(?=\)| +["'])"""
)
_BLOCK_ID = re.compile(r"(?<!\S)\^([A-Za-z0-9-]{2,}|[A-Za-z])(?=[ \t]*$)", re.M)
_PICTURE = re.compile(r"\.(png|jpe?g|gif|svg|webp|avif|bmp)$", re.I)
_SIZE = re.compile(r"(\d+)(x\d+)?")
# Virtual tabletops write rolls in the same brackets: [[1d6]], [[/r d20]].
_NAMES_A_PAGE = re.compile(r"(?!/\w+ |\d*d\d)(?=.*[^\W\d_])", re.I)
_ADDRESS_SIGNS = str.maketrans({"%": "%25", "?": "%3F"})


def add_to(parser: MarkdownIt) -> None:
    """An embed is left as a link with `data-embed`, since only the book can find its page."""
    parser.core.ruler.before("block", "protect_links", _protect_links)
    add_line_rule(parser, _BLOCK_ID, _block_id_line)
    parser.inline.ruler.before("link", "wiki_link", _wiki_link)
    parser.inline.ruler.push("block_id", _block_id)
    parser.core.ruler.after("inline", "link_options", _link_options)


def add_to_cells(parser: MarkdownIt) -> None:
    """Only links, since a cell has no pictures or embeds."""
    parser.core.ruler.before("block", "protect_bars", _protect_bars)
    parser.inline.ruler.before("link", "wiki_link", _wiki_link_in_cell)


def _protect_bars(state: StateCore) -> None:
    state.src = _BRACKETED.sub(lambda link: link[0].replace("|", _BAR), state.src)


def _wiki_link_in_cell(state: StateInline, silent: bool) -> bool:
    link = _WIKI_LINK.match(state.src, state.pos, state.posMax)
    if not link or state.linkLevel or "!" in (link[1], state.src[: state.pos][-1:]):
        return False
    return bool(_NAMES_A_PAGE.match(link[2])) and _wiki_link(state, silent, f" {IN_CELL}")


def _protect_links(state: StateCore) -> None:
    """Keep links whole that CommonMark would cut short.

    Those are a wiki link with a bar in a table, a file's name with a space, and `[a link][^1]`.
    """
    _protect_bars(state)
    text = state.src.replace("][^", f"]{BREAK}[^")
    state.src = _FILE_ADDRESS.sub(lambda address: address[0].replace(" ", STAND_INS[" "]), text)


def _wiki_link(state: StateInline, silent: bool, mark: str = "") -> bool:
    if silent or not (link := _WIKI_LINK.match(state.src, state.pos, state.posMax)):
        return False
    target, label = link[2].strip(), (link[3] or "").strip()
    name, *headings = target.translate(_ADDRESS_SIGNS).split("#")
    address = escape(WIKI + "#".join([name.strip(), *headings[-1:]]))
    if link[1] and _PICTURE.search(name):
        size = _SIZE.fullmatch(label.rpartition(_BAR)[2])
        alt = label.rpartition(_BAR)[0] if size else label
        alt = alt or posixpath.basename(target).rpartition(".")[0]
        width = f' width="{size[1]}"' if size else ""
        html = f'<img src="{address}" alt="{escape(alt)}"{width}>'
    else:
        shown = label or " › ".join(filter(None, target.replace("#^", "#").split("#")))
        html = f'<a href="{address}"{" data-embed" if link[1] else mark}>{escape(shown)}</a>'
    state.push("html_inline", "", 0).content = html
    state.pos = link.end()
    return True


def _block_id_line(state: StateBlock, _line: int, _end: int, found: re.Match[str]) -> None:
    """On a line of its own it names the block above, and is no row of a table there."""
    push_inline(state, found[0], "p")


def _block_id(state: StateInline, silent: bool) -> bool:
    found = _BLOCK_ID.match(state.src, state.pos)
    if silent or not found or not state.env["options"].block_ids:
        return False
    state.push("html_inline", "", 0).content = f'<span id="{found[0]}"></span>'
    state.pos = found.end()
    return True


def _link_options(state: StateCore) -> None:
    """docsify takes a title that starts with a colon as options: `':include'`, `':size=50'`.

    Obsidian takes a size from the end of a picture's text: `![map|100](map.png)`.
    """
    for token in (token for block in state.tokens for token in block.children or ()):
        if token.type == "image" and token.children and token.children[-1].type == "text":
            text, bar, last = token.children[-1].content.rpartition("|")
            if bar and (found := _SIZE.fullmatch(last.strip())):
                token.children[-1].content, token.attrs["width"] = text, found[1]
        if (title := str(token.attrs.get("title", ""))).startswith(":"):
            del token.attrs["title"]
            if token.type == "image" and (size := _SIZE.match(title.partition("size=")[2])):
                token.attrs["width"] = size[1]
            elif title.startswith(":include"):
                token.attrs["data-embed"] = ""

"""Plugins for markdown-it. Each module's `add_to` gives a parser its rules.

A block rule is called with a line's number, and an inline rule with a position. Either returns
whether its syntax starts there. With `silent`, it only answers that and adds no token.
"""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

LineRule = Callable[[StateBlock, int, int, re.Match[str]], bool | None]


def add_line_rule(parser: MarkdownIt, pattern: re.Pattern[str], rule: LineRule) -> None:
    """Call `rule` at each line that starts with `pattern`, even with no blank line before it.

    The rule gets the line, the last line and the match. It returns `False` to decline.
    """

    def block_rule(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        if not (found := match_line(state, line, pattern)) or silent:
            return bool(found)
        state.line = line + 1
        return rule(state, line, end, found) is not False

    interrupts = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("fence", rule.__name__, block_rule, {"alt": interrupts})


def match_line(state: StateBlock, line: int, pattern: re.Pattern[str]) -> re.Match[str] | None:
    """Match from the line's first sign, unless the line is indented code."""
    found = pattern.match(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line])
    return found if found and not state.is_code_block(line) else None


def parse_indented(state: StateBlock, first: int, end: int, indent: int) -> None:
    """Read the lines from `first` on, for as long as they are indented this far."""
    outer, state.blkIndent, state.line = state.blkIndent, indent, first
    state.md.block.tokenize(state, first, end)
    state.blkIndent = outer


def parse_after_marker(state: StateBlock, line: int, end: int, marker: re.Match[str]) -> None:
    """Read the rest of a line, and the indented lines under it, as a list reads an item."""
    before = state.tShift[line], state.sCount[line]
    state.tShift[line], state.sCount[line] = marker.end() - state.bMarks[line], before[1] + 2
    parse_indented(state, line, end, state.sCount[line])
    state.tShift[line], state.sCount[line] = before


def push_html(state: StateBlock, html: str) -> None:
    """Add HTML as it is."""
    state.push("html_block", "", 0).content = html


def push_inline(state: StateBlock, markdown: str, tag: str = "") -> None:
    """Add inline Markdown, within an element if a `tag` is given."""
    if tag:
        state.push(f"{tag}_open", tag, 1)
    token = state.push("inline", "", 0)
    token.content, token.children = markdown.strip(), []
    if tag:
        state.push(f"{tag}_close", tag, -1)

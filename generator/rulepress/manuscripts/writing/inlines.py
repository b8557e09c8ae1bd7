"""Write the inside of a paragraph: its words, calls, links, pictures and the marks of its notes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rulepress.manuscripts.document import Break, Inline, NoteReference, Picture, Tab, Text
from rulepress.manuscripts.writing.calls import Call, calls_in, lacks_a_brace
from rulepress.manuscripts.writing.emphasis import LINK, SECRET, Piece, markdown_of
from rulepress.manuscripts.writing.escaping import escaped
from rulepress.manuscripts.writing.page_context import PageContext
from rulepress.markup.text import LINE_BREAK, plain_text

_GAP = re.compile(r"[^\S\u00a0\u202f\u3000]+")
_PIXELS_IN_POINT = 4 / 3
_FULL_WIDTH = 420  # points; a picture as wide as this filled Word's page
_BROKEN_CALL = (
    "this call cannot be read; check that its quotes and brackets are in pairs, and that commas"
    ' stand between its parts, as in {{ cell("weapons", "axe", "cost") }}'
)
_NO_BRACE = "this call lacks a brace; it must start with {{ and end with }}"
_NEW_LINE = "\\\n"


class Setting(NamedTuple):
    """The place where a paragraph stands decides how its inside may be written."""

    without: frozenset[str] = frozenset()  # marks that the place gives of itself
    line_break: str = _NEW_LINE
    starts_line: bool = True


class _FoundCall(NamedTuple):
    call: Call
    look: Text


def inline_markdown(inlines: Sequence[Inline], context: PageContext, setting: Setting) -> str:
    pieces: list[Piece] = []
    addresses: dict[str, str] = {}
    for inline in _with_calls(inlines, context):
        look = inline.look if isinstance(inline, _FoundCall) else inline
        link = look.link if isinstance(look, Text | Picture) else ""
        if link and link not in addresses:
            addresses[link] = context.address(link)
        marks = _marks_of(look, addresses.get(link, "")) - setting.without
        pieces += _pieces_of(inline, marks, context)
    spaced = _with_gaps_settled(pieces, setting)
    return markdown_of(spaced, starts_line=setting.starts_line)


def _marks_of(inline: Inline, address: str) -> frozenset[str]:
    if not isinstance(inline, Text):
        return _marks(address, inline.is_secret)
    is_underlined = inline.underline and not inline.link
    switches = (inline.bold, inline.italic, inline.strike, is_underlined)
    return _marks(address, inline.is_secret, switches, inline.script)


@lru_cache(maxsize=1000)
def _marks(
    address: str, is_secret: bool, switches: tuple[bool, ...] = (), script: str = ""
) -> frozenset[str]:
    marks = {SECRET: is_secret, LINK + address: bool(address)}
    marks.update(zip(("strong", "em", "del", "u"), switches, strict=False))
    marks["sup"] = script == "super"
    marks["sub"] = script == "sub"
    return frozenset(mark for mark, is_on in marks.items() if is_on)


def _pieces_of(
    inline: Inline | _FoundCall, marks: frozenset[str], context: PageContext
) -> Iterator[Piece]:
    if isinstance(inline, _FoundCall):
        marks = marks & {SECRET} if inline.call.is_block else marks
        yield Piece("call", f"{{{{ {inline.call.expression} }}}}", marks)
    elif isinstance(inline, Text):
        text = plain_text(inline.text).replace(LINE_BREAK, " ")
        if "  " in text or not text.isprintable():
            text = _GAP.sub(" ", text)
        words = text.strip()
        first, _, last = text.partition(words) if words else (text, "", "")
        if first:
            yield Piece("space", first)
        if words:
            yield Piece("text", words, marks)
        if last:
            yield Piece("space", last)
    elif isinstance(inline, Picture):
        # Word keeps the text away from a floating picture, so the author typed no spaces there.
        margin = [Piece("space", " ")] if inline.is_floating else []
        yield from [*margin, Piece("markup", _picture(inline, context), marks), *margin]
    elif isinstance(inline, NoteReference):
        yield Piece("markup", f"[^{context.cite(inline)}]", marks)
    elif isinstance(inline, Break) and inline.kind == "line":
        yield Piece("break", "")
    elif isinstance(inline, Tab):
        yield Piece("space", "\t")
    else:
        yield Piece("space", " ")


def _picture(picture: Picture, context: PageContext) -> str:
    description = " ".join(plain_text(picture.description).split())
    path = context.pictures.paths[picture.data]
    markdown = f"![{escaped(description, '[', ']')}]({path})"
    if not picture.width or picture.width >= _FULL_WIDTH:
        return markdown
    width = max(1, round(picture.width * _PIXELS_IN_POINT))
    return f"{markdown}{{width={width}}}"


def _with_gaps_settled(pieces: list[Piece], setting: Setting) -> list[Piece]:
    """Make one of each run of spaces and breaks, with the marks that both its neighbours have."""
    if not any(map(_is_gap, pieces)):
        return pieces
    runs = [list(run) for _, run in groupby(pieces, _is_gap)]
    settled: list[Piece] = []
    for index, run in enumerate(runs):
        if not _is_gap(run[0]):
            settled += run
        elif 0 < index < len(runs) - 1:
            before = settled[-1].marks
            after = runs[index + 1][0].marks
            marks = before & after
            has_break = any(piece.kind == "break" for piece in run)
            if not has_break or setting.line_break == " ":
                spaces = "".join(piece.text for piece in run)
                # A wide space keeps apart what a tab did, as in "Speed 30" and "Armour 12".
                space = "\u2003" if "\t" in spaces and setting.line_break != " " else " "
                settled.append(Piece("space", _GAP.sub(space, spaces) or " ", marks))
            elif SECRET in before | after:  # a line that is cut out would end the paragraph
                settled.append(Piece("break", "<br>", marks))
            else:
                settled.append(Piece("break", setting.line_break, marks))
    return settled


def _is_gap(piece: Piece) -> bool:
    return piece.kind in ("space", "break")


def _with_calls(inlines: Sequence[Inline], context: PageContext) -> Iterator[Inline | _FoundCall]:
    """Yield the inlines, with each call as one, however Word has split it."""
    if "{" not in "".join(map(_characters, inlines)):
        yield from inlines
        return
    for is_text, group in groupby(inlines, _may_be_in_call):
        run = list(group)
        text = "".join(map(_characters, run))
        if lacks_a_brace(text):
            context.problems.error(_NO_BRACE, context.place)
        at = 0
        for call in calls_in(text) if is_text else ():
            if not call.is_whole:
                context.problems.error(_BROKEN_CALL, context.place)
                continue
            yield from _between(run, at, call.start)
            within = _between(run, call.start, call.end)
            parts = [each for each in within if isinstance(each, Text)]
            look = replace(parts[0], is_secret=any(part.is_secret for part in parts))
            yield _FoundCall(call._replace(expression=plain_text(call.expression)), look)
            at = call.end
        yield from _between(run, at, len(text)) if at else run


def _may_be_in_call(inline: Inline) -> bool:
    return isinstance(inline, Text | Tab | Break)


def _characters(inline: Inline) -> str:
    return inline.text if isinstance(inline, Text) else " "


def _between(run: list[Inline], start: int, end: int) -> Iterator[Inline]:
    at = 0
    for inline in run:
        if isinstance(inline, Text):
            first = max(start - at, 0)
            last = max(end - at, 0)
            if text := inline.text[first:last]:
                yield replace(inline, text=text)
            at += len(inline.text)
        else:
            if start <= at < end:
                yield inline
            at += 1

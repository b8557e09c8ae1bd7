"""Write marked pieces of a paragraph as Markdown, with HTML only where its signs would misread."""

import unicodedata
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rulepress.manuscripts.writing.escaping import EDGE, UNKNOWN, escaped

SECRET = "secret"
LINK = "link "  # starts a mark, and is followed by the address
_SIGNS = {"strong": "**", "em": "*", "del": "~~"}
_ORDER = ("u", "del", "strong", "em", "sup", "sub")  # outermost first, among those of one extent

Kind = Literal["text", "space", "break", "markup", "call"]


class Piece(NamedTuple):
    """Each mark of a piece is `SECRET`, a link, or the name of an HTML element."""

    kind: Kind
    text: str
    marks: frozenset[str] = frozenset()


@dataclass(slots=True)
class _Span:
    mark: str
    is_nested: bool  # within other emphasis
    as_html: bool = False


@dataclass(slots=True)
class _Token:
    kind: Kind | Literal["open", "close"]
    text: str = ""
    span: _Span | None = None

    @property
    def is_sign(self) -> bool:
        return bool(self.span and self.span.mark in _SIGNS and not self.span.as_html)

    @property
    def is_secret_tag(self) -> bool:
        return bool(self.span and self.span.mark == SECRET)

    @property
    def written(self) -> str:
        """Give the token's Markdown, though a text is not yet escaped."""
        if not self.span:
            return self.text
        mark = self.span.mark
        opens = self.kind == "open"
        if self.is_sign:
            return _SIGNS[mark]
        if mark == SECRET:
            return f'<span class="{SECRET}">' if opens else "</span>"
        if mark.startswith(LINK):
            return "[" if opens else f"]({mark.removeprefix(LINK)})"
        return f"<{mark}>" if opens else f"</{mark}>"


def markdown_of(pieces: list[Piece], *, starts_line: bool = True) -> str:
    """Write the pieces. A space or a break must have only the marks that both neighbours have."""
    tokens: list[_Token] = []
    _add_tokens(pieces, frozenset(), tokens)
    while misread := [token.span for token in _misread(tokens) if token.span]:
        for span in misread:
            span.as_html = True
    parts = []
    is_line_start = starts_line  # for players, who do not get the secret words
    is_in_secret = False
    for index, token in enumerate(tokens):
        written = token.written
        if token.kind == "text":
            before = _neighbour(tokens, index, -1)
            after = _neighbour(tokens, index, 1)
            if is_line_start and not is_in_secret:
                written = _escaped_from_start(written, after)
            else:
                written = escaped(written, " " if before == EDGE else before, after)
        parts.append(written)
        if token.is_secret_tag:
            is_in_secret = token.kind == "open"
        elif not is_in_secret and token.text != " ":
            is_line_start = token.text.endswith("\n")
    return "".join(parts)


def _escaped_from_start(text: str, after: str) -> str:
    words = text.lstrip()
    margin = text[: len(text) - len(words)]
    return margin + escaped(words, EDGE, after)


def _add_tokens(pieces: list[Piece], open_marks: frozenset[str], tokens: list[_Token]) -> None:
    at = 0
    while at < len(pieces):
        piece = pieces[at]
        if not (marks := piece.marks - open_marks):
            _add_leaf(piece, tokens)
            at += 1
            continue
        ends = {mark: _end_of(mark, pieces, at) for mark in marks}
        mark = min(marks, key=lambda each: _rank(each, ends[each]))
        end = ends[mark]
        # A secret is cut out whole, and a link is one link, so other marks stop at their edges.
        if mark != SECRET:
            end = _first_with(SECRET, pieces, at, end) if SECRET not in open_marks else end
        end = _without_last_spaces(pieces, at, end)
        if piece.kind in ("space", "break"):
            _add_leaf(piece, tokens)
            at += 1
            continue
        span = _Span(mark, is_nested=not open_marks.isdisjoint(_SIGNS))
        tokens.append(_Token("open", span=span))
        _add_tokens(pieces[at:end], open_marks | {mark}, tokens)
        tokens.append(_Token("close", span=span))
        at = end


def _add_leaf(piece: Piece, tokens: list[_Token]) -> None:
    kind: Kind = "text" if piece.kind == "space" else piece.kind
    if kind == "text" and tokens and tokens[-1].kind == "text":
        tokens[-1].text += piece.text
    else:
        tokens.append(_Token(kind, piece.text))


def _rank(mark: str, end: int) -> tuple[bool, int, int]:
    order = _ORDER.index(mark) if mark in _ORDER else -1
    return mark != SECRET, -end, order


def _end_of(mark: str, pieces: list[Piece], start: int) -> int:
    end = start
    while end < len(pieces) and mark in pieces[end].marks:
        end += 1
    return end


def _first_with(mark: str, pieces: list[Piece], start: int, end: int) -> int:
    while start < end and mark not in pieces[start].marks:
        start += 1
    return start


def _without_last_spaces(pieces: list[Piece], start: int, end: int) -> int:
    while end > start and pieces[end - 1].kind in ("space", "break"):
        end -= 1
    return end


def _neighbour(tokens: list[_Token], index: int, step: int) -> str:
    """Give the character that comes before a token, or after it."""
    index += step
    if not 0 <= index < len(tokens):
        return EDGE
    token = tokens[index]
    if token.is_secret_tag:
        is_outside = token.kind == ("open" if step > 0 else "close")
        if is_outside:
            return UNKNOWN
    return token.written[0 if step > 0 else -1]


def _misread(tokens: list[_Token]) -> list[_Token]:
    """List the signs that CommonMark's rules of flanking might not pair as they are meant."""
    misread = []
    start = 0
    while start < len(tokens):
        end = start
        while end < len(tokens) and tokens[end].is_sign:
            end += 1
        run = tokens[start:end]
        if run and not _is_clear(tokens, start, end):
            # The others may be clear once the last is a tag.
            misread.append(run[-1])
        start = end + 1
    return misread


def _is_clear(tokens: list[_Token], start: int, end: int) -> bool:
    run = tokens[start:end]
    kinds = {token.kind for token in run}
    if len(kinds) > 1:
        return False
    before = _neighbour(tokens, start, -1)
    after = _neighbour(tokens, end - 1, 1)
    outside, inside = (before, after) if kinds == {"open"} else (after, before)
    if outside.isspace():
        return True
    is_nested = any(token.span.is_nested for token in run if token.span)
    beside = tokens[max(start - 1, 0) : end + 1]
    if outside == UNKNOWN or any(token.kind == "call" for token in beside):
        return outside in ".,;:)" and not is_nested
    if len({token.written[0] for token in run}) > 1:
        inside = "~"  # each sign has the other beside it
    if _is_punctuation(outside) and not _is_punctuation(inside):
        return True
    # The sign could open or close, which is safe only if there is nothing else to pair it with.
    is_alone = len(run) == 1 and not is_nested
    is_flanking = _is_punctuation(outside) or not _is_punctuation(inside)
    return is_alone and is_flanking and not _touches_nested(tokens, run[0])


def _touches_nested(tokens: list[_Token], sign: _Token) -> bool:
    """Say whether the sign's partner is part of a longer run, whose length changes the rules."""
    for index, token in enumerate(tokens):
        if token.span is sign.span and token is not sign:
            beside = tokens[max(index - 1, 0) : index + 2]
            return sum(each.is_sign for each in beside) > 1
    return False


def _is_punctuation(character: str) -> bool:
    return unicodedata.category(character)[0] in "PS"

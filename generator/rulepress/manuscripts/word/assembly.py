"""The lines that have been read are made into the inlines and blocks of a document."""

import re
from dataclasses import replace
from typing import NamedTuple

from rulepress.manuscripts.document import (
    Block,
    Box,
    Break,
    Inline,
    NoteReference,
    Paragraph,
    Picture,
    Tab,
    Table,
    Text,
)
from rulepress.manuscripts.word.lines import Line, NoteMark, check_piece_count
from rulepress.manuscripts.word.run_formats import Look
from rulepress.manuscripts.word.source import Source

# Pages ends a line with U+2028, and Google Docs leaves tabs in the text.
_GAP = re.compile("([\t\u2028\u2029])")


class Note(NamedTuple):
    mark: NoteMark
    is_secret: bool


class Tally(NamedTuple):
    """A tally counts the paragraphs that have something to show."""

    secret: int
    public: int


class Assembly:
    def __init__(self, source: Source) -> None:
        # Each note has its key in the document, and the heading that its mark is under.
        self.notes: dict[Note, tuple[str, str]] = {}
        self.takes_notes = True
        self._source = source
        self._secret = 0
        self._public = 0
        self._pieces = 0

    @property
    def tally(self) -> Tally:
        return Tally(self._secret, self._public)

    def is_secret_since(self, earlier: Tally) -> bool:
        """Say whether the paragraphs since then have something to show, all of it secret."""
        return self._secret > earlier.secret and self._public == earlier.public

    def count(self, pieces: int) -> None:
        self._pieces += pieces
        check_piece_count(self._pieces)

    def inlines(self, line: Line, is_secret: bool) -> list[Inline]:
        self.count(1 + len(line.pieces))
        if not line.is_blank:
            self._secret += is_secret
            self._public += not is_secret
        inlines: list[Inline] = []
        last_look = None
        for piece in line.pieces:
            content = piece.content
            look = piece.look
            before = len(inlines)
            if isinstance(content, str):
                self._add_text(content, look, inlines, joins=look == last_look)
            elif isinstance(content, Break):
                inlines.append(Break(content.kind, look.is_secret))
            elif isinstance(content, Picture):
                inlines.append(replace(content, link=look.link, is_secret=look.is_secret))
            elif isinstance(content, NoteMark):
                inlines += self._reference(Note(content, look.is_secret))
            if len(inlines) > before:
                last_look = look
        return inlines

    def _add_text(self, text: str, look: Look, inlines: list[Inline], *, joins: bool) -> None:
        parts = [text]
        if not text.isprintable():
            text = text.replace("\n", " ").replace("\r", " ").replace("\u00ad", "")
            self.count(len(_GAP.findall(text)))
            parts = _GAP.split(text)
        for part in filter(None, parts):
            if part == "\t":
                inlines.append(Tab(look.is_secret))
            elif part in "\u2028\u2029":
                inlines.append(Break("line", look.is_secret))
            elif joins and isinstance(inlines[-1], Text):
                inlines[-1].text += part
            else:
                inlines.append(Text(part, *look))

    def _reference(self, note: Note) -> list[Inline]:
        if not self.takes_notes:
            return []
        _, elements = self._source.notes(note.mark.kind)
        if note.mark.id not in elements:
            return []
        next_key = str(len(self.notes) + 1)
        key, _ = self.notes.setdefault(note, (next_key, self._source.heading))
        return [NoteReference(key, note.is_secret)]


class Blocks:
    """Secret blocks that follow each other share a box."""

    def __init__(self) -> None:
        self.all: list[Block] = []
        self._secret: Box | None = None

    def add(self, block: Block, is_secret: bool) -> None:
        if is_secret:
            _open_secret_boxes(block)
        is_empty = isinstance(block, Paragraph) and not block.inlines
        if is_secret and self._secret is None and not is_empty:
            self._secret = Box("secret")
            self.all.append(self._secret)
        elif not (is_secret or is_empty):
            self._secret = None
        (self.all if self._secret is None else self._secret.blocks).append(block)


def _open_secret_boxes(block: Block) -> None:
    """What is secret as a whole needs no secret boxes within it."""
    if isinstance(block, Box):
        block.blocks = _unboxed(block.blocks)
    elif isinstance(block, Table):
        for row in block.rows:
            for cell in row.cells:
                cell.blocks = _unboxed(cell.blocks)


def _unboxed(blocks: list[Block]) -> list[Block]:
    result: list[Block] = []
    for block in blocks:
        if isinstance(block, Box) and block.kind == "secret":
            result += block.blocks
        else:
            _open_secret_boxes(block)
            result.append(block)
    return result

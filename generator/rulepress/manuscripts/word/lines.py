"""A line is the visible content of one paragraph, as it is being read."""

from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rulepress.manuscripts.document import Break, Picture
from rulepress.manuscripts.word import refusals
from rulepress.manuscripts.word.inks import Backdrop
from rulepress.manuscripts.word.run_formats import Look
from rulepress.manuscripts.word.source import OpaqueShape
from rulepress.support import limits

_JOINED_LENGTH = 10_000  # adding to a longer string again and again would be slow


def check_piece_count(count: int) -> None:
    if count > limits.MANUSCRIPT_PIECES:
        limit = f"{limits.MANUSCRIPT_PIECES:,} paragraphs, cells and changes of format"
        raise refusals.too_large(limit)


class NoteMark(NamedTuple):
    kind: str  # "footnote" or "endnote"
    id: str


class Boxed(NamedTuple):
    """The content of a text box is read after the paragraph that the box is anchored in."""

    content: Element
    backdrop: Backdrop


Content = str | Break | Picture | NoteMark | Boxed


@dataclass(slots=True)
class Piece:
    content: Content
    look: Look
    has_other_style: bool = False

    @property
    def is_blank(self) -> bool:
        content = self.content
        return isinstance(content, Break) or (isinstance(content, str) and not content.strip())

    @property
    def follows_neighbours(self) -> bool:
        """Say whether this may be part of a secret without having the style Secret."""
        if self.look.is_secret:
            return False
        is_words = isinstance(self.content, str)
        return self.has_other_style or self.is_blank or not is_words


@dataclass(slots=True)
class Line:
    pieces: list[Piece] = field(default_factory=list)
    bookmarks: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    opaque_shapes: list[OpaqueShape] = field(default_factory=list)
    unseen: list[str] = field(default_factory=list)  # the text that was left out as unreadable
    has_secret: bool = False
    drop_cap: int = 0  # how many of the first pieces are one

    @property
    def words(self) -> str:
        return "".join(piece.content for piece in self.pieces if isinstance(piece.content, str))

    @property
    def is_blank(self) -> bool:
        return all(piece.is_blank for piece in self.pieces)

    @property
    def is_secret(self) -> bool:
        if not self.has_secret:
            return False
        filled = [piece for piece in self.pieces if not piece.is_blank]
        return bool(filled) and all(piece.look.is_secret for piece in filled)

    def add(self, content: Content, look: Look, has_other_style: bool = False) -> None:
        """Add a piece. Word splits text of one look at every edit, and it is joined again here."""
        if isinstance(content, str) and len(self.pieces) > self.drop_cap:
            last = self.pieces[-1]
            is_alike = last.look == look and last.has_other_style == has_other_style
            if is_alike and isinstance(last.content, str) and len(last.content) < _JOINED_LENGTH:
                last.content += content
                return
        check_piece_count(len(self.pieces))
        self.has_secret |= look.is_secret
        self.pieces.append(Piece(content, look, has_other_style))

    def shrink_drop_cap(self) -> None:
        """Give a drop cap the look of the text that it starts."""
        if not 0 < self.drop_cap < len(self.pieces):
            return
        text_look = self.pieces[self.drop_cap].look
        for piece in self.pieces[: self.drop_cap]:
            is_secret = piece.look.is_secret or text_look.is_secret
            piece.look = text_look._replace(is_secret=is_secret)

    def spread_secrets(self) -> None:
        """Make secret the links, pictures and marks that have only secret text beside them."""
        if not self.has_secret:
            return
        before: Piece | None = None
        between: list[Piece] = []
        for piece in self.pieces:
            if piece.follows_neighbours:
                between.append(piece)
            else:
                _settle(before, between, piece)
                before = piece
                between = []
        _settle(before, between, None)


def _settle(before: Piece | None, between: list[Piece], after: Piece | None) -> None:
    is_enclosed = all(each.look.is_secret for each in (before, after) if each is not None)
    follows_secret = before is not None and before.look.is_secret
    for piece in between:
        # A note is about the words before its mark, whatever comes after.
        if is_enclosed or (follows_secret and isinstance(piece.content, NoteMark)):
            piece.look = piece.look._replace(is_secret=True)

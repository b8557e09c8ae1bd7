"""Keep the secrets that are marked by typing, as Google Docs has no styles of an author's own."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulepress.manuscripts.document import (
    Block,
    Box,
    Document,
    Inline,
    NoteReference,
    Paragraph,
    Picture,
    Text,
    paragraphs_in,
)
from rulepress.manuscripts.secret_words import GM_ONLY, SECRET, may_tell_of_secrets
from rulepress.manuscripts.writing.secrecy import mark_secret
from rulepress.problems import Place, Problems, manuscript_place

# French typing puts a space before each colon.
_COLONS = r":(?:[\u00a0\u202f]?:){2,}"
_NAME = rf"[^\S\n]*(?:{GM_ONLY}|{SECRET})(?!\w)"
_MARK = re.compile(rf"{_COLONS}(?P<start>{_NAME})?", re.IGNORECASE)
_GM_LABEL = re.compile(
    rf"(?:^\W*|[(\[] *|[:–—-] +){GM_ONLY} *(?:[:)\]–—.!]|- |$)", re.IGNORECASE | re.MULTILINE
)
_TOPIC = re.compile(GM_ONLY, re.IGNORECASE)
_OTHER_MARK = re.compile(
    r"(?:[:;!?]{2,}\+?|\[ ?[!/]|</?|\{\{|\{[.%]) *secrets?(?![\w-])"
    r"|^\W*(?:secret *: *(?:true|yes)|secret_rows *:.*)\W*$",
    re.IGNORECASE | re.MULTILINE,
)
_SECRET_LABEL = re.compile(r"^\W*secret *(?::|$)|[(\[]secret[)\]]", re.IGNORECASE | re.MULTILINE)

_HOW = 'type ":::secret" on a line above the secret, and ":::" on a line below'
_NO_END = 'this secret never ends; type ":::" on a line below it'
_NO_START = f'this ":::" ends no secret, so players would see the text above it; {_HOW}'
_IN_DOUBT = 'this ":::" may not be meant to end the secret; give the end a line of its own'
_NOT_A_MARK = f"this keeps nothing secret in a manuscript, so players would see it; {_HOW}"
_FOR_THE_GM = f"this says that it is for the GM, but players would see it; {_HOW}, or reword it"
_ONLY_A_WORD = f'the word "Secret" hides nothing; if players must not see this, {_HOW}'


def mark_typed_secrets(document: Document, file: str, problems: Problems) -> None:
    """Make secret what is between `:::secret` and `:::`, and headings such as "Plot (GM only)"."""
    for blocks in (document.blocks, *document.notes.values()):
        marker = _Marker(file, problems)
        marker.read(blocks)
        marker.end()
    for paragraph in paragraphs_in(document.blocks):
        for inline in paragraph.inlines:
            if isinstance(inline, NoteReference) and inline.is_secret:
                mark_secret(document.notes.get(inline.key, []))


class _Marker:
    """A marker follows one text in reading order, so a secret may span cells and chapters."""

    def __init__(self, file: str, problems: Problems) -> None:
        self._file = file
        self._problems = problems
        self._heading = ""
        self._start: Place | None = None  # of the secret that has not ended yet

    def read(self, blocks: list[Block]) -> None:
        is_anchor_secret = False
        for block in blocks:
            if isinstance(block, Paragraph):
                is_anchor_secret = self._read_paragraph(block)
            elif isinstance(block, Box):
                self.read(block.blocks)
                # A text box comes after its paragraph, even if the secret ends in that.
                if block.kind == "text box" and is_anchor_secret:
                    mark_secret([block])
            else:
                for row in block.rows:
                    for cell in row.cells:
                        self.read(cell.blocks)

    def end(self) -> None:
        if self._start:
            self._problems.error(_NO_END, self._start)

    def _read_paragraph(self, paragraph: Paragraph) -> bool:
        """Mark the paragraph's secrets, and say whether it starts or ends one."""
        text = paragraph.text
        if paragraph.heading_level and text.strip():
            self._heading = text
            if _GM_LABEL.search(text):
                mark_secret([paragraph])
        if ":" not in text or not _MARK.search(text):
            if self._start:
                mark_secret([paragraph])
            return False
        was_secret = bool(self._start)
        turns = list(self._turns(text))
        if turns or was_secret:
            paragraph.inlines = list(_divided(paragraph.inlines, turns, is_secret=was_secret))
        return bool(turns)

    def _turns(self, text: str) -> Iterator[range]:
        """Yield the characters of each mark that starts or ends a secret."""
        place = manuscript_place(self._file, self._heading, text)
        start_line = None
        for mark in _MARK.finditer(text):
            line = text.count("\n", 0, mark.start())
            before = text[: mark.start()].rpartition("\n")[2]
            after = text[mark.end() :].partition("\n")[0]
            if mark["start"]:
                self.end()
                self._start = place
                start_line = line
            elif not self._start:
                if not (before + after).strip():
                    self._problems.error(_NO_START, place)
                continue
            elif after.strip() and line != start_line:  # such as ":::note", for a box within
                self._problems.error(_IN_DOUBT, place)
                continue
            else:
                self._start = None
            yield range(mark.start(), mark.end())


def _divided(inlines: list[Inline], turns: list[range], *, is_secret: bool) -> Iterator[Inline]:
    """Yield the inlines without the marks, each of which turns secrecy on or off."""
    waiting = list(turns)
    at = 0
    for inline in inlines:
        parts = _letters_of(inline)
        kept: list[Inline] = []
        for part in parts:
            has_width = not isinstance(part, Picture | NoteReference)
            if has_width and waiting and at in waiting[0]:
                if at == waiting[0][-1]:
                    del waiting[0]
                    is_secret = not is_secret
            else:
                # Word does not show where in its paragraph a floating picture is anchored.
                is_floating = isinstance(part, Picture) and part.is_floating
                part.is_secret = part.is_secret or is_secret or is_floating
                _add(part, kept)
            at += has_width
        yield from kept


def _letters_of(inline: Inline) -> list[Inline]:
    if isinstance(inline, Text):
        return [replace(inline, text=letter) for letter in inline.text]
    return [inline]


def _add(part: Inline, kept: list[Inline]) -> None:
    last = kept[-1] if kept else None
    if isinstance(last, Text) and isinstance(part, Text) and last.is_secret == part.is_secret:
        last.text += part.text
    else:
        kept.append(part)


def refuse_false_marks(document: Document, file: str, problems: Problems) -> None:
    """Report public text of a tidied document that its author may believe to be secret."""
    heading = ""
    has_warned = False
    in_notes = [block for note in document.notes.values() for block in note]
    for paragraph in paragraphs_in([*document.blocks, *in_notes]):
        if paragraph.heading_level:
            heading = paragraph.text
        public = [inline for inline in paragraph.inlines if not inline.is_secret]
        text = Paragraph(public).text
        if not may_tell_of_secrets(text):
            continue
        if _OTHER_MARK.search(text):
            problems.error(_NOT_A_MARK, manuscript_place(file, heading, text))
        elif _GM_LABEL.search(text) and not _only_lists_a_topic(paragraph):
            problems.error(_FOR_THE_GM, manuscript_place(file, heading, text))
        elif not has_warned and _SECRET_LABEL.search(text):
            # Many games have a public rule of this name, so it cannot stop the build.
            problems.warn(_ONLY_A_WORD, manuscript_place(file, heading, text))
            has_warned = True


def _only_lists_a_topic(paragraph: Paragraph) -> bool:
    """A list of what a book leaves out may well have the item "GM secrets"."""
    return bool(paragraph.list_item and _TOPIC.fullmatch(paragraph.text.strip()))

"""These steps cut and trim a paragraph's inlines, which keep their look and their secrecy."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from rulepress.manuscripts.document import (
    Block,
    Break,
    Inline,
    NoteReference,
    Paragraph,
    Picture,
    Tab,
    Text,
    paragraphs_in,
)

# Pasted text brings spaces of no width, which `str.strip` does not know.
SPACES = " \t\n\r\u00a0\u2002\u2003\u2009\u200b\u3000\ufeff"
# Scripts that have no spaces count a word for each character.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\s\u3040-\u9fff]+")


def word_count(text: str) -> int:
    return len(text.split() if text.isascii() else _WORD.findall(text))


def has_more_words(text: str, most: int) -> bool:
    """A long text is ruled out by its start."""
    first_words = text.split(None, most)
    return len(first_words) > most or word_count(text) > most


def words_in(blocks: Iterable[Block]) -> int:
    return sum(word_count(paragraph.text) for paragraph in paragraphs_in(blocks))


def paragraphs_among(blocks: Iterable[Block]) -> list[Paragraph]:
    """List the blocks that are paragraphs, without looking into tables or boxes."""
    return [block for block in blocks if isinstance(block, Paragraph)]


def adjacent_runs(indexes: list[int]) -> list[slice]:
    """Give the slices of a rising list in which no number is skipped."""
    starts = [0]
    for position, (earlier, later) in enumerate(pairwise(indexes), 1):
        if later > earlier + 1:
            starts.append(position)
    edges = pairwise([*starts, len(indexes)])
    return [slice(start, end) for start, end in edges if start < end]


def one_line(paragraph: Paragraph) -> str:
    """Give the paragraph's words, secret ones too, with single spaces between them."""
    text = paragraph.text.strip(SPACES)
    # No space but the plain one counts as printable.
    has_single_spaces = text.isprintable() and "  " not in text
    return text if has_single_spaces else " ".join(text.split())


def has_secret(paragraph: Paragraph) -> bool:
    return any(inline.is_secret for inline in paragraph.inlines)


def is_blank(inline: Inline) -> bool:
    if isinstance(inline, Text):
        return not inline.text.strip(SPACES)
    return isinstance(inline, Break | Tab)


def is_empty(paragraph: Paragraph) -> bool:
    return all(map(is_blank, paragraph.inlines))


def attachments(paragraph: Paragraph) -> list[Inline]:
    """List what the paragraph holds that its text does not show."""
    return [each for each in paragraph.inlines if isinstance(each, Picture | NoteReference)]


def worded_runs(paragraph: Paragraph) -> list[Text]:
    """List the runs that have a letter or digit, as the look of a space or colon is an accident."""
    runs = (inline for inline in paragraph.inlines if isinstance(inline, Text))
    return [run for run in runs if any(map(str.isalnum, run.text))]


def restyled(inlines: list[Inline], *, bold: bool) -> list[Inline]:
    return [replace(each, bold=bold) if isinstance(each, Text) else each for each in inlines]


def trimmed_start(inlines: list[Inline]) -> list[Inline]:
    for index, inline in enumerate(inlines):
        if is_blank(inline):
            continue
        if isinstance(inline, Text) and inline.text[0] in SPACES:
            first = replace(inline, text=inline.text.lstrip(SPACES))
            return [first, *inlines[index + 1 :]]
        return inlines[index:]
    return []


def trimmed_end(inlines: list[Inline], characters: str = "") -> list[Inline]:
    """Remove the spaces, tabs and breaks at the end, and any of `characters` among them."""
    kept = list(inlines)
    unwanted = SPACES + characters
    while kept:
        last = kept[-1]
        if isinstance(last, Picture | NoteReference):
            break
        if isinstance(last, Text) and (text := last.text.rstrip(unwanted)):
            if text != last.text:
                kept[-1] = replace(last, text=text)
            break
        kept.pop()
    return kept


def trimmed(inlines: list[Inline]) -> list[Inline]:
    return trimmed_end(trimmed_start(inlines))


def cut(inlines: list[Inline], offset: int) -> tuple[list[Inline], list[Inline]]:
    """Divide inlines at an offset in their paragraph's `text`."""
    for index, inline in enumerate(inlines):
        if offset <= 0:
            return inlines[:index], inlines[index:]
        if isinstance(inline, Text) and offset < len(inline.text):
            before = replace(inline, text=inline.text[:offset])
            after = replace(inline, text=inline.text[offset:])
            rest = inlines[index + 1 :]
            return [*inlines[:index], before], [after, *rest]
        if isinstance(inline, Text):
            offset -= len(inline.text)
        elif isinstance(inline, Break | Tab):
            offset -= 1
    return list(inlines), []


def continuation(paragraph: Paragraph, inlines: list[Inline]) -> Paragraph:
    """Make a later part of a paragraph, which has neither its number nor its bookmarks."""
    return replace(paragraph, inlines=inlines, list_item=None, bookmarks=[], starts_page=False)


def lines_of(paragraph: Paragraph) -> list[Paragraph]:
    """Make a paragraph of each line that was ended by hand."""
    if Break not in map(type, paragraph.inlines):
        return [paragraph]
    lines: list[list[Inline]] = [[]]
    for inline in paragraph.inlines:
        if isinstance(inline, Break):
            lines.append([])
        else:
            lines[-1].append(inline)
    first = replace(paragraph, inlines=lines[0])
    return [first, *(continuation(paragraph, line) for line in lines[1:])]


def joined(lines: list[Paragraph], separator: Inline) -> Paragraph:
    """Make one paragraph of several, with the settings of the first."""
    inlines = list(lines[0].inlines)
    for line in lines[1:]:
        inlines += [separator, *line.inlines]
    bookmarks = [name for line in lines for name in line.bookmarks]
    return replace(lines[0], inlines=inlines, bookmarks=bookmarks)


def without(blocks: list[Block], unwanted: Iterable[int]) -> list[Block]:
    """Leave out the blocks at some indexes. Their bookmarks and page breaks go to the next."""
    indexes = set(unwanted)
    if not indexes:
        return list(blocks)
    kept: list[Block] = []
    bookmarks: list[str] = []
    starts_page = False
    for index, block in enumerate(blocks):
        if index in indexes:
            for paragraph in paragraphs_in([block]):
                bookmarks += paragraph.bookmarks
                starts_page |= paragraph.starts_page
            continue
        kept.append(block)
        if (bookmarks or starts_page) and (heir := next(_public([block]), None)):
            heir.bookmarks = [*heir.bookmarks, *bookmarks]
            heir.starts_page |= starts_page
            bookmarks = []
            starts_page = False
    if bookmarks and (earlier := list(_public(kept))):
        earlier[-1].bookmarks = [*earlier[-1].bookmarks, *bookmarks]
    return kept


def _public(blocks: list[Block]) -> Iterator[Paragraph]:
    """A link must have somewhere to lead in the players' edition too."""
    return (paragraph for paragraph in paragraphs_in(blocks) if not has_secret(paragraph))

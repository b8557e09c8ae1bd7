"""Settle what is secret, so that the inlines alone say it."""

from collections.abc import Iterable, Iterator

from rulepress.manuscripts.document import (
    Block,
    Box,
    Document,
    Inline,
    NoteReference,
    Paragraph,
    Picture,
    Table,
    Text,
    paragraphs_in,
)


def settle_secrets(document: Document) -> None:
    """Mark all that is in a secret box or under a secret heading, and unwrap the boxes."""
    document.blocks = _settled(document.blocks)
    for key, blocks in document.notes.items():
        document.notes[key] = _settled(blocks)


def _settled(blocks: list[Block]) -> list[Block]:
    settled: list[Block] = []
    for block in blocks:
        if isinstance(block, Table):
            for row in block.rows:
                for cell in row.cells:
                    cell.blocks = _settled(cell.blocks)
        elif isinstance(block, Box):
            block.blocks = _settled(block.blocks)
        if isinstance(block, Box) and block.kind == "secret":
            mark_secret(block.blocks)
            settled += block.blocks
        else:
            settled.append(block)
    _mark_sections(settled)
    return settled


def _mark_sections(blocks: list[Block]) -> None:
    """Without its heading, a section would seem to be part of the one before."""
    secret_level = 0
    for block in blocks:
        level = block.heading_level if isinstance(block, Paragraph) else 0
        if level and (not secret_level or level <= secret_level) and has_content([block]):
            secret_level = level if is_secret([block]) else 0
        if secret_level:
            mark_secret([block])


def mark_secret(blocks: list[Block]) -> None:
    for paragraph in paragraphs_in(blocks):
        for inline in paragraph.inlines:
            inline.is_secret = True


def content_of(blocks: Iterable[Block]) -> Iterator[Inline]:
    """Yield the inlines that show something, which spaces and breaks do not."""
    for paragraph in paragraphs_in(blocks):
        for inline in paragraph.inlines:
            if isinstance(inline, Text):
                if inline.text.strip():
                    yield inline
            elif isinstance(inline, Picture | NoteReference):
                yield inline


def has_content(blocks: Iterable[Block]) -> bool:
    return any(content_of(blocks))


def is_secret(blocks: list[Block]) -> bool:
    """Say whether the blocks show something, and all of it is secret."""
    content = content_of(blocks)
    first = next(content, None)
    return bool(first and first.is_secret) and all(inline.is_secret for inline in content)


def naming_words(paragraph: Paragraph) -> str:
    """Give the words that an address may be made of: the public ones, unless all are secret."""
    has_only_secrets = is_secret([paragraph])
    parts = []
    for inline in paragraph.inlines:
        is_shown = has_only_secrets or not inline.is_secret
        parts.append(inline.text if isinstance(inline, Text) and is_shown else " ")
    return " ".join("".join(parts).split())

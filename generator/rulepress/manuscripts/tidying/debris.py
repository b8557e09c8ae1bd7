"""Debris is what only arranged the text on Word's pages: blank lines, breaks, rules and numbers."""

import re
from dataclasses import replace

from rulepress.manuscripts.document import Block, Break, Inline, Paragraph
from rulepress.manuscripts.tidying.inlines import (
    attachments,
    continuation,
    is_blank,
    is_empty,
    one_line,
    trimmed_end,
    without,
    worded_runs,
)

_RULE = re.compile(r"[-_=~–—―─━═]{3,}")
_CONTINUED = re.compile(r"\W*continue[ds] (?:on (?:the )?next page|overleaf)\W*", re.I)
_PAGE_WORD = r"(?:page|seite|p[aá]gina|strona|страница|стр\.|pg\.?)"
_PAGE_LABEL = re.compile(rf"{_PAGE_WORD} ?\d{{1,4}}(?: ?(?:\w{{1,3}} |/ ?)\d{{1,4}})?", re.I)
_BARE_NUMBER = re.compile(r"(?:[-–—] ?)?\d{1,3}(?: ?[-–—])?")
_DASHED_NUMBER = re.compile(r"[-–—] ?\d{1,3} ?[-–—]")


def without_blanks(blocks: list[Block]) -> list[Block]:
    """Drop empty paragraphs, and start a new paragraph at each blank line or page break."""
    parts: list[Block] = []
    for block in blocks:
        parts += _parts(block) if isinstance(block, Paragraph) else [block]
    empty = [index for index, part in enumerate(parts) if _is_blank_line(part)]
    return without(parts, empty)


def _is_blank_line(block: Block) -> bool:
    return isinstance(block, Paragraph) and is_empty(block)


def without_furniture(blocks: list[Block]) -> list[Block]:
    """Drop typed rules and page numbers. This is not for cells, where a dash may mean "none"."""
    unwanted = []
    for index, block in enumerate(blocks):
        if not isinstance(block, Paragraph) or block.role == "code" or attachments(block):
            continue
        text = one_line(block)
        is_layout = _RULE.fullmatch(text.replace(" ", "")) or _CONTINUED.fullmatch(text)
        if is_layout or _is_page_number(block, blocks[index + 1 : index + 2]):
            unwanted.append(index)
    return without(blocks, unwanted)


def _is_page_number(paragraph: Paragraph, following: list[Block]) -> bool:
    runs = worded_runs(paragraph)
    if runs and all(run.generated == "page number" for run in runs):
        return True
    # The numbered sections of a gamebook are headings, or are at least bold.
    if paragraph.heading_level or paragraph.list_item or any(run.bold for run in runs):
        return False
    text = one_line(paragraph)
    ends_page = any(isinstance(block, Paragraph) and block.starts_page for block in following)
    if _PAGE_LABEL.fullmatch(text) or _DASHED_NUMBER.fullmatch(text):
        return ends_page or not following or paragraph.alignment in ("center", "right")
    return ends_page and bool(_BARE_NUMBER.fullmatch(text)) and text[0].isdigit()


def _parts(paragraph: Paragraph) -> list[Paragraph]:
    """Divide a paragraph where it has a gap. The parts may be empty."""
    if Break not in map(type, paragraph.inlines):
        paragraph.inlines = trimmed_end(paragraph.inlines)
        return [paragraph]
    parts = [replace(paragraph, inlines=[])]
    for inline in paragraph.inlines:
        current = parts[-1]
        if not isinstance(inline, Break):
            current.inlines.append(inline)
        elif is_empty(current):
            current.inlines.clear()
            current.starts_page |= inline.kind == "page"
        elif inline.kind == "line" and not _ends_with_break(current.inlines):
            current.inlines.append(inline)
        elif (paragraph.list_item or paragraph.role == "code") and inline.kind == "line":
            # A second paragraph would fall out of the item or the listing.
            if paragraph.role == "code":
                current.inlines.append(inline)
        else:
            parts.append(continuation(paragraph, []))
            parts[-1].starts_page = inline.kind == "page"
    for part in parts:
        part.inlines = trimmed_end(part.inlines)
    return parts


def _ends_with_break(inlines: list[Inline]) -> bool:
    for inline in reversed(inlines):
        if isinstance(inline, Break):
            return True
        if not is_blank(inline):
            break
    return False

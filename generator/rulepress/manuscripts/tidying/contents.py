"""The document's own contents list is dropped, since the site and the printed book make theirs.

A price list or a list of a game's components can look just like one. So a list that Word did not
make is dropped only if it says that it is one, or if its entries are found further on.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from statistics import fmean

from rulepress.manuscripts.document import Block, Box, Break, Paragraph, Table, paragraphs_in
from rulepress.manuscripts.tidying.grid import texts_of
from rulepress.manuscripts.tidying.inlines import (
    attachments,
    has_more_words,
    joined,
    lines_of,
    one_line,
    without,
    worded_runs,
)

_CERTAIN_NAME = re.compile(
    "table of contents?|toc|table des matières|sommaire|inhaltsverzeichnis|tabla de contenidos?"
    "|sumário|sommario|spis treści|inhoudsopgave|innehållsförteckning|оглавление|зміст"
    "|目次|目录|目錄|목차"
)
# Some of these also head the list of what is in a game's box.
_POSSIBLE_NAME = re.compile(
    "contents?|index|chapters|inhalt|contenido|[ií]ndice|conteúdo|inhoud|innehåll|содержание"
)
_PAGE_NUMBER = re.compile(r"[\s.…·_–—-](?:(?:p|pg|page)\.? ?)?(\d{1,4})(?:[-–]\d{1,4})?$", re.I)
_NUMBERING = re.compile(r"^(?:\d+(?:\.\d+)*[.)]?|[ivx]+[.)]|[a-z][.)])\s+")
_LONGEST_ENTRY = 20  # words
_FEWEST_ENTRIES = 3
_LONGEST_FRONT = 30  # blocks


@dataclass(frozen=True)
class _Entry:
    key: str
    page: int | None
    is_link: bool


def heading_key(text: str) -> str:
    """Reduce a heading to what it has in common with its entry in a contents list."""
    unnumbered = _NUMBERING.sub("", text.strip().casefold())
    return "".join(filter(str.isalnum, unnumbered))


def without_contents(blocks: list[Block]) -> tuple[list[Block], set[str]]:
    """Drop contents lists and their headings. Also give the key of each heading that they name."""
    last_places = cache(partial(_last_places, blocks))
    unwanted: list[int] = []
    named: set[str] = set()
    index = 0
    while index < len(blocks):
        name = _name_of(blocks[index - 1]) if index else ""
        end = _end_of_field(blocks, index)
        if end == index:
            end = _end_of_typed_list(blocks, index, name, last_places)
        if end == index:
            index += 1
            continue
        has_heading = bool(name)
        unwanted += range(index - has_heading, end)
        for block in blocks[index:end]:
            named.update(entry.key for entry in _entries(block))
        index = end
    return without(blocks, unwanted), named


def _name_of(block: Block) -> str:
    """Give the words of a line that may head a contents list, or else nothing."""
    if not isinstance(block, Paragraph) or attachments(block):
        return ""
    name = _NUMBERING.sub("", one_line(block).casefold()).strip(" :-–—~*")
    return name if _CERTAIN_NAME.fullmatch(name) or _POSSIBLE_NAME.fullmatch(name) else ""


def _last_places(blocks: list[Block]) -> dict[str, int]:
    """Find the last block in which each short line occurs."""
    places = {}
    for index, block in enumerate(blocks):
        for paragraph in paragraphs_in([block] if not isinstance(block, Table) else []):
            line = paragraph.text.partition("\n")[0]
            if not has_more_words(line, _LONGEST_ENTRY):
                places[heading_key(line)] = index
    return places


def _end_of_field(blocks: list[Block], start: int) -> int:
    end = start
    while end < len(blocks) and _is_generated(blocks[end]):
        end += 1
    return end


def _is_generated(block: Block) -> bool:
    if not isinstance(block, Paragraph) or attachments(block):
        return False
    runs = worded_runs(block)
    if runs and all(run.generated for run in runs):
        return any(run.generated == "contents" for run in runs)
    if block.role != "contents":
        return False
    # An author may go on typing in the style of the list's last line.
    is_entry = _points_somewhere(_entries(block))
    is_name = bool(_name_of(block))
    return is_entry or is_name


def _end_of_typed_list(
    blocks: list[Block], start: int, name: str, last_places: Callable[[], dict[str, int]]
) -> int:
    """Give the index after the contents list that begins at `start`, or `start` if none does."""
    is_named = bool(name)
    first = _entries(blocks[start])
    if not first or not (is_named or _points_somewhere(first)):
        return start
    if not is_named and start and _points_somewhere(_entries(blocks[start - 1])):
        return start  # This list has been judged already, from its top.
    last_seen = last_places()
    run = _run_of_entries(blocks, start, is_named, last_seen)
    end = start + len(run)
    entries = [entry for block_entries in run for entry in block_entries]
    if len(entries) < (2 if _CERTAIN_NAME.fullmatch(name) else _FEWEST_ENTRIES):
        return start
    places = [last_seen.get(entry.key, -1) for entry in entries]
    found = fmean(place >= end for place in places)
    pages = [entry.page for entry in entries if entry.page is not None]
    rises = sum(earlier <= later for earlier, later in pairwise(pages))
    are_rising = rises >= 0.9 * (len(pages) - 1)
    has_pages = are_rising and len(pages) >= 0.7 * len(entries)
    has_links = all(entry.is_link for entry in entries)
    if _CERTAIN_NAME.fullmatch(name):
        is_contents = has_pages or has_links or found >= 0.4
    elif is_named:
        is_contents = has_links or (has_pages and found >= 0.5) or found == 1
    else:
        # Further on, such a list is one of spells or prices, each of which is described below.
        front = blocks[1 : min(start, _LONGEST_FRONT)]
        is_at_front = start < _LONGEST_FRONT and not any(map(_is_heading, front))
        is_table = isinstance(blocks[start], Table)
        is_contents = is_at_front and not is_table and (has_pages or has_links) and found >= 0.7
    return end if is_contents else start


def _is_heading(block: Block) -> bool:
    return isinstance(block, Paragraph) and block.heading_level is not None


def _points_somewhere(entries: list[_Entry]) -> bool:
    return any(entry.page is not None or entry.is_link for entry in entries)


def _run_of_entries(
    blocks: list[Block], start: int, is_named: bool, last_seen: dict[str, int]
) -> list[list[_Entry]]:
    """Collect each block's entries, up to the text's first heading or paragraph."""
    run: list[list[_Entry]] = []
    seen: set[str] = set()
    length = 0
    for index in range(start, len(blocks)):
        block = blocks[index]
        entries = _entries(block)
        if not entries or _is_heading(block) or (run and isinstance(block, Table)):
            break
        if _name_of(block) and entries[0].key in seen:
            break
        is_found_later = last_seen.get(entries[0].key, -1) > index
        if not _points_somewhere(entries):
            starts_page = isinstance(block, Paragraph) and block.starts_page
            if not is_named or starts_page or (entries[0].key in seen and not is_found_later):
                break
        elif isinstance(block, Paragraph) and heading_key(block.text) in seen:
            break  # The first heading ends in a number, as "Chapter 1" does.
        run.append(entries)
        seen.update(entry.key for entry in entries)
        if _points_somewhere(entries) or is_found_later:
            length = len(run)
        if isinstance(block, Table):
            break
    return run[:length]


def _entries(block: Block) -> list[_Entry]:
    """Read each line or row as an entry. If one cannot be that, there are none."""
    if isinstance(block, Box):
        return []
    if isinstance(block, Paragraph) and ":\n" in block.text:
        lead, *others = lines_of(block)
        # A line such as "Click on a chapter:" is part of the list.
        if lead.text.endswith(":") and _points_somewhere(_entries(others[0])):
            block = joined(others, Break())
    paragraphs = list(paragraphs_in([block]))
    if isinstance(block, Paragraph):
        lines = block.text.split("\n")
    elif all(len(row.cells) <= 3 for row in block.rows):
        lines = [" ".join(texts_of(row)) for row in block.rows]
    else:
        return []
    if any(has_more_words(line.replace(".", " "), _LONGEST_ENTRY) for line in lines):
        return []
    if any(map(attachments, paragraphs)):
        return []
    runs = [run for each in paragraphs for run in worded_runs(each)]
    names = [run for run in runs if not run.text.strip().isdigit()]
    are_links = [run.link.startswith("#") for run in names]
    is_link = bool(names) and all(are_links)
    return [_entry(line.strip(), is_link) for line in lines]


def _entry(line: str, is_link: bool) -> _Entry:
    match = _PAGE_NUMBER.search(line)
    if match is None:
        return _Entry(heading_key(line), None, is_link)
    key = heading_key(line[: match.start()])
    return _Entry(key, int(match[1]), is_link)

"""Lines that have no heading style are taken for headings by their look and by where they stand."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from rulepress.manuscripts.document import Block, Break, Paragraph, Picture, Text
from rulepress.manuscripts.tidying.contents import heading_key
from rulepress.manuscripts.tidying.heading_styles import is_styled
from rulepress.manuscripts.tidying.inlines import (
    adjacent_runs,
    has_secret,
    joined,
    lines_of,
    one_line,
    word_count,
    worded_runs,
    words_in,
)
from rulepress.manuscripts.tidying.looks import Look, ends_sentence, look_of, stands_out

_DIVISION = (
    "chapter|part|book|appendix|chapitre|partie|annexe|kapitel|teil|anhang|cap[ií]tulo|capitolo"
    "|parte|apéndice|rozdział|hoofdstuk|глава|часть|розділ"
)
_NUMERAL = (
    r"\d+|(?-i:[IVXL]+|[A-Z])|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen|twenty"
)
CHAPTER = re.compile(rf"(?:{_DIVISION}) (?:{_NUMERAL})\b|第\w{{1,4}}章", re.I)
_SECTION_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)[.)]?\s+(?=[^\W\d])")
# A line of a stat block, a formula, a bullet, a quotation or a caption is not a heading.
_NOT_A_HEADING = re.compile(
    r":\s*[-+−x×]?\d|[=|]|\{[{%]|_{3}|://|^[-–—•*+(\[\"“]|^(?:table|figure|fig\.) \d", re.I
)
# These are typed on both sides of a heading, or before it, to make it stand out.
ORNAMENT = re.compile(r"\s*(?:[*=~#_–—-]{2,}|[#>]+|//+|[*=~–—-](?=.*[*=~–—-]$))\s*")
# Those who are used to code or to Markdown mark a heading so, and with nothing else.
_HEADING_SIGN = re.compile(r"\s*(?://+|#{1,6}) +\w")
_LONGEST = 10  # words
_LONGEST_IF_LARGE = 16
_MOST_REPEATS = 3
_WORDS_TO_A_STYLED_HEADING = 1000


@dataclass(eq=False)
class Heading:
    """A heading ranks above those whose `rank` compares as less."""

    paragraph: Paragraph
    index: int  # among the document's blocks
    look: Look
    depth: int = 0  # 2 for a number such as "3.2"
    is_found: bool = False  # by its look, for want of a style
    rank: tuple[float, ...] = ()


def with_heading_lines_apart(blocks: list[Block], body: Look) -> list[Block]:
    """Part a heading from text that follows a line break, and join "Chapter 2" to its name."""
    result: list[Block] = []
    for block in blocks:
        previous = result[-1] if result else None
        if not isinstance(block, Paragraph):
            result.append(block)
        elif isinstance(previous, Paragraph) and _is_name_of(previous, block, body):
            result[-1] = _labelled(previous, block)
        else:
            result += _first_line_apart(block, body)
    return result


def _is_name_of(label: Paragraph, name: Paragraph, body: Look) -> bool:
    if not CHAPTER.fullmatch(one_line(label).rstrip(":.")):
        return False
    if has_secret(label) or has_secret(name):
        return False
    look = look_of(name)
    if label.heading_level is not None:
        is_alike = name.heading_level == label.heading_level
    else:
        is_alike = stands_out(look, body) and look.size >= look_of(label).size
    return is_alike and _could_be_heading(name, look, body) and not CHAPTER.match(name.text)


def _labelled(label: Paragraph, name: Paragraph) -> Paragraph:
    gap = " " if label.text.endswith((":", ".")) else ": "
    both = joined([label, name], Text(gap))
    both.heading_level = name.heading_level
    return both


def _first_line_apart(paragraph: Paragraph, body: Look) -> list[Paragraph]:
    first, *others = lines_of(paragraph)
    if not others or paragraph.list_item:
        return [paragraph]
    look = look_of(first)
    if not stands_out(look, body) or not _could_be_heading(first, look, body):
        return [paragraph]
    if len(others) == 1 and _is_name_of(first, others[0], body):
        return [_labelled(first, others[0])]
    if look_of(others[0]) != look:
        return [first, joined(others, Break())]
    is_one_heading = len(others) == 1 and look.size > body.size
    return [joined([first, *others], Text(" ")) if is_one_heading else paragraph]


def headings_in(blocks: list[Block], body: Look, named: set[str]) -> list[Heading]:
    """List the headings, with and without styles. `named` has the keys of the contents list."""
    styled = []
    found = []
    for index, block in enumerate(blocks):
        if not isinstance(block, Paragraph):
            continue
        if is_styled(block):
            styled.append(Heading(block, index, look_of(block)))
        elif heading := _typed_heading(blocks, index, body, named):
            found.append(heading)
    found = _without_labels(_without_lists(found), body)
    found = _without_subtitles(found, blocks)
    found = _without_secret_lines(found, styled, body)
    if any(heading.paragraph.heading_level for heading in styled):
        found = _missed_by_styles(found, styled, blocks, body, named)
    elif len(found) < 2 and len(styled) < 2:
        found = _plain_headings(blocks, body, found)
    return sorted(styled + found, key=lambda heading: heading.index)


def _could_be_heading(paragraph: Paragraph, look: Look, body: Look) -> bool:
    text = paragraph.text.strip()
    if ornament := ORNAMENT.match(text):
        text = text[ornament.end() :].rstrip(ornament[0])
    is_large = look.size >= body.size + 2
    if word_count(text) > (_LONGEST_IF_LARGE if is_large else _LONGEST):
        return False
    if paragraph.role not in ("", "subtitle"):
        return False
    if any(isinstance(inline, Picture) and not inline.is_floating for inline in paragraph.inlines):
        return False
    number = _SECTION_NUMBER.match(text)
    words = text[number.end() :] if number else text
    if re.search(r"[\n\t]", words) or not any(map(str.isalpha, words)):
        return False
    if ends_sentence(text) or all(run.link for run in worded_runs(paragraph)):
        return False
    if is_large:
        return "{{" not in text and "{%" not in text
    # These lead into what follows, or shout a warning.
    if text.endswith((":", "!")) and word_count(text) > 4:
        return False
    return not _NOT_A_HEADING.search(text)


def _typed_heading(blocks: list[Block], index: int, body: Look, named: set[str]) -> Heading | None:
    paragraph = blocks[index]
    if not isinstance(paragraph, Paragraph) or index + 1 == len(blocks):
        return None
    if len(paragraph.text) > 200:
        return None
    look = look_of(paragraph)
    if not _could_be_heading(paragraph, look, body):
        return None
    text = one_line(paragraph)
    item = paragraph.list_item
    number = _SECTION_NUMBER.match(f"{item.label} {text}" if item else text)
    digits = number[1].removesuffix(".0") if number else ""
    depth = len(re.findall(r"\d+", digits))
    if _HEADING_SIGN.match(text):
        depth = text.split()[0].count("#")
    following = blocks[index + 1]
    is_marked = stands_out(look, _look_nearby(following, body))
    if item:
        is_heading = is_marked and item.kind != "bullet" and look.size >= body.size + 1
        is_heading |= is_marked and bool(number) and not _is_item(following)
    else:
        is_heading = is_marked or heading_key(text) in named or bool(CHAPTER.match(text))
        is_heading |= bool(_HEADING_SIGN.match(text)) and not text.startswith("# of")
        is_heading |= depth > 1 and _is_sentence(following)
        is_heading |= _is_set_apart(blocks, index, look, body)
    return Heading(paragraph, index, look, depth, is_found=True) if is_heading else None


def _is_set_apart(blocks: list[Block], index: int, look: Look, body: Look) -> bool:
    """Say whether a line of ordinary type is centred or ornamented, and starts a page or a text."""
    paragraph = blocks[index]
    if not isinstance(paragraph, Paragraph) or look.size < body.size:
        return False
    text = paragraph.text
    is_ornamented = ORNAMENT.match(text) and not text[-1].isalnum()
    if not is_ornamented and look.is_centred <= body.is_centred:
        return False
    if paragraph.starts_page:
        return True
    # A centred line under a picture or a table is its caption.
    follows_text = index == 0 or _is_sentence(blocks[index - 1])
    return (follows_text or bool(is_ornamented)) and _is_sentence(blocks[index + 1])


def _look_nearby(following: Block, body: Look) -> Look:
    """Text that was pasted in may all be larger than the rest."""
    if isinstance(following, Paragraph) and _is_sentence(following):
        size = look_of(following).size
        if size > body.size:
            return body._replace(size=size)
    return body


def _is_item(block: Block) -> bool:
    return isinstance(block, Paragraph) and block.list_item is not None


def _is_sentence(block: Block) -> bool:
    if not isinstance(block, Paragraph) or is_styled(block):
        return False
    length = word_count(block.text)
    return length > _LONGEST_IF_LARGE or (length > 3 and ends_sentence(block.text))


def _follows_title(blocks: list[Block], index: int) -> bool:
    previous = blocks[index - 1] if index else None
    return isinstance(previous, Paragraph) and previous.role in ("title", "subtitle")


def _without_subtitles(found: list[Heading], blocks: list[Block]) -> list[Heading]:
    """A Subtitle is what it says, unless the author uses that style away from titles too."""
    subtitles = [heading for heading in found if heading.paragraph.role == "subtitle"]
    true = {heading for heading in subtitles if _follows_title(blocks, heading.index)}
    if len(subtitles) - len(true) > 1:
        return found
    return [heading for heading in found if heading not in true]


def _without_lists(found: list[Heading]) -> list[Heading]:
    """Three lines in a row that look alike are a list, a verse or a cover."""
    kept = []
    for run in adjacent_runs([heading.index for heading in found]):
        for _, alike in groupby(found[run], _kind):
            headings = list(alike)
            if len(headings) < 3:
                kept += headings
    return kept


def _kind(heading: Heading) -> tuple[Look, int, bool]:
    is_chapter = CHAPTER.match(heading.paragraph.text.strip())
    return heading.look, heading.depth, bool(is_chapter)


def _without_labels(found: list[Heading], body: Look) -> list[Heading]:
    """A line such as "Actions" that comes in every entry is a label, unless it is large."""
    counts = Counter(one_line(heading.paragraph).casefold() for heading in found)
    return [
        heading
        for heading in found
        if heading.look.size >= body.size + 1
        or counts[one_line(heading.paragraph).casefold()] <= _MOST_REPEATS
    ]


def _without_secret_lines(found: list[Heading], styled: list[Heading], body: Look) -> list[Heading]:
    """A secret heading hides its whole section, so a secret line is one only if that is plain."""
    public = {heading.look for heading in found + styled if not has_secret(heading.paragraph)}
    return [
        heading
        for heading in found
        if not has_secret(heading.paragraph)
        or (heading.look in public and heading.look.size >= body.size + 2)
    ]


def _missed_by_styles(
    found: list[Heading], styled: list[Heading], blocks: list[Block], body: Look, named: set[str]
) -> list[Heading]:
    """An author who uses styles throughout means a bold line to be just that."""
    if not found:
        return []
    levels = {heading.paragraph.heading_level for heading in styled} - {None}
    are_frequent = words_in(blocks) < _WORDS_TO_A_STYLED_HEADING * len(styled)
    is_thorough = len(levels) > 1 and are_frequent
    styled_looks = {heading.look for heading in styled}
    counts = Counter(heading.look for heading in found)
    kept = []
    for heading in found:
        is_large = heading.look.size >= body.size + 2
        is_imitation = is_large and heading.look in styled_looks
        fewest = 2 if is_large else 3
        is_habit = counts[heading.look] >= fewest and stands_out(heading.look, body)
        is_named = heading_key(heading.paragraph.text) in named
        is_cover = is_large and heading.index < styled[0].index
        if is_imitation or is_cover or ((is_habit or is_named) and not is_thorough):
            kept.append(heading)
    return kept


def _plain_headings(blocks: list[Block], body: Look, found: list[Heading]) -> list[Heading]:
    """Where nothing stands out, a few words alone between paragraphs are a heading."""
    taken = {heading.index for heading in found}
    plain = []
    for index, block in enumerate(blocks[:-1]):
        if not isinstance(block, Paragraph) or block.list_item or is_styled(block):
            continue
        if has_secret(block):
            continue
        text = one_line(block)
        is_name = text[:1].isupper() and ":" not in text
        if index in taken or word_count(text) > 5 or not is_name:
            continue
        look = look_of(block)
        if _could_be_heading(block, look, body) and _is_sentence(blocks[index + 1]):
            plain.append(Heading(block, index, look, is_found=True))
    plain = _without_labels(plain, body)
    return found + plain if len(plain) >= 3 else found

"""Lines that start with a typed bullet, or with numbers that count up, become lists."""

import re
from dataclasses import dataclass, replace

from rulepress.manuscripts.document import Block, Break, ListItem, ListKind, Paragraph
from rulepress.manuscripts.tidying.inlines import (
    adjacent_runs,
    attachments,
    cut,
    joined,
    lines_of,
    trimmed_start,
)

_MARKER = re.compile(
    r"""(?P<space>[ \t\u00a0]*)(?:
        (?P<bullet>[•◦▪▫●○■‣·➢➤►❖\uf0b7\uf0a7])\s*
      | (?P<dash>[-–*])(?:[ \t\u00a0]+|(?<=-)(?=[^\W\d]{2}))
      | (?P<label>\(?(?P<count>[1-9]\d{0,2}|[a-z])(?:\.\)|[.)]))[ \t\u00a0]+
    )(?=\S)(?=.*\w)""",
    re.VERBOSE,
)
_TAB_WIDTH = 36  # points
_SPACE_WIDTH = 4
_SMALLEST_STEP = 7
_LONGEST_INTERRUPTION = 6  # paragraphs


@dataclass(eq=False)
class _Marked:
    """A line starts with what may be the marker of a list's item."""

    line: Paragraph
    index: int
    match: re.Match[str]

    @property
    def kind(self) -> ListKind:
        count = self.match["count"]
        if count is None:
            return "bullet"
        return "decimal" if count.isdigit() else "lower-alpha"

    @property
    def number(self) -> int:
        count = self.match["count"] or "1"
        if count.isdigit():
            return int(count)
        return ord(count) - ord("a") + 1

    @property
    def is_before_number(self) -> bool:
        return self.match.string[self.match.end()].isdigit()

    @property
    def indent(self) -> float:
        space = self.match["space"]
        return self.line.indent + sum(
            _TAB_WIDTH if each == "\t" else _SPACE_WIDTH for each in space
        )


def with_typed_lists(blocks: list[Block]) -> list[Block]:
    lines = [line for block in blocks for line in _marked_lines_apart(block)]
    marked = []
    for index, line in enumerate(lines):
        if not isinstance(line, Paragraph) or not _is_plain(line):
            continue
        if match := _MARKER.match(line.text):
            marked.append(_Marked(line, index, match))
    if not marked:
        return blocks
    list_ids = _counted(marked) | dict.fromkeys(_bulleted(marked), "typed bullets")
    if not list_ids:
        return blocks
    for run in _runs([each for each in marked if each in list_ids]):
        for each, level in zip(run, _levels(run), strict=True):
            label = each.match["label"] or ""
            item = ListItem(level, each.kind, each.number, label, list_ids[each])
            marker, words = cut(each.line.inlines, each.match.end())
            # A picture or a note's mark may stand before the marker.
            inlines = trimmed_start(attachments(Paragraph(marker)) + words)
            lines[each.index] = replace(each.line, inlines=inlines, list_item=item)
    return lines


def _is_plain(block: Paragraph) -> bool:
    return not (block.heading_level or block.list_item or block.role in ("code", "caption"))


def _marked_lines_apart(block: Block) -> list[Block]:
    if not isinstance(block, Paragraph) or not _is_plain(block):
        return [block]
    groups: list[list[Paragraph]] = []
    for line in lines_of(block):
        if not groups or _MARKER.match(line.text):
            groups.append([])
        groups[-1].append(line)
    if len(groups) == 1:
        return [block]
    return [joined(group, Break()) for group in groups]


def _runs(marked: list[_Marked]) -> list[list[_Marked]]:
    """Group the lines that follow each other directly."""
    indexes = [each.index for each in marked]
    return [marked[run] for run in adjacent_runs(indexes)]


def _bulleted(marked: list[_Marked]) -> list[_Marked]:
    """A lone star marks a footnote, and dashes that all come before numbers are minus signs."""
    items = [each for each in marked if each.match["bullet"]]
    for run in _runs(marked):
        dashes = [each for each in run if each.match["dash"]]
        worded = [each for each in dashes if not each.is_before_number]
        is_hyphen = any(re.search(r"-\s", each.match[0]) for each in worded)
        if worded and (len(run) > 1 or is_hyphen):
            items += dashes
    return items


def _counted(marked: list[_Marked]) -> dict[_Marked, str]:
    """Find the numbers that are one of a series, and name each one's list."""
    list_ids: dict[_Marked, str] = {}
    latest: dict[tuple[ListKind, int], _Marked] = {}
    unmarked_before = {each: each.index - count for count, each in enumerate(marked)}
    for each in marked:
        if each.kind == "bullet":
            continue
        previous = latest.pop((each.kind, each.number - 1), None)
        latest[each.kind, each.number] = each
        if previous is None:
            continue
        if unmarked_before[each] - unmarked_before[previous] <= _LONGEST_INTERRUPTION:
            list_ids[each] = list_ids.setdefault(previous, f"typed at {previous.index}")
    return list_ids


def _levels(run: list[_Marked]) -> list[int]:
    """An item is within the one before if it is indented further, or is of a new kind."""
    levels = []
    above: list[_Marked] = []
    for each in run:
        while above and above[-1].indent >= each.indent + _SMALLEST_STEP:
            above.pop()
        for level, other in enumerate(above):
            is_aligned = abs(other.indent - each.indent) < _SMALLEST_STEP
            if is_aligned and (other.kind == each.kind or other.kind == "bullet"):
                del above[level:]
                break
        levels.append(len(above))
        above.append(each)
    return levels

"""Write a page's blocks: headings, paragraphs, lists, quotes, boxes, tables and notes."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from operator import itemgetter

from rulepress.manuscripts.document import Block, Box, Paragraph, Table, Text
from rulepress.manuscripts.writing.captions import Captioned, with_captions
from rulepress.manuscripts.writing.emphasis import SECRET
from rulepress.manuscripts.writing.glossary import names_glossary, term_and_meaning
from rulepress.manuscripts.writing.inlines import Setting, inline_markdown
from rulepress.manuscripts.writing.lines import Line, between, boxed, hanging, lines_of, stacked
from rulepress.manuscripts.writing.lists import Entry, list_lines
from rulepress.manuscripts.writing.naming import table_name
from rulepress.manuscripts.writing.page_context import PageContext
from rulepress.manuscripts.writing.secrecy import content_of, has_content, is_secret, naming_words
from rulepress.manuscripts.writing.tables import TableWriter
from rulepress.manuscripts.writing.targets import heading_label
from rulepress.markup.text import plain_text
from rulepress.problems import manuscript_place

Marks = frozenset[str]  # those that a block's surroundings give it, so that it need not say them
Item = Block | Captioned

_DEEPEST_HEADING = 6
_NOTE_INDENT = 4


class BlockWriter:
    """A writer is for one page, and goes through it once."""

    def __init__(self, context: PageContext) -> None:
        self.context = context
        self._is_aside = False  # in a cell or a note, where a heading is no part of the outline
        self._glossary_level = 1 if context.chapter.is_glossary else 0
        # The first table under a heading has its name. Secret ones are counted apart.
        self._named_by_heading: set[bool] = set()

    def page(self, notes: Mapping[str, list[Block]]) -> list[Line]:
        chapter = self.context.chapter
        given = frozenset({SECRET} if chapter.is_secret else ())
        parts = [self._heading(chapter.heading, 1, given) if chapter.heading else []]
        parts.append(self.blocks(chapter.blocks, given))
        self._glossary_level = 0
        # The gate takes out a note with the secret that cites it.
        for label, reference in list(self.context.notes.items()):
            marks = given | {SECRET} if reference.is_secret else given
            text = self._aside(notes.get(reference.key, []), marks)
            if not text or text[0].text.startswith(":::"):
                # The gate cuts a box by whole lines, and must not take the label with it.
                text.insert(0, Line("", self.context.place))
            parts.append(hanging(f"[^{label}]: ", text, _NOTE_INDENT))
        return stacked(parts) or [Line("", manuscript_place(self.context.file))]

    def blocks(self, blocks: list[Block], given: Marks) -> list[Line]:
        items = with_captions([block for block in blocks if has_content([block])])
        parts = []
        for is_hidden, run in groupby(items, lambda item: SECRET not in given and _is_secret(item)):
            if is_hidden:
                parts.append(self._secret_box(list(run), given))
            else:
                parts += self._items(list(run), given)
        return stacked(parts)

    def _secret_box(self, items: list[Item], given: Marks) -> list[Line]:
        return boxed(SECRET, stacked(self._items(items, given | {SECRET})))

    def _aside(self, blocks: list[Block], given: Marks) -> list[Line]:
        was_aside = self._is_aside
        self._is_aside = True
        lines = self.blocks(blocks, given)
        self._is_aside = was_aside
        return lines

    def _items(self, items: list[Item], given: Marks) -> Iterator[list[Line]]:
        kinds = zip(_kinds(items), items, strict=True)
        for kind, run in groupby(kinds, itemgetter(0)):
            group = [item for _, item in run]
            paragraphs = [item for item in group if isinstance(item, Paragraph)]
            if kind == "list":
                yield self._list(paragraphs, given)
            elif kind == "quote":
                quoted = stacked(self._paragraph(each, given) for each in paragraphs)
                yield list(map(_quoted, quoted))
            elif kind == "read aloud":
                spoken = stacked(self._paragraph(each, given) for each in paragraphs)
                yield boxed("read-aloud", spoken)
            elif kind == "code" and self._fits_in_fence(paragraphs):
                yield self._code(paragraphs)
            else:
                yield from (self._item(item, given) for item in group)

    def _item(self, item: Item, given: Marks) -> list[Line]:
        if isinstance(item, Captioned):
            return self._table(item.table, item.caption, given)
        if isinstance(item, Table):
            return self._table(item, None, given)
        if isinstance(item, Box):
            return boxed("aside", self.blocks(item.blocks, given))
        if item.heading_level and item.text.strip() and not self._is_aside:
            level = item.heading_level
            return self._heading(item, min(max(level, 2), _DEEPEST_HEADING), given)
        if item.role == "caption":
            return self._caption(item, given)
        return self._definition(item, given) or self._paragraph(item, given)

    def _inside(self, paragraph: Paragraph, setting: Setting) -> str:
        self.context.move_to(paragraph)
        inlines = paragraph.inlines
        if paragraph.heading_level and (label := heading_label(paragraph)):
            inlines = [Text(label, is_secret=is_secret([paragraph])), *inlines]
        markdown = inline_markdown(inlines, self.context, setting)
        return self._anchor(paragraph, setting.without) + markdown if markdown else ""

    def _anchor(self, paragraph: Paragraph, given: Marks) -> str:
        """An anchor is made of the paragraph's words, so it is as secret as they are."""
        anchor = self.context.targets.anchor_of(paragraph, as_heading=False)
        if not anchor:
            return ""
        is_hidden = SECRET not in given and is_secret([paragraph])
        attributes = f' class="{SECRET}"' if is_hidden else ""
        return f'<span id="{anchor}"{attributes}></span>'

    def _paragraph(self, paragraph: Paragraph, given: Marks) -> list[Line]:
        markdown = self._inside(paragraph, Setting(given))
        return lines_of(markdown, self.context.place)

    def _caption(self, paragraph: Paragraph, given: Marks) -> list[Line]:
        lines = self._paragraph(paragraph, given | _marks_throughout(paragraph))
        return [*lines, Line("{.caption}", self.context.place)] if lines else []

    def _heading(self, paragraph: Paragraph, level: int, given: Marks) -> list[Line]:
        context = self.context
        context.heading = paragraph
        self._named_by_heading = set()
        context.move_to(paragraph)
        place = context.place
        inlines = [Text(heading_label(paragraph)), *paragraph.inlines]
        without = given | _marks_throughout(paragraph) | {"strong"}
        text = inline_markdown(inlines, context, Setting(without, " ", starts_line=False))
        attributes = []
        if anchor := context.targets.anchor_of(paragraph, as_heading=True):
            attributes.append(f"#{anchor}")
        if 1 < level <= self._glossary_level:
            self._glossary_level = 0
        if level > 1 and not self._glossary_level and names_glossary(naming_words(paragraph)):
            self._glossary_level = level
            attributes.append(".glossary")
        if attributes:
            text += f" {{{' '.join(attributes)}}}"
        return [Line(f"{'#' * level} {text}", place)]

    def _definition(self, paragraph: Paragraph, given: Marks) -> list[Line]:
        if not self._glossary_level or self._is_aside:
            return []
        if not (parts := term_and_meaning(paragraph)):
            return []
        self.context.move_to(paragraph)
        place = self.context.place
        name, explanation = parts
        as_term = Setting(given | {"strong", "u"}, " ")
        term = self._anchor(paragraph, given) + inline_markdown(name, self.context, as_term)
        meaning = inline_markdown(explanation, self.context, Setting(given, "<br>"))
        return lines_of(f"{term}\n: {meaning}", place)

    def _list(self, paragraphs: list[Paragraph], given: Marks) -> list[Line]:
        is_flat = all(each.list_item and not each.list_item.level for each in paragraphs)
        if self._glossary_level and is_flat and all(map(term_and_meaning, paragraphs)):
            return stacked(self._item(each, given) for each in paragraphs)
        entries: list[Entry] = []
        for paragraph in paragraphs:
            lines = self._paragraph(paragraph, given) or [Line("", self.context.place)]
            if paragraph.list_item:
                entries.append(Entry(paragraph.list_item, lines))
            else:
                entries[-1].lines = stacked([entries[-1].lines, lines])
        return list_lines(entries)

    def _fits_in_fence(self, paragraphs: list[Paragraph]) -> bool:
        """A fence holds only words, with no link or anchor, and all of them secret or none."""
        content = list(content_of(paragraphs))
        is_text = all(isinstance(inline, Text) and not inline.link for inline in content)
        audiences = {inline.is_secret for inline in content}
        has_anchor = any(self._anchor(paragraph, frozenset()) for paragraph in paragraphs)
        return is_text and len(audiences) == 1 and not (has_anchor or self._is_aside)

    def _code(self, paragraphs: list[Paragraph]) -> list[Line]:
        lines = []
        for paragraph in paragraphs:
            self.context.move_to(paragraph)
            lines += lines_of(plain_text(paragraph.text) or " ", self.context.place)
        ticks = (run for line in lines for run in re.findall("`+", line.text))
        longest = max(map(len, ticks), default=0)
        fence = "`" * max(3, longest + 1)
        return between(fence, lines, fence)

    def _table(self, table: Table, caption: Paragraph | None, given: Marks) -> list[Line]:
        if not has_content([table]):
            return self._paragraph(caption, given) if caption else []
        is_hidden = is_secret([table])
        name = self._table_name(caption, is_hidden)
        if caption and SECRET not in given and is_secret([caption]):
            above = boxed(SECRET, self._paragraph(caption, given | {SECRET}))
        elif caption and SECRET not in given and is_hidden:
            above = self._paragraph(caption, given)
        else:
            above = self._caption(caption, given) if caption else []
        marks = given | {SECRET} if is_hidden else given
        writer = TableWriter(table, self.context, marks, self._inside, self._aside)
        lines = writer.lines(name)
        return stacked([above, lines if marks == given else boxed(SECRET, lines)])

    def _table_name(self, caption: Paragraph | None, is_hidden: bool) -> str:
        """A name is published in the anchors of rows, so a public table takes no secret one."""
        if self._is_aside:
            return ""
        may_name = caption and (is_hidden or not is_secret([caption]))
        if caption and may_name and (name := table_name(naming_words(caption))):
            return name
        heading = self.context.heading
        if not heading or (is_secret([heading]) and not is_hidden):
            return ""
        # A secret table after a public one would only put that one's name in doubt.
        if not self._named_by_heading.isdisjoint({False, is_hidden}):
            return ""
        self._named_by_heading.add(is_hidden)
        return table_name(naming_words(heading))


def _quoted(line: Line) -> Line:
    return line._replace(text=f"> {line.text}".rstrip())


def _is_secret(item: Item) -> bool:
    if not isinstance(item, Captioned):
        return is_secret([item])
    return is_secret([item.caption, item.table] if item.caption else [item.table])


def _kinds(items: list[Item]) -> Iterator[str]:
    """Say of each item what it is written together with. An indented paragraph stays in a list."""
    item_indent = 0.0
    for item in items:
        if not isinstance(item, Paragraph) or item.heading_level:
            item_indent = 0
            yield ""
        elif item.list_item:
            item_indent = item.indent
            yield "list"
        elif item_indent and item.indent >= item_indent and not item.role:
            yield "list"
        else:
            item_indent = 0
            yield item.role


def _marks_throughout(paragraph: Paragraph) -> Marks:
    """Emphasis on all of a heading or a caption is only its style."""
    texts = [inline for inline in content_of([paragraph]) if isinstance(inline, Text)]
    marks = {
        "strong": all(text.bold for text in texts),
        "em": all(text.italic for text in texts),
        "u": all(text.underline for text in texts),
    }
    return frozenset(mark for mark, is_throughout in marks.items() if is_throughout)

"""A document is what a Word file shows its reader, with nothing left of how Word stores it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

# Text that Word works out from the layout of its pages: a contents list or index, or a page number.
Generated = Literal["", "contents", "page number"]
# What a paragraph's style is for, whatever the style is called and whatever it is based on.
Role = Literal["", "title", "subtitle", "quote", "caption", "code", "contents", "read aloud"]
Alignment = Literal["left", "center", "right", "justify"]
ListKind = Literal["bullet", "decimal", "lower-alpha", "upper-alpha", "lower-roman", "upper-roman"]


@dataclass(slots=True)
class Text:
    """A stretch of text has one look, which takes its styles and the defaults into account."""

    text: str
    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False
    script: Literal["", "super", "sub"] = ""
    caps: bool = False  # shown in capitals or small capitals, whatever was typed
    size: float = 11  # points
    link: str = ""  # an address as it was typed, or "#" and the name of a bookmark
    is_secret: bool = False
    is_monospace: bool = False
    generated: Generated = ""


@dataclass(slots=True)
class Break:
    """A break ends a line, a column or a page within a paragraph."""

    kind: Literal["line", "column", "page"] = "line"
    is_secret: bool = False


@dataclass(slots=True)
class Tab:
    is_secret: bool = False


@dataclass(slots=True)
class Picture:
    """A picture is a file that browsers show, already cropped and without its metadata."""

    data: bytes = field(repr=False)
    suffix: str  # ".png", ".jpg" or ".gif"
    description: str = ""
    width: float | None = None  # points, on Word's page
    height: float | None = None
    is_floating: bool = False
    link: str = ""
    is_secret: bool = False
    is_behind_text: bool = False


@dataclass(slots=True)
class NoteReference:
    """The mark of a footnote or endnote holds its key in `Document.notes`."""

    key: str
    is_secret: bool = False


Inline = Text | Break | Tab | Picture | NoteReference


@dataclass(slots=True)
class ListItem:
    """A paragraph of a list, or a numbered heading, has the number that Word shows beside it."""

    level: int = 0  # 0 is the outermost
    kind: ListKind = "bullet"
    number: int = 1  # 3 for "c)" and for "III."
    label: str = ""  # as shown, such as "2.1", "c)" or "Chapter 3"; a bullet has none
    list_id: str = ""  # the same for items that are counted together


@dataclass(slots=True)
class Paragraph:
    inlines: list[Inline] = field(default_factory=list)
    style: str = ""  # its name in lower case, such as "heading 1"
    heading_level: int | None = None  # 1 is the top
    list_item: ListItem | None = None
    alignment: Alignment = "left"
    indent: float = 0  # points from the margin
    bookmarks: list[str] = field(default_factory=list)
    role: Role = ""
    is_shaded: bool = False
    has_border: bool = False
    starts_page: bool = False  # tidying also sets this, in place of a page break

    @property
    def text(self) -> str:
        """The words include secret ones. A tab is a tab character, and a break is a new line."""
        text = ""
        for inline in self.inlines:
            text += inline.text if isinstance(inline, Text) else _text_of(inline)
        return text


@dataclass(slots=True)
class Cell:
    """A merged cell is listed once, in the first row and column that it covers."""

    blocks: list["Block"] = field(default_factory=list)
    colspan: int = 1
    rowspan: int = 1
    is_shaded: bool = False


@dataclass(slots=True)
class Row:
    cells: list[Cell] = field(default_factory=list)
    is_header: bool = False


@dataclass(slots=True)
class Table:
    rows: list[Row] = field(default_factory=list)


@dataclass(slots=True)
class Box:
    """A box sets blocks apart from the text around them.

    A text box follows the paragraph that it is anchored in. Paragraphs and tables in the style
    Secret are in a secret box, which may be in a cell, a note or another box. Every inline in a
    secret box is marked as secret too, and so is every inline of a note whose mark is secret.
    """

    kind: Literal["text box", "table", "secret"]
    blocks: list["Block"] = field(default_factory=list)


Block = Paragraph | Table | Box


@dataclass(slots=True)
class Document:
    blocks: list[Block] = field(default_factory=list)
    notes: dict[str, list[Block]] = field(default_factory=dict)  # in the order of their marks
    language: str = ""  # of most of the text, such as "en-GB", if the file says
    title: str = ""  # found by tidying, and never taken from the file's properties


def paragraphs_in(blocks: Iterable[Block]) -> Iterator[Paragraph]:
    """Yield every paragraph in reading order, with those in tables and boxes."""
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block
        elif isinstance(block, Box):
            yield from paragraphs_in(block.blocks)
        else:
            for row in block.rows:
                for cell in row.cells:
                    yield from paragraphs_in(cell.blocks)


def _text_of(inline: Inline) -> str:
    if isinstance(inline, Tab):
        return "\t"
    return "\n" if isinstance(inline, Break) else ""

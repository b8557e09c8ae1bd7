"""The paragraphs and tables of a text are read, as far as they show."""

from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rulepress.manuscripts.document import Block, Box, Cell, Row, Table
from rulepress.manuscripts.word import legibility, notices, refusals
from rulepress.manuscripts.word.assembly import Assembly, Blocks
from rulepress.manuscripts.word.controls import content_of
from rulepress.manuscripts.word.grids import Grid, GridRow
from rulepress.manuscripts.word.inlines import InlineReader
from rulepress.manuscripts.word.lines import Boxed, Line
from rulepress.manuscripts.word.markup import DELETED, INSERTED, MC, W, chosen
from rulepress.manuscripts.word.paragraph_formats import empty_paragraph, heading_level
from rulepress.manuscripts.word.run_formats import MAY_HIDE
from rulepress.manuscripts.word.source import Source, Surroundings
from rulepress.manuscripts.word.styles import (
    NO_STYLE,
    Properties,
    Style,
    layered,
    properties_of,
    setting,
)
from rulepress.problems import BookError
from rulepress.support import limits

_PARAGRAPH = W + "p"
_SETTINGS = W + "pPr"
_RUN_SETTINGS = W + "rPr"
_CELL_SETTINGS = W + "tcPr"
_SHADING = W + "shd"
_MAY_REMOVE = DELETED | INSERTED | MAY_HIDE


class _Mark(NamedTuple):
    """The mark at the end of a paragraph holds the paragraph's format."""

    direct: Properties
    style: Style
    around: Surroundings


def too_deep() -> BookError:
    limit = f"{limits.MANUSCRIPT_DEPTH} levels of tables and boxes within each other"
    return refusals.too_large(limit, "move the innermost ones out")


def read_text(
    elements: Iterable[Element], around: Surroundings, source: Source, assembly: Assembly
) -> list[Block]:
    """Read the main text, a note or a text box."""
    inlines = InlineReader(source)
    blocks = _BlockReader(source, assembly, inlines).read(elements, around)
    inlines.check_fields_ended()
    return blocks


class _BlockReader:
    """A reader reads one run of blocks, such as the content of a cell."""

    def __init__(self, source: Source, assembly: Assembly, inlines: InlineReader) -> None:
        self.has_removed_mark = False
        self._source = source
        self._assembly = assembly
        self._inlines = inlines
        self._read = Blocks()
        self._unended: _Mark | None = None

    def read(self, elements: Iterable[Element], around: Surroundings) -> list[Block]:
        if around.depth > limits.MANUSCRIPT_DEPTH:
            raise too_deep()
        self._blocks(elements, around)
        self._end_open_paragraph(around)
        return self._read.all

    def _blocks(self, elements: Iterable[Element], around: Surroundings) -> None:
        for element in elements:
            tag = element.tag
            if tag == _PARAGRAPH:
                self._paragraph(element, around)
            elif tag == _CELL_SETTINGS:
                continue
            elif tag == W + "tbl":
                self._end_open_paragraph(around)
                self._table(element, around)
            elif tag == W + "sdt":
                for content, inside in content_of(element, around, self._source.styles):
                    self._blocks(content, inside)
            elif tag == MC + "AlternateContent":
                self._blocks(chosen(element), around)
            elif tag == W + "customXml":
                self._blocks(element, around)
            elif tag in INSERTED:
                self._source.warn(notices.TRACKED)
                self._blocks(element, around)
            elif tag == W + "altChunk":
                self._source.warn(notices.NOT_TAKEN_IN)
            elif tag == W + "subDoc":
                self._source.warn(notices.OTHER_FILE)
            else:
                # Bookmarks and equations may stand between paragraphs.
                self._inlines.read([element], around)

    def _paragraph(self, paragraph: Element, around: Surroundings) -> None:
        settings = paragraph.find(_SETTINGS)
        direct = properties_of(settings)
        style = self._source.styles.find(setting(direct, "pStyle"), "paragraph")
        around = self._with_shading(around, direct, style)
        line = self._inlines.line
        bookmarks_before = len(line.bookmarks)
        pieces_before = len(line.pieces)
        self._inlines.paragraph_style = style
        self._inlines.read(paragraph, around)
        mark = _Mark(direct, style, around)
        if line.pieces and (warning := notices.near_secret(style)):
            line.warnings.append(warning)
        if self._is_mark_removed(settings, mark):
            self.has_removed_mark = True
            if not line.pieces:
                del line.bookmarks[bookmarks_before:]
                return
            # A heading that runs into its text has a hidden mark, and is a heading all the same.
            if not (len(line.pieces) > pieces_before and _runs_in(settings, mark)):
                self._unended = mark
                return
        if setting(direct, "framePr", "dropCap") in ("drop", "margin"):
            line.drop_cap = len(line.pieces)
            self._unended = mark
        else:
            self._end_paragraph(mark)

    def _with_shading(self, around: Surroundings, direct: Properties, style: Style) -> Surroundings:
        defaults = self._source.styles.paragraph_defaults
        for layer in (direct, style.paragraph, around.table_style.paragraph, defaults):
            if _SHADING in layer:
                colour = self._source.palette.of_shading(layer[_SHADING])
                return around._replace(backdrop=around.backdrop.shaded(colour))
        return around

    def _is_mark_removed(self, settings: Element | None, mark: _Mark) -> bool:
        """A paragraph whose mark is deleted or hidden is joined to the next."""
        of_mark = None if settings is None else settings.find(_RUN_SETTINGS)
        tags = set() if of_mark is None else {child.tag for child in of_mark} & _MAY_REMOVE
        if tags - MAY_HIDE or W + "pPrChange" in mark.direct:
            self._inlines.line.warnings.append(notices.TRACKED)
        if not tags:
            of_mark = None  # its look does not matter
        around = mark.around
        style = self._source.run_formats.find(
            of_mark, mark.style, around.table_style, around.backdrop
        )
        return style.is_hidden or bool(tags & DELETED)

    def _end_open_paragraph(self, around: Surroundings) -> None:
        line = self._inlines.line
        if line.pieces:
            self._end_paragraph(self._unended or _Mark({}, NO_STYLE, around))
        else:
            self._report(line)

    def _end_paragraph(self, mark: _Mark) -> None:
        line = self._inlines.line
        self._inlines.line = Line()
        self._unended = None
        line.shrink_drop_cap()
        line.spread_secrets()
        paragraph = empty_paragraph(mark.direct, mark.style, self._source)
        paragraph.bookmarks = line.bookmarks
        if words := line.words.strip():
            self._source.last_words = words
            if paragraph.heading_level:
                self._source.heading = words
        is_secret = mark.around.is_secret or mark.style.is_secret or line.is_secret
        if paragraph.heading_level and not is_secret:
            settings = layered(mark.style.paragraph, mark.direct)
            if notice := legibility.notice_of_heading(words, settings):
                line.warnings.append(notice)
        self._report(line)
        if is_secret:
            for piece in line.pieces:
                piece.look = piece.look._replace(is_secret=True)
        paragraph.inlines = self._assembly.inlines(line, is_secret)
        self._read.add(paragraph, is_secret)
        for piece in line.pieces:
            if isinstance(piece.content, Boxed):
                self._text_box(piece.content, piece.look.is_secret, mark.around)

    def _report(self, line: Line) -> None:
        if not (line.warnings or line.unseen or line.opaque_shapes):
            return
        if unseen := "".join(line.unseen).strip():
            line.warnings.append(legibility.notice_of_unseen(unseen))
        for shape in line.opaque_shapes:
            self._source.opaque_shapes.append((shape, self._source.place))
        for warning in dict.fromkeys(line.warnings):
            self._source.warn(warning)
        line.warnings.clear()
        line.unseen.clear()
        line.opaque_shapes.clear()

    def _text_box(self, box: Boxed, is_secret: bool, around: Surroundings) -> None:
        inside = Surroundings(
            around.story, box.backdrop, is_secret=is_secret, depth=around.depth + 1
        )
        before = self._assembly.tally
        blocks = read_text(box.content, inside, self._source, self._assembly)
        is_secret = is_secret or self._assembly.is_secret_since(before)
        self._read.add(Box("text box", blocks), is_secret)

    def _table(self, table: Element, around: Surroundings) -> None:
        grid = Grid(table, around._replace(depth=around.depth + 1), self._source)
        if warning := notices.near_secret(grid.style):
            self._source.warn(warning)
        before = self._assembly.tally
        rows = []
        merging: dict[int, int] = {}
        above: dict[int, Cell] = {}
        for row in grid.rows():
            cells = None if row.is_removed else self._cells(row, merging)
            if cells:
                rows.append(Row(_merged(cells, above), row.is_header))
            merging = _merging_below(row, merging, is_shown=bool(cells))
        if rows:
            is_secret = grid.is_secret or self._assembly.is_secret_since(before)
            self._read.add(Table(rows), is_secret)

    def _cells(self, row: GridRow, merging: dict[int, int]) -> list[Cell]:
        """Read the cells of a row, or none if all of their text and marks are hidden.

        A cell that is part of the one above has no height of its own.
        """
        cells = []
        is_shown = False
        is_hidden = False
        column = 0
        self._assembly.count(len(row.cells))
        for cell in row.cells:
            merges_up = cell.merges_up and merging.get(column) == cell.span
            reader = _BlockReader(self._source, self._assembly, self._inlines)
            # Word does not show what is in the lower parts of a merged cell.
            blocks = [] if merges_up else reader.read(cell.content, cell.around)
            is_shown = is_shown or bool(blocks)
            is_hidden = is_hidden or reader.has_removed_mark
            cells.append(Cell(blocks, cell.span, 0 if merges_up else 1, cell.is_shaded))
            column += cell.span
        return [] if is_hidden and not is_shown else cells


def _merged(cells: list[Cell], above: dict[int, Cell]) -> list[Cell]:
    """Join each cell of no height to the one above, and keep `above` up to date by column."""
    kept = []
    column = 0
    for cell in cells:
        if cell.rowspan:
            above[column] = cell
            kept.append(cell)
        else:
            above[column].rowspan += 1
        column += cell.colspan
    return kept


def _runs_in(settings: Element | None, mark: _Mark) -> bool:
    of_mark = [] if settings is None else settings.findall(f"{W}rPr/*")
    is_deleted = any(child.tag in DELETED for child in of_mark)
    return not is_deleted and heading_level(mark.direct, mark.style) is not None


def _merging_below(row: GridRow, above: dict[int, int], *, is_shown: bool) -> dict[int, int]:
    """Give the width of each cell that the next row may merge with, by its first column."""
    merging = {}
    column = 0
    for cell in row.cells:
        if is_shown or (cell.merges_up and column in above):
            merging[column] = cell.span
        column += cell.span
    return merging

"""The rows and cells of a table are laid on its grid, without those that are deleted or hidden."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from rulepress.manuscripts.word import notices, refusals
from rulepress.manuscripts.word.controls import content_of
from rulepress.manuscripts.word.markup import (
    DELETED,
    INSERTED,
    MC,
    VAL,
    W,
    chosen,
    is_true,
    value_of,
    whole_number,
)
from rulepress.manuscripts.word.source import Source, Surroundings
from rulepress.manuscripts.word.styles import (
    Properties,
    Style,
    is_shaded,
    properties_of,
    setting,
    switch,
)
from rulepress.support import limits

_SHADING = W + "shd"
_CHANGES = {W + name for name in ("cellIns", "cellDel", "cellMerge")} | INSERTED | DELETED
# Older files give the regions that a table uses as the bits of one number.
_REGION_BITS = {"firstRow": 0x20, "lastRow": 0x40, "firstColumn": 0x80, "lastColumn": 0x100}
_REGION_BITS |= {"noHBand": 0x200, "noVBand": 0x400}
_CORNERS = {
    ("firstRow", "firstCol"): "nwCell",
    ("firstRow", "lastCol"): "neCell",
    ("lastRow", "firstCol"): "swCell",
    ("lastRow", "lastCol"): "seCell",
}


@dataclass(slots=True)
class GridCell:
    content: Iterable[Element]
    around: Surroundings
    span: int = 1
    merges_up: bool = False
    is_shaded: bool = False


@dataclass(slots=True)
class GridRow:
    is_header: bool
    is_removed: bool
    cells: list[GridCell] = field(default_factory=list)


class Grid:
    def __init__(self, table: Element, around: Surroundings, source: Source) -> None:
        settings = table.find(W + "tblPr")
        self.style = source.styles.find(value_of(settings, "tblStyle"), "table")
        self.is_secret = around.is_secret or self.style.is_secret
        self._source = source
        self._uses = _regions_used(table.find(f"{W}tblPr/{W}tblLook"))
        self._shading = properties_of(settings).get(_SHADING)
        inside = around._replace(is_secret=self.is_secret)
        self._rows = list(self._unwrapped(table, W + "tr", inside))

    def rows(self) -> Iterator[GridRow]:
        """Yield every row. One that is removed is still needed, for the merges that it starts."""
        is_heading = True
        for index, (row, around) in enumerate(self._rows):
            own = properties_of(row.find(W + "trPr"))
            if own.keys() & _CHANGES:
                self._source.warn(notices.TRACKED)
            # Word gives the look of the first row to all the rows that head each page.
            is_heading = is_heading and bool(switch(own, "tblHeader"))
            regions = self._regions(0 if is_heading else index, len(self._rows), "Row")
            styled = self._source.styles.in_regions(self.style, regions).row | own
            is_removed = W + "del" in own or bool(switch(styled, "hidden"))
            made = GridRow(bool(switch(own, "tblHeader")), is_removed)
            if (skipped := whole_number(setting(own, "gridBefore"))) > 0:
                made.cells.append(GridCell((), around, skipped))
            cells = list(self._unwrapped(row, W + "tc", around))
            shading = properties_of(row.find(W + "tblPrEx")).get(_SHADING, self._shading)
            self._add_cells(made, cells, regions, shading)
            if sum(cell.span for cell in made.cells) > limits.COLUMNS:
                raise refusals.too_large(f"{limits.COLUMNS} columns in a table", "split the table")
            yield made

    def _add_cells(
        self,
        row: GridRow,
        cells: list[tuple[Element, Surroundings]],
        regions: tuple[str, ...],
        row_shading: dict[str, str] | None,
    ) -> None:
        for index, (cell, around) in enumerate(cells):
            own = properties_of(cell.find(W + "tcPr"))
            if own.keys() & _CHANGES:
                self._source.warn(notices.TRACKED)
            span = max(whole_number(setting(own, "gridSpan")), 1)
            if W + "cellDel" in own:
                continue
            if row.cells and _continues(own, "hMerge"):
                row.cells[-1].span += span
                continue
            style = self._cell_style(regions, index, len(cells))
            if style is not around.table_style:
                around = around._replace(table_style=style)
            shading = own.get(_SHADING) or style.cell.get(_SHADING)
            for layer in (row_shading or style.table.get(_SHADING), shading):
                if colour := self._source.palette.of_shading(layer):
                    around = around._replace(backdrop=around.backdrop.shaded(colour))
            made = GridCell(cell, around, span)
            made.merges_up = _continues(own, "vMerge")
            made.is_shaded = is_shaded(style.cell | own)
            row.cells.append(made)

    def _cell_style(self, of_row: tuple[str, ...], index: int, count: int) -> Style:
        if not self.style.regions:
            return self.style
        of_column = self._regions(index, count, "Col")
        corners = [_CORNERS.get((row, column), "") for row in of_row for column in of_column]
        # Bands give way to the first and last rows and columns, and those to the corners.
        edges = sorted(of_column + of_row, key=lambda region: not region.startswith("band"))
        return self._source.styles.in_regions(self.style, ("wholeTable", *edges, *corners))

    def _regions(self, index: int, count: int, axis: str) -> tuple[str, ...]:
        """Name the region of the table's style that a row or a column is in."""
        flag = "Row" if axis == "Row" else "Column"
        direction = "Horz" if axis == "Row" else "Vert"
        has_first = f"first{flag}" in self._uses
        if has_first and index == 0:
            return (f"first{axis}",)
        if f"last{flag}" in self._uses and index == count - 1:
            return (f"last{axis}",)
        if f"no{direction[0]}Band" in self._uses:
            return ()
        band = (index - has_first) % 2 + 1
        return (f"band{band}{direction}",)

    def _unwrapped(
        self, elements: Iterable[Element], tag: str, around: Surroundings
    ) -> Iterator[tuple[Element, Surroundings]]:
        for element in elements:
            if element.tag == tag:
                yield element, around
            elif element.tag == W + "sdt":
                for content, inside in content_of(element, around, self._source.styles):
                    yield from self._unwrapped(content, tag, inside)
            elif element.tag == MC + "AlternateContent":
                yield from self._unwrapped(chosen(element), tag, around)
            elif element.tag == W + "customXml" or element.tag in INSERTED:
                yield from self._unwrapped(element, tag, around)


def _continues(cell: Properties, merge: str) -> bool:
    return W + merge in cell and setting(cell, merge) != "restart"


def _regions_used(look: Element | None) -> set[str]:
    if look is None:
        return {"firstRow", "firstColumn", "noVBand"}
    try:
        bits = int(look.get(VAL, "0"), 16)
    except ValueError:
        bits = 0
    return {
        name
        for name, bit in _REGION_BITS.items()
        if is_true(look.get(W + name, "1" if bits & bit else "0"))
    }

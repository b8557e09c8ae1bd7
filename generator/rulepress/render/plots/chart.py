"""What to draw: an author's options, checked against the table."""

from collections.abc import Mapping
from typing import NamedTuple

from rulepress.problems import BookError, suggest
from rulepress.support.labels import Labels
from rulepress.tables import Column, Row, Table

_SHARED = ("x", "y", "labels", "x_label", "y_label")
OPTIONS = {
    "line": (*_SHARED, "points", "low", "high", "log"),
    "bar": (*_SHARED, "low", "high"),
    "grid": (*_SHARED, "middle"),
}
MOST_SERIES = {"line": 6, "bar": 6, "grid": 20}
MOST_ROWS = {"line": 2000, "bar": 100, "grid": 100}


class Point(NamedTuple):
    """One cell's number, with the index of its row and any low and high bounds."""

    row: int
    value: float
    text: str  # as the table shows it
    interval: tuple[float, float] | None = None

    @property
    def extent(self) -> tuple[float, ...]:
        """The numbers that the axis must cover: the value and its bounds."""
        return (self.value, *(self.interval or ()))


class Series(NamedTuple):
    """One plotted column. Cells with no number have no point."""

    label: str
    column: Column
    points: tuple[Point, ...]
    style: int
    joined: bool = True  # or else only markers


class Chart(NamedTuple):
    """The data and wording of a plot, whatever its kind."""

    x_column: Column
    names: tuple[str, ...]  # of the rows
    positions: tuple[float, ...] | None  # if every name is a number
    series: tuple[Series, ...]
    x_label: str
    y_label: str
    log: bool
    middle: float | None
    labels: Labels

    @property
    def values(self) -> list[float]:
        """Every number that the value axis must cover, bounds included."""
        return [value for s in self.series for point in s.points for value in point.extent]

    def tip(self, series: Series, point: Point) -> str:
        """The tooltip for a point: its row, its series and its value."""
        return f"{self.names[point.row]}, {series.label}: {point.text}"

    def summary(self) -> str:
        """For those who cannot see the plot: where each series is lowest and highest."""
        sentences, labels = [], self.labels
        for series in self.series[:6]:
            ranked = sorted(series.points, key=lambda point: point.value)
            ends = [
                labels("plot_point", value=point.text, name=self.names[point.row])
                for point in ranked[:1] + ranked[1:][-1:]
            ]
            text = labels("plot_range", low=ends[0], high=ends[1]) if ends[1:] else "".join(ends)
            sentences.append(f"{series.label}: {text or labels('plot_empty')}.")
        return " ".join(sentences)


def read_chart(table: Table, kind: str, options: Mapping[str, object], labels: Labels) -> Chart:
    """Raises `BookError` for an option that does not fit the table. `None` is the default."""
    options = {name: value for name, value in options.items() if value is not None}
    x_column = next(iter(_columns(table, options, "x", most=1)), table.key_column)
    series = _series(table, x_column, options, labels)
    if not any(one.points for one in series):
        raise BookError(f'table "{table.id}" has no numbers to plot; name a column of them as y')
    if max(one.style for one in series) >= MOST_SERIES[kind]:
        limit = f"a {kind} plot can show {MOST_SERIES[kind]} columns at most"
        raise BookError(f"{limit}; choose them with y=[...]")
    if len(table) > MOST_ROWS[kind]:
        limit = f"a {kind} plot can show {MOST_ROWS[kind]} rows at most"
        raise BookError(f"{limit}; choose them with rows=[...] or where={{...}}")
    cells = [row.cells[x_column.key] for row in table]
    numbers = tuple(cell.number for cell in cells if cell.number is not None)
    only_label = series[0].label if len(series) == 1 and kind != "grid" else ""
    middle = options.get("middle")
    if middle is not None and not (isinstance(middle, int | float) and abs(middle) < 1e300):
        raise BookError("middle must be a number, like middle=0.5")
    chart = Chart(
        x_column,
        names=tuple(map(x_column.show, cells)),
        positions=numbers if len(numbers) == len(cells) else None,
        series=series,
        x_label=str(options.get("x_label", x_column.label)),
        y_label=str(options.get("y_label", only_label)),
        log=bool(options.get("log")),
        middle=middle,
        labels=labels,
    )
    if chart.log and min(chart.values) <= 0:
        lowest = f"{min(chart.values):g}"
        raise BookError(f"a log scale needs values above zero, but one is {lowest}; leave out log")
    return chart


def _series(
    table: Table, x_column: Column, options: Mapping[str, object], labels: Labels
) -> tuple[Series, ...]:
    joined, marked, lows, highs = (
        _columns(table, options, name) for name in ("y", "points", "low", "high")
    )
    if not joined and "y" not in options:
        taken = [x_column, *marked, *lows, *highs]
        shown = (c for c in table.columns if not c.hidden and c not in taken and c.key != "id")
        joined = [column for column in shown if _is_mostly_numbers(table, column)]
    if len(lows) != len(highs) or len(lows) > len(joined + marked):
        raise BookError("low and high go together, and each names one column for each column of y")
    series = []
    for n, column in enumerate(joined + marked):
        bounds = (lows[n], highs[n]) if n < len(lows) else None
        found = (_point(i, row, column, bounds, labels) for i, row in enumerate(table))
        points = tuple(filter(None, found))
        if not points and any(row.cells[column.key].text for row in table):
            raise BookError(f'column "{column.key}" of table "{table.id}" has no numbers to plot')
        is_joined = n < len(joined)
        # The first markers take the colour of the first line, and so on.
        style = n if is_joined else n - len(joined)
        series.append(Series(column.label, column, points, style, is_joined))
    return _relabelled(series, options.get("labels") or {})


def _is_mostly_numbers(table: Table, column: Column) -> bool:
    filled = [cell for row in table if (cell := row.cells[column.key]).text]
    return 2 * sum(cell.number is not None for cell in filled) > len(filled)


def _point(
    position: int, row: Row, column: Column, bounds: tuple[Column, Column] | None, labels: Labels
) -> Point | None:
    cell = row.cells[column.key]
    if cell.number is None:
        return None
    point = Point(position, cell.number, column.show(cell))
    if bounds:
        low, high = (row.cells[bound.key] for bound in bounds)
        if low.number is not None and high.number is not None:
            span = labels("plot_range", low=bounds[0].show(low), high=bounds[1].show(high))
            return point._replace(text=f"{point.text} ({span})", interval=(low.number, high.number))
    return point


def _relabelled(series: list[Series], labels: object) -> tuple[Series, ...]:
    if not isinstance(labels, Mapping):
        raise BookError('labels must map columns to names, like labels={"xp": "Experience"}')
    keys = [one.column.key for one in series]
    for key in labels:
        if key not in keys:
            raise BookError(f'labels names "{key}", which is not plotted{suggest(key, keys)}')
    return tuple(s._replace(label=str(labels.get(s.column.key, s.label))) for s in series)


def _columns(
    table: Table, options: Mapping[str, object], name: str, most: int | None = None
) -> list[Column]:
    given = options.get(name, [])
    keys = given if isinstance(given, list | tuple) else [given]
    if not all(isinstance(key, str) for key in keys) or len(keys) > (most or len(keys)):
        wanted = "one column" if most else "a column or a list of columns"
        raise BookError(f'{name} must name {wanted}, like {name}="{table.columns[-1].key}"')
    return [table.column(str(key)) for key in keys]

"""Line plots: a line or a set of markers for each column."""

import math
from collections.abc import Callable, Sequence
from itertools import groupby

from rulepress.render.plots.canvas import LINE_HEIGHT, WIDTH, Canvas, shortened, text_width
from rulepress.render.plots.chart import Chart, Series
from rulepress.render.plots.scales import Scale, linear_scale, log_scale, tick_labels

PLOT_HEIGHT = 170
SAMPLE_WIDTH = 24
MARKER_WIDTH = 9
MOST_MARKERS = 14  # more would hide the line

Placer = Callable[[float], float]


def draw_lines(chart: Chart, colours: tuple[str, ...]) -> Canvas:
    """The x axis is numeric if every row's name is a number, and else evenly spaced."""
    canvas = Canvas(colours)
    # Where some series are only markers, the lines go without, so that the two cannot be confused.
    marked = all(s.joined for s in chart.series) and len(chart.names) <= MOST_MARKERS
    if len(chart.series) > 1:
        _legend(canvas, chart.series, marked)
    log_note = chart.labels("plot_log") if chart.log else ""
    canvas.heading(", ".join(filter(None, [chart.y_label, log_note])))
    top = canvas.height + 9
    bottom = top + PLOT_HEIGHT
    scale = _y_scale(chart)
    labels = tick_labels(scale.ticks, chart.series[0].column)
    left = max(map(text_width, labels)) + 6

    def y_of(value: float) -> float:
        return scale.place(value, bottom, top)

    for tick, label in zip(scale.ticks, labels, strict=True):
        canvas.rule((left, y_of(tick)), (WIDTH - 1, y_of(tick)), strong=tick in (0, scale.low))
        canvas.text(left - 5, y_of(tick), label, "end", soft=True)
    xs = _x_axis(canvas, chart, left + 10, WIDTH - 14, bottom)
    for series in chart.series:
        _intervals(canvas, series, xs, y_of)
    for series in chart.series:
        _line(canvas, chart, series, xs, y_of, marked)
    return canvas


def _legend(canvas: Canvas, all_series: Sequence[Series], marked: bool) -> None:
    entries = [(s.label, SAMPLE_WIDTH if s.joined else MARKER_WIDTH) for s in all_series]
    for series, (_, width), (x, y) in zip(all_series, entries, canvas.legend(entries), strict=True):
        if series.joined:
            canvas.line(series.style, [(x, y), (x + width, y)])
        if marked or not series.joined:
            canvas.marker(series.style, x + width / 2, y, hollow=not series.joined)


def _y_scale(chart: Chart) -> Scale:
    values = chart.values
    if chart.log:
        return log_scale(values)
    # Start from zero, unless that would flatten the whole plot against the top.
    is_near_zero = 0 < min(values) < max(values) * 0.6
    return linear_scale([0, *values] if is_near_zero else values)


def _x_axis(canvas: Canvas, chart: Chart, left: float, right: float, y: float) -> list[float]:
    """Draw the axis, and return where each row lies on it."""
    if chart.positions:
        widest = max(text_width(f"{position:.0f}") for position in chart.positions)
        steps = max(2, min(12, int((right - left) / (widest + 12))))
        scale = linear_scale(chart.positions, steps, snug=True)
        xs = [scale.place(position, left, right) for position in chart.positions]
        places = [scale.place(tick, left, right) for tick in scale.ticks]
        ticks = list(zip(places, tick_labels(scale.ticks, chart.x_column), strict=True))
    else:
        pitch = (right - left) / len(chart.names)
        xs = [left + (n + 0.5) * pitch for n in range(len(chart.names))]
        stride = math.ceil((min(70, max(map(text_width, chart.names))) + 6) / pitch)
        names = [shortened(name, stride * pitch - 6) for name in chart.names]
        ticks = list(zip(xs, names, strict=True))[::stride]
    clear_from = 0.0
    for x, label in ticks:
        canvas.rule((x, y), (x, y + 3), strong=True)
        half = text_width(label) / 2
        centre = min(max(x, half), WIDTH - half)
        if centre - half >= clear_from:
            canvas.text(centre, y + 12, label, "middle", soft=True)
            clear_from = centre + half + 2
    title = shortened(chart.x_label, right - left)
    canvas.text((left + right) / 2, y + 12 + LINE_HEIGHT, title, "middle", soft=True)
    canvas.height = y + 21 + (LINE_HEIGHT if title else 0)
    return xs


def _intervals(canvas: Canvas, series: Series, xs: Sequence[float], y_of: Placer) -> None:
    spans = sorted((xs[p.row], *map(y_of, p.interval)) for p in series.points if p.interval)
    if len(spans) > MOST_MARKERS:
        outline = [(x, low) for x, low, _ in spans] + [(x, high) for x, _, high in spans[::-1]]
        canvas.area(series.style, outline, 0.18)
        return
    for x, low, high in spans:
        whisker = [(x - 3, low), (x + 3, low), (x, low), (x, high), (x - 3, high), (x + 3, high)]
        canvas.line(series.style, whisker, thin=True)


def _line(
    canvas: Canvas, chart: Chart, series: Series, xs: Sequence[float], y_of: Placer, marked: bool
) -> None:
    by_row = {point.row: point for point in series.points}
    # An empty cell breaks the line.
    left_to_right = sorted(range(len(xs)), key=xs.__getitem__)
    for has_values, rows in groupby(left_to_right, by_row.__contains__):
        if not has_values:
            continue
        run = [by_row[row] for row in rows]
        corners = [(xs[point.row], y_of(point.value)) for point in run]
        if series.joined and len(run) > 1:
            canvas.line(series.style, corners)
        if marked or not series.joined or len(run) == 1:
            for point, (x, y) in zip(run, corners, strict=True):
                tip = chart.tip(series, point)
                canvas.marker(series.style, x, y, hollow=not series.joined, tip=tip)

"""Bar plots. The bars lie on their sides, so that names stay level on a narrow screen."""

from rulepress.render.plots.canvas import WIDTH, Canvas, box, shortened, text_width
from rulepress.render.plots.chart import Chart, Point

BAR = 13
WIDEST_NAME = 140
SAMPLE_WIDTH = 14
# Grey print keeps only lightness, so each further series is paler.
OPACITIES = (1.0, 0.8, 0.4, 0.35, 0.6, 0.2)


def draw_bars(chart: Chart, colours: tuple[str, ...]) -> Canvas:
    """A group of bars for each row, with one bar for each series and its figure beside it."""
    canvas = Canvas(colours)
    if len(chart.series) > 1:
        places = canvas.legend((series.label, SAMPLE_WIDTH) for series in chart.series)
        for style, (x, y) in enumerate(places):
            canvas.area(style, box(x, y - 5, SAMPLE_WIDTH, 10), OPACITIES[style])
    # Bare numbers need the column's heading to mean anything; names do not.
    corner = chart.x_label if chart.positions else ""
    names_end = min(WIDEST_NAME, max(map(text_width, (corner, *chart.names))))
    if corner or chart.y_label:
        canvas.text(names_end, canvas.height + 8, shortened(corner, names_end), "end", soft=True)
        canvas.heading(chart.y_label or " ", names_end + 8)
    low, high = min(0, *chart.values), max(0, *chart.values)
    figures_width = max(text_width(_figure(p)) for s in chart.series for p in s.points)
    left, right = names_end + 8, WIDTH - figures_width - 6

    def x_of(value: float) -> float:
        return left + (value - low) / (high - low or 1) * (right - left)

    top, pitch = canvas.height, len(chart.series) * (BAR + 1) + 7
    for row, name in enumerate(chart.names):
        canvas.text(names_end, top + (row + 0.5) * pitch, shortened(name, names_end), "end")
    for series in chart.series:
        for point in series.points:
            y = top + point.row * pitch + 4 + series.style * (BAR + 1)
            bar = box(x_of(0), y, x_of(point.value) - x_of(0), BAR)
            opacity = OPACITIES[series.style] * (0.55 if point.interval else 1)
            canvas.area(series.style, bar, opacity, chart.tip(series, point))
            middle = y + BAR / 2
            if point.interval:
                start, end = map(x_of, point.interval)
                caps = [[(x, middle), (x, middle - 4), (x, middle + 4)] for x in (start, end)]
                canvas.rule(*caps[0][::-1], *caps[1], strong=True)
            canvas.text(x_of(max(0, *point.extent)) + 4, middle, _figure(point))
    canvas.height = top + len(chart.names) * pitch + 1
    canvas.rule((x_of(0), top), (x_of(0), canvas.height - 1), strong=True)
    return canvas


def _figure(point: Point) -> str:
    return shortened(point.text.partition(" (")[0], 80)

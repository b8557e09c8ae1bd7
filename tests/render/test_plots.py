import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress import BookError, Column, Table
from rulepress.render.plots import plot

SVG = "{http://www.w3.org/2000/svg}"


def table_of(*columns, **values):
    records = [dict(zip(values, row, strict=True)) for row in zip(*values.values(), strict=True)]
    return Table.of(columns or values, records, caption="Growth")


GROWTH = table_of(level=[1, 2, 4], xp=[10, 100, 1000], gold=[5, None, 9], name=["a", "b", "c"])


def texts(figure, tag="text"):
    return [node.text for node in ElementTree.fromstring(figure).iter(SVG + tag)]


def shapes(figure, css_class):
    """The corners of each path of this class, in drawing order."""
    paths = ElementTree.fromstring(figure).iter(SVG + "path")
    return [
        [(float(x), float(y)) for x, y in re.findall(r"[ML](\S+) ([-\d.]+)", path.get("d"))]
        for path in paths
        if path.get("class") == css_class
    ]


def test_a_line_is_drawn_to_scale():
    [[(x1, y1), (x2, y2), (x4, y4)]] = shapes(plot(GROWTH, y="xp"), "rp-plot-stroke rp-plot-0")
    assert (x4 - x2) / (x2 - x1) == pytest.approx(2, rel=0.01)
    assert (y2 - y4) / (y1 - y2) == pytest.approx(10, rel=0.01)
    assert y4 < y1


def test_a_log_scale_spaces_ratios_evenly():
    figure = plot(GROWTH, y="xp", log=True)
    [[(_, y1), (_, y2), (_, y3)]] = shapes(figure, "rp-plot-stroke rp-plot-0")
    assert y1 - y2 == pytest.approx(y2 - y3, abs=0.05)
    assert "Xp, log scale" in texts(figure)


def test_by_default_every_column_of_numbers_is_a_series_and_a_blank_breaks_the_line():
    figure = plot(GROWTH)
    assert texts(figure)[:2] == ["Xp", "Gold"]
    assert "Name" not in texts(figure)
    assert len(shapes(figure, "rp-plot-stroke rp-plot-1")) == 1  # the legend's sample alone
    assert {"1, Gold: 5", "4, Gold: 9"} < set(texts(figure, "title"))


def test_points_are_hollow_markers_in_the_colour_of_their_line():
    figure = plot(GROWTH, y="xp", points="gold", labels={"gold": "Measured"})
    assert "Measured" in texts(figure)
    assert len(shapes(figure, "rp-plot-hollow rp-plot-stroke rp-plot-0")) == 3  # with the legend's


def test_an_interval_spans_its_bounds():
    table = table_of(size=[1, 2], mean=[4, 6], low=[2, 4], high=[6, 10])
    figure = plot(table, low="low", high="high")
    first, second, line = shapes(figure, "rp-plot-stroke rp-plot-0")
    assert (first[-1][1], second[0][1]) == (line[1][1], line[0][1])
    assert "2, Mean: 6 (4 to 10)" in texts(figure, "title")


def test_bars_start_at_zero_in_both_directions():
    figure = plot(table_of(name=["a", "b"], gain=[6, -3]), kind="bar")
    long, short = shapes(figure, "rp-plot-fill rp-plot-0")
    assert long[0][0] == short[0][0]
    assert long[1][0] - long[0][0] == pytest.approx(2 * (short[0][0] - short[1][0]), abs=0.05)


def test_a_grid_prints_its_figures_and_colours_either_side_of_the_middle():
    columns = ["name", Column("a", percent=True), Column("b", percent=True)]
    table = table_of(*columns, name=["x", "y"], a=[0.5, 0.2], b=[0.8, 0.5])
    figure = plot(table, kind="grid", middle=0.5)
    assert texts(figure)[-4:] == ["50%", "20%", "80%", "50%"]
    assert len(shapes(figure, "rp-plot-fill rp-plot-1")) == 1


@pytest.mark.parametrize("kind", ["line", "bar", "grid"])
def test_text_is_escaped_and_the_figure_is_one_described_line(kind):
    table = table_of("name", Column("n", '<b>"&'), name=["<i>\n\nx", "y"], n=[1, 2])
    figure = plot(table, kind=kind, caption='<script>"')
    root = ElementTree.fromstring(figure)
    assert root.find("figcaption").text == '<script>"'
    assert root[0].get("role") == "img"
    assert root[0].get("aria-label") == '<script>". <b>"&: 1 at <i> x to 2 at y.'
    assert "\n" not in figure
    assert " id=" not in figure


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"kind": "lines"}, 'did you mean "line"'),
        ({"y": "glod"}, 'did you mean "gold"'),
        ({"y": "name"}, "has no numbers"),
        ({"y": 3}, "y must name a column"),
        ({"x": ["xp", "gold"]}, "x must name one column"),
        ({"y": ["xp"] * 7}, "6 columns at most"),
        ({"low": "gold"}, "low and high go together"),
        ({"lables": {}}, 'did you mean "labels"'),
        ({"labels": {"name": "N"}}, "not plotted"),
        ({"kind": "bar", "log": True}, 'it is for kind="line"'),
        ({"kind": "grid", "middle": "half"}, "middle must be a number"),
    ],
)
def test_bad_options_are_explained(options, message):
    with pytest.raises(BookError, match=re.escape(message)):
        plot(GROWTH, **options)


def test_a_log_scale_refuses_zero():
    with pytest.raises(BookError, match="above zero"):
        plot(table_of(level=[1, 2], xp=[0, 5]), log=True)


numbers = st.one_of(st.integers(-50, 50), st.floats(-1e200, 1e200), st.floats(0, 1e-6))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    rows=st.lists(st.tuples(numbers, numbers), min_size=1, max_size=20),
    options=st.sampled_from([{}, {"log": True}, {"kind": "bar"}, {"kind": "grid"}]),
)
def test_any_numbers_are_drawn_inside_the_picture(rows, options):
    xs, ys = zip(*rows, strict=True)
    figure = plot(
        table_of(x=xs, y=[abs(y) or 1 for y in ys] if "log" in options else ys), **options
    )
    svg = ElementTree.fromstring(figure)[0]
    corners = re.findall(r"[ML](\S+) ([-\d.e+]+)", " ".join(p.get("d", "") for p in svg))
    assert corners
    for x, y in corners:
        assert 0 <= float(x) <= float(svg.get("width"))
        assert 0 <= float(y) <= float(svg.get("height"))

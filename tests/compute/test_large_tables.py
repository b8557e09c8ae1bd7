"""Formulas that read whole tables stay within their budget, and find what a scan would."""

import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulepress import Table
from rulepress.compute.indexes import TableIndex, wanted_by
from support import build, write_book


@pytest.mark.parametrize(
    ("formula", "last"),
    [
        ('sum(column("t", "cost")) - cost', sum(range(3999))),
        ('rows("t")|map(attribute="cost")|max', 3999),
        ('sum(column("t", "cost", where={"kind": kind}))', sum(range(3, 4000, 4))),
        ('column("t", "cost", where={"kind": kind, "name": name})[0]', 3999),
        ('lookup("t", cost + 0.5, "name", by="cost")', "r3999"),
    ],
)
def test_each_row_may_read_the_whole_table(tmp_path, formula, last):
    rows = "".join(f"r{n},{n},k{n % 4}\n" for n in range(4000))
    files = {
        "data/t.csv": f"Name,Cost,Kind\n{rows}",
        "tables.yml": json.dumps({"t": {"columns": {"x": formula}}}),
    }
    site = build(write_book(tmp_path / "book", files), strict=True).output
    assert json.loads((site / "data/t.json").read_text())["rows"][-1]["x"] == last


SMALL = st.integers(0, 9)


@given(st.lists(st.tuples(SMALL, st.none() | SMALL), min_size=1), SMALL)
def test_a_look_up_finds_the_first_of_the_highest_ranges_that_hold_the_number(spans, number):
    records = [{"at": low if high is None else f"{low}-{high}"} for low, high in spans]
    table = Table.of(["at"], records)
    holding = [
        (low, row)
        for (low, high), row in zip(spans, table, strict=True)
        if low <= number <= (math.inf if high is None else high)
    ]
    expected = max(holding, key=lambda pair: pair[0], default=(0, None))[1]
    assert TableIndex(table, {}).covering("at", number) is expected


@given(st.lists(st.tuples(SMALL, SMALL)), st.lists(SMALL), SMALL)
def test_where_finds_the_rows_that_match_in_every_column(pairs, firsts, second):
    table = Table.of(["a", "b"], [{"a": a, "b": b} for a, b in pairs])
    expected = [row for row in table if row["a"] in firsts and row["b"] == second]
    assert TableIndex(table, {}).matching(wanted_by({"a": firsts, "b": second})) == expected

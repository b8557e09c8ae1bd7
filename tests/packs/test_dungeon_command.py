"""`rulepress dungeon`, and the cache of compiled code."""

import json

import numba
import pytest
from click.testing import CliRunner

from rulepress.packs.dungeon.command import dungeon
from rulepress.packs.dungeon.compiling import compile_cached
from support import REPO, run

BOOK = ("--book", REPO / "content")
SMALL = ("--party", 2, "--fighters", 500, "--years", 2, "--seed", 7)


def report(*options, **how):
    return json.loads(run("dungeon", *BOOK, *options, "--format", "json", **how).stdout)


@pytest.fixture(scope="module")
def small(own_cache):
    return report(*SMALL)


def test_json_adds_up(small):
    assert small["fights"] == 500 * 2 * 12
    assert small["survivors"] == sum(level["count"] for level in small["levels"])
    assert small["top_level"] == small["levels"][-1]["level"]
    assert small["treasure_share"] == pytest.approx(0.77, abs=0.05)


def test_text_has_the_same_figures(small):
    text = run("dungeon", *BOOK, *SMALL).stdout
    assert f"{small['survivors']} ± " in text
    assert f"{small['treasure_share']:.1%}" in text


def test_fights_a_year_change_only_the_ages(small):
    slow = report(*SMALL, "--years", 24, "--fights-per-year", 1)
    assert [level["count"] for level in slow["levels"]] == [x["count"] for x in small["levels"]]
    assert slow["levels"][2]["mean_age"] > small["levels"][2]["mean_age"] + 2


@pytest.mark.parametrize(
    "option", ["--party=0", "--party=101", "--fighters=-5", "--years=1001", "--fights-per-year=0"]
)
def test_nonsense_sizes_are_usage_errors(option):
    result = CliRunner().invoke(dungeon, [option])
    assert result.exit_code == 2
    assert "is not in the range" in result.output


def test_sizes_that_are_too_much_together_are_a_usage_error():
    refusal = run("dungeon", *BOOK, "--fighters", 1_000_000, "--years", 1000, status=2)
    assert "over the limit" in refusal.stderr


def number_at(depth):
    return depth // 4


def test_compiled_code_is_reused_and_damage_to_it_costs_only_time(tmp_path):
    archive = tmp_path / "code.zip"

    def compilations():
        [entry] = compile_cached({number_at: (numba.int64,)}, archive, lambda *progress: None)
        assert entry(16) == 4
        assert list(tmp_path.iterdir()) == [archive]
        return entry.stats.cache_misses.total()

    assert [compilations(), compilations()] == [1, 0]
    whole = archive.read_bytes()
    for damaged in (b"", whole[:-40], whole.replace(whole[900:910], bytes(10))):
        archive.write_bytes(damaged)
        assert [compilations(), compilations()] == [1, 0]

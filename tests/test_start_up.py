"""A command loads what it needs and no more."""

import subprocess
import sys

import pytest

from support import build, run, slow, write_book

NEEDLESS = (
    *("babel", "chardet", "liquid", "mammoth", "numpy", "openpyxl", "PIL", "weasyprint"),
    "mkdocs",
    "rulepress.compute.calculators.schema",
    "rulepress.importers.project",
    "rulepress.manuscripts",
    "rulepress.press.jobs",
    "rulepress.press.rulebook",
    "rulepress.press.sheets.plans",
    "rulepress.translation_report",
)


@pytest.mark.parametrize(
    ("command", "needed", "also_needless"),
    [
        ("build --no-pdf", "rulepress.pipeline", ()),
        slow("check", "rulepress.pipeline", ()),
        slow("table gear", "rulepress.book_reader", ("markdown_it", "rulepress.press")),
        slow("--help", "rulepress.cli", ("jinja2", "pydantic", "yaml")),
    ],
)
def test_a_plain_book_loads_nothing_that_it_does_not_use(tmp_path, command, needed, also_needless):
    files = {"pages/index.md": '# Café\n\n{{ table("gear") }}', "data/gear.csv": "Name\nÉpée\n"}
    book = write_book(tmp_path / "book", files)
    build(write_book(tmp_path / "other", {}))  # the site's frame is made once for all books
    imports = run(*command.split(), cwd=book, env={"PYTHONPROFILEIMPORTTIME": 1}).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert needed in loaded
    assert loaded & {*NEEDLESS, *also_needless} == set()


def test_python_m_takes_no_library_from_the_book(tmp_path):
    book = write_book(tmp_path / "book", {"click.py": "raise SystemExit('the book ran')"})
    command = [sys.executable, "-m", "rulepress", "--version"]
    assert subprocess.check_output(command, cwd=book, text=True).startswith("rulepress")

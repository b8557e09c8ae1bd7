import json
import sys
from pathlib import Path

import click

from rulepress.cli import common
from rulepress.problems import Problems
from rulepress.support.progress import terminal_progress


@click.command()
@common.book_argument
@common.strict_option
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text")
@common.python_option
def check(book: str | None, strict: bool, style: str, allow_python: bool) -> None:
    """Find the book's problems, and write nothing."""
    from rulepress.pipeline import open_book, prepare_site

    folder, problems = common.chosen_book(book), Problems()
    with problems.collect(), terminal_progress() as progress:
        tables = open_book(folder, problems, allow_python, progress)
        prepare_site(tables, problems, Path("site"), with_pdfs=False)
    failed = problems.fail(strict=strict)
    if style == "json":
        found = [
            {
                "file": p.place.file,
                "line": p.place.line,
                "severity": p.severity,
                "message": p.message,
            }
            for p in problems
        ]
        faults = [problem for problem in found if problem["severity"] != "note"]
        notes = [problem for problem in found if problem["severity"] == "note"]
        report = {"ok": not failed, "problems": faults} | ({"notes": notes} if notes else {})
        click.echo(json.dumps(report, ensure_ascii=False, indent=1))
    else:
        common.show_problems(problems, all=True)
        click.echo(f"Checked the book and found {common.tally(problems)}.")
    sys.exit(int(failed))

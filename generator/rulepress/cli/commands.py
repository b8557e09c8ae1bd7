"""The built-in commands, but for `sheet`. Each imports what is slow to load only when it runs."""

import json
import sys
import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rulepress.cli import common
from rulepress.problems import Problems, place_as_json, plural
from rulepress.support.garbage import expect_brief_run
from rulepress.support.progress import terminal_progress
from rulepress.tables import Table

if TYPE_CHECKING:
    from rulepress.book.model import Book


@click.command()
@common.book_argument
@click.option("-o", "--output", metavar="DIR", help="Where to write; ./site, or ./site-gm.")
@click.option("--no-pdf", is_flag=True, help="Leave out the sheets and the printed book.")
@click.option("--zip", "with_zip", is_flag=True, help="Also write site.zip, ready for itch.io.")
@common.strict_option
@common.gm_option
@common.anyway_option
@common.python_option
def build(
    book: str | None,
    output: str | None,
    no_pdf: bool,
    with_zip: bool,
    strict: bool,
    allow_python: bool,
    gm: bool,
    publish_anyway: bool,
) -> None:
    """Build the site, the sheets and the printed book."""
    start = time.perf_counter()
    expect_brief_run()
    from rulepress.cli.last_build import LastBuild

    folder = common.chosen_book(book)
    last = LastBuild(folder, output, no_pdf, with_zip, allow_python, gm, publish_anyway)
    if not (built := last.if_unchanged()):
        from rulepress import pipeline

        with terminal_progress() as progress:
            built = pipeline.build(
                folder,
                output,
                pdf=not no_pdf,
                strict=strict,
                allow_python=allow_python,
                progress=progress,
                gm=gm,
                publish_anyway=publish_anyway,
                zip=with_zip,
            )
        # With no PDFs, an edit is built so soon that a look at every file would be felt.
        if not no_pdf:
            last.remember(built)
    common.show_problems([*built.notes, *built.warnings])
    pages = plural(built.pages, "page")
    tables = plural(built.tables, "table")
    pdfs = plural(built.pdfs, "PDF")
    made = f"{pages}, {tables} and {pdfs}"
    warned = f", with {common.tally(built.warnings)}" if built.warnings else ""
    seconds = time.perf_counter() - start
    home = built.output / "index.html"
    click.echo(f"Built {made} in {seconds:.1f} s{warned}: {home}")
    if built.zip:
        what = "The GM's edition, with its secrets," if gm else "The site"
        click.echo(f"{what} is also in {built.zip}.")


@click.command()
@common.book_argument
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="By default 8000.")
@click.option("--open", "open_browser", is_flag=True, help="Open it in your browser.")
@common.gm_option
@common.anyway_option
@common.python_option
def serve(
    book: str | None,
    port: int,
    open_browser: bool,
    allow_python: bool,
    gm: bool,
    publish_anyway: bool,
) -> None:
    """Show the site on this computer, and rebuild it on each save."""
    from rulepress.book.model import GateOptions
    from rulepress.cli.preview_server import serve_book

    options = GateOptions(gm, publish_anyway)
    serve_book(common.chosen_book(book), [port], allow_python, options, open_browser=open_browser)


@click.command()
@common.book_argument
@common.strict_option
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text")
@common.gm_option
@common.anyway_option
@common.python_option
def check(
    book: str | None, strict: bool, style: str, allow_python: bool, gm: bool, publish_anyway: bool
) -> None:
    """Find the book's problems, and write nothing."""
    expect_brief_run()
    from rulepress.book.model import GateOptions
    from rulepress.pipeline import open_book, prepare_sites, usual_output

    folder = common.chosen_book(book)
    problems = Problems()
    with problems.collect(), terminal_progress() as progress:
        options = GateOptions(gm, publish_anyway)
        tables = open_book(folder, problems, allow_python, progress, options=options)
        prepare_sites(tables, problems, usual_output(gm=gm), with_pdfs=False)
    failed = problems.fail(strict=strict)
    if style == "json":
        report: dict[str, Any] = {"ok": not failed, "problems": []}
        for message, place, severity, _ in problems:
            entry = {**place_as_json(place), "severity": severity, "message": message}
            report.setdefault("notes" if severity == "note" else "problems", []).append(entry)
        click.echo(json.dumps(report, ensure_ascii=False, indent=1))
    else:
        common.show_problems(problems, all=True)
        click.echo(f"Checked the book and found {common.tally(problems)}.")
    sys.exit(int(failed))


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--extends", metavar="BOOK", help='Start house rules for a book, such as "explore".')
@click.option("--uses", metavar="BOOK", help="Start an adventure or a supplement for a book.")
@click.option("--from", "source", metavar="BOOK", help="Copy a .docx, or another tool's folder.")
@common.anyway_option
def new(
    folder: Path, extends: str | None, uses: str | None, source: str | None, publish_anyway: bool
) -> None:
    """Start a small working book, or a copy of an existing one."""
    if uses and (extends or source):
        raise click.UsageError("Give --uses without --from or --extends.")
    if uses:
        from rulepress.cli.starter import start_supplement

        start_supplement(folder, uses)
    elif source is None:
        from rulepress.cli.starter import start_book

        start_book(folder, extends)
    elif extends:
        raise click.UsageError("Give either --from or --extends.")
    else:
        problems = Problems()
        with problems.all_together():
            book = _copied(common.chosen_book(source), folder, problems, publish_anyway)
        common.show_problems(problems)
        copied = plural(len(book.pages), "page")
        if book.withheld:
            copied += f" and {len(book.withheld):,} unpublished"
        click.echo(f"Copied {copied}, with the files that they use.")
    name = f'"{folder}"' if " " in str(folder) else folder
    click.echo(f"Started a book in {folder}. To see it as you edit: rulepress serve {name}")


def _copied(source: Path, folder: Path, problems: Problems, publish_anyway: bool) -> "Book":
    from rulepress.book.locate import manuscripts_of

    if manuscripts_of(source):
        from rulepress.cli.copied_manuscripts import copy_manuscripts

        return copy_manuscripts(source, folder, problems).book
    from rulepress.cli.copying import copy_as_book

    return copy_as_book(source, folder, problems, publish_anyway).book


@click.command()
@click.argument("table_id", metavar="[ID]", required=False)
@common.book_option
@common.language_option
@click.option(
    "--format", "style", type=click.Choice(["text", "json", "csv", "markdown"]), default="text"
)
@common.gm_option
@common.python_option
def table(
    table_id: str | None,
    book: str | None,
    style: str,
    allow_python: bool,
    gm: bool,
    language: str | None = None,
) -> None:
    """Print one table, or list them all."""
    from rulepress.render.exports import FORMATS
    from rulepress.support.locales import in_locale

    with common.opened_book(book, allow_python=allow_python, language=language, gm=gm) as tables:
        if table_id is not None:
            shown = tables[table_id]
        else:
            # Captions are not listed, since a pack's are known only once its rule has run.
            names = [*tables.ids, *sorted(tables.borrowed)]
            sources = (
                {"id": name, "table": name, "source": tables.source_of(name)} for name in names
            )
            shown = replace(Table.of(["table", "source"], sources, basis="quoted"), id="tables")
    with in_locale(tables.book.locale):
        click.echo(FORMATS[style](shown), nl=False)


@click.command()
@common.book_option
@common.language_option
@common.python_option
def labels(book: str | None, allow_python: bool, language: str | None = None) -> None:
    """List the words that readers see, as lines to change under "labels:" in book.yml."""
    with common.opened_book(book, allow_python=allow_python, language=language) as tables:
        for key, text in tables.book.labels.items():
            click.echo(f"{key}: {json.dumps(text, ensure_ascii=False)}")


@click.command()
@click.argument(
    "name", type=click.Choice(["book", "tables", "calculators", "character", "sheets", "folds"])
)
def schema(name: str) -> None:
    """Print the JSON Schema of a YAML file, for editors."""
    from rulepress.cli.json_schemas import json_schemas

    click.echo(json.dumps(json_schemas()[name], indent=1, ensure_ascii=False))

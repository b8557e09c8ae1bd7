import gc
import time

import click

from rulepress.cli import common
from rulepress.problems import plural
from rulepress.support.progress import terminal_progress


@click.command()
@common.book_argument
@click.option("-o", "--output", default="site", metavar="DIR", help="Where to write; ./site.")
@click.option("--no-pdf", is_flag=True, help="Leave out the sheets and the printed book.")
@common.strict_option
@common.python_option
def build(book: str | None, output: str, no_pdf: bool, strict: bool, allow_python: bool) -> None:
    """Build the site, the sheets and the printed book."""
    start = time.perf_counter()
    # A build makes many objects and frees few; looking for garbage this often costs a fifth.
    gc.set_threshold(200_000)
    from rulepress import pipeline

    folder = common.chosen_book(book)
    with terminal_progress() as progress:
        built = pipeline.build(
            folder,
            output,
            pdf=not no_pdf,
            strict=strict,
            allow_python=allow_python,
            progress=progress,
        )
    common.show_problems([*built.notes, *built.warnings])
    made = f"{plural(built.pages, 'page')}, {plural(built.tables, 'table')}"
    made += f" and {plural(built.pdfs, 'PDF')}"
    warned = f", with {common.tally(built.warnings)}" if built.warnings else ""
    seconds = time.perf_counter() - start
    click.echo(f"Built {made} in {seconds:.1f} s{warned}: {built.output / 'index.html'}")

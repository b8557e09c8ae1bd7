import click

from rulepress.cli import common
from rulepress.problems import Problem


@click.command()
@common.book_argument
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="By default 8000.")
@common.python_option
def serve(book: str | None, port: int, allow_python: bool) -> None:
    """Show the site on this computer, and rebuild it on each save."""
    from rulepress.cli.preview_server import serve_book

    def report(message: str, problems: tuple[Problem, ...]) -> None:
        common.show_problems(problems)
        click.echo(message)

    serve_book(common.chosen_book(book), port, allow_python, report)

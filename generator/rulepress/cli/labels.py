"""`rulepress labels`."""

import json

import click

from rulepress.cli import common


@click.command()
@common.book_option
@common.python_option
def labels(book: str | None, allow_python: bool) -> None:
    """List the words that readers see, as lines to change under "labels:" in book.yml."""
    with common.opened_book(book, allow_python=allow_python) as tables:
        for key, text in tables.book.labels.items():
            click.echo(f"{key}: {json.dumps(text, ensure_ascii=False)}")

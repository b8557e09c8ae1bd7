from dataclasses import replace

import click

from rulepress.cli import common


@click.command()
@click.argument("table_id", metavar="[ID]", required=False)
@common.book_option
@click.option(
    "--format", "style", type=click.Choice(["text", "json", "csv", "markdown"]), default="text"
)
@common.python_option
def table(table_id: str | None, book: str | None, style: str, allow_python: bool) -> None:
    """Print one table, or list them all."""
    from rulepress.render.exports import FORMATS
    from rulepress.tables import Table

    with common.opened_book(book, allow_python=allow_python) as tables:
        if table_id is not None:
            shown = tables[table_id]
        else:
            # Captions are not listed, since a pack's are known only once its rule has run.
            sources = (
                {"id": name, "table": name, "source": tables.source_of(name)} for name in tables.ids
            )
            shown = replace(Table.of(["table", "source"], sources, basis="quoted"), id="tables")
    click.echo(FORMATS[style](shown), nl=False)

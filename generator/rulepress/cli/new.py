from pathlib import Path

import click


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--extends", metavar="BOOK", help='Start house rules for a book, such as "explore".')
def new(folder: Path, extends: str | None) -> None:
    """Start a small working book."""
    from rulepress.cli.starter import start_book

    start_book(folder, extends)
    name = f'"{folder}"' if " " in str(folder) else folder
    click.echo(f"Started a book in {folder}. To see it as you edit: rulepress serve {name}")

import json

import click


@click.command()
@click.argument("name", type=click.Choice(["book", "tables", "character", "sheets", "folds"]))
def schema(name: str) -> None:
    """Print the JSON Schema of a YAML file, for editors."""
    from rulepress.cli.json_schemas import json_schemas

    click.echo(json.dumps(json_schemas()[name], indent=1, ensure_ascii=False))

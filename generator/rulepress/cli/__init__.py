"""The command line. Each command imports what it needs only when it runs."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module

import click

from rulepress import __version__
from rulepress.cli.common import show_problems
from rulepress.problems import BookError

_COMMANDS = ("build", "serve", "check", "new", "table", "sheet", "labels", "schema")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        from rulepress.cli.pack_commands import pack_commands

        return [*_COMMANDS, *pack_commands()]

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name in _COMMANDS:
            command: click.Command = getattr(import_module(f"rulepress.cli.{name}"), name)
            return command
        from rulepress.cli.pack_commands import pack_commands

        return pack_commands().get(name)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="rulepress")
def rulepress() -> None:
    """Build a searchable site and folding character sheets from a tabletop rulebook."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Importing numpy would otherwise start a thread for each core, to no use.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Looking for Pydantic's plugins, and for garbage at exit, would each cost a twentieth.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    atexit.register(gc.freeze)
    try:
        rulepress(prog_name="rulepress")
    except BookError as error:
        show_problems(error.problems, summary=True)
        sys.exit(1)
    except OSError as error:
        where = error.filename or "rulepress"
        click.echo(f"{where}: error: {(error.strerror or str(error)).lower()}", err=True)
        sys.exit(1)

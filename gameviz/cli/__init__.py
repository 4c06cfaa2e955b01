"""The command line. Each module here is one command, a function named `command`.

Commands import Panel, Bokeh and pandas inside that function, so the others start quickly.
"""

import sys
from importlib import import_module
from importlib.metadata import version
from io import TextIOWrapper
from pkgutil import iter_modules
from typing import Annotated

import typer

from gameviz.cli._files import shown
from gameviz.engine.errors import GamevizError


def _show_version(wanted: bool) -> None:
    if wanted:
        print("gameviz", version("gameviz"))
        raise typer.Exit


def _about(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    """Learn, replay and explore board games."""


def build() -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_about)
    for module in iter_modules(__path__):
        if not module.name.startswith("_"):
            app.command(module.name)(import_module(f"{__name__}.{module.name}").command)
    return app


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):  # A pipe may have no way to write “Kraków”.
            stream.reconfigure(errors="backslashreplace")
    try:
        build()(prog_name="gameviz")
    except GamevizError as error:
        print(shown(error), file=sys.stderr)
        sys.exit(1)
    except KeyboardInterrupt:  # While the commands are imported; later, Typer catches it.
        sys.exit(130)

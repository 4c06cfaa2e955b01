"""The command line. Each module here is one command, a function named `command`.

Commands import Panel, Bokeh and pandas inside that function, so the others start quickly.
"""

import sys
from importlib import import_module
from io import TextIOWrapper
from pkgutil import iter_modules

import typer

from gameviz.engine.errors import GamevizError


def build() -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(help="Learn, replay and explore board games.")(lambda: None)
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
        print(error, file=sys.stderr)
        sys.exit(1)

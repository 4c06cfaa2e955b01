"""`gameviz notebooks`."""

from pathlib import Path
from typing import Annotated

import typer

from gameviz.record.examples import shipped


def command(
    folder: Annotated[Path, typer.Argument(help="Where to put them.")] = Path("gameviz-notebooks"),
) -> None:
    """Copy the teaching notebooks into a folder. Files that are there already are kept."""
    from gameviz.teach.storage import write_in_folder

    for source in sorted(shipped("notebooks").glob("*.ipynb")):
        target = folder.expanduser() / source.name
        if target.exists() or target.is_symlink():
            typer.echo(f"Kept your {target}")
        else:
            write_in_folder(target, source.read_bytes())
            typer.echo(f"Copied {target}")
    typer.echo(f"Open them with: jupyter lab {folder}")

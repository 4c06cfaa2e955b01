"""`gameviz site`."""

from pathlib import Path
from typing import Annotated

import typer


def command(
    out: Annotated[Path, typer.Argument(help="The folder to write the site into.")],
    files: Annotated[
        list[Path] | None, typer.Argument(help="Lessons, replays and component files to add.")
    ] = None,
) -> None:
    """Write the app as a static website, which runs in each visitor's browser."""
    from gameviz.hosts.browser.build import build_site

    built = build_site(out, files or [], typer.echo)
    size, first = (f"{count / 1e6:.1f} MB" for count in built)
    typer.echo(f"The site is in {out}: {size}, of which a first visit keeps {first}.")
    typer.echo(f'To try it, run: python -m http.server --bind 127.0.0.1 --directory "{out}"')

"""A progress bar for a terminal or a notebook."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(title: str, wanted: bool = True) -> Iterator[Callable[[float], None]]:
    """Gives a function that takes the share done. The bar stays out of pipes and logs."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    if wanted and console.is_jupyter:
        from IPython.display import ProgressBar

        cell = ProgressBar(100)
        cell.display()
        yield lambda done: setattr(cell, "progress", round(100 * done))
    elif wanted and console.is_terminal:
        with Progress(console=console, transient=True) as bar:
            task = bar.add_task(title, total=1)
            yield lambda done: bar.update(task, completed=done)
    else:
        yield lambda done: None

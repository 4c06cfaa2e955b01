"""The example games and notebooks that ship with the package."""

from pathlib import Path

from gameviz.engine.errors import GamevizError
from gameviz.record.formats.files import load
from gameviz.record.replay import Replay


def shipped(folder: str) -> Path:
    """`replays` or `notebooks`: inside an installed package, or beside it in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "_shipped" / folder
    return installed if installed.is_dir() else package.parent / folder


def example_files() -> dict[str, Path]:
    """The examples by name. A game's first has the game's id; its others add `-something`."""
    paths = sorted(shipped("replays").glob("*.jsonl"), key=lambda path: path.stem)
    return {path.stem: path for path in paths}


def example(name: str) -> Replay:
    """An annotated game, as a copy of the caller's own."""
    files = example_files()
    if name not in files:
        raise GamevizError(f"There is no example {name!r}. The examples are: {', '.join(files)}.")
    return load(files[name])

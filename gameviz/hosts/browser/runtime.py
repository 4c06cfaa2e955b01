"""Pyodide and the compiled packages for it: pinned by hash, fetched by npm and pip, and cached."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from platformdirs import user_cache_path

from gameviz.engine.errors import GamevizError

PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
NO_NODE = (
    "Building a site needs Node.js 18 or later, with npm, and “{program}” was not found. "
    "Install it from https://nodejs.org, or with your package manager: "
    "“apt install nodejs npm”, “brew install node” or “winget install OpenJS.NodeJS.LTS”."
)
NO_PIP = "Building a site needs pip, which was not found. Run: python -m ensurepip"


class Pin(NamedTuple):
    """A package as npm or pip is asked for it, and the SHA-256 of its file."""

    requirement: str
    sha256: str


PYODIDE = Pin("pyodide@314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
MSGSPEC = Pin("msgspec==0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831")
NUMPY = Pin("numpy==2.6.0rc1", "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8")


def cache_folder() -> Path:
    """`GAMEVIZ_CACHE`, or else the user's cache folder."""
    return Path(os.environ.get("GAMEVIZ_CACHE") or user_cache_path("gameviz", False)).absolute()


def node_program(name: str) -> str:
    """The path of `node` or `npm`. Raises GamevizError, which says what to install."""
    if path := shutil.which(name):
        return path
    raise GamevizError(NO_NODE.format(program=name))


def run(command: Sequence[str], failure: str, folder: Path | None = None) -> None:
    """Raises GamevizError with the sentence `failure` and the program's last words."""
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        lines = (done.stderr or done.stdout).strip().splitlines()[-8:]
        raise GamevizError("\n".join([failure, *(line[:300] for line in lines)]))


def files_of(pin: Pin, say: Callable[[str], None]) -> dict[str, bytes]:
    """A package's files by their paths. It is fetched unless the cache has it whole."""
    cached = cache_folder() / "runtime" / pin.sha256
    if not (cached.is_file() and _matches(cached, pin)):
        say(f"Fetching {pin.requirement}…")
        _fetch(pin, cached)
    if "==" in pin.requirement:
        with ZipFile(cached) as wheel:
            return {name: wheel.read(name) for name in wheel.namelist() if not name.endswith("/")}
    with tarfile.open(cached) as archive:
        opened = ((member.name, archive.extractfile(member)) for member in archive)
        return {name.removeprefix("package/"): file.read() for name, file in opened if file}


def _fetch(pin: Pin, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        run(_command(pin), f"{pin.requirement} could not be fetched.", Path(scratch))
        file = next((f for f in Path(scratch).iterdir() if f.is_file() and _matches(f, pin)), None)
        if file is None:
            raise GamevizError(
                f"What your registry gave for {pin.requirement} is not the file that gameviz was "
                "tested with: its hash differs. It was not used."
            )
        file.replace(target)


def _command(pin: Pin) -> list[str]:
    if "==" not in pin.requirement:
        return [node_program("npm"), "pack", "--ignore-scripts", pin.requirement]
    wanted = ["--only-binary=:all:", "--platform", PLATFORM, "--python-version", PYTHON]
    return [*_pip(), "download", "--no-deps", *wanted, pin.requirement]


def _pip() -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if path := shutil.which("pip") or shutil.which("pip3"):
        return [path]
    raise GamevizError(NO_PIP)


def _matches(file: Path, pin: Pin) -> bool:
    return hashlib.sha256(file.read_bytes()).hexdigest() == pin.sha256

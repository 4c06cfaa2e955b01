"""Reading and writing whole files, with the system's failures in plain words."""

import errno
import os
import re
import secrets
import shutil
from contextlib import suppress
from os import PathLike
from pathlib import Path

from gameviz.engine.errors import GamevizError, ReplayError
from gameviz.record.limits import MOST_BYTES, TOO_LARGE

_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full (your quota is used up)",
    errno.ENOENT: "there is no such file or folder",
    errno.EISDIR: "it is a folder",
    errno.EACCES: "permission is denied",
    errno.EROFS: "the disk is read-only",
}


def as_path(path: str | PathLike[str]) -> Path:
    if not isinstance(path, str | PathLike) or "\0" in str(path):
        raise GamevizError(f"{repr(path)[:60]} is not the name of a file.")
    return Path(os.path.expanduser(path))


def cause_of(error: OSError) -> str:
    if isinstance(error, TimeoutError):
        return "another program is keeping the file busy"
    return _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()


def read_file(path: str | PathLike[str]) -> bytes:
    """Raises ReplayError, without reading on, for a file over the limit."""
    try:
        with as_path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ReplayError(f"It cannot be read: {cause_of(error)}.", str(path)) from None
    if len(data) > MOST_BYTES:
        raise ReplayError(TOO_LARGE, str(path))
    return data


def write_file(path: str | PathLike[str], data: bytes) -> None:
    """Replace the file whole or not at all. Raises GamevizError."""
    target = as_path(path)
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # A pipe or a device must not be replaced.
        else:
            replace_file(Path(os.path.realpath(target)), data)
    except OSError as error:
        kept = " The last saved file is as it was." if os.path.isfile(target) else ""
        raise GamevizError(f"{path} could not be saved: {cause_of(error)}.{kept}") from None


def is_scratch(name: str) -> bool:
    """Whether this is the name of a file that `replace_file` writes before it is whole."""
    return re.fullmatch(r"\.gameviz-[0-9a-f]{12}\.tmp", name) is not None


def replace_file(target: Path, data: bytes) -> None:
    """Write a file whole or not at all. Raises OSError."""
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "")
    scratch = target.with_name(f".gameviz-{secrets.token_hex(6)}.tmp")
    try:
        with scratch.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, scratch)
        os.replace(scratch, target)
    finally:
        with suppress(OSError):
            scratch.unlink()

"""All of a user's work as one zip file, and putting it back without writing over anything."""

from __future__ import annotations

import hashlib
import io
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from gameviz.engine.errors import GamevizError
from gameviz.record.disk import cause_of
from gameviz.record.limits import MOST_BYTES
from gameviz.record.pacing import give_way
from gameviz.record.store import Store

# The folders of a workspace that hold work, and the ending of the files in each.
ENDINGS = {
    "": ".jsonl",
    "lessons": ".toml",
    "drafts": ".toml",
    "components": ".toml",
    "scored": ".json",
    "unfinished": ".json",
    "progress": "progress.json",
}
PROGRESS = "progress/progress.json"
MARKER = "gameviz-backup.txt"
ABOUT = "A backup from gameviz, format 1. Restore it on the Review page, or unzip it.\n"
MOST_FILES, MOST_UNPACKED = 20_000, 200_000_000
NO_BACKUP = "That file is not a backup from gameviz, or it is damaged. Nothing was changed."
TOO_LARGE = "That backup unpacks to more than gameviz can take. Nothing was changed."


@dataclass
class Restored:
    """The names of the files that were `added`, and of the `copies` made beside differing ones.

    `progress` is the backup's file of that, for the caller to merge with the learner's own.
    """

    added: list[str] = field(default_factory=list)
    copies: list[str] = field(default_factory=list)
    progress: bytes = b""


def pack(store: Store) -> bytes:
    """Raises GamevizError."""
    packed = io.BytesIO()
    try:
        with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
            archive.writestr(MARKER, ABOUT)
            for name, seconds in _work_in(store):
                give_way()
                written = max(datetime.fromtimestamp(seconds), datetime(1980, 1, 1))
                entry = ZipInfo(name, written.timetuple()[:6])
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, store.read(name), ZIP_DEFLATED)
    except OSError as error:
        raise GamevizError(f"Your work could not be read: {cause_of(error)}.") from None
    return packed.getvalue()


def restore(store: Store, backup: bytes) -> Restored:
    """Add a backup's files. Doing so twice adds nothing more. Raises GamevizError."""
    files = _unpacked(backup)
    restored = Restored(progress=files.pop(PROGRESS, b""))
    try:
        for name, data in files.items():
            give_way()
            with store.lock(name):
                if store.stamp(name) is None:
                    store.write(name, data)
                    restored.added.append(name)
                elif store.read(name) != data and not store.stamp(copy := _copy_name(name, data)):
                    store.write(copy, data)
                    restored.copies.append(copy)
    except OSError as error:
        cause = cause_of(error)
        raise GamevizError(f"The backup could be restored only in part: {cause}.") from None
    return restored


def _work_in(store: Store) -> Iterator[tuple[str, float]]:
    """Each file's name, and when it was written."""
    for folder in ENDINGS:
        for name, stamp in store.stamps(folder).items():
            if _is_work(path := f"{folder}/{name}".lstrip("/")):
                yield path, stamp.modified_ns / 1e9


def _is_work(path: str) -> bool:
    folder, _, name = path.rpartition("/")
    plain = re.fullmatch(r"[^.\\\x00-\x1f][^\\\x00-\x1f]*", name) and not path.startswith("/")
    return bool(plain) and folder in ENDINGS and name.lower().endswith(ENDINGS[folder])


def _unpacked(backup: bytes) -> dict[str, bytes]:
    """Oldest first, so that the newest game is at the top of the list again."""
    try:
        with ZipFile(io.BytesIO(backup)) as archive:
            archive.getinfo(MARKER)
            entries = [entry for entry in archive.infolist() if _is_work(entry.filename)]
            sizes = [entry.file_size for entry in entries]
            too_many = len(sizes) > MOST_FILES or sum(sizes) > MOST_UNPACKED
            if too_many or max(sizes, default=0) > MOST_BYTES + 1:
                raise GamevizError(TOO_LARGE)
            files = {}
            for entry in sorted(entries, key=lambda entry: entry.date_time):
                give_way()
                if entry.compress_type > ZIP_DEFLATED:  # The others unpack without a limit.
                    raise GamevizError(NO_BACKUP)
                with archive.open(entry) as file:
                    files[entry.filename] = file.read(entry.file_size + 1)
            return files
    except (BadZipFile, KeyError, EOFError, zlib.error, RuntimeError, ValueError, OSError):
        raise GamevizError(NO_BACKUP) from None


def _copy_name(name: str, data: bytes) -> str:
    path = PurePosixPath(name)
    return str(path.with_stem(f"{path.stem[:60]}-{hashlib.sha256(data).hexdigest()[:8]}"))

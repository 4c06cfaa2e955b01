"""Compiling Python files for Pyodide, which starts three times as quickly from bytecode."""

from __future__ import annotations

import hashlib
import json
import secrets
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from gameviz.hosts.browser import runtime

# It runs in Pyodide. NumPy works on its own docstrings, so it keeps them. The flag 1 tells Python
# not to look for the source.
JOB = """
import importlib.util, json, marshal
with open("/job/sources.json", encoding="utf-8") as file:
    sources = json.load(file)
for key, (path, text) in sources.items():
    lean = 0 if path.startswith("numpy/") else 2
    code = compile(text, path, "exec", dont_inherit=True, optimize=lean)
    with open(f"/job/{key}", "wb") as file:
        file.write(importlib.util.MAGIC_NUMBER + bytes([1] + [0] * 11) + marshal.dumps(code))
"""


def compiled(
    sources: Mapping[str, bytes], pyodide: Mapping[str, bytes], say: Callable[[str], None]
) -> dict[str, bytes]:
    """The bytecode of each source, by its path. Only what the cache lacks is compiled."""
    cache = runtime.cache_folder() / "bytecode" / _key(runtime.PYODIDE.sha256, JOB.encode())
    cache.mkdir(parents=True, exist_ok=True)
    keys = {path: _key(path, text) for path, text in sources.items()}
    missing = {
        key: (path, sources[path].decode("utf-8-sig"))
        for path, key in keys.items()
        if not (cache / key).is_file()
    }
    if missing:
        say("Compiling the app…")
        with tempfile.TemporaryDirectory() as scratch:
            job = Path(scratch)
            (job / "pyodide").mkdir()
            for name, content in pyodide.items():
                (job / "pyodide" / Path(name).name).write_bytes(content)
            (job / "job.py").write_text(JOB)
            (job / "sources.json").write_text(json.dumps(missing))
            script = Path(__file__).with_name("web") / "compile.cjs"
            command = [runtime.node_program("node"), str(script), scratch]
            runtime.run(command, "Node.js could not run Pyodide. It needs version 18 or later.")
            for key in missing:
                # A build that is stopped leaves no half of a file under its name.
                partial = cache / f"{key}.{secrets.token_hex(4)}"
                partial.write_bytes((job / key).read_bytes())
                partial.replace(cache / key)
    return {path: (cache / key).read_bytes() for path, key in keys.items()}


def _key(name: str, content: bytes) -> str:
    return hashlib.sha256(name.encode() + content).hexdigest()[:32]

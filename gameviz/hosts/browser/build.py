"""Writing the static site: a page, a service worker, a manifest, and files named by their hash."""

from __future__ import annotations

import hashlib
import json
import re
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Template

from gameviz.draw.art import ICONS
from gameviz.engine.errors import GamevizError
from gameviz.hosts.browser import packing, runtime
from gameviz.hosts.browser.preparing import first_frames, prepare
from gameviz.record.disk import cause_of, replace_file
from gameviz.ui import client

WEB = Path(__file__).with_name("web")
FILES, SERVICE_WORKER = "files", "service-worker.js"
HASHED = re.compile(r".+-[0-9a-f]{16}\.\w+")
# It is not kept for use offline until analysis has asked for it.
LARGE_PACKAGE = "numpy"
ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" color="#1f2430">'
    '<path d="M0 0h64v64H0z" fill="#1f2430"/><path d="M32 9l20 11.5v23L32 55 12 43.5v-23z" '
    'fill="#d3f04b"/><g transform="translate(18 18) scale(1.17)" fill="none" stroke="#1f2430" '
    'stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round">{}</g></svg>'
)


class Built(NamedTuple):
    """The bytes of a whole site, and of the part that a first visit keeps for use offline."""

    size: int
    first_visit: int


class HashedFiles(dict[str, bytes]):
    """Files by their paths in the site. A changed file gets a new path, so caches cannot err."""

    def add(self, name: str, content: bytes | str) -> str:
        data = content.encode() if isinstance(content, str) else content
        stem, _, ending = name.rpartition(".")
        path = f"{FILES}/{stem}-{hashlib.sha256(data).hexdigest()[:16]}.{ending}"
        self[path] = data
        return path


def build_site(
    out: Path, added: Sequence[Path] = (), say: Callable[[str], None] = lambda text: None
) -> Built:
    """Write the site with these lessons, replays and component files. Raises GamevizError."""
    try:
        _check_folder(out)
        runtime.node_program("node")
        files = HashedFiles()
        with tempfile.TemporaryDirectory() as scratch:
            prepare(Path(scratch), added)
            prepared, frames = packing.files_in(Path(scratch)), _frames(files, Path(scratch))
        pyodide = runtime.files_of(runtime.PYODIDE, say)
        archives = packing.archives(prepared, pyodide, say)
        build: dict[str, Any] = _python(files, pyodide, archives) | {"frames": frames}
        later = build["packages"][LARGE_PACKAGE]
        pages = _pages(files, build, later) | {"licences.txt": archives.licences}
        _write(out, files, pages)
    except OSError as error:
        where = error.filename or out
        raise GamevizError(f"The site could not be written: {where}: {cause_of(error)}.") from None
    size = sum(map(len, files.values()))
    return Built(size, size - len(files[later]))


def _check_folder(out: Path) -> None:
    """Only a site's own files are ever replaced."""
    if out.exists() and not out.is_dir():
        raise GamevizError(f"{out} is a file. Name the folder for the site first, then its files.")
    page = out / "index.html"
    if page.exists() and b"gameviz-build" not in page.read_bytes():
        raise GamevizError(f"{out} holds another website. Choose a new or an empty folder.")


def _frames(files: HashedFiles, prepared: Path) -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = {}
    for queries, lesson, frames in first_frames(prepared):
        paths = {
            device: files.add("frame.bin", packing.compressed(frame.encode()))
            for device, frame in frames.items()
        }
        found |= dict.fromkeys(queries, paths | {"lesson": lesson})
    return found


def _python(
    files: HashedFiles, pyodide: packing.Files, archives: packing.Archives
) -> dict[str, Any]:
    """What web/python.js needs to know. Hosts know `.js` better than `.mjs`, and leave `.bin`."""
    wasm, glue = (packing.compressed(pyodide[f"pyodide.asm.{end}"]) for end in ("wasm", "mjs"))
    large = {"wasm": wasm, "glue": glue, "library": archives.library, "app": archives.app}
    worker = _read("database.js") + _read("python.js") + _read("worker.js")
    return {
        **{name: files.add(f"{name}.bin", content) for name, content in large.items()},
        "bytes": sum(map(len, large.values())),
        "loader": files.add("pyodide.js", pyodide["pyodide.mjs"]),
        "lock": {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
        "packages": {n: files.add(f"{n}.zip", data) for n, data in archives.packages.items()},
        "worker": files.add("worker.js", worker),
    }


def _pages(files: HashedFiles, build: dict[str, Any], later: str) -> dict[str, str]:
    """The files whose names never change."""
    icons = {size: files.add("icon.png", _icon(size)) for size in (192, 512)}
    page = Template(_read("index.html"), autoescape=True).render(
        build=build,
        icon=icons[192],
        styles=files.add("site.css", client.styles(True) + _read("site.css")),
        script=files.add("site.js", client.script("hosts/browser/web/site.js")),
    )
    manifest = {
        "name": "gameviz",
        "description": "Learn, replay and explore board games.",
        "start_url": ".",
        "scope": ".",
        "display": "standalone",
        "background_color": "#f5f2eb",
        "theme_color": "#1f2430",
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for size, path in icons.items()
        ],
    }
    known = {"PAGE": page, "FILES": [path for path in files if path != later], "LATER": [later]}
    constants = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in known.items())
    return {
        "index.html": page,
        "manifest.json": json.dumps(manifest, indent=2),
        SERVICE_WORKER: constants + _read(SERVICE_WORKER),
    }


def _icon(size: int) -> bytes:
    import resvg_py

    picture = ICON.format(ICONS.groups["icon-branch"])
    return bytes(resvg_py.svg_to_bytes(picture, width=size, height=size, skip_system_fonts=True))


def _read(name: str) -> str:
    return (WEB / name).read_text("utf-8")


def _write(out: Path, files: HashedFiles, pages: dict[str, str]) -> None:
    """In an order that leaves a whole site in the folder at every moment."""
    (out / FILES).mkdir(parents=True, exist_ok=True)
    for path, content in [*files.items(), *((name, t.encode()) for name, t in pages.items())]:
        replace_file(out / path, content)
    # GitHub Pages would otherwise run the folder through Jekyll.
    (out / ".nojekyll").touch()
    for file in (out / FILES).iterdir():
        if HASHED.fullmatch(file.name) and f"{FILES}/{file.name}" not in files:
            file.unlink()

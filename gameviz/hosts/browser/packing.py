"""The Python side of a site as archives: the app, the standard library, and later packages."""

from __future__ import annotations

import gzip
import io
import json
import re
from collections.abc import Callable, Iterable, Mapping
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from gameviz.engine.errors import GamevizError
from gameviz.hosts.browser import runtime
from gameviz.hosts.browser.bytecode import compiled
from gameviz.record.examples import example_files

Files = dict[str, bytes]

# Pure Python, so they are copied from this installation.
AT_START = ("jinja2", "markupsafe", "param", "platformdirs", "tomlkit")
# Each is fetched when it is first imported, with the packages named here.
ON_DEMAND = {
    "charset_normalizer": ["charset_normalizer"],
    "openpyxl": ["openpyxl", "et_xmlfile", "defusedxml"],
    "segno": ["segno"],
    "snowballstemmer": ["snowballstemmer"],
}
UNWANTED = re.compile(
    r"(^|/)(__pycache__|tests)/|\.(pyc|pyi|pyd|pxd|pyx|c|h|a|ttf|otf|ipynb)$"
    r"|^gameviz/(cli|testing|_shipped|hosts/browser/web)/|^numpy/(f2py|_pyinstaller)/"
)
# Of the standard library, what a browser has no use for is left out. What the app seldom imports
# stays source, which is smaller than bytecode.
LIBRARY_UNWANTED = re.compile(
    r"(_pyrepl|_pyio|bdb|dbm|doctest|ftplib|http/(server|cookiejar)|imaplib|mailbox|optparse|pdb"
    r"|pickletools|poplib|profile|pstats|pydoc_data|smtplib|socketserver|trace|unittest|wsgiref"
    r"|xmlrpc|multiprocessing)[/.]"
)
LIBRARY_SELDOM = re.compile(
    r"encodings/(?!__init__|aliases|utf_8|cp437|ascii)"
    r"|(_pydatetime|argparse|configparser|ctypes|email/(_header_value_parser|headerregistry)|http"
    r"|logging/(handlers|config)|plistlib|pydoc|sqlite3|tarfile|urllib/request|xml/(dom|sax))[/.]"
)


class Archives(NamedTuple):
    """`app` and `library` are compressed with gzip. `packages` are zip files by import name."""

    app: bytes
    library: bytes
    packages: Files
    licences: str


def archives(prepared: Files, pyodide: Files, say: Callable[[str], None]) -> Archives:
    """`prepared` is what the app finds in its folder of that name."""
    msgspec, numpy = (runtime.files_of(pin, say) for pin in (runtime.MSGSPEC, runtime.NUMPY))
    app = _wanted(_gameviz() | _installed(AT_START) | msgspec)
    app |= {f"prepared/{name}": content for name, content in prepared.items()}
    with ZipFile(io.BytesIO(pyodide["python_stdlib.zip"])) as source:
        names = [name for name in source.namelist() if not LIBRARY_UNWANTED.match(name)]
        library = {name: source.read(name) for name in names}
    groups = app, _wanted(numpy), {n: t for n, t in library.items() if not LIBRARY_SELDOM.match(n)}
    sources = {name: text for g in groups for name, text in g.items() if name.endswith(".py")}
    bytecode = compiled(sources, pyodide, say)

    def swapped(files: Files) -> Files:
        return dict((f"{n}c", bytecode[n]) if n in bytecode else (n, t) for n, t in files.items())

    packages = {name: _wanted(_installed(parts)) for name, parts in ON_DEMAND.items()}
    packages["numpy"] = swapped(_wanted(numpy))
    return Archives(
        compressed(_in_a_row(swapped(app))),
        compressed(_zipped(swapped(library), ZIP_STORED)),
        {name: _zipped(files, ZIP_DEFLATED) for name, files in packages.items()},
        _licences(app | numpy),
    )


def compressed(content: bytes) -> bytes:
    """The same content gives the same file, so that a visitor fetches only what has changed."""
    return gzip.compress(content, 6, mtime=0)


def files_in(folder: Path, prefix: str = "") -> Files:
    paths = sorted(p for p in folder.rglob("*") if "__pycache__" not in p.parts and p.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _gameviz() -> Files:
    """With the games of other packages that are installed beside it."""
    points = list(metadata.entry_points(group="gameviz.games"))
    packages = {"gameviz", *(point.module.partition(".")[0] for point in points)}
    listed = "".join(dict.fromkeys(f"{point.name} = {point.value}\n" for point in points))
    version = metadata.version("gameviz")
    return _installed(sorted(packages)) | {
        **{f"replays/{path.name}": path.read_bytes() for path in example_files().values()},
        "gameviz.dist-info/METADATA": f"Name: gameviz\nVersion: {version}\n".encode(),
        "gameviz.dist-info/entry_points.txt": f"[gameviz.games]\n{listed}".encode(),
    }


def _installed(packages: Iterable[str]) -> Files:
    """Their files, without any that were compiled for this computer."""
    files: Files = {}
    for name in packages:
        if (spec := find_spec(name)) is None or spec.origin is None:
            raise GamevizError(f"The package {name} is not installed. Install gameviz again.")
        origin = Path(spec.origin)
        if spec.submodule_search_locations:
            files |= files_in(origin.parent, f"{name}/")
        else:
            files[origin.name] = origin.read_bytes()
    return {name: content for name, content in files.items() if not name.endswith(".so")}


def _wanted(files: Files) -> Files:
    return {name: content for name, content in files.items() if not UNWANTED.search(name)}


def _in_a_row(files: Files) -> bytes:
    """The archive that `unpack` in web/python.js reads, far quicker than Python reads a zip."""
    index = json.dumps([[name, len(content)] for name, content in files.items()]).encode()
    return b"".join([len(index).to_bytes(4, "big"), index, *files.values()])


def _zipped(files: Files, method: int) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, method)
    return packed.getvalue()


def _licences(shipped: Mapping[str, bytes]) -> str:
    """The licences of everything that a site hands on."""
    texts = dict(shipped)
    for name in ("gameviz", *AT_START, *(part for parts in ON_DEMAND.values() for part in parts)):
        for file in metadata.files(name) or ():
            if ".dist-info/" in str(file) and Path(str(file.locate())).is_file():
                texts[str(file)] = file.read_binary()
    named = re.compile(r"(LICEN[CS]E|COPYING|OFL)[^/]*$")
    parts = [f"{n}\n\n{t.decode(errors='replace')}" for n, t in texts.items() if named.search(n)]
    pyodide = (
        "Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/), with its "
        "source at https://github.com/pyodide/pyodide. It holds CPython, which is under the "
        "Python Software Foundation License (https://docs.python.org/3/license.html).\n"
    )
    return f"\n{'=' * 80}\n".join([pyodide, *parts])

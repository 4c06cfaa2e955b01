"""The examples in docstrings run, and give what they show.

They may take `gv` and a `replay` of Québec as given, as the manual's readers do.
"""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

import gameviz

PACKAGE = Path(gameviz.__file__).parent
MODULES = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(PACKAGE.rglob("*.py"))
    if ">>> " in path.read_text("utf-8")
]


@pytest.mark.parametrize("name", MODULES)
def test_a_modules_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GAMEVIZ_WORKSPACE", str(tmp_path))
    given = {"gv": gameviz, "replay": gameviz.example("quebec")}
    failed, tried = doctest.testmod(import_module(name), extraglobs=given, verbose=False)
    assert tried and not failed

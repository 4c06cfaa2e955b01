"""The manual's examples run, and its links lead somewhere."""

import json
import re
import runpy
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

import gameviz as gv
from gameviz.cli import build

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.stem)
def test_the_python_examples_run(page, tmp_path, monkeypatch, doubloons):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GAMEVIZ_WORKSPACE", str(tmp_path))
    names = {"__name__": "example"}
    for block in blocks(page, "python"):
        exec(compile(block, page.name, "exec"), names)


@each_page
def test_the_commands_and_their_flags_exist(page):
    commands = get_command(build()).commands
    for line in re.findall(r"^gameviz [^#\n]*", "".join(blocks(page, "(?:sh|bash)")), re.M):
        _, name, *words = shlex.split(line)
        flags = {flag for p in commands[name].params for flag in (*p.opts, *p.secondary_opts)}
        assert {word for word in words if re.match("--?[a-z]", word)} <= flags, line


@each_page
def test_the_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_reference_names_every_public_name_and_command():
    text = (ROOT / "docs" / "api.md").read_text("utf-8")
    commands = text.partition("## Commands")[2]
    assert [name for name in gv.__all__ if not re.search(rf"gv\.{name}\b", text)] == []
    assert [name for name in get_command(build()).commands if name not in commands] == []


def test_the_page_of_tables_has_todays_columns():
    script = runpy.run_path(str(ROOT / "scripts" / "renew_reference.py"))
    assert (ROOT / "docs" / "tables.md").read_text("utf-8") == script["tables_page"]()


@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/*.ipynb")), ids=lambda p: p.stem)
def test_notebooks_are_kept_with_light_still_outputs(path):
    """`scripts/renew_notebooks.py` makes them so."""
    cells = [cell for cell in json.loads(path.read_bytes())["cells"] if cell["cell_type"] == "code"]
    assert [cell["execution_count"] for cell in cells] == list(range(1, len(cells) + 1))
    outputs = [output for cell in cells for output in cell["outputs"]]
    assert all(output["output_type"] != "error" for output in outputs)
    assert all(output.get("data", {}).keys() <= {"text/html", "text/plain"} for output in outputs)
    saved = json.dumps(outputs)
    assert "<img" in saved and not re.search("<script|<button|/tmp/|/home/", saved)
    assert path.stat().st_size < 1_000_000

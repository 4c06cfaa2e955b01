from typer.testing import CliRunner

from gameviz.cli import build
from gameviz.record.examples import shipped


def test_notebooks_are_copied_without_overwriting(tmp_path):
    first, *others = sorted(shipped("notebooks").glob("*.ipynb"))
    (tmp_path / first.name).write_text("my work")
    result = CliRunner().invoke(build(), ["notebooks", str(tmp_path)])
    assert result.exit_code == 0
    assert (tmp_path / first.name).read_text() == "my work"
    assert others
    assert all((tmp_path / path.name).read_bytes() == path.read_bytes() for path in others)

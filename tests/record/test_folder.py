import pytest

import gameviz as gv
from gameviz.record.formats.files import ReplayWarning
from tests.record.samples import LINES, annotated, jsonl


def test_a_folder_is_one_table_and_bad_files_are_listed(doubloons, tmp_path):
    (tmp_path / "a.jsonl").write_text(annotated(), "utf-8")
    (tmp_path / "b.txt").write_text("Game: doubloons\nPlayers: A, B\nroll 2\npledge 0\npledge 1")
    (tmp_path / "broken.jsonl").write_text(jsonl(LINES[0], LINES[2]), "utf-8")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG")
    with pytest.warns(ReplayWarning, match="broken.jsonl, line 3"):
        table = gv.load_folder(tmp_path)
    assert list(table.attrs["bad_files"]) == ["broken.jsonl"]
    assert table[["file", "seat", "category", "points", "won"]].to_numpy().tolist() == [
        ["a.jsonl", 0, "prizes", 4, False],
        ["a.jsonl", 0, "coins", 1, False],
        ["a.jsonl", 1, "prizes", 6, True],
        ["a.jsonl", 1, "coins", 0, True],
        ["b.txt", 0, "prizes", 0, False],
        ["b.txt", 0, "coins", 0, False],
        ["b.txt", 1, "prizes", 2, False],
        ["b.txt", 1, "coins", 0, False],
    ]


def test_an_empty_folder_has_the_columns_and_a_missing_one_is_named(tmp_path):
    assert {"game", "seat", "category", "points"} <= set(gv.load_folder(tmp_path).columns)
    with pytest.raises(gv.GamevizError, match="no such file or folder"):
        gv.load_folder(tmp_path / "gone")

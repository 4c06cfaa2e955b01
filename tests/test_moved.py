"""A module that has moved stays importable under its old path."""

import pickle
import subprocess
import sys
from importlib import import_module

import pytest

from gameviz._moved import MOVED


@pytest.mark.parametrize("old", MOVED)
def test_an_old_path_gives_the_new_module(old):
    module = import_module(old)
    assert module is import_module(MOVED[old])
    assert module.__name__ == module.__spec__.name == MOVED[old]


def test_every_way_of_importing_works_and_none_costs_before_it_is_used():
    code = """
import sys, gameviz
from gameviz._moved import MOVED
assert not set(MOVED) & set(sys.modules) and "gameviz.live.workspace" not in sys.modules
assert gameviz.record.file.load is gameviz.load
from gameviz.record import cards
import gameviz.record.move_list.text as old, gameviz.record.formats.move_list.text as new
assert old is new and cards.free_id
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_pickle_that_names_an_old_path_loads():
    from gameviz.record.formats.files import loads

    assert pickle.loads(b"cgameviz.record.file\nloads\n.") is loads


@pytest.mark.parametrize("name", ["gameviz.record.nothing", "gameviz.record.move_list.nothing"])
def test_a_module_that_never_was_is_not_found(name):
    with pytest.raises(ModuleNotFoundError):
        import_module(name)

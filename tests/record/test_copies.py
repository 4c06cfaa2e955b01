import copy
import pickle

import grimp
import pytest

import gameviz as gv
from gameviz.record import editing
from gameviz.record.formats.files import dumps, loads
from tests.record.samples import annotated

pytestmark = pytest.mark.usefixtures("doubloons")
copiers = pytest.mark.parametrize(
    "copied", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]
)


@copiers
def test_a_copied_node_stands_in_a_copy_of_its_game(copied):
    replay = gv.example("quebec")
    branch = next(node for node in replay.nodes() if not node.on_main_line)
    end, twin = copied([replay.end, branch])
    assert end.replay is twin.replay is not replay
    assert (end.state, twin.address) == (replay.end.state, branch.address)


@copiers
def test_a_copy_of_a_seeded_game_rolls_the_same_dice(copied):
    def finished(replay):
        while moves := replay.end.legal_moves():
            replay.end.play(moves[0])
        return dumps(replay)

    replay = gv.new("doubloons", 2, seed=5, components={"rounds": 6})
    assert finished(copied(replay)) == finished(replay)


@copiers
def test_a_copy_has_all_that_the_file_has_and_shares_nothing(copied):
    replay = loads(annotated())
    replay.amend(date="2025-03-14", strict=True, review={"moves": [3]})
    replay.annotate(replay[2], note="Mine.", seat=0)
    editing.remove(replay[4])
    twin = copied(replay)
    assert dumps(twin) == (before := dumps(replay)) and twin.end.unplayed
    twin[2].extra["x-clock"]["left"].clear()
    assert dumps(replay) == before


@pytest.mark.parametrize("name", ["Zoe\u0301", "Zoé ", " Zo\u200bé"])
def test_names_that_look_the_same_are_one_person(name):
    replay = gv.new("doubloons", [name, "Ben"])
    assert replay.players == ["Zoé", "Ben"] and replay.viewpoint(name) == 0
    with pytest.raises(gv.GamevizError, match="Two players"):
        gv.new("doubloons", [name, "Zoé"])


def test_an_older_file_whose_players_look_the_same_still_opens():
    assert loads(annotated().replace('"Ben"', '"Zoë "')).players == ["Zoë", "Zoë "]


def test_no_module_of_record_imports_itself_by_way_of_others():
    graph = grimp.build_graph("gameviz", exclude_type_checking_imports=True, cache_dir=None)
    in_circles = {
        module
        for module in graph.find_descendants("gameviz.record")
        for imported in graph.find_modules_directly_imported_by(module)
        if graph.chain_exists(imported, module)
    }
    assert not in_circles

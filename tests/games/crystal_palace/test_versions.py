"""Each kind of file tells, or is given, its version of the rules, and keeps it."""

import re
from pathlib import Path

import pytest

import gameviz as gv
from gameviz.record.components.files import components_text
from gameviz.record.formats.files import loads
from gameviz.record.formats.move_list import write_csv, write_text
from tests.games.crystal_palace.helpers import GAME

RELEASED = Path(__file__).parents[2] / "frozen" / "format-1" / "crystal_palace"


def version(replay):
    return replay.setup.rules_version


def without_version(text):
    return re.sub(r"Rules: \d\n", "", text)


def test_a_new_game_uses_version_2_unless_asked():
    assert version(gv.new(GAME, 3)) == 2 and version(gv.new(GAME, 3, rules=1)) == 1
    assert version(gv.simulate(GAME, players=2, seed=1, rules=1)) == 1


@pytest.mark.parametrize("rules", [0, 3, "two", 1.5, True])
def test_an_unknown_version_is_refused(rules):
    with pytest.raises(gv.GamevizError, match="version"):
        gv.new(GAME, 3, rules=rules)


def test_a_game_says_which_version_it_uses():
    old, new = (GAME.rules_notice(GAME.setup(3, rules_version=n)) for n in (1, 2))
    assert "uses version 1" in old and "uses version 2" in new
    quebec = gv.games()["quebec"]
    assert quebec.rules_notice(quebec.setup(3)) == ""


def test_a_game_shows_the_texts_and_labels_of_its_own_version():
    old, new = (gv.new(GAME, 3, rules=n).rules for n in (1, 2))
    assert old.keys() == new.keys()
    assert "A tie goes to more money" in old["C19.8"].text and "share" in new["C19.8"].text
    assert "4 (stand-in) VP" in old["C14.3"].text and "4 VP" in new["C14.3"].text
    own = gv.new(GAME, 3, rules=1, components={"link_vp": 5}).rules
    assert own["C19.8"] == old["C19.8"] and "5 VP" in own["C14.3"].text


@pytest.mark.parametrize("name", ["annotated.jsonl", "set-up.jsonl", "moves.txt", "moves.csv"])
def test_a_released_game_keeps_version_1(name):
    replay = gv.load(RELEASED / name)
    assert version(replay) == version(replay.blank_copy()) == 1 and not replay.warnings


@pytest.mark.parametrize("rules", [1, 2])
@pytest.mark.parametrize("write", [write_text, write_csv])
def test_a_written_move_list_says_its_version(rules, write):
    replay = gv.new(GAME, 3, seed=1, rules=rules)
    assert version(loads(write(replay))) == rules


class TestAListThatNamesNoVersion:
    def test_it_keeps_its_scores_and_says_how_to_choose(self):
        replay = loads(without_version((RELEASED / "moves.txt").read_text("utf-8")))
        assert (
            version(replay) == 1 and replay.end.score == gv.load(RELEASED / "moves.txt").end.score
        )
        assert "“Rules: 1” or “Rules: 2”" in replay.warnings[0]

    def test_it_is_read_under_version_2_if_only_that_plays_it(self):
        game = gv.simulate(GAME, "random", players=3, seed=1)
        replay = loads(without_version(write_text(game)))
        assert (version(replay), replay.end.score, replay.warnings) == (2, game.end.score, [])

    def test_an_option_of_version_2_settles_it(self):
        assert version(loads("Game: crystal_palace\nPlayers: Ann, Ben\nPassing: yes\n")) == 2

    def test_nothing_is_said_while_the_versions_agree(self):
        assert not loads("Game: crystal_palace\nPlayers: Ann, Ben\n1. chance: first 1\n").warnings


def test_a_released_lesson_keeps_version_1_and_the_course_teaches_version_2():
    def versions(paths):
        return {version(gv.load_lesson(path).steps[0].node.replay) for path in paths}

    assert versions(RELEASED.glob("lesson-*.toml")) == {1}
    assert versions((GAME.folder / "lessons").iterdir()) == {2}


class TestAComponentFile:
    OLD = RELEASED / "components.toml"

    def test_a_released_one_keeps_version_1(self):
        assert version(gv.new(GAME, components=self.OLD)) == 1
        one = gv.simulate(GAME, players=2, seed=3, components=self.OLD)
        many = gv.simulate_many(GAME, 1, players=2, seed=3, components=self.OLD, progress=False)
        assert version(one) == 1 and (many.score_0[0], many.score_1[0]) == one.end.score

    def test_under_version_2_only_the_owners_own_values_come_along(self):
        old, new = (gv.new(GAME, components=self.OLD, rules=n).setup.values for n in (1, 2))
        assert new.changes == old.changes and "port" not in new.changes

    def test_a_new_one_says_its_version_and_changes_nothing(self, tmp_path):
        (path := tmp_path / "mine.toml").write_text(components_text(GAME), "utf-8")
        replay = gv.new(GAME, components=path)
        assert version(replay) == 2 and not replay.setup.values.changes

    def test_one_typed_without_an_owner_table_keeps_version_1_too(self, tmp_path):
        (path := tmp_path / "mine.toml").write_text("link_vp = 5\n")
        assert version(gv.new(GAME, components=path)) == 1
        path.write_text("link_vp = 5\n[owner]\nrules = 2\n")
        assert version(gv.new(GAME, components=path)) == 2

    def test_an_unknown_version_is_refused_at_its_line(self, tmp_path):
        (path := tmp_path / "mine.toml").write_text("[owner]\nrules = 3\n")
        with pytest.raises(gv.GamevizError, match=r"line 2.*no version 3"):
            gv.new(GAME, components=path)

"""Several tabs and seats use one game at random, through repeats, outages and a failing disk."""

import errno
import re
import shutil
import tempfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, assume, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import gameviz as gv
from gameviz.live.knowledge import Knowledge
from gameviz.live.matches import Matches
from gameviz.live.workspace import Workspace
from gameviz.record.formats.files import dumps
from gameviz.record.store import FolderStore
from gameviz.ui.site import Site
from tests.live.twins import any_move, secrets_differ, twin_of
from tests.ui.driving import Session
from tests.ui.test_waiting import Held

GAMES = ["quebec", "alba_longa", "krakow", "crystal_palace"]
# Everything in view, two single seats, and the game being played.
VIEWS = ["", "&seat=0", "&seat=1", "&play=1"]
TABS = st.integers(0, len(VIEWS) - 1)
BUTTONS = ["branch.promote", "branch.delete", "branch.undo", "play.take_back", "play.lift", "roll"]
TWIN_EVERY = 7
# After these, what was acknowledged earlier may rightly be gone.
REMOVING = {"branch.delete", "branch.undo", "play.take_back"}


class FailingStore(FolderStore):
    full = False

    def write(self, name, data):
        if self.full:
            raise OSError(errno.ENOSPC, "No space left on device")
        super().write(name, data)


def quiet_site(folder, store=None):
    """A site whose heavy work never ends, so that frames depend on nothing but the game."""
    site = Site(Workspace(folder, store))
    site.runner = Held()
    return site


def moves_to(node):
    return tuple(str(step.move) for step in node.path()[1:])


class ManyTabs(RuleBasedStateMachine):
    def __init__(self, game, twins_with_secrets):
        super().__init__()
        self.game, self.twins_with_secrets = game, twins_with_secrets
        self.folder = Path(tempfile.mkdtemp())
        self.store = FailingStore(self.folder / "games")
        # What the tabs were told had been done: the lines that exist, and the notes on them.
        self.lines, self.notes = set(), {}
        self.history, self.steps = [], 0

    def teardown(self):
        shutil.rmtree(self.folder)

    @initialize(seed=st.integers(0, 99), length=st.integers(12, 30))
    def begin(self, seed, length):
        assume(seed)  # The simplest example does one thing over and over.
        self.rng = rng = Random(seed)
        replay = gv.new(self.game, 4, seed=seed)
        while replay.end.number < length:
            replay.end.play(any_move(replay.end, rng))
        for node in replay.main_line[-9:-1]:
            if isinstance(node.actor, int):
                other = node.play(any_move(node, rng, but=node.children[0].move), "user")
                replay.annotate(other, note=f"I would keep {node.children[0].move}")
        self.key = Workspace(self.store.folder).keep(replay).key
        self.site = quiet_site(self.store.folder, self.store)
        start = f"replay=saved:{self.key}&move={replay.end.number}"
        self.tabs = [self.open(start + view) for view in VIEWS]

    def open(self, address):
        return Session(None, address, self.site)

    def saved(self):
        return gv.load(self.store.folder / f"{self.key}.jsonl")

    def state(self, tab=0):
        return dumps(self.tabs[tab].node.replay)

    def send(self, tab, action, arg="", **fields):
        """Says whether the action was accepted."""
        session = self.tabs[tab]
        self.history.append((tab, message := session.message(action, arg, **fields)))
        session.deliver(message)
        return "error" not in session.regions["notice"]

    # What people do

    @rule(tab=TABS, back=st.integers(0, 8))
    def look(self, tab, back):
        self.send(tab, "step.end")
        self.send(tab, "step.move", -back)

    @rule(tab=TABS, times=st.integers(1, 3))
    def move(self, tab, times):
        session = self.tabs[tab]
        for _ in range(times):
            if options := list(session.tab.page.entry.moves):
                line = (*moves_to(session.node), str(move := self.rng.choice(options)))
                if self.send(tab, "entry.play", move):
                    self.lines.add(line)

    @rule(tab=TABS)
    def write_a_note(self, tab):
        session, text = self.tabs[tab], f"note {len(self.history)}"
        place = moves_to(session.node.path()[session.view.last.number])
        seat = session.view.seat if session.view.filtered else None
        assert self.send(tab, "branch.note", session.arg("branch.note"), note=text)
        self.notes[place, seat] = text

    @rule(tab=TABS, first=st.integers(0, len(BUTTONS) - 1))
    def press_a_button(self, tab, first):
        for action in BUTTONS[first:] + BUTTONS[:first]:
            if (arg := self.tabs[tab].arg(action)) is not None:
                self.send(tab, action, arg)
                if action in REMOVING:
                    lines, notes = self.contents(self.tabs[tab].node.replay)
                    self.lines &= lines
                    self.notes = dict(self.notes.items() & notes.items())
                return

    # What goes wrong

    @precondition(lambda self: self.history)
    @rule(back=st.integers(1, 4))
    def a_message_arrives_again(self, back):
        tab, message = self.history[-min(back, len(self.history))]
        before = self.state()
        self.tabs[tab].deliver(message)
        assert self.state() == before

    @rule()
    def a_move_arrives_after_another_tab_has_made_its_own(self):
        self.send(0, "step.end")
        if options := list(self.tabs[0].view.options):
            late = self.tabs[0].message("entry.play", options[0])
            rival = self.open(self.tabs[0].address).do("entry.play", options[-1])
            before = dumps(rival.node.replay)
            rival.tab.close()
            self.tabs[0].deliver(late)
            assert self.state() == before
            assert "moved on" in self.tabs[0].text("notice")

    @rule(tab=TABS)
    def a_note_is_typed_while_the_connection_is_down(self, tab):
        old, text = self.tabs[tab], f"offline {len(self.history)}"
        place = moves_to(old.node.path()[old.view.last.number])
        seat = old.view.seat if old.view.filtered else None
        message = old.message("branch.note", old.arg("branch.note"), note=text)
        self.tabs[tab] = new = self.open(old.address)
        old.tab.close()
        unsent = {"message": message, "kind": "typing", "fits": True, "text": text}
        new.deliver({"do": "hello", "unsent": [unsent]})
        if text not in new.text("dialog"):
            self.notes[place, seat] = text
        new.do("close")

    @rule()
    def the_disk_fills_or_is_freed(self):
        self.store.full = not self.store.full
        self.tabs[0].do("tick")

    @precondition(lambda self: not self.store.full)
    @rule()
    def the_server_restarts(self):
        before = self.state()
        self.site = quiet_site(self.store.folder, self.store)
        self.tabs = [self.open(old.address) for old in self.tabs]
        # What was done before the restart is known by its position alone.
        self.history.clear()
        assert self.state() == before

    # What must hold

    @staticmethod
    def contents(replay):
        lines = {moves_to(node): node for node in replay.nodes()}
        notes = {(line, None): node.note for line, node in lines.items()}
        for line, node in lines.items():
            notes |= {(line, seat): note for seat, note in node.seat_notes.items()}
        return set(lines), notes

    @invariant()
    def what_was_acknowledged_is_in_the_file_or_every_tab_says_that_it_is_not(self):
        warned = {bool(session.attributes.get("unsaved")) for session in self.tabs}
        assert warned == {False} or (warned == {True} and self.store.full)
        kept = self.tabs[0].node.replay if True in warned else self.saved()
        lines, notes = self.contents(kept)
        assert self.lines <= lines
        assert self.notes.items() <= notes.items()
        assert list(self.store.stamps()) == [f"{self.key}.jsonl"]

    @invariant()
    def all_tabs_show_the_same_game(self):
        assert len({self.state(tab) for tab in range(len(VIEWS))}) == 1, "the tabs disagree"
        if self.steps % 3:
            return
        session = self.rng.choice(self.tabs[:3])
        fresh = self.open(session.address)
        fresh.tab.close()
        for region in ("moves", "pieces", "counter", "banner", "scores"):
            assert session.regions[region] == fresh.regions[region], "the tabs disagree"

    @invariant()
    def a_seat_cannot_tell_the_game_from_its_twin(self):
        self.steps += 1
        if self.steps % TWIN_EVERY != 1 or not self.tabs[0].view.game.has_secrets:
            return
        seat, back = self.rng.randrange(2), self.rng.randrange(5)
        line = self.tabs[0].node.replay.main_line
        node = line[max(0, len(line) - 1 - back)]
        twin = twin_of(node, seat, self.rng)
        self.twins_with_secrets.append(secrets_differ(node, twin))
        real, other = (self.frames(each, seat) for each in (node, twin))
        for name in real:
            assert real[name] == other[name], f"a secret shows in {name}"

    def frames(self, node, seat):
        """All that a seat is sent at a node, in every side tab and dialog."""
        site = quiet_site(folder := tempfile.mkdtemp(dir=self.folder))
        key = Workspace(folder).keep(gv.load(self._copy(node.replay))).key
        session = Session(None, f"replay=saved:{key}&move={node.number}&seat={seat}", site)
        sides = [("side", panel.name) for panel in session.tab.page.panels]
        frames = {}
        for action, arg in [("hello", ""), ("describe", ""), ("about", ""), *sides]:
            frame = session.do(action, arg).frame
            shown = {key: frame.get(key) for key in ("regions", "attributes", "title")}
            frames[f"{action} {arg}"] = re.sub(re.escape(key), "", str(shown))
        return frames

    def _copy(self, replay):
        replay.save(path := self.folder / "copy.jsonl")
        return path


def run(game, examples=2, steps=22):
    twins = []
    effort = settings(
        max_examples=examples,
        stateful_step_count=steps,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: ManyTabs(game, twins), settings=effort)
    return twins


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_lost_and_nothing_leaks(game):
    twins = run(game)
    assert game != "krakow" or any(twins)


def test_it_notices_when_a_seat_is_shown_the_branches_of_others(monkeypatch):
    def everybodys(self, node):
        return [other for other in node.parent.children if other is not node] if node.parent else []

    monkeypatch.setattr(Knowledge, "alternatives", everybodys)
    with pytest.raises(AssertionError, match="a secret shows"):
        run("krakow")


def test_it_notices_when_each_tab_has_a_game_of_its_own(monkeypatch):
    monkeypatch.setattr(Matches, "find", lambda self, workspace, source: None)
    with pytest.raises(AssertionError, match="the tabs disagree"):
        run("quebec")

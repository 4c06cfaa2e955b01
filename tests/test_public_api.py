"""What programs may rely on. Entries can be added here, but never changed or removed."""

import inspect
import subprocess
import sys

import pytest
from typer.main import get_command

import gameviz as gv
from gameviz.cli import build
from tests.ui.driving import Session

# A call's arguments in order; those after `*` are given by name.
CALLS = {
    "games": "",
    "new": "game players * seed position components luck title",
    "example": "name",
    "load": "path",
    "load_folder": "path table seat",
    "export": "replay path seat move * notes branches",
    "simulate": "game bots * players seed position components title",
    "simulate_many": "game games bots * players seed jobs executor out components progress",
    "carry_on": "node * luck bots source seed",
    "compare": "first second seat",
    "rank": "node * playouts moves seat bot seed executor",
    "evaluate": "node seat",
    "advise": "node seat * executor",
    "review": "game seat * effort seed executor progress",
    "report": "game seat * review",
    "lessons": "game",
    "exercise": "node ask * seat",
    **{
        f"panes.{pane}": "cursor"
        for pane in ("Board", "Scores", "Timeline", "Stepper", "Moves", "Narration")
    },
    "load_lesson": "path",
    "Viewer": "replay node seat",
    "Cursor": "replay node seat",
    "Replay.save": "path",
    "Replay.moves": "seat",
    "Replay.ledger": "seat",
    "Replay.events": "seat",
    "Replay.holdings": "seat",
    "Replay.at": "address",
    "Replay.nodes": "",
    "Replay.promote": "node",
    "Replay.delete": "node",
    "Replay.undo": "",
    "Node.legal_moves": "",
    "Node.play": "move by",
    "Node.add": "move by",
    "Node.position": "seat",
    "Node.scores": "seat",
    "Node.explain": "seat",
    "Node.svg": "seat",
    "Node.prompt": "seat",
}

ATTRIBUTES = {
    "game": "id title players options rules",
    "replay": "game players options title rules warnings root end",
    "node": "actor winners starts_turn parent children move note name number address",
    "lesson": "title rules steps",
    "viewer": "replay node seat",
}

COLUMNS = {
    "moves": "number round seat player move words by note",
    "ledger": "number round seat player category points rule why",
    "events": "number round seat player kind rule",
    "holdings": "number round seat player good amount",
    "scores": "seat category points banked rule",
}

OPTIONS = {
    "quebec": {"mode": "full", "reading": "standard", "send_to_citadel": False},
    "alba_longa": {
        "planning_bonuses": False,
        "spoils_of_war": False,
        "neutral_city": False,
        "reading": "standard",
    },
    "krakow": {"years": 2, "majority": "cubes", "faction_tally": "end", "reading": "standard"},
    "crystal_palace": {"reading": "standard"},
}

FLAGS = {
    "check": "",
    "components": "--out -o --force --check",
    "export": "--out -o --seat --move --notes --branches",
    "notebooks": "",
    "report": "--out -o --seat --review",
    "review": "--seat --effort --seed --out -o",
    "score": "--move --seat --json",
    "serve": "--port --host --workspace --browser --no-browser --visitors",
    "simulate": "--players --bots --games --seed --jobs --option --components --out --json",
}

ADDRESSES = [
    *(f"page={page}" for page in ("home", "games", "new", "learn", "rules", "record")),
    "page=lesson&lesson=quebec:1&step=2",
    "page=practice&game=quebec",
    "page=aid&game=quebec",
    "replay=example:krakow&move=40&seat=1&strict=1&side=review",
]


@pytest.mark.parametrize("name", CALLS)
def test_a_call_keeps_its_arguments(name):
    target = gv
    for part in name.split("."):
        target = getattr(target, part)
    found = inspect.signature(target.__init__ if inspect.isclass(target) else target).parameters
    positional, _, named = (part.split() for part in CALLS[name].partition("*"))
    given = [key for key in found if key != "self"]
    assert given[: len(positional)] == positional and set(named) <= set(given)
    added = [found[key] for key in given if key not in positional + named]
    assert all(p.default is not p.empty or p.kind is p.VAR_KEYWORD for p in added)


def test_everything_that_is_exported_is_listed():
    errors = {"GamevizError", "IllegalMove", "ReplayError", "PositionError", "ComponentError"}
    assert all(issubclass(getattr(gv, name), gv.GamevizError) for name in errors)
    assert (gv.CHANCE, gv.SPECTATOR) == ("chance", "spectator")
    listed = {name.partition(".")[0] for name in CALLS} | errors | {"CHANCE", "SPECTATOR", "Game"}
    assert set(gv.__all__) == listed


def test_objects_keep_their_attributes_and_tables_their_columns():
    replay = gv.example("quebec")
    things = {"game": replay.game, "replay": replay, "node": replay[9]}
    things |= {"lesson": gv.lessons("quebec")[0], "viewer": gv.Viewer(replay)}
    for kind, names in ATTRIBUTES.items():
        assert [name for name in names.split() if not hasattr(things[kind], name)] == []
    tables = {"moves": replay.moves(), "ledger": replay.ledger(), "scores": replay.end.scores()}
    tables |= {"events": replay.events(), "holdings": replay.holdings()}
    for kind, columns in COLUMNS.items():
        assert set(columns.split()) <= set(tables[kind])


@pytest.mark.parametrize("game", OPTIONS)
def test_a_game_keeps_its_options_and_their_defaults(game):
    assert OPTIONS[game].items() <= gv.new(game).options.items()


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags(command):
    parameters = get_command(build()).commands[command].params
    flags = {flag for p in parameters for flag in (*p.opts, *p.secondary_opts)}
    assert set(FLAGS[command].split()) <= flags


@pytest.mark.parametrize("address", ADDRESSES)
def test_an_address_keeps_working(tmp_path, address):
    tab = Session(tmp_path, address)
    assert tab.regions["main"] and not tab.text("notice")


def test_importing_and_playing_load_no_heavy_library():
    code = (
        "import sys, gameviz as gv, gameviz.cli; gameviz.cli.build();"
        "[gv.example(game).end.svg() for game in gv.games()];"
        "print(*{'pandas', 'panel', 'bokeh'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""

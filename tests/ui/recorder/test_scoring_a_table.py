"""Copying a position from a table, with nothing but the controls that the page shows."""

import re
from base64 import b64decode
from html import unescape

import pytest

import gameviz as gv
from gameviz.cli import report
from gameviz.live import backup
from gameviz.live.results import results_of
from gameviz.live.workspace import Workspace
from tests.ui.driving import Session

NAMES = ["Ann", "Ben", "Cy", "Dee"]


class Phone:
    """Counts taps, and apart from them the keys that are typed into fields."""

    def __init__(self, folder, game, how="finished", **fields):
        self.folder, self.taps, self.keys = folder, 1, 0
        names = {f"name{seat}": name for seat, name in enumerate(NAMES)}
        self.session = Session(folder, f"page=record&game={game}").do("device", "390")
        self.session.do("start", how, **names, **fields)

    def reload(self):
        self.session = Session(self.folder, self.session.address).do("device", "390")
        return self

    def args(self, action):
        shown = "".join(self.session.regions.values())
        found = re.findall(rf'data-(?:do|change)="{action}" data-arg="([^"]*)"', shown)
        return list(map(unescape, found))

    def tap(self, action, *args):
        for arg in args:
            assert str(arg) in self.args(action)
            self.session.do(action, arg)
            self.taps += 1
        return self

    def put(self, piece, *spots):
        if spots and f'data-arg="{piece}" aria-pressed="true"' not in self.session.regions["main"]:
            self.tap("hold", piece)
        return self.tap("entry.spot", *spots)

    def answer(self, label, value):
        keys = [key for key in self.args("answer") if key.split("/")[2].startswith(label)]
        if "=" in keys[0]:
            return self.tap("answer", f"{keys[0].partition('=')[0]}={value}")
        self.session.do("answer", keys[0], **{keys[0]: str(value)})
        self.taps, self.keys = self.taps + 1, self.keys + len(str(value))
        return self

    def sheet(self, seat, answers):
        if f'data-arg="{seat}" aria-pressed="true"' not in self.session.regions["main"]:
            self.tap("seat", seat)
        for label, value in answers.items():
            if value:
                self.answer(label, value)
        return self

    @property
    def text(self):
        return self.session.text("main")

    @property
    def position(self):
        return self.session.node.position()

    @property
    def totals(self):
        return tuple(map(int, self.session.text("scores").replace("−", "-").split()[-4:]))


@pytest.mark.parametrize("seed", [0, 4])
def test_a_finished_quebec_is_scored_in_at_most_70_taps(tmp_path, seed):
    played = gv.simulate("quebec", bots=["steady"] * 4, seed=seed)
    end, ledger = played.end.position(), played.ledger()
    before_final = ledger[~ledger.rule.str.startswith("Q9.")].groupby("seat").points.sum()
    phone = Phone(tmp_path, "quebec")
    for seat in range(4):
        phone.sheet(seat, {"Points": before_final[seat], "Active": end["active"][seat]})
        for stars in 3, 2, 1:
            marker = {"seat": seat, "stars": stars}
            phone.put("★" * stars, *(site for site, m in end["markers"].items() if m == marker))
        works = end["under_construction"].items()
        phone.put("Worker", *(site for site, w in works for owner in w["spots"] if owner == seat))
    print(phone.taps, "taps and", phone.keys, "keys")
    assert phone.totals == played.end.score
    assert f"{NAMES[played.end.winners[0]]} wins" in phone.text
    assert len(end["markers"]) < phone.taps <= 70


def test_quebecs_last_zones_are_scored_with_their_cascade(tmp_path):
    phone = Phone(tmp_path, "quebec").sheet(0, {"Citadel": 4})
    phone.sheet(1, {}).put("Worker", "citadel", "citadel", "citadel").put("Remove", "citadel")
    # Ann's majority of 4 sends 2 on to the next zone, and then 1 to the one after.
    assert phone.totals == (4 + 2 + 1, 2, 0, 0)


def test_crystal_palace_is_scored_from_a_short_sheet_for_each_player(tmp_path):
    played = gv.simulate("crystal_palace", bots=["steady"] * 4, seed=1)
    ledger, phone = played.ledger(), Phone(tmp_path, "crystal_palace")
    on_track = ledger[~ledger.rule.str.startswith("C19.")].groupby("seat").points.sum()
    end = played.end.position()
    *_, (_, last, _) = (s for s in played.end.scenes() if s[0] == "Objectives")
    for seat, player in enumerate(last.players):
        loans = ["Repaid" if loan.repaid else f"Open, −{loan.penalty}" for loan in player.loans]
        answers = {
            "VP": on_track[seat],
            "Buzz": player.buzz,
            "Money": player.money + player.energy + player.gears + player.newspapers,
            "Research": len(player.research),
            "Nation": f'"{player.nation}"',
            "Objective": player.objective,
        }
        phone.sheet(seat, answers | {kind: loans.count(kind) for kind in loans})
        for level in last.levels_of(seat):
            phone.answer("Black Market", level)
        assert len({key.partition("=")[0] for key in phone.args("answer")}) <= 11
    for seat in end["buzz_order"]:
        phone.tap("rank", *(arg for arg in phone.args("rank") if arg.endswith(f"/{seat}")))
    assert phone.totals == played.end.score
    assert 'data-region="board"' not in phone.session.regions["main"]


def test_a_tie_on_the_buzz_track_is_asked_about_and_not_settled_by_seat(tmp_path):
    phone = Phone(tmp_path, "crystal_palace")
    for seat in 0, 1, 3:
        phone.sheet(seat, {"VP": 50, "Buzz": 12})
    assert "Who reached buzz space 12 first?" in phone.text and "wins" not in phone.text
    phone.tap("rank", "0/3").reload()
    assert "Who came next?" in phone.text and "wins" not in phone.text
    phone.tap("rank", "0/1")
    # 6, 4 and 2 VP by rank. Each player's ten empty research spaces cost the same.
    assert [total - phone.totals[2] - 50 for total in phone.totals] == [2, 4, -50, 6]
    assert "Dee wins" in phone.text
    assert phone.sheet(2, {"Buzz": 12}).args("rank") == ["0/0", "0/1", "0/2", "0/3"]


def test_an_objective_waits_for_its_nation(tmp_path):
    phone = Phone(tmp_path, "crystal_palace").sheet(0, {"VP": 9, "Objective": 2})
    assert "Choose the nation of Ann" in phone.text and "wins" not in phone.text
    assert "Ann wins" in phone.answer("Nation", '"spain"').text


def test_krakow_asks_for_the_identities_and_breaks_a_tie_by_faction_points(tmp_path):
    phone = Phone(tmp_path, "krakow")
    assert "Choose the identity of Ann" in phone.text
    for seat, colour, track, faction in (0, "green", 9, 3), (1, "blue", 6, 6):
        phone.sheet(seat, {"Identity": f'"{colour}"', "Points": track, "Faction": faction})
    phone.sheet(2, {"Identity": '"red"'}).sheet(3, {"Identity": '"yellow"'})
    assert phone.totals[:2] == (12, 12) and "Ben wins" in phone.text


def test_entries_that_do_not_add_up_outlast_a_reload_and_resume_leads_back(tmp_path):
    phone = Phone(tmp_path, "quebec").sheet(0, {"Active": 20, "Citadel": 20, "Points": "4x"})
    assert "Ann · Points on the track: enter a whole number" in phone.reload().text
    assert "Ann has 40 workers" in phone.answer("Points", 41).text
    phone.session.address = unescape(
        re.search(r'href="([^"]*)">Resume', "".join(Session(tmp_path).regions.values()))[1]
    )
    phone.reload().answer("Citadel", "")
    assert phone.totals == (41 + 20 // 2, 0, 0, 0)
    assert phone.answer("Points", "").totals == (10, 0, 0, 0)


def test_a_piece_that_cannot_lie_there_is_refused_and_any_other_can_be_undone(tmp_path):
    phone = Phone(tmp_path, "quebec", "position").put("Worker", "C5", "C5", "C5", "C5")
    assert "All spots of that tile are filled" in phone.session.text("notice")
    phone.sheet(2, {}).put("Architect", "C5")
    assert phone.position["under_construction"] == {"C5": {"architect": 2, "spots": [0, 0, 0]}}
    phone.put("★", "D6")
    assert "Nothing was changed" in phone.session.text("notice")
    phone.session.do("undo").do("undo")
    assert phone.position["under_construction"] == {"C5": {"architect": 0, "spots": [0, 0]}}


def test_the_other_boards_take_pieces_too(tmp_path):
    def desktop(game):
        phone = Phone(tmp_path, game, "position")
        phone.session.do("device", "")
        return phone.sheet(1, {})

    krakow = desktop("krakow").put("Add 5", "castle-gold").put("Take 1 away", "castle-gold")
    assert krakow.position["black"]["castle"]["gold"] == 4
    alba = desktop("alba_longa").put("Add 5", "quarry1", "quarry1")
    assert "Nothing was changed" in alba.session.text("notice")
    assert alba.position["cities"][1]["working"]["quarry"] == 5
    palace = desktop("crystal_palace").put("Assistant", "level3")
    assert palace.put("Westminster marker", "parliament2").position["westminster"] == [0, 2, 0, 0]
    assert palace.position["market"] == [{"level": 3, "seat": 1}]


def test_a_second_tab_follows_the_first(tmp_path):
    phone = Phone(tmp_path, "quebec")
    other = Session(tmp_path, phone.session.address, phone.session.tab.site)
    phone.put("★★★", "C5")
    other.do("entry.spot", "B2")
    assert set(phone.position["markers"]) == {"C5", "B2"}


def test_a_scored_game_counts_in_your_games_once_it_is_asked_to_and_has_a_report(tmp_path):
    def listed():
        return Session(tmp_path, "page=games").text("main").partition("Example games")[0]

    phone = Phone(tmp_path, "quebec").sheet(0, {"Points": 40}).sheet(1, {"Points": 38})
    assert "a position" in listed()
    # Three stars in the main group are worth 6.
    phone.tap("count", "on").put("★★★", "C5")
    assert "scored Ann 40 Ben 44 Cy 0" in listed()
    [results] = results_of(Workspace(tmp_path).entries())
    assert (results.players[0].name, results.players[0].wins) == ("Ben", 1)

    shown = Session(tmp_path, phone.session.address + "&report=1").regions["dialog"]
    picture = b64decode(re.search(r'base64,([^"]*)', shown)[1]).decode()
    assert "Ben wins ahead of Ann, 44 to 40" in picture and "Turning points" not in picture

    points = gv.load_folder(tmp_path)
    assert list(points.groupby("seat").points.sum()) == [40, 44, 0, 0]
    assert points.finished.all() and set(points[points.won].player) == {"Ben"}
    [file] = tmp_path.glob("*.jsonl")
    report.command(file, tmp_path / "report.svg")
    assert "Ben wins ahead of Ann, 44 to 40" in (tmp_path / "report.svg").read_text("utf-8")

    backup.restore(Workspace(tmp_path / "new").store, backup.pack(Workspace(tmp_path).store))
    assert Workspace(tmp_path / "new").entries()[0].scores == (40, 44, 0, 0)

    phone.answer("Points", "4x")
    assert "a position" in listed()
    phone.answer("Points", 38).tap("count", "off")
    assert "a position" in listed()

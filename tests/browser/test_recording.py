"""Entering last night's game, as a player at the keyboard would."""

from random import Random

from axe_playwright_python.sync_playwright import Axe

import gameviz as gv
from gameviz.analysis.bots import bot_move
from gameviz.record.components.files import kept_components
from gameviz.record.seat_export import seat_replay

NAMES = ["Ann", "Ben", "Cy", "Dee"]


def start(tab, title, **options):
    for seat, name in enumerate(NAMES):
        tab.page.fill(f"[name=name{seat}]", name)
    tab.page.fill("[name=title]", title)
    for name, value in options.items():
        tab.page.select_option(f"[name=option-{name}]", value)
    return tab.settle().button("Start from the setup")


def saved(server, title):
    replays = map(gv.load, server.workspace.glob("*.jsonl"))
    return next(replay for replay in replays if replay.title == title)


def type_in(tab, *texts):
    """Without waiting for the page between moves, like a quick typist."""
    tab.page.focus("[name=typed]")
    for text in texts:
        tab.page.keyboard.insert_text(text)
        tab.page.keyboard.press("Enter")
    return tab.settle()


def click_in(tab, node):
    """Enter the move that led to `node` by the board, the buttons or the picker."""
    if node.move.words[0] != "roll":
        return tab.play(node.parent, node.move)
    for place, pips in enumerate(node.move.words[1:]):
        tab.page.check(f'.picker [name=n{place}][value="{pips}"]')
    return tab.settle().click(".picker button.primary")


def in_words(node):
    """A card is played by typing its name."""
    verb, *rest = node.move.text.split()
    return (
        node.replay.setup.values.get(f"cards.{rest[0]}.name") if verb == "play" else node.move.text
    )


def moves(replay):
    return [str(node.move) for node in replay[1:]]


def accessible(tab):
    found = Axe().run(tab.page).response["violations"]
    assert not [(each["id"], each["nodes"][0]["html"]) for each in found]
    return True


def test_last_nights_alba_longa_with_a_wrong_move_and_a_wrong_payment(serve, browse):
    played, server = gv.simulate("alba_longa", bots=["steady"] * 4, seed=3), serve()
    last = next(node for node in played[70:] if node.starts_turn)
    tab = start(browse(server.url + "?page=record&game=alba_longa"), "Last night")
    chosen = [node for node in last.path()[1:] if node.by != "forced"]
    for node in chosen[:12]:
        click_in(tab, node)
    type_in(tab, *(str(node.move) for node in chosen[12:]))
    entered = moves(played)[: last.number]
    assert tab.step == last.number
    assert moves(saved(server, "Last night")) == entered

    # An early roll was really all ones, so the die that was taken from it cannot be right either.
    roll = next(
        node
        for node in played[10:]
        if node.move.words[0] == "roll" and node.children[0].move.words[2:] > ("1",)
    )
    tab.click(f'.move:has(> .muted:text-is("{roll.number}"))').click(".rec-edit [data-arg=replace]")
    type_in(tab, "roll 1 1 1 1")
    assert f"Move {roll.number + 1} no longer fits" in tab.text(".rec-conflict")
    assert f"{last.number - roll.number} moves on hold" in tab.text(".rec-conflict")
    waiting = saved(server, "Last night").end.unplayed
    assert [line["move"] for line in waiting] == entered[roll.number :]
    assert accessible(tab)

    # On second thoughts only the dice that nobody took were different.
    tab.open(tab.page.url).click(".rec-edit [data-arg=replace]")
    type_in(tab, "roll 4 4 4 4")
    assert tab.step == last.number
    assert not tab.page.locator(".rec-conflict").count()

    tab.button("Correction")
    for name, label in {"seat": "Ben", "way": "gains", "good": "silver"}.items():
        tab.page.select_option(f".rec-sentence [name={name}]", label=label)
    tab.page.fill("[name=amount]", "2")
    tab.button("Record the correction")
    assert "Correction: +2 silver for Ben" in tab.text(".narration")
    click_in(tab, last.children[0])

    replay = saved(server, "Last night")
    entered[roll.number - 1] = "roll 4 4 4 4"
    assert moves(replay) == [*entered, "correct 1 silver 2", str(last.children[0].move)]
    silver = [n.position()["cities"][1]["silver"] for n in (last, replay[last.number + 1])]
    assert silver[1] == silver[0] + 2
    assert "correction" in set(replay.ledger().category)


def test_krakow_with_unknown_hands_and_a_card_not_in_our_deck_to_its_final_score(serve, browse):
    game, server = gv.games()["krakow"], serve()
    real = game.values.get("cards.R12") | {"name": "Night Watch", "strength": 4, "gold": 2}
    played = gv.new(game, NAMES, years=1, components={"cards": {"R15": real}}, seed=5)
    rng = Random(5)
    while (node := played.end).actor is not None:
        new_card = [move for move in node.legal_moves() if str(move) == "play R15"]
        node.play(new_card[0] if new_card else bot_move(node, "steady", rng))
    witnessed = seat_replay(played, gv.SPECTATOR)
    assert "play R15" in moves(witnessed)

    tab = start(browse(server.url + "?page=record&game=krakow"), "Unknown hands", years="1")
    for _ in range(6):
        tab.click('button[data-move$="?"]')
    chosen = [node for node in witnessed[7:] if node.by != "forced"]
    texts = [in_words(node) for node in chosen]
    first = texts.index("Night Watch")
    type_in(tab, *texts[:first])
    assert "?" in tab.click('.tabs [data-do="side"]').text(".scores .total")

    tab.click('[data-do="side"][data-arg="record"]').page.fill("[name=typed]", "Night Watch")
    tab.settle().button("Add “Night Watch” as a card")
    tab.page.select_option("[name=copy]", "R12")
    tab.settle().page.get_by_label("Strength").fill("4")
    tab.page.get_by_label("Gold coins").fill("2")
    assert accessible(tab.settle())
    assert tab.button("Add this card").step >= chosen[first].number
    type_in(tab, *texts[first + 1 :])

    replay = saved(server, "Unknown hands")
    assert moves(replay) == moves(witnessed)
    assert (replay.end.score, replay.end.winners) == (played.end.score, played.end.winners)
    assert "The game is over" in tab.text(".decision")
    assert kept_components(server.workspace, game)["cards"]["R15"].items() >= real.items()


def test_half_typed_text_survives_a_change_of_the_panel_round_it(server, browse):
    tab = start(browse(server.url + "?page=record&game=krakow"), "Quick typing")
    tab.page.focus("[name=typed]")
    # The next step is a deal, whose list of cards appears above the field.
    tab.page.locator("[name=typed]").evaluate(
        """(field) => {
          for (field.value of ["identities ?", "seasons ?"]) field.form.requestSubmit();
          field.value = "Night";
        }"""
    )
    tab.settle().page.keyboard.insert_text(" Watch")
    assert tab.settle().step == 2
    assert tab.page.input_value("[name=typed]") == "Night Watch"


def test_quick_taps_on_the_board_all_count_and_redraw_it_and_the_score(server, browse):
    tab = browse(server.url + "?page=record&game=alba_longa")
    tab.button("Set up a position")
    pieces = tab.page.locator('[data-region="pieces"]')
    drawn = pieces.inner_html()
    before = tab.text(".scores .total").split()
    tab.spot("monuments0").spot("monuments0").spot("monuments0")
    assert tab.page.get_by_label("Monuments").input_value() == "3"
    after = tab.settle().text(".scores .total").split()
    assert [int(a) - int(b) for a, b in zip(after[1:], before[1:], strict=True)] == [3, 0, 0, 0]
    assert pieces.inner_html() != drawn
    assert accessible(tab)
    assert tab.open(tab.page.url).text(".scores .total").split() == after


def test_refused_text_is_gone_from_the_field_after_the_next_move(server, browse):
    tab = start(browse(server.url + "?page=record&game=alba_longa"), "A slip")
    assert type_in(tab, "first 9").page.input_value("[name=typed]") == "first 9"
    tab.page.fill("[name=typed]", "")
    assert type_in(tab, "first 0", "weather wet").step == 2
    assert tab.page.input_value("[name=typed]") == ""


def test_what_is_typed_ahead_of_a_refused_move_is_listed_and_not_entered(server, browse):
    tab = start(browse(server.url + "?page=record&game=alba_longa"), "Typed ahead")
    tab.page.locator("[name=typed]").evaluate(
        """(field) => {
          for (field.value of ["first 9", "first 0", "weather wet"]) field.form.requestSubmit();
        }"""
    )
    assert tab.settle().step == 0
    assert tab.text(".notice").count("first 0; weather wet") == 1


def test_a_finished_quebec_is_scored_on_a_phone(server, browse):
    tab = browse(server.url + "?page=record&game=quebec", 390, 844, has_touch=True)
    tab.button("Score a finished game").spot("C5").spot("C3").button("Player 2").spot("H8")
    tab.page.get_by_label("Points on the track").fill("40")
    # Each has a main group: two markers of three stars, and one.
    assert tab.settle().text(".scores .total").split()[1:] == ["12", "46", "0", "0"]
    assert "Player 2 wins" in tab.text(".rec-setup footer")
    assert accessible(tab)

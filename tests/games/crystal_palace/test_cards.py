"""Every card and tile is played, and does what the specification's tables say."""

import pytest

from tests.games.crystal_palace.helpers import (
    BEFORE_INCOME,
    FLYERS,
    GAME,
    A,
    B,
    C,
    legal,
    market,
    offered,
    own,
    points,
    start,
)
from tests.games.helpers import play, refused

GOODS = {
    "£": "money",
    "vp": "score",
    "e": "energy",
    "g": "gears",
    "news": "newspapers",
    "buzz": "buzz",
    "inc": "income",
    "west": "westminster",
    "die": "waiting_dice",
}
# Buzz 36 and 0 would hide or set off things, so these stand on 11: a gain of 2 is clear of the
# next poster, and their markers are used up anyway. Westminster 1 gives £2 for the next step.
RICH = {
    "energy": [5, 5, 5],
    "gears": [5, 5, 5],
    "buzz": [11, 11, 11],
    "posters": [["PO1", "PO2"]] * 3,
    "westminster": [1, 1, 1],
}
# A recurring tile, which does nothing when it is drawn.
DRAW = "draw RS41"

# Cost, VP by year, what the effect changes, and the moves that it needs.
PATENTS = {
    "PT01": ("e1 g1", (7, 6, 4), "inc2"),
    "PT02": ("£2 g2", (8, 6, 5), "£4 vp-1"),
    "PT03": ("£1 e2", (7, 6, 4), "buzz2"),
    "PT04": ("e1 g2", (10, 8, 6), "buzz3 £-4"),
    "PT05": ("£2 e1 g3", (14, 12, 9), "inc3 vp-2"),
    "PT06": ("g2", (6, 5, 4), "£-3"),
    "PT07": ("e2 g2", (13, 11, 8), "die1 £-3"),
    "PT08": ("e3", (10, 8, 6), "news2"),
    "PT09": ("e2 g1", (9, 8, 6), "buzz3"),
    "PT10": ("£3 e1", (5, 4, 3), "", DRAW),
    "PT11": ("£3 e2 g3", (17, 14, 11), "buzz4 inc-3"),
    "PT12": ("£1 e1 g1", (7, 6, 4), "vp3 £-5"),
    "PT13": ("g3", (10, 8, 6), "e1"),
    "PT14": ("£2 e2", (8, 6, 5), "inc3 buzz1 vp-3"),
    "PT15": ("£1 e2 g2", (13, 11, 8), "vp-2"),
    "PT16": ("e2 g1", (10, 8, 6), "£-3", DRAW),
    "PT17": ("e1 g2", (9, 7, 5), "£5"),
    "PT18": ("e1 g1", (6, 5, 4), "inc-2"),
    "PT19": ("£2 e1 g1", (7, 6, 4), "west1 £2"),
    "PT20": ("e1 g3", (13, 11, 8), "west1 £2 vp-2"),
    "PT21": ("£1 e3 g1", (13, 11, 8), "buzz2 e-1"),
    "PT22": ("£2 e1 g1", (8, 6, 5), "£-2 vp-1"),
    "PT23": ("£1 g2", (7, 6, 4), "inc1 news1"),
    "PT24": ("£2 e1 g2", (11, 9, 7), "g2 £-4"),
    "PT25": ("£2 e2 g3", (16, 13, 10), "inc-2", DRAW, "draw RS42"),
    "PT26": ("e3 g2", (15, 13, 10), "£8 vp-3"),
    "PT27": ("e4", (13, 11, 8), "e2 vp-2"),
    "PT28": ("£1 e1 g2", (10, 8, 6), "g-1 £-1"),
    "PT29": ("£1 e1 g2", (10, 8, 6), "", "market"),
    "PT30": ("£1 e2 g1", (10, 8, 6), "inc-1 vp-1"),
}
# Cost, VP by year, salary on Westminster 1, the instant effect, the Phase 4 effect, and the moves.
# The owner has 2 research tiles, 3 shares and 2 prototypes, and no other character.
CHARACTERS = {
    "CH01": ("£2", (3, 2, 1), 2, "", "e1"),
    "CH02": ("£1 g1", (4, 3, 2), 1, "inc3", ""),
    "CH03": ("£3", (3, 2, 1), 1, "", "e-1 £4", "accept"),
    "CH04": ("£4", (5, 4, 3), 1, "buzz2", ""),
    "CH05": ("£2", (3, 2, 1), 2, "", "g1"),
    "CH06": ("£3 e1", (5, 4, 3), 2, "g1", "news1"),
    "CH07": ("£4", (3, 2, 2), 2, "die1", ""),
    "CH08": ("£5", (7, 6, 4), 3, "west1 £2", ""),
    "CH09": ("£3", (2, 2, 1), 2, "", "buzz2"),
    "CH10": ("£2", (3, 2, 1), 1, "news1", "news1"),
    "CH11": ("£5 e1", (6, 5, 3), 4, "buzz2", "buzz1 vp1"),
    "CH12": ("£1", (2, 2, 1), 1, "", "g-1 vp3", "accept"),
    "CH13": ("£4", (4, 3, 2), 2, "", "", DRAW),
    "CH14": ("£2 g1", (4, 3, 2), 2, "", "£2"),
    "CH15": ("£3 e1", (6, 5, 3), 2, "buzz4", ""),
    "CH16": ("£3 e1", (4, 3, 2), 3, "", "g1", "use RS29"),
    "CH17": ("£3", (2, 2, 1), 2, "", "inc2"),
    "CH18": ("e1 g1", (5, 4, 3), 3, "£8", "vp2"),
    "CH19": ("£5", (2, 2, 1), 3, "", "£-1 west1 £2", "accept"),
    "CH20": ("£3", (3, 2, 1), 2, "", "£-1", "market"),
    "CH21": ("£5", (4, 3, 2), 3, "", "vp2"),
    "CH22": ("£2", (3, 2, 2), 1, "e2", ""),
    "CH23": ("£4", (3, 2, 1), 3, "", "e1 £1", "pick 2"),
    "CH24": ("£4 g1", (6, 5, 3), 3, "", "buzz1"),
    "CH25": ("£2", (3, 2, 2), 1, "g2", ""),
    "CH26": ("£3 g1", (5, 4, 3), 2, "", "£1", DRAW),
    "CH27": ("£2 g1", (4, 3, 2), 2, "", "£-2 e2", "accept"),
    "CH28": ("£4 e1", (4, 3, 2), 4, "", "vp2"),
    "CH29": ("£3", (5, 4, 3), 1, "news2", ""),
    "CH30": ("£2", (4, 3, 2), 1, "", "", "market"),
}
# The last tile of each kind, what it changes, and the moves.
TILES = [
    (3, "£6"), (5, "e2"), (7, "g2"), (9, "e1 g1"), (11, "buzz4"), (13, "inc3"), (15, "news3"),
    (17, "west1 £2"), (18, "die1"), (20, "vp3"), (21, "£2", "market"), (25, "£2"), (28, "e1"),
    (31, "g1"), (34, "news1"), (37, "buzz1"), (40, "inc1"), (43, "vp1"), (45, "g1", "pick 2"),
]  # fmt: skip
FLYER_EFFECTS = ["£2", "news1", "inc1", "vp1", "e1", "g1", "£4", "inc2", "vp4", "e1 g1", "£7"]
ROUNDS = (2, 3, 5)


def amounts(gains, costs=""):
    """`amounts("£4 vp-1", "g2")` as changes by position key."""
    totals = dict.fromkeys(GOODS.values(), 0)
    for sign, text in ((1, gains), (-1, costs)):
        for word in text.split():
            good = word.rstrip("-0123456789")
            totals[GOODS[good]] += sign * int(word.removeprefix(good))
    return totals


def changes(before, after, seat=A):
    old, new = before.position(), after.position()
    return {key: new[key][seat] - old[key][seat] for key in GOODS.values()}


def check_follow_ups(node, moves, seat, tiles_before=0):
    assert len(own(node, "research", seat=seat)) - tiles_before == " ".join(moves).count("draw")
    assert market(node) == ({1: seat} if "market" in moves else {})


def test_the_tables_above_name_every_card():
    assert list(PATENTS) == list(GAME.values.get("patents"))
    assert list(CHARACTERS) == list(GAME.values.get("characters"))
    sizes = [len(GAME.values.get(table)) for table in ("research", "shares", "flyers")]
    assert sizes == [TILES[-1][0], 15, len(FLYER_EFFECTS)]


@pytest.mark.parametrize("card", PATENTS)
def test_a_patent_costs_scores_and_has_its_effect_on_whoever_gets_it(card):
    cost, by_year, effect, *moves = PATENTS[card]
    spare = "PT02" if card == "PT01" else "PT01"
    for round_number, vp in zip(ROUNDS, by_year, strict=True):
        node = start(phase="building", round=round_number, patents={A: [card, spare]}, **RICH)
        kept = play(node, f"build {card}", "keep", *moves)
        assert changes(node, kept) == amounts(f"vp{vp} {effect}", cost)
    check_follow_ups(kept, moves, A)
    given = play(node, f"build {card}", "give 2", *moves)
    assert changes(node, given) == amounts(f"vp{vp}", cost)
    assert changes(node, given, C) == amounts(effect)
    check_follow_ups(given, moves, C)


@pytest.mark.parametrize("card", CHARACTERS)
def test_a_character_costs_scores_draws_a_salary_and_works(card):
    cost, by_year, salary, instant, ability, *moves = CHARACTERS[card]
    unlinked = ["PT03", "PT04"] if card in ("CH01", "CH02") else ["PT01", "PT02"]
    for round_number, vp in zip(ROUNDS, by_year, strict=True):
        node = offered(
            "club",
            round=round_number,
            display={"characters": [card]},
            research={A: ["RS26", "RS29"]},
            shares={A: ["SH01", "SH02", "SH03"]},
            prototypes={A: unlinked},
            **RICH,
            **BEFORE_INCOME,
        )
        after = play(node, "accept", f"hire {card}", *moves)
        slot_bonus = "£1"
        expected = amounts(f"{slot_bonus} vp{vp} {instant} {ability}", f"{cost} £{salary}")
        assert changes(node, after) == expected
    check_follow_ups(after, moves, A, tiles_before=2)


@pytest.mark.parametrize("number", range(1, 31))
def test_each_pair_of_patents_links_to_its_pair_of_characters(number):
    first = number - (number + 1) % 2
    characters = [f"CH{n:02}" for n in (first, first + 1, (first + 1) % 30 + 1)]
    node = start(
        phase="building", patents={A: [f"PT{number:02}"]}, characters={A: characters}, **RICH
    )
    awards = [fact.award for fact in node.add(f"build PT{number:02}").facts() if fact.award]
    assert [award.points for award in awards if award.category == "links"] == [4, 4]


@pytest.mark.parametrize("number", range(1, 46))
def test_a_research_tile_works_at_once_or_in_phase_6(number):
    card = f"RS{number:02}"
    _, effect, *moves = next(row for row in TILES if number <= row[0])
    display = {"research": [card, "RS02" if number == 1 else "RS01"]}
    node = offered("museum", display=display, patents={A: ["PT01"]}, **RICH)
    instant = number <= 21
    taken = play(node, "accept", f"take {card}", *(moves if instant else ()))
    assert changes(node, taken) == amounts(f"news1 {effect if instant else ''}")
    if "market" not in moves:
        paid = play(taken, "done", *(() if instant else moves))
        phase_6 = f"£{own(taken, 'income')} inc-3 vp3 {'' if instant else effect}"
        assert changes(taken, paid) | {"waiting_dice": 0} == amounts(phase_6)


@pytest.mark.parametrize("number", range(1, 16))
def test_a_share_gives_six_in_income_and_vp(number):
    vp = sum(number > last for last in (2, 6, 10, 13))
    node = offered("bank", display={"shares": [f"SH{number:02}"]}, **BEFORE_INCOME)
    assert changes(node, node.play("accept")) == amounts(f"£1 vp{vp} inc{6 - vp}")


@pytest.mark.parametrize("number", range(1, 12))
def test_a_flyer_gives_its_bonus(number):
    card = f"FL{number:02}"
    space = next(
        (at for at, flyer in FLYERS.items() if flyer == card), (2, 16, 29)[(number - 1) // 4]
    )
    flyers = [{"space": at, "flyer": flyer} for at, flyer in (FLYERS | {space: card}).items()]
    node = offered("patent", buzz={A: space - 1}, flyers=flyers, **BEFORE_INCOME)
    assert changes(node, node.play("accept")) == amounts(f"buzz1 {FLYER_EFFECTS[number - 1]}")


@pytest.mark.parametrize(("space", "vp"), [(4, 1), (9, 2), (14, 3), (20, 4), (26, 5), (32, 7)])
def test_a_poster_pays_in_phase_6(space, vp):
    marked = play(offered("patent", buzz={A: space - 1}, **BEFORE_INCOME), "accept", "accept")
    assert own(marked, "score") == 0
    assert points(marked.play("done")) == {"posters": vp}


LEVELS = ["£2", "news1 £1", "e1", "buzz2", "inc2", "west1 £2", "g1 £2", "vp3"]


@pytest.mark.parametrize("level", range(1, 9))
def test_a_market_level_has_its_price_and_bonus(level):
    below = {n: 1 + n % 2 for n in range(1, level)}
    node = start(5, phase="placing", market=below)
    entered = play(node, "place 1 patent 5", "market")
    assert market(entered)[level] == A and own(entered, "money") == 40 - (level + 1) // 2
    node = start(
        5,
        phase="building",
        patents={A: ["PT27"]},
        market={level: A},
        buzz={A: 6},
        westminster={A: 1},
    )
    assert changes(node, node.play("done")) == amounts(f"£6 inc-3 {LEVELS[level - 1]}")


@pytest.mark.parametrize(
    ("space", "bonus"), list(enumerate(["news1", "£2", "e1", "buzz2", "g1", "vp4"]))
)
def test_each_westminster_step_has_its_bonus(space, bonus):
    node = offered("westminster", players=2, westminster={A: space}, buzz={A: 6}, **BEFORE_INCOME)
    assert changes(node, node.play("accept")) == amounts(f"west1 {bonus}")


@pytest.mark.parametrize(
    ("location", "moves", "effect"),
    [
        ("port", ["choose gears"], "g2"),
        ("port", ["choose die"], "die1"),
        ("port", ["choose paid_die"], "die1 £-2"),
        ("port", ["choose assistants", "market", "market"], "£-2"),
        ("waterloo", ["choose energy"], "e2"),
        ("waterloo", ["choose energy_phase6"], "e1 g1"),
        ("waterloo", ["choose energy_buzz"], "e1 buzz2"),
        ("waterloo", ["choose phase6_or_buzz", "pick 1"], "g1"),
        ("waterloo", ["choose phase6_or_buzz", "pick 2"], "buzz2"),
    ],
)
def test_each_option_gives_what_it_says(location, moves, effect):
    holdings = {"research": {A: ["RS29"]}, "market": {1: B}, "buzz": {A: 6}}
    node = offered(location, players=2, **holdings, **BEFORE_INCOME)
    assert changes(node, play(node, "accept", *moves)) == amounts(effect)


def holding(counter, n):
    """Position keys that bring one of A's counters to `n`."""
    cards = {
        "characters": ("characters", ["CH02", "CH04", "CH07", "CH08"]),
        "prototypes": ("prototypes", ["PT01", "PT02", "PT03", "PT04"]),
        "shares": ("shares", ["SH01", "SH02", "SH03", "SH04"]),
        "research tiles": ("research", ["RS01", "RS22", "RS02", "RS23", "RS03"]),
    }
    if counter in cards:
        key, ids = cards[counter]
        return {key: {A: ids[:n]}}
    return {
        "instant": {"research": {A: ["RS22", *["RS01", "RS02", "RS03"][:n]]}},
        "recurring": {"research": {A: ["RS01", *["RS22", "RS23", "RS24"][:n]]}},
        "resources": {"energy": {A: n // 2}, "gears": {A: n - n // 2}},
        "dice": {"active_dice": {A: 3}, "waiting_dice": {A: n - 3}},
        "market": {"market": dict.fromkeys(range(1, n + 1), A), "gear_stock": 0},
    }.get(counter, {counter: {A: n}})


@pytest.mark.parametrize(
    ("condition", "counter", "thresholds"),
    [
        ("TM0", "resources", (1, 2, 3)),
        ("TM1a", "characters", (1, 2, 4)),
        ("TM1b", "prototypes", (1, 2, 4)),
        ("TM2a", "research tiles", (1, 3, 5)),
        ("TM2b", "shares", (1, 2, 4)),
        ("TM3a", "westminster", (1, 3, 5)),
        ("TM3b", "income", (3, 7, 11)),
        ("TM4a", "dice", (4, 5, 6)),
        ("TM4b", "market", (1, 2, 3)),
    ],
)
def test_the_times_gives_buzz_by_threshold(condition, counter, thresholds):
    times = ["TM0", "TM1a", "TM2a", "TM3a", "TM4a"]
    tile = int(condition[2])
    times[tile] = condition
    for step, threshold in enumerate(thresholds):
        for value, buzz in ((threshold - 1, 2 * step), (threshold, 2 * step + 2)):
            given = {"buzz": {A: 9}, "posters": {A: ["PO1", "PO2"]}} | holding(counter, value)
            node = offered("times", round=tile + 1, times=times, **given, **BEFORE_INCOME)
            assert own(node.play("accept"), "buzz") == 9 + buzz


@pytest.mark.parametrize(
    ("nation", "counter", "thresholds"),
    [
        ("france", "characters", (1, 2, 3)),
        ("belgium", "prototypes", (1, 3, 4)),
        ("spain", "instant", (1, 2, 3)),
        ("netherlands", "shares", (1, 2, 4)),
        ("united_kingdom", "westminster", (1, 3, 5)),
        ("switzerland", "recurring", (1, 2, 3)),
        ("japan", "dice", (4, 5, 6)),
        ("austria", "income", (8, 11, 14)),
        ("italy", "buzz", (8, 16, 24)),
        ("portugal", "market", (1, 2, 3)),
    ],
)
def test_each_objective_step_needs_its_threshold(nation, counter, thresholds):
    nations = [nation, "spain" if nation in ("france", "belgium") else "france"]

    def asked(step, value):
        given = {"nation": nations, "objective": {A: step}} | holding(counter, value)
        return start(2, phase="placing", **given).play("place 1 patent 3")

    for step, (threshold, vp) in enumerate(zip(thresholds, (1, 4, 7), strict=True)):
        assert refused(asked(step, threshold - 1), "objective") == "C8.3"
        assert points(asked(step, threshold).play("objective"), banked=False)["objective"] == vp
    assert "objective" not in legal(asked(3, thresholds[-1]))

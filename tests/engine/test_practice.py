"""Puzzles, those from the player's own games, and the record of what is learnt."""

import json
from collections import Counter
from random import Random

import pytest

from engine.oracles import cells_of, neighbours, proves
from engine.pictures import game_on
from minesweeper import EXPERT, Game, Position, analyse, hint
from minesweeper.coach.puzzles import PRACTISED
from minesweeper.history.learning import GAPS_MS, MOST_PUZZLES, MOST_TRIES
from support.asking import as_file, ask, backup_of, cause, english
from support.pupil import OCCASION, press, solved

MINUTE, DAY = GAPS_MS[:2]


def puzzle(technique=None, **occasion):
    return ask("learn.practise", technique=technique, occasion=OCCASION | occasion)


def position_of(sheet):
    return Position.from_rows(
        sheet["board"]["rows"],
        sheet["board"]["minesLeft"] + "".join(sheet["board"]["rows"]).count("F"),
    )


def after(stores, technique, showing, now_ms):
    learnt = {"answers": [{"technique": technique, "showing": showing}], "puzzles": []}
    return ask("results.learn", stores=stores, learnt=learnt, nowMs=now_ms)["stores"]


def skill(stores, technique):
    skills = ask("results.read", stores=stores)["schooling"]["skills"]
    return next(skill for skill in skills if skill["technique"] == technique)


def collected(game, stores=None):
    stores, harvest = stores or {}, None
    while True:
        reply = ask("learn.collect", game, harvest=harvest)
        if reply["learnt"]:
            stores = ask("results.learn", stores=stores, learnt=reply["learnt"])["stores"]
        if not (harvest := reply["next"]):
            return stores


def fewest_numbers(position):
    """1 or 2 if so many numbers prove a cell without the count, and else 3."""
    covered, flags = (set(cells_of(position.rows, symbol)) for symbol in "#F")
    numbers = [at for at in cells_of(position.rows, "012345678") if neighbours(at) & covered]
    return min(
        (
            len({first, second})
            for first in numbers
            for second in numbers
            if neighbours(first) & neighbours(second) & covered
            for cell in neighbours(first) & covered
            for is_mine in (False, True)
            if proves(position, {first, second}, cell, is_mine, given=flags)
        ),
        default=3,
    )


@pytest.mark.parametrize(
    ("technique", "numbers"), list(zip(PRACTISED, (1, 2, 2, 3, 3), strict=True))
)
def test_a_puzzle_needs_its_technique_and_offers_nothing_simpler(technique, numbers):
    positions = [position_of(puzzle(technique, seed=seed)) for seed in range(12)]
    assert len(set(positions)) == 12
    for position in positions:
        assert (position.width, position.height) == (8, 6)
        assert (hint(position).technique, fewest_numbers(position)) == (technique, numbers)
        assert set(cells_of(position.rows, "F")) <= analyse(position).mines


@pytest.mark.parametrize("technique", PRACTISED)
def test_any_provable_answer_is_accepted_and_no_lucky_guess(technique):
    sheet = puzzle(technique)
    position = position_of(sheet)
    analysis = analyse(position)
    for cell in cells_of(position.rows, "#"):
        for gesture, provable in (("primary", analysis.safe), ("secondary", analysis.mines)):
            reply = press(sheet, cell, gesture)
            assert reply["outcome"] == ("solved" if cell in provable else "wrong")
            if "would be a guess" in english(reply["words"]):
                check_witness(position, reply["walk"]["steps"][0], cell, gesture == "primary")


def check_witness(position, step, cell, is_mine):
    """The layout that is drawn fits every number and the count, and refutes the guess."""
    mines = {tuple(mark["cell"]) for mark in step["highlights"] if mark["role"] == "if-mine"}
    mines |= set(cells_of(position.rows, "F"))
    assert (cell in mines, len(mines)) == (is_mine, position.mines)
    for x, y in cells_of(position.rows, "012345678"):
        assert len(neighbours((x, y)) & mines) == int(position.rows[y][x])


def test_only_the_first_answer_counts_and_a_hint_is_a_miss():
    sheet = puzzle("chain")
    assert solved(sheet)["learnt"]["answers"] == [{"technique": "chain", "showing": "right"}]
    hinted = ask("learn.hint", place=sheet["place"])
    assert hinted["learnt"]["answers"] == [{"technique": "chain", "showing": "wrong"}]
    assert solved(hinted)["learnt"] is None


def test_the_mix_leans_to_weak_techniques_without_naming_them():
    stores, now = {}, 0
    for technique in PRACTISED[:3]:
        for turn in range(8):
            is_weak = technique == "two-numbers" and turn % 2 == 0
            stores = after(stores, technique, "wrong" if is_weak else "right", now := now + MINUTE)
    sheets = [puzzle(stores=stores, nowMs=now, seed=seed) for seed in range(60)]
    dealt = Counter(sheet["place"]["technique"] for sheet in sheets)
    assert dealt["two-numbers"] > 2 * max(dealt["one-number"], dealt["pattern"])
    assert dealt["chain"] > 0 == dealt["mine-count"]
    assert len({english([sheet["title"], *sheet["words"]]) for sheet in sheets}) == 1


def test_a_newcomer_is_dealt_nothing_that_was_not_taught():
    assert {puzzle(seed=seed)["place"]["technique"] for seed in range(10)} == {"one-number"}


def test_a_missed_technique_comes_back_after_growing_gaps():
    stores, now = after({}, "mine-count", "wrong", 0), 0
    for gap in GAPS_MS:
        crammed = after(stores, "mine-count", "right", now + gap - 1)
        now += gap
        assert skill(crammed, "mine-count")["dueMs"] == now
        assert puzzle(stores=stores, nowMs=now)["place"]["technique"] == "mine-count"
        stores = after(stores, "mine-count", "right", now)
    assert skill(stores, "mine-count")["dueMs"] is None
    assert (
        skill(after(stores, "mine-count", "slip", now + 1), "mine-count")["dueMs"]
        == now + 1 + MINUTE
    )


def test_a_mistake_becomes_a_puzzle_that_is_set_once():
    game = game_on(".*.*. ..... .....", start=(0, 2))
    game.reveal(0, 2)
    game.reveal(1, 0)
    stores = collected(game)
    sheet = puzzle(stores=stores)
    assert sheet["board"]["rows"] == ["#####", "11211", "00000"]
    assert english(sheet["words"]).startswith("This one is from a game of yours.")
    assert (skill(stores, "pattern")["slips"], skill(stores, "pattern")["tried"]) == (1, 0)
    stores = ask("results.learn", stores=stores, learnt=solved(sheet)["learnt"])["stores"]
    assert puzzle(stores=stores)["place"]["own"] is None

    game.undo()
    for x in (0, 2, 4):
        game.reveal(x, 0)
    assert collected(game) == {}


def test_each_needless_guess_of_a_careless_player_becomes_a_puzzle_with_an_answer():
    sizes = []
    for seed in range(12):
        game, random = Game(EXPERT, seed), Random(seed)
        game.reveal(3, 3)
        while game.status == "playing":
            safe = sorted(analyse(game.position).safe)
            careless = not safe or random.random() < 0.15
            for cell in [random.choice(cells_of(game.position.rows, "#"))] if careless else safe:
                game.reveal(*cell)
        stores = collected(game)
        needless = "needless" in ask("replay.review", game)["marks"]
        assert bool(stores) >= needless
        while stores and (sheet := puzzle(stores=stores))["place"]["own"]:
            sizes.append(len(sheet["board"]["rows"][0]))
            stores = ask("results.learn", stores=stores, learnt=solved(sheet)["learnt"])["stores"]
    assert sum(size <= 11 for size in sizes) >= 0.8 * len(sizes) > 5


def test_a_game_under_way_gives_no_puzzle():
    game = game_on(".*.*. ..... .....", start=(0, 2))
    game.reveal(0, 2)
    assert "only when it has ended" in cause(ask("learn.collect", game))


def test_learning_travels_in_the_backup_and_merges_without_counting_twice():
    home, away = after({}, "chain", "right", 1), after({}, "chain", "wrong", 2)
    backup = backup_of(away)
    assert json.loads(backup)["version"] == 2
    for _ in range(2):
        home = ask("results.restore", stores=home, file=as_file(backup))["stores"]
    assert (skill(home, "chain")["right"], skill(home, "chain")["tried"]) == (1, 2)


def test_learning_is_kept_in_bounded_space():
    puzzles = [{"technique": "chain", "diagram": "#" * size} for size in range(1, 100)]
    stores = ask("results.learn", learnt={"answers": [], "puzzles": puzzles})["stores"]
    for now in range(100):
        stores = after(stores, "chain", "right", now)
    kept = json.loads(stores["learning"])
    assert (len(kept["puzzles"]), len(kept["tries"]["chain"])) == (MOST_PUZZLES, MOST_TRIES)


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        ({"version": 2}, "newer version"),
        ({"lessons": [1]}, "'lessons'"),
        ({"tries": {"luck": []}}, "'luck'"),
        ({"tries": {"chain": [[-1, "right"]]}}, "'chain'"),
        ({"puzzles": [["chain", "<b>"]]}, "'puzzles'"),
    ],
)
def test_damaged_learning_is_reported_for_the_page_to_set_aside(damage, named):
    text = json.dumps(json.loads(after({}, "chain", "right", 1)["learning"]) | damage)
    [unreadable] = ask("results.read", stores={"learning": text})["unreadable"]
    assert unreadable["store"] == "learning"
    assert named in english(unreadable["cause"])


@pytest.mark.parametrize("diagram", ["8#", "## #", "1* ##", " "])
def test_a_stored_puzzle_without_an_answer_is_passed_over(diagram):
    learnt = {"answers": [], "puzzles": [{"technique": "chain", "diagram": diagram}]}
    stores = ask("results.learn", learnt=learnt)["stores"]
    assert puzzle(stores=stores)["place"]["own"] is None

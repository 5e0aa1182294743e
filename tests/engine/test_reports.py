"""`review`, in Python and as a command, and that what one function writes the others read."""

import json
from dataclasses import asdict

import pytest

from engine.pictures import game_on, lose, started, win
from minesweeper import (
    EASY,
    FormatError,
    Game,
    Layout,
    MoveError,
    Position,
    Settings,
    review,
    site,
)
from minesweeper.cli import main
from support.asking import exported, load
from support.replays import replay_of

SITE = "https://example.org/mines/"


@pytest.fixture
def game():
    """A 1-2-1, an idle click, and then a mine that was proven."""
    game = game_on(".*.*. ..... .....", start=(0, 2))
    game.reveal(0, 2, at_ms=1000)
    game.reveal(2, 0, at_ms=1500)
    game.chord(0, 2, at_ms=2000)
    game.reveal(1, 0, at_ms=3250)
    return game


@pytest.fixture
def run(tmp_path, capsysbinary):
    """A command on a file with these bytes. Gives what it prints."""

    def run(command, data, *options, status=0):
        (tmp_path / "file").write_bytes(data)
        assert main([command, str(tmp_path / "file"), *options]) == status
        return capsysbinary.readouterr()[status]

    return run


def test_a_game_tells_its_settings_moves_time_and_help(game):
    assert [tuple(move) for move in game.moves[:2]] == [
        (1000, "reveal", (0, 2)),
        (1500, "reveal", (2, 0)),
    ]
    assert (game.elapsed_ms, game.helped, game.settings) == (2250, False, None)
    game.undo()
    assert (game.helped, game.moves[-1].action, game.moves[-1].cell) == (True, "undo", None)
    assert Game(EASY).settings == EASY
    assert Game.from_layout(started(EASY, 7).layout).settings == Settings(9, 9, 10)


def test_a_position_gives_its_cells_and_their_neighbours():
    position = Position.from_rows(["01#", "12F"], 2)
    assert (position[1, 0], position[2, 1]) == ("1", "F")
    assert position.neighbours(0, 0) == ((1, 0), (0, 1), (1, 1))
    assert position.neighbours(1, 1) == ((0, 0), (1, 0), (2, 0), (0, 1), (2, 1))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Game().position[-1, 0], MoveError, "off the board"),
        (lambda: Game().position[0], MoveError, r"position\[x, y\]"),
        (lambda: Game().position.neighbours(9, 0), MoveError, "off the board"),
        (lambda: started(EASY, 7).link(SITE), MoveError, "when it has ended"),
        (lambda: win(started(EASY, 7)).link(None), FormatError, "address"),
        (lambda: Layout.from_rows(["*."]).to_bytes("png"), FormatError, "grid, id, mbf"),
        (lambda: Game.from_bytes(Game().dumps()), FormatError, "bytes"),
        (lambda: Game.from_bytes(Game().position.to_bytes()), FormatError, "not a game"),
        (lambda: Position.from_bytes(Game().dumps().encode()), FormatError, "not a position"),
        (lambda: review(Game().position), FormatError, "needs a Game"),
    ],
)
def test_a_wrong_argument_has_its_cause_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_a_review_judges_every_move_and_explains_a_loss(game):
    report = review(game)
    assert [(move.at_ms, move.action, move.cell) for move in report.moves] == list(game.moves)
    assert [(move.mark, move.risk, move.technique) for move in report.moves] == [
        ("proven", 0, None),
        ("proven", 0, "pattern"),
        ("none", 0, None),
        ("mistake", 1, "one-number"),
    ]
    assert "mine" in report.verdict
    assert review(win(started(EASY, 7))).verdict is review(Game()).verdict is None


def test_the_command_prints_the_doubtful_moves_and_the_verdict(game, run):
    lines = run("review", replay_of(game, "avf", "Zoë".encode("latin-1"))).decode().splitlines()
    assert lines[:2] == ["Played by Zoë", "Lost after 2.25 s on 5x3x2, with 2 of 4 3BV solved."]
    assert " ".join(lines[-3].split()) == "4 2.25 s reveal (1, 0) Mistake 100% one-number"
    assert lines[-1] == review(game).verdict


def test_the_command_prints_the_whole_review_as_json(game, run):
    printed = json.loads(run("review", game.dumps().encode(), "--json"))
    assert json.loads(json.dumps(asdict(review(game)))).items() <= printed.items()
    assert (printed["status"], printed["ms"], printed["player"]) == ("lost", 2250, None)


def test_the_command_takes_a_link_in_place_of_a_file(game, run, capsysbinary):
    assert main(["review", game.link(SITE)]) == 0
    assert capsysbinary.readouterr().out == run("review", game.dumps().encode())


def test_the_command_opens_the_replay_on_a_site_of_its_own(game, run, monkeypatch):
    served = []
    monkeypatch.setattr(site, "build", lambda folder: (folder / "index.html").touch())
    monkeypatch.setattr(
        site, "serve", lambda folder, *_, **how: served.append((any(folder.iterdir()), how))
    )
    assert json.loads(run("review", game.dumps().encode(), "--open", "--json"))["moves"]
    assert served == [(True, {"open_browser": True, "fragment": game.link("")})]
    assert b"has ended" in run("review", started(EASY, 7).dumps().encode(), "--open", status=1)


def test_the_command_refuses_what_has_no_moves(game, run):
    for data in (game.layout.to_bytes(), game.position.to_bytes()):
        assert b"needs a game" in run("review", data, status=1)


def test_every_form_of_a_game_is_read_by_all_that_take_one(run):
    game = started(EASY, 7)
    before = game.position
    lose(game, at_ms=700)
    assert game.link(f"{SITE}#old").startswith(f"{SITE}#replay=1.")
    forms = [game.dumps().encode(), game.link(SITE).encode(), replay_of(game, "evf4")]
    for data in [*forms, run("review", forms[0], "--json")]:
        assert Game.from_bytes(data).moves == game.moves
        assert json.loads(run("review", data, "--json"))["verdict"] == review(game).verdict
        assert Position.from_bytes(run("analyse", data, "--json")) == before
        assert load(data)["visit"]["mode"] == "replay"


def test_every_form_of_a_layout_is_read_by_all_that_take_one(run):
    game = started(EASY, 7)
    forms = {form: game.layout.to_bytes(form) for form in ("grid", "id", "mbf")}
    for form, data in (forms | {"link": exported(game, "board-link")}).items():
        for layout in (Layout.from_bytes(data), Game.from_bytes(data).layout):
            assert (layout, layout.start) == (game.layout, None if form == "mbf" else (0, 0))
        opened = Position.from_bytes(run("analyse", data, "--json"))
        assert opened == (Game(EASY) if form == "mbf" else game).position
        assert load(data)["board"]


def test_every_form_of_a_position_is_read_by_all_that_take_one(run):
    game = started(EASY, 7)
    game.flag(8, 8)
    position = game.position
    forms = [position.to_bytes(), SITE.encode() + exported(game, "position-link")]
    for data in [*forms, run("analyse", forms[0], "--json")]:
        assert Position.from_bytes(data) == position
        assert run("analyse", data) == run("analyse", forms[0])
        assert load(data)["visit"]["setting"]["rows"] == list(position.rows)

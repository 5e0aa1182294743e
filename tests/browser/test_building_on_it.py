"""What a host builds on: properties, a given board, controls, events, and a frame's messages."""

import re

import pytest
from selenium.webdriver import Keys

from minesweeper import Game, Layout, Position
from minesweeper.exchange import links
from minesweeper.rules import sources
from support.games import CORNERS, WALL, all_but_win, highlighted, set_attributes, start
from support.player import Player
from support.toolbox import ROOT

GUIDE = (ROOT / "docs" / "embedding.md").read_text(encoding="utf-8")
WALL_ID = Layout.from_bytes("\n".join(WALL).encode()).to_bytes("id").decode().strip()


def example(title):
    return re.search(f'title="{title}"\n(.*?)```', GUIDE, re.DOTALL)[1].replace("SITE/", "GAME/")


def offered(player):
    script = """return [...root.querySelectorAll("[data-action], select:enabled, input")]
      .filter((it) => it.checkVisibility({ visibilityProperty: true }))
      .map((it) => it.dataset.action ?? it.name)"""
    return set(player.settle().run(script))


@pytest.mark.core
def test_properties_and_attributes_are_one_even_when_set_before_the_script(guest):
    early = "<script>Object.assign(document.all.game, {level: 'hard', noGuess: true})</script>"
    player = guest(f"<minesweeper-game id=game></minesweeper-game>{early}").wait_ready()
    assert player.run("return [game.state.level, game.getAttribute('level')]") == ["hard", "hard"]
    assert player.find("[name=no-guess]").is_selected()

    player.run("Object.assign(game, {columns: 6, rows: 4, mines: 3, noGuess: false, seed: 7n})")
    assert (player.rows, player.state["level"]) == (["######"] * 4, "custom")
    assert player.run("return [game.columns, game.noGuess, game.seed]") == [6, False, "7"]
    player.run("game.columns = game.rows = game.mines = null")
    assert len(player.rows) == 16


def test_each_move_is_told_and_the_record_comes_only_with_the_end(player):
    player.play_board(*CORNERS)
    player.run(
        """window.heard = [];
        for (const moment of ["start", "move", "end"]) {
          game.addEventListener(`minesweeper-${moment}`, (it) => heard.push([moment, it.detail]));
        }"""
    )
    player.click(2, 0)
    player.right_click(0, 0)
    player.press("hint")
    player.click(4, 3)
    heard = player.settle().run("return heard")
    assert [moment for moment, _ in heard] == ["start", "move", "move", "move", "move", "end"]
    assert [state["helped"] for _, state in heard] == [False] * 3 + [True] * 3
    assert [state["record"] for _, state in heard[:4]] == [None] * 4
    end = heard[-1][1]
    game = Game.loads(end["record"])
    assert (game.status, game.elapsed_ms, game.helped) == ("won", end["ms"], True)


def test_open_tells_whether_it_opened(player):
    assert player.run("return game.open('nonsense')") is False
    assert player.run("return game.open(args[0])", WALL_ID) is True
    player.click(0, 2)
    for answer in ["no", "yes"]:
        player.settle().run("window.opened = game.open(args[0])", WALL_ID)
        player.press(answer)
        assert player.run("return opened") is (answer == "yes")
    player.click(0, 2)
    removed = "const opened = game.open(args[0]); game.remove(); return opened"
    assert player.settle().run(removed, WALL_ID) is False


def test_a_given_board_is_played_kept_and_started_again(guest):
    player = guest(f'<minesweeper-game board="{WALL_ID}">').wait_ready()
    assert highlighted(player, "start") == [(0, 2)]
    player.click(0, 2)
    assert player.settle().reload().rows == ["#####", "11211", "00000"]
    player.press("new-game")
    assert player.rows == ["#####"] * 3

    set_attributes(player, board="daily")
    today = player.run("return new Date().toLocaleDateString('sv')")
    assert highlighted(player, "start") == [sources.daily(today).layout.start]
    set_attributes(player, board="<b>9x9")
    assert "no board that can be read" in player.message
    assert player.state["level"] == "easy"


def test_controls_leave_out_the_buttons_and_their_keys(player):
    always = {"new-game", "pause", "flag-mode"}
    set_attributes(player, board=WALL_ID, controls="none")
    assert offered(player) == always - {"pause"}
    player.click(0, 2)
    player.settle().keys("hou")
    assert (offered(player), player.state["helped"]) == (always, False)
    player.click(1, 0)
    assert "undo-loss" not in offered(player)
    player.press("replay")
    assert not {"play-on", "analyse"} & offered(player)

    set_attributes(player, controls="level, daily help")
    player.run("await game.newGame()")
    player.click(0, 2)
    assert offered(player) == always | {"level", "daily", "hint", "odds", "undo"}
    set_attributes(player, controls="menu tea")
    assert 'controls="tea" is not one of' in player.message
    player.press("menu")
    player.find("dialog")
    assert not {"study", "open"} & offered(player)


def test_a_game_of_a_level_that_is_not_offered_is_not_resumed(guest):
    player = guest("<minesweeper-game level=easy>").wait_ready()
    player.choose("level", "expert")
    start(player.settle())
    player.run("game.outerHTML = '<minesweeper-game level=easy controls=none></minesweeper-game>'")
    assert (player.settle().state["level"], player.state["status"]) == ("easy", "ready")


def test_a_given_position_stays_the_hosts(guest):
    link = links.position_link(Position.from_rows(["#####", "11211", "00000"], 2))
    player = guest(f'<minesweeper-game board="{link}" controls=none>').wait_ready()
    shown = player.cell_states()
    assert (shown[1][2], offered(player)) == ("n2", {"flag-mode"})
    player.run("root.querySelector('.cell').focus()")
    player.keys(Keys.ESCAPE)
    player.run("await game.newGame()")
    assert player.cell_states() == shown


def test_the_frame_of_the_guide_may_share_and_copy(browser, guest):
    frame = re.search("<iframe.*?</iframe>", GUIDE, re.DOTALL)[0]
    player = guest(re.sub(r'src="\S+/embed', 'src="GAME/embed', frame), script=False)
    browser.switch_to.frame(0)
    assert player.run("return document.featurePolicy.allowsFeature('clipboard-write')")
    assert "web-share" in frame


@pytest.mark.core
def test_a_frame_answers_its_parent(guest):
    frame = '<iframe src="GAME/embed.html?level=medium&lang=de" width=500 height=800></iframe>'
    player = guest(frame, script=False)

    def ask(kind, **more):
        script = """const reply = new Promise((go) => addEventListener("message",
          ({ data }) => data.type === "minesweeper-reply" && go(data)));
        frames[0].postMessage(args[0], "*");
        return reply;"""
        return player.run(script, {"type": f"minesweeper-{kind}", **more})

    reply = ask("state", id=7)
    assert (reply["to"], reply["id"], reply["detail"]["level"]) == (
        "minesweeper-state",
        7,
        "medium",
    )
    assert ask("open", source=WALL_ID)["opened"] is True
    assert ask("open", source="nonsense")["opened"] is False
    assert ask("new-game")["detail"]["rows"] == ["#" * 12] * 12
    assert ask("set", attributes={"level": "hard"})["detail"]["minesLeft"] == 48
    assert ask("set", attributes={"onclick": "x"})["error"] == 'There is no attribute "onclick".'
    assert "needs `attributes`" in ask("set")["error"]
    player.run("window.heights = []; onmessage = ({ data }) => data.height && heights.push(data)")
    ask("height")
    assert player.run("return heights.at(-1).height") > 400
    player.browser.switch_to.frame(0)
    player.wait_for_text("Rätsel", ".settings")


def test_the_puzzle_set_of_the_guide_keeps_each_game_apart(browser, guest):
    guest(example("puzzles.html"), script=False)
    players = [Player(browser, f"minesweeper-game:nth-of-type({n})") for n in (1, 2, 3)]
    for player in players:
        player.run("game.scrollIntoView()")
        player.click(*highlighted(player, "start")[0])
    rows = [player.rows for player in players]
    assert len(set(map(tuple, rows))) == 3
    browser.refresh()
    for player, expected in zip(players, rows, strict=True):
        player.run("game.scrollIntoView()")
        assert player.rows == expected


def test_the_contest_of_the_guide_takes_a_win_and_no_other_record(guest):
    server = {}
    exec(example("contest.py"), server)
    player = guest(example("contest.html"), script=False).wait_ready()
    player.click(*all_but_win(player, Game.from_layout(server["BOARD"])))
    player.wait_for(status="won")
    record = player.run("return document.querySelector('[name=record]').value")
    assert server["winning_time"](record) == player.state["ms"] > 0
    assert server["winning_time"](Game.from_layout(server["BOARD"]).dumps()) is None


@pytest.mark.parametrize("name", ["react/App.tsx", "vue/App.vue", "vue/vite.config.js"])
def test_the_guide_shows_the_apps_that_are_tested(name):
    assert (ROOT / "tests" / "apps" / name).read_text(encoding="utf-8") in GUIDE

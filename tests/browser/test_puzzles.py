"""The ladder, the five, runs and a host's puzzle, on a phone and across reloads, tabs and days."""

import datetime
import html
import re

import pytest
from selenium.webdriver import Keys

from minesweeper import Game, Position, analyse
from minesweeper.exchange import links
from support.games import (
    MOVE_THE_CLOCK,
    before_each_page,
    box,
    emulate,
    on_show,
    set_attributes,
    win,
    win_by_script,
)
from support.history import CATCH_SHARE, rows
from support.player import Player
from support.puzzles import answer, play_a_run, play_the_five, wrong_cell

WALL = links.position_link(Position.from_rows(["#####", "11211", "00000"], 2))
SKIP_SECONDS = """const now = performance.now.bind(performance);
  performance.now = () => now() + 1000 * args[0];"""
# The day that the page takes it to be is kept in the tab, so that it outlasts a reload.
DAYS_LATER = f"{{ const args = [Number(sessionStorage.days ?? 0)]; {MOVE_THE_CLOCK} }}"


def squares(player):
    script = "return [...root.querySelectorAll('.status .square')].map((it) => it.dataset.answer)"
    return "".join(player.settle().run(script))


def run_of_days(player):
    return player.text(".streak"), bool(player.find_all(".streak.lit"))


def start_the_five(player):
    player.press("daily")
    player.press("play-five")
    player.find(".puzzles")


@pytest.mark.core
def test_the_ladder_moves_with_first_answers_and_remembers_its_rung(player):
    player.press("learn")
    player.press("climb")
    for rung in (1, 2):
        answer(player)
        player.wait_for_text(f"Rung {rung}", ".status")
        player.press("onward")
    answer(player, is_right=False)
    answer(player.reload())
    assert player.text(".status strong") == "Rung 1"
    player.until(lambda: [row["answer"] for row in rows(player, "try")].count("wrong") == 1)
    assert len(rows(player, "try")) == 3


def test_a_puzzle_has_cells_for_a_thumb_and_nothing_moves_between_puzzles(phone):
    emulate(phone.browser, 360, 640)
    start_the_five(phone)
    still = box(phone, ".viewport"), box(phone, "[data-action=flag-mode]")
    for mark in "rxrr":
        assert box(phone, ".cell")["width"] >= 40
        play_the_five(phone, mark)
        assert (box(phone, ".viewport"), box(phone, "[data-action=flag-mode]")) == still
    play_the_five(phone, "r")
    assert box(phone, ".viewport") == still[0]


def test_a_week_of_fives_and_boards_on_a_phone(phone):
    before_each_page(phone.browser, DAYS_LATER)
    for day in range(7):
        phone.run("sessionStorage.days = args[0]", day)
        phone.reload()
        assert (phone.state["status"], phone.find_all(".puzzles")) == ("ready", [])
        assert run_of_days(phone) == (str(day or ""), False)
        if day % 3 == 1:
            phone.daily()
            win_by_script(phone, Game.loads(phone.settle().record()))
        else:
            phone.press("five") if day else start_the_five(phone)
            play_the_five(phone, "rx")
            assert squares(phone.reload()) == "rx..."
            play_the_five(phone, "rrr")
        phone.until(lambda day=day: run_of_days(phone) == (str(day + 1), True))
        if day > 1:
            phone.wait_for_text(f"{day + 1} days in a row")
    phone.run("sessionStorage.days = 8")
    assert run_of_days(phone.reload()) == ("", False)


def test_five_that_are_begun_before_midnight_count_for_their_day(player):
    start_the_five(player)
    play_the_five(player, "rrrr")
    player.run(MOVE_THE_CLOCK, 1)
    play_the_five(player, "r")
    player.until(lambda: run_of_days(player) == ("1", False))
    player.press("leave")
    player.press("five")
    player.until(lambda: squares(player) == ".....")


def test_a_tab_that_is_looked_at_on_a_new_day_has_a_new_board(player):
    win(player)
    player.run(MOVE_THE_CLOCK, 1)
    player.run("for (const type of ['pagehide', 'pageshow']) dispatchEvent(new Event(type))")
    player.wait_for(status="ready")


def test_two_tabs_share_the_five_and_the_first_answer_stands(player, home):
    start_the_five(player)
    first_tab = player.browser.current_window_handle
    player.browser.switch_to.new_window("tab")
    start_the_five(player.visit(home.url).wait_ready())
    play_the_five(player, "xr")
    player.browser.close()
    player.browser.switch_to.window(first_tab)
    play_the_five(player, "r")
    assert (squares(player), len(rows(player, "try"))) == ("xr...", 2)


def test_the_five_share_as_squares_with_a_link_to_the_same_five(player, home):
    start_the_five(player)
    first = on_show(player)
    play_the_five(player, "rxrrx")
    player.run(CATCH_SHARE)
    player.press("share-five")
    title, line, link = player.until(lambda: player.run("return window.shared")).split("\n")
    assert (title[:24], line) == ("Minesweeper, the five of", "🟩⬛🟩🟩⬛")
    assert link == f"{home.url}#five=1.{datetime.date.today()}"
    set_attributes(player, storage_key="friend")
    player.open(link)
    player.find(".puzzles[data-outcome=open]")
    assert on_show(player) == first


def test_a_run_ends_at_the_third_miss_and_each_can_be_gone_through(phone):
    phone.press("learn")
    phone.press("run")
    play_a_run(phone, "rr")
    missed = on_show(phone)
    phone.mouse().double_click(phone.cell(*wrong_cell(phone))).perform()
    phone.find(".puzzles[data-outcome=wrong]")
    assert squares(phone.reload()) == "x.."
    play_a_run(phone, "rxx")
    phone.wait_for_text("3 solved\nYour best run")
    phone.press("look-back-0")
    phone.find(".proof-steps")
    assert on_show(phone) == missed
    phone.reload().press("learn")
    phone.wait_for_text("Best: 3", "[data-action=run]")
    phone.wait_for_text("3 misses wait", "[data-action=practise-mix]")


def test_the_clock_of_a_run_stops_behind_a_dialog_outlasts_a_reload_and_ends_it(player):
    def seconds():
        return int(player.text("[data-figure=seconds]"))

    player.press("learn")
    player.press("timed-run")
    play_a_run(player, "r")
    player.run(SKIP_SECONDS, 100)
    player.until(lambda: seconds() <= 80)
    player.press("menu")
    player.find("[data-veiled]")
    player.run(SKIP_SECONDS, 500)
    player.press("close")
    assert 60 < player.reload().until(seconds) <= 80
    player.run(SKIP_SECONDS, 80)
    player.wait_for_text("1 solved\nYour best run")
    assert seconds() == 0


def test_a_run_that_could_not_go_on_by_itself_offers_to_try_again(player, home):
    player.press("learn")
    player.press("run")
    answer_natively, failure = home.on_post, {"kind": "exception", "text": "A bug"}
    home.on_post = lambda request: (
        failure if "puzzles.onward" in request else answer_natively(request)
    )
    answer(player)
    player.find("[data-action=retry]")
    home.on_post = answer_natively
    player.press("retry")
    player.find(".puzzles[data-outcome=open]")
    assert len(player.console_errors()) == 1


def test_the_five_by_keys_are_heard(player):
    start_the_five(player)
    position = on_show(player)
    analysis = analyse(position)
    mines = [(x, y) for x, y in analysis.mines if position.rows[y][x] == "#"]
    x, y = min(analysis.safe or mines)
    player.run("root.querySelector('[role=gridcell]').focus()")
    player.keys("h", *[Keys.RIGHT] * x, *[Keys.DOWN] * y, " " if analysis.safe else "f")
    player.wait_for_text("Right", "[role=status]")
    assert player.focused("data-action") == "onward"
    assert player.find(".squares").get_attribute("aria-label") == "1 right, 0 wrong, 4 to go"


@pytest.mark.core
def test_a_hosts_position_is_answered_in_place_and_the_host_is_told(guest):
    player = guest(f'<minesweeper-game board="{WALL}" controls="none">').wait_ready()
    player.run(
        "window.heard = []; addEventListener('minesweeper-answer', (it) => heard.push(it.detail))"
    )
    assert [it for it in player.find_all(".panel button") if it.is_displayed()] == []
    player.click(1, 0)
    player.wait_for_text("Not that one")
    # From a timer, since WebKit runs microtasks in the middle of a driver's own script.
    player.run("await new Promise((done) => setTimeout(() => done(document.body.prepend(game))))")
    assert "Not that one" in player.message
    player.click(2, 0)
    player.wait_for_text("Why the ringed cell is safe")
    assert player.run("return heard") == [{"right": False}, {"right": True}]
    assert player.stored("summary") is None or rows(player, "try") == []


def test_the_analysis_board_gives_a_snippet_that_sets_its_position(player, guest):
    player.open(WALL)
    player.press("share-position")
    player.press("export-snippet")
    output = player.find("[name=output]")
    snippet = player.until(lambda: re.match("<iframe.*", output.get_property("value")))[0]
    assert "embed.html?controls=none&board=%23position" in html.unescape(snippet)
    guest(re.sub(r'src="\S+/embed', 'src="GAME/embed', snippet), script=False)
    player.run("addEventListener('message', ({ data }) => { document.title = data.detail?.right })")
    player.browser.switch_to.frame(0)
    Player(player.browser).wait_ready().click(2, 0)
    player.browser.switch_to.default_content()
    player.until(lambda: player.browser.title == "true")


def test_controls_offer_puzzles_and_lessons_apart(player):
    for controls, present, absent in [
        ("learn", "lesson-1-2", "run"),
        ("puzzles", "run", "lesson-1-2"),
    ]:
        set_attributes(player, controls=controls)
        player.press("learn")
        player.find(f"[data-action={present}]")
        assert player.find_all(f"[data-action={absent}]") == []
        player.press("close")

"""A walk through every kind of screen, which waits for no particular words."""

from .games import CORNERS, FIXTURES
from .puzzles import answer, play_a_run, play_the_five


def every_state(player):
    yield "ready"
    player.statistics()
    player.find("dialog [type=file]").send_keys(str(FIXTURES / "v1" / "backup.json"))
    player.until(lambda: player.state["best"])
    player.press("close")
    player.play_board("start 2,0", *CORNERS)
    yield "marked start"
    player.click(2, 0)
    player.right_click(4, 3)
    for action in ["flag-mode", "flag-mode", "hint", "hint", "odds", "pause", "resume"]:
        player.press(action)
        yield action
    player.click(0, 0)
    yield "lost"
    for action in ["show-me", "leave", "replay", "forward", "leave", "undo-loss"]:
        player.press(action)
        yield action
    player.right_click(4, 3)
    player.click(4, 3)
    yield "won"
    player.press("details")
    player.find("[data-action=watch-route]:not([aria-disabled])")
    yield "details"
    player.press("replay")
    player.press("path")
    player.find(".replay .bars")
    yield "a replay's details"
    player.press("watch-route")
    player.find(".player")
    yield "the route"
    player.press("leave")
    player.press("details")
    player.open("nonsense")
    yield "notice"
    player.open("3x2x1\nHHH\n1HH")
    player.find(".study")
    yield "position"
    for action in ["study-odds", "show-me", "edit", "brush-8"]:
        player.press(action)
        yield f"analysis, {action}"
    player.click(0, 0)
    yield "contradiction"
    player.press("menu")
    yield "menu"
    player.press("close")
    for entry in ["help", "options", "share", "open", "keys"]:
        player.keys("?") if entry == "keys" else player.menu(entry)
        yield entry
        player.press("close")
    player.press("games")
    for page in ["history", "insights", "statistics"]:
        player.press(page)
        player.find({"history": ".games li", "insights": ".bars"}.get(page, "dialog .figures"))
        yield page
    player.press("close")
    player.menu("open")
    files = [str(FIXTURES / "v1" / name) for name in ("best.json", "record.json")]
    player.find("dialog [type=file][multiple]").send_keys("\n".join(files))
    player.find("dialog [role=status]")
    yield "an archive"
    player.press("close")
    player.press("daily")
    player.find("dialog .figures")
    yield "daily"
    player.press("close")
    player.press("learn")
    player.find("[data-action=lesson-1-2]")
    yield "lessons and practice"
    for action in ["lesson-1-2", *["step-forward"] * 5]:
        player.press(action)
        yield f"lesson, {player.settle().message}"
    for cell in [(3, 1), (3, 2)]:
        player.click(*cell)
        yield f"an answer at {cell}"
    player.press("leave")
    yield from _puzzles(player)
    player.press("new-game")
    player.settle().find("[name=no-guess]").click()
    yield "grades"
    player.choose("level", "custom")
    player.fill(columns=2)
    player.press("start")
    player.find(".outcome.failed")
    yield "custom"
    player.fill(columns=20, rows=4)
    player.press("start")
    player.wait_for(status="ready")
    yield "a board that may pan"


def _puzzles(player):
    player.press("learn")
    player.press("climb")
    for is_right in (False, True):
        answer(player, is_right)
        yield f"on the ladder, {is_right}"
    player.press("learn")
    player.press("practise-pattern")
    player.find(".puzzles[data-outcome=open]")
    yield "practice"
    player.press("daily")
    player.press("play-five")
    player.find(".squares")
    yield "the first of five"
    play_the_five(player, "rxrrr")
    yield "the five, done"
    player.press("look-back-1")
    player.find(".proof-steps")
    yield "one of the five, looked back on"
    player.press("learn")
    player.press("timed-run")
    play_a_run(player, "r")
    yield "a run"
    play_a_run(player, "xxx")
    yield "a run, ended"
    player.press("daily")
    player.find("dialog .figures")
    yield "a day that counts"
    player.press("close")
    player.press("leave")

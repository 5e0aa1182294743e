"""Lessons and puzzles through the bridge. A sheet is a reply, with its task's fields beside."""

from .asking import ask

NOW = 2_000_000_000_000


def sheet_of(reply):
    assert "error" not in reply, reply["error"]
    return reply | reply["task"]


def series_options(kind, seed=1, day=None, technique=None, player=None):
    return {"kind": kind, "seed": seed, "day": day, "technique": technique, "player": player}


def turn(name, sheet, browser=None, **fields):
    """The next sheet. A browser lends its summary, and keeps what was learnt."""
    fields = {name: sheet.get(name) for name in ("exercise", "series")} | {"nowMs": NOW} | fields
    if browser:
        fields |= {"summary": browser.overview["summary"], "waiting": browser.listed(["puzzles"])}
    sheet = sheet_of(ask(f"{sheet['mode']}.{name}", **{"waiting": []} | fields))
    if browser and sheet["learnt"]:
        browser.add(sheet["learnt"])
    return sheet


def begin(browser, kind, now_ms=NOW, **options):
    return turn(
        "start", {"mode": "puzzles"}, browser, options=series_options(kind, **options), nowMs=now_ms
    )


def press(sheet, cell, gesture="primary", browser=None, flag_mode=False):
    fields = {"gesture": gesture, "cell": cell, "flagMode": flag_mode}
    return turn("press", sheet, browser, press=fields)


def moves_for(sheet):
    """The presses that act on a hint."""
    marks = turn("hint", sheet)["explanation"]["steps"][-1]["highlights"]
    cells = {
        role: [mark["cell"] for mark in marks if mark["role"] == role]
        for role in ("mine", "clue", "target")
    }
    if "exercise" in sheet and sheet["exercise"]["task"]["goal"] == "chord":
        return [*((cell, "secondary") for cell in cells["mine"]), (cells["clue"][0], "primary")]
    return [(cell, "secondary" if cell in cells["mine"] else "primary") for cell in cells["target"]]


def solved(sheet, browser=None):
    while sheet["outcome"] != "solved":
        for move in moves_for(sheet):
            sheet = press(sheet, *move, browser)
            assert sheet["outcome"] != "wrong"
    return sheet


def missed(sheet, browser=None):
    ((cell, gesture),) = moves_for(sheet)
    return press(sheet, cell, "primary" if gesture == "secondary" else "secondary", browser)


def answered(sheet, browser, marks):
    """An "r" for each puzzle to get right, and an "x" for each to miss."""
    for mark in marks:
        sheet = turn("onward", (solved if mark == "r" else missed)(sheet, browser), browser)
    return sheet

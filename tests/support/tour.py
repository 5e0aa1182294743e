"""Every kind of bridge request, in a form that runs natively and in the browser's Python."""

import base64
import json

from .asking import as_file, game_in, move_of, request
from .games import FIXTURES
from .pupil import series_options
from .replays import replay_of

MASKED_ID = "9x9:3,4,md71cd03475087970c6ea8"
DAILY_MINE = (3, 0)
STATISTICS = '{"format":"minesweeper-history","version":1,"own":"tour","journals":{}}'


def _without_links(value):
    """Two builds of zlib may pack the same text differently, so only what it opens is compared."""
    if isinstance(value, list):
        return list(map(_without_links, value))
    if not isinstance(value, dict):
        return value
    return {
        name: "" if name in ("link", "record") and part else _without_links(part)
        for name, part in value.items()
    }


def tour(handle):
    """Each request's operation with its reply, which is the same on every run."""
    replies = []

    def ask(op, about=None, **fields):
        ticket = about and {"revision": about["addition"]["revision"], "transcript": about["text"]}
        turn = {"atMs": 10 * len(replies), "withOdds": True}
        sent = request(op, turn=turn, **fields) | {"game": ticket}
        reply = json.loads(handle(json.dumps(sent)))
        replies.append((op, _without_links(reply)))
        lines = reply.get("addition", {}).get("lines", "")
        continues = about and op not in ("play.retry", "play.onward")
        return reply | {"text": (about["text"] if continues else "") + lines}

    def click(game, cell, gesture="primary", **press):
        return ask("play.click", game, press={"cell": cell, "gesture": gesture, **press})

    def follow_hints(game):
        while game["view"]["status"] == "playing":
            game = ask("play.hint", game)
            game = click(game, *move_of(game["hint"]["answer"]))
        return game

    def review(game):
        ask("replay.start", game)
        for step in (2, 999):
            ask("replay.frame", game, step=step)
            ask("replay.explain", game, step=step)
        for op in ("report", "seconds", "route", "watch_route"):
            ask(f"speed.{op}", game)
        replies[-2] = ("speed.route", {"clicks": None})  # which depends on what is cached
        progress = ask("replay.review", game)["next"]
        while progress:
            progress = ask("replay.review", game, progress=progress)["next"]

    def new(level, columns="", rows="", mines="", **deal):
        size = {"columns": columns, "rows": rows, "mines": mines}
        return ask("play.new", deal={"level": level, **size, **deal})

    click(new("expert", noGuess=True, seed="1"), (3, 3))
    click(new("expert", seed=str(2**64 - 1)), (3, 3))
    crowded = new("custom", "30", "16", "170", noGuess=True, seed="2")
    click(crowded, (0, 0))
    click(crowded, (0, 0), allowGuesses=True)
    new("custom", "5", "5", "17")

    opened = click(new("easy", seed="7"), (4, 4))
    lost = click(ask("play.odds", opened), (7, 0))
    review(lost)
    ended = follow_hints(ask("play.undo", lost))
    review(ended)
    ask("play.resume", transcript=ended["text"])
    ask("play.retry", ended)
    ask("play.onward", ended, step=2)
    for logic in ("basic", "patterns", "deep"):
        click(new("medium", noGuess=True, logic=logic, seed="3"), (3, 3))

    def solve(sheet):
        mode, place = sheet["mode"], {name: sheet.get(name) for name in ("exercise", "series")}
        ask(f"{mode}.resume", clockMs=0, **place)
        for cell, gesture in (
            ([0, 0], "primary"),
            move_of(ask(f"{mode}.hint", **place)["task"]["explanation"]),
        ):
            reply = ask(f"{mode}.press", press={"gesture": gesture, "cell": cell}, **place)
        return reply

    batches = [ask("results.file", lost, best=0, nowMs=1)["batch"]]
    reviewed = {"next": None, "batch": None}
    while not reviewed["batch"]:
        reviewed = ask("results.review", lost, search=reviewed["next"], nowMs=2)
    daily = ask("play.daily", date="2031-12-24", identity={"id": "daily", "date": 2**41})
    daily = click(click(daily, daily["view"]["start"]), DAILY_MINE)
    ask("play.share", daily, title="Daily")
    batches += [reviewed["batch"], ask("results.file", daily, best=0, nowMs=3)["batch"]]
    appended = ask("ledger.append", known=[], batches=batches)
    entries, summary = appended["entries"], appended["overview"]["summary"]
    rows = [entry["row"]["text"] for entry in entries]
    ask("ledger.fold", rows=rows)
    ask("ledger.merge", known=rows, entries=ask("results.leftover", lost, endedMs=1)["past"])
    ask("ledger.delete", row=rows[0])

    for technique in (None, "chain", "mine-count"):
        options = series_options("practice", technique=technique)
        solve(ask("puzzles.start", options=options, summary=summary, waiting=rows))
    for kind in ("ladder", "five", "run"):
        options = series_options(kind, day="1969-12-31")
        ask("puzzles.prepare", spec=ask("puzzles.first", options=options)["specs"][0])
        replies[-1] = ("puzzles.prepare", {"isReady": True})  # which depends on what is cached
        series = solve(ask("puzzles.start", options=options, waiting=[]))["series"]
        series = ask("puzzles.onward", series=series, waiting=[])["series"]
        ask("puzzles.look_back", series=ask("puzzles.end", series=series)["series"], place=0)
    solve(ask("learn.onward", exercise=ask("learn.lesson", name="1-2")["exercise"]))

    shown = {"summary": summary, "rows": rows, "asOf": "2031-12-24"}
    for page in ("find", "games", "statistics", "insights", "calendar", "syllabus"):
        ask(f"history.{page}", shown="all", **shown)
    for op in ("history.replay", "history.transcript", "history.share", "speed.pace"):
        ask(op, record=entries[-1]["record"], title="Daily")

    backup = (FIXTURES / "v2" / "backup-with-games.json").read_text(encoding="utf-8")
    ask("backup.check", head=as_file(backup.encode("utf-16")), size=1)
    ask("backup.read", part=backup)
    ask("backup.read_store", name="statistics", text=STATISTICS)
    old_entries = [game["entry"] for game in json.loads(backup)["games"]]
    ask("backup.read_history", entries=json.dumps({"entries": [*old_entries, {}]}), dailies=rows)

    def load(data, language="en"):
        return ask("files.load", ended, data=data, language=language)

    for form in ["id", "mbf", "evf", "mine"]:
        load(ask("play.export", lost, form=form)["data"])
    load(ask("study.export", setting={"rows": ["1#"], "mines": 1}, form="mine")["data"])
    won = click(new("custom", "5", "5", "16", seed="1"), (2, 2))
    for form in ["board-link", "replay-link", "race-link", "position-link"]:
        game = won if form == "race-link" else ended
        link = base64.b64decode(ask("replay.export", game, form=form, step=0)["data"])
        replies[-1] = ("replay.export", {"data": ""})
        load(as_file(link))
    for layout in [MASKED_ID, "*10\n110", "?b=43&m=g0o"]:
        load(as_file(layout))
    for encoding in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]:
        load(as_file("3×3×2\r\n01H\r\n12H\r\nHHH".encode(encoding)))
    for spoilt in ["#board=1.AAAA", "*..\n.x.\n", "2x2x1\n4H\nHH"]:
        load(as_file(spoilt))
    for form, name, language, encoding in [
        ("avf", "王小明", "zh", "gbk"),
        ("mvf", "Zoë", "de", "cp1252"),
        ("rmv1", "Жук", "ru", "cp1251"),
        ("rawvf", "Жук", "ru", "cp1251"),
    ]:
        replay = replay_of(game_in(lost["text"]), form, name.encode(encoding))
        assert load(as_file(replay), language)["visit"]["title"][0]["args"] == {"name": name}
    archived, reviewed = ask("archive.read", data=as_file(replay), modifiedMs=1), {"next": None}
    archived = {"addition": archived["game"], "text": archived["game"]["lines"]}
    while not reviewed.get("entries"):
        reviewed = ask("archive.review", archived, search=reviewed["next"])
    for board in ["", "daily", MASKED_ID, "nonsense", "3x2x1\nHHH\n1HH"]:
        ask("files.new_game", board=as_file(board), asOf="2031-12-24", deal={"seed": "1"})

    def look(setting, edit=None):
        edit = edit and {"paint": None, "size": None, "clear": False, **edit}
        return ask("study.look", opened, setting=setting, edit=edit, withAnswer=True, agreedAtMs=9)

    study = ask("study.of_frame", lost, step=1)
    look(study["setting"])
    look(study["setting"], {"size": {"columns": "8", "rows": "8", "mines": "9"}})
    look({"rows": ["1#1", "###"], "mines": 2}, {"paint": {"cell": [2, 0], "symbol": "3"}})
    ask("study.start", link=study["link"])
    return replies

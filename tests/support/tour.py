"""Every kind of bridge request, in a form that runs natively and in the browser's Python."""

import base64
import json

MASKED_ID = "9x9:3,4,md71cd03475087970c6ea8"
HISTORY = '{"format":"minesweeper-history","version":1,"own":"tour","journals":{}}'


def as_file(data):
    return base64.b64encode(data.encode() if isinstance(data, str) else data).decode()


def tour(handle):
    """The replies, which are the same on every run."""
    replies = []

    def ask(op, **fields):
        replies.append(json.loads(handle(json.dumps({"op": op, **fields}))))
        return replies[-1]

    def click(game, cell, gesture="primary"):
        x, y = cell
        options = {"flagMode": False, "chording": True, "atMs": 10 * len(replies)}
        return ask("click", record=game["record"], gesture=gesture, x=x, y=y, **options)

    def follow_hints(game):
        while game["view"]["status"] == "playing":
            game = ask("hint", record=game["record"], atMs=0)
            flagging = game["hint"]["action"] in ("flag", "unflag")
            game = click(game, game["hint"]["cell"], "secondary" if flagging else "primary")
        return game

    def review(game):
        ask("verdict", record=game["record"])
        ask("frame", record=game["record"], step=2)
        progress = ask("review", record=game["record"])["next"]
        while progress:
            progress = ask("review", record=game["record"], **{"from": progress})["next"]

    for level, no_guess, seed in [("expert", True, "1"), ("expert", False, str(2**64 - 1))]:
        click(ask("new", level=level, noGuess=no_guess, seed=seed), (3, 3))
    crowded = ask(
        "new", level="custom", columns="30", rows="16", mines="170", noGuess=True, seed="2"
    )
    click(crowded, (0, 0))
    ask("allow-guesses", record=crowded["record"])
    ask("new", level="custom", columns="5", rows="5", mines="17", noGuess=False)
    ask("daily", date="2031-12-24")

    opened = click(ask("new", level="easy", noGuess=False, seed="7"), (4, 4))
    lost = click(ask("odds", record=opened["record"], atMs=0), (7, 0))
    review(lost)
    ended = follow_hints(ask("undo", record=lost["record"], atMs=0))
    review(ended)
    ask("retry", record=ask("show", record=ended["record"])["record"])

    history = ask("statistics", stored=HISTORY, record=lost["record"], nowMs=1)["stored"]
    best = ask("best", record=ended["record"])["stored"]
    backup = ask("backup", best=best, statistics=history)["text"]
    ask("statistics", stored=HISTORY, backup=as_file(backup))

    for form in ["id", "mbf", "mine"]:
        ask("open", data=ask("export", record=lost["record"], form=form)["data"])
    for form in ["board-link", "replay-link"]:
        # Two builds of zlib may pack the same text differently, so only the opening is compared.
        ask("export", record=ended["record"], form=form)
        ask("open", data=as_file(replies.pop()["fragment"]))
    ask("open", data=as_file(MASKED_ID))
    for encoding in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]:
        ask("open", data=as_file("3×3×2\r\n01H\r\n12H\r\nHHH".encode(encoding)))
    for spoilt in ["#board=1.AAAA", "*..\n.x.\n", "2x2x1\n4H\nHH"]:
        ask("open", data=as_file(spoilt))
    return replies

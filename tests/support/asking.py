"""The bridge as functions, with the page's part of each request filled in."""

import base64
import json

from minesweeper import Game
from minesweeper.bridge import handle
from minesweeper.messages import Message, in_english
from minesweeper.rules import transcript

IDENTITY = {"id": "test", "date": 1_900_000_000_000}
DEAL = {"level": "easy", "columns": "", "rows": "", "mines": "", "noGuess": False, "logic": ""}
TURN = {"atMs": 0, "withOdds": False}
PRESS = {"gesture": "primary", "flagMode": False, "chording": False, "allowGuesses": False}


def as_file(data):
    return base64.b64encode(data.encode() if isinstance(data, str) else data).decode()


def request(op, game=None, *, deal=(), turn=(), press=(), **fields):
    """Python takes from a request only what its operation needs."""
    usual = {"identity": IDENTITY, "nowMs": 0, "atMs": 0, "records": [], "saved": [], "own": True}
    usual |= {"withOdds": False, "agreed": False, "atTheLoss": False, "language": "en"}
    parts = {"deal": DEAL | dict(deal), "turn": TURN | dict(turn), "press": PRESS | dict(press)}
    if game:
        text = f"{game.dumps()}\n"
        parts |= {"game": {"revision": "", "transcript": text}}
        parts |= {"transcript": text} if op == "play.resume" else {}
    return {"op": op, **usual, **parts, **fields}


def ask(op, game=None, **fields):
    return json.loads(handle(json.dumps(request(op, game, **fields))))


def load(data, game=None, **fields):
    return ask("files.load", game or Game(), data=as_file(data), **fields)


def exported(game, form):
    return base64.b64decode(ask("play.export", game, form=form)["data"])


def view(game):
    return ask("play.resume", game)["view"]


def english(words):
    return in_english(*(Message(**message) for message in words))


def move_of(explanation):
    """The cell that it decides, and the gesture that acts on it."""
    marks = explanation["steps"][-1]["highlights"]
    (cell,) = [mark["cell"] for mark in marks if mark["role"] == "target"]
    return cell, "secondary" if {"cell": cell, "role": "mine"} in marks else "primary"


def cause(reply):
    return english(reply["error"]["words"])


def game_in(text):
    """The game of a transcript."""
    return Game.loads(transcript.read(text).dumps())


def begun(reply):
    return game_in(reply["addition"]["lines"])


def after(op, game, **fields):
    return game_in(f"{game.dumps()}\n{ask(op, game, **fields)['addition']['lines']}")

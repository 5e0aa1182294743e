"""Requests about a finished game."""

from contextlib import suppress

from ..documents import Fields
from ..errors import MoveError, TooComplexError
from ..hints import percent
from ..play import Play, Status
from ..review import Luck, judge_slice
from ..verdict import verdict_on_loss
from . import plays, views
from .views import Reply


def verdict(request: Fields) -> Reply:
    """Why the game was lost. What there is to say of a win comes with the review's last slice."""
    play = _finished(request)
    return {"verdict": verdict_on_loss(play)._asdict() if play.status is Status.LOST else None}


def review(request: Fields) -> Reply:
    """Judge the next few moves. The page hands `next` back as `from`, until it is null."""
    play = _finished(request)
    first, luck = _read_progress(request.part("from")) if request.has("from") else (0, Luck())
    judgements, luck = judge_slice(play, first, luck)
    following = first + len(judgements)
    steps = [
        {"atMs": move.at_ms, "action": move.action, "cell": move.cell}
        | {"mark": judgement.mark, "risk": percent(judgement.risk)}
        for move, judgement in zip(play.moves[first:following], judgements, strict=True)
    ]
    done = following >= len(play.moves)
    return {
        "steps": steps,
        "total": len(play.moves),
        "next": None if done else {"step": following, **luck._asdict()},
        "luck": f"{luck}." if done else None,
    }


def _read_progress(fields: Fields) -> tuple[int, Luck]:
    # JavaScript writes 1.0 as 1.
    survival = fields.raw.get("survival")
    if not (isinstance(survival, int | float) and 0 <= survival <= 1):
        raise fields.damaged("survival")
    guesses, needless, unjudged = map(fields.number, ("guesses", "needless", "unjudged"))
    return fields.number("step"), Luck(guesses, needless, unjudged, survival)


def frame(request: Fields) -> Reply:
    """The board after `step` moves, with the odds that the player faced there."""
    play = _finished(request)
    board = play.boards[request.number("step", high=len(play.moves))]
    odds = None
    if board.revealed and not board.exploded and not board.cleared:
        with suppress(TooComplexError):
            odds = views.odds(play.position_on(board))
    return {
        "rows": board.shown_rows(),
        "minesLeft": play.mines_left_on(board),
        "odds": odds,
    }


def _finished(request: Fields) -> Play:
    play = plays.look(request)
    if not play.over:
        raise MoveError("A game can be reviewed only when it has ended.")
    return play

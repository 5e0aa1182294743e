"""Requests about the best score and the statistics.

Each takes the `stored` text, perhaps with a finished game's `record` or a `backup` to add, and
gives back the text to store. One that cannot be read fails alone, and so harms no other.
"""

from ..formats.documents import Fields
from ..history import backup
from ..history.backup import Backup
from ..history.statistics import Statistics
from ..rules import scoring
from . import plays
from .views import Reply


def best(request: Fields) -> Reply:
    before = after = scoring.load_best(request.optional("stored", str))
    if request.has("record"):
        after = scoring.best_after(plays.look(request), before)
    if request.has("backup"):
        after = max(after, Backup.from_bytes(request.file("backup")).best)
    return {"stored": scoring.dump_best(after), "best": after, "beaten": after > before}


def statistics(request: Fields) -> Reply:
    history = Statistics.loads(request.optional("stored", str))
    if request.has("record"):
        history.count(plays.look(request), request.number("nowMs"))
    if request.has("backup"):
        history.merge(Backup.from_bytes(request.file("backup")).journals)
    table = [
        {
            "level": category.split("/")[0],
            "kind": category.split("/")[1],
            "played": tally.played,
            "won": tally.won,
            "streak": tally.streak,
            "bestStreak": tally.best_streak,
            "bestMs": tally.best_ms,
            "recentMs": tally.won_in_ms,
        }
        for category, tally in history.combined().items()
    ]
    return {"stored": history.dumps(), "table": table}


def write_backup(request: Fields) -> Reply:
    history = Statistics.loads(request.optional("statistics", str))
    return {"text": backup.dumps(scoring.load_best(request.optional("best", str)), history)}

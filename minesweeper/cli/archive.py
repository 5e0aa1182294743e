"""`minesweeper review FOLDER`: a summary of many replays, for each of their players."""

import json
import multiprocessing
import signal
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ..bridge.requests import archive
from ..errors import FormatError, MinesweeperError
from ..ledger.insights import insights_of
from ..ledger.merging import Copy, union
from ..ledger.rows import Row
from ..ledger.summary import Summary
from ..messages import in_english, say
from .options import read_file
from .progress import with_progress


class _Read(NamedTuple):
    path: Path
    player: str = ""
    rows: tuple[Row, ...] = ()  # the game's comes first
    cause: str = ""  # why it was skipped


def summary_of(folder: Path, language: str, as_json: bool) -> str:
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and path.name[0] != ".")
    rows: dict[str, list[Row]] = defaultdict(list)
    seen, skipped = set(), []
    # Ctrl+C is for the parent, which ends the pool.
    with multiprocessing.Pool(None, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for read in with_progress(pool.imap(partial(_read, language), paths), len(paths)):
            if read.cause:
                skipped.append({"file": str(read.path), "cause": read.cause})
            else:
                seen.add((read.player, read.rows[0].id))
                rows[read.player] += read.rows
    for file in [] if as_json and seen else skipped:
        print(f"Skipped {file['file']}: {file['cause']}", file=sys.stderr)
    if not seen:
        raise FormatError(f"{folder} has no replay of a finished game.")
    repeats = len(paths) - len(skipped) - len(seen)
    players = [_as_data(name, rows[name]) for name in sorted(rows)]
    if as_json:
        counts = {"files": len(paths), "games": len(seen), "repeats": repeats}
        return json.dumps(counts | {"skipped": skipped, "players": players})
    count = f"Files: {len(paths)}. Games: {len(seen)}. Repeats: {repeats}. Skipped: {len(skipped)}."
    return "\n".join([count, *(line for player in players for line in _as_lines(player))])


def _read(language: str, path: Path) -> _Read:
    try:
        state = archive.game_in(read_file(str(path)), language, int(1000 * path.stat().st_mtime))
        found = archive.advance(state, None)
        while not isinstance(found, list):
            found = archive.advance(state, found)
    except (MinesweeperError, OSError) as error:
        return _Read(path, cause=str(error))
    return _Read(path, state.setup.player or "", tuple(copy.row for copy in found))


def _as_data(name: str, rows: list[Row]) -> dict[str, Any]:
    summary = Summary()
    merged = (copy.row for copy in union(map(Copy, rows)).values())
    for row in sorted(merged, key=lambda row: (row.order, row.id)):
        summary.add(row)
    levels = []
    for category, totals in sorted(summary.totals.items()):
        level, style = category.split("/")
        counts = {"played": totals.played, "won": totals.won, "best_ms": totals.best_ms}
        levels.append({"level": level, "style": style, **counts})
    insights = insights_of(summary.levels)
    return {
        "player": name,
        "levels": levels,
        "losses": dict(insights.losses),
        "weaknesses": [it._asdict() for it in insights.weaknesses],
        "level": insights.level,
        "trends": {it.measure: {"first": it.first, "last": it.last} for it in insights.trends},
        "gaps": [
            {"technique": it.technique, "moves": it.moves, "ms": it.ms} for it in insights.gaps
        ],
    }


def _as_lines(player: dict[str, Any]) -> Iterator[str]:
    yield from ("", player["player"] or in_english(say("archive.unnamed")))
    yield f"  {'Level':<24}{'Games':>7}{'Won':>7}{'Best':>10}"
    for it in player["levels"]:
        level = it["level"] + ("" if it["style"] == "plain" else f", {it['style']}")
        best = f"{it['best_ms'][0] / 1000:.2f} s" if it["best_ms"] else ""
        yield f"  {level:<24}{it['played']:7}{it['won']:7}{best:>10}".rstrip()
    for measure, ends in player["trends"].items():
        name = in_english(say(f"insights.measure.{measure}"))
        first, last = (
            in_english(say(f"insights.value.{measure}", value=it)) for it in ends.values()
        )
        yield f"  {name} on {player['level']}: from {first} to {last}"
    for loss, games in player["losses"].items():
        if games:
            yield f"  {in_english(say(f'insights.loss.{loss}'))}: {games} lost"
    costs = {it["technique"]: it for it in player["weaknesses"]}
    yield f"  {'Technique':<24}{'Moves':>7}{'Gap':>10}{'Pauses':>10}{'Lost':>6}"
    for it in player["gaps"]:
        cost = costs.get(it["technique"], {"seconds": 0, "games": 0})
        timed = f"{it['technique']:<24}{it['moves']:7}{it['ms']:7} ms"
        yield f"  {timed}{cost['seconds']:8} s{cost['games']:6}"

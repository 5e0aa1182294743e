"""The engine in the browser, from request to reply, beside the same requests on CPython."""

import json
import time

from benchmarks.positions import START, hard_positions
from benchmarks.stopwatch import percentile
from minesweeper import EXPERT, Game, Settings, hint
from minesweeper.bridge import handle
from minesweeper.core.settings import LOGICS, level_settings
from minesweeper.formats import mine
from support.asking import as_file, request
from support.standalone import player_at_new_site

CATCH_WORKER = """
  Worker = class extends Worker { constructor(...all) { super(...all); window.worker ??= this } }
"""
SEND = """
  const began = performance.now();
  await new Promise((resolve) => {
    worker.onmessage = ({ data }) => data.kind === "reply" && resolve();
    worker.postMessage(args[0]);
  });
  return performance.now() - began;
"""


def first_reveal(settings, seed):
    return request("play.click", Game(settings, seed), press={"cell": START})


def records_along_hints(games):
    for seed in range(games):
        game = Game(EXPERT, seed)
        game.reveal(*START)
        while game.status == "playing":
            yield game.dumps()
            advice = hint(game.position)
            (game.flag if advice.action == "flag" else game.reveal)(*advice.cell)


def cases():
    """Name, requests, and which percentile counts."""
    records = list(records_along_hints(8))[::5]
    for op in ("hint", "odds"):
        requests = [request(f"play.{op}", Game.loads(record)) for record in records]
        yield f"{op.capitalize()}, Expert", requests, 0.95
    for name, settings, count, share in [
        ("No-guess deal, Expert", Settings(30, 16, 99, True), 200, 0.95),
        ("No-guess deal, 30 × 16 / 170", Settings(30, 16, 170, True), 40, 0.95),
        ("Giving up, 30 × 24 / 667", Settings(30, 24, 667, True), 3, 1),
        ("Giving up, 100 × 100 / 4000", Settings(100, 100, 4000, True), 3, 1),
        ("Opening 100 × 100 / 1", Settings(100, 100, 1), 20, 1),
    ]:
        yield name, [first_reveal(settings, seed) for seed in range(count)], share
    for logic in LOGICS:
        for level in ("easy", "medium", "hard", "intermediate", "expert"):
            deals = [first_reveal(level_settings(level, logic=logic), seed) for seed in range(60)]
            yield f"Deal {logic}, {level}", deals, 0.95
    files = [as_file(mine.write(position.rows, position.mines)) for position in hard_positions()]
    yield (
        "Odds and hint, hard positions",
        [request("files.load", Game(), data=data) for data in files],
        1,
    )


def as_in_play(fields):
    """One request that puts the game in Python's hands, and then this one, which only names it."""
    transcript = fields["game"]["transcript"]
    resume = json.dumps(request("play.resume", transcript=transcript))
    revision = json.loads(handle(resume))["addition"]["revision"]
    return resume, json.dumps(fields | {"game": {"revision": revision}})


def on_cpython(text):
    began = time.perf_counter()
    handle(text)
    return 1000 * (time.perf_counter() - began)


def main():
    with player_at_new_site(CATCH_WORKER) as player:
        print(f"\n{'ms':<38}{'browser':>8}{'CPython':>9}{'ratio':>7}")
        for name, requests, share in cases():
            times = []
            for fields in requests:
                texts = as_in_play(fields)
                times.append([(player.run(SEND, text), on_cpython(text)) for text in texts][-1])
            browser, native = (percentile(column, share) for column in zip(*times, strict=True))
            title = f"{name}, {'worst' if share == 1 else '95th'}"
            print(f"{title:<38}{browser:8.1f}{native:9.1f}{browser / native:6.1f}×")


if __name__ == "__main__":
    main()

"""A tally in English, for a terminal and for a notebook."""

from ..formats.pictures import escape
from ..messages.patterns import percent
from .playing import Finish, Trial
from .tally import LOSSES, Tally


def as_text(trial: Trial, tally: Tally) -> str:
    lines = [_headline(trial, tally)]
    if tally.worst:
        lines += ["", "How the others ended:"]
        lines += [f"{count:8}  {LOSSES[kind]}" for kind, count in tally.losses.items() if count]
        lines += ["", "The worst:"]
        lines += [f"  {_about(finish)}" for finish in tally.worst]
    return "\n".join(lines)


def as_html(trial: Trial, tally: Tally) -> str:
    counts = {"Won": tally.wins} | {LOSSES[kind]: n for kind, n in tally.losses.items() if n}
    rows = "".join(
        f'<tr><th>{name}</th><td>{count}</td><td><progress max="{tally.games}" value="{count}">'
        "</progress></td></tr>"
        for name, count in counts.items()
    )
    worst = "".join(f"<li>{escape(_about(finish))}</li>" for finish in tally.worst)
    return f"<div><p>{_headline(trial, tally)}</p><table>{rows}</table><ul>{worst}</ul></div>"


def _headline(trial: Trial, tally: Tally) -> str:
    board, (low, high) = trial.settings, tally.interval
    return (
        f"Won {tally.wins} of {tally.games} games on {board.width}x{board.height}x{board.mines}"
        f" from {trial.start}: {tally.rate:.1%} (95% interval {low:.1%} to {high:.1%})"
    )


def _about(finish: Finish) -> str:
    risk = f"Its last move had a risk of {percent(finish.risk)}." if finish.risk else ""
    return f"seed {finish.seed}: {finish.kind}. {finish.cause or risk}"

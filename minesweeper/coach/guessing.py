"""Explain the best guess."""

from ..messages import Message, say
from ..messages.patterns import percent
from ..solver.analysis import Odds
from ..solver.fifty_fifty import fifty_fifty
from ..solver.guess import Guess
from ..solver.proofs import Bound
from ..solver.survey import Survey
from .slides import Slide


def guess_slides(survey: Survey, odds: Odds, guess: Guess) -> list[Slide]:
    cell, safest = guess.cell, guess.safest
    chance, least = odds.chance(cell), odds.chance(safest)
    risk = say("hint.chance", chance=chance)
    if toss := fifty_fifty(survey, odds.proven, cell):
        group, numbers = toss
        why = say("hint.fifty-fifty", cells=group.cells.bit_count())
        slide = Slide((risk, why), group, tuple(numbers), groups=(group,))
    else:
        words = risk, *_merit(guess, chance, least)
        slide = Slide(words, Bound.unknown(cell), chances=((cell, chance),))
    if percent(chance) == percent(least):
        return [slide]
    both = (cell, chance), (safest, least)
    return [slide, Slide((say("hint.safest", chance=least),), Bound.unknown(cell), chances=both)]


def _merit(guess: Guess, chance: float, least: float) -> list[Message]:
    merits = [say("hint.as-safe-as-any")] if percent(chance) == percent(least) else []
    if guess.wins:
        merits.append(say("hint.wins-most", wins=guess.wins[0], layouts=guess.wins[1]))
    elif guess.progress:
        sure = "yes" if guess.progress == 1 else "no"
        merits.append(say("hint.leads-on", chance=guess.progress, sure=sure))
    elif guess.progress is not None:
        merits.append(say("hint.best-next"))
    return merits

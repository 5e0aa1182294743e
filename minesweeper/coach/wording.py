"""Every sentence of a hint. In a reason, "it" is the cell that the hint is about."""

from collections.abc import Sized

from ..solver.guess import Guess
from ..solver.short_proofs import Proof, Rule
from ..solver.survey import Clue, Known, Survey

LOOK_NOWHERE = "No cell can be proven safe here, so the next move has to be a guess."


def percent(chance: float) -> str:
    """A chance in whole percent, which never rounds to a certainty."""
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.0%}"


def answer(proof: Proof, reason: str) -> str:
    return f"This cell is {'a mine' if proof.is_mine else 'safe'}: {reason}."


def wrong_flag(reason: str) -> str:
    return f"The flag on this cell is wrong: {reason}."


def best_guess(survey: Survey, guess: Guess) -> str:
    odds = percent(guess.chance)
    claim = "Nothing is provably safe, and this cell is the best guess"
    if survey.is_flagged(guess.cell):
        claim += " once its flag is lifted"
    if odds != percent(guess.least_chance):
        return f"{claim}. Its chance of a mine is {odds}; safer cells would help you less."
    return f"{claim}. Its chance of a mine is {odds}."


def look(survey: Survey, proof: Proof) -> str:
    """Where to look, without the answer."""
    match proof.rule:
        case Rule.ONE_NUMBER:
            return (
                f"Look at the highlighted {_name(survey, proof.clues[0])} and the cells around it."
            )
        case Rule.TWO_NUMBERS:
            return "Compare the two highlighted numbers: which covered cells do they share?"
        case Rule.PATTERN:
            return f"Look at the highlighted numbers: {_pattern(survey, proof)}."
        case Rule.MANY_NUMBERS:
            return f"Take the {len(proof.clues)} highlighted numbers together: what fits them all?"
        case Rule.MINE_COUNT if proof.clues:
            return f"Compare the count of mines left with {_highlighted(proof.clues)}."
        case Rule.MINE_COUNT:
            return "Look at how many mines are left."


def look_for_flag(proof: Proof) -> str:
    if proof.rule is Rule.MINE_COUNT:
        return "One of your flags is wrong. Count the mines that are left."
    return "One of your flags is wrong. Check those near the highlight."


def because(survey: Survey, known: Known, proof: Proof) -> str:
    """The reason as a clause, for a player who sees the mines in `known`."""
    match proof.rule:
        case Rule.ONE_NUMBER:
            return _one_number(survey, proof)
        case Rule.TWO_NUMBERS:
            return _two_numbers(survey, proof)
        case Rule.PATTERN:
            facing = "1s" if len(proof.clues) == 3 else "2s"
            return f"{_pattern(survey, proof)}, so their mines lie opposite the two {facing}"
        case Rule.MANY_NUMBERS:
            return f"{_supposing(proof)}, no layout of mines would fit {_highlighted(proof.clues)}"
        case Rule.MINE_COUNT:
            return _mine_count(survey.mines_left(known), proof)


def given_forced_mines(reason: str) -> str:
    return f"{reason}, counting mines that nearby numbers force"


def counting_forced_mines(reason: str) -> str:
    return f"after the mines that single numbers force, {reason}"


def _one_number(survey: Survey, proof: Proof) -> str:
    (clue,) = proof.clues
    number = survey.number(clue.at)
    if proof.is_mine:
        room = "no other covered cell" if clue.need == 1 else f"only {clue.need} covered cells left"
        return f"the {number} beside it needs {_needed(survey, clue)} and has {room}"
    if number == 0:
        return "the blank cell beside it touches no mines"
    mines = {1: "its mine", 2: "both its mines"}.get(number, f"all {number} of its mines")
    return f"the {number} beside it already touches {mines}"


def _two_numbers(survey: Survey, proof: Proof) -> str:
    first, second = proof.clues
    one, other = _tell_apart(survey, first, second)
    own = first.need - second.need
    if proof.is_mine and not second.need:
        room = "1 cell" if own == 1 else f"{own} cells"
        return f"{other} is complete, which leaves {one} just {room} for {_needed(survey, first)}"
    if proof.is_mine:
        room = "only other cell" if own == 1 else f"other {own} cells"
        return (
            f"{one} needs {_needed(survey, first)} and can share only {second.need} with {other}, "
            f"which leaves {own} for its {room}"
        )
    at_least = "at least " if own else ""
    return (
        f"{one} must have {at_least}{_mines(second.need)} in the cells it shares with {other}, "
        f"and that is all {other} {'still ' if _is_reduced(survey, second) else ''}needs"
    )


def _mine_count(left: int, proof: Proof) -> str:
    if not proof.clues:
        if proof.is_mine:
            return "there are as many mines left as covered cells"
        return "no mines are left to find"
    numbers = _highlighted(proof.clues)
    if any(proof.cell in clue.cells for clue in proof.clues):
        return f"{_supposing(proof)}, no layout of the {_mines(left)} left would fit {numbers}"
    if proof.is_mine:
        return f"so few of the mines left fit around {numbers} that the rest fill every other cell"
    last = "the last mine" if left == 1 else f"all {left} mines that are left"
    return f"{last} must lie around {numbers}"


def _pattern(survey: Survey, proof: Proof) -> str:
    name = "-".join(str(clue.need) for clue in proof.clues)
    if any(_is_reduced(survey, clue) for clue in proof.clues):
        return f"less their known mines, the numbers make a {name} pattern"
    return f"the numbers make a {name} pattern"


def _tell_apart(survey: Survey, first: Clue, second: Clue) -> tuple[str, str]:
    """Names for two numbers, which say where they are if their digits are the same."""
    one, other = _name(survey, first), _name(survey, second)
    if one != other:
        return f"the {one}", f"the {other}"
    same_row = first.at // survey.grid.stride == second.at // survey.grid.stride
    sides = ("left", "right") if same_row else ("upper", "lower")
    return f"the {sides[first.at > second.at]} {one}", f"the {sides[first.at < second.at]} {other}"


def _name(survey: Survey, clue: Clue) -> str:
    return str(survey.number(clue.at) or "blank cell")


def _is_reduced(survey: Survey, clue: Clue) -> bool:
    return clue.need < survey.number(clue.at)


def _needed(survey: Survey, clue: Clue) -> str:
    return _mines(clue.need, "more " if _is_reduced(survey, clue) else "")


def _mines(count: int, kind: str = "") -> str:
    return f"{count} {kind}{'mine' if count == 1 else 'mines'}"


def _highlighted(clues: Sized) -> str:
    return f"the highlighted {'number' if len(clues) == 1 else 'numbers'}"


def _supposing(proof: Proof) -> str:
    return f"if it were {'safe' if proof.is_mine else 'a mine'}"

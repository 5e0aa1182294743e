"""Choose the sentences for a proof. In a reason, "it" is the cell that the proof decides."""

from ..messages import Message, Words, say
from ..messages.patterns import Argument, percent
from ..solver.guess import Guess
from ..solver.proofs import Proof, Technique
from ..solver.survey import Clue, Known, Survey

# A one-number hint is short enough to give its answer and its reason in one sentence.
_IN_ONE_SENTENCE = {
    "reason.no-room": "hint.mine-by-one",
    "reason.satisfied": "hint.safe-by-one",
    "reason.blank": "hint.safe-by-blank",
}


def look(survey: Survey, proof: Proof) -> Message:
    """Where to look, without the answer."""
    match proof.technique:
        case Technique.ONE_NUMBER:
            return say("hint.look.one-number", number=survey.number(proof.clues[0].at))
        case Technique.TWO_NUMBERS:
            return say("hint.look.two-numbers")
        case Technique.PATTERN:
            return say("hint.look.pattern", **_pattern(survey, proof))
        case Technique.MINE_COUNT:
            return say("hint.look.mine-count", clues=len(proof.clues))
    return say("hint.look.cases", clues=len(proof.clues))


def look_for_flag(proof: Proof) -> Message:
    by_count = proof.technique is Technique.MINE_COUNT
    return say("hint.look.flag-by-count" if by_count else "hint.look.flag")


def answer(survey: Survey, proof: Proof) -> Words:
    argument = _argument(survey, proof)
    if argument.id in _IN_ONE_SENTENCE:
        return (argument._replace(id=_IN_ONE_SENTENCE[argument.id]),)
    return (
        say("hint.mine" if proof.is_mine else "hint.safe"),
        argument,
        *_beside_the_counter(survey, proof),
    )


def reason(survey: Survey, proof: Proof) -> Words:
    """Why the cell is safe or a mine, with a word on any mines that it counts without a flag."""
    argument = _argument(survey, proof)
    if proof.technique is Technique.MINE_COUNT and proof.given & ~survey.flags:
        return argument, say("reason.forced-counted"), *_beside_the_counter(survey, proof)
    forced = [say("reason.forced-nearby")] if proof.forcing else []
    return argument, *forced, *_beside_the_counter(survey, proof)


def _beside_the_counter(survey: Survey, proof: Proof) -> Words:
    """The counter believes every flag, and a proof only those that it can prove."""
    left, counter = (survey.mines_left(Known(mines=it)) for it in (proof.given, survey.flags))
    if proof.technique is not Technique.MINE_COUNT or left == counter:
        return ()
    return (say("reason.counter-differs", counter=counter),)


def guess(survey: Survey, best: Guess) -> Words:
    is_safest = percent(best.chance) == percent(best.least_chance)
    return (
        say("hint.guess-flagged" if survey.is_flagged(best.cell) else "hint.guess"),
        say("hint.chance" if is_safest else "hint.chance-not-least", chance=best.chance),
    )


def _argument(survey: Survey, proof: Proof) -> Message:
    match proof.technique:
        case Technique.ONE_NUMBER:
            return _one_number(survey, proof)
        case Technique.TWO_NUMBERS:
            return _two_numbers(survey, proof)
        case Technique.PATTERN:
            facing = "ends" if len(proof.clues) == 3 else "middle"
            return say("reason.pattern", facing=facing, **_pattern(survey, proof))
        case Technique.MINE_COUNT:
            return _mine_count(survey, proof)
    return say("reason.cases", claim=_claim(proof), clues=len(proof.clues))


def _one_number(survey: Survey, proof: Proof) -> Message:
    (clue,) = proof.clues
    number = survey.number(clue.at)
    if proof.is_mine:
        return say("reason.no-room", number=number, need=clue.need, reduced=_reduced(survey, clue))
    return say("reason.satisfied", number=number) if number else say("reason.blank")


def _two_numbers(survey: Survey, proof: Proof) -> Message:
    first, second = proof.clues
    pair = {**_tell_apart(survey, first, second), "own": first.need - second.need}
    if not proof.is_mine:
        reduced = _reduced(survey, second)
        return say("reason.shares-all", shared=second.need, otherReduced=reduced, **pair)
    pair |= {"need": first.need, "reduced": _reduced(survey, first)}
    if second.need:
        return say("reason.shares-too-few", shared=second.need, **pair)
    return say("reason.other-complete", **pair)


def _mine_count(survey: Survey, proof: Proof) -> Message:
    left, clues = survey.mines_left(Known(mines=proof.given)), len(proof.clues)
    if not clues:
        return say("reason.all-mines" if proof.is_mine else "reason.no-mines")
    if any(proof.cell in clue.cells for clue in proof.clues):
        return say("reason.count-cases", claim=_claim(proof), left=left, clues=clues)
    if proof.is_mine:
        return say("reason.count-overflows", clues=clues)
    return say("reason.count-used-up", left=left, clues=clues)


def _pattern(survey: Survey, proof: Proof) -> dict[str, Argument]:
    name = "-".join(str(clue.need) for clue in proof.clues)
    return {"pattern": name, "reduced": _reduced(survey, *proof.clues)}


def _tell_apart(survey: Survey, first: Clue, second: Clue) -> dict[str, Argument]:
    """Two numbers, and where each is if their digits are the same."""
    number, other = survey.number(first.at), survey.number(second.at)
    same_row = first.at // survey.grid.stride == second.at // survey.grid.stride
    sides = ("", "") if number != other else ("left", "right") if same_row else ("upper", "lower")
    side, other_side = sides if first.at < second.at else sides[::-1]
    return {"number": number, "side": side, "otherNumber": other, "otherSide": other_side}


def _reduced(survey: Survey, *clues: Clue) -> str:
    """Whether known mines have been taken off any of these numbers."""
    return "yes" if any(clue.need < survey.number(clue.at) for clue in clues) else "no"


def _claim(proof: Proof) -> str:
    return "mine" if proof.is_mine else "safe"

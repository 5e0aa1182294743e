"""Find the simplest proof that a position has for a cell."""

from ..core.grid import Bits, Index
from ..errors import TooComplexError
from .analysis import Odds
from .long_proofs import by_cases, by_mine_count
from .proofs import Proof
from .short_proofs import by_one_number, by_pattern, by_two_numbers, deduce
from .survey import Known, Survey


class Prover:
    """What a position proves. Where exact odds are out of reach, what short arguments prove."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.odds: Odds | None
        try:
            self.odds = Odds(survey)
            self.proven = self.odds.proven
        except TooComplexError:
            self.odds = None
            self.proven = deduce(survey)

    def next_step(self, wanted: Bits) -> Proof:
        """A proof for any of these proven cells, leaning on no mine that lacks a flag."""
        given = self.survey.flags & self.proven.mines
        return self._short(given, wanted) or self._long(given, wanted)

    def explain(self, wanted: Bits) -> Proof:
        """A proof for a cell that cannot wait its turn, so it may lean on mines without flags."""
        grid = self.survey.grid
        given = self.survey.flags & self.proven.mines & ~wanted
        if proof := self._short(given, wanted):
            return proof
        forced_by: dict[Index, Index] = {}
        for forced in by_one_number(self.survey.clues(Known(mines=given))):
            if forced.is_mine:
                forced_by.setdefault(forced.cell, forced.clues[0].at)
        given |= grid.bits_at(forced_by)
        proof = self._short(given, wanted) or self._long(given, wanted)
        nearby = [clue.at + step for clue in proof.clues for step in grid.around]
        return proof._replace(forcing=tuple(forced_by[at] for at in nearby if at in forced_by))

    def _short(self, given: Bits, wanted: Bits) -> Proof | None:
        survey, grid = self.survey, self.survey.grid
        clues = survey.clues(Known(mines=given))
        # A flag is of most use beside a number that has a safe cell to give once it is complete.
        useful = grid.spread(survey.matching(self.proven.mines) & grid.spread(self.proven.safe))

        def rank(proof: Proof) -> tuple[bool, bool, int]:
            effort = sum(survey.number(clue.at) for clue in proof.clues)
            return proof.is_mine, not useful >> proof.cell & 1, effort

        # Each pattern contains a two-number argument, so it would never be named if it came later.
        for proofs in (by_one_number(clues), by_pattern(clues, grid), by_two_numbers(clues)):
            if found := [proof for proof in proofs if wanted >> proof.cell & 1]:
                return min(found, key=rank)._replace(given=given)
        return None

    def _long(self, given: Bits, wanted: Bits) -> Proof:
        survey, known = self.survey, Known(mines=given)
        clues = survey.clues(known)
        verdicts = {at: bool(self.proven.mines >> at & 1) for at in survey.grid.indexes(wanted)}
        proof = by_cases(clues, verdicts) or by_mine_count(
            clues, verdicts, survey.undecided(known).bit_count(), survey.mines_left(known)
        )
        return proof._replace(given=given)

"""Find the simplest proof that a position has for a cell."""

from contextlib import suppress
from itertools import takewhile

from ..core.grid import Bits, Index
from ..errors import TooComplexError
from ..messages import say
from .analysis import Odds
from .budget import Budget
from .chains import Chain, by_cases, by_chain
from .counting import by_count
from .long_proofs import fewest_clues, fewest_with_count
from .proofs import Bound, Claim, Proof, Rule, Technique
from .short_claims import set_out
from .short_proofs import Finding, by_one_number, by_pattern, by_two_numbers, deduce
from .survey import Known, Survey
from .trails import Follower, Link, Trail, after, claims_along, pruned

_GROUNDWORK_STEPS = 100_000
_DIFFICULTY = {Technique.ONE_NUMBER: 0, Technique.PATTERN: 1, Technique.TWO_NUMBERS: 2}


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

    def require_odds(self) -> Odds:
        """Raises TooComplexError if they are out of reach."""
        if self.odds is None:
            raise TooComplexError(say("error.too-complex"))
        return self.odds

    def simplest_step(self) -> Proof | None:
        """A proof for any proven cell that has no flag, if there is one."""
        wanted = (self.proven.safe | self.proven.mines) & ~self.survey.flags
        return self.next_step(wanted) if wanted else None

    def next_step(self, wanted: Bits) -> Proof:
        """A proof for any of these proven cells, leaning on no mine that lacks a flag."""
        known = Known(mines=self.survey.flags & self.proven.mines)
        if finding := self._short(known, wanted):
            return set_out(self.survey, known, finding)
        return self._long(known, wanted)[0]

    def explain(self, wanted: Bits, near: Index | None = None) -> Proof:
        """A proof for one of the `wanted` cells, which may decide other cells on the way."""
        survey = self.survey
        given = Known(mines=survey.flags & self.proven.mines & ~wanted)
        forcing = [
            Link((clue.at,), True) for clue in survey.clues(given) if clue.need == len(clue.cells)
        ]
        # Mines that one number forces are plain to see, so they make no proof harder.
        ways = [(trail, after(survey, given, trail)) for trail in ([], forcing)]
        found = [(trail, self._short(known, wanted, near)) for trail, known in ways]
        if short := [(trail, finding) for trail, finding in found if finding]:
            trail, finding = min(short, key=lambda way: _DIFFICULTY[way[1].technique])
            return self._short_after(given, trail, finding)
        return self._after_groundwork(given, forcing, wanted)

    def _after_groundwork(self, given: Known, forcing: list[Link], wanted: Bits) -> Proof:
        survey = self.survey
        follower = Follower(survey, given, Budget(_GROUNDWORK_STEPS))
        with suppress(TooComplexError):
            follower.look_around(survey.covered)
            for link in forcing:
                follower.take(link)
            while not wanted & ~survey.undecided(follower.known) and follower.advance():
                pass
        trail = follower.trail
        if wanted & ~survey.undecided(follower.known):
            finding = self._short(after(survey, given, trail[:-1]), wanted)
            assert finding, "the last deduction was a short one"
            return self._short_after(given, trail[:-1], finding)
        proof, chain = self._long(follower.known, wanted)
        if chain:
            needed = pruned(survey, given, trail, lambda known: chain.decides(survey, known))
            claims = chain.claims(survey, after(survey, given, needed), ())
            return self._built_on(given, needed, proof._replace(claims=tuple(claims)))
        if proof.technique is Technique.CASES:
            return self._built_on(given, self._around(given, trail, proof.cited), proof)
        return self._built_on(given, trail, proof)

    def _short_after(self, given: Known, trail: Trail, finding: Finding) -> Proof:
        survey, numbers = self.survey, finding.numbers
        if finding.technique is Technique.ONE_NUMBER:
            link = Link(numbers, finding.is_mine)
            needed: Trail = pruned(survey, given, trail, lambda known: link.decides(survey, known))
        else:
            needed = self._around(given, trail, list(numbers))
        proof = set_out(survey, after(survey, given, needed), finding)
        return self._built_on(given, needed, proof)

    def _around(self, given: Known, trail: Trail, numbers: list[Index]) -> Trail:
        """The part of a trail that decides the cells around these numbers."""
        survey, grid = self.survey, self.survey.grid
        cells = grid.spread(grid.bits_at(numbers)) & ~survey.undecided(after(survey, given, trail))
        return pruned(survey, given, trail, lambda known: not cells & survey.undecided(known))

    def _built_on(self, given: Known, trail: Trail, proof: Proof) -> Proof:
        """The proof with its groundwork, in which all the forced mines are one step."""
        claims = list(claims_along(self.survey, given, trail))
        forced = list(takewhile(lambda claim: claim.rule is Rule.NO_ROOM, claims))
        if len(forced) > 1:
            mines = Bound.settled(sum(claim.bound.cells for claim in forced), True)
            numbers = tuple(claim.numbers[0] for claim in forced)
            claims[: len(forced)] = [Claim(Rule.FORCED, mines, numbers, given)]
        paired = any(claim.rule in (Rule.PAIR_SAFE, Rule.PAIR_MINES) for claim in claims)
        if paired and proof.technique is Technique.ONE_NUMBER:
            proof = proof._replace(technique=Technique.TWO_NUMBERS)
        return proof._replace(claims=(*claims, *proof.claims))

    def _short(self, known: Known, wanted: Bits, near: Index | None = None) -> Finding | None:
        survey, grid = self.survey, self.survey.grid
        clues = survey.clues(known)
        # A flag is of most use beside a number that has a safe cell to give once it is complete.
        useful = grid.spread(survey.matching(self.proven.mines) & grid.spread(self.proven.safe))

        def rank(finding: Finding) -> tuple[int, bool, bool, int]:
            distance = 0 if near is None else grid.squared_distance(near, finding.cell)
            effort = sum(map(survey.number, finding.numbers))
            return distance, finding.is_mine, not useful >> finding.cell & 1, effort

        # A number that decides its cells alone is never explained as half of a pair.
        open_clues = [clue for clue in clues if 0 < clue.need < len(clue.cells)]
        # Each pattern contains a two-number argument, so it would never be named if it came later.
        for findings in (
            by_one_number(clues),
            by_pattern(open_clues, grid),
            by_two_numbers(open_clues),
        ):
            if found := [finding for finding in findings if wanted >> finding.cell & 1]:
                return min(found, key=rank)
        return None

    def _long(self, known: Known, wanted: Bits) -> tuple[Proof, Chain | None]:
        """A proof of three numbers or more, and its chain if it has one."""
        survey, grid = self.survey, self.survey.grid
        verdicts = {at: bool(self.proven.mines >> at & 1) for at in grid.indexes(wanted)}

        def along(chain: Chain, technique: Technique) -> tuple[Proof, Chain]:
            claims = tuple(chain.claims(survey, known, ()))
            return Proof(chain.cell, chain.is_mine, technique, claims), chain

        def bare(finding: Finding, rule: Rule) -> tuple[Proof, None]:
            cell, is_mine, technique, _ = finding
            claim = Claim(rule, Bound.settled(1 << cell, is_mine), finding.numbers, known)
            return Proof(cell, is_mine, technique, (claim,)), None

        if chain := by_chain(survey, known, verdicts):
            return along(chain, Technique.CHAIN)
        clues = survey.clues(known)
        if finding := fewest_clues(clues, verdicts):
            numbers = grid.bits_at(finding.numbers)
            chain = by_cases(survey, known, finding.cell, finding.is_mine, numbers)
            return along(chain, Technique.CASES) if chain else bare(finding, Rule.NO_LAYOUT)
        if proof := by_count(survey, known, verdicts):
            return proof, None
        left = survey.undecided(known).bit_count(), survey.mines_left(known)
        return bare(fewest_with_count(clues, verdicts, *left), Rule.NO_COUNT)

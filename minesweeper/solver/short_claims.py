"""Set a short argument out in steps, up to the one that decides its cell."""

from collections.abc import Iterator

from ..core.grid import Index
from .proofs import Bound, Claim, Proof, Rule, Technique
from .short_proofs import Finding
from .survey import Known, Survey


def set_out(survey: Survey, known: Known, finding: Finding) -> Proof:
    cell, is_mine, technique, _ = finding
    numbers = finding.numbers
    if technique is Technique.PATTERN:
        steps = _pattern(survey, known, numbers, cell)
    elif technique is Technique.TWO_NUMBERS:
        steps = _two_numbers(survey, known, *numbers)
    else:
        steps = _one_number(survey, known, *numbers)
    claims = []
    for claim in steps:
        claims.append(claim)
        cells = claim.bound.cells
        if cells >> cell & 1 and claim.bound == Bound.settled(cells, is_mine):
            break
    return Proof(cell, is_mine, technique, tuple(claims))


def _one_number(survey: Survey, known: Known, at: Index) -> Iterator[Claim]:
    cells, need = survey.wants(at, known)
    yield Claim(Rule.NO_ROOM if need else Rule.SATISFIED, Bound.exactly(cells, need), (at,), known)


def _two_numbers(survey: Survey, known: Known, first: Index, second: Index) -> Iterator[Claim]:
    (cells, _), (other_cells, need) = survey.wants(first, known), survey.wants(second, known)
    shared, own, cleared = cells & other_cells, cells & ~other_cells, other_cells & ~cells
    full = Bound.exactly(shared, need)
    if not own:
        yield Claim(Rule.HOLDS, full, (first,), known, (full,))
        yield Claim(
            Rule.SHARES_ALL, Bound.exactly(other_cells, need), (second, first), known, (full,)
        )
        yield Claim(Rule.REST_SAFE, Bound.exactly(cleared, 0), (second, first), known, (full,))
        return
    allowed = Bound(shared, 0, need) if cleared else full
    mines = Bound.settled(own, True)
    yield Claim(Rule.ALLOWS if cleared else Rule.HOLDS, allowed, (second,), known, (allowed,))
    wanted = Bound.exactly(cells, need + mines.least)
    yield Claim(Rule.FALLS_SHORT, wanted, (first, second), known, (allowed,))
    yield Claim(Rule.REST_MINES, mines, (first, second), known, (allowed,))
    known = known.plus(own, True)
    yield Claim(Rule.GIVES_ALL, Bound.exactly(cleared, 0), (first, second), known, (full,))


def _pattern(survey: Survey, known: Known, line: tuple[Index, ...], cell: Index) -> Iterator[Claim]:
    """A pattern is a 1-2 from each end. The end that decides `cell` comes second."""
    cells = {at: survey.wants(at, known)[0] for at in line}
    ends = [(line[0], line[1]), (line[-1], line[-2])]
    ends.sort(key=lambda end: (cells[end[1]] & ~cells[end[0]]) >> cell & 1)
    two = ends[0][1]
    wall = Bound.exactly(cells[two], 2)
    yield Claim(Rule.LINE, wall, (two, *(at for at in line if at != two)), known, (wall,))
    for rule, (one, two) in zip((Rule.ONE_END, Rule.OTHER_END), ends, strict=True):
        mine, allowed = cells[two] & ~cells[one], Bound(cells[two] & cells[one], 0, 1)
        yield Claim(rule, Bound.exactly(mine, 1), (one, two), known, (allowed,))
        known = known.plus(mine, True)
    cleared = (cells[line[0]] | cells[line[-1]]) & ~known.mines
    yield Claim(Rule.ENDS_SATISFIED, Bound.exactly(cleared, 0), (line[0], line[-1]), known)

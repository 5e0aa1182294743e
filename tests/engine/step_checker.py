"""Checks the steps of an explanation by plain search. It shares no code with the solver.

A fact is `(cells, least, most, supposed)`: if all that is supposed is so, the cells hold that many.
"""

from .oracles import cells_of, neighbours, number_at


def check_steps(position, steps, proven_flags, *, with_total):
    """Each step must follow from its own clues, the steps before it and the proven flags."""
    covered = set(cells_of(position.rows, "#F"))
    facts = [(covered, position.mines, position.mines, ())] if with_total else []
    for number, step in enumerate(steps, 1):
        cells = set(step.cells)
        assert set() < cells <= covered, f"step {number} is not about covered cells"
        assert 0 <= step.least <= step.most <= len(cells), f"step {number} claims nonsense"
        assert not covered & set(step.clues), f"step {number} cites a covered cell"
        cited = [
            (neighbours(clue) & covered, number_at(position, clue), number_at(position, clue), ())
            for clue in step.clues
        ]
        taken = dict.fromkeys(proven_flags, True) | dict(step.supposed)
        for least, most in ((0, step.least - 1), (step.most + 1, len(cells))):
            denial = (cells, least, most, ())
            assert not can_hold([denial, *facts, *cited], taken), f"step {number} does not follow"
        facts.append((cells, step.least, step.most, step.supposed))


def check_conclusion(steps, cell, is_mine):
    last = steps[-1]
    assert not last.supposed
    assert cell in last.cells
    assert last.least == last.most == (len(last.cells) if is_mine else 0)


def can_hold(facts, taken):
    """Whether some mines and safe cells, beyond those `taken`, meet all the facts."""
    live = []
    for cells, least, most, supposed in facts:
        if any(taken.get(cell, is_mine) != is_mine for cell, is_mine in supposed):
            continue
        free = {cell for cell in cells if cell not in taken}
        found = sum(taken.get(cell, False) for cell in cells)
        unsure = tuple(pair for pair in supposed if pair[0] not in taken)
        least, most = max(least - found, 0), min(most - found, len(free))
        if least > most and not unsure:
            return False
        if unsure or (least, most) != (0, len(free)):
            live.append((free, least, most, unsure))
    if not live:
        return True
    for free, least, most, unsure in live:
        if not unsure and (most == 0 or least == len(free)):
            return can_hold(live, dict.fromkeys(free, most > 0))
    if supposed := [pair[0] for fact in live for pair in fact[3]]:
        return any(can_hold(live, {supposed[0]: is_mine}) for is_mine in (False, True))
    # Cells that lie under the same facts are alike, so only how many of them are mines matters.
    first = min(min(live, key=lambda fact: len(fact[0]))[0])
    alike = [
        cell
        for cell in min(live, key=lambda fact: len(fact[0]))[0]
        if all((cell in fact[0]) == (first in fact[0]) for fact in live)
    ]
    return any(
        can_hold(live, {cell: place < mines for place, cell in enumerate(alike)})
        for mines in range(len(alike) + 1)
    )

"""Slow, plain answers to check the solver against. They share no code with it."""

from itertools import combinations

import ms_toollib
from hypothesis import strategies as st

from minesweeper import Position

# Every 2 overlaps eight others, which is far too many ways to count.
TANGLE = ["#2" * 15 + "#" if y % 2 else "#" * 31 for y in range(31)]


def picture(text, mines):
    return Position.from_rows(text.split(), mines)


def cells_of(rows, symbols):
    return [(x, y) for y, row in enumerate(rows) for x, at in enumerate(row) if at in symbols]


def neighbours(cell):
    x, y = cell
    return {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - {cell}


def number_at(position, cell):
    return int(position.rows[cell[1]][cell[0]])


def all_layouts(position):
    """Every set of mines that fits, found by trying them all."""
    numbers = cells_of(position.rows, "012345678")
    clues = [(neighbours(cell), number_at(position, cell)) for cell in numbers]
    choices = map(set, combinations(cells_of(position.rows, "#F"), position.mines))
    return [mines for mines in choices if all(len(mines & near) == n for near, n in clues)]


def proves(position, clues, cell, is_mine, *, given=frozenset(), count=False):
    """Whether these numbers alone decide the cell, with the `given` mines and perhaps the count."""
    unknown = set(cells_of(position.rows, "#F")) - set(given) - {cell}
    layouts = [set(given) - {cell} if is_mine else set(given) | {cell}]
    for clue in clues:
        near = neighbours(clue)
        fresh = sorted(near & unknown)
        unknown -= near
        layouts = [
            mines | set(added)
            for mines in layouts
            if (missing := number_at(position, clue) - len(mines & near)) >= 0
            for added in combinations(fresh, missing)
        ]
    if count:
        layouts = [mines for mines in layouts if 0 <= position.mines - len(mines) <= len(unknown)]
    return not layouts


def toollib_board(position):
    return [[10 if symbol in "#F" else int(symbol) for symbol in row] for row in position.rows]


def toollib_odds(position):
    chances, _ = ms_toollib.cal_probability_onboard(toollib_board(position), position.mines)
    return {(x, y): chances[y][x] for x, y in cells_of(position.rows, "#F")}


@st.composite
def small_positions(draw, flags=True):
    """Possible positions with few enough covered cells to try every layout. Flags fall anywhere."""
    random = draw(st.randoms(use_true_random=True))
    width, height = random.randint(1, 6), random.randint(2, 5)
    cells = [(x, y) for y in range(height) for x in range(width)]
    covered = random.sample(cells, random.randint(len(cells) // 2, min(len(cells), 15)))
    mines = set(covered[: random.randint(0, (len(covered) + 1) // 2)])
    flag_share = random.choice([0, 0.1, 0.5]) if flags else 0

    def symbol(cell):
        if cell in covered:
            return "F" if random.random() < flag_share else "#"
        return str(len(neighbours(cell) & mines))

    rows = ["".join(symbol((x, y)) for x in range(width)) for y in range(height)]
    return Position.from_rows(rows, len(mines))

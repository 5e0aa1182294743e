import random


def play(position):
    clues = clues_of(position)
    mines, safe = set(), set()

    # {all-mines}
    for cells, number in clues:
        if len(cells) == number:
            mines |= cells

    # {all-safe}
    for cells, number in clues:
        if len(cells & mines) == number:
            safe |= cells - mines

    return safe or random.choice(sorted(position.covered - mines))


def clues_of(position):
    # {clues}
    clues = []
    for y, row in enumerate(position.rows):
        for x, symbol in enumerate(row):
            if symbol in "12345678":
                cells = position.covered & set(position.neighbours(x, y))
                clues.append((cells, int(symbol)))
    return clues

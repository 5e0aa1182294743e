import random


def play(position):
    # {again}
    mines = set()
    while True:
        clues = clues_of(position, mines)
        safe, found = set(), set()
        for cells, number in clues:
            if number == 0:
                safe |= cells
            if number == len(cells):
                found |= cells
            for others, other in clues:
                # {pair}
                if cells & others and number - other == len(cells - others):
                    found |= cells - others
                    safe |= others - cells
        if safe or not found:
            return safe or random.choice(sorted(position.covered - mines))
        mines |= found


def clues_of(position, mines):
    # {clues-left}
    clues = []
    for y, row in enumerate(position.rows):
        for x, symbol in enumerate(row):
            if symbol in "12345678":
                cells = position.covered & set(position.neighbours(x, y))
                if cells - mines:
                    clues.append((cells - mines, int(symbol) - len(cells & mines)))
    return clues

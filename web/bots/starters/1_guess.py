import random


def play(position):
    # {play}
    # {covered}
    cells = sorted(position.covered)
    return random.choice(cells)

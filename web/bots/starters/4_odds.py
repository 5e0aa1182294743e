from minesweeper import analyse


def play(position):
    # {analyse}
    analysis = analyse(position)
    if analysis.safe:
        return analysis.safe

    # {safest}
    def risk(cell):
        return analysis.probability(*cell)

    return min(sorted(position.covered), key=risk)

"""Games as pictures."""

from minesweeper import Game, Layout


def game_on(picture, start=None):
    return Game.from_layout(Layout.from_rows(picture.split(), start))


def shows(game):
    return str(game).split()


def safe_cells(layout):
    return [(x, y) for y, row in enumerate(layout.rows) for x, at in enumerate(row) if at == "."]


def a_mine(layout):
    y, x = divmod("".join(layout.rows).index("*"), layout.width)
    return x, y


def started(settings, seed=None):
    """A game after its first reveal, at time 0, and not yet won."""
    while True:
        game = Game(settings, seed)
        game.reveal(0, 0, at_ms=0)
        if game.status == "playing":
            return game
        assert seed is None


def win(game, at_ms=0):
    for x, y in safe_cells(game.layout):
        if game.position.rows[y][x] == "#":
            game.reveal(x, y, at_ms)
    assert game.status == "won"
    return game


def lose(game, at_ms=0):
    game.reveal(*a_mine(game.layout), at_ms)
    return game

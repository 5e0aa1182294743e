"""The engine against a plain model of the rules, on random boards and moves."""

import ms_toollib
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.oracles import cells_of, neighbours
from minesweeper import Game, Layout
from minesweeper.formats import layouts

seeded = settings(derandomize=True, deadline=None, max_examples=200)


@st.composite
def boards(draw):
    width, height = draw(st.integers(1, 8)), draw(st.integers(1, 8))
    cells = st.lists(st.sampled_from(".....*"), min_size=width, max_size=width).map("".join)
    rows = draw(st.lists(cells, min_size=height, max_size=height).filter(lambda r: "." in str(r)))
    return Layout.from_rows(rows)


class Model:
    def __init__(self, layout):
        self.layout = layout
        self.mines, self.safe = set(cells_of(layout.rows, "*")), set(cells_of(layout.rows, "."))
        self.open, self.flags, self.lost = set(), set(), False

    def number(self, cell):
        return len(neighbours(cell) & self.mines)

    def reveal(self, cell):
        if cell in self.flags | self.open:
            return
        self.lost |= cell in self.mines
        if cell in self.safe:
            self.open.add(cell)
            for near in () if self.number(cell) else neighbours(cell):
                self.reveal(near)

    def flag(self, cell):
        self.flags ^= {cell} - self.open

    def chord(self, cell):
        if cell in self.open and len(neighbours(cell) & self.flags) == self.number(cell):
            for near in neighbours(cell):
                self.reveal(near)

    @property
    def status(self):
        if self.lost or self.open == self.safe:
            return "lost" if self.lost else "won"
        return "playing" if self.open else "ready"

    def symbol(self, cell):
        if cell in self.open:
            return str(self.number(cell))
        return "F" if cell in self.flags or self.status == "won" else "#"

    @property
    def rows(self):
        columns, rows = range(self.layout.width), range(self.layout.height)
        return tuple("".join(self.symbol((x, y)) for x in columns) for y in rows)


moves = st.tuples(
    st.sampled_from(["reveal", "flag", "chord"]), st.integers(0, 7), st.integers(0, 7)
)


@seeded
@given(boards(), st.lists(moves, min_size=10, max_size=60))
def test_play_follows_the_model_and_survives_its_record(layout, script):
    game, model = Game.from_layout(layout), Model(layout)
    for time, (action, x, y) in enumerate(script):
        cell = (x % layout.width, y % layout.height)
        getattr(game, action)(*cell, at_ms=700 * time)
        if model.status in ("ready", "playing"):
            getattr(model, action)(cell)
        assert (game.status, game.position.rows) == (model.status, model.rows)
    loaded = Game.loads(game.dumps())
    assert (str(loaded), loaded.score, loaded.dumps()) == (str(game), game.score, game.dumps())


@seeded
@given(boards())
def test_figures_agree_with_ms_toollib(layout):
    model = Model(layout)
    board = [
        [-1 if at == "*" else model.number((x, y)) for x, at in enumerate(row)]
        for y, row in enumerate(layout.rows)
    ]
    assert (layout.bbbv, layout.openings) == (ms_toollib.cal_bbbv(board), ms_toollib.cal_op(board))


@seeded
@given(boards(), st.sampled_from(list(layouts.ENDINGS)))
def test_every_layout_format_reads_what_it_wrote(layout, form):
    start = cells_of(layout.rows, ".")[-1]
    read = Layout.from_bytes(layouts.write(form, layout.rows, start))
    assert (read, read.start) == (layout, None if form == "mbf" else start)


def test_islands_are_groups_of_numbers_that_touch_no_blank():
    layout = Layout.from_rows([".*...*.", "*.....*"])
    assert (layout.bbbv, layout.openings, layout.islands) == (5, 1, 2)

"""The analysis board: a position to edit, with its odds and a hint once they are asked for."""

from typing import Literal, NamedTuple

from ...coach.hints import advise
from ...core.grid import Cell, grid_of
from ...core.position import COVERED, FLAG, Position, is_cleared
from ...errors import FormatError, ImpossibleError, TooComplexError, words_of
from ...exchange import links
from ...exchange.exports import POSITION_FORMS, Form, export_position, position_at
from ...formats.limits import MAX_SIDE, check_size, is_whole
from ...messages import say
from ...rules.overlap import is_helped_by
from ...solver.analysis import Odds
from ...solver.contradictions import contradiction_in
from ...solver.survey import Survey
from .. import views
from ..game_cache import CachedGame, GameRef, finished_game
from ..game_view import Size
from ..remarks import Explanation, Highlight, Remark, Role, explanation_of, remark
from ..views import Chances, Exported
from .play import Played, shown_odds, typed_number

__all__ = ["export", "look", "of_frame", "start"]

_BLANK = Position((COVERED * 9,) * 9, 10)


class Setting(NamedTuple):
    rows: list[str]
    mines: int


class Paint(NamedTuple):
    cell: Cell
    symbol: str


class Edit(NamedTuple):
    paint: Paint | None
    size: Size | None
    clear: bool


class Study(NamedTuple):
    mode: Literal["study"]
    setting: Setting
    mines_left: int
    link: str  # the form in which a tab stores the position
    forms: list[Form]
    remark: Remark  # the answer, or why there is none
    is_sound: bool  # some layout fits, and the solver can count them
    is_withheld: bool = False  # the answer would be help in the game in hand
    odds: Chances | None = None
    explanation: Explanation | None = None
    editing: bool = False


class Looked(NamedTuple):
    study: Study
    helped: Played | None = None  # the game in hand, now that the answer has helped it


def start(link: str | None) -> Study:
    """The position that this tab had last, or else an empty board."""
    try:
        position = Position.from_bytes(link.encode(errors="replace")) if link else _BLANK
    except FormatError:
        position = _BLANK
    return study_of(position)._replace(editing=True)


def of_frame(game: GameRef, step: int) -> Study:
    state = finished_game(game)
    return study_of(position_at(state, min(step, len(state.moves))))._replace(editing=True)


def look(
    setting: Setting, edit: Edit | None, with_answer: bool, game: GameRef, agreed_at_ms: int | None
) -> Looked:
    """`agreed_at_ms` is the game's clock, if the player takes the answer as help in that game."""
    position = Position.from_rows(*setting)
    position = _edited(position, edit) if edit else position
    study, cached = study_of(position), CachedGame.named_by(game)
    if not (with_answer and study.is_sound):
        return Looked(study)
    if not is_helped_by(cached.state, position):
        return Looked(_answered(study, position))
    if agreed_at_ms is None:
        return Looked(study._replace(remark=remark((say("study.withheld"),)), is_withheld=True))
    return Looked(_answered(study, position), shown_odds(cached, agreed_at_ms))


def export(setting: Setting, form: Form) -> Exported:
    return Exported(export_position(Position.from_rows(*setting), form))


def study_of(position: Position) -> Study:
    fault = _fault_in(Survey(position))
    return Study(
        "study",
        Setting(list(position.rows), position.mines),
        position.mines - "".join(position.rows).count(FLAG),
        links.position_link(position),
        list(POSITION_FORMS),
        fault or remark(()),
        is_sound=not fault,
    )


def _edited(position: Position, edit: Edit) -> Position:
    rows, mines = list(position.rows), position.mines
    if edit.clear:
        rows = [COVERED * position.width] * position.height
    if edit.paint and len(edit.paint.symbol) == 1:
        (x, y), symbol = edit.paint
        grid_of(position.width, position.height).bit(x, y)  # refuses one that is off the board
        rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
    if edit.size:
        width, height, mines = map(typed_number, edit.size)
        if not (is_whole(width) and is_whole(height)):
            raise FormatError(say("study.bad-size", most=MAX_SIDE))
        check_size(width, height)
        rows = [row[:width].ljust(width, COVERED) for row in (rows + [""] * height)[:height]]
        if mines == position.mines:
            mines = min(mines, width * height)
    return Position.from_rows(rows, mines)


def _fault_in(survey: Survey) -> Remark | None:
    try:
        try:
            Odds(survey)
            return None
        except ImpossibleError:
            numbers, each_alone = contradiction_in(survey)
    except TooComplexError as error:
        return remark(words_of(error))
    if not numbers:
        return remark((say("study.wrong-total", mines=survey.total_mines),))
    cells = tuple(map(survey.grid.cell_at, numbers))
    words = say("study.too-large" if each_alone else "study.clash", count=len(cells))
    marks = [Highlight(cell, Role.BROKEN) for cell in cells]
    return remark((words,), None, cells)._replace(highlights=marks)


def _answered(study: Study, position: Position) -> Study:
    survey = Survey(position)
    study = study._replace(odds=views.chances_of(survey))
    if is_cleared(position):
        return study._replace(remark=remark((say("study.cleared"),)))
    advice = advise(survey)
    reason = advice.slides[0].words if len(advice.slides) == 1 or advice.action == "guess" else ()
    said = remark((*advice.answer, *reason), advice.cell, advice.clues)
    return study._replace(remark=said, explanation=explanation_of(survey, advice))

"""The study mode: a position, with its odds and a hint."""

from typing import Literal, NamedTuple

from ...coach.hints import advise
from ...core.position import FLAG, Position, is_cleared
from ...exchange.exports import Form, export_position
from ...messages import say
from ...solver.survey import Survey
from .. import views
from ..remarks import Remark, Walk, remark, walk_through
from ..views import Chances, Exported

__all__ = ["export"]


class StudyStart(NamedTuple):
    mode: Literal["study"]
    rows: tuple[str, ...]
    mines: int
    mines_left: int
    odds: Chances
    remark: Remark
    walk: Walk | None
    forms: list[Form]


def study_of(position: Position) -> StudyStart:
    survey = Survey(position)
    odds = views.chances_of(survey)
    if is_cleared(position):
        said, walk = remark((say("study.cleared"),)), None
    else:
        advice = advise(survey)
        reason = (
            advice.slides[0].words if len(advice.slides) == 1 or advice.action == "guess" else ()
        )
        said = remark((*advice.answer, *reason), advice.cell, advice.clues)
        walk = walk_through(survey, advice)
    left = position.mines - "".join(position.rows).count(FLAG)
    return StudyStart(
        "study", position.rows, position.mines, left, odds, said, walk, [Form.POSITION]
    )


def export(rows: list[str], mines: int) -> Exported:
    return Exported(export_position(Position.from_rows(rows, mines)))

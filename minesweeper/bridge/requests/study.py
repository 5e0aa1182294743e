"""The study mode: a position, with its odds and a hint."""

from typing import Literal, NamedTuple

from ...core.position import FLAG, Position, is_cleared
from ...exchange.exports import Form, export_position
from ...messages import say
from ...solver.survey import Survey
from .. import views
from ..views import Chances, Exported, Remark

__all__ = ["export"]


class StudyStart(NamedTuple):
    mode: Literal["study"]
    rows: tuple[str, ...]
    mines: int
    mines_left: int
    odds: Chances
    remark: Remark
    forms: list[Form]


def study_of(position: Position) -> StudyStart:
    survey = Survey(position)
    odds = views.chances_of(survey)
    if is_cleared(position):
        remark = views.remark((say("study.cleared"),))
    else:
        remark = views.hint_on(survey).answer
    left = position.mines - "".join(position.rows).count(FLAG)
    return StudyStart("study", position.rows, position.mines, left, odds, remark, [Form.POSITION])


def export(rows: list[str], mines: int) -> Exported:
    return Exported(export_position(Position.from_rows(rows, mines)))

"""The lessons, as data. diagrams.py has the notation; a guess has the safest cells as answers."""

from typing import NamedTuple

from ..core.grid import Cell
from ..messages import say
from ..solver.proofs import Bound, Technique
from ..solver.survey import Known
from .slides import Slide, needs_of
from .tasks import Examiner, Goal, Task


class Idea(NamedTuple):
    """A message, said over the lesson's first task or over a board of its own."""

    message: str
    numbers: tuple[Cell, ...] = ()  # to frame
    diagram: str | None = None
    answers: bool = False  # whether to mark the proven cells around the numbers
    shaded: bool = False  # whether to shade the neighbours of the first number


class Lesson(NamedTuple):
    technique: Technique
    picture: str  # on the path; "_" is a gap
    ideas: tuple[Idea, ...]
    tasks: tuple[Task, ...]  # the coach works the first one out, and the player the others


LESSONS = {
    "numbers": Lesson(
        Technique.ONE_NUMBER,
        "1*1 111",
        (Idea("lesson.numbers.goal"), Idea("lesson.numbers.idea", ((2, 1),), shaded=True)),
        (
            Task(Goal.SAFE, "00000 00111 001ms 001ss"),
            Task(Goal.SAFE, "sm100 11100 00111 001ms"),
            Task(Goal.SAFE, "m1000 11000 11211 sm2ms"),
            Task(Goal.CLEAR, "ssms1 m212m 11011 00000"),
        ),
    ),
    "flags": Lesson(
        Technique.ONE_NUMBER,
        "1F1 111",
        (
            Idea("lesson.flags.idea", diagram="0001sF 1101F# F1023# 1101F*"),
            Idea("lesson.flags.how"),
        ),
        (
            Task(Goal.MINE, "0001sm 1101m# m1023# 1101m*"),
            Task(Goal.MINE, "112mss 1m22m* 11123# 0001m#"),
            Task(Goal.MINE, "000000 110000 F22210 ssmm10 ssss10"),
            Task(Goal.CLEAR, "msmm1s 12332s 001m2s 001s#*"),
        ),
    ),
    "clear-around": Lesson(
        Technique.ONE_NUMBER,
        "Fss 11s",
        (
            Idea("lesson.clear-around.idea", ((2, 2),), answers=True),
            Idea("lesson.clear-around.care", ((2, 2),)),
        ),
        (
            Task(Goal.CHORD, "000000 111000 sF2110 #ssF21 *##s#*"),
            Task(Goal.CHORD, "*s1F10 *ss210 #*m100 ##s100"),
            Task(Goal.CHORD, "s1sm#* sF3F31 *22110 #10000"),
            Task(Goal.CHORD, "#*s##* 12s#*# 01mss# 0112*# 0001##"),
        ),
    ),
    "1-1": Lesson(
        Technique.TWO_NUMBERS,
        "##s 11_",
        (Idea("lesson.1-1.idea", ((0, 2), (1, 2))),),
        (
            Task(Goal.SAFE, "##*## *#s*# 11111 00000"),
            Task(Goal.SAFE, "#*#s*# ##s111 ###100 *#*100"),
            Task(Goal.SAFE, "001#*# 001*## 112s## #*s##*"),
            Task(Goal.SAFE, "###m*# #s2221 #*1000 *#1000"),
        ),
    ),
    "1-2": Lesson(
        Technique.TWO_NUMBERS,
        "s##F _12_",
        (Idea("lesson.1-2.idea", ((2, 3), (3, 3))),),
        (
            Task(Goal.SAFE, "#*##*# #####* smsmss *2212* #1001#"),
            Task(Goal.MINE, "#**s*# ##*m21 ###s20 ###m10"),
            Task(Goal.MINE, "001s#* 112m#* sm32*# #*2###"),
            Task(Goal.SAFE, "###100 #s*100 *s1211 *s#2ms ***###"),
        ),
    ),
    "subtracting": Lesson(
        Technique.TWO_NUMBERS,
        "F##s _21_",
        (Idea("lesson.subtracting.idea", ((2, 0), (2, 1))),),
        (
            Task(Goal.SAFE, "#*2F10 *#3220 #s2F10 ##*221 *##11F"),
            Task(Goal.SAFE, "##1000 #*2222 *sF2FF #*333# ###*##"),
            Task(Goal.SAFE, "*10000 #21100 s3F111 **223F ##s#*m"),
            Task(Goal.MINE, "###**# m#*s## F312FF 110122 000000"),
        ),
    ),
    "1-2-1": Lesson(
        Technique.PATTERN,
        "FsF 121",
        (
            Idea("lesson.1-2-1.idea", ((2, 2), (3, 2), (4, 2)), answers=True),
            Idea(
                "lesson.1-2-1.longer",
                ((0, 1), (1, 1), (2, 1), (3, 1)),
                "smms 1221 0000",
                answers=True,
            ),
        ),
        (
            Task(Goal.SAFE, "#*###*# ssmsmss #21212# *10001*"),
            Task(Goal.MINE, "#**smsm *#22121 ###1000 ##*1000"),
            Task(Goal.SAFE, "##s1000 **m2000 ##m2000 **s1000"),
            Task(Goal.MINE, "001s### 113m#*# 1F3m*## 112s*##"),
        ),
    ),
    "chains": Lesson(
        Technique.CHAIN,
        "#1#1 1#1#",
        (
            Idea("lesson.chains.idea"),
            Idea("lesson.chains.where"),
        ),
        (
            Task(Goal.SAFE, "01Fs## 122*## F22### s*#1#* ###*##"),
            Task(Goal.SAFE, "###m*# ###s31 ###m10 ###s31 *##m*#"),
            Task(Goal.SAFE, "001*#* 001#21 001110 111*21 ms1##*"),
            Task(Goal.SAFE, "#mssss *321ss *#1*#s 1112*s 0001#s"),
        ),
    ),
    "counting": Lesson(
        Technique.MINE_COUNT,
        "1#s 1#s",
        (Idea("lesson.counting.idea"),),
        (
            Task(Goal.SAFE, "00012* 0002F# 0014Fs 001FF# 00123*"),
            Task(Goal.SAFE, "112F3s 1F22Fm 11123s 0001Fs"),
            Task(Goal.SAFE, "#F2110 *34F20 #smF20 sss210"),
            Task(Goal.SAFE, "s*2110 s#4F10 2FF221 *3211F #10011"),
        ),
    ),
    "guessing": Lesson(
        Technique.GUESS,
        "## 11",
        (Idea("lesson.guessing.idea", ((4, 1),), shaded=True), Idea("lesson.guessing.spread")),
        (
            Task(Goal.GUESS, "1*#sss ###s1s ###mss *#*##*"),
            Task(Goal.GUESS, "1*#*#* ####*# ##*sss *#*s1m"),
            Task(Goal.GUESS, "2*#sss *#*m2s #*#sms *#*#*#"),
            Task(Goal.GUESS, "1*s### ##s*3* sss#*# msssss"),
        ),
    ),
}


def demonstration(lesson: Lesson) -> list[tuple[Examiner, Slide]]:
    """The lesson's ideas, and then its first task worked out, each with the board that it is on."""
    example = Examiner(lesson.tasks[0])
    ideas = [
        _shown(idea, Examiner(Task(Goal.CERTAIN, idea.diagram)) if idea.diagram else example)
        for idea in lesson.ideas
    ]
    return [*ideas, *((example, slide) for slide in example.advice().slides)]


def _shown(idea: Idea, example: Examiner) -> tuple[Examiner, Slide]:
    survey, grid = example.survey, example.board.grid
    numbers = tuple(grid.indexes(grid.bits(idea.numbers)))
    around = grid.spread(grid.bits(idea.numbers)) & ~grid.bits(idea.numbers)
    safe, mines = (cells & around & ~survey.flags for cells in example.proven)
    return example, Slide(
        (say(idea.message),),
        Bound(0, 0, 0),
        numbers,
        leading=numbers,
        needs=needs_of(survey, numbers, Known(mines=survey.flags)),
        groups=(Bound.exactly(around, survey.number(numbers[0])),) if idea.shaded else (),
        certain=Known(safe, mines) if idea.answers else Known(),
    )

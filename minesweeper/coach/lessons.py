"""The lessons, as data. diagrams.py has the notation; a guess has the safest cells as answers."""

from typing import NamedTuple

from ..core.grid import Cell
from ..messages import say
from ..solver.proofs import Bound, Technique
from .slides import Slide
from .tasks import Examiner, Goal, Task


class Lesson(NamedTuple):
    technique: Technique
    ideas: tuple[str, ...]  # messages, said over the first task
    tasks: tuple[Task, ...]  # the coach works the first one out, and the player the others
    spotlight: Cell | None = None  # a number whose neighbours are shaded for the last idea


LESSONS = {
    "numbers": Lesson(
        Technique.ONE_NUMBER,
        ("lesson.numbers.goal", "lesson.numbers.idea"),
        (
            Task(Goal.SAFE, "00000 00111 001ms 001ss"),
            Task(Goal.SAFE, "sm100 11100 00111 001ms"),
            Task(Goal.SAFE, "m1000 11000 11211 sm2ms"),
            Task(Goal.CLEAR, "ssms1 m212m 11011 00000"),
        ),
        spotlight=(2, 1),
    ),
    "flags": Lesson(
        Technique.ONE_NUMBER,
        ("lesson.flags.idea", "lesson.flags.how"),
        (
            Task(Goal.MINE, "0001sm 1101m# m1023# 1101m*"),
            Task(Goal.MINE, "112mss 1m22m* 11123# 0001m#"),
            Task(Goal.MINE, "000000 110000 F22210 ssmm10 ssss10"),
            Task(Goal.CLEAR, "msmm1s 12332s 001m2s 001s#*"),
        ),
    ),
    "clear-around": Lesson(
        Technique.ONE_NUMBER,
        ("lesson.clear-around.idea", "lesson.clear-around.care"),
        (
            Task(Goal.CHORD, "000000 111000 sF2110 #ssF21 *##s#*"),
            Task(Goal.CHORD, "*s1F10 *ss210 #*m100 ##s100"),
            Task(Goal.CHORD, "s1sm#* sF3F31 *22110 #10000"),
            Task(Goal.CHORD, "#*s##* 12s#*# 01mss# 0112*# 0001##"),
        ),
    ),
    "1-1": Lesson(
        Technique.TWO_NUMBERS,
        ("lesson.1-1.idea",),
        (
            Task(Goal.SAFE, "##*## *#s*# 11111 00000"),
            Task(Goal.SAFE, "#*#s*# ##s111 ###100 *#*100"),
            Task(Goal.SAFE, "001#*# 001*## 112s## #*s##*"),
            Task(Goal.SAFE, "###m*# #s2221 #*1000 *#1000"),
        ),
    ),
    "1-2": Lesson(
        Technique.TWO_NUMBERS,
        ("lesson.1-2.idea",),
        (
            Task(Goal.SAFE, "#*##*# #####* smsmss *2212* #1001#"),
            Task(Goal.MINE, "#**s*# ##*m21 ###s20 ###m10"),
            Task(Goal.MINE, "001s#* 112m#* sm32*# #*2###"),
            Task(Goal.SAFE, "###100 #s*100 *s1211 *s#2ms ***###"),
        ),
    ),
    "subtracting": Lesson(
        Technique.TWO_NUMBERS,
        ("lesson.subtracting.idea",),
        (
            Task(Goal.SAFE, "#*2F10 *#3220 #s2F10 ##*221 *##11F"),
            Task(Goal.SAFE, "##1000 #*2222 *sF2FF #*333# ###*##"),
            Task(Goal.SAFE, "*10000 #21100 s3F111 **223F ##s#*m"),
            Task(Goal.MINE, "###**# m#*s## F312FF 110122 000000"),
        ),
    ),
    "1-2-1": Lesson(
        Technique.PATTERN,
        ("lesson.1-2-1.idea", "lesson.1-2-1.longer"),
        (
            Task(Goal.SAFE, "#*###*# ssmsmss #21212# *10001*"),
            Task(Goal.MINE, "#**smsm *#22121 ###1000 ##*1000"),
            Task(Goal.SAFE, "##s1000 **m2000 ##m2000 **s1000"),
            Task(Goal.MINE, "001s### 113m#*# 1F3m*## 112s*##"),
        ),
    ),
    "chains": Lesson(
        Technique.CHAIN,
        ("lesson.chains.idea",),
        (
            Task(Goal.SAFE, "01Fs## 122*## F22### s*#1#* ###*##"),
            Task(Goal.SAFE, "###m*# ###s31 ###m10 ###s31 *##m*#"),
            Task(Goal.SAFE, "001*#* 001#21 001110 111*21 ms1##*"),
            Task(Goal.SAFE, "#mssss *321ss *#1*#s 1112*s 0001#s"),
        ),
    ),
    "counting": Lesson(
        Technique.MINE_COUNT,
        ("lesson.counting.idea",),
        (
            Task(Goal.SAFE, "00012* 0002F# 0014Fs 001FF# 00123*"),
            Task(Goal.SAFE, "112F3s 1F22Fm 11123s 0001Fs"),
            Task(Goal.SAFE, "#F2110 *34F20 #smF20 sss210"),
            Task(Goal.SAFE, "s*2110 s#4F10 2FF221 *3211F #10011"),
        ),
    ),
    "guessing": Lesson(
        Technique.GUESS,
        ("lesson.guessing.idea", "lesson.guessing.spread"),
        (
            Task(Goal.GUESS, "1*#sss ###s1s ###mss *#*##*"),
            Task(Goal.GUESS, "1*#*#* ####*# ##*sss *#*s1m"),
            Task(Goal.GUESS, "2*#sss *#*m2s #*#sms *#*#*#"),
            Task(Goal.GUESS, "1*s### ##s*3* sss#*# msssss"),
        ),
    ),
}


def demonstration(lesson: Lesson, example: Examiner) -> list[Slide]:
    """The lesson's ideas, and then its first task worked out."""
    slides = [Slide((say(idea),), Bound(0, 0, 0)) for idea in lesson.ideas]
    if lesson.spotlight:
        grid = example.board.grid
        (at,) = grid.indexes(grid.bit(*lesson.spotlight))
        around = Bound.exactly(grid.spread(1 << at) ^ 1 << at, example.survey.number(at))
        slides[-1] = slides[-1]._replace(numbers=(at,), leading=(at,), groups=(around,))
    return slides + example.advice().slides

"""Choose the technique of the next puzzle in a mix."""

from collections.abc import Sequence
from random import Random

from ..solver.proofs import Technique
from .learning import Skill

READY_AFTER = 3  # right answers at one technique, before the mix brings in the next


def next_technique(
    skills: Sequence[Skill], taught: set[Technique], now_ms: int, random: Random
) -> Technique:
    """A technique that is due, or else a random one already met, favouring the weaker."""
    if due := [skill for skill in skills if skill.due_ms is not None and skill.due_ms <= now_ms]:
        return min(due, key=lambda skill: skill.due_ms or 0).technique
    met = [
        skill
        for easier, skill in zip([None, *skills], skills, strict=False)
        if not easier
        or easier.right >= READY_AFTER
        or skill.technique in taught
        or skill.tried
        or skill.slips
    ]
    return random.choices(met, [_weakness(skill) ** 2 for skill in met])[0].technique


def _weakness(skill: Skill) -> float:
    """The share of misses, which starts at a half and never reaches zero."""
    misses = skill.tried - skill.right + skill.slips
    return (misses + 2) / (skill.tried + skill.slips + 4)

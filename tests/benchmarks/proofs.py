"""How the proofs that need three numbers or more are set out, over many Expert games."""

from collections import defaultdict
from statistics import median

from minesweeper import EXPERT, hint

from .positions import standstills

GAMES = 3000


def form_of(advice):
    if "no layout" in advice.text:
        return f"{advice.technique}, a bare claim"
    if advice.technique == "mine-count":
        return "mine-count, after supposing" if advice.steps[0].supposed else "mine-count, a sum"
    return advice.technique


def main():
    steps = defaultdict(list)
    for position in standstills(EXPERT, GAMES):
        advice = hint(position)
        steps[form_of(advice)].append(len(advice.steps))
    print(f"{'':30}{'proofs':>8}{'median steps':>14}{'most':>6}")
    for form, counts in sorted(steps.items()):
        print(f"{form:30}{len(counts):8}{median(counts):14.0f}{max(counts):6}")
    without_count = sum(len(counts) for form, counts in steps.items() if "count" not in form)
    print(f"Chains are {len(steps['chain']) / without_count:.1%} of those without the count.")


if __name__ == "__main__":
    main()

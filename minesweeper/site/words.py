"""Hands the catalogue to the page: parsed, and split into the first paint's part and the rest."""

import json

from ..messages.catalogue import english
from ..messages.patterns import Pattern, parse_pattern

FIRST_PAINT = ("bar.", "board.", "level.", "play.", "start.")
# Of the families that name a cell, those that a board can have before Python is up.
_FIRST_NAMES = ("cell.covered", "cell.flag", "cell.blank", "highlight.start", "highlight.waiting")


def words_module(*, first: bool) -> str:
    patterns = {
        message_id: compact(parse_pattern(source))
        for message_id, source in english().items()
        if (message_id.startswith(FIRST_PAINT) or message_id in _FIRST_NAMES) == first
    }
    return f"export default {json.dumps(patterns)};"


def compact(pattern: Pattern) -> object:
    """The shape in web/element/generated.d.ts, which leaves out whatever is empty."""
    if all(isinstance(part, str) for part in pattern):
        return "".join(map(str, pattern))
    parts: list[object] = []
    for part in pattern:
        if isinstance(part, str):
            parts.append(part)
        elif part.branches:
            branches = {name: compact(branch) for name, branch in part.branches.items()}
            parts.append([part.name, part.style, branches])
        else:
            parts.append([part.name] if part.style == "text" else [part.name, part.style])
    return parts

"""The part of ICU MessageFormat that the catalogue uses: arguments, numbers, plurals and choices.

The build hands the parsed patterns to the page, which only has to fill them.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

Argument = str | int | float


class Blank(NamedTuple):
    """A place for an argument. `style` is "text", "plural", "select" or one of `_NUMBERS`."""

    name: str
    style: str
    branches: "dict[str, Pattern]"


Pattern = list[str | Blank]

_NUMBERS = {"number": "{:,}", "::.0": "{:,.1f}", "::.00": "{:,.2f}", "percent": "{:.0%}"}
_TEXT = re.compile(r"[^{}#']+|#|''?")
# An apostrophe before a sign that has a meaning quotes all up to the next single one.
_QUOTED = re.compile(r"'([{}#](?:[^']|'')*)'?")
_BLANK = re.compile(
    r"\{\s*(\w+)\s*(?:,\s*(?:(plural|select)\s*,|(number)\s*(?:,\s*(percent|::\.00?))?))?\s*"
)
_BRANCH = re.compile(r"(=?[\w-]+)\s*\{")


@cache
def parse_pattern(source: str) -> Pattern:
    pattern, end = _parse(source, 0, counted=None)
    if end < len(source):
        raise _unreadable(source, end)
    return pattern


def _parse(source: str, at: int, counted: str | None) -> tuple[Pattern, int]:
    """Read up to a closing brace. In a plural's own branches, `#` stands for `counted`."""
    pattern: Pattern = []
    while True:
        if (quoted := _QUOTED.match(source, at)) and (counted or quoted[1][0] != "#"):
            pattern.append(quoted[1].replace("''", "'"))
            at = quoted.end()
        elif text := _TEXT.match(source, at):
            is_count = counted and text[0] == "#"
            pattern.append(
                Blank(str(counted), "number", {}) if is_count else text[0].replace("''", "'")
            )
            at = text.end()
        elif opening := _BLANK.match(source, at):
            name, choice, number, style = opening.groups()
            branches, at = {}, opening.end()
            while choice and (branch := _BRANCH.match(source, at)):
                inner = name if choice == "plural" else None
                branches[branch[1]], at = _parse(source, branch.end(), inner)
                at = _close(source, at)
                at += len(source[at:]) - len(source[at:].lstrip())
            if choice and "other" not in branches:
                raise _unreadable(source, at)
            pattern.append(Blank(name, choice or style or number or "text", branches))
            at = _close(source, at)
        else:
            return pattern, at


def _close(source: str, at: int) -> int:
    if not source.startswith("}", at):
        raise _unreadable(source, at)
    return at + 1


def _unreadable(source: str, at: int) -> ValueError:
    return ValueError(f"The message {source!r} cannot be read from character {at + 1} on.")


def fill(pattern: Pattern, args: Mapping[str, Argument]) -> str:
    """The pattern with its arguments, by the plurals and numbers of English."""
    return "".join(part if isinstance(part, str) else _filled(part, args) for part in pattern)


def _filled(blank: Blank, args: Mapping[str, Argument]) -> str:
    name, style, branches = blank
    value = args[name]
    if branches:
        exact = f"={value}" if style == "plural" else str(value)
        form = "one" if style == "plural" and value in (1, -1) else "other"
        return fill(branches.get(exact, branches.get(form, branches["other"])), args)
    if style == "percent":
        return percent(float(value))
    return str(value) if style == "text" else _NUMBERS[style].format(value)


def percent(chance: float) -> str:
    """A chance in whole percent, which never rounds to a certainty."""
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    return _NUMBERS["percent"].format(chance)

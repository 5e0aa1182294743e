"""Versioned JSON, the shape of everything that is stored, and checked access to its parts."""

import datetime
import json
from typing import Any, TypeVar

from ..errors import FormatError
from ..messages import say
from .limits import MAX_DOCUMENT_CHARS, MAX_NUMBER, is_whole

T = TypeVar("T")


def dump(kind: str, version: int, **fields: object) -> str:
    document = {"format": f"minesweeper-{kind}", "version": version, **fields}
    return json.dumps(document, separators=(",", ":"))


def parse(text: str, what: str, limit: int = MAX_DOCUMENT_CHARS) -> "Fields":
    """The JSON object in `text`. Errors call it `what`."""
    if not isinstance(text, str):
        raise FormatError(f"The {what} must be text, not {type(text).__name__}.")
    if len(text) > limit:
        raise FormatError(say("error.document.too-large", what=what, limit=limit))
    try:
        return Fields(json.loads(text.removeprefix("\ufeff")), what)
    except (ValueError, RecursionError):
        raise FormatError(say("error.document.cut-short", what=what)) from None


def load(text: str, kind: str, version: int, limit: int = MAX_DOCUMENT_CHARS) -> "Fields":
    fields = parse(text, kind, limit)
    if fields.raw.get("format") != f"minesweeper-{kind}":
        raise FormatError(say("error.document.other", what=kind))
    fields.check_version(version)
    return fields


def is_date(text: str) -> bool:
    """Whether it is a calendar date, written as YYYY-MM-DD."""
    try:
        return datetime.date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


class Fields:
    """An untrusted JSON object. Each getter checks its value, or raises `FormatError`."""

    def __init__(self, raw: object, what: str) -> None:
        self._what = what
        if not isinstance(raw, dict):
            raise self.damaged("content")
        self.raw: dict[str, Any] = raw

    def damaged(self, name: str) -> FormatError:
        return FormatError(say("error.document.field", what=self._what, field=repr(name[:40])))

    def check_version(self, newest: int) -> None:
        if self.number("version", low=1) > newest:
            raise FormatError(say("error.document.newer", what=self._what))

    def has(self, name: str) -> bool:
        return self.raw.get(name) is not None

    def get(self, name: str, kind: type[T]) -> T:
        value = self.raw.get(name)
        if not isinstance(value, kind):
            raise self.damaged(name)
        return value

    def optional(self, name: str, kind: type[T]) -> T | None:
        return self.get(name, kind) if self.has(name) else None

    def flag(self, name: str) -> bool:
        return bool(self.optional(name, bool))

    def number(self, name: str, low: int = 0, high: int = MAX_NUMBER) -> int:
        value = self.get(name, int)
        if not (is_whole(value) and low <= value <= high):
            raise self.damaged(name)
        return value

    def numbers(self, name: str, most: int) -> list[int]:
        values = self.get(name, list)
        if len(values) > most or not all(is_whole(n) and 0 <= n <= MAX_NUMBER for n in values):
            raise self.damaged(name)
        return values

    def choice(self, name: str, choices: type[T]) -> T:
        """The member of an enumeration that the field names."""
        try:
            return choices(self.get(name, str))  # type: ignore[call-arg]
        except ValueError:
            raise self.damaged(name) from None

    def date(self, name: str) -> str:
        if not is_date(text := self.get(name, str)):
            raise self.damaged(name)
        return text

    def parts(self, name: str) -> "list[Fields]":
        return [Fields(raw, self._what) for raw in self.get(name, list)]

    def part(self, name: str) -> "Fields":
        return Fields(self.get(name, dict), self._what)

    def alike(self, raw: dict[str, Any]) -> "Fields":
        """Other values, whose errors name the same document."""
        return Fields(raw, self._what)

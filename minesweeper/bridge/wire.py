"""Between JSON and typed values. A named tuple travels as an object, and bytes as base64."""

import base64
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from ..formats.documents import Fields
from ..formats.limits import MAX_NUMBER, is_whole


@cache
def camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(map(str.capitalize, others))


@cache
def parameters_of(maker: Any) -> dict[str, Any]:
    """The type of each parameter of a function, or of each field of a named tuple."""
    return {name: kind for name, kind in get_type_hints(maker).items() if name != "return"}


def arguments_for(maker: Any, fields: Fields) -> dict[str, Any]:
    arguments = {}
    for name, kind in parameters_of(maker).items():
        try:
            arguments[name] = _read(kind, fields.raw.get(camel_case(name)))
        except (TypeError, ValueError):
            raise fields.damaged(camel_case(name)) from None
    return arguments


def _read(kind: Any, raw: Any) -> Any:
    """`raw` as a value of this type. Raises TypeError or ValueError if it does not fit."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return None if raw is None and NoneType in parts else _read(parts[0], raw)
    if origin is list:
        return [_read(parts[0], item) for item in _checked(list, raw)]
    if origin is tuple:
        return tuple(_read(*pair) for pair in zip(parts, _checked(list, raw), strict=True))
    if issubclass(kind, tuple):
        return kind(**arguments_for(kind, Fields(raw, "request")))
    if issubclass(kind, StrEnum):
        return kind(raw)
    if kind is bytes:
        return base64.b64decode(_checked(str, raw), validate=True)
    if kind in (int, float):
        # JavaScript writes 1.0 as 1.
        is_number = is_whole(raw) or (kind is float and isinstance(raw, float))
        if not (is_number and 0 <= raw <= MAX_NUMBER):
            raise ValueError(raw)
        return raw
    return _checked(kind, raw)


def _checked(kind: type, raw: Any) -> Any:
    if not isinstance(raw, kind):
        raise TypeError(raw)
    return raw


def plain(value: Any) -> Any:
    """The value as `json` can write it."""
    if hasattr(value, "_asdict"):
        return {camel_case(name): plain(part) for name, part in value._asdict().items()}
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    # Rows and odds are long, and plain already.
    if isinstance(value, list | tuple) and value and isinstance(value[0], tuple):
        return [plain(item) for item in value]
    return value

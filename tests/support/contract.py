"""Writes the bridge's requests and replies as TypeScript. Run it with `tests/run --types`."""

import json
import pkgutil
from enum import StrEnum
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from minesweeper.bridge import requests, requests_of
from minesweeper.bridge.views import Refused
from minesweeper.bridge.wire import camel_case, parameters_of

from .toolbox import ROOT

DECLARATIONS = ROOT / "web" / "element" / "bridge" / "bridge.d.ts"

_HEADING = (
    "// Written from minesweeper/bridge/ by `tests/run --types`. Change the Python, not this.\n"
)
_PRIMITIVES = {
    str: "string",
    bytes: "string",
    bool: "boolean",
    int: "number",
    float: "number",
    NoneType: "null",
}


def all_requests():
    return {
        f"{group.name}.{name}": function
        for group in pkgutil.iter_modules(requests.__path__)
        for name, function in requests_of(group.name).items()
    }


def declarations():
    named = {}
    entries = [
        f'  "{op}": {{\n    fields: {{\n{_members(function, named, 6)}    }};\n'
        f"    reply: {_type(get_type_hints(function)['return'], named)};\n  }};\n"
        for op, function in all_requests().items()
    ]
    _type(Refused, named)
    table = f"export interface Requests {{\n{''.join(entries)}}}\n"
    return "\n".join([_HEADING, table, *(named[name] for name in sorted(named))])


def _members(maker, named, indent):
    return "".join(
        f"{' ' * indent}{camel_case(name)}: {_type(kind, named)};\n"
        for name, kind in parameters_of(maker).items()
    )


def _type(kind, named):
    """The TypeScript for a type. Those that have names are declared in `named` on the way."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    inner = [_type(part, named) for part in parts if part is not ...]
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(inner))
    if origin is dict:
        return f"Record<{', '.join(inner)}>"
    if origin is list or ... in parts:
        return f"({inner[0]})[]" if "|" in inner[0] else f"{inner[0]}[]"
    if origin is tuple:
        return f"[{', '.join(inner)}]"
    if kind in _PRIMITIVES:
        return _PRIMITIVES[kind]
    name = kind.__name__
    if issubclass(kind, StrEnum):
        named[name] = f"export type {name} = {' | '.join(map(json.dumps, kind))};\n"
    else:
        named[name] = f"export interface {name} {{\n{_members(kind, named, 2)}}}\n"
    return name


if __name__ == "__main__":
    DECLARATIONS.write_text(declarations(), encoding="utf-8")

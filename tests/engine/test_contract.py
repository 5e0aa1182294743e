"""Python's requests and replies, and the page's types for them, are one contract."""

from enum import StrEnum
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from minesweeper.bridge import handle
from minesweeper.bridge.views import Refused
from minesweeper.bridge.wire import camel_case, parameters_of
from support.contract import DECLARATIONS, all_requests, declarations
from support.tour import tour

AS_JSON = {bytes: [str], float: [float, int], NoneType: [NoneType]}


def fits(value, kind):
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return value in parts
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin is dict:
        return isinstance(value, dict) and all(fits(item, parts[1]) for item in value.values())
    if origin in (list, tuple):
        if not isinstance(value, list):
            return False
        kinds = parts[:1] * len(value) if origin is list or ... in parts else parts
        return len(kinds) == len(value) and all(map(fits, value, kinds))
    if issubclass(kind, tuple):
        fields = {camel_case(name): part for name, part in parameters_of(kind).items()}
        has_all = isinstance(value, dict) and value.keys() == fields.keys()
        return has_all and all(fits(value[name], part) for name, part in fields.items())
    if issubclass(kind, StrEnum):
        return value in list(kind)
    return type(value) in AS_JSON.get(kind, [kind])


def test_the_page_has_the_types_that_python_has():
    assert DECLARATIONS.read_text("utf-8") == declarations(), "Run tests/run --types"


def test_the_tour_makes_every_request_and_each_reply_is_what_its_type_says():
    requests, replies = all_requests(), tour(handle)
    assert {op for op, reply in replies if "error" not in reply} == requests.keys()
    for op, reply in replies:
        promised = Refused if "error" in reply else get_type_hints(requests[op])["return"]
        assert fits(reply.get("error", reply), promised), (op, reply)

"""The page's only entry point: a JSON request in, a JSON reply out.

The request `"play.click"` is the function `click` in `requests/play.py`. Its parameters and its
result are the contract, from which `web/element/bridge/bridge.d.ts` is written. A request
with `isSlice` is background work, and is refused as soon as it proves too long.
"""

import json
from contextlib import nullcontext, suppress
from importlib import import_module
from types import FunctionType

from ..errors import MinesweeperError, words_of
from ..formats.documents import Fields, parse
from ..solver.budget import one_slice
from .views import Refused
from .wire import arguments_for, plain

MAX_REQUEST_CHARS = 25_000_000  # the largest part of a backup, with every quotation mark escaped


def handle(request: str) -> str:
    """Bad input comes back as `{"error": Refused}`. Any other exception is a bug."""
    try:
        fields = parse(request, "request", MAX_REQUEST_CHARS)
        answer = _function_for(fields)
        with one_slice() if fields.raw.get("isSlice") else nullcontext():
            reply = plain(answer(**arguments_for(answer, fields)))
    except MinesweeperError as error:
        reply = {"error": plain(Refused(type(error).__name__, words_of(error)))}
    return json.dumps(reply, separators=(",", ":"))


def requests_of(group: str) -> dict[str, FunctionType]:
    """The functions that a file in `requests/` lists in its `__all__`."""
    module = import_module(f"{__name__}.requests.{group}")
    return {name: getattr(module, name) for name in module.__all__}


def _function_for(fields: Fields) -> FunctionType:
    group, _, name = fields.get("op", str).partition(".")
    if group.isalpha() and group.isascii():
        with suppress(KeyError, ModuleNotFoundError):
            return requests_of(group)[name]
    raise fields.damaged("op")

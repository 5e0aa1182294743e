"""Finds a bot by its name."""

import importlib
import sys
import sysconfig
import traceback
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from ..bots.playing import Bot, hints, in_words
from ..errors import SettingsError


def find_bot(name: str | None) -> Bot:
    """`MODULE:FUNCTION`, where the module may be in the current folder, or be a file's path."""
    if not name:
        return hints
    module, _, function = name.rpartition(":")
    if not (module and function):
        raise SettingsError(f"Name the bot as MODULE:FUNCTION, such as mybot:play, not {name!r}.")
    file = Path(module if module.endswith(".py") else f"{module}.py")
    is_file = module.endswith(".py") or file.is_file()
    sys.path.insert(0, str(file.parent.resolve()))
    try:
        bot = getattr(_load(file) if is_file else importlib.import_module(module), function)
    except (Exception, SystemExit) as error:
        raise SettingsError(f"Could not load the bot {name}. {cause_of(error)}") from None
    if not callable(bot):
        raise SettingsError(f"The bot {name} is not a function.")
    return bot  # type: ignore[no-any-return]


def _load(file: Path) -> ModuleType:
    """By its path, since its name may be that of a module which is loaded already."""
    name = f"bot_{file.stem}" if file.stem in sys.modules else file.stem
    loader = SourceFileLoader(name, str(file))
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file)
    loader.exec_module(module)
    return module


def cause_of(error: BaseException) -> str:
    """The error in words, with the last line of the bot's own code that it passed through."""
    others = [str(Path(__file__).parents[1]), *map(sysconfig.get_path, ("stdlib", "purelib"))]
    places = [
        f" ({Path(frame.filename).name}, line {frame.lineno})"
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith("<")
        and not any(map(Path(frame.filename).is_relative_to, others))
    ]
    return in_words(error) + "".join(places[-1:])

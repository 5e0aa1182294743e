"""Hands the catalogues to the page, parsed. A language is found by its file."""

import json
from pathlib import Path

from .. import messages
from ..messages.patterns import Pattern, parse_pattern
from .errors import BuildError

CATALOGUES = Path(messages.__file__).parent
FIRST_PAINT = ("bar.", "board.", "level.", "play.", "start.")
# Of the families that name a cell, those that a board can have before Python is up.
_FIRST_NAMES = ("cell.covered", "cell.flag", "cell.blank", "highlight.start", "highlight.waiting")


def word_modules(folder: Path = CATALOGUES) -> dict[str, str]:
    """English is in two parts: what the first paint needs, and the rest."""
    catalogues = {path.stem.lower(): _read(path) for path in sorted(folder.glob("*.json"))}
    english = catalogues["en"]
    first = {key: it for key, it in english.items() if _is_first(key)}
    names = {
        language: words.get("language.name", language) for language, words in catalogues.items()
    }
    later = {language: english | words for language, words in catalogues.items()}
    later["en"] = {key: it for key, it in english.items() if key not in first}
    loaders = ", ".join(f'"{language}": () => import("words-{language}")' for language in later)
    return {
        "#words": f"export const FIRST_WORDS = {json.dumps(first)}, LANGUAGES = {list(later)};",
        "#catalogues": f"export const CATALOGUES = {{{loaders}}}, LANGUAGE_NAMES = {names};",
        **{
            f"words-{name}": f"export default {json.dumps(words)};" for name, words in later.items()
        },
    }


def _is_first(message_id: str) -> bool:
    return message_id.startswith(FIRST_PAINT) or message_id in _FIRST_NAMES


def _read(path: Path) -> dict[str, object]:
    try:
        sources = json.loads(path.read_bytes())
        return {key: compact(parse_pattern(source)) for key, source in sources.items()}
    except (ValueError, TypeError, AttributeError) as error:
        raise BuildError(f"The catalogue {path.name} cannot be read. {error}") from error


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

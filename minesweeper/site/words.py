"""Hands the catalogues to the page, parsed. A language is found by its file."""

import json
from pathlib import Path

from .. import messages
from ..messages.patterns import Pattern, parse_pattern
from .errors import BuildError

CATALOGUES = Path(messages.__file__).parent


def word_modules(*folders: Path) -> dict[str, str]:
    """English is in the script. Each other language is a module that loads when it is wanted."""
    catalogues: dict[str, dict[str, object]] = {}
    for folder in folders:
        for path in sorted(folder.glob("*.json")):
            catalogues.setdefault(path.stem.lower(), {}).update(_read(path))
    names = {tag: words.get("language.name", tag) for tag, words in catalogues.items()}
    english = catalogues.pop("en")
    loaders = ", ".join(f'"{tag}": () => import("words-{tag}")' for tag in catalogues)
    return {
        "#catalogues": f"export const ENGLISH = {json.dumps(english)}, "
        f"CATALOGUES = {{{loaders}}}, LANGUAGE_NAMES = {json.dumps(names)};",
        **{f"words-{tag}": f"export default {json.dumps(it)};" for tag, it in catalogues.items()},
    }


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

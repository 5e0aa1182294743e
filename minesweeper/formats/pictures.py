"""A board as SVG, for notebooks. It has its own background, so it suits any theme."""

from collections.abc import Callable, Collection, Sequence

from ..messages.patterns import percent

_Cell = tuple[int, int]

_SIDE = 28  # of a cell, with its gap
_MARGIN = 22  # holds the coordinates
_WIDEST = 900
_GROUND, _COVERED, _OPEN, _INK, _FAINT = "#ffffff", "#b9c6dc", "#eef1f6", "#1c2433", "#667085"
_RED, _ACCENT, _CLUE = "#c62828", "#1d4ed8", "#d97706"
NUMBER_COLOURS = ["", "#1d4ed8", "#15803d", _RED, "#5b21b6", "#9a3412", "#0e7490", _INK, _FAINT]

_MINE = '<circle cx="13" cy="13" r="5.5"/><path d="M13 4v18M4 13h18M7 7l12 12M19 7 7 19"/>'
_FLAG = f'<path d="M9 21V5l11 4.5L9 14" fill="{_RED}" stroke="{_INK}" stroke-linejoin="round"/>'
_CROSS = f'<path d="M5 5l16 16M21 5 5 21" stroke="{_INK}" stroke-width="2"/>'
_LOOKS = {
    "#": (_COVERED, ""),
    "F": (_COVERED, _FLAG),
    "M": (_COVERED, _FLAG),
    "X": (_COVERED, _FLAG + _CROSS),
    "*": (_COVERED, f'<g fill="{_INK}" stroke="{_INK}" stroke-width="1.5">{_MINE}</g>'),
    "!": (_RED, f'<g fill="{_GROUND}" stroke="{_GROUND}" stroke-width="1.5">{_MINE}</g>'),
}


def svg(
    rows: Sequence[str],
    title: str,
    *,
    odds: Callable[[int, int], float] | None = None,
    clues: Collection[_Cell] = (),
    target: _Cell | None = None,
) -> str:
    """`rows` have the symbols of a game. With `odds`, covered cells make a heat map."""
    width, height = (_MARGIN + _SIDE * cells + 4 for cells in (len(rows[0]), len(rows)))
    scale = min(1, _WIDEST / width)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {width} {height}" '
        f'width="{width * scale:.0f}" height="{height * scale:.0f}" '
        f'font-family="system-ui, sans-serif" text-anchor="middle"><title>{title}</title>',
        f'<rect width="{width}" height="{height}" rx="6" fill="{_GROUND}"/>',
        *(_at(x, -1, _text(x, _FAINT, 10, down=22)) for x in range(len(rows[0]))),
        *(_at(-1, y, _text(y, _FAINT, 10, across=17)) for y in range(len(rows))),
    ]
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            fill, face = _heat(odds(x, y)) if odds and symbol in "#F" else _look(symbol)
            parts.append(_at(x, y, f'<rect width="26" height="26" rx="4" fill="{fill}"/>{face}'))
    rings = [*((clue, _CLUE) for clue in clues), *([(target, _ACCENT)] if target else [])]
    for cell, colour in rings:
        ring = (
            f'<rect width="26" height="26" rx="4" fill="none" stroke="{colour}" stroke-width="3"/>'
        )
        parts.append(_at(*cell, ring))
    return "".join([*parts, "</svg>"])


def escape(text: object) -> str:
    """Importing `html` for this would add its table of entities to every visitor's download."""
    return str(text).replace("&", "&amp;").replace("<", "&lt;")


def _look(symbol: str) -> tuple[str, str]:
    if symbol in _LOOKS:
        return _LOOKS[symbol]
    return _OPEN, _text(symbol, NUMBER_COLOURS[int(symbol)], 16, down=19) if symbol != "0" else ""


def _heat(chance: float) -> tuple[str, str]:
    """Green is proven safe. From there a cell only darkens, which needs no colour vision."""
    label = percent(chance).removesuffix("%")
    if chance == 0:
        return "#9be3b5", _text(label, _INK, 10)
    fill = f"hsl({48 * (1 - chance):.0f},90%,{88 - 52 * chance:.0f}%)"
    return fill, _text(label, _GROUND if chance > 0.8 else _INK, 10)


def _text(text: object, colour: str, size: int, across: int = 13, down: int = 17) -> str:
    look = f'fill="{colour}" font-size="{size}" font-weight="600"'
    return f'<text x="{across}" y="{down}" {look}>{escape(text)}</text>'


def _at(x: int, y: int, drawing: str) -> str:
    return f'<g transform="translate({_MARGIN + _SIDE * x} {_MARGIN + _SIDE * y})">{drawing}</g>'

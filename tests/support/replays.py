"""Small writers of tournament replays, so that the tests need no other player's files.

`replay_of(game, "avf")` is the usual way in. The writers themselves take a layout's rows and
events of `(at_ms, what, cell)`. `what` is a key of `CODES`, or of `SHOWN`, which only RMV keeps.
"""

from functools import partial
from math import cos, sin, sqrt
from struct import pack

from minesweeper import Game

# Left, right and middle, pressed (c) or released (r). Those after "mr" are EVF's alone.
CODES = {
    what: code
    for code, what in enumerate("mv lc lr rc rr mc mr pf cc l r m".split(), 1)  # noqa: SIM905
}
SHOWN = {"covered": 11, "question": 12, "flag": 13, "open": 18}
_AVF_CODES = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "shift-lc": 11}
_PRESSES = {"reveal": "lc lr", "flag": "rc rr", "chord": "lc rc rr lr"}


def replay_of(game, form, name=b"Ada", **options):
    """This game, which has no undo, in one of `FORMS`. AVF and MVF keep hundredths of a second."""
    won = game.status == "won"
    return FORMS[form](game.layout.rows, events_of(game), name=name, won=won, **options)


def events_of(game):
    again, events = Game.from_layout(game.layout), []
    for at_ms, action, cell in filter(lambda move: move.cell, game.moves):
        before = again.position.rows
        getattr(again, action)(*cell)
        events += [(at_ms, what, cell) for what in ["mv", *_PRESSES[action].split()]]
        for y, row in enumerate(again.position.rows):
            changed = [(x, seen) for x, seen in enumerate(row) if seen != before[y][x]]
            looks = {"#": "covered", "F": "flag"}
            events += [(at_ms, looks.get(seen, "open"), (x, y)) for x, seen in changed]
    return events


def _mines(rows):
    return [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "*"]


def _mouse(events, side=16):
    """In pixels, at the middle of each cell."""
    return [
        (at_ms, what, side * x + side // 2, side * y + side // 2)
        for at_ms, what, (x, y) in events
        if what not in SHOWN
    ]


def _stated_ms(events):
    """The time that a file states. It counts from the first release of the left button."""
    began = next((at_ms for at_ms, what, _ in events if what == "lr"), 0)
    return events[-1][0] - began if events else 0


def avf(rows, events, *, name=b"", won=False, marks=False, padding=b"\x0c\n\x0c\x07\x06"):
    """AVF does not say whether the game was won."""
    width, height, mines = len(rows[0]), len(rows), _mines(rows)
    level = {(8, 8, 10): 3, (16, 16, 40): 4, (30, 16, 99): 5}.get((width, height, len(mines)), 6)
    data = b"4\x1e\x08\n\x1c" + bytes([level])
    size = ""
    if level == 6:
        data += pack(">BBH", width - 1, height - 1, len(mines))
        size = f"W{width}H{height}M{len(mines)}|"
    data += b"".join(bytes([y + 1, x + 1]) for x, y in mines)
    dates = "3.9.2025.17:00:08:6660|3.17:00:14:081"
    summary = f"[{level - 3}|{size}{dates}|B1T{_stated_ms(events) / 1000 + 1:.2f}]"
    data += b"\7\x0b\xd3\xd3\xd4O\x1f" + b"\6" * 11  # ms-toollib looks for a mark among these
    data += bytes([17 if marks else 127, len(summary)]) + summary.encode()
    data += padding
    for at_ms, what, *place in _mouse(events):
        (x_high, x), (y_high, y) = (divmod(pixels % 65536, 256) for pixels in place)
        high, low = divmod(at_ms // 1000 + 1, 256)
        data += bytes([_AVF_CODES[what], x_high, low, x, at_ms % 1000 // 10, y_high, high, y])
    data += b"\1\0\0\0\0\0\0\0" * 2 + b"\rcs=0123456789abcdef"
    return data + b"\rSkin: 3.1\r" + name + b"\rMinesweeper Arbiter 0.52.3. Copyright"


def evf(rows, events, *, version=3, name=b"", won=False, marks=False, mode=0, side=16):
    cells = "".join(rows)
    data = bytes([version, 0x80 * won]) + bytes([0x80 * (not marks)]) * (version >= 3)
    data += pack(">BBHBHH", len(rows), len(rows[0]), cells.count("*"), side, mode, 1)
    if version == 4:
        data += pack(">I2sQQ", _stated_ms(events), b"XX", 1, 2) + b"Tests\0" + name + b"\0\0\0"
        data += pack(">H", 2) + b"id"
    else:
        texts = [b"Tests", name, b"", b"", b"1", b"2", b"XX", *[b"id"] * (version >= 2)]
        data += _stated_ms(events).to_bytes(3) + b"".join(text + b"\0" for text in texts)
    bits = cells.replace("*", "1").replace(".", "0") + "0" * (-len(cells) % 8)
    data += int(bits, 2).to_bytes(len(bits) // 8)
    if version == 4:
        return data + b"\0\0" + _changes(_mouse(events, side)) + b"\0\0\0"
    for at_ms, what, x, y in _mouse(events, side):
        data += bytes([CODES[what]]) + at_ms.to_bytes(3) + pack(">hh", x, y)
    return data + b"\xff"


def _changes(mouse):
    data, last_ms, last_x, last_y = b"", 0, 0, 0
    for at_ms, what, x, y in mouse:
        while at_ms - last_ms > 255:
            pause = min(at_ms - last_ms, 65535)
            data, last_ms = data + pack(">BH", 255, pause), last_ms + pause
        data += pack(">BBhh", CODES[what], at_ms - last_ms, x - last_x, y - last_y)
        last_ms, last_x, last_y = at_ms, x, y
    return data


def rmv(rows, events, *, version=2, name=b"", won=False, marks=False, mode=0, side=16, flags=()):
    """`flags` were there before the first reveal."""

    def cells(listed):
        return pack(">H", len(listed)) + b"".join(map(bytes, listed))

    left, top = (12, 56) if version == 1 else (0, 0)
    video = b""
    for event in events:
        if event[1] in SHOWN:
            video += bytes([SHOWN[event[1]], *event[2]])
        for at_ms, what, x, y in _mouse([event], side):
            video += bytes([CODES[what]]) + at_ms.to_bytes(3) + pack(">Bhh", 0, x + left, y + top)
    video += bytes([16 if won else 15]) + _stated_ms(events).to_bytes(3)
    parts = [
        *[b"\nLEVEL:Custom#SCORE:1#NAME:#NICK:#3BV:1#NF:0#TIMESTAMP:1354964250#\n"] * (version < 2),
        b"Tests.",
        pack(">HB", 1, len(name)) + name,
        pack(">IBB", 1354964250, len(rows[0]), len(rows)) + cells(_mines(rows)),
        cells(flags) if flags else b"",
        bytes([marks, 0, mode, 3, *[1, 0, side] * (version >= 2)]),
        *[b"\0\0"] * (version >= 2),
    ]
    sizes = pack(">6HIH", *map(len, parts), len(video), 0)
    head = b"*rmv" + pack(">H", version) + b"\1\5" * (version >= 2)
    body = sizes + b"".join(parts) + video
    return head + pack(">I", len(head) + 4 + len(body)) + body


def mvf(rows, events, *, year=2005, name=b"", won=False, marks=False, mode=1, key=12345):
    """Version 0.97 has the year 2005."""
    data = f"\x11Minesweeper Clone\t2004-{year}\x18{'-' * 24}\x11version 0.97 beta".encode()
    data += b"\0\0\0" * (year == 2005)
    seconds, ms = divmod(_stated_ms(events), 1000)
    data += pack(">BBH5BHB", 1, 26, 2008, 0, 0, 0, 4, mode, seconds, ms // 10)
    mines = _mines(rows)
    data += pack(">5H", 1, won, 0, 0, 0) * (year == 2005)
    data += pack(">3BH", marks, len(rows[0]), len(rows), len(mines))
    data += b"".join(bytes([x + 1, y + 1]) for x, y in mines) + bytes([len(name)]) + name

    size = 5 if year == 2005 else 6
    one, two = sqrt(key), sqrt(key + 1000)
    three, four = sqrt(one + 1000), sqrt(two + 1000)
    waves = cos(three + 1000), sin(sqrt(two)), cos(three), sin(sqrt(one) + 1000)
    digits = "".join(f"{abs(wave) * 1e8:08.0f}" for wave in (*waves, cos(four), sin(four))[:size])
    places = [at for digit in "0123456789" for at in range(8 * size) if digits[at] == digit]
    states = list(_held(events, {"r": 1, "m": 2, "l": 4}))
    data += pack(">H", key) + len(states).to_bytes(3)
    for at_ms, held, x, y in states:
        if year == 2005:
            state = y % 512 << 3 | x % 512 << 12 | at_ms % 1000 // 10 << 21 | at_ms // 1000 << 28
        else:
            state = y + 32 << 3 | x + 32 << 14 | at_ms << 25
        shuffled = sum(((state | held) >> bit & 1) << place for bit, place in enumerate(places))
        data += shuffled.to_bytes(size, "little")
    return data


def early_mvf(rows, events, *, name=b""):
    """Before 0.97, which has only the three levels. The last release is left out."""
    mines = _mines(rows)
    data = pack(">BBH", len(rows[0]), len(rows), len(mines)) + b"".join(map(bytes, mines)) + b"\0\0"
    clicks = [event for event in events if event[1] != "mv"]
    for at_ms, held, x, y in list(_held(clicks, {"l": 1, "m": 2, "r": 4}))[:-1]:
        data += pack(">3B2Hx", at_ms // 1000, at_ms % 1000 // 10, held, x, y)
    seconds, ms = divmod(events[-1][0], 1000)
    return data + pack(">HB", seconds, ms // 10) + (name and name.ljust(100)) + b"0123456789"


def _held(events, bits):
    """The state of the mouse after each event."""
    held = 0
    for at_ms, what, x, y in _mouse(events):
        button = 0 if what == "mv" else bits[what[0]]
        held = held | button if what.endswith("c") else held & ~button
        yield at_ms, held, x, y


def rawvf(rows, events, *, name=b"", won=False, marks=False, mode="Classic", side=16):
    head = f"Width: {len(rows[0])}\nHeight: {len(rows)}\nMines: {len(_mines(rows))}\n"
    head += f"SquareSize: {side}\nMarks: {'On' if marks else 'Off'}\nMode: {mode}\n"
    lines = [*["Status: won"] * won, "Board:", *(row.replace(".", "0") for row in rows), "Events:"]
    lines += [f"{ms / 1000:.3f} {what} ({x} {y})" for ms, what, x, y in _mouse(events, side)]
    return (
        b"RawVF_Version: Rev5\nPlayer: "
        + name
        + "\n".join(["", head + lines[0], *lines[1:], ""]).encode()
    )


FORMS = {
    "avf": avf,
    **{f"evf{version}": partial(evf, version=version) for version in range(5)},
    **{f"rmv{version}": partial(rmv, version=version) for version in (1, 2)},
    "mvf": mvf,
    "mvf2007": partial(mvf, year=2007),
    "rawvf": rawvf,
}

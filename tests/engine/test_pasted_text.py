"""Text as people paste it: what is clear is read, and what is not has its cause named."""

import gzip
import json
from urllib.parse import quote

import pytest

from engine.pictures import lose, started
from minesweeper import EASY, FormatError, Game, Layout, Position
from minesweeper.formats import fragments
from support.asking import begun, cause, exported, game_in, load

GRID = "*...\n....\n..**"
ROWS = tuple(GRID.split())
MASKED = "9x9:3,4,md71cd03475087970c6ea8"
SAVE_FILE = """SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :5:Mines
PARAMS  :6:9x9n10
CPARAMS :6:9x9n10
SEED    :15:123456789012345
DESC    :26:3,4,md71cd03475087970c6ea8
PRIVDESC:22:md71cd03475087970c6ea8
NSTATES :1:2
STATEPOS:1:2
MOVE    :4:O3,4
"""

AS_SENT = {
    "words after": "{} Have fun",
    "one letter after": "{} I",
    "a full stop": "Try {}.",
    "quotes": '"{}"',
    "backticks": "`{}`",
    "a fence": "```\n{}\n```",
    "brackets": "Puzzle 3 (<{}>), at 10:30",
    "an ellipsis below": "{}\n...",
    "rules around": "*****\n{}\n*****",
    "a word of hex letters after": "{} a decade old",
    "a count after": "{} 10 mines",
    "twice": "[{0}](https://example.org/{0})",
    "a signature": "{}\n\n2031, Ada",
}


def wrapped(text, prefix=""):
    return "\n".join(prefix + text[at : at + 23] for at in range(0, len(text), 23))


@pytest.mark.parametrize("form", AS_SENT.values(), ids=AS_SENT)
def test_links_and_game_ids_among_other_text(form):
    for seed in range(12):
        game = lose(started(EASY, 100 + seed))
        for text in (exported(game, "board-link").decode(), exported(game, "id").decode().strip()):
            layout = begun(load(form.format(text))["board"]).layout
            assert (layout, layout.start) == (game.layout, game.layout.start)


@pytest.mark.parametrize(
    "mangle",
    [
        lambda link: wrapped(link, "> > "),
        lambda link: f"https://mail.example/?url={quote(link, safe='')}&data=1",
        lambda link: link.replace("_", "\\_").replace("-", "\\-"),
        lambda link: f"[{link}]({link})",
        lambda link: "\xad".join(link),
    ],
    ids=["quoted mail", "a link checker", "escaped", "markdown", "soft hyphens"],
)
def test_a_link_after_mail_and_chat(mangle):
    game = lose(started(EASY, 7))
    link = "https://example.org/" + exported(game, "replay-link").decode()
    assert game_in(load(mangle(link))["visit"]["game"]["lines"]).dumps() == game.dumps()


@pytest.mark.parametrize(
    "text",
    [
        MASKED.replace("9x9", "9"),
        MASKED.replace("9x9", "9n10"),
        MASKED.replace("9x9", "9x9n10X3Y4"),
        wrapped(MASKED, "> "),
        SAVE_FILE,
        SAVE_FILE.replace("\n", "\r\n"),
    ],
    ids=lambda text: text[:14],
)
def test_tathams_other_forms(text):
    layout = Layout.from_bytes(text.encode())
    assert (layout, layout.start) == (Layout.from_bytes(MASKED.encode()), (3, 4))


@pytest.mark.parametrize(
    "line",
    [
        "start 2 1",
        "Start at 2,1",
        "start=2,1",
        "START: (2, 1)",
        "start x=2 y=1",
        "Starting cell [2; 1].",
        "Puzzle 7, start at 2, 1 and good luck",
    ],
)
def test_a_start_however_it_is_written(line):
    for text in (f"{line}\n{GRID}", f"{GRID}\n\n{line}", f"4x3:u803\n{line}"):
        layout = Layout.from_bytes(text.encode())
        assert (layout.rows, layout.start) == (ROWS, (2, 1))


@pytest.mark.parametrize(
    "title",
    [
        "4x3x3",
        "4x3: my best",
        "Start here!",
        "Puzzle 9 #2",
        "Starting board 3",
        "4x4: 2 mines",
        "Board 4x4#2",
    ],
)
def test_a_title_is_no_other_format(title):
    layout = Layout.from_bytes(f"{title}\n{GRID}".encode())
    assert (layout.rows, layout.start) == (ROWS, None)


def test_what_python_prints_can_be_pasted():
    game = Game(EASY, seed=7)
    game.reveal(4, 4)
    game.flag(5, 2)
    position = game.position
    for text in (
        repr(position),
        repr(game),
        f"9x9x10\n{position}",
        f"{position}\nmines: 10",
        f"{position}\nRemaining mines: 9",
    ):
        assert Position.from_bytes(text.encode()) == position
        assert load(text)["visit"]["setting"]["rows"] == list(position.rows)
    assert repr(Layout.from_bytes(repr(game.layout).encode())) == repr(game.layout)


def test_a_record_goes_on_as_an_imported_game_or_opens_as_a_replay():
    game = started(EASY)
    for text in (game.dumps(), repr(game.dumps()), f"My game:\n```json\n{game.dumps()}\n```"):
        opened = begun(load(text)["board"])
        assert opened.position == game.position
        assert json.loads(opened.dumps())["origin"] == "imported"
    assert load(lose(game).dumps())["visit"]["mode"] == "replay"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (f"{GRID}\n\n{GRID}", "gap above line 5"),
        (f"{GRID}\n{MASKED}", "several"),
        (f"4x4x3\n{GRID}", "not that of the grid, which is 4x3x3"),
        (f"start row 2 column 1\n{GRID}", "Line 1 seems to name a start"),
        (f"start 1,1,1\n{GRID}", "Line 1 seems to name a start"),
        ("2x1x1\n1H\n\n2x1x1\nH1", "several"),
        ("2x1x1\n1H\nHH", "1 row, but line 3 is one more"),
        ("01#\n12#\n###", "does not say how many mines"),
        ("4x3:u80 a nice board", "needs 3 hex digits, and this has 2"),
        ("4x3:u8\n42 seconds", "and this has 1"),
        ("*\n" * 99_000, "at most 25,000 lines"),
        ("4x3:u803 44", "and this has 5"),
        ("https://example.org/mines.html#9x9n10%23123456", "random seed"),
        ("9n10#123456", "random seed"),
        (SAVE_FILE.replace("26:3,4,md71", "26:r10,u,d71"), "random seed"),
        (SAVE_FILE.replace("5:Mines", "5:Loopy"), "no board of Mines"),
        ("Wait for it\n...", "no board"),
        ('{"a": 1}', "not a Minesweeper record"),
        (b"\x89PNG\r\n\x1a\n" + bytes(300_000), "a picture"),
        (b"PK\3\4" + bytes(100), "archive"),
        (gzip.compress(GRID.encode(), mtime=0), "archive"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\x7fELF\2\1\1" + bytes(range(100)), "neither text, nor an MBF"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_what_is_not_clear_has_its_cause_named(data, message):
    assert message in cause(load(data))


def test_notes_and_titles_that_look_like_cells():
    assert Position.from_bytes(b"2x1x1\n1H\nHmm\n###").rows == ("1#",)
    assert Layout.from_bytes(b"#1\n04 03 00 03 00 00 03 02 02 02").rows == ROWS
    assert Position.from_bytes(b"01HH\n01##\n01#?\n2 mines").rows == ("01##",) * 3


def test_a_record_with_a_seed_is_never_a_fresh_game():
    forged = Game(seed=7).dumps().replace("seeded", "fresh")
    assert json.loads(begun(load(forged)["board"]).dumps())["origin"] == "seeded"


def test_two_different_links_are_not_read_as_the_first():
    links = [exported(lose(started(EASY, seed)), "board-link").decode() for seed in (7, 8)]
    assert "several" in cause(load(" or ".join(links)))


def test_a_record_is_not_taken_for_a_layout():
    with pytest.raises(FormatError, match=r"Game\.from_bytes"):
        Layout.from_bytes(Game().dumps().encode())


def test_a_new_link_ends_in_a_sign_that_mail_keeps_and_an_old_one_opens_without_its_end():
    old_ones = 0
    for seed in range(300):
        text = lose(started(EASY, seed + 100)).layout.to_bytes("id").decode().strip()
        layout = Layout.from_bytes(text.encode())
        new, old = fragments.write("board", text), f"#board=1.{fragments.pack(text)}"
        assert new[-1].isalnum()
        assert Layout.from_bytes(new.encode()) == layout
        assert Layout.from_bytes(old.rstrip("-_").encode()) == layout
        old_ones += not old[-1].isalnum()
    assert old_ones


@pytest.mark.parametrize(
    "header", ["2 mines", "3x2/2", "3 × 2, 2 mines", "3x2 (2 mines)", "3*2*2", "3x2 with 2 mines"]
)
def test_a_position_under_any_usual_header(header):
    position = Position.from_bytes(f"{header}\n1HH\nHHH".encode())
    assert (position.rows, position.mines) == (("1##", "###"), 2)


NUMBERS = "*100\n1222\n01**"
METASWEEPER = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\nrows: 3\ncolumns: 4\nmines: 3\n"


@pytest.mark.parametrize(
    "text",
    [
        NUMBERS,
        NUMBERS.replace("0", "."),
        GRID.replace(".", "0"),
        "Board 7\n\n* 1 0 0\n1 2 2 2\n0 1 * *\nGood luck",
        f"{METASWEEPER}\n[real]\n{NUMBERS}",
        f"{METASWEEPER}\n[real]\n{NUMBERS}\n\n[view]\nUUUU\nUUUU\nUUUU",
        "https://example.org/#/game/zini-explorer?b=43&m=g0o",
        "Try https://example.org/?b=43&amp;m=g0o.",
    ],
    ids=lambda text: text[-14:],
)
def test_layouts_of_other_programs(text):
    assert Layout.from_bytes(text.encode()).rows == ROWS
    assert begun(load(text)["board"]).layout.rows == ROWS


def test_a_zini_link_of_a_level_or_a_size():
    for size, width, height in [("1", 9, 9), ("3", 30, 16), ("1205", 12, 5), ("100004", 100, 4)]:
        layout = Layout.from_bytes(f"?b={size}&m=g{'0' * 95}".encode())
        assert (layout.width, layout.height, layout.rows[0][:2]) == (width, height, "*.")


@pytest.mark.parametrize(
    "view",
    ["F100\nU222\nUU?U", "#100\nU222\nUUX@", "🚩1️⃣0️⃣0️⃣\n⬜2️⃣2️⃣2️⃣\n⬜⬜❓⬜"],
    ids=["under way", "lost", "emoji"],
)
def test_metasweepers_view_is_a_position(view):
    for text in (f"{METASWEEPER}[view]\n{view}", f"{METASWEEPER}[real]\n{NUMBERS}\n[view]\n{view}"):
        assert load(text)["visit"]["setting"] == {"rows": ["F100", "#222", "####"], "mines": 3}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (NUMBERS.replace("1222", "1322"), "In line 2, cell 2"),
        (f"{METASWEEPER}[real]\n*100\n1100\n0000", "gives its mines as 3"),
        (f"{METASWEEPER}[real]\n*100", "3 rows"),
        (METASWEEPER, "needs rows, columns and mines"),
        ("?b=43&m=g0", "cut short"),
        ("deadbeef\ncafe", "no board"),
        ("12345678", "no board"),
        (bytes([9, 9, 0, 3, 200, 200, 1, 7]), "neither text, nor an MBF"),
    ],
    ids=lambda value: repr(value)[-24:],
)
def test_a_file_that_is_spoilt_or_none_of_ours_is_not_blamed_on_mbf(data, message):
    assert message in cause(load(data))
    assert "wrong length" not in cause(load(data))

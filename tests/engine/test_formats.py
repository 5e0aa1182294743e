"""Board files: clean, as people save them, and spoilt."""

import pytest

from minesweeper import FormatError, Layout, Position
from minesweeper.formats import game_id, mbf

ROWS = ("*...", "....", "..**")
LAYOUTS = {
    "grid": "*...\n....\n..**\n",
    "id": "4x3:u803\n",
    "hex": "04 03 00 03\n00 00 03 02 02 02\n",
}
MINE = "3x3x2\n01H\n12F\nHHH\n"

AS_SAVED = {
    "clean": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no last newline": lambda text: text.strip().encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-16, big end first": lambda text: text.encode("utf-16-be"),
    "windows": lambda text: text.replace("x", "×").encode("cp1252"),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
    "spaced": lambda text: " ".join(text).encode(),
    "no-break spaces": lambda text: text.replace("\n", "\xa0\t\n").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "title": lambda text: f"Tuesday’s puzzle, no. 3\n{text}".encode(),
    "title that could be hex": lambda text: f"Dec\n2031\n\nMy board\n{text}".encode(),
    "ruled title": lambda text: f"*** Puzzle ***\n{text}".encode(),
    "remark below": lambda text: f"{text}\nGood luck!\n".encode(),
    "word processor": lambda text: text.replace("...", "…").encode(),
}


@pytest.mark.parametrize("save", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(save):
    assert [Layout.from_bytes(save(text)).rows for text in LAYOUTS.values()] == [ROWS] * 3
    assert Position.from_bytes(save(MINE)) == Position.from_rows(["01#", "12F", "###"], mines=2)


def test_mbf_is_read_in_any_order_and_written_in_row_order():
    assert Layout.from_bytes(bytes([4, 3, 0, 3, 3, 2, 0, 0, 2, 2])).rows == ROWS
    assert mbf.write(ROWS) == bytes([4, 3, 0, 3, 0, 0, 2, 2, 3, 2])


@pytest.mark.parametrize("text", ["0403000300000302 0202", "0x04, 0x03, 0x00, 0x03, 000003020202"])
def test_mbf_as_hex(text):
    assert Layout.from_bytes(text.encode()).rows == ROWS


@pytest.mark.parametrize(
    ("text", "size", "start"),
    [
        ("9x9:3,4,md71cd03475087970c6ea8", (9, 9, 10), (3, 4)),
        ("7x5n5:6,4,mbde486fde", (7, 5, 5), (6, 4)),
        ("Game ID: 7x5:6,4,mbde4\n86fde", (7, 5, 5), (6, 4)),
        ("https://example.org/mines.html#7x5%3A6%2C4%2Cmbde486fde", (7, 5, 5), (6, 4)),
        ("4x3:803", (4, 3, 3), None),
    ],
)
def test_game_ids_masked_by_tathams_generator_and_plain(text, size, start):
    layout = Layout.from_bytes(text.encode())
    assert ((layout.width, layout.height, layout.mines), layout.start) == (size, start)


def test_a_game_id_is_written_plain():
    assert game_id.write(ROWS, (2, 0)) == "4x3:2,0,u803"


def test_mines_shown_after_a_loss_are_read_as_covered():
    assert Position.from_bytes(b"3x1x2\nM2?").rows == ("#2#",)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b" \n", "no board"),
        (b"Hello there", "no board"),
        (b"\x85\xff\xff,\xff\xff", "no board"),
        (b"." * 200_001, "too large"),
        ("*..", "bytes"),
        (bytes([4, 3, 0, 2, 0, 0]), "needs 8 bytes, and there are 6"),
        (bytes([30, 16, 0, 99, 0, 0, 1, 0, 2, 0]), "needs 202 bytes"),
        (bytes([4, 3, 0, 1, 4, 0]), r"\(4, 0\) is off"),
        (bytes([4, 3, 0, 2, 1, 1, 1, 1]), r"\(1, 1\) twice"),
        (bytes([200, 3, 0, 1, 4, 0]), "200 × 3"),
        (b"04 03 00 01 00 0", "odd number"),
        (b"9x9n10#12345", "random seed"),
        (b"9x9:r10,u,abcdef", "random seed"),
        (b"4x3:u80", "needs 3 hex digits"),
        (b"4x3:u8z3", "'z'"),
        (b"4x3:0,0,u803", "start cell .* is a mine"),
        (b"4x3:4,0,u803", "off the board"),
        (b"999x999:u0", "each side must be 1 to 100"),
        (b"4x3:u803\n4x3:u801", "several"),
        (b"start 1,0\n*.\n\nstart 1,0\n*.", "several"),
        (b"*...\n\n...\n", "Line 3 has 3 cells"),
        (b"*...\n.o..\n", "Line 2 has 'o'"),
        (b"ooo*\n....\n", "Line 1 has 'o'"),
        (b"**\n**", "Every cell is a mine"),
        (MINE.encode(), "position"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_layout_is_refused_with_the_cause(data, message):
    with pytest.raises(FormatError, match=message):
        Layout.from_bytes(data)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("01H\n12H", "needs a line such as"),
        ("3x3x2\n01H\n12H", "3 rows, but 2"),
        ("Title\n3x2x2\n01H\n\n12", "Line 5 has 2 cells"),
        ("3x2x2\n01H\n19H", "Line 3 has '9'"),
        ("3x1x4\nHHH", "0 to 3"),
        ("500x1x4\nHHH", "each side"),
    ],
)
def test_a_bad_position_is_refused_with_the_cause(text, message):
    with pytest.raises(FormatError, match=message):
        Position.from_bytes(text.encode())


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "0 × 0"),
        ("*..", "list of strings"),
        ([1], "string"),
        (["*.", "*"], "Row 2"),
        (["*x."], "'x'"),
    ],
)
def test_bad_rows_are_refused(rows, message):
    with pytest.raises(FormatError, match=message):
        Layout.from_rows(rows)

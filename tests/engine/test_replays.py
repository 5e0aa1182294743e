"""Tournament replays: each format, what the mouse means, and what is refused."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random
from struct import pack

import pytest

from minesweeper import BEGINNER, EXPERT, FormatError, Game, Layout, Settings, review
from minesweeper.formats.limits import MAX_REPLAY_BYTES
from support.asking import ask, begun, game_in, load
from support.games import CORNERS, cells_left
from support.ledger import Browser
from support.replays import FORMS, avf, early_mvf, events_of, evf, mvf, rawvf, replay_of, rmv

each_form = pytest.mark.parametrize("form", FORMS)
WIN = "lc,lr:2,0 lc,lr:4,3"  # on CORNERS


def events(script):
    """`lc,lr:2,0` is the left button down and up on (2, 0). Each such word takes 100 ms."""
    return [
        (100 * step, what, tuple(map(int, cell.split(","))))
        for step, (whats, cell) in enumerate(word.split(":") for word in script.split())
        for what in whats.split(",")
    ]


def moves_in(data):
    return " ".join(f"{action}:{x},{y}" for _, action, (x, y) in Game.from_bytes(data).moves)


def player_in(data):
    return json.loads(Game.from_bytes(data).dumps())["player"]


def refusal(data):
    with pytest.raises(FormatError) as error:
        Game.from_bytes(data)
    return str(error.value)


def played(settings, seed, won):
    """With every kind of click, by one who knows the mines."""
    game, random, at_ms = Game(settings, seed), Random(seed), 0
    game.reveal(3, 3)
    while game.status == "playing":
        at_ms += 10 * random.randrange(1, 90)
        x, y = random.choice(cells_left(game, "."))
        if not won and len(game.moves) > 8:
            x, y = cells_left(game, "*")[0]
        game.reveal(x, y, at_ms)
        for near in set(game.position.neighbours(x, y)) & set(cells_left(game, "*")[1:]):
            game.flag(*near, at_ms)
        game.chord(x, y, at_ms)
    return game


@pytest.fixture(scope="module")
def games():
    return [
        played(BEGINNER, 1, won=True),
        played(Settings(8, 8, 10), 2, won=False),
        played(Settings(7, 13, 20), 3, won=True),
        played(EXPERT, 4, won=False),
    ]


@each_form
def test_a_replay_gives_its_board_its_moves_and_its_end(form, games):
    assert [game.status for game in games] == ["won", "lost"] * 2
    for game in games:
        read = Game.from_bytes(replay_of(game, form))
        assert (read.layout.rows, read.layout.start) == (game.layout.rows, (3, 3))
        assert (read.moves, str(read), read.helped) == (game.moves, str(game), False)
        assert Game.loads(read.dumps()).dumps() == read.dumps()


def toollib_on(files, folder):
    paths = [folder / f"{number}.{form}" for number, (form, _) in enumerate(files)]
    for path, (_, data) in zip(paths, files, strict=True):
        path.write_bytes(data)
    command = [sys.executable, Path(__file__).with_name("toollib_child.py"), *paths]
    # It leaves a crash.log where it runs.
    done = subprocess.run(command, cwd=paths[0].parent, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def test_ms_toollib_reads_the_same_games_and_writes_evf_that_we_read(games, tmp_path):
    forms = [form for form in FORMS if form not in ("mvf2007", "rawvf")]  # which it does not read
    files = [(form, replay_of(game, form)) for form in forms for game in games]
    for (form, data), theirs in zip(files, toollib_on(files, tmp_path), strict=True):
        ours = Game.from_bytes(data)
        assert (theirs["mines"], theirs["ms"]) == (list(ours.layout.rows), ours.elapsed_ms), form
        assert theirs["won"] is (ours.status == "won"), form
    written = list(tmp_path.glob("*.theirs?"))
    assert len(written) == 4 * len(games)
    for path in written:
        game = games[int(path.stem) % len(games)]
        assert Game.from_bytes(path.read_bytes()).moves == game.moves, path.name


def test_ms_toollib_makes_the_same_of_buttons_pressed_at_random(tmp_path):
    rows = ["..*.....", "......*.", ".*..*...", ".......*", "*..*....", ".....*.."]
    safe = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."]
    files = []
    for random in map(Random, range(60)):
        mouse, held = events("lc,lr:1,0"), set()
        for step in range(150):
            button = random.choice("lllrrm")
            held ^= {button}
            cell = random.choice(safe)
            if button == "r":  # a wrong flag beside an opening is where the two programs differ
                cell = random.choice([(2, 0), (6, 1), (1, 2), (4, 2), (3, 4), (1, 0), (8, 6)])
            mouse.append((step, button + "rc"[button in held], cell))
        files.append(("evf2", evf(rows, mouse, version=2)))
    for (_, data), theirs in zip(files, toollib_on(files, tmp_path), strict=True):
        ours = Game.from_bytes(data)
        assert theirs["won"] is (ours.status == "won")
        assert theirs["won"] or theirs["rows"] == list(ours.position.rows)


@pytest.mark.parametrize(
    ("script", "moves"),
    [
        ("lc:0,0 lr:1,0", "reveal:1,0"),
        ("lc,lr:1,0 rc:0,0 rr:3,3", "reveal:1,0 flag:0,0"),
        ("lc,lr:1,0 lc,rc,lr,rr:1,0", "reveal:1,0 chord:1,0"),
        ("lc,lr:1,0 rc,lc,rr:1,0 lr:0,0", "reveal:1,0 chord:1,0"),
        ("lc,lr:1,0 rc:0,0 lc,lr,rr:1,0", "reveal:1,0 flag:0,0 chord:1,0"),
        ("lc,lr:1,0 mc,mr:1,0", "reveal:1,0 chord:1,0"),
        ("lc,lr:1,0 rc,rr:1,0", "reveal:1,0 flag:1,0"),
        ("rc,rr:0,0 lc,lr:0,0 mc,mr:1,1 lc,lr:1,0", "flag:0,0 reveal:0,0 reveal:1,0"),
        ("lc,lr:1,0 lc:0,0 lr:5,0 lc,lr:0,4 rc,rr:-1,0 mc,mr:0,-1", "reveal:1,0"),
        (f"{WIN} lc,lr:0,0", "reveal:2,0 reveal:4,3"),
    ],
)
def test_what_the_buttons_mean_is_the_same_in_every_format(script, moves):
    won = script.startswith(WIN)
    for form, write in FORMS.items():
        clicks = events(script)
        if form.startswith("rmv") and clicks[0][1] == "rc":
            continue  # it lists early flags, and begins with the first reveal
        assert moves_in(write(CORNERS, clicks, won=won)) == moves, form


@pytest.mark.parametrize("version", [3, 4])
def test_evf_may_leave_out_which_way_a_button_went(version):
    script = "pf:3,3 l,l:1,0 r,r:0,0 m,m:1,0 lc,cc,lr,rr:1,1"
    expected = "flag:3,3 reveal:1,0 flag:0,0 chord:1,0 chord:1,1"
    assert moves_in(evf(CORNERS, events(script), version=version)) == expected


def test_shift_and_the_left_button_clear_around_in_avf():
    script = "lc,lr:1,0 shift-lc,lr:1,0 lc,lr:0,1"
    assert moves_in(avf(CORNERS, events(script))) == "reveal:1,0 chord:1,0 reveal:0,1"


@pytest.mark.parametrize("padding", [b"", b"\3\5\t\3\5", b"\3\1\1\5\t\3\5\3\t\5\3", b"\x0b" * 40])
def test_the_padding_of_avf_is_not_taken_for_clicks(padding):
    assert moves_in(avf(CORNERS, events(WIN), padding=padding)) == "reveal:2,0 reveal:4,3"


@pytest.mark.parametrize("form", ["evf2", "evf4", "rmv2", "rawvf"])
def test_cells_may_have_any_size_on_the_screen(form, games):
    assert Game.from_bytes(replay_of(games[0], form, side=37)).moves == games[0].moves


@pytest.mark.parametrize("version", [1, 2])
def test_rmv_lists_early_flags_and_begins_with_the_button_down(version):
    data = rmv(CORNERS, events("lr:1,0"), version=version, flags=[(0, 0), (4, 3)])
    assert moves_in(data) == "flag:0,0 flag:4,3 reveal:1,0"


def test_the_clock_starts_at_the_first_reveal_and_outlasts_long_pauses():
    clicks = [(0, "rc", (0, 0)), (0, "rr", (0, 0))]
    for at_ms, cell in [(3000, (2, 0)), (903_010, (4, 3))]:
        clicks += [(at_ms, "lc", cell), (at_ms, "lr", cell)]
    for write in (avf, mvf, evf, FORMS["evf4"]):
        assert Game.from_bytes(write(CORNERS, clicks, won=True)).elapsed_ms == 900_010


@pytest.mark.parametrize(("stated", "shown"), [(110, 110), (90, 90), (900, 100)])
def test_the_stated_time_counts_if_it_is_near_that_of_the_last_click(stated, shown):
    clicks = [*events(WIN), (stated, "mv", (0, 0))]
    for write in (avf, evf, rmv):
        game = Game.from_bytes(write(CORNERS, clicks, won=True))
        assert Game.loads(game.dumps()).elapsed_ms == shown


@each_form
def test_a_question_mark_is_a_covered_cell(form):
    """Three right clicks give a flag, a question mark and nothing. Without marks, a flag stays."""
    clicks = events("lc,lr:2,0 rc,rr,rc,rr,rc,rr:4,3 lc,lr:4,3")
    assert Game.from_bytes(FORMS[form](CORNERS, clicks, marks=True, won=True)).status == "won"
    assert Game.from_bytes(FORMS[form](CORNERS, clicks)).position[4, 3] == "F"


def test_rmv_is_played_as_it_showed_even_where_an_opening_took_a_flag_away():
    game = Game.from_layout(Layout.from_rows(CORNERS))
    game.reveal(2, 0)
    read = Game.from_bytes(rmv(CORNERS, events_of(game), flags=[(3, 0)]))
    assert read.position == game.position


def test_rmv_may_stop_a_fatal_chord_at_the_mine():
    script = "lr,open:1,0 rc,flag,rr:0,1 mc,mr:1,0 open:0,0"
    assert Game.from_bytes(rmv(CORNERS, events(script))).status == "lost"


def test_the_first_reveal_is_no_guess_but_may_be_fatal():
    safe, fatal = (Game.from_bytes(evf(CORNERS, events(f"lc,lr:{x},0"))) for x in (1, 0))
    assert (safe.layout.start, review(safe).moves[0].risk) == ((1, 0), 0)
    assert (fatal.layout.start, fatal.status) == (None, "lost")


@pytest.mark.parametrize(
    ("name", "code_page", "language"),
    [
        ("王小明", "gbk", "zh"),
        ("李", "gbk", "zh"),
        ("Жук", "cp1251", "ru"),
        ("Zoë Müller-Ångström", "cp1252", "de"),
        ("<img src=x> {name} & 'co'", "ascii", "zh"),
        ("", "ascii", "en"),
    ],
)
def test_a_name_is_read_as_its_format_declares_or_in_the_readers_code_page(
    name, code_page, language
):
    for form, write in FORMS.items():
        is_unicode = form.startswith(("evf", "rmv2"))
        encoded = name.encode("utf-8" if is_unicode else code_page)
        data = write(CORNERS, events(WIN), name=encoded, won=True)
        title = load(data, language="en" if is_unicode else language)["visit"]["title"]
        assert [message["args"] for message in title] == [{"name": name}] * bool(name), form


@pytest.mark.parametrize("name", [b"", b"Ada"], ids=["0.75", "0.96"])
def test_mvf_from_before_0_97(name, games):
    for game in (games[1], games[3]):
        data = early_mvf(game.layout.rows, events_of(game), name=name)
        assert (Game.from_bytes(data).moves, str(Game.from_bytes(data))) == (game.moves, str(game))
    assert not name or player_in(data) == "Ada"


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("Events:\n", "").encode(),
        lambda text: text.replace("RawVF_Version: Rev5\n", "").encode(),
        lambda text: text.replace(" (", " 3 1 (").encode(),
        lambda text: text.replace(")\n", ")\n  Cell opened (Number 1) 2 1\n0.00 start\n").encode(),
        lambda text: ("> " + text.replace("\n", "\n> ")).encode(),
    ],
    ids=["Windows", "no Events line", "no version", "cells", "the board's lines", "quoted"],
)
def test_rawvf_as_programs_and_mail_write_it(change, games):
    text = replay_of(games[0], "rawvf").decode()
    assert Game.from_bytes(change(text)).moves == games[0].moves


def test_a_replay_keeps_its_mode():
    for data, mode in [
        (winning(mvf, mode=3), "known"),
        (winning(FORMS["mvf2007"], mode=4), "cheat"),
        (winning(rawvf, mode="UPK"), "known"),
        (winning(rawvf, mode="Lucky"), "forgiving"),
    ]:
        again = Game.from_bytes(Game.from_bytes(data).link("https://example.org/").encode())
        assert json.loads(again.dumps())["mode"] == mode


def test_a_name_is_one_short_line_that_no_terminal_obeys():
    name = "a\x1b[2J\nb\u202ec".encode() + b"d" * 150
    assert player_in(evf(CORNERS, events(WIN), name=name)) == "a [2J b c".ljust(60, "d")


def test_evf_4_may_be_transcoded_and_have_events_of_other_kinds():
    data = evf(CORNERS, events(WIN), version=4, name=b"Ada")
    data = b"\4\x08" + data[2:].replace(b"Tests\0", b"Arbiter\0Tests\0gbk\0")
    metrics = b"\xc8\0\x27\x10" + pack(">d", 1.5) + b"\xc9\0\x27\x10text\0"
    data = data[:-3] + metrics + b"\x64\0\0\0\0\0" + b"\x5d\0" + data[-3:]
    assert (player_in(data), Game.from_bytes(data).status) == ("Ada", "won")


@pytest.mark.parametrize("form", ["avf", "rmv1", "mvf"])
def test_a_replay_that_happens_to_have_the_length_of_an_mbf_board_is_a_replay(form, games):
    data = replay_of(games[0], form)
    length = 4 + 2 * int.from_bytes(data[2:4])
    assert len(data) < length
    assert Game.from_bytes(data.ljust(length, b" ")).status == "won"


def test_a_replay_that_stops_early_is_watched_and_not_taken_up():
    data = avf(CORNERS, events("lc,lr:2,0"), name=b"Ada")
    opened = load(data)
    assert opened["board"] is None
    assert (opened["visit"]["own"], opened["visit"]["feedsPractice"]) == (False, True)
    game = Game.from_bytes(data)
    assert Game.from_bytes(game.link("https://example.org/").encode()).moves == game.moves
    assert "player" not in json.loads(begun(ask("play.retry", game)).dumps())


def test_a_lost_replay_is_judged_and_feeds_practice(games):
    game = game_in(load(replay_of(games[3], "avf"))["visit"]["game"]["lines"])
    assert review(game).verdict == review(games[3]).verdict
    browser = Browser().review(game)
    assert browser.syllabus()["waiting"]
    assert not any(it["slips"] for it in browser.skills().values()), "they are not the player's"


@each_form
def test_a_file_that_is_cut_short_is_refused_or_has_all_its_moves(form):
    data, causes = FORMS[form](CORNERS, events(WIN), won=True), set()
    for length in range(len(data)):
        try:
            assert Game.from_bytes(data[:length]).status == "won", length
        except FormatError as error:
            causes.add(str(error))
    assert f"This {form.rstrip('0123456789').upper()} replay is cut short." in causes


def spoilt(data, at, byte):
    return data[:at] + bytes([byte]) + data[at + 1 :]


def winning(write, **options):
    return write(CORNERS, events(WIN), won=True, **options)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (spoilt(winning(evf), 0, 5), "EVF of version 5"),
        (spoilt(winning(rmv), 5, 3), "RMV of version 3"),
        (spoilt(winning(mvf), 27, ord("9")), "MVF of version"),
        (winning(rawvf).replace(b"Mines: 3", b"Mines: 4"), "its mines do not fit"),
        (winning(rawvf).replace(b"Width: 5", b"Width: x"), "header cannot be read"),
        (winning(rawvf).replace(b"lr (", b"lr "), "clicks cannot be read"),
        (winning(evf, mode=11), "recursive"),
        (winning(rmv, mode=13), "recursive"),
        (winning(evf, mode=17), "mode 17"),
        (winning(evf, mode=65535), "mode 65535"),
        (spoilt(winning(evf), 6, 4), "its mines do not fit"),
        (spoilt(winning(avf), 10, 9), "its mines do not fit"),
        (spoilt(winning(evf), -9, 77), "clicks cannot be read"),
        (spoilt(winning(rmv), -4, 77), "clicks cannot be read"),
        (winning(avf).replace(b"\5\0\1", b"\x4d\0\1"), "clicks cannot be read"),
        (winning(rmv, side=0), "header cannot be read"),
        (evf(["*" + "." * 100], events("lc,lr:1,0")), "each side"),
        (evf(CORNERS, events("rc,rr:0,0")), "no move that reveals"),
        (evf(CORNERS, events("lc,lr:2,0"), won=True), "do not lead to the end"),
        (rmv(CORNERS, events("lr,open:2,0")), "do not lead to the end"),
        (avf(CORNERS, events("lc,lr:1,0 lc,lr:0,0" + " lc,lr:2,0" * 30)), "a cheat mode"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_shown_is_refused_with_the_cause(data, message):
    assert message in refusal(data)


def test_a_replay_has_a_limit_of_bytes_and_one_of_clicks():
    data = winning(evf)
    assert Game.from_bytes(data.ljust(MAX_REPLAY_BYTES, b"\0")).status == "won"
    assert "at most 4,000,000 bytes" in refusal(data.ljust(MAX_REPLAY_BYTES + 1, b"\0"))
    assert "50,000" in refusal(data[:-1] + data[-9:-1] * 200_001 + data[-1:])

"""The catalogue has every message that the code says, and no other."""

import ast
import pickle
import re
from fnmatch import fnmatch

import pytest

from minesweeper import FormatError, Settings, SettingsError
from minesweeper.coach.review import Mark
from minesweeper.exchange.exports import Form
from minesweeper.messages.catalogue import english
from minesweeper.messages.patterns import fill, parse_pattern
from minesweeper.rules.record import Action, Origin
from support.toolbox import ROOT

PYTHON = sorted((ROOT / "minesweeper").rglob("*.py"))
AREAS = "|".join({message_id.split(".")[0] for message_id in english()})


def blanks_of(pattern):
    parts = [part for part in pattern if not isinstance(part, str)]
    inner = [blanks_of(branch) for part in parts for branch in part.branches.values()]
    return {part.name for part in parts}.union(*inner)


def test_no_message_is_left_unsaid():
    sources = [*PYTHON, *(ROOT / "web").rglob("*.js*")]
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    written = re.findall(rf"""["`]((?:{AREAS})\.(?:[\w.-]|\$?\{{[\w.#]+\}})+)["`]""", code)
    pages = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "web").glob("*.html"))
    written += " ".join(re.findall(r'data-minesweeper-says="(.*?)"', pages)).split()
    shapes = {re.sub(r"\$?\{.*?\}", "*", shape) for shape in written}
    assert [name for name in english() if not any(fnmatch(name, it) for it in shapes)] == []


def test_python_says_only_what_the_catalogue_has_and_gives_each_blank_its_value():
    """`tsc` holds the page's ids to the catalogue."""
    calls = [
        node
        for path in PYTHON
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "say"
    ]
    assert len(calls) > 100
    for call in calls:
        first, given = call.args[0], {keyword.arg for keyword in call.keywords}
        for choice in [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]:
            if isinstance(choice, ast.Constant):
                blanks = blanks_of(parse_pattern(english()[choice.value]))
                assert blanks == given or None in given, choice.value


def test_every_member_of_an_enumeration_that_names_a_message_has_one():
    known = set(Origin) - {Origin.FRESH}
    families = {"action": Action, "mark": Mark, "share.form": Form, "unranked": known}
    wanted = {f"{area}.{member}" for area, members in families.items() for member in members}
    assert wanted <= english().keys()


@pytest.mark.parametrize(
    "source", ["{", "}", "{a, date}", "{a, plural, one {x}}", "{a, select, other {x}", "{a b}"]
)
def test_a_pattern_outside_the_supported_part_is_refused(source):
    with pytest.raises(ValueError, match="cannot be read"):
        parse_pattern(source)


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("l''eau, l'eau", "l'eau, l'eau"),
        ("'{n}' is { n }", "{n} is 2"),
        ("{ n , plural , one { a } other {# '#'} }", "2 #"),
        ("{n,number}", "2"),
    ],
)
def test_apostrophes_and_spaces_are_read_as_icu_does(source, text):
    assert fill(parse_pattern(source), {"n": 2}) == text


def test_an_error_is_still_an_ordinary_exception_with_an_english_sentence():
    with pytest.raises(SettingsError) as raised:
        Settings(3, 9, 1)
    sentence = "The width must be a whole number from 4 to 100, not 3."
    assert raised.value.args == (sentence,)
    assert str(pickle.loads(pickle.dumps(raised.value))) == sentence
    assert FormatError("A program's own", 2).args == ("A program's own", 2)

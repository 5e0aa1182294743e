"""Spoilt input to every parser. `tests/run --stress fuzz` searches much further."""

import json
from random import Random

import pytest

from minesweeper.bridge import handle
from stress.readers import READERS, read

ODD_VALUES = [None, True, -1, 2**70, 0.5, "", "²", "\ud800", "9" * 5000, [], [[]], {}]


@pytest.mark.parametrize("name", READERS)
def test_spoilt_bytes_raise_only_the_documented_error(name):
    random, samples = Random(1), READERS[name][1]()
    for _ in range(400):
        data = bytearray(random.choice(samples))
        at = random.randrange(len(data))
        data[at : at + random.randrange(3)] = random.choices([*data, 0, 255], k=random.randrange(3))
        read(name, bytes(data))


def test_a_request_with_an_odd_value_in_any_field_gets_a_reply():
    for request in map(json.loads, READERS["request"][1]()):
        for field in request:
            for value in ODD_VALUES:
                assert json.loads(handle(json.dumps(request | {field: value})))

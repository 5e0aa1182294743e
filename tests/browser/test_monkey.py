"""A short run of the monkey. `tests/run --stress monkey` is the long one."""

import pytest

from stress.monkey import Monkey


@pytest.mark.core
@pytest.mark.pyodide
def test_the_page_agrees_with_the_native_engine_whatever_is_done_to_it(player):
    Monkey(player, seed=7).run(actions=120)

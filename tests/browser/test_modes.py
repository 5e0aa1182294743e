"""The mode that the architecture guide adds. The `next_site` fixture has it."""

from support.games import start
from support.guide import MODE_FILES
from support.native import add_requests
from support.player import Player


def test_the_mode_in_the_docs_works_as_written(browser, game_host, next_site, tmp_path):
    (tmp_path / "sandbox.py").write_text(MODE_FILES["minesweeper/bridge/requests/sandbox.py"])
    add_requests(tmp_path)

    player = Player(browser).visit(game_host(next_site).url).wait_ready()
    rows = start(player).position.rows
    player.menu("sandbox")
    player.wait_for_text("Sandbox", "[name=level]")
    assert player.find(".sandbox").value_of_css_property("align-items") == "center"
    player.click(0, 0)
    player.until(lambda: player.cell_states()[0][:3] == ["mine", "n1", "blank"])
    player.press("leave")
    assert player.rows == list(rows)
    assert player.console_errors() == []

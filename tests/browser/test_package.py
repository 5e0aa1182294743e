"""The npm package, in real React and Vue apps that Vite builds."""

import re
import shutil
import subprocess

import pytest

from support.games import lose
from support.player import Player
from support.toolbox import ROOT

VITE = ["node", "node_modules/vite/bin/vite.js"]
# npm links a folder unless it is told to copy it, and a bundler treats the two differently.
INSTALLS = {"react": [], "vue": ["--install-links"]}


def run(app, *command, check=True):
    program = shutil.which(command[0])
    done = subprocess.run([program, *command[1:]], cwd=app, capture_output=True, encoding="utf-8")
    assert not (check and done.returncode), done.stdout + done.stderr
    return done.stdout + done.stderr


def play(browser, url):
    player = Player(browser).visit(url).wait_ready()
    assert player.state["level"] == "medium"
    assert player.run("return game.noGuess")
    lose(player)
    player.until(lambda: player.run("return document.querySelector('output').value") == "lost")
    player.menu("share")
    player.press("export-replay-link")
    link = player.until(lambda: player.find("dialog [name=output]").get_property("value"))
    assert link.startswith("https://example.org/mines/#replay=")
    assert player.console_errors() == []


@pytest.mark.parametrize("name", INSTALLS)
def test_an_app_checks_its_types_renders_on_a_server_and_plays(
    name, package, tmp_path, browser, host
):
    app = shutil.copytree(ROOT / "tests" / "apps" / name, tmp_path / name)
    quietly = ["--prefer-offline", "--no-audit", "--no-fund"]
    run(app, "npm", "install", *quietly, *INSTALLS[name], package)

    (component,) = app.glob("App.*")
    source = component.read_text(encoding="utf-8")
    misspelt = source.replace('"medium"', '"middling"').replace(".detail", ".detail.luck")
    (wrong := component.with_stem("Misspelt")).write_text(misspelt, encoding="utf-8")
    complaints = run(app, "npm", "run", "check", check=False)
    assert set(re.findall(r"^(\S+)\(\d+,\d+\): error", complaints, re.MULTILINE)) == {wrong.name}
    assert "middling" in complaints
    assert "'luck' does not exist on type 'MinesweeperState'" in complaints

    run(app, *VITE, "build", "--ssr", next(app.glob("server.*")).name, "--outDir", "server")
    assert '<minesweeper-game level="medium"' in run(app, "node", "server/server.js")

    assert "(!)" not in run(app, *VITE, "build", "--base", "/app/")
    play(browser, host(app / "dist", path="/app/").url)

    command = [*VITE, "--host", "127.0.0.1"]
    with subprocess.Popen(
        command, cwd=app, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            lines = (re.sub(r"\x1b\[\d+m", "", line) for line in server.stdout)
            play(browser, next(line for line in lines if "http" in line).split()[-1])
        finally:
            browser.get("about:blank")
            server.terminate()
        assert server.stderr.read() == ""

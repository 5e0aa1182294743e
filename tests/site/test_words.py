"""The catalogue is ICU MessageFormat: a real library, the engine and the page all read it alike."""

import json
import shutil
import subprocess
from itertools import product
from random import Random

from minesweeper.messages.catalogue import english
from minesweeper.messages.patterns import fill, parse_pattern
from minesweeper.site.ingredients import WEB
from minesweeper.site.words import compact
from support.toolbox import TOOLS

SAMPLES = {
    "text": ["<b>x"],
    "number": [0, 1, 12345],
    "percent": [0, 0.25, 2 / 3, 1],
    "::.0": [0, 12.3],
    "::.00": [1.5],
    "plural": [0, 1, 2, 5],
}
NEARLY_CERTAIN = [("replay.risk", {"risk": risk}) for risk in (1e-9, 0.004, 0.125, 0.996)]

SCRIPT = """
  import { readFileSync } from "node:fs";
  import { IntlMessageFormat } from "intl-messageformat";
  import { NUMBER_STYLES } from "./numbers.js";
  import { learn, say } from "./words.js";
  learn({}, NUMBER_STYLES);
  const said = JSON.parse(readFileSync(0, "utf8")).map(([id, args, source]) => [
    say(id, args),
    new IntlMessageFormat(source, "en", {}, { ignoreTag: true }).format(args),
  ]);
  console.log(JSON.stringify(said));
"""


def samples_for(pattern, found):
    for part in pattern:
        if not isinstance(part, str):
            if part.name not in found or part.style != "text":
                found[part.name] = SAMPLES.get(part.style) or list(part.branches)
            for branch in part.branches.values():
                samples_for(branch, found)
    return found


def cases():
    for message_id, source in english().items():
        samples = samples_for(parse_pattern(source), {})
        ways = list(product(*samples.values()))
        for values in Random(1).sample(ways, min(len(ways), 40)):
            yield message_id, dict(zip(samples, values, strict=True))


def test_every_message_reads_the_same_in_all_three(tmp_path):
    patterns = {name: compact(parse_pattern(source)) for name, source in english().items()}
    (tmp_path / "patterns.js").write_text(f"export default {json.dumps(patterns)}")
    package = {"type": "module", "imports": {"#first-words": "./patterns.js"}}
    (tmp_path / "package.json").write_text(json.dumps(package))
    (tmp_path / "node_modules").symlink_to(TOOLS / "node_modules")
    (tmp_path / "main.js").write_text(SCRIPT)
    for name in ("words.js", "numbers.js"):
        shutil.copy(WEB / "element" / "ui" / name, tmp_path)

    asked = [(name, args, english()[name]) for name, args in [*cases(), *NEARLY_CERTAIN]]
    node = ["node", tmp_path / "main.js"]
    run = subprocess.run(node, input=json.dumps(asked), capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    for (name, args, source), (page, library) in zip(asked, json.loads(run.stdout), strict=True):
        assert fill(parse_pattern(source), args) == page
        assert page == library or (name, args) in NEARLY_CERTAIN

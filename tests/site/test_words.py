"""The catalogues are ICU MessageFormat, and agree with English, a real library and the page."""

import json
import shutil
import subprocess
from itertools import product
from random import Random

import pytest

from minesweeper.messages.patterns import fill, parse_pattern
from minesweeper.site import BuildError
from minesweeper.site.ingredients import WEB
from minesweeper.site.words import CATALOGUES, compact, word_modules
from support.toolbox import TOOLS

LANGUAGES = {
    path.stem: json.loads(path.read_bytes())
    | json.loads((CATALOGUES / "workshop" / path.name).read_bytes())
    for path in sorted(CATALOGUES.glob("*.json"))
}
TRANSLATIONS = [language for language in LANGUAGES if language != "en"]
SAMPLES = {
    "text": ["<b>x"],
    "number": [0, 1, 12345],
    "percent": [0, 0.25, 2 / 3, 1],
    "::.0": [0, 12.3],
    "::.00": [1.5],
    "plural": [0, 1, 2, 5, 21],
}
NEARLY_CERTAIN = [("replay.risk", {"risk": risk}) for risk in (1e-9, 0.004, 0.125, 0.996)]

SCRIPT = """
  import { readFileSync } from "node:fs";
  import { IntlMessageFormat } from "intl-messageformat";
  import { Translator } from "./translator.js";
  const [locale, patterns, asked] = JSON.parse(readFileSync(0, "utf8"));
  const { say } = new Translator(locale, locale, patterns);
  const said = asked.map(([id, args, source]) => [
    say(id, args),
    new IntlMessageFormat(source, locale, {}, { ignoreTag: true }).format(args),
  ]);
  console.log(JSON.stringify([said, new Intl.PluralRules(locale).resolvedOptions()]));
"""


def samples_for(pattern, found):
    for part in pattern:
        if not isinstance(part, str):
            if part.name not in found or part.style != "text":
                found[part.name] = SAMPLES.get(part.style) or list(part.branches)
            for branch in part.branches.values():
                samples_for(branch, found)
    return found


def blanks_of(pattern):
    for part in pattern:
        if not isinstance(part, str):
            yield part
            for branch in part.branches.values():
                yield from blanks_of(branch)


def cases(catalogue):
    for message_id, source in catalogue.items():
        samples = samples_for(parse_pattern(source), {})
        ways = list(product(*samples.values()))
        for values in Random(1).sample(ways, min(len(ways), 20)):
            yield message_id, dict(zip(samples, values, strict=True))


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_every_message_and_no_other(language):
    assert LANGUAGES[language].keys() == LANGUAGES["en"].keys()


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_takes_the_same_arguments_and_makes_the_same_choices(language):
    def needs(source):
        blanks = list(blanks_of(parse_pattern(source)))
        choices = {(it.name, key) for it in blanks if it.style == "select" for key in it.branches}
        styles = {
            (it.name, it.style) for it in blanks if it.style[0] == ":" or it.style == "percent"
        }
        return {it.name for it in blanks}, choices, styles

    for name, source in LANGUAGES[language].items():
        assert needs(source) == needs(LANGUAGES["en"][name]), name


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_reads_the_same_in_the_page_and_in_a_library(language, tmp_path):
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "node_modules").symlink_to(TOOLS / "node_modules")
    (tmp_path / "main.js").write_text(SCRIPT)
    for name in ("translator.js", "formats.js"):
        shutil.copy(WEB / "element" / "i18n" / name, tmp_path)

    catalogue = LANGUAGES[language]
    patterns = {name: compact(parse_pattern(source)) for name, source in catalogue.items()}
    asked = [(name, args, catalogue[name]) for name, args in [*cases(catalogue), *NEARLY_CERTAIN]]
    job = json.dumps([language, patterns, asked])
    run = subprocess.run(
        ["node", tmp_path / "main.js"], input=job, capture_output=True, encoding="utf-8"
    )
    assert run.returncode == 0, run.stderr
    said, rules = json.loads(run.stdout)
    for (name, args, source), (page, library) in zip(asked, said, strict=True):
        assert page == library or (name, args) in NEARLY_CERTAIN
        if language == "en":
            assert fill(parse_pattern(source), args) == page
        plurals = [it for it in blanks_of(parse_pattern(source)) if it.style == "plural"]
        forms = {form for it in plurals for form in it.branches if not form.startswith("=")}
        assert forms <= set(rules["pluralCategories"]), name


def test_a_new_file_is_a_new_language_and_a_broken_one_is_named(tmp_path):
    shutil.copy(CATALOGUES / "en.json", tmp_path)
    (tmp_path / "pt-BR.json").write_text('{"language.name": "Português"}', encoding="utf-8-sig")
    modules = word_modules(tmp_path)
    assert json.dumps({"pt-br": "Português"})[1:-1] in modules["#catalogues"]
    assert "language.name" in modules["words-pt-br"]
    for broken, cause in [('{"a": "{"}', "from character 1"), ('{"a": "b",}', "line 1")]:
        (tmp_path / "pt-BR.json").write_text(broken)
        with pytest.raises(BuildError, match=rf"pt-BR\.json.*{cause}"):
            word_modules(tmp_path)

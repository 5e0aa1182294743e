"""The shipped JavaScript and CSS need nothing newer than the stated floor, by MDN's data."""

import json
import re
from collections import defaultdict
from functools import cache

import pytest

from minesweeper.site.ingredients import WEB
from support.toolbox import ROOT, TOOLS

FLOOR = {"chrome": 112, "firefox": 112, "safari": 16.4, "safari_ios": 16.4}

# Newer features that the game does without, and how.
OPTIONAL = {
    "round()": "@supports; cells are then not whole pixels",
    "color-mix()": "ui/unmixed.css",
    ":has": "the page follows the system's theme, and a scrollbar takes room from the board",
    ":state": "the same",
    "field-sizing": "@supports; the name of a long level is then cut short on a small phone",
    "field-sizing:content": "the same",
    "content-visibility": "large boards draw more slowly",
    "scrollbar-gutter": "a scrollbar that appears then moves the game a little",
    "scrollbar-gutter:stable": "the same",
    "scrollbar-width": "wider scrollbars",
    "forced-color-adjust": "Safari has no forced colours",
    "accent-color": "the browser's own colour",
    "user-select": "-webkit-user-select stands beside it",
    "-webkit-touch-callout": "for iOS alone",
    "overscroll-behavior": "the page behind a dialog may scroll",
    "-webkit-tap-highlight-color": "for the browsers that have such a highlight",
    ":-webkit-progress-bar": "each browser has its own",
    ":-webkit-progress-value": "the same",
    ":-moz-progress-bar": "the same",
    "cursor": "iOS has no pointer",
    "resize": "nor a corner to drag",
    "touches": "a Mac has no touch screen",
    "states": "inside try",
    "userActivation": "?.",
    "estimate": "?.",
    "databases": "?.; one that is absent is then opened, and its upgrade aborted",
    "responseStatus": "a cached failure is then not fetched again",
    "hasBeenActive": "?.",
    "transfer": "?.; memory is then freed later",
    "vibrate": "?.",
    "getWeekInfo": "?.; weeks then begin on Monday",
    "navigator.share": "inside try, and the clipboard in its place",
    "CompressionStream": "a bot's link needs Firefox 113, as the docs say",
    "DecompressionStream": "the same",
    "navigator.maxTouchPoints": "set, not read",
}
# Members of something else, which share their name with a newer feature.
NAMESAKES = {
    "actions",
    "colorScheme",
    "command",
    "dispatch",
    "fetch",
    "format",
    "grow",
    "install",
    "maximize",
    "path",
    "range",
    "tile",
    "zip",
}


@cache
def mdn():
    path = TOOLS / "node_modules" / "@mdn" / "browser-compat-data" / "data.json"
    return json.loads(path.read_text(encoding="utf-8"))


def is_at_the_floor(feature):
    def has_it(entry, floor):
        if isinstance(entry, list):
            return any(has_it(one, floor) for one in entry)
        added = str(entry["version_added"]).lstrip("≤")
        usable = not entry.keys() & {"flags", "prefix", "alternative_name"}
        return usable and added[0].isdigit() and float(".".join(added.split(".")[:2])) <= floor

    support = feature["__compat"]["support"]
    return all(has_it(support[name], floor) for name, floor in FLOOR.items())


def children(group):
    return [(name, it) for name, it in group.items() if name != "__compat" and "__compat" in it]


@cache
def features():
    """By the way that each is written, whether any feature written so is at the floor."""
    known = defaultdict(bool)

    def add(name, feature):
        known[name] |= is_at_the_floor(feature)

    for owner, feature in children(mdn()["api"]) + children(mdn()["javascript"]["builtins"]):
        add(f"js {owner}", feature)
        for member, part in children(feature):
            member = member.removesuffix("_static")
            add(f"js .{member}", part)
            add(f"js {owner}.{member}", part)
            if owner in ("Navigator", "Document"):
                add(f"js {owner.lower()}.{member}", part)
    css = mdn()["css"]
    for name, feature in children(css["properties"]):
        add(f"css {name}", feature)
        for value, part in children(feature):
            add(f"css {name}:{value}", part)
    for group, form in [("selectors", ":{}"), ("at-rules", "@{}")]:
        for name, feature in children(css[group]):
            add(f"css {form.format(name)}", feature)
    for name, feature in children(css["types"]) + children(css["types"]["color"]):
        add(f"css {name}()", feature)
    return known


def too_new_in_javascript(code, ours=frozenset()):
    """A bare member is known only by its name, so the page's own names are left out."""
    members = {f".{name}" for name in re.findall(r"\.([a-zA-Z]\w{2,})", code) if name not in ours}
    owned = re.findall(r"(?<![\w.#])((?:[A-Z]\w+|navigator|document)\.\w+)", code)
    globals_ = re.findall(r"(?:new|typeof|instanceof) ([A-Z]\w+)", code)
    found = {
        name for name in {*members, *owned, *globals_} if not features().get(f"js {name}", True)
    }
    return {name for name in found if not {name, name.split(".")[-1]} & OPTIONAL.keys()}


def too_new_in_css(code):
    code = re.sub(r"/\*.*?\*/", "", code, flags=re.DOTALL)
    declarations = re.findall(r"[{;]\s*([a-z-]+)\s*:\s*([^;{}]+)(?=[;}])", code)
    names = {name for name, _ in declarations}
    names |= {f"{name}:{word}" for name, value in declarations for word in value.split()}
    names |= {f"{name}()" for name in re.findall(r"(?<![\w-])([a-z-]+)\(", code)}
    names |= {f":{name}" for name in re.findall(r":([a-z-]+)(?=[^;{}]*\{)", code)}
    names |= set(re.findall(r"@[a-z-]+", code))
    found = {name for name in names if not features().get(f"css {name}", True)}
    return {name for name in found if not {name, name.split(":")[0]} & OPTIONAL.keys()}


def source(pattern):
    return "".join(path.read_text(encoding="utf-8") for path in sorted(WEB.rglob(pattern)))


def test_the_javascript(site):
    """The build lowers syntax. Pyodide and CodeMirror are their makers' to answer for."""
    built = [it for it in site.rglob("*.js") if not it.name.startswith(("worker-", "workshop-"))]
    unbundled = [*WEB.glob("python/*.js"), *WEB.glob("bots/*.js*")]
    code = "".join(path.read_text("utf-8") for path in [*built, *unbundled])
    declared = (
        r"^\s*(?:readonly |get |async |this\.)?(\w+)\??(?: =|:|\(.*\)(?: \{|:))|@property .* (\w+)"
    )
    ours = {a or b for a, b in re.findall(declared, source("*.[jt]s*"), re.MULTILINE)} | NAMESAKES
    without_text = re.sub(r'"[\w.-]+"|`[\w.${}-]+`|//.*| \* .*', "", code)
    assert too_new_in_javascript(without_text, ours) == set()


def test_the_css():
    assert too_new_in_css(source("*.css")) == set()


@pytest.mark.parametrize(
    "code",
    [
        "Promise.withResolvers()",
        "Object.groupBy(a)",
        "a.checkVisibility()",
        "new CloseWatcher",
        "a.union(b)",
    ],
)
def test_newer_javascript_is_noticed(code):
    assert too_new_in_javascript(code)


@pytest.mark.parametrize(
    "code",
    [
        "a{color:light-dark(red,blue)}",
        "a{text-wrap:balance}",
        "a:popover-open{}",
        "@starting-style{}",
    ],
)
def test_newer_css_is_noticed(code):
    assert too_new_in_css(code)


def test_the_floor_is_the_same_wherever_it_is_stated():
    stated = "Chrome 112, Firefox 112 or Safari 16.4"
    for name in ["README.md", "web/index.html", "web/embed.html", "minesweeper/messages/en.json"]:
        assert stated in " ".join((ROOT / name).read_text("utf-8").split())
    bundler = (ROOT / "minesweeper" / "site" / "bundle.mjs").read_text("utf-8")
    assert all(f"{name}{FLOOR[name]}" in bundler for name in ("chrome", "firefox", "safari"))

"""The files of bots.html. All its assets begin with `workshop-`, and the game asks for none."""

import json
from typing import NamedTuple

from . import archives, pages
from .archives import Files
from .bundle import Bundles, run_bundler
from .editor import editor_modules, unpack_editor
from .generated import SITE_URL_IN_ASSETS, build_facts, module_of
from .ingredients import Ingredients, asset
from .licenses import licenses_of
from .runtime import engine_sources
from .words import CATALOGUES, word_modules

PAGE = "bots.html"


class Workshop(NamedTuple):
    files: Files
    licenses: str


def workshop_files(parts: Ingredients, address: str) -> Workshop:
    editor = unpack_editor(parts.work)
    runtime = {
        "wasm": parts.runtime_files["wasm"],
        "library": asset("workshop-library", ".zip.bin", parts.whole_library),
        "engine": asset("workshop-engine", ".zip.bin", archives.deflated(engine_sources())),
    }
    starters = sorted((parts.web / "bots" / "starters").glob("*.py"))
    sources = {path.stem.partition("_")[2]: path.read_text(encoding="utf-8") for path in starters}
    modules = {
        **word_modules(CATALOGUES, CATALOGUES / "workshop"),
        **editor_modules(editor),
        "#starters": module_of(STARTERS=json.dumps(sources)),
    }
    facts = build_facts(SITE_URL_IN_ASSETS, runtime)
    out = run_bundler(parts, "workshop", modules, facts=facts)
    assets = archives.read_folder(out / "worker") | archives.read_folder(out / "hosted")
    bundles = Bundles.of(assets, json.loads((out / "entries.json").read_bytes()))
    page = pages.hosted_page((parts.web / PAGE).read_text(encoding="utf-8"), bundles, address)
    files = dict(runtime.values()) | bundles.assets | {PAGE: page.encode()}
    return Workshop(files, licenses_of(editor))

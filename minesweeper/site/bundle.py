"""Bundles the JavaScript and CSS of web/, for the site or for the npm package."""

import base64
import json
from dataclasses import dataclass
from pathlib import Path

from . import archives, programs
from .archives import Files
from .generated import build_facts, page_modules
from .ingredients import Ingredients

PAGES = {"index.html": "home", "embed.html": "embed", "embedding.html": "embedding"}
ELEMENT = "minesweeper.js"


@dataclass(frozen=True)
class Bundles:
    assets: Files  # for the site, each named after its contents
    outputs: dict[str, list[str]]  # by source file: its asset, then the assets that one imports
    worker: str  # this and `single_script` go into the single file
    single_script: str


def bundle_site(parts: Ingredients) -> Bundles:
    styles = [f"pages/{name}.css" for name in PAGES.values()]
    out = _run(
        parts,
        scripts=[ELEMENT, *(f"pages/{name}.js" for name in PAGES.values())],
        styles=[path for path in styles if (parts.web / path).exists()],
        singleScript=f"pages/{PAGES['index.html']}.js",
        # Every bundle lives in assets/.
        hostedFacts=build_facts('new URL("../", import.meta.url).href', parts.runtime_files),
        singleFacts=build_facts("location.href.split(/[?#]/)[0]", {}),
    )
    worker = archives.read_folder(out / "worker")
    (worker_script,) = worker.values()
    (single_script,) = archives.read_folder(out / "single").values()
    hosted = archives.read_folder(out / "hosted") | worker
    entries = json.loads((out / "entries.json").read_bytes())
    return Bundles(
        assets={f"assets/{name}": data for name, data in hosted.items()},
        outputs={source: [f"assets/{name}" for name in names] for source, names in entries.items()},
        worker=worker_script.decode(),
        single_script=single_script.decode(),
    )


def bundle_package(parts: Ingredients, address: str) -> Files:
    """Even the runtime becomes modules, since `import()` is all that every bundler follows."""
    files = parts.runtime_files
    # The site's address is only a name here, for the snapshot's cache.
    facts = build_facts('self.origin + "/minesweeper-game/"', files, json.dumps(address))
    runtime = {role: base64.b64encode(data).decode() for role, (_, data) in files.items()}
    return archives.read_folder(_run(parts, packageFacts=facts, runtime=runtime) / "package")


def _run(parts: Ingredients, **job: object) -> Path:
    print("Bundling the page", flush=True)
    out = parts.work / "bundles"
    job |= {
        "web": parts.web,
        "out": out,
        "esbuild": parts.esbuild,
        "workerModules": parts.worker_modules,
        "pageModules": page_modules(parts.web) | parts.libraries,
    }
    programs.run_script("bundle.mjs", job, parts.work, "bundle the page")
    return out

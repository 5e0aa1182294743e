"""Bundles the JavaScript and CSS of web/, for the site or for the npm package."""

import base64
import json
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from . import archives, programs
from .archives import Files
from .generated import SITE_URL_IN_ASSETS, build_facts, page_modules
from .ingredients import Ingredients

PAGES = {"index.html": "home", "embed.html": "embed", "embedding.html": "embedding"}
ELEMENT = "minesweeper.js"


@dataclass(frozen=True)
class Bundles:
    assets: Files  # for the site, each named after its contents
    outputs: dict[str, list[str]]  # by source file: its asset, then the assets that one imports

    @classmethod
    def of(cls, assets: Files, entries: dict[str, list[str]]) -> Self:
        return cls(
            {f"assets/{name}": data for name, data in assets.items()},
            {source: [f"assets/{name}" for name in names] for source, names in entries.items()},
        )


class SingleFileScripts(NamedTuple):
    worker: str
    page: str


def bundle_site(parts: Ingredients) -> tuple[Bundles, SingleFileScripts]:
    styles = [f"pages/{name}.css" for name in PAGES.values()]
    out = run_bundler(
        parts,
        "site",
        page_modules(parts.web),
        scripts=[ELEMENT, *(f"pages/{name}.js" for name in PAGES.values())],
        styles=[path for path in styles if (parts.web / path).exists()],
        singleScript=f"pages/{PAGES['index.html']}.js",
        facts=build_facts(SITE_URL_IN_ASSETS, parts.runtime_files),
        singleFacts=build_facts("location.href.split(/[?#]/)[0]", {}),
    )
    worker = archives.read_folder(out / "worker")
    (worker_script,) = worker.values()
    (single_script,) = archives.read_folder(out / "single").values()
    entries = json.loads((out / "entries.json").read_bytes())
    bundles = Bundles.of(archives.read_folder(out / "hosted") | worker, entries)
    return bundles, SingleFileScripts(worker_script.decode(), single_script.decode())


def bundle_package(parts: Ingredients, address: str) -> Files:
    """Even the runtime becomes modules, since `import()` is all that every bundler follows."""
    files = parts.runtime_files
    # The site's address is only a name here, for the snapshot's cache.
    facts = build_facts('self.origin + "/minesweeper-game/"', files, json.dumps(address))
    runtime = {role: base64.b64encode(data).decode() for role, (_, data) in files.items()}
    out = run_bundler(parts, "package", page_modules(parts.web), facts=facts, runtime=runtime)
    return archives.read_folder(out / "package")


def run_bundler(parts: Ingredients, what: str, modules: dict[str, str], **job: object) -> Path:
    """`what` names a job in bundle.mjs. Returns the folder that it wrote."""
    print(f"Bundling the {what}", flush=True)
    out = parts.work / "bundles" / what
    out.mkdir(parents=True)
    job |= {
        "what": what,
        "web": parts.web,
        "out": out,
        "esbuild": parts.esbuild,
        "workerModules": parts.worker_modules,
        "pageModules": modules | parts.libraries,
    }
    programs.run_script("bundle.mjs", job, out, f"bundle the {what}")
    return out

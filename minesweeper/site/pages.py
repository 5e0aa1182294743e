"""Turns the HTML of web/ into the site's pages, and into the game in one file."""

import base64
import dataclasses
import json
import re

from .bundle import ELEMENT, Bundles, SingleFileScripts
from .errors import BuildError
from .runtime import Runtime

_SCRIPT = re.compile(r'<script type="module" src="(pages/[^"]+)"></script>')
_STYLES = re.compile(r'<link rel="stylesheet" href="(pages/[^"]+)"\s*/?>')
_ICON = re.compile(r'(?<=")icons/icon\.svg(?=")')
_INSTALL_LINKS = re.compile(r'<link rel="(?:manifest|apple-touch-icon)"[^>]*>')
_PREVIEW = "icons/preview.png"
_ADDRESS = re.compile(r"""https?://[^\s"'<>&?#/][^\s"'<>&?#]*""")
_INDENT = re.compile(r"\n +")
_HIDE_SITE_ONLY = "[data-site-only]{display:none!important}"


def folder_address(url: str) -> str:
    if not _ADDRESS.fullmatch(url):
        raise BuildError(f"{url!r} is not a folder's address, such as https://example.org/mines/")
    return url.removesuffix("index.html").rstrip("/") + "/"


def hosted_page(html: str, bundles: Bundles, address: str) -> str:
    def script(match: re.Match[str]) -> str:
        entry, *imports = bundles.outputs[match[1]]
        # Without these hints the browser would learn of each import only from the one before.
        hints = "".join(f'<link rel="modulepreload" href="{path}">' for path in imports)
        return f'{hints}<script type="module" src="{entry}"></script>'

    def styles(match: re.Match[str]) -> str:
        return f'<link rel="stylesheet" href="{bundles.outputs[match[1]][0]}">'

    html = _STYLES.sub(styles, _SCRIPT.sub(script, html))
    html = html.replace(_PREVIEW, address + _PREVIEW)
    return html if "<pre" in html else _INDENT.sub("\n", html).replace(" />", ">")


def element_module(bundles: Bundles) -> str:
    """The one script with a fixed name. It only points at assets, so it cannot mix two builds."""
    entry, *imports = bundles.outputs[ELEMENT]
    return "".join(f'import "./{path}";\n' for path in imports) + f'export * from "./{entry}";\n'


def single_file(
    html: str,
    bundles: Bundles,
    scripts: SingleFileScripts,
    runtime: Runtime,
    icon: bytes,
    licenses: str,
) -> str:
    def styles(match: re.Match[str]) -> str:
        css = bundles.assets[bundles.outputs[match[1]][0]].decode()
        return f"<style>{css}{_HIDE_SITE_ONLY}</style>"

    html = _INSTALL_LINKS.sub("", html)
    html = _ICON.sub(f"data:image/svg+xml;base64,{_base64(icon)}", html)
    html = _STYLES.sub(styles, _SCRIPT.sub("", html))

    # web/python/spawn.js reads these blocks. esbuild has already escaped "</script".
    blocks = {name: _base64(data) for name, data in dataclasses.asdict(runtime).items()}
    blocks["worker"] = json.dumps(scripts.worker).replace("<", r"\u003c")
    blocks["licenses"] = licenses
    script = scripts.page.replace("<!--", r"\x3c!--")
    inlined = "".join(
        f'<script type="text/plain" data-file="{name}">{text}</script>\n'
        for name, text in blocks.items()
    )
    body, end, rest = html.rpartition("</body>")
    return f'{body}{inlined}<script type="module">{script}</script>\n{end}{rest}'


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()

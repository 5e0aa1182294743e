"""`minesweeper build` and `minesweeper serve`."""

from argparse import Namespace
from pathlib import Path

from .. import site
from .options import AddCommand


def add_commands(add: AddCommand) -> None:
    build = add("build", help="build the site, or an npm package")
    build.set_defaults(run=_build)
    folder = build.add_mutually_exclusive_group()
    folder.add_argument("--out", type=Path, default="dist", metavar="DIR", help="default: dist")
    folder.add_argument("--package", type=Path, metavar="DIR", help="write the npm package there")
    build.add_argument("--url", help="the address that the site will have, for its link preview")

    serve = add("serve", help="build the site, serve it and open a browser")
    serve.set_defaults(run=_serve)
    serve.add_argument("--out", type=Path, default="dist", metavar="DIR", help="default: dist")
    serve.add_argument("--port", type=int, default=8000, help="default: 8000, or any that is free")
    serve.add_argument("--no-browser", action="store_true", help="only print the address")


def _build(arguments: Namespace) -> None:
    if arguments.package:
        site.build_package(arguments.package, url=arguments.url)
    else:
        site.build(arguments.out, url=arguments.url)


def _serve(arguments: Namespace) -> None:
    site.build(arguments.out)
    site.serve(arguments.out, arguments.port, not arguments.no_browser)

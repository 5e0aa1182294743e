"""Builds and serves the static site. Nothing in this package is sent to the browser."""

from .builder import build, build_package
from .errors import BuildError
from .server import serve

__all__ = ["BuildError", "build", "build_package", "serve"]

"""The files of the mode that docs/architecture.md adds, by their paths."""

import re

from .toolbox import ROOT

_GUIDE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
MODE_FILES = dict(re.findall(r'^```\w+ title="(.+?)"\n(.*?)^```', _GUIDE, re.DOTALL | re.MULTILINE))

"""Build the site: `python build.py [--out DIR]`, or `python build.py --serve` to play it."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - an old Python must get a sentence, not a traceback
    sys.exit("The build needs Python 3.11 or newer. This is Python " + sys.version.split()[0] + ".")

from minesweeper.cli import main

if __name__ == "__main__":
    if {"-h", "--help"} & set(sys.argv):
        print(__doc__, "With --serve, it takes the options of `minesweeper serve`.", sep="\n")
    command = "serve" if "--serve" in sys.argv else "build"
    sys.exit(main([command] + [option for option in sys.argv[1:] if option != "--serve"]))

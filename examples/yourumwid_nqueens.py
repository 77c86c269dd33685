"""Hands the assignment's `python3 yourumwid_nqueens.py 25` over to nqueens."""

import os
import shutil
import sys
from pathlib import Path

try:
    from nqueens.__main__ import main
except ImportError:
    # Without the package: the installed program, or else the script that builds it in this checkout.
    builder = Path(__file__).resolve().parent.parent / "scripts" / "run"
    program = shutil.which("nqueens") or shutil.which(str(builder))
    if program is None:
        sys.exit("nqueens is not on the PATH; its README says how to install it")
    os.execv(program, [program, *sys.argv[1:]])
main()

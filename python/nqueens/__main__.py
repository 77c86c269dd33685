"""The `nqueens` command, which is the same compiled program as everywhere else."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from . import _core


def main() -> None:
    """Hands this process's arguments over to the program, and ends with its status."""
    program = str(Path(_core.__file__).with_name("bin") / "nqueens")
    if sys.platform != "win32":
        os.execv(program, [program, *sys.argv[1:]])
    # Windows cannot replace a process. Ctrl-C reaches the program too, which decides how to end.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call([f"{program}.exe", *sys.argv[1:]]))


if __name__ == "__main__":
    main()

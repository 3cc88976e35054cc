"""`python -m facilitator.room FILE`: serve a workshop for as long as its console wants that."""

import argparse
import subprocess
import sys
from pathlib import Path
from typing import Any

from facilitator.errors import KitError
from facilitator.workshop.serving import MODULE


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {MODULE}", description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--detach", action="store_true", help="start the server and return")
    options = parser.parse_args()
    if options.detach:
        detach(options.file)
        return

    from facilitator.room.server import serve

    try:
        serve(options.file)
    except KitError as error:
        sys.exit(str(error))


def detach(path: Path) -> None:
    """Jupyter ends a kernel's process group and its children, so the server must be in neither."""
    command = [sys.executable, "-P", "-m", MODULE, str(path.absolute())]
    quiet: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
        try:
            subprocess.Popen(
                command, creationflags=flags | subprocess.CREATE_BREAKAWAY_FROM_JOB, **quiet
            )
        except PermissionError:  # in a job that forbids leaving it; the console then restarts it
            subprocess.Popen(command, creationflags=flags, **quiet)
    else:
        subprocess.Popen(command, start_new_session=True, **quiet)


if __name__ == "__main__":
    main()

"""Where the trainer was, so that a reload or a second tab opens on the same screen."""

import contextlib
import json
import os
from pathlib import Path
from typing import NamedTuple

from facilitator.home import LAUNCHER, Home


class Bookmark(NamedTuple):
    workshop: str = ""
    place: str = "start"
    game: int | None = None  # the table in view
    launch: str = ""


def read(home: Home) -> Bookmark:
    """The bookmark of this launch. Another day's launch begins at the start screen."""
    try:
        mark = Bookmark(**json.loads(_file(home).read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        return Bookmark()
    return mark if mark.launch == _launch() else Bookmark()


def write(home: Home, mark: Bookmark) -> None:
    with contextlib.suppress(OSError):  # without it, a reload costs one more click
        _file(home).parent.mkdir(exist_ok=True)
        _file(home).write_text(json.dumps(mark._replace(launch=_launch())._asdict()), "utf-8")


def _file(home: Home) -> Path:
    return home.private / "bookmark.json"


def _launch() -> str:
    return os.environ.get(LAUNCHER) or str(os.getppid())

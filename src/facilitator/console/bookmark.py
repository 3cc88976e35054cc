"""Where the trainer was, so that a reload, a second tab or a restart opens on the same screen."""

import contextlib
import json
import os
from pathlib import Path
from typing import NamedTuple

from facilitator.home import LAUNCH, Home, is_today


class Bookmark(NamedTuple):
    workshop: str = ""
    place: str = "start"
    game: int | None = None  # the table in view
    launch: str = ""


def read(home: Home) -> Bookmark:
    """The bookmark of this launch, or of today. Another day's launch begins at the start screen."""
    with contextlib.suppress(OSError, ValueError, TypeError):
        mark = Bookmark(**json.loads(_file(home).read_text(encoding="utf-8")))
        files = _file(home), Path(mark.workshop or _file(home))
        if mark.launch == _launch() or any(is_today(file.stat().st_mtime) for file in files):
            return mark
    return Bookmark()


def write(home: Home, mark: Bookmark) -> None:
    with contextlib.suppress(OSError):  # without it, a reload costs one more click
        _file(home).parent.mkdir(exist_ok=True)
        _file(home).write_text(json.dumps(mark._replace(launch=_launch())._asdict()), "utf-8")


def _file(home: Home) -> Path:
    return home.private / "bookmark.json"


def _launch() -> str:
    return os.environ.get(LAUNCH) or str(os.getppid())

"""Workshop files -> a Log."""

import gc
import sqlite3
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from facilitator.analysis.arguments import WrongArgument
from facilitator.analysis.frames import Log, Rows, assemble, narrowed
from facilitator.errors import StorageError
from facilitator.files import explain
from facilitator.language import _
from facilitator.workshop import origins, storage
from facilitator.workshop.api import AnyPath
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import Card

PROGRESS_FROM = 200  # files; fewer load before a bar could be read


class _Copy(NamedTuple):
    path: Path
    uuid: str
    simulated: bool
    created: float
    events: int
    rows: Rows
    games: list[origins.Origin]


def load(path: AnyPath | Iterable[AnyPath]) -> Log:
    """Read a workshop file, all the workshops in a folder, or a list of those, into DataFrames.

    A folder's simulated workshops and its subfolders are left out, and its damaged or newer files
    are skipped with a warning. Of two copies of one workshop, the longer is taken, and a game that
    was exported and imported again counts once.
    """
    paths = _paths(path)
    files = {file: False for each in paths if each.is_dir() for file in _files(each)}
    files |= {each: True for each in paths if not each.is_dir()}  # these were asked for by name
    found: dict[str, _Copy] = {}
    for file in _with_progress(list(files)):
        try:
            copy = _read(file)
            if files[file] or not copy.simulated:
                found[copy.uuid] = _longer(found[copy.uuid], copy) if copy.uuid in found else copy
        except StorageError as error:
            if files[file]:
                raise
            if not isinstance(error, storage.NotAWorkshop):
                warnings.warn(_("{problem} It was left out.", problem=error), stacklevel=2)
            elif file.suffix == storage.SUFFIX and isinstance(error.__cause__, sqlite3.Error):
                problem = _("{file} is damaged. It was left out.", file=file.name)
                warnings.warn(problem, stacklevel=2)
    copies = sorted(found.values(), key=lambda copy: copy.created)
    log = assemble([copy.rows for copy in copies])
    twice = origins.repeated([game for copy in copies for game in copy.games])
    if not twice:
        return log
    return narrowed(log, lambda f: ~f["workshop"].str.cat(f["game"].astype("str"), " ").isin(twice))


def _paths(given: Any) -> list[Path]:
    many = isinstance(given, Iterable) and not isinstance(given, str | bytes | PathLike)
    paths: list[Any] = list(given) if many else [given]
    for each in paths:
        if not isinstance(each, str | PathLike):
            problem = _(
                "load takes a file, a folder, or a list of them, not {value}.", value=repr(each)
            )
            raise WrongArgument(problem)
    return [Path(each).expanduser().absolute() for each in paths]


def _files(folder: Path) -> list[Path]:
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        problem = _("Could not read {folder}: {reason}.", folder=folder, reason=explain(error))
        raise StorageError(problem) from error
    # "._" files are what macOS leaves on a USB stick; a journal belongs to a write under way.
    return [e for e in entries if not e.name.startswith("._") and not e.name.endswith("-journal")]


def _with_progress(files: list[Path]) -> Iterable[Path]:
    if len(files) < PROGRESS_FROM:
        return files
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    if not (console.is_terminal or console.is_jupyter):
        return files
    return track(files, _("Reading workshops"), console=console, transient=True)


@contextmanager
def _without_collecting() -> Iterator[None]:
    """A replay makes thousands of objects and no circles, so looking for garbage is wasted."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


@_without_collecting()
def _read(path: Path) -> _Copy:
    with Ledger(path) as ledger:
        state = ledger.state
    rows = Rows(state, partial(_image, path))
    return _Copy(
        path, state.uuid, state.simulated, state.created, state.seq, rows, origins.of(state)
    )


def _image(path: Path, card: Card) -> bytes | None:
    with Ledger(path) as ledger:
        return ledger.image(card.id)


def _longer(first: _Copy, second: _Copy) -> _Copy:
    longer, shorter = (second, first) if second.events > first.events else (first, second)
    with Ledger(longer.path) as kept, Ledger(shorter.path) as dropped:
        commands = dropped.commands()
        if kept.commands()[: len(commands)] != commands:
            problem = _(
                "{first} and {second} are copies of one workshop that have diverged: "
                "each has moves that the other lacks. Only {longer} was read.",
                first=first.path.name,
                second=second.path.name,
                longer=longer.path.name,
            )
            warnings.warn(problem, stacklevel=3)
    return longer

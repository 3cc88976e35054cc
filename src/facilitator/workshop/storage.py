"""The workshop file: its SQLite format, and what to say when the disk lets us down."""

import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from facilitator.errors import StorageError
from facilitator.files import explain
from facilitator.language import N_, _

SUFFIX = ".sqlite"
FORMAT = 2  # the newest that this kit reads
APPLICATION_ID = 0x46414349  # "FACI"
MAGIC = b"SQLite format 3\0"
WAIT_SECONDS = 10.0

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = 1;
CREATE TABLE workshop (uuid TEXT NOT NULL, simulated INTEGER NOT NULL);
CREATE TABLE events (
    seq INTEGER PRIMARY KEY, command TEXT NOT NULL UNIQUE, at REAL NOT NULL,
    kind TEXT NOT NULL, data TEXT NOT NULL
);
CREATE TABLE names (id INTEGER PRIMARY KEY, player INTEGER NOT NULL, name TEXT NOT NULL);
CREATE TABLE texts (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE cards (
    id INTEGER PRIMARY KEY, photo_id TEXT NOT NULL, name TEXT NOT NULL,
    width INTEGER NOT NULL, height INTEGER NOT NULL, credit TEXT NOT NULL, details TEXT NOT NULL
);
CREATE TABLE images (photo_id TEXT PRIMARY KEY, jpeg BLOB NOT NULL);
CREATE TABLE desk (key TEXT PRIMARY KEY, value TEXT NOT NULL);
"""

Verb = Literal["create", "open", "read", "save"]
FAILURES = {
    "create": N_("Could not create {path}: {reason}."),
    "open": N_("Could not open {path}: {reason}."),
    "read": N_("Could not read {path}: {reason}."),
    "save": N_("Could not save {path}: {reason}."),
}
CAUSES = {
    sqlite3.SQLITE_FULL: N_("the disk is full. Free some space and try again"),
    sqlite3.SQLITE_READONLY: N_("the file or its folder is read-only, or the file was moved"),
    sqlite3.SQLITE_CANTOPEN: N_("the file or its folder is read-only or out of reach"),
    sqlite3.SQLITE_BUSY: N_("another program is holding the file. Close it and try again"),
    sqlite3.SQLITE_IOERR: N_("the disk is full or was disconnected"),
    sqlite3.SQLITE_CORRUPT: N_("the file is damaged"),
}


class NotAWorkshop(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(_("{name} is not a workshop file.", name=path.name))


class Damaged(StorageError):
    def __init__(self, path: Path) -> None:
        if path.stat().st_size:
            super().__init__(
                _("{name} is damaged: its end is missing. Copy it over again.", name=path.name)
            )
        else:
            super().__init__(
                _(
                    "{name} is not a workshop: it is empty, perhaps damaged in copying.",
                    name=path.name,
                )
            )


class Replaced(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            _(
                "{name} was replaced by another copy while it was open. It is now open as "
                "that copy has it. Check where the game stands, and then go on.",
                name=path.name,
            )
        )


class AlreadyThere(StorageError, FileExistsError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            _("{name} already exists, and is never overwritten. Use another name.", name=path.name)
        )


class NotThere(StorageError, FileNotFoundError):
    def __init__(self, path: Path) -> None:
        super().__init__(_("There is no workshop at {path}.", path=path))


@contextmanager
def plain_errors(path: Path, verb: Verb) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code == sqlite3.SQLITE_NOTADB:
            raise NotAWorkshop(path) from error
        cause = _(CAUSES[code]) if code in CAUSES else str(error).rstrip(".")
        raise StorageError(_(FAILURES[verb], path=path.name, reason=cause)) from error
    except PermissionError as error:
        raise StorageError(_(FAILURES[verb], path=path.name, reason=explain(error))) from error


def create(path: Path, simulated: bool) -> None:
    claim(path)
    try:
        with plain_errors(path, "create"):
            db = _connect(path)
            try:
                db.executescript(f"BEGIN IMMEDIATE; {SCHEMA}")
                db.execute("INSERT INTO workshop VALUES (?, ?)", (str(uuid.uuid4()), simulated))
                db.execute("COMMIT")
            finally:
                db.close()
    except StorageError:
        path.unlink()
        raise


def raise_format(db: sqlite3.Connection, needed: int) -> None:
    """A file keeps the oldest format that can hold it, so older kits open it while they can."""
    if db.execute("PRAGMA user_version").fetchone()[0] < needed:
        db.execute(f"PRAGMA user_version = {needed}")


def claim(path: Path) -> None:
    """Make an empty file where none was."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(exist_ok=False)
    except OSError as error:
        if isinstance(error, FileExistsError) and path.parent.is_dir():
            raise AlreadyThere(path) from error
        raise StorageError(
            _("Could not create {path}: {reason}.", path=path, reason=explain(error))
        ) from error


def connect(path: Path) -> sqlite3.Connection:
    """Open a workshop. Any other file is refused untouched."""
    with plain_errors(path, "open"):
        if not path.is_file():
            raise NotAWorkshop(path) if path.exists() else NotThere(path)
        if path.suffix == SUFFIX and _is_stump(path):
            raise Damaged(path)
        db = _connect(path)
        try:
            db.execute("BEGIN")  # so that no writer changes the size while it is compared
            application, version, pages, page_size = (
                db.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("application_id", "user_version", "page_count", "page_size")
            )
            if application != APPLICATION_ID:
                raise NotAWorkshop(path)
            if path.stat().st_size < pages * page_size:  # SQLite reads a missing tail as zeros
                raise Damaged(path)
            db.execute("COMMIT")
            if version > FORMAT:
                raise StorageError(
                    _(
                        "{name} was saved by a newer Facilitator (format {version}; this one "
                        "reads up to {format}). Update Facilitator to open it.",
                        name=path.name,
                        version=version,
                        format=FORMAT,
                    )
                )
            # The default rollback journal stays: with WAL, the one file is not the whole workshop.
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA secure_delete = ON")
        except BaseException:
            db.close()
            raise
    return db


def stamp(path: Path) -> tuple[int, int] | None:
    """Which file lies at `path`, and when it was last written. None if there is none."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_mtime_ns


def _is_stump(path: Path) -> bool:
    """Whether the file ends within SQLite's first page, where SQLite takes it for another kind."""
    return path.stat().st_size < 512 and MAGIC.startswith(path.read_bytes()[: len(MAGIC)])


def _connect(path: Path) -> sqlite3.Connection:
    # mode=rw never creates a file, and unlike mode=ro it can roll back after a kill.
    # An empty authority keeps a Windows network path (//server/share) valid.
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):
        uri = uri.replace("file://", "file:////", 1)
    return sqlite3.connect(
        f"{uri}?mode=rw",
        uri=True,
        timeout=WAIT_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )

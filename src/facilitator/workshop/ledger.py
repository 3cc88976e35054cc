"""An open workshop file: its replayed state, and the transaction that commands write in."""

import json
import sqlite3
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import lru_cache, wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from facilitator.decks.model import CATEGORIES, Credit, Detail, Photo, Region
from facilitator.errors import StorageError
from facilitator.language import _
from facilitator.workshop import storage
from facilitator.workshop.events.base import Event, UnknownEvent, apply, decode
from facilitator.workshop.events.people import Erased
from facilitator.workshop.records import TRAINER, Card
from facilitator.workshop.state import State

P = ParamSpec("P")
R = TypeVar("R")

_MARKS = ("critical", "model_labelled")  # each follows the fields of a detail that has it


class Ledger:
    """Hold `lock` while reading `state` if another thread uses the same ledger."""

    def __init__(self, path: Path, clock: Callable[[], float] = time.time) -> None:
        self.path = path
        self.clock = clock
        self.lock = threading.RLock()
        self.closed = False
        self._stamp = storage.stamp(path)
        self.db = storage.connect(path)
        self.by = TRAINER  # who makes the moves that are being written
        self._depth = 0
        self._command: str | None = None
        self._data_version: int | None = None
        self._newest = ""  # the command id of the last event replayed
        try:
            with storage.plain_errors(path, "open"):
                self.state = self._empty_state()
            self.sync()
        except BaseException:
            self.db.close()
            raise

    @classmethod
    def create(
        cls, path: Path, simulated: bool = False, clock: Callable[[], float] = time.time
    ) -> Self:
        storage.create(path, simulated)
        return cls(path, clock)

    def close(self) -> None:
        with self.lock:
            self.closed = True
            self.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    # Reading

    def sync(self) -> bool:
        """Take in what other windows and processes have saved. True if there was anything.

        Raises `Replaced`, once, if another file has taken this one's place.
        """
        with self._access("read"):
            self._follow_file()
            version = self._version()
            if version == self._data_version:
                return False
            if not self._continues():
                self._replay_afresh()
                raise storage.Replaced(self.path)
            self._catch_up()
            self._data_version = version
            return True

    def image(self, card: int) -> bytes | None:
        with self.lock:
            return self.stored_image(self.state.cards[card].photo_id)

    def stored_image(self, image_id: str) -> bytes | None:
        with self._access("read"):
            query = "SELECT jpeg FROM images WHERE photo_id = ?"
            rows = self.db.execute(query, (image_id,)).fetchall()
        return rows[0][0] if rows else None

    def commands(self) -> list[str]:
        """The id of every event in order, by which two copies of a workshop can be compared."""
        with self._access("read"):
            return [row[0] for row in self.db.execute("SELECT command FROM events ORDER BY seq")]

    def _version(self) -> int:
        return int(self.db.execute("PRAGMA data_version").fetchone()[0])

    def _empty_state(self) -> State:
        identity, simulated = self.db.execute("SELECT * FROM workshop").fetchone()
        return State(identity, bool(simulated))

    def _follow_file(self) -> None:
        """Connect afresh if the file has changed in a way that SQLite does not notice."""
        if self.db.in_transaction:
            return
        before, now = self._stamp, storage.stamp(self.path)
        if now is None or now == before:
            return
        if before is None or now[0] != before[0] or self._version() == self._data_version:
            old, self.db = self.db, storage.connect(self.path)
            old.close()
            self._data_version = None
        self._stamp = now

    def _continues(self) -> bool:
        """Whether the file still holds the last event that was replayed from it."""
        return not self.state.seq or self._command_at(self.state.seq) == self._newest

    def _command_at(self, seq: int) -> str:
        rows = self.db.execute("SELECT command FROM events WHERE seq = ?", (seq,)).fetchall()
        return rows[0][0] if rows else ""

    def _catch_up(self) -> None:
        query = "SELECT seq, at, kind, data FROM events WHERE seq > ? ORDER BY seq"
        rows = self.db.execute(query, (self.state.seq,)).fetchall()
        if self.state.seq and any(row[2] == Erased.stored_as for row in rows):
            self._replay_afresh()
            return
        if not rows:
            return
        try:
            self._read_tables()  # after the events, so that it has all that they point to
            payloads = json.loads(f"[{','.join([row[3] for row in rows])}]")
            for (seq, at, kind, __), data in zip(rows, payloads, strict=True):
                by = data.pop("by", TRAINER)
                apply(self.state, seq, at, decode(kind, data), by)
        except UnknownEvent as error:
            raise StorageError(
                _(
                    "{name} was played with a newer Facilitator. Update Facilitator to open it.",
                    name=self.path.name,
                )
            ) from error
        except (LookupError, TypeError, ValueError, StopIteration) as error:
            raise StorageError(
                _(
                    "Could not read {name}: it is damaged after entry {number}.",
                    name=self.path.name,
                    number=self.state.seq,
                )
            ) from error
        finally:
            self._newest = self._command_at(self.state.seq)

    def _read_tables(self) -> None:
        state = self.state
        for key, player, name in self._new_rows("names", len(state.names)):
            state.names[key] = player, name
        state.texts.update(self._new_rows("texts", len(state.texts)))
        for *plain, credit, details in self._new_rows("cards", len(state.cards)):
            key, photo_id, name, width, height = plain
            state.cards[key] = Card(key, photo_id, name, width, height, *_parsed(credit, details))

    def _new_rows(self, table: str, known: int) -> list[Any]:
        # Ids count from 1, and no row of these tables is ever deleted.
        return self.db.execute(f"SELECT * FROM {table} WHERE id > ?", (known,)).fetchall()

    def _replay_afresh(self) -> None:
        self.state = self._empty_state()
        self._data_version = None
        self._catch_up()

    # Writing

    @contextmanager
    def transaction(self) -> Iterator[State]:
        """All or nothing, on the newest state. Nested ones share the outermost's one commit."""
        with self._access("save"):
            outermost = self._depth == 0
            if not outermost and not self.db.in_transaction:  # SQLite rolled the whole group back
                raise StorageError(
                    _("Could not save {name}: an earlier write failed.", name=self.path.name)
                )
            self._follow_file()
            self.db.execute("BEGIN IMMEDIATE" if outermost else "SAVEPOINT command")
            self._depth += 1
            changes = self.db.total_changes
            try:
                if outermost:
                    self.sync()
                yield self.state
                self.db.execute("COMMIT" if outermost else "RELEASE command")
                if outermost:
                    self._stamp = storage.stamp(self.path)
            except BaseException:
                self._roll_back(outermost, wrote=self.db.total_changes != changes)
                raise
            finally:
                self._depth -= 1

    def once(self, command_id: str, command: Callable[[], object]) -> bool:
        """Run a command unless one with this id has been saved. True if it ran."""
        with self.transaction():
            query = "SELECT 1 FROM events WHERE command = ?"
            if self.db.execute(query, (command_id,)).fetchall():
                return False
            self._command = command_id
            try:
                command()
            finally:
                self._command = None
            return True

    def emit(self, event: Event) -> int:
        """Append an event inside a transaction. Returns its place in the log."""
        if not self.db.in_transaction:
            raise RuntimeError("Events are written inside a transaction.")
        seq, at = self.state.seq + 1, self.clock()
        command_id, self._command = self._command or uuid.uuid4().hex, None
        fields = event.stored() | ({"by": self.by} if self.by else {})
        payload = json.dumps(fields, separators=(",", ":"), allow_nan=False)
        row = seq, command_id, at, event.stored_as, payload
        self.db.execute("INSERT INTO events VALUES (?, ?, ?, ?, ?)", row)
        self._newest = command_id
        if (needed := max(event.since, 2 if self.by else 1)) > 1:
            storage.raise_format(self.db, needed)
        if isinstance(event, Erased):
            self._replay_afresh()
        else:
            # Through JSON, so that this window holds exactly what a replay would give.
            data = json.loads(payload)
            by = data.pop("by", TRAINER)
            apply(self.state, seq, at, decode(event.stored_as, data), by)
        return seq

    @contextmanager
    def acting(self, by: int) -> Iterator[None]:
        """Mark the events written meanwhile as this phone's, so that it can take them back."""
        before, self.by = self.by, by
        try:
            yield
        finally:
            self.by = before

    def store_name(self, player: int, name: str) -> int:
        key = len(self.state.names) + 1
        self.db.execute("INSERT INTO names VALUES (?, ?, ?)", (key, player, name))
        self.state.names[key] = player, name
        return key

    def store_text(self, text: str) -> int:
        key = len(self.state.texts) + 1
        self.db.execute("INSERT INTO texts VALUES (?, ?)", (key, text))
        self.state.texts[key] = text
        return key

    def text_id(self, text: str) -> int:
        """As `store_text`, for words that are stored again and again."""
        known = (key for key, each in self.state.texts.items() if each == text)
        return next(known, 0) or self.store_text(text)

    def store_image(self, image_id: str, content: bytes) -> None:
        self.db.execute("INSERT OR IGNORE INTO images VALUES (?, ?)", (image_id, content))

    def store_photo(self, photo: Photo) -> int:
        """Keep a photo with its present key and credit. Returns its card."""
        cards = self.state.cards
        card = Card(
            len(cards) + 1,
            *(photo.id, photo.name, photo.width, photo.height),
            *(photo.credit, photo.details, photo.critical, photo.model_labelled),
        )
        for known in cards.values():
            if known[1:] == card[1:]:
                return known.id
        self.write_card(card)
        if photo.jpeg is not None:
            self.store_image(photo.id, photo.jpeg)
        return card.id

    def write_card(self, card: Card) -> None:
        rows = [
            [*d, *(mark for mark in _MARKS if d.id in getattr(card, mark))] for d in card.details
        ]
        if card.critical or card.model_labelled or any(row[1] not in CATEGORIES for row in rows):
            storage.raise_format(self.db, 2)
        key = [json.dumps(part, ensure_ascii=False) for part in (card.credit, rows)]
        self.db.execute("REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?)", (*card[:5], *key))
        self.state.cards[card.id] = card

    def _roll_back(self, outermost: bool, wrote: bool) -> None:
        if self.db.in_transaction and outermost:
            self.db.execute("ROLLBACK")
        elif self.db.in_transaction:
            self.db.execute("ROLLBACK TO command")
            self.db.execute("RELEASE command")
        if wrote:
            self._replay_afresh()

    # The desk: what windows tell each other that is not history (settings, tokens, the slide).

    def desk(self, key: str, default: Any = None) -> Any:
        text = self.desk_json(key)
        return json.loads(text) if text else default

    def desk_json(self, key: str) -> str:
        with self._access("read"):
            rows = self.db.execute("SELECT value FROM desk WHERE key = ?", (key,)).fetchall()
        return rows[0][0] if rows else ""

    def whole_desk(self) -> dict[str, str]:
        """As stored, to tell cheaply whether any of it has changed."""
        with self._access("read"):
            return dict(self.db.execute("SELECT key, value FROM desk").fetchall())

    def set_desk(self, key: str, value: object) -> None:
        with self.transaction():
            payload = json.dumps(value, ensure_ascii=False)
            self.db.execute("REPLACE INTO desk VALUES (?, ?)", (key, payload))

    # The file

    def save_copy(self, to: Path) -> None:
        """A whole copy, safe in mid-game. It leaves the desk behind, and so all access tokens."""
        storage.claim(to)
        try:
            with self.lock, storage.plain_errors(to, "save"):
                self.db.execute("VACUUM INTO ?", (str(to),))
                with closing(sqlite3.connect(to, isolation_level=None)) as copy:
                    copy.executescript("DELETE FROM desk; VACUUM;")
        except StorageError:
            to.unlink()
            raise

    def vacuum(self) -> None:
        with self._access("save"):
            self.db.execute("VACUUM")

    @contextmanager
    def _access(self, verb: storage.Verb) -> Iterator[None]:
        with self.lock, storage.plain_errors(self.path, verb):
            if self.closed:
                raise StorageError(
                    _("{name} has been closed. Open it again to go on.", name=self.path.name)
                )
            yield


@lru_cache(maxsize=256)  # a trainer's workshops play the same few decks
def _parsed(
    credit: str, details: str
) -> tuple[Credit, tuple[Detail, ...], frozenset[str], frozenset[str]]:
    rows = json.loads(details)
    key = tuple(Detail._make([*row[:4], row[4] and Region(*row[4])]) for row in rows)
    critical, labelled = (frozenset(row[0] for row in rows if mark in row[5:]) for mark in _MARKS)
    return Credit(*json.loads(credit)), key, critical, labelled


def command(function: Callable[Concatenate[Ledger, P], R]) -> Callable[Concatenate[Ledger, P], R]:
    """Run a function as one transaction: it sees the newest state, and stores all or nothing."""

    @wraps(function)
    def run(ledger: Ledger, /, *args: P.args, **kwargs: P.kwargs) -> R:
        with ledger.transaction():
            return function(ledger, *args, **kwargs)

    return run

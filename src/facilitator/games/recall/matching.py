"""Guessing what each line is about, while people are still writing."""

import threading
import time
from contextlib import suppress
from typing import ClassVar, NamedTuple
from weakref import WeakKeyDictionary

from facilitator.decks.model import Detail
from facilitator.errors import KitError
from facilitator.games.recall.records import Line, RecallGame
from facilitator.language import carried
from facilitator.workshop import placing
from facilitator.workshop.ledger import Ledger

BATCH = 40  # lines; the model takes about half a second for them
PATIENCE_SECONDS = 1.5  # at closing; what is left then is matched by words until the model is done
REST_SECONDS = 0.3


class _Job(NamedTuple):
    game: int
    card: int
    key: tuple[Detail, ...]
    line: Line


class Matcher:
    """One for each open workshop. It remembers which lines it has tried."""

    _all: ClassVar["WeakKeyDictionary[Ledger, Matcher]"] = WeakKeyDictionary()

    def __init__(self) -> None:
        self._tried: set[tuple[int, int]] = set()  # a line, and the size of its key then
        self._rough: set[int] = set()  # lines that only words have been compared for
        self._thread: threading.Thread | None = None

    @classmethod
    def of(cls, ledger: Ledger) -> "Matcher":
        return cls._all.setdefault(ledger, cls())

    def match_all(self, ledger: Ledger) -> None:
        model = usable_model()
        while self._step(ledger, model):
            pass

    def follow(self, ledger: Ledger) -> None:
        """Match on another thread, until no game is open and no line is left."""
        if self._thread is None or not self._thread.is_alive():
            self._thread = threading.Thread(target=carried(self._run), args=[ledger], daemon=True)
            self._thread.start()

    def catch_up(self, ledger: Ledger) -> None:
        """Return soon, with a guess for every line that can have one."""
        self.follow(ledger)
        until = time.monotonic() + PATIENCE_SECONDS
        while self._waiting(ledger) and time.monotonic() < until:
            time.sleep(0.02)
        with ledger.lock:
            jobs = [job for job in self._waiting(ledger) if job.line.matched_by is None]
            self._rough.update(job.line.id for job in jobs)
            _place(ledger, jobs, None)

    def _run(self, ledger: Ledger) -> None:
        with suppress(KitError):  # the workshop was closed; or cannot be saved, which a tap reports
            model = usable_model()
            while not ledger.closed:
                if not self._step(ledger, model):
                    if not ledger.state.mid_game:
                        return
                    time.sleep(REST_SECONDS)

    def _step(self, ledger: Ledger, model: placing.Model) -> bool:
        jobs = self._waiting(ledger)[:BATCH]
        if model and (keyless := [job.line.text for job in jobs if not job.key]):
            model.meanings(keyless)  # it remembers them, for the grouping afterwards
        _place(ledger, jobs, model)
        self._tried.update((job.line.id, len(job.key)) for job in jobs)
        return bool(jobs)

    def _waiting(self, ledger: Ledger) -> list[_Job]:
        with ledger.lock:
            state = ledger.state
            return [
                _Job(game.number, game.card, key, line)
                for game in state.games.values()
                if isinstance(game, RecallGame)
                for key in [state.details(game.card)]
                for line in game.lines
                if line.matched_by is None or line.id in self._rough
                if (line.id, len(key)) not in self._tried
            ]


def _place(ledger: Ledger, jobs: list[_Job], model: placing.Model) -> None:
    placings: placing.Placings = {}
    for card, key in {job.card: job.key for job in jobs if job.key}.items():
        own = [job for job in jobs if job.card == card]
        guesses = placing.guess_each([job.line for job in own], {card: key}, model)
        for job, guess in zip(own, guesses, strict=True):
            placings.setdefault(job.game, []).append(guess)
    if placings:
        placing.place(ledger, placings)


def usable_model() -> placing.Model:
    """A damaged one must not stand between the room and its photo. Details says what is wrong."""
    from facilitator.decks import sentence_model  # slow to import

    with suppress(sentence_model.ModelError):
        return sentence_model.load()
    return None

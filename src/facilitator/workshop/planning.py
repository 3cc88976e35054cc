"""From a room and a few choices to the next sitting: who sits where, who judges, which photos."""

import random
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, fields
from itertools import cycle, islice
from pathlib import Path
from typing import Literal

from facilitator.decks.model import Photo
from facilitator.decks.parallel import Progress
from facilitator.errors import InputError, RuleError
from facilitator.rules import bluff, party, seating
from facilitator.rules.common import Limits
from facilitator.workshop import people, sittings
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.moves import StaleMove
from facilitator.workshop.naming import numbered
from facilitator.workshop.state import State

PILE = 40  # photos for one Picture Party: enough for any game, and the file stays small
TRAINER = "Trainer"


@dataclass
class Options:
    """The trainer's choices for the next game."""

    kind: str = "bluff"
    two_photos: bool = False
    equal_turns: bool = False
    photo_each: bool = False
    photo: str = ""  # a file's name, for the next game only; empty for a surprise
    judging: Literal["rotate", "keep", "trainer"] = "rotate"
    study_seconds: int = bluff.USUAL_STUDY_SECONDS
    target: int = bluff.USUAL_TARGET
    turns_each: int = 2
    limit_minutes: int = 0  # 0: no limit
    track: int = party.USUAL_TRACK
    ties: str = party.USUAL_TIES

    @classmethod
    def read(cls, ledger: Ledger) -> "Options":
        stored = ledger.desk("options", {})
        return cls(**{f.name: stored[f.name] for f in fields(cls) if f.name in stored})

    def write(self, ledger: Ledger) -> None:
        ledger.set_desk("options", asdict(self))

    @property
    def trainer_judges(self) -> bool:
        return self.kind == "bluff" and self.judging == "trainer"

    @property
    def limits(self) -> Limits:
        if self.kind == "party":
            return party.LIMITS
        return Limits(*(size - self.trainer_judges for size in bluff.LIMITS))

    def photos_needed(self, tables: int) -> int:
        return (2 if self.two_photos else 1) * (tables if self.photo_each else 1)


def chosen_deck(ledger: Ledger | None) -> Path | None:
    """The deck that the trainer picked in the console, if it is still there."""
    named = ledger.desk("deck") if ledger else None
    return Path(named) if named and Path(named).is_dir() else None


def choose_deck(ledger: Ledger, deck: Path) -> None:
    ledger.set_desk("deck", str(deck))


def left_out(ledger: Ledger | None) -> set[str]:
    """The names of the photos that the trainer has taken out of Picture Party."""
    return set(ledger.desk("left_out", []) if ledger else [])


def toggle_left_out(ledger: Ledger, name: str) -> None:
    ledger.set_desk("left_out", sorted(left_out(ledger) ^ {name}))


def next_tables(state: State, options: Options) -> seating.Tables:
    """Today's tables, changed only as far as the next game needs."""
    return seating.refit(state.tables, state.present, options.limits)


def draw_photos(
    paths: Sequence[Path],
    count: int,
    seen: set[str],
    rng: random.Random,
    progress: Progress | None = None,
    preferred: Collection[Path] = (),
    chosen: str = "",
) -> tuple[list[Photo], list[str]]:
    """Up to `count` different photos, and what could not be read.

    First the one named `chosen`; then at random, unseen before seen and `preferred` before others.
    """
    fresh: list[Photo] = []
    repeats: list[Photo] = []
    problems: list[str] = []
    order = rng.sample(paths, len(paths))
    order.sort(key=lambda path: (path.name != chosen, path not in preferred))
    for photo in _readable(order, problems):
        if all(photo.id != other.id for other in fresh + repeats):
            (repeats if photo.id in seen and photo.name != chosen else fresh).append(photo)
        if progress:
            progress(len(fresh), min(count, len(paths)))
        if len(fresh) == count:
            break
    if not fresh + repeats:
        raise InputError(" ".join(["There is no photo to play in that deck.", *problems[:3]]))
    return (fresh + repeats)[:count], problems


@command
def start(ledger: Ledger, options: Options, photos: Sequence[Photo], after: int | None) -> None:
    """Start every table. `after` is the sitting that the screen knew of, against a double start."""
    state = ledger.state
    if (state.sitting.id if state.sitting else None) != after:
        raise StaleMove("The next game has already been started.")
    if state.mid_game:
        raise RuleError("A game is still running. End it before you start the next.")
    tables = next_tables(state, options)
    people.seat(ledger, tables)
    if options.kind == "party":
        seated = [sittings.PartyTable(*table) for table in enumerate(tables, 1)]
        sittings.start_party(ledger, seated, photos, track=options.track, ties=options.ties)
    else:
        sittings.start_bluff(
            ledger,
            list(_bluff_tables(ledger, options, tables, photos)),
            target=options.target,
            turns_each=options.turns_each if options.equal_turns else None,
            study_seconds=options.study_seconds,
            limit_seconds=60 * options.limit_minutes or None,
        )


def _bluff_tables(
    ledger: Ledger, options: Options, tables: seating.Tables, photos: Sequence[Photo]
) -> Iterator[sittings.BluffTable]:
    each = options.photos_needed(1)
    if len(photos) < each:
        raise RuleError("Two photos at once need a deck with at least two photos.")
    supply = cycle(photos if options.photo_each else photos[:each])
    for number, seats in enumerate(tables, 1):
        if options.trainer_judges:
            judge = _trainer(ledger)
            lap = len(ledger.state.sittings) % len(seats)  # so that someone else speaks first
            seats = [judge, *seats[lap:], *seats[:lap]]
        else:
            judge = sittings.next_judge(ledger.state, number, seats, options.judging == "keep")
        yield sittings.BluffTable(number, seats, judge, list(islice(supply, each)))


def _trainer(ledger: Ledger) -> int:
    state = ledger.state
    if state.trainer is None:
        name = numbered([TRAINER], (player.name for player in state.players.values()))
        ledger.emit("trainer", player=people.add_players(ledger, name)[0])
    assert state.trainer is not None
    return state.trainer


def _readable(paths: Iterable[Path], problems: list[str]) -> Iterator[Photo]:
    from facilitator.decks.folder import read_photo

    for path in paths:
        try:
            yield read_photo(path)
        except InputError as error:
            problems.append(str(error))

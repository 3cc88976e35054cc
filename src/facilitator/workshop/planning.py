"""From a room and a few choices to the next sitting: which game, tables and photos."""

import random
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from facilitator.decks.model import Photo
from facilitator.decks.parallel import Progress
from facilitator.errors import InputError, RuleError
from facilitator.language import _
from facilitator.rules import seating
from facilitator.workshop import people
from facilitator.workshop.kinds import GameKind, Opts
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.moves import StaleMove
from facilitator.workshop.state import State


@command
def set_option(ledger: Ledger, name: str, value: object) -> None:
    """Store one field of a game's options, or with "kind" the choice of game."""
    ledger.set_desk("options", ledger.desk("options", {}) | {name: value})


def chosen_deck(ledger: Ledger | None) -> Path | None:
    """The deck that the trainer picked in the console, if it is still there."""
    named = ledger.desk("deck") if ledger else None
    return Path(named) if named and Path(named).is_dir() else None


def choose_deck(ledger: Ledger, deck: Path) -> None:
    ledger.set_desk("deck", str(deck))


def next_tables(state: State, kind: GameKind[Any, Opts], options: Opts) -> seating.Tables:
    """Today's tables, changed only as far as the next game needs."""
    return seating.refit(state.tables, state.present, kind.seating_limits(options))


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
        raise InputError(" ".join([_("There is no photo to play in that deck."), *problems[:3]]))
    return (fresh + repeats)[:count], problems


@command
def start(
    ledger: Ledger,
    kind: GameKind[Any, Opts],
    options: Opts,
    photos: Sequence[Photo],
    after: int | None,
) -> None:
    """Start every table. `after` is the sitting that the screen knew of, against a double start."""
    state = ledger.state
    if (state.sitting.id if state.sitting else None) != after:
        raise StaleMove(_("The next game has already been started."))
    if state.mid_game:
        raise RuleError(_("A game is still running. End it before you start the next."))
    tables = next_tables(state, kind, options)
    people.seat(ledger, tables)
    kind.start(ledger, options, tables, photos)
    set_option(ledger, "judges", [])


def _readable(paths: Iterable[Path], problems: list[str]) -> Iterator[Photo]:
    from facilitator.decks.folder import read_photo

    for path in paths:
        try:
            yield read_photo(path)
        except InputError as error:
            problems.append(str(error))

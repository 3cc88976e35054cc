"""Entering games that were played on paper, already scored by the rules.

Someone who is new to the workshop has a negative id until `enter` adds them.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from facilitator.decks.model import Detail, Photo
from facilitator.errors import RuleError
from facilitator.files import name_key
from facilitator.language import _
from facilitator.rules.common import Ending
from facilitator.workshop import origins, people, sittings
from facilitator.workshop.events import sheets as events
from facilitator.workshop.events.people import TrainerNamed
from facilitator.workshop.events.sittings import DetailNamed, GameStarted
from facilitator.workshop.kinds import KINDS
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.naming import clean_text
from facilitator.workshop.records import Game, Tag
from facilitator.workshop.state import State

Ids = Mapping[Any, int]  # a player's id in an entry -> in the workshop


@dataclass
class Entry(ABC):
    """One game of a sheet, scored. Its moves know a photo by its place in `photos`."""

    kind: ClassVar[str]
    seats: tuple[int, ...]
    scores: Mapping[int, int]
    photos: list[Photo]
    moves: list[Any]
    ending: Ending | None = None
    table: int = 1
    new_details: dict[tuple[int, str], Detail] = field(default_factory=dict)  # by photo and id
    number: int | None = None  # of the game that it fills or replaces
    dropped: list[int] = field(default_factory=list)  # that game's moves that lose an edit, from 1
    label: str = ""
    digest: str = ""
    players: tuple[int, ...] = ()

    @property
    def finished(self) -> bool:
        return self.ending is not None and self.ending.status == "finished"

    @abstractmethod
    def started(self, ids: Ids, **shared: Any) -> GameStarted:
        """The game's first event. `shared` has the fields of `GameStarted`."""

    @abstractmethod
    def write(self, ledger: Ledger, game: Any, ids: Ids, ending: Ending | None) -> None:
        """Append the moves to the game that has just been started, the last with `ending`."""

    def edit_again(self, ledger: Ledger, game: Any) -> None:  # noqa: B027
        """Repeat the corrections that were made to the game which this replaces."""

    @abstractmethod
    def same_as(self, state: State, game: Any) -> bool:
        """Whether the game already has just these settings, photos and moves."""


def from_paper(state: State, game: Game) -> bool:
    """Whether a sheet may write this game: it has no move that was played live."""
    if game.awaits_sheet or game.number not in state.sheets:
        return game.awaits_sheet
    written: list[int] = []  # the event of each move that stands
    for act in game.acts:
        if not act.taken_back:
            written[act.moves :] = [act.seq] * act.whole_move
    return all(seq < state.sheets[game.number].seq for seq in written[: game.moves])


def edited(state: State, game: Game) -> bool:
    """Whether a move of a game from paper has been corrected since it was entered."""
    return tuple(game.history) != state.sheets[game.number].as_entered[: game.moves]


def imports(state: State) -> list[list[Game]]:
    """The games that `remove` can take out, import by import, the latest first."""
    batches: dict[int, list[Game]] = {}
    for number, sheet in state.sheets.items():
        game = state.games.get(number)
        if game and game.moves and from_paper(state, game):
            batches.setdefault(sheet.batch, []).append(game)
    return [batches[batch] for batch in sorted(batches, reverse=True)]


def from_ticks(state: State, game: Game) -> bool:
    """Whether its sheet named this very workshop and game, as copied ticks do."""
    own = origins.sheet_label(game.kind, state.uuid, str(game.number))
    return in_the_room(state, game) and state.sheets[game.number].label == own


def in_the_room(state: State, game: Game) -> bool:
    """Whether the console started this game, as against a sheet."""
    return game.sitting.id in state.sittings


@command
def enter(
    ledger: Ledger,
    entries: Sequence[Entry],
    newcomers: Mapping[int, str],
    withdrawn: Sequence[int] = (),
) -> list[int]:
    """Write the games, and take out `withdrawn` ones of an earlier sheet. Returns their numbers."""
    state = ledger.state
    rewritten = [*withdrawn, *(entry.number for entry in entries if entry.number)]
    for number in rewritten:
        game = state.game(number)
        if not from_paper(state, game) or (number in withdrawn and in_the_room(state, game)):
            raise RuleError(_("Game {n} was played here, so a sheet cannot replace it.", n=number))
    guests = {
        p for number in rewritten if number in state.sheets for p in state.sheets[number].added
    }
    batch, last = state.seq + 1, max(state.games, default=0)

    seated = dict.fromkeys(player for entry in entries for player in entry.seats)
    new = [player for player in seated if player < 0]
    ids = {player: player for player in seated}
    ids.update(zip(new, people.add_players(ledger, [newcomers[p] for p in new]), strict=True))
    guests.update(ids[player] for player in new)
    # The judge that the pack prints for "I judge every table" must never be given a seat.
    for player in set(new).difference(*(entry.scores for entry in entries)):
        if state.trainer is None and name_key(newcomers[player]) == name_key(people.TRAINER):
            ledger.emit(TrainerNamed(ids[player]))

    numbers = []
    for entry in entries:
        last += entry.number is None
        numbers.append(number := entry.number or last)
        _write(ledger, entry, number, ids)
        named = tuple(ids[player] for player in entry.players)
        added = tuple(player for player in named if player in guests)
        ledger.emit(events.SheetEntered(number, batch, entry.label, entry.digest, named, added))
        # Only now, or these edits would pass for what the sheet says.
        entry.edit_again(ledger, state.games[number])
    for number in withdrawn:
        ledger.emit(events.SheetWithdrawn(number))
    if rewritten:
        _dismiss(ledger, guests - set(ids.values()))
    return numbers


@command
def remove(ledger: Ledger, numbers: Sequence[int]) -> None:
    """Take out games that came from sheets. A table of the room then awaits its sheet again."""
    state = ledger.state
    removable = {game.number for games in imports(state) for game in games}
    guests: set[int] = set()
    for number in dict.fromkeys(numbers):
        if number not in removable:
            problem = _("Game {n} is not an imported game, so nothing was removed.", n=number)
            raise RuleError(problem)
        guests.update(state.sheets[number].added)
        ledger.emit(events.SheetRemoved(number, _own_details(state, number)))
    _dismiss(ledger, guests)


def _own_details(state: State, number: int) -> list[tuple[str, str]]:
    """The details that a sheet put in a key and only this game uses: (photo's id, detail's id)."""
    users: dict[tuple[str, str], set[int | None]] = {
        (photo_id, detail.id): set()
        for photo_id, details in state.named_details.items()
        for detail in details
        if not detail.id.startswith(f"added-{state.uuid[:4]}-")  # named under Review
    }
    for kind in KINDS.values() if users else ():
        for game, tag in kind.tags_in_use(state):
            if tag.card and tag.detail:
                users.get((state.cards[tag.card].photo_id, tag.detail), set()).add(game)
    return sorted(detail for detail, games in users.items() if games == {number})


def _write(ledger: Ledger, entry: Entry, number: int, ids: Ids) -> None:
    state = ledger.state
    earlier = state.games.get(number)
    sitting = earlier.sitting.id if earlier and in_the_room(state, earlier) else None
    cards = [ledger.store_photo(photo) for photo in entry.photos]
    seats = [ids[player] for player in entry.seats]
    ledger.emit(events.SheetBegun(number))
    shared = sittings.start_fields(state, entry.kind, sitting, entry.table, seats, cards)
    ledger.emit(entry.started(ids, **shared | {"game": number, "mode": "paper"}))
    for (place, key), detail in entry.new_details.items():
        if state.detail(Tag(cards[place], key)) is None:
            text = ledger.store_text(clean_text(detail.statement))
            ledger.emit(DetailNamed(entry.photos[place].id, key, detail.category, text, None))
    if ending := entry.ending:
        ending = Ending(ending.status, tuple(ids[player] for player in ending.winners))
    entry.write(ledger, state.games[number], ids, ending)


def _dismiss(ledger: Ledger, guests: set[int]) -> None:
    """A name that was only a slip on the earlier sheet must not be given a seat later."""
    state = ledger.state
    playing = {player for game in state.games.values() for player in game.seats}
    for player in sorted(
        guests.difference(playing, *state.tables, [state.trainer], state.players.removed)
    ):
        people.leave(ledger, player)

"""Entering games that were played on paper, already scored by the rules.

Someone who is new to the workshop has a negative id until `enter` adds them.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from facilitator.decks.model import Detail, Photo
from facilitator.errors import RuleError
from facilitator.files import name_key
from facilitator.rules import bluff, party
from facilitator.rules.common import Ending
from facilitator.workshop import bluff_moves, party_moves, people, planning, review, sittings
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.naming import clean_text
from facilitator.workshop.records import BluffGame, Game, Tag, Turn
from facilitator.workshop.state import State


class SheetTurn(NamedTuple):
    ruling: bluff.Ruling
    judge: int
    text: str | None
    tag: Tag  # its card is a place in the entry's photos
    declared_before: bool


@dataclass
class Entry:
    """One game of a sheet. Wherever the rules hold a photo, it is a place in `photos`."""

    opening: bluff.Bluff | party.Party
    table: int
    photos: list[Photo]
    turns: list[SheetTurn] = field(default_factory=list)
    rounds: list[party.Reveal] = field(default_factory=list)
    ending: Ending | None = None
    new_details: dict[tuple[int, str], Detail] = field(default_factory=dict)  # by photo and id
    number: int | None = None  # of the game that it fills or replaces
    label: str = ""
    digest: str = ""
    players: tuple[int, ...] = ()
    # Of the edits made under Review to the game that it replaces:
    reviewed: dict[int, SheetTurn] = field(default_factory=dict)  # by place, the turn with them
    dropped: list[int] = field(default_factory=list)  # that game's turns that lose one, from 1


def from_paper(state: State, game: Game) -> bool:
    """Whether a sheet may write this game: it has no move that was played live."""
    if game.awaits_sheet:
        return True
    if game.number not in state.sheets:
        return False
    entered = state.sheets[game.number].moves
    if isinstance(game, BluffGame):
        return {turn.id for turn in game.turns} <= as_entered(state, game).keys()
    return len(game.rounds) <= len(entered) and all(
        a is b for a, b in zip(game.rounds, entered, strict=False)
    )


def as_entered(state: State, game: Game) -> dict[int, Turn]:
    """By id, the turns as the sheet had them, before any edit under Review."""
    moves = state.sheets[game.number].moves if game.number in state.sheets else ()
    return {turn.id: turn for turn in moves if isinstance(turn, Turn)}


def imports(state: State) -> list[list[Game]]:
    """The games that `remove` can take out, import by import, the latest first."""
    batches: dict[int, list[Game]] = {}
    for number, sheet in state.sheets.items():
        game = state.games.get(number)
        if game and game.moves and from_paper(state, game):
            batches.setdefault(sheet.batch, []).append(game)
    return [batches[batch] for batch in sorted(batches, reverse=True)]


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
            raise RuleError(f"Game {number} was played here, so a sheet cannot replace it.")
    guests = {
        p for number in rewritten if number in state.sheets for p in state.sheets[number].added
    }
    batch, last = state.seq + 1, max(state.games, default=0)

    seated = dict.fromkeys(player for entry in entries for player in entry.opening.seats)
    new = [player for player in seated if player < 0]
    ids = {player: player for player in seated}
    ids.update(zip(new, people.add_players(ledger, [newcomers[p] for p in new]), strict=True))
    guests.update(ids[player] for player in new)
    if state.trainer is None and (trainer := _trainer_among(entries, newcomers)):
        ledger.emit("trainer", player=ids[trainer])

    numbers = []
    for entry in entries:
        last += entry.number is None
        numbers.append(entry.number or last)
        _write(ledger, entry, numbers[-1], ids)
        players = [ids[player] for player in entry.players]
        ledger.emit(
            "sheet_entered",
            game=numbers[-1],
            batch=batch,
            label=entry.label,
            digest=entry.digest,
            players=players,
            added=[player for player in players if player in guests],
        )
        if entry.reviewed:  # only now, or these edits would pass for what the sheet says
            _review_again(ledger, entry, state.bluff(numbers[-1]))
    for number in withdrawn:
        ledger.emit("sheet_withdrawn", game=number)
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
            raise RuleError(f"Game {number} is not an imported game, so nothing was removed.")
        guests.update(state.sheets[number].added)
        ledger.emit("sheet_removed", game=number, details=_own_details(state, state.games[number]))
    _dismiss(ledger, guests)


def _own_details(state: State, game: Game) -> list[tuple[str, str]]:
    """The details that only this game's sheet put in a key, as (photo's id, detail's id)."""

    def used(tags: Iterable[Tag]) -> set[tuple[str, str]]:
        return {(state.cards[t.card].photo_id, t.detail) for t in tags if t.card and t.detail}

    own = {
        (photo_id, detail)
        for photo_id, detail in used(turn.tag for turn in as_entered(state, game).values())
        if any(each.id == detail for each in state.named_details.get(photo_id, ()))
        and not detail.startswith(f"added-{state.uuid[:4]}-")  # named under Review
    }
    for other in state.games.values():
        if own and other is not game and isinstance(other, BluffGame):
            own -= used(turn.tag for turn in (*other.turns, *as_entered(state, other).values()))
    for check in state.checks.values():
        own -= used(Tag(question.card, question.detail) for question in check.questions)
    return sorted(own)


def _trainer_among(entries: Sequence[Entry], newcomers: Mapping[int, str]) -> int | None:
    """The judge that the pack prints for "I judge every table", who must never be given a seat."""
    scoring = {player for entry in entries for player in entry.opening.scores}
    judges = {player for entry in entries for player in entry.opening.seats} - scoring
    key = name_key(planning.TRAINER)
    return next((p for p in judges if p < 0 and name_key(newcomers[p]) == key), None)


def _write(ledger: Ledger, entry: Entry, number: int, ids: Mapping[int, int]) -> None:
    state, opening = ledger.state, entry.opening
    earlier = state.games.get(number)
    sitting = earlier.sitting.id if earlier and in_the_room(state, earlier) else None
    cards = [ledger.store_photo(photo) for photo in entry.photos]
    seats = [ids[player] for player in opening.seats]
    ledger.emit("sheet_begun", game=number)
    if isinstance(opening, bluff.Bluff):
        opening = bluff.opening(seats, ids[opening.judge], opening.target, opening.turns_each)
        sittings.record_game(ledger, sitting, entry.table, opening, cards, number, "paper")
        _name_details(ledger, entry, cards)
        _write_turns(ledger, entry, state.bluff(number), ids)
    else:
        only = [ids[player] for player in opening.voting_only]
        opening = party.opening(seats, cards, opening.track, opening.ties, only)
        sittings.record_game(ledger, sitting, entry.table, opening, cards, number, "paper")
        for reveal in entry.rounds:
            result = party.Reveal(
                cards[reveal.photo],
                ids[reveal.drawer],
                {ids[voter]: vote and ids[vote] for voter, vote in reveal.votes.items()},
                tuple(ids[player] for player in reveal.favourites),
                tuple(ids[player] for player in reveal.moved),
            )
            ending = _ending(entry, ids) if reveal is entry.rounds[-1] else None
            party_moves.record_round(ledger, state.party(number), result, ending)


def _write_turns(ledger: Ledger, entry: Entry, game: BluffGame, ids: Mapping[int, int]) -> None:
    for place, (ruling, judge, text, tag, declared_before) in enumerate(entry.turns, 1):
        if ids[judge] != game.judge:
            ledger.emit("judge", game=game.number, player=ids[judge])
        challenger = ruling.challenger and ids[ruling.challenger]
        bluff_moves.record_turn(
            ledger,
            game,
            ruling._replace(speaker=ids[ruling.speaker], challenger=challenger),
            text,
            _stored(tag, game),
            declared_before,
            _ending(entry, ids) if place == len(entry.turns) else None,
        )


def _review_again(ledger: Ledger, entry: Entry, game: BluffGame) -> None:
    for place, edited in entry.reviewed.items():
        which = ledger, game.number, game.turns[place].id
        review.set_truth(*which, edited.ruling.truth)
        review.set_intent(*which, edited.ruling.intent)
        review.set_text(*which, edited.text or "")
        review.set_tag(*which, _stored(edited.tag, game))


def _stored(tag: Tag, game: BluffGame) -> Tag:
    return tag._replace(card=None if tag.card is None else game.cards[tag.card])


def _name_details(ledger: Ledger, entry: Entry, cards: Sequence[int]) -> None:
    for (place, _), detail in entry.new_details.items():
        if ledger.state.detail(Tag(cards[place], detail.id)) is None:
            ledger.emit(
                "detail",
                photo_id=entry.photos[place].id,
                id=detail.id,
                category=detail.category,
                text=ledger.store_text(clean_text(detail.statement)),
                region=None,
            )


def _ending(entry: Entry, ids: Mapping[int, int]) -> Ending | None:
    ending = entry.ending
    return ending and Ending(ending.status, tuple(ids[player] for player in ending.winners))


def _dismiss(ledger: Ledger, guests: set[int]) -> None:
    """A name that was only a slip on the earlier sheet must not be given a seat later."""
    state = ledger.state
    playing = {player for game in state.games.values() for player in game.rules.seats}
    for player in sorted(guests.difference(playing, *state.tables, [state.trainer])):
        people.leave(ledger, player)

"""The trainer's choices for Picture Party, and starting it at every table."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from facilitator.decks.model import Photo
from facilitator.games.party.events import Started
from facilitator.games.party.records import PartyGame, VotingOnly
from facilitator.rules import party
from facilitator.workshop import sittings
from facilitator.workshop.kinds import Options
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.records import Sitting


@dataclass
class PartyOptions(Options):
    track: int = party.USUAL_TRACK
    ties: str = party.USUAL_TIES


@command
def start(
    ledger: Ledger,
    tables: Mapping[int, Sequence[int]],
    photos: Sequence[Photo],
    *,
    track: int = party.USUAL_TRACK,
    ties: str = party.USUAL_TIES,
    seed: int | None = None,
) -> Sitting:
    """`tables` has the seats by table number. Each gets its own shuffle of the same photos."""
    sitting = sittings.open_sitting(ledger)
    distinct = {photo.id: photo for photo in reversed(photos)}
    cards = [ledger.store_photo(photo) for photo in photos if distinct.pop(photo.id, None)]
    shuffler = random.Random(seed)
    for table, seats in tables.items():
        pile = shuffler.sample(cards, len(cards))
        only = [player for player in seats if player in ledger.state.own(VotingOnly)]
        record_start(ledger, sitting.id, table, party.start(seats, pile, track, ties, only), pile)
    return sitting


def record_start(
    ledger: Ledger,
    sitting: int,
    table: int,
    rules: party.Party,
    cards: Sequence[int],
) -> None:
    shared = sittings.start_fields(ledger.state, PartyGame.kind, sitting, table, rules.seats, cards)
    only = sorted(rules.voting_only)
    ledger.emit(Started(**shared, track=rules.track, ties=rules.ties, voting_only=only))


def left_out(ledger: Ledger | None) -> set[str]:
    """The names of the photos that the trainer has taken out of this game."""
    return set(ledger.desk("left_out", []) if ledger else [])


def toggle_left_out(ledger: Ledger, name: str) -> None:
    ledger.set_desk("left_out", sorted(left_out(ledger) ^ {name}))

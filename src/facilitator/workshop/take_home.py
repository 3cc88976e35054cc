"""What each person takes home: what they noticed and missed, beside the room; and a commitment."""

from collections import Counter
from datetime import date
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from facilitator.decks.model import Detail
from facilitator.workshop import sittings
from facilitator.workshop.kinds import hidden_cards
from facilitator.workshop.mentions import STAND_IN
from facilitator.workshop.records import Game
from facilitator.workshop.state import State


class Seen(NamedTuple):
    """One photo, as one person and the room recalled it."""

    card: int
    written: bool  # by everyone; else spoken in turns, where silence means little
    noticed: list[tuple[Detail, int]]  # each with how many people had it; the rarest first
    missed: list[tuple[Detail, int]]  # the critical first, and then the best known
    people: int
    average: float  # details a person
    together: int


class TakeHome(NamedTuple):
    name: str
    title: str  # of the workshop
    day: date
    seen: Seen | None
    commitment: str
    uid: str


class Cards:
    """`on_phones`, there are none during a game, and no photo that the wall has yet to show."""

    def __init__(self, state: State, on_phones: bool = False) -> None:
        self.state, self._hidden = state, sittings.withheld_photos(state)
        self._closed = on_phones and bool(sittings.under_way(state))
        if on_phones and state.sitting and not state.sitting.revealed:
            cards = (card for game in state.current_games for card in hidden_cards(game))
            self._hidden |= {state.cards[card].photo_id for card in cards}
        self._rooms: dict[tuple[str, bool], dict[int, set[str | None]]] = {}

    @cached_property
    def owners(self) -> set[int]:
        """Those whose card has something on it."""
        return set() if self._closed else self._photos.keys() | self._commitments.keys()

    def everyone(self) -> list[TakeHome]:
        """Table by table, for handing out. It leaves out who was never there, or was erased."""
        state = self.state
        played = (player for game in state.games.values() for player in game.seats)
        seated = (player for table in state.tables for player in table if player in state.present)
        players = dict.fromkeys((*seated, *played, *state.present))
        listed = (p for p in players if p in state.players and p != state.trainer)
        return [self.of(p) for p in listed if not STAND_IN.fullmatch(state.name(p))]

    def of(self, player: int) -> TakeHome:
        state = self.state
        played = (game.sitting.at for game in reversed(state.games.values()))
        day = date.fromtimestamp(next(played, state.updated))
        seen = self._seen(player, *self._photos[player]) if player in self._photos else None
        commitment = self._commitments.get(player, "")
        return TakeHome(
            state.name(player), state.title, day, seen, commitment, f"{state.uuid}-{player}"
        )

    @cached_property
    def _commitments(self) -> dict[int, str]:
        notes = self.state.notes.values()
        return {
            note.player: note.text for note in notes if note.player and note.kind == "commitment"
        }

    @cached_property
    def _photos(self) -> dict[int, tuple[Game, int]]:
        """Each person's latest photo; one about which everyone answered, if there is any."""
        state, found = self.state, {}
        for game in sorted(state.games.values(), key=lambda game: game.everyone_answers):
            for said in game.statements:
                card = said.tag.card
                if card and state.cards[card].photo_id not in self._hidden and state.details(card):
                    found[said.speaker] = game, card
        return found

    def _seen(self, player: int, game: Game, card: int) -> Seen:
        details, critical = self.state.details(card), self.state.card(card).critical
        ids = {detail.id for detail in details}
        room = self._room(self.state.cards[card].photo_id, game.everyone_answers)
        counts = Counter(detail for own in room.values() for detail in own & ids)
        noticed = sorted((d for d in details if d.id in room[player]), key=lambda d: counts[d.id])
        missed = [detail for detail in details if detail.id not in room[player]]
        missed.sort(key=lambda detail: (detail.id not in critical, -counts[detail.id]))
        return Seen(
            card,
            game.everyone_answers,
            [(detail, counts[detail.id]) for detail in noticed],
            [(detail, counts[detail.id]) for detail in missed],
            len(room),
            fmean(len(own & ids) for own in room.values()),
            len(counts),
        )

    def _room(self, photo_id: str, written: bool) -> dict[int, set[str | None]]:
        """Each person's details, from their first game on this photo."""
        if (photo_id, written) not in self._rooms:
            room = self._rooms[photo_id, written] = {}
            firsts: dict[int, int] = {}
            for game in self.state.games.values():
                for said in game.statements if game.everyone_answers == written else ():
                    here = said.tag.card and self.state.cards[said.tag.card].photo_id == photo_id
                    if here and firsts.setdefault(said.speaker, game.number) == game.number:
                        room.setdefault(said.speaker, set()).add(said.tag.detail)
        return self._rooms[photo_id, written]

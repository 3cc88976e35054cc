"""Keys that came after a game, and what its statements were then found to be about."""

from typing import NamedTuple

from facilitator.workshop.events.base import Event
from facilitator.workshop.records import MatchedBy
from facilitator.workshop.state import State


class Placing(NamedTuple):
    """What one statement is about. Erasure looks for a detail's id in second place."""

    statement: int
    detail: str | None
    card: int | None
    matched_by: MatchedBy | None
    doubtful: bool = False


class KeysUsed(Event, stored_as="keys_used", since=2):
    cards: list[tuple[int, int]]  # a card as it was played, and the card with its later key
    undoes: bool = False  # the last use before it

    def replay(self, state: State) -> None:
        if self.undoes:
            state.key_uses.pop()
        else:
            before = {card: state.card(card).id for card, _later in self.cards}
            state.key_uses.append((state.seq, before))
        for card, later in self.cards:
            state.later_cards[card] = later


class Placed(Event, stored_as="placed", since=2):
    game: int
    now: list[Placing]
    before: list[Placing]
    use: int = 0  # the `KeysUsed` that it belongs to, if any

    def replay(self, state: State) -> None:
        statements = {each.id: each for each in state.games[self.game].statements}
        for number, detail, card, by, doubtful in self.now:
            if said := statements.get(number):  # else its turn was taken back
                said.tag = said.tag._replace(card=card, detail=detail)
                said.matched_by, said.doubtful = by, doubtful

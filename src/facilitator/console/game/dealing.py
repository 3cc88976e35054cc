"""What the trainer needs to know of the photos that are dealt, without showing them."""

from pathlib import Path
from typing import NamedTuple

from facilitator.decks import folder
from facilitator.decks.keys import read_key
from facilitator.documents import numbering
from facilitator.phrases import listed
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import BluffGame, Game


class Survey(NamedTuple):
    """A deck, as far as it can be told without opening a photo."""

    deck: Path
    photos: list[Path]
    keyed: set[Path]
    warnings: list[str]

    @classmethod
    def of(cls, deck: Path) -> "Survey":
        photos, key = folder.list_photos(deck), read_key(deck)
        keyed = {photo for photo in photos if key.details_for(photo)}
        return cls(deck, photos, keyed, folder.deck_warnings(deck)[:2])

    @property
    def about_keys(self) -> str:
        if len(self.keyed) == len(self.photos):
            return ""
        if not self.keyed:
            return "These photos have no keys. They play well, but allow no memory check."
        return (
            f"{len(self.keyed)} of {len(self.photos)} photos have a key, which the memory check "
            "needs. Those are dealt first."
        )


def hand_out(ledger: Ledger, game: Game) -> str:
    """Which printed cards a paper table's judge needs."""
    if not isinstance(game, BluffGame) or not game.awaits_sheet or game.over:
        return ""
    state, printed = ledger.state, numbering.recall(ledger)
    cards = [
        f"card {printed[card.photo_id].number} ({Path(card.name).stem})"
        if card.photo_id in printed
        else f"the card “{Path(card.name).stem}”"
        for card in map(state.cards.__getitem__, game.cards)
    ]
    return f"Give {state.name(game.judge)}, who judges table {game.table}, {listed(cards)}."

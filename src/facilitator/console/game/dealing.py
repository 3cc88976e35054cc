"""What the trainer needs to know of the photos that are dealt, without showing them."""

from pathlib import Path
from typing import NamedTuple

from facilitator.decks import folder
from facilitator.decks.keys import read_key
from facilitator.documents import numbering
from facilitator.language import _, ngettext
from facilitator.phrases import listed
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import Game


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
            return _("These photos have no keys. They play well, but allow no memory check.")
        return ngettext(
            "{n} of {total} photos has a key, which the memory check needs. It is dealt first.",
            "{n} of {total} photos have a key, which the memory check needs. "
            "Those are dealt first.",
            len(self.keyed),
            total=len(self.photos),
        )


def hand_out(ledger: Ledger, game: Game) -> str:
    """Which printed cards a paper table's judge needs."""
    if game.judge is None or not game.awaits_sheet or game.over:
        return ""
    state, printed = ledger.state, numbering.recall(ledger)
    cards = [
        _(
            "card {number} ({photo})",
            number=printed[card.photo_id].number,
            photo=Path(card.name).stem,
        )
        if card.photo_id in printed
        else _("the card “{photo}”", photo=Path(card.name).stem)
        for card in map(state.cards.__getitem__, game.cards)
    ]
    return _(
        "Give {name}, who judges table {table}, {cards}.",
        name=state.short_name(game.judge),
        table=game.table,
        cards=listed(cards),
    )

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
        return cls(deck, photos, keyed, folder.deck_warnings(deck)[:3])

    def notes(self, picks: bool) -> str:
        """A game that `picks` a photo to study needs only one, but can use its key."""
        if not (picks and self.photos):
            return " ".join(self.warnings[:2])
        too_few = len(self.photos) < folder.ENOUGH_PHOTOS  # which is the first warning
        return " ".join([*self.warnings[too_few:][:2], self._about_keys()]).strip()

    def _about_keys(self) -> str:
        if len(self.keyed) == len(self.photos):
            return ""
        if not self.keyed:
            return _("No key is needed: play now, and name the details afterwards.")
        return ngettext(
            "{n} of {total} photos has a key, and is dealt first. "
            "Any other plays too: you name its details afterwards.",
            "{n} of {total} photos have a key, and are dealt first. "
            "Any other plays too: you name its details afterwards.",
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

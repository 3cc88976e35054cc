"""The paper pack: one HTML file that prints on A4 or Letter."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from facilitator import palette
from facilitator.documents import numbering
from facilitator.documents.pack import photos, tables
from facilitator.documents.saving import save
from facilitator.errors import InputError, StorageError
from facilitator.home import starter_deck
from facilitator.rules import bluff
from facilitator.views.render import environment, render, styles
from facilitator.workshop import planning
from facilitator.workshop.ledger import Ledger

PARTS = {
    "guide": "A page for the trainer",
    "cards": "Photo cards",
    "keys": "Judges’ keys",
    "rules": "Rules cards",
    "scores": "Score sheets",
    "party": "Picture Party’s board, cards and vote sheets",
}

SCORING = (
    ("Nobody challenges", bluff.POINTS["accepted"]),
    ("Nobody challenges, and it was a bluff", bluff.POINTS["bluffed"]),
    ("Challenged, and it was false", bluff.POINTS["caught"]),
    ("Challenged, but it was true", bluff.POINTS["vindicated"]),
)

_templates = environment(Path(__file__).parent / "templates")


def write_pack(workshop: Path | None, to: Path, deck: Path | None = None) -> None:
    """Save the pack for a workshop's tables, or a nameless one."""
    if workshop is None:
        page = pack_html(None, deck)
    else:
        with Ledger(workshop) as ledger:
            page = pack_html(ledger, deck)
    save(to, page.encode("utf-8"))


def pack_html(
    ledger: Ledger | None,
    deck: Path | None = None,
    parts: Collection[str] = tuple(PARTS),
    named: bool = True,
) -> str:
    """The workshop remembers the numbers on the cards and keys, also for a pack without names."""
    deck = (deck or planning.chosen_deck(ledger) or starter_deck()).absolute()
    pictured = "cards" in parts or "keys" in parts
    shown, unreadable = photos.gather(ledger, deck)
    if pictured and not shown:
        raise InputError(f"There are no photos to print in {deck}.")
    printed = numbering.with_photos(numbering.recall(ledger), shown, deck)
    if ledger:
        with suppress(StorageError):  # a read-only workshop takes no sheet either
            numbering.remember(ledger, printed)
    state = ledger.state if ledger else None
    # A photo that the trainer left out of Picture Party must not turn up in a paper pile.
    left_out = planning.left_out(ledger)
    if state:
        running = (game for game in state.games.values() if game.ending is None)
        left_out -= {state.cards[card].name for game in running for card in game.cards}
    shown = [photo for photo in shown if photo.name not in left_out]
    cards = [photos.card(photo, printed[photo.id], "keys" in parts) for photo in shown]
    options = tables.settings(ledger)
    pawns = [
        (pawn, render("pawn.html", seat=seat, pawn=pawn))
        for seat, pawn in enumerate(palette.PAWNS, 1)
    ]
    return _templates.get_template("pack.html").render(
        parts=parts,
        title=state.title if state and named else "",
        simulated=bool(state and named and state.simulated),
        cards=sorted(cards, key=lambda card: card.number),
        unreadable=unreadable,
        letters=numbering.LETTERS,
        seat_letters=numbering.SEAT_LETTERS,
        score_sheets=tables.score_sheets(state, options, printed, named),
        parties=tables.party_tables(state, options, named),
        pawns=pawns,
        scoring=SCORING,
        shared_styles=styles("theme.css", "games.css"),
    )

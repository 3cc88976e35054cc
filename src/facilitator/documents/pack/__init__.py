"""The paper pack: one HTML file that prints on A4 or Letter."""

import io
from collections.abc import Collection, Iterator
from contextlib import nullcontext, suppress
from itertools import count
from pathlib import Path

from facilitator import palette
from facilitator.decks import folder
from facilitator.decks.parallel import Progress, in_order
from facilitator.documents import numbering
from facilitator.documents.pack import photos, tables
from facilitator.documents.saving import save
from facilitator.errors import InputError, StorageError
from facilitator.home import starter_deck
from facilitator.rules import bluff
from facilitator.views.render import environment, render, styles
from facilitator.workshop import planning
from facilitator.workshop.ledger import Ledger

MAX_PHOTOS = 150  # with keys that is 225 pages, in one file that a browser has to lay out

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


class Pack:
    """A pack, ready to write. It needs the workshop only while it is being set up.

    The workshop remembers the numbers on the cards and keys, also for a pack without names.
    """

    def __init__(
        self,
        ledger: Ledger | None,
        deck: Path | None = None,
        parts: Collection[str] = tuple(PARTS),
        named: bool = True,
        paper_only: bool = False,
    ) -> None:
        deck = (deck or planning.chosen_deck(ledger) or starter_deck()).absolute()
        state, options = ledger.state if ledger else None, tables.settings(ledger)
        only = tables.on_paper(state) if state and named and paper_only else None
        if only is not None and not only:
            raise InputError("No table is on paper. Mark one under People, or print for all.")
        pictured = "cards" in parts or "keys" in parts
        paths = folder.list_photos(deck)
        if pictured and len(paths) > MAX_PHOTOS:
            raise InputError(
                f"The deck “{deck.name}” has {len(paths):,} photos, and a pack holds {MAX_PHOTOS} "
                "at most. Put the photos that you want to print in a deck of their own."
            )
        shown, unreadable = photos.gather(ledger, paths if len(paths) <= MAX_PHOTOS else [])
        if pictured and not shown:
            raise InputError(f"There are no photos to print in {deck}.")
        printed = numbering.with_photos(numbering.recall(ledger), [s.photo for s in shown], deck)
        if ledger:
            with suppress(StorageError):  # a read-only workshop takes no sheet either
                numbering.remember(ledger, printed)
        left_out = planning.left_out(ledger)
        cards = [
            photos.card(each, printed[each.photo.id], each.photo.name in left_out) for each in shown
        ]
        if "party" in parts and "keys" not in parts and "scores" not in parts:
            cards = [card for card in cards if not card.bluff_only]
        cards.sort(key=lambda card: card.number)
        self._images = {
            "cards": cards if "cards" in parts else [],
            "keys": [card for card in cards if card.details and "keys" in parts],
        }
        score_sheets = tables.score_sheets(state, options, printed, named, only)
        self._values = {
            "parts": parts,
            "title": state.title if state and named else "",
            "simulated": bool(state and named and state.simulated),
            "cards": cards,
            "unreadable": unreadable,
            "letters": numbering.LETTERS,
            "seat_letters": numbering.SEAT_LETTERS,
            "score_sheets": score_sheets,
            "parties": tables.party_tables(state, options, named, only),
            "pawns": [
                (pawn, render("pawn.html", seat=seat, pawn=pawn))
                for seat, pawn in enumerate(palette.PAWNS, 1)
            ],
            "scoring": SCORING,
            "shared_styles": styles("theme.css", "games.css"),
        }

    def as_file(self, progress: Progress | None = None) -> bytes:
        """The HTML, in UTF-8. Photos are read a few at a time, as their pages come up."""
        done, total = count(1), sum(map(len, self._images.values()))

        def pictured(part: str) -> Iterator[tuple[photos.PhotoCard, str]]:
            cards = self._images[part]
            images = in_order(photos.card_image if part == "cards" else photos.key_image, cards)
            for pair in zip(cards, images, strict=True):
                if progress:
                    progress(next(done), total)
                yield pair

        file = io.BytesIO()
        pieces = _templates.get_template("pack.html").generate(self._values, pictured=pictured)
        file.writelines(piece.encode("utf-8") for piece in pieces)
        return file.getvalue()


def write_pack(
    workshop: Path | None, to: Path, deck: Path | None = None, paper_only: bool = False
) -> None:
    """Save the pack for a workshop's tables, or only those on paper; or a nameless one."""
    with Ledger(workshop) if workshop else nullcontext() as ledger:
        pack = Pack(ledger, deck, paper_only=paper_only)
    save(to, pack.as_file())


def pack_html(
    ledger: Ledger | None,
    deck: Path | None = None,
    parts: Collection[str] = tuple(PARTS),
    named: bool = True,
) -> str:
    return Pack(ledger, deck, parts, named).as_file().decode("utf-8")

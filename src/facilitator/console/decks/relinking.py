"""Workshops remember a deck by its folder, so they are told when that folder moves."""

import os
from pathlib import Path

from facilitator.console import library
from facilitator.decks.editing import REMOVED_FOLDER
from facilitator.documents import numbering
from facilitator.errors import KitError
from facilitator.home import Home
from facilitator.language import _
from facilitator.workshop import planning, storage
from facilitator.workshop.ledger import Ledger


def follow(home: Home, in_use: Ledger | None, old: Path, new: Path) -> list[str]:
    """Point the home's workshops from `old` to `new`. Returns a warning for each that refused."""
    warnings = []
    paths = [in_use.path] if in_use else []
    paths += [path for path in library.files(home) if not (in_use and _same(path, in_use.path))]
    for path in paths:
        try:
            if in_use and path == in_use.path:
                _relink(in_use, old, new)
                continue
            used = path.stat()
            with Ledger(path) as ledger:
                changed = _relink(ledger, old, new)
            if changed:  # the first page lists workshops by when they were last used
                os.utime(path, ns=(used.st_atime_ns, used.st_mtime_ns))
        except storage.NotAWorkshop:
            continue
        except (KitError, OSError) as error:
            advice = _("If {name} uses this deck, choose it there again.", name=path.name)
            warnings.append(f"{advice} {error}")
    return warnings


def _relink(ledger: Ledger, old: Path, new: Path) -> bool:
    """Printed cards follow a deck even when it is deleted: their sheets may still come in.

    The choice for the next game does not, and so holds again once the deck is put back.
    """
    chosen = ledger.desk("deck")
    rechoose = bool(chosen) and _same(Path(chosen), old) and new.parent.name != REMOVED_FOLDER
    if rechoose:
        planning.choose_deck(ledger, new)
    printed = numbering.recall(ledger)
    moved = {
        photo: card._replace(deck=str(new))
        for photo, card in printed.items()
        if card.deck and _same(Path(card.deck), old)
    }
    if moved:
        numbering.remember(ledger, printed | moved)
    return rechoose or bool(moved)


def _same(one: Path, other: Path) -> bool:
    # A deck that is a link is not the folder that it leads to, so only the parents are resolved.
    return one.parent.resolve() / one.name == other.parent.resolve() / other.name

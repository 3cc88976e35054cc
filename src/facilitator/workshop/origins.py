"""Telling that games in different workshop files are one game, exported and imported again."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from facilitator.workshop.state import State


class Origin(NamedTuple):
    workshop: str
    number: int
    kind: str
    moves: int
    label: str  # of the sheet that it came from; empty if it was played in the console
    content: str  # that sheet's rows and players


def digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode("ascii")).hexdigest()[:24]


def sheet_label(kind: str, workshop: str, game: str) -> str:
    """What an imported game stores of the sheet's number for it, and of who exported the sheet."""
    return digest((kind, workshop, game))


def of(state: State) -> list[Origin]:
    found = []
    for number, game in state.games.items():
        label = content = ""
        if sheet := state.sheets.get(number):
            label, content = sheet.label, digest((sheet.digest, [*map(state.name, sheet.players)]))
        found.append(Origin(state.uuid, number, game.kind, game.moves, label, content))
    return found


def repeated(games: Sequence[Origin]) -> set[str]:
    """The games to leave out, each as "workshop number". The one with most moves stays."""
    imported = [game for game in games if game.label]
    if not imported:
        return set()
    sources = {sheet_label(g.kind, g.workshop, str(g.number)): g for g in games}
    typed_up = {
        sheet_label(kind, "", str(n)) for kind in {g.kind for g in imported} for n in range(500)
    }
    families: dict[object, list[Origin]] = {}
    for game in imported:
        root, seen = game, {game}
        while root.label in sources and sources[root.label] not in seen:
            root = sources[root.label]
            seen.add(root)
        # Where the source is not here, two imports of its export still share their label.
        key = (root.label, root.content) if root.label and root.label not in typed_up else root
        families.setdefault(key, [root]).append(game)
    twice = set()
    for family in families.values():
        kept = max(family, key=lambda game: game.moves)
        twice |= {f"{g.workshop} {g.number}" for g in family if g.workshop != kept.workshop}
    return twice

"""The kinds of event that all games share, each beside its replay. A game's own lie with the game.

Stored workshops must open for ever: add kinds and optional fields, but change none.
"""

# Importing a module registers its events.
from facilitator.workshop.events import (  # noqa: F401
    keys,
    notes,
    people,
    plans,
    sheets,
    sittings,
    undoing,
)

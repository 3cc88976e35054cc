"""The optional sentence model. It runs on this computer, and its libraries load on first use."""

from facilitator.decks.sentence_model.fetching import copy_from, fetch
from facilitator.decks.sentence_model.store import (
    MEGABYTES,
    VARIABLE,
    ModelError,
    folder,
    is_damaged,
    is_installed,
    load,
)

__all__ = [
    "MEGABYTES",
    "VARIABLE",
    "ModelError",
    "copy_from",
    "fetch",
    "folder",
    "is_damaged",
    "is_installed",
    "load",
]

"""The one list of games."""

import os
from importlib import import_module

from facilitator.workshop.agenda import READY_MADE
from facilitator.workshop.kinds import KINDS

GAMES = ["facilitator.games.bluff", "facilitator.games.party", "facilitator.games.recall"]
EXTRA = "FACILITATOR_EXTRA_GAMES"  # packages outside the kit, for trying out a game


def register(package: str) -> None:
    """Offer the game whose `kind.py` defines `KIND`, a subclass of `GameKind`."""
    kind = import_module(f"{package}.kind").KIND()
    KINDS[kind.name] = kind


def register_all() -> None:
    for package in (*GAMES, *os.environ.get(EXTRA, "").split()):
        register(package)
    READY_MADE[:] = import_module("facilitator.games.agendas").AGENDAS

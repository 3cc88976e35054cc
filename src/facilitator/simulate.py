"""Seeded players, for the rehearsal, the example data and tests."""

import random

from facilitator.workshop.kinds import kind_of
from facilitator.workshop.ledger import Ledger

NAMES = (
    *("Ana", "Ben", "Chidi", "Dana", "Emre", "Farah", "Gus", "Hana", "Ivan", "Jo", "Kiran", "Lena"),
    *("Malik", "Noor", "Olu", "Priya", "Quinn", "Rosa", "Sven", "Tomás", "Uma", "Vik", "Wen"),
)


def play_game(ledger: Ledger, number: int, rng: random.Random) -> None:
    """Play a game of any kind to its end, in one commit."""
    with ledger.transaction() as state:
        game = state.game(number)
        while game.ending is None:
            kind_of(game).simulate(ledger, game, rng)

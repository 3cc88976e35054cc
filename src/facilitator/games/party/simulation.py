"""Seeded voters, for the rehearsal, the example data and tests."""

import random

from facilitator.games.party.records import PartyGame


def imagine_votes(game: PartyGame, rng: random.Random, agreement: float = 0.4) -> dict[int, int]:
    """Each voter picks the obvious player with chance `agreement`, and otherwise anyone."""
    candidates = game.rules.candidates
    obvious = rng.choice(candidates)
    return {
        voter: obvious if rng.random() < agreement else rng.choice(candidates)
        for voter in game.rules.voters
    }

"""The public `Workshop`: what every workshop can do, and a way to start each game."""

from facilitator.games.bluff.api import StartsBluff
from facilitator.games.party.api import StartsParty


class Workshop(StartsBluff, StartsParty):
    """One workshop, kept in one file. Every move is on disk before its call returns."""

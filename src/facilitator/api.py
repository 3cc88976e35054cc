"""The public `Workshop`: what every workshop can do, and a way to start each game."""

from facilitator.games.bluff.api import StartsBluff
from facilitator.games.party.api import StartsParty
from facilitator.games.recall.api import StartsRecall


class Workshop(StartsBluff, StartsParty, StartsRecall):
    """One workshop, kept in one file. Every move is on disk before its call returns."""

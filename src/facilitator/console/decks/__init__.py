"""The Photos tab: decks, their keys, and photos from Wikimedia Commons."""

from facilitator.console.decks.screen import DecksScreen

__all__ = ["DecksScreen"]

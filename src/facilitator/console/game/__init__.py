"""The Game tab: choosing a game, then whatever the latest sitting has come to."""

from facilitator.console.game.screen import GameScreen

__all__ = ["GameScreen"]

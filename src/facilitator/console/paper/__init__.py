"""Paper and files: the pack to print, sheets in, spreadsheets out."""

from facilitator.console.paper.screen import PaperScreen
from facilitator.console.paper.ticks import TicksScreen

__all__ = ["PaperScreen", "TicksScreen"]

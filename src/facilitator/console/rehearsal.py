"""Simulated players in the console. They appear only in a workshop that is marked as simulated."""

import random
from collections.abc import Sequence

from facilitator import simulate
from facilitator.console.screen import View
from facilitator.console.toolkit import ui
from facilitator.language import _
from facilitator.workshop.records import Game


def finish_button(screen: View, games: Sequence[Game]) -> ui.Node | None:
    def finish() -> None:
        for game in games:
            if not game.over and not game.awaits_sheet:
                simulate.play_game(screen.ledger, game.number, random.Random(game.revision))

    if not screen.state.simulated:
        return None
    return ui.button(_("Simulate the rest"), finish, "fc-quiet", move=True)

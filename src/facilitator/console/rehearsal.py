"""Simulated players in the console. They appear only in a workshop that is marked as simulated."""

import random
from collections.abc import Sequence

from facilitator import simulate
from facilitator.console.screen import View
from facilitator.console.toolkit import ui
from facilitator.language import _
from facilitator.workshop.records import Game, Question


def finish_button(screen: View, games: Sequence[Game]) -> ui.Node | None:
    def finish() -> None:
        for game in games:
            if not game.over and not game.awaits_sheet:
                simulate.play_game(screen.ledger, game.number, random.Random(game.revision))

    if not screen.state.simulated:
        return None
    return ui.button(_("Simulate the rest"), finish, "fc-quiet", move=True)


def answers_button(screen: View, question: Question) -> ui.Node | None:
    def answer() -> None:
        simulate.answer(screen.ledger, question, random.Random(screen.state.seq))

    return ui.button(_("Simulate answers"), answer, move=True) if screen.state.simulated else None

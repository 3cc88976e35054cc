"""Simulated players in the console. They appear only in a workshop that is marked as simulated."""

import random
from collections.abc import Sequence

from facilitator import simulate
from facilitator.console.screen import View
from facilitator.console.toolkit import ui
from facilitator.workshop import party_moves
from facilitator.workshop.records import BluffGame, Game, PartyGame


def script(screen: View, game: BluffGame) -> ui.Node | None:
    """What the simulated table does next, for the trainer to log as in a real game."""
    state, speaker = screen.state, game.rules.speaker
    if not state.simulated or speaker is None:
        return None
    said = simulate.imagine_statement(state, game, random.Random(game.revision))
    name = state.name(speaker)
    lines = [f"{name}: “{said.text}”" if said.text else f"{name} says something."]
    if said.challenger:
        lines.append(f"{state.name(said.challenger)}: “Challenge!”")
    if said.bluff:
        lines.append(f"{name}: “{'I was bluffing.' if said.challenger else 'Bluff!'}”")
    lines.append(f"(It is {'true' if said.truth else 'false'}.)")
    return ui.row(
        ui.text("Simulated", "fc-badge"),
        ui.text(" ".join(lines), "fc-grow"),
        finish_button(screen, [game]),
        css="fc-script",
    )


def finish_button(screen: View, games: Sequence[Game]) -> ui.Node | None:
    def finish() -> None:
        for game in games:
            if not game.over and not game.awaits_sheet:
                simulate.play_game(screen.ledger, game.number, random.Random(game.revision))

    if not screen.state.simulated:
        return None
    return ui.button("Simulate the rest", finish, "fc-quiet", move=True)


def vote_button(screen: View, game: PartyGame) -> ui.Node | None:
    def vote() -> None:
        votes = simulate.imagine_votes(game, random.Random(game.revision))
        with screen.ledger.transaction():
            for voter in votes.keys() - game.votes.keys():
                party_moves.vote(screen.ledger, game.number, game.moves + 1, voter, votes[voter])

    if not screen.state.simulated:
        return None
    return ui.button("Simulate the votes", vote, "fc-quiet", move=True)

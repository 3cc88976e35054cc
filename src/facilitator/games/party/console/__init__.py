"""Picture Party on the trainer's console."""

from functools import partial
from pathlib import Path

from facilitator.console.context import Console
from facilitator.console.part import ConsolePart, Deal, KeptView, OptionsForm
from facilitator.console.toolkit import ui
from facilitator.games.party import commands, words
from facilitator.games.party.console.preparing import PreparingScreen
from facilitator.games.party.console.table import Playing
from facilitator.games.party.records import PartyGame, VotingOnly
from facilitator.games.party.starting import PartyOptions
from facilitator.language import _
from facilitator.workshop.state import State


class PartyConsole(ConsolePart[PartyGame, PartyOptions]):
    def table(self, kept: KeptView, game: PartyGame) -> ui.Node:
        return kept.get(Playing, game.number).draw(game)

    def settings(self, form: OptionsForm[PartyOptions]) -> ui.Child:
        ties = {name: _(sentence) for name, sentence in words.TIES.items()}
        fields = ui.row(
            form.number(_("Spaces to FINISH"), "track"),
            form.select(_("When votes tie"), ties, "ties", "fc-grow"),
            css="fc-party-settings fc-end",
        )
        return fields if form.more else None

    def prepare(self, console: Console, options: PartyOptions, deck: Path, deal: Deal) -> None:
        console.nav.open(PreparingScreen(console, options, deck, deal))

    def person(self, console: Console, player: int) -> ui.Node:
        return ui.tick(
            _("In Picture Party, votes but cannot be voted for"),
            player in console.ledger.state.own(VotingOnly),
            partial(commands.set_voting_only, console.ledger, player),
        )

    def note(self, state: State, player: int) -> str:
        return _("only votes") if player in state.own(VotingOnly) else ""


PART = PartyConsole

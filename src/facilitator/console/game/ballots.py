"""Voting without phones: everyone raises a card, or the laptop goes round the table."""

import random
from functools import partial
from typing import TYPE_CHECKING

from facilitator.console.game import rehearsal
from facilitator.console.screen import View, render
from facilitator.console.toolkit import ui
from facilitator.palette import PAWNS
from facilitator.views import words
from facilitator.workshop import party_moves
from facilitator.workshop.records import PartyGame

if TYPE_CHECKING:
    from facilitator.console.app import Console

WAYS = {"cards": "Raise cards", "laptop": "Pass the laptop"}


class Ballots(View):
    """Shows who has voted, and never for whom."""

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.way: str = self.ledger.desk("voting", "cards")
        self.moment: object = None
        self.changing: int | None = None  # a voter taken out of turn
        self.at_laptop: int | None = None  # the voter who has lifted the cover
        self.order: list[int] = []

    def draw(self, game: PartyGame) -> ui.Node:
        if self.moment != (game.revision, game.photo):
            self.moment, self.changing, self.at_laptop = (game.revision, game.photo), None, None
        voters = game.rules.voters
        waiting = [voter for voter in voters if voter not in game.votes]
        voter = self.changing if self.changing in voters else next(iter(waiting), None)
        reveal = partial(party_moves.reveal, self.ledger, game.number, game.revision)
        who = render("game/templates/voters.html", game=game, state=self.state, voter=voter)
        if voter is None:
            body = ui.row(
                ui.title("Everyone has voted", "fc-grow fc-prompt"),
                ui.button("Reveal the votes", reveal, "fc-primary fc-big", key="enter", move=True),
                css="fc-all-in",
            )
        elif self.way == "laptop" and self.at_laptop != voter:
            body = self.cover(game, voter)
        else:
            body = self.ballot(game, voter)
        early = voter is not None and bool(game.votes) and self.at_laptop is None
        return ui.card(
            ui.row(
                ui.html(who, "fc-voters fc-grow", self.change),
                ui.button("Reveal without waiting", reveal, "fc-quiet", move=True)
                if early
                else None,
                rehearsal.vote_button(self, game),
                ui.choices(WAYS, self.way, self.choose_way),
            ),
            body,
            css="fc-ballots",
        )

    def cover(self, game: PartyGame, voter: int) -> ui.Node:
        def lift() -> None:
            # A fresh order for each voter: the pointer stays where the last one clicked.
            self.at_laptop = voter
            self.order = random.sample(game.rules.seats, len(game.rules.seats))

        name = self.state.name(voter)
        return ui.row(
            ui.title(f"Pass the laptop to {name}", "fc-grow fc-prompt"),
            ui.button(f"I am {name}", lift, "fc-primary fc-big", key="enter", move=True),
            css="fc-cover",
        )

    def ballot(self, game: PartyGame, voter: int) -> ui.Node:
        name, seats, secret = self.state.name(voter), game.rules.seats, self.way == "laptop"
        candidates = [p for p in (self.order if secret else seats) if p in game.rules.candidates]
        cast = partial(self.cast, game.number, game.moves + 1, voter)
        buttons = [
            ui.button(
                f"{PAWNS[seats.index(player)].symbol} {words.short(self.state.name(player))}",
                partial(cast, player),
                f"fc-candidate fc-repeats fc-seat-{seats.index(player) + 1}",
                key=str(place % 10),
                move=True,
            )
            for place, player in enumerate(candidates, 1)
        ]
        ask = f"{name}, whom does this picture fit best?" if secret else f"{name} votes for"
        return ui.column(
            ui.heading(ask),
            ui.row(
                *buttons,
                ui.button("No vote", partial(cast, None), "fc-quiet", key="n", move=True),
                css="fc-candidates fc-wrap",
            ),
            css="fc-ballot fc-tight",
        )

    def cast(self, number: int, round_: int, voter: int, choice: int | None) -> None:
        party_moves.vote(self.ledger, number, round_, voter, choice)
        self.changing = self.at_laptop = None

    def change(self, voter: str) -> None:
        self.changing, self.at_laptop = int(voter), None

    def choose_way(self, way: str) -> None:
        self.way, self.at_laptop = way, None
        self.ledger.set_desk("voting", way)

"""One table playing Picture Party: pick a side, vote, reveal, talk."""

from functools import partial
from typing import TYPE_CHECKING

from markupsafe import Markup

from facilitator.console.game import rehearsal
from facilitator.console.game.ballots import Ballots
from facilitator.console.screen import View, render
from facilitator.console.toolkit import parts, ui
from facilitator.views import public, words
from facilitator.workshop import moves, party_moves
from facilitator.workshop.records import PartyGame

if TYPE_CHECKING:
    from facilitator.console.app import Console


class PartyTable(View):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.ballots = Ballots(console)

    def draw(self, game: PartyGame) -> ui.Node:
        phase = game.phase(self.console.clock())
        stage: ui.Child
        if phase == "draw":
            stage, dock = self.sides(game), None
        elif phase == "vote" and game.photo is not None:
            stage, dock = self.photo(game.photo), self.ballots.draw(game)
        else:
            stage = self.photo(game.rounds[-1].reveal.photo) if game.talking else None
            dock = self.talk(game)
        return ui.column(
            ui.row(stage, self.side(game, alone=stage is None), css="fc-split"),
            dock,
            css="fc-party-table fc-grow",
        )

    def photo(self, card: int) -> ui.Node:
        facts, image = self.state.cards[card], self.console.image(card)
        return ui.column(
            parts.picture(image, facts.name) if image else ui.title(facts.name, "fc-grow"),
            ui.text(facts.credit.line, "fc-credit fc-small fc-muted"),
            css="fc-photos fc-grow fc-tight",
        )

    def sides(self, game: PartyGame) -> ui.Node:
        def side(number: int, card: int) -> ui.Node:
            choose = partial(
                party_moves.choose_side, self.ledger, game.number, game.moves + 1, card
            )
            skip = partial(party_moves.skip, self.ledger, game.number, game.revision, card)
            name = self.state.cards[card].name
            return ui.row(
                parts.picture(self.console.image(card), name, on_tap=lambda *_: choose()),
                ui.column(
                    ui.button(
                        f"Side {number}", choose, "fc-primary fc-big", key=str(number), move=True
                    ),
                    ui.button("Skip this photo", skip, "fc-quiet", move=True),
                ),
                css="fc-one-side fc-grow",
            )

        drawer = self.state.name(game.rules.drawer)
        both = len(game.rules.card) > 1
        return ui.column(
            ui.title(f"{drawer}, pick a side" if both else f"{drawer} draws the last new photo"),
            *(side(number, card) for number, card in enumerate(game.rules.card, 1)),
            css="fc-sides fc-grow",
        )

    def side(self, game: PartyGame, alone: bool) -> ui.Node:
        move = self.ledger, game.number, game.revision
        skip = None
        if game.photo is not None and not game.over:
            skip = ui.button(
                "Skip", partial(party_moves.skip, *move, game.photo), "fc-quiet", move=True
            )
        return ui.card(
            ui.row(
                ui.text(
                    f"Round {game.moves + (not game.talking and not game.over)}", "fc-label fc-grow"
                ),
                skip,
                ui.button(
                    "Undo",
                    partial(moves.undo, *move),
                    "fc-quiet",
                    key="u",
                    disabled=not moves.can_undo(game),
                    move=True,
                ),
                None
                if game.over
                else ui.button("End now", partial(moves.end, *move), "fc-quiet", move=True),
                css="fc-tight",
            ),
            ui.html(self.lanes(game), "fc-lanes fc-grow fc-scroll"),
            None if game.over else rehearsal.finish_button(self, [game]),
            css=f"fc-board-card fc-tight {'is-alone' if alone else ''}",
        )

    def lanes(self, game: PartyGame) -> Markup:
        """The board and the revealed votes, with the count of lines by which CSS fits them in."""
        rows = len(game.rules.seats) + 1 + bool(game.waiting)
        if game.talking:
            rows += len(set(game.rounds[-1].reveal.votes.values()) - {None}) + 2
        return render(
            "game/templates/lanes.html",
            rows=rows,
            board=public.board(self.state, game),
            votes=public.revealed_votes(self.state, game) if game.talking else "",
            waiting=[self.state.name(player) for player in game.waiting],
        )

    def talk(self, game: PartyGame) -> ui.Node:
        if game.over:
            waiting = not self.state.all_over(game.sitting)
            question = words.waiting_question(game.table, game.kind)
            return ui.card(
                ui.title(words.winners(self.state.winner_names(game)) or "Ended"),
                ui.text(f"While the other tables finish: {question}" if waiting else "", "fc-lead"),
                css="fc-party-end fc-winner fc-centre fc-tight",
            )
        go_on = partial(party_moves.next_round, self.ledger, game.number, game.moves + 1)
        return ui.card(
            ui.row(
                ui.column(
                    ui.text("Talk about it", "fc-label"),
                    ui.title(words.party_prompt(game.moves), "fc-prompt"),
                    css="fc-grow fc-tight",
                ),
                ui.button("Next round", go_on, "fc-primary fc-big", key="enter", move=True),
            ),
            css="fc-talk",
        )

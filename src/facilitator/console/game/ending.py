"""The end of a game: who won, the photo again beside what was said, and what comes next."""

from functools import partial
from typing import TYPE_CHECKING

from facilitator.console.game import check
from facilitator.console.screen import View, render
from facilitator.console.tagger import mark_of
from facilitator.console.toolkit import parts, ui
from facilitator.phrases import plural
from facilitator.views import public, words
from facilitator.workshop import bluff_moves, memory_check, moves, sittings
from facilitator.workshop.records import BluffGame, Sitting

if TYPE_CHECKING:
    from facilitator.console.app import Console
    from facilitator.console.game.screen import GameScreen

NO_CHECK = "No memory check: this photo’s key has fewer than two false twins."


class BluffEnding(View):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.chosen: int | None = None  # a turn's id
        self.showing = "said"
        self.calling_bluff = False

    def draw(self, game: BluffGame) -> ui.Node:
        return self.reveal(game) if game.sitting.revealed else self.winners(game)

    def winners(self, game: BluffGame) -> ui.Node:
        state, move = self.state, (self.ledger, game.number, game.revision)
        waiting = not state.all_over(game.sitting)
        question = f"While the other tables finish: {words.waiting_question(game.table)}"
        corrections = [
            ui.button("Undo", partial(moves.undo, *move), "fc-quiet", key="u", move=True)
            if moves.can_undo(game)
            else None
        ]
        if bluff_moves.can_call_bluff(game) and self.calling_bluff:
            call = partial(bluff_moves.call_bluff, *move)
            corrections += [
                ui.button("False: the bluff worked", partial(call, False), "fc-bluff", move=True),
                ui.button("True after all", partial(call, True), "fc-true", move=True),
            ]
        elif bluff_moves.can_call_bluff(game):
            ask = self.assign("calling_bluff", True)
            corrections.append(ui.button("Last turn was a bluff", ask, "fc-quiet", key="l"))
        how = "Ended early" if game.status == "cut_short" else "Game over"
        return ui.card(
            ui.text(f"{how}, after {plural(game.moves, 'turn')}", "fc-label"),
            ui.title(self.headline(game), "fc-winner fc-huge"),
            ui.html(public.scores(state, game), "fc-final-scores"),
            ui.text(question if waiting else "", "fc-note fc-lead"),
            ui.row(*corrections),
            css="fc-ending fc-grow fc-centre",
        )

    def reveal(self, game: BluffGame) -> ui.Node:
        state = self.state
        numbered = list(enumerate(game.turns, 1))
        photos = []
        for card in game.cards:
            marks = [
                mark_of(state, turn, str(number), turn.id == self.chosen)
                for number, turn in numbered
                if turn.tag.card == card and turn.ruling.is_statement
            ]
            facts = state.cards[card]
            if image := self.console.image(card):
                photos.append(parts.picture(image, facts.name, marks=filter(None, marks)))
            photos.append(ui.text(facts.credit.line, "fc-credit fc-small fc-muted"))
        checks = [
            each
            for each in state.checks_of(game.sitting)
            if game.number in each.games and any(question.answered for question in each.questions)
        ]
        if checks and self.showing == "check":
            listing = ui.html(check.answers(state, checks[0]), "fc-answers fc-grow fc-scroll")
        else:
            said = render(
                "game/templates/turns.html",
                turns=numbered,
                state=state,
                secrets=True,
                chosen=self.chosen,
            )
            listing = ui.html(said, "fc-turns fc-grow fc-scroll", self.choose)
        tabs = {"said": "What was said", "check": "Memory check"}
        undo = partial(moves.undo, self.ledger, game.number, game.revision)
        return ui.row(
            ui.column(*photos, css="fc-photos fc-grow fc-tight"),
            ui.card(
                ui.row(
                    ui.heading(self.headline(game), "fc-grow"),
                    ui.button(
                        "Undo", undo, "fc-quiet", disabled=not moves.can_undo(game), move=True
                    ),
                ),
                ui.choices(tabs, self.showing, self.setter("showing")) if checks else None,
                listing,
                css="fc-side fc-tight",
            ),
            css="fc-reveal fc-split",
        )

    def headline(self, game: BluffGame) -> str:
        return words.winners(self.state.winner_names(game)) or "Done"

    def choose(self, turn: str) -> None:
        self.chosen = None if self.chosen == int(turn) else int(turn)


def next_steps(screen: "GameScreen", sitting: Sitting) -> ui.Node:
    """The row under a sitting in which every table has finished. One button is the obvious next."""
    ledger, state = screen.ledger, screen.state
    games = state.games_of(sitting)
    hidden = isinstance(games[0], BluffGame) and not sitting.revealed

    def reveal() -> None:
        sittings.reveal(ledger, sitting.id)
        in_view = screen.console.game_in_view
        played = next((game for game in games if not game.awaits_sheet), games[0])
        screen.look_at(in_view if in_view in sitting.games else played.number)

    again = partial(screen.play_again, sitting)
    start_check = partial(memory_check.start, ledger, sitting.id)
    primary = "fc-primary fc-big"
    can_check = memory_check.available(state, sitting)
    keyless = hidden and not (can_check or sitting.ever_revealed or state.checks_of(sitting))
    return ui.row(
        ui.button("Choose another game", partial(screen.choose_after, sitting), "fc-quiet"),
        ui.text(NO_CHECK if keyless else "", "fc-muted fc-small"),
        ui.spacer(),
        ui.button("Debrief", lambda: screen.console.go("debrief")),
        ui.button("Next game", again, "" if hidden else primary, move=True),
        ui.button("Memory check first", start_check, move=True) if can_check else None,
        ui.button("Show the photo again", reveal, primary, key="enter", move=True)
        if hidden
        else None,
        css="fc-next",
    )

"""One table playing Bluff and Challenge: the photo for the judge, the scores and the turns."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from facilitator.console.game import rehearsal
from facilitator.console.game.rulings import Draft, dock
from facilitator.console.screen import View, render
from facilitator.console.tagger import Tagger
from facilitator.console.toolkit import parts, ui
from facilitator.views import public, words
from facilitator.workshop import bluff_moves, people, review, tagging
from facilitator.workshop.records import BluffGame, Tag, Turn

if TYPE_CHECKING:
    from facilitator.console.app import Console

TURNS_SHOWN = 30


class BluffTable(View):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        # A new window always starts with the photo hidden: it may be the one on the projector.
        self.photo: Literal["hidden", "asking", "shown", "covered"] = "hidden"
        self.drafts: dict[int, Draft] = {}  # by game, so that a look at another table loses none
        self.draft = Draft()
        self.tagger = Tagger(console)
        self.retagging: int | None = None  # an earlier turn's id

    def draw(self, game: BluffGame) -> ui.Node:
        if game.number not in self.drafts or self.drafts[game.number].revision != game.revision:
            self.drafts[game.number] = Draft(game.revision)
        if self.draft is not self.drafts[game.number]:
            self.draft, self.retagging = self.drafts[game.number], None
            self.tagger.forget()
        return ui.column(
            ui.row(self.stage(game), self.side(game), css="fc-split"),
            self.missing_judge(game),
            rehearsal.script(self, game),
            dock(self, game, self.draft),
            css="fc-bluff-table fc-grow",
        )

    def stage(self, game: BluffGame) -> ui.Node:
        if self.photo == "shown":
            return self.judges_view(game)
        if self.photo == "asking":
            return ui.card(
                ui.title("Turn the screen away from the players"),
                ui.text(
                    "Is the display mirrored to a projector, or shared on a call? "
                    "Then everyone would see the photo. Extend the display, or unplug it, first.",
                    "fc-lead fc-narrow",
                ),
                ui.row(
                    ui.button("Not now", self.assign("photo", "hidden"), key="escape"),
                    ui.button(
                        "Only the judge can see this screen",
                        self.assign("photo", "shown"),
                        "fc-primary fc-big",
                        key="y",
                    ),
                ),
                css="fc-asking fc-grow fc-centre",
            )
        speaker = game.rules.speaker
        if self.photo == "covered":
            way_in = ui.button("Uncover the photo", self.assign("photo", "shown"), key="c")
        else:
            label = "Judge mode: see the photo"
            way_in = ui.button(label, self.assign("photo", "asking"), key="j")
        return ui.card(
            ui.title(f"{self.state.name(speaker)}’s turn" if speaker else "", "fc-turn fc-huge"),
            ui.text("Say one thing about the photo, or make it up.", "fc-lead"),
            ui.row(way_in),
            css="fc-stage fc-grow fc-centre",
        )

    def judges_view(self, game: BluffGame) -> ui.Node:
        earlier = next((t for t in game.statements if t.id == self.retagging), None)
        tag = earlier.tag if earlier else self.draft.tag
        on_tag = partial(self.tag, game, earlier)
        text = (earlier.text or "") if earlier else self.draft.text
        hint = "Tap what it was about"
        if earlier:
            hint = f"Tagging turn {game.turns.index(earlier) + 1}"
        return ui.row(
            ui.column(*self.tagger.pictures(game, tag, on_tag), css="fc-photos fc-grow"),
            ui.card(
                ui.row(
                    ui.text(hint, "fc-label fc-grow"),
                    ui.button("Cover", self.assign("photo", "covered"), "fc-quiet", key="c"),
                ),
                self.tagger.listing(game, tag, on_tag, text, earlier),
                css="fc-key-card fc-tight",
            ),
            css="fc-judging fc-split",
        )

    def side(self, game: BluffGame) -> ui.Node:
        state, rules, secrets = self.state, game.rules, self.photo == "shown"
        first = max(0, game.moves - TURNS_SHOWN)
        turns = render(
            "game/templates/turns.html",
            turns=list(enumerate(game.turns[first:], first + 1))[::-1],
            state=state,
            secrets=secrets,
            chosen=self.retagging,
        )
        goal = words.goal(rules.target, rules.turns_each)
        if bluff_moves.on_last_lap(game, self.console.clock()):
            goal = "last lap"
        limit = game.sitting.play_deadline
        tagged, statements = tagging.tagged(game)
        return ui.card(
            ui.row(
                ui.text(f"{state.name(game.judge)} judges · {goal}", "fc-label fc-grow"),
                parts.countdown(limit) if limit else None,
            ),
            ui.html(public.scores(state, game), "fc-table-scores"),
            ui.text(f"{tagged} of {statements} tagged" if statements else "", "fc-label fc-tagged"),
            ui.html(turns, "fc-turns fc-grow fc-scroll", self.retag),
            css="fc-scores-card fc-tight",
        )

    def missing_judge(self, game: BluffGame) -> ui.Node | None:
        state, speakers = self.state, game.rules.speakers
        if not people.judge_has_left(state, game):
            return None
        hand_over = partial(bluff_moves.hand_over, self.ledger, game.number)
        offers = [ui.button(f"{state.name(p)} judges", partial(hand_over, p)) for p in speakers]
        advice = f"{state.name(game.judge)} has left. Judge this table yourself"
        if len(speakers) < 3:
            return ui.text(f"{advice}.", "fc-warning")
        return ui.row(ui.text(f"{advice}, or:", "fc-grow"), *offers, css="fc-warning")

    def retag(self, turn: str) -> None:
        self.retagging = None if self.retagging == int(turn) else int(turn)
        self.tagger.forget()

    def tag(self, game: BluffGame, earlier: Turn | None, tag: Tag) -> None:
        if earlier is None:
            self.draft.tag = tag
            return
        review.set_tag(self.ledger, game.number, earlier.id, tag)
        if len(self.tagger.offered) < 2:  # otherwise stay, so that another can be picked
            self.retagging = None

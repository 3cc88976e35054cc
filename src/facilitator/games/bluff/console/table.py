"""One table playing Bluff and Challenge: the photo for the judge, the scores and the turns."""

import random
from functools import partial
from typing import Literal

from facilitator.console import rehearsal
from facilitator.console.context import Console
from facilitator.console.drafts import Draft
from facilitator.console.part import ChoiceButtons
from facilitator.console.screen import View, render
from facilitator.console.tagger import Tagger
from facilitator.console.toolkit import parts, ui
from facilitator.games.bluff import review, role_views, simulation, words
from facilitator.games.bluff.console import turn_list
from facilitator.games.bluff.console.rulings import dock
from facilitator.games.bluff.records import BluffGame, Turn
from facilitator.games.bluff.role_views import BluffTableView
from facilitator.language import _
from facilitator.workshop.records import Tag
from facilitator.workshop.tagging import NO_TAG

TURNS_SHOWN = 30


class Playing(View):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        # A new window always starts with the photo hidden: it may be the one on the projector.
        self.photo: Literal["hidden", "asking", "shown", "covered"] = "hidden"
        self.moment: object = None
        self.tagger, self.buttons = Tagger(console), ChoiceButtons(console)
        self.retagging: int | None = None  # an earlier turn's id

    def draw(self, game: BluffGame) -> ui.Node:
        if self.moment != (game.number, game.revision):
            self.moment = game.number, game.revision
            self.begin_turn(game)
        table = role_views.table_view(self.state, game, self.console.clock())
        self.buttons.refresh(game)
        return ui.column(
            ui.row(self.stage(game, table), self.side(game, table), css="fc-split"),
            self.missing_judge(game) if table.judge_has_left else None,
            rehearsal_script(self, game),
            dock(self.buttons, table, self.said, Tag(*self.spot.value)),
            css="fc-bluff-table fc-grow",
        )

    def begin_turn(self, game: BluffGame) -> None:
        """The words and the tag being entered belong to one turn of one game, and go with it."""
        drafts, key = self.console.drafts, f"bluff.{game.number}"
        self.said = Draft(drafts, f"{key}.said", "", about=game.moves)
        self.spot = Draft(drafts, f"{key}.tag", NO_TAG, about=game.moves)
        self.retagging = None
        self.tagger.forget()

    def stage(self, game: BluffGame, table: BluffTableView) -> ui.Node:
        if self.photo == "shown":
            return self.judges_view(game)
        if self.photo == "asking":
            return ui.card(
                ui.title(_("Turn the screen away from the players")),
                ui.text(
                    _(
                        "Is the display mirrored to a projector, or shared on a call? Then "
                        "everyone would see the photo. Extend the display, or unplug it, first."
                    ),
                    "fc-lead fc-narrow",
                ),
                ui.row(
                    ui.button(_("Not now"), self.assign("photo", "hidden"), key="escape"),
                    ui.button(
                        _("Only the judge can see this screen"),
                        self.assign("photo", "shown"),
                        "fc-primary fc-big",
                        key="y",
                    ),
                ),
                css="fc-asking fc-grow fc-centre",
            )
        if self.photo == "covered":
            way_in = ui.button(_("Uncover the photo"), self.assign("photo", "shown"), key="c")
        else:
            label = _("Judge mode: see the photo")
            way_in = ui.button(label, self.assign("photo", "asking"), key="j")
        return ui.card(
            ui.title(table.turn_title(), "fc-turn fc-huge"),
            ui.text(_("Say one thing about the photo, or make it up."), "fc-lead"),
            ui.row(way_in),
            css="fc-stage fc-grow fc-centre",
        )

    def judges_view(self, game: BluffGame) -> ui.Node:
        earlier = next((t for t in game.statements if t.id == self.retagging), None)
        tag = earlier.tag if earlier else Tag(*self.spot.value)
        on_tag = partial(self.tag, game, earlier)
        text = (earlier.text or "") if earlier else self.said.value
        hint = _("Tap what it was about")
        if earlier:
            hint = _("Tagging turn {number}", number=game.turns.index(earlier) + 1)
        return ui.row(
            ui.column(*self.tagger.pictures(game, tag, on_tag), css="fc-photos fc-grow"),
            ui.card(
                ui.row(
                    ui.text(hint, "fc-label fc-grow"),
                    ui.button(_("Cover"), self.assign("photo", "covered"), "fc-quiet", key="c"),
                ),
                self.tagger.listing(game, tag, on_tag, text, game.tags_beside(earlier)),
                css="fc-key-card fc-tight",
            ),
            css="fc-judging fc-split",
        )

    def side(self, game: BluffGame, table: BluffTableView) -> ui.Node:
        state, rules, secrets = self.state, game.rules, self.photo == "shown"
        first = max(0, game.moves - TURNS_SHOWN)
        turns = turn_list.listing(
            state, list(enumerate(game.turns[first:], first + 1))[::-1], secrets, self.retagging
        )
        goal = words.goal(rules.target, rules.turns_each)
        if table.last_lap:
            goal = _("last lap")
        limit = game.sitting.play_deadline
        judge = _("{name} judges", name=state.short_name(game.judge))
        tagged = _("{count} of {total} tagged", count=len(game.tags), total=len(game.statements))
        return ui.card(
            ui.row(
                ui.text(f"{judge} · {goal}", "fc-label fc-grow"),
                parts.countdown(limit) if limit else None,
            ),
            ui.html(render("scores.html", table=table), "fc-table-scores fc-in-place"),
            self.buttons.undo(),
            ui.text(tagged if game.statements else "", "fc-label fc-tagged"),
            ui.html(turns, "fc-turns fc-grow fc-scroll fc-in-place", self.retag),
            css="fc-scores-card fc-tight",
        )

    def missing_judge(self, game: BluffGame) -> ui.Node:
        name, offers = self.state.short_name(game.judge), self.buttons.group("stand-ins")
        if offers:
            advice = _("{name} has left. Judge this table yourself, or hand it on.", name=name)
        else:
            advice = _("{name} has left. Judge this table yourself.", name=name)
        return ui.row(ui.text(advice, "fc-grow"), *offers, css="fc-warning")

    def retag(self, turn: str) -> None:
        self.retagging = None if self.retagging == int(turn) else int(turn)
        self.tagger.forget()

    def tag(self, game: BluffGame, earlier: Turn | None, tag: Tag) -> None:
        if earlier is None:
            self.spot.set(tag)
            return
        review.set_tag(self.ledger, game.number, earlier.id, tag)
        if len(self.tagger.offered) < 2:  # otherwise stay, so that another can be picked
            self.retagging = None


def rehearsal_script(screen: View, game: BluffGame) -> ui.Node | None:
    """What the simulated table does next, for the trainer to log as in a real game."""
    state, speaker = screen.state, game.rules.speaker
    if not state.simulated or speaker is None:
        return None
    said = simulation.imagine_statement(state, game, random.Random(game.revision))
    name = state.short_name(speaker)

    def quote(name: str, text: str) -> str:
        return _("{name}: “{text}”", name=name, text=text)

    lines = [quote(name, said.text) if said.text else _("{name} says something.", name=name)]
    if said.challenger:
        lines.append(quote(state.short_name(said.challenger), _("Challenge!")))
    if said.bluff:
        lines.append(quote(name, _("I was bluffing.") if said.challenger else _("Bluff!")))
    lines.append(_("(It is true.)") if said.truth else _("(It is false.)"))
    return ui.row(
        ui.text(_("Simulated"), "fc-badge"),
        ui.text(" ".join(lines), "fc-grow"),
        rehearsal.finish_button(screen, [game]),
        css="fc-script",
    )

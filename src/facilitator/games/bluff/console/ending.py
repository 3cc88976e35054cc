"""The end of a game: who won, and the photo again beside what was said."""

from typing import Literal

from facilitator.console.context import Console
from facilitator.console.part import ChoiceButtons
from facilitator.console.screen import View, render
from facilitator.console.toolkit import parts, ui
from facilitator.console.toolkit.parts import Mark
from facilitator.decks.model import Region
from facilitator.games.bluff import role_views
from facilitator.games.bluff.console import check, turn_list
from facilitator.games.bluff.records import BluffGame, Turn, checks_of
from facilitator.games.bluff.role_views import BluffTableView
from facilitator.language import _, ngettext
from facilitator.workshop import sittings
from facilitator.workshop.state import State


class Ending(View):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.chosen: int | None = None  # a turn's id
        self.showing = "said"
        self.buttons = ChoiceButtons(console)

    def draw(self, game: BluffGame) -> ui.Node:
        table = role_views.table_view(self.state, game, self.console.clock())
        self.buttons.refresh(game)
        return (
            self.reveal(game, table)
            if sittings.on_show(self.state, game.sitting)
            else self.winners(table)
        )

    def winners(self, table: BluffTableView) -> ui.Node:
        buttons = self.buttons
        if buttons.open == "late":
            corrections = [buttons.button(choice) for choice in buttons.menu["late"].choices]
        else:
            corrections = [
                buttons.undo(),
                *buttons.group("afterwards" if "late" in buttons.menu else ""),
            ]
        if table.cut_short:
            how = ngettext(
                "Ended early, after {n} turn", "Ended early, after {n} turns", table.moves
            )
        else:
            how = ngettext("Game over, after {n} turn", "Game over, after {n} turns", table.moves)
        wait = _("While the other tables finish: {question}", question=table.waiting_question())
        return ui.card(
            ui.text(how, "fc-label"),
            ui.title(table.result, "fc-winner fc-huge"),
            ui.html(render("scores.html", table=table), "fc-final-scores"),
            ui.text(wait if self.state.mid_game else "", "fc-note fc-lead"),
            ui.row(*corrections),
            css="fc-ending fc-grow fc-centre",
        )

    def reveal(self, game: BluffGame, table: BluffTableView) -> ui.Node:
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
            for each in checks_of(state, game.sitting)
            if game.number in each.games and any(question.answered for question in each.questions)
        ]
        if checks and self.showing == "check":
            listing = ui.html(check.answers(state, checks[0]), "fc-answers fc-grow fc-scroll")
        else:
            said = turn_list.listing(state, numbered, True, self.chosen)
            listing = ui.html(said, "fc-turns fc-grow fc-scroll", self.choose)
        tabs = {"said": _("What was said"), "check": _("Memory check")}
        return ui.row(
            ui.column(*photos, css="fc-photos fc-grow fc-tight"),
            ui.card(
                ui.row(ui.heading(table.result, "fc-grow"), self.buttons.undo()),
                ui.choices(tabs, self.showing, self.setter("showing")) if checks else None,
                listing,
                css="fc-side fc-tight",
            ),
            css="fc-reveal fc-split",
        )

    def choose(self, turn: str) -> None:
        self.chosen = None if self.chosen == int(turn) else int(turn)


def mark_of(state: State, turn: Turn, label: str, chosen: bool) -> Mark | None:
    """Where a statement points on its photo: a pin, or while it is chosen its detail's box."""
    tag, ruling, detail = turn.tag, turn.ruling, state.detail(turn.tag)
    region = detail.region if detail else None
    if chosen and region:
        return Mark(region, label, "chosen")
    if tag.x is not None and tag.y is not None:
        pin = Region(tag.x, tag.y, 0, 0)
    elif region:
        # On the upper edge, where it hides no word or count.
        pin = Region(region.x + region.width / 2, max(region.y, 0.025), 0, 0)
    else:
        return None
    tone: Literal["plain", "true", "false", "bluff"] = "plain"
    if ruling.truth is not None:
        tone = "bluff" if ruling.intent == "bluff" else "true" if ruling.truth else "false"
    return Mark(pin, label, "chosen" if chosen else tone)

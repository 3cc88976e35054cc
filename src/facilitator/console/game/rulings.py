"""The judge's buttons. A turn is one tap; a called bluff or a challenge is two."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from facilitator.console.screen import View
from facilitator.console.toolkit import ui
from facilitator.views import words
from facilitator.workshop import bluff_moves, moves
from facilitator.workshop.records import BluffGame, Tag
from facilitator.workshop.tagging import NO_TAG

Step = Literal["turn", "bluff", "late bluff", "challenge"]


@dataclass
class Draft:
    """The turn being entered. It belongs to one revision of one game, and goes with it."""

    revision: int = 0
    text: str = ""
    tag: Tag = NO_TAG
    step: Step = "turn"
    challenger: int | None = None

    def go(self, step: Step, challenger: int | None = None) -> None:
        self.step, self.challenger = step, challenger


def dock(screen: View, game: BluffGame, draft: Draft) -> ui.Node:
    buttons = _Buttons(screen, game, draft)
    speaker = game.rules.speaker
    rows = {
        "turn": buttons.turn(),
        "bluff": buttons.called_bluff(),
        "challenge": buttons.challenge(),
    }
    step = "challenge" if game.challenger else "bluff" if draft.step == "late bluff" else draft.step
    # Every step's buttons stay in the page, hidden, so that the second tap has no wait.
    for name, row in rows.items():
        row.css += "" if name == step else " is-gone"
    return ui.card(
        ui.row(
            ui.heading(f"{screen.state.name(speaker)}’s turn" if speaker else "", "fc-speaker"),
            ui.entry(
                "What was said",
                draft.text,
                partial(setattr, draft, "text"),
                "fc-grow fc-unlabelled fc-enter-leaves",
                placeholder="What was said (optional)",
            ),
            *buttons.others(),
            css="fc-dock-top",
        ),
        *rows.values(),
        css="fc-dock",
    )


class _Buttons:
    def __init__(self, screen: View, game: BluffGame, draft: Draft) -> None:
        self.state, self.game, self.draft = screen.state, game, draft
        self.move = screen.ledger, game.number, game.revision
        # A secret intent from a phone leaves the judge only true or false to say.
        self.declared = game.intent is not None

    def turn(self) -> ui.Node:
        game, rules = self.game, self.game.rules
        unchallenged = [self.ruling("True", "fc-true", "t", truth=True)]
        if self.declared:
            unchallenged.append(self.ruling("False", "fc-false", "f", truth=False))
        else:
            unchallenged += [
                self.ruling("A mistake nobody caught", "fc-false", "m", truth=False),
                self.ruling("Not checked", "", "n", truth=None),
                ui.button("“Bluff!”", partial(self.draft.go, "bluff"), "fc-bluff", key="b"),
            ]
        challengers = [
            ui.button(
                words.short(self.state.name(player)),
                partial(self.draft.go, "challenge", player),
                key=str(seat),
                disabled=player == rules.speaker,
            )
            for seat, player in enumerate(game.rules.speakers, 1)
        ]
        return ui.row(
            _group("No challenge", unchallenged, "fc-unchallenged"),
            _group("Challenged by", challengers, "fc-challengers fc-grow"),
            css="fc-step-turn fc-step",
        )

    def called_bluff(self) -> ui.Node:
        late = self.draft.step == "late bluff"

        def checked(truth: bool) -> ui.Action:
            if late:
                return partial(bluff_moves.call_bluff, *self.move, truth)
            return self.rule(truth=truth, bluff=True)

        buttons = [
            ui.button("False: the bluff worked", checked(False), "fc-bluff", key="f", move=True),
            ui.button("True after all", checked(True), "fc-true", key="t", move=True),
            self.cancel(),
        ]
        who = self.state.name(self.game.turns[-1].ruling.speaker) if late else "The speaker"
        group = _group(f"{who} calls “Bluff!” Check the photo", buttons, "fc-called")
        return ui.row(group, css="fc-step-bluff fc-step")

    def challenge(self) -> ui.Node:
        challenger = self.game.challenger or self.draft.challenger
        ruling = partial(self.ruling, challenger=challenger)
        buttons = [ruling("It was true", "fc-true", "t", truth=True)]
        if self.declared:
            buttons.append(ruling("It was false", "fc-false", "f", truth=False))
        else:
            buttons += [
                ruling("Caught: an honest mistake", "fc-false", "m", truth=False, bluff=False),
                ruling("Caught: it was a bluff", "fc-bluff", "b", truth=False, bluff=True),
                ruling("Caught: didn’t say", "", "d", truth=False),
            ]
        who = self.state.name(challenger) if challenger else "Someone"
        cancel = None if self.game.challenger else self.cancel()
        group = _group(f"{who} challenges", [*buttons, cancel], "fc-challenged")
        return ui.row(group, css="fc-step-challenge fc-step")

    def others(self) -> list[ui.Node]:
        game, (ledger, number, _) = self.game, self.move
        last_lap = game.rules.last_lap
        return [
            ui.button(
                "Last turn was a bluff",
                partial(self.draft.go, "late bluff"),
                "fc-quiet",
                key="l",
                disabled=not bluff_moves.can_call_bluff(game) or game.challenger is not None,
            ),
            _quiet("Pass", partial(bluff_moves.pass_turn, *self.move), "p"),
            _quiet("Strike out", partial(bluff_moves.void, *self.move, self.draft.text), "v"),
            _quiet("Undo", partial(moves.undo, *self.move), "u", not moves.can_undo(game)),
            _quiet(
                "Play on" if last_lap else "Finish this lap",
                partial(bluff_moves.finish_lap, ledger, number, not last_lap),
            ),
            _quiet("End now", partial(moves.end, *self.move)),
        ]

    def ruling(
        self,
        label: str,
        css: str,
        key: str,
        truth: bool | None,
        bluff: bool | None = None,
        challenger: int | None = None,
    ) -> ui.Node:
        return ui.button(label, self.rule(truth, bluff, challenger), css, key=key, move=True)

    def rule(
        self, truth: bool | None, bluff: bool | None, challenger: int | None = None
    ) -> ui.Action:
        return partial(
            bluff_moves.rule,
            *self.move,
            truth=truth,
            bluff=bluff,
            challenger=challenger,
            text=self.draft.text,
            tag=self.draft.tag,
        )

    def cancel(self) -> ui.Node:
        return ui.button("Cancel", partial(self.draft.go, "turn"), "fc-quiet", key="escape")


def _group(label: str, buttons: list[ui.Node] | list[ui.Child], css: str) -> ui.Node:
    return ui.column(ui.text(label, "fc-label"), ui.row(*buttons), css=f"{css} fc-tight")


def _quiet(label: str, action: ui.Action, key: str = "", disabled: bool = False) -> ui.Node:
    return ui.button(label, action, "fc-quiet", key=key, disabled=disabled, move=True)

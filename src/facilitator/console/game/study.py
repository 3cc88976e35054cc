"""Before play in Bluff and Challenge: the rules to read aloud, then the photo and its clock."""

from functools import partial
from typing import TYPE_CHECKING

from facilitator.console.game.dealing import hand_out
from facilitator.console.screen import render
from facilitator.console.toolkit import parts, ui
from facilitator.phrases import listed
from facilitator.views import words
from facilitator.workshop import sittings
from facilitator.workshop.records import BluffGame, Sitting

if TYPE_CHECKING:
    from facilitator.console.game.screen import GameScreen

SIDE_BY_SIDE = 3


def ready(screen: "GameScreen", sitting: Sitting) -> ui.Node:
    ledger, state, games = screen.ledger, screen.state, _games(screen, sitting)
    first = games[0]
    rules = words.bluff_rules(
        sitting.study_seconds, first.opening.target, first.opening.turns_each, len(first.cards)
    )
    tables = [(game.table, game.opening.seats, game.judge) for game in games]
    seated = {player for game in games for player in game.opening.seats} - {state.trainer}
    changed = "Someone has come or gone. Press Back and start again to seat the room afresh."

    def call_off() -> None:
        sittings.call_off(ledger, sitting.id)
        screen.choose_after(screen.state.sitting)

    return ui.row(
        ui.card(
            ui.text("Read aloud", "fc-label"),
            ui.title("How to play Bluff and Challenge"),
            ui.html(render("game/templates/rules.html", rules=rules), "fc-grow fc-scroll"),
            ui.row(
                ui.button("Back", call_off, "fc-quiet", move=True),
                ui.button(
                    "Show it with the clock stopped",
                    partial(sittings.show_photo, ledger, sitting.id),
                    "fc-quiet",
                    move=True,
                ),
                ui.spacer(),
                ui.button(
                    "Show the photo",
                    partial(sittings.run_clock, ledger, sitting.id),
                    "fc-primary fc-big",
                    key="enter",
                    move=True,
                ),
            ),
            css="fc-grow",
        ),
        ui.card(
            ui.heading("Who sits where"),
            ui.text(changed if seated != set(state.present) else "", "fc-warning"),
            ui.text(" ".join(filter(None, (hand_out(ledger, game) for game in games))), "fc-note"),
            ui.html(
                render("game/templates/seats.html", tables=tables, state=state), "fc-grow fc-scroll"
            ),
            ui.button("Use a projector or phones", lambda: screen.console.go("room")),
            css="fc-side",
        ),
        css="fc-ready fc-split",
    )


def studying(screen: "GameScreen", sitting: Sitting) -> ui.Node:
    ledger, running = screen.ledger, sitting.deadline is not None
    if running:
        label, clock = "Pause", sittings.pause_clock
    else:
        label = "Start the clock" if sitting.paused == sitting.study_seconds else "Go on"
        clock = sittings.run_clock
    end = partial(sittings.end_study, ledger, sitting.id)
    photos, picker = _photos(screen, sitting)
    return ui.column(
        photos,
        ui.row(
            parts.countdown(sitting.deadline, sitting.paused),
            ui.text("No talking, no notes" if running else "The clock is stopped", "fc-grow"),
            picker,
            ui.button(label, partial(clock, ledger, sitting.id), key="space", move=True),
            ui.button("Hide the photo now", end, key="h", move=True),
            ui.full_screen_button(""),
            css="fc-study-bar",
        ),
        css="fc-study fc-grow",
    )


def _photos(screen: "GameScreen", sitting: Sitting) -> tuple[ui.Node, ui.Node | None]:
    """What to show, and where tables have photos of their own, a way to show one table's."""
    games, console = _games(screen, sitting), screen.console
    audiences = screen.state.audiences(sitting)

    def pictures(cards: tuple[int, ...]) -> ui.Node:
        shown = (
            parts.picture(
                console.image(c), "The photo to study", name=str(c), until=sitting.deadline
            )
            for c in cards
        )
        return ui.row(*shown, css="fc-split")

    if len(audiences) == 1:
        return pictures(games[0].cards), None
    chosen = next((game for game in games if game.number == console.game_in_view), None)
    options = {0: "Every table’s photo"} | {g.number: f"Table {g.table}" for g in games}
    picker = ui.select(
        "Show", options, chosen.number if chosen else 0, screen.look_at, "fc-unlabelled"
    )
    if chosen:
        return pictures(chosen.cards), picker
    cells = [
        ui.column(
            ui.text(f"Table {listed([game.table for game in tables])}", "fc-lead"),
            pictures(cards),
            css="fc-grow fc-tight fc-cell",
        )
        for cards, tables in audiences.items()
    ]
    across = 2 if len(cells) <= 4 else SIDE_BY_SIDE
    rows = (ui.row(*cells[n : n + across], css="fc-split") for n in range(0, len(cells), across))
    return ui.column(*rows, css="fc-cells fc-grow"), picker


def _games(screen: "GameScreen", sitting: Sitting) -> list[BluffGame]:
    return [screen.state.bluff(number) for number in sitting.games]

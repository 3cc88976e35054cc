"""Several tables at once: each one's phase and scores, and the way to any of them."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from markupsafe import Markup

from facilitator.console.game import rehearsal
from facilitator.console.game.dealing import hand_out
from facilitator.console.screen import render
from facilitator.console.toolkit import parts, ui
from facilitator.phrases import plural
from facilitator.views import public, words
from facilitator.workshop import moves, people, sittings
from facilitator.workshop.records import BluffGame, Game, Sitting
from facilitator.workshop.state import State

if TYPE_CHECKING:
    from facilitator.console.game.screen import GameScreen


def tabs(screen: "GameScreen", games: list[Game], in_view: Game | None) -> ui.Node:
    markup = _tabs(tuple((g.number, g.table, g.over) for g in games), in_view and in_view.number)
    return ui.html(markup, "fc-tabs", lambda value: screen.look_at(int(value) or None))


@lru_cache(maxsize=1)  # they are the same for most taps, and there may be fifty
def _tabs(games: tuple[tuple[int, int, bool], ...], in_view: int | None) -> Markup:
    return render("game/templates/tabs.html", games=games, in_view=in_view)


def tables(screen: "GameScreen", sitting: Sitting) -> ui.Node:
    state, now = screen.state, screen.console.clock()
    waiting = not state.all_over(sitting)
    cards = [
        {
            "game": game,
            "hand_out": hand_out(screen.ledger, game),
            "status": _status(state, game, now),
            "scores": Markup() if game.awaits_sheet else public.scores(state, game),
            "question": words.waiting_question(game.table, game.kind)
            if game.over and waiting
            else "",
        }
        for game in state.games_of(sitting)
    ]

    def tapped(value: str) -> None:
        action, number = value.split()
        if action == "done":
            moves.end(screen.ledger, int(number))
        else:
            screen.look_at(int(number))

    markup = render("game/templates/overview.html", cards=cards)
    return ui.html(markup, "fc-overview fc-grow fc-scroll", tapped)


def footer(screen: "GameScreen", sitting: Sitting) -> ui.Node:
    games = screen.state.games_of(sitting)
    playing = plural(sum(not game.over for game in games), "table is", "tables are")

    def end_all() -> None:
        screen.confirming_end = False
        sittings.end_all(screen.ledger, sitting.id)

    if screen.confirming_end:
        return ui.row(
            ui.text("End them now? Whoever leads at each table wins.", "fc-grow fc-lead"),
            ui.button("Play on", screen.assign("confirming_end", False), key="escape"),
            ui.button("Yes, end all tables", end_all, "fc-primary", move=True),
            css="fc-confirm",
        )
    limit = sitting.play_deadline
    return ui.row(
        ui.text(f"{playing} still playing. Tap a table to keep its score.", "fc-grow fc-muted"),
        parts.countdown(limit, css="fc-lead") if limit else None,
        rehearsal.finish_button(screen, games),
        ui.button("End all tables", screen.assign("confirming_end", True)),
        css="fc-footer",
    )


def paper_table(screen: "GameScreen", game: Game) -> ui.Node:
    ledger, console = screen.ledger, screen.console

    def copy_ticks() -> None:
        from facilitator.console.paper import TicksScreen

        console.open(TicksScreen(console, game.number))

    if game.over:
        first = ui.button("Not done yet", partial(moves.undo, ledger, game.number), move=True)
    else:
        done = partial(moves.end, ledger, game.number)
        first = ui.button("Done", done, "fc-primary fc-big", key="enter", move=True)
    return ui.card(
        ui.title(f"Table {game.table} {'is done' if game.over else 'plays on paper'}"),
        ui.text("Its scores appear once its sheet is entered, today or tomorrow.", "fc-lead"),
        ui.text(hand_out(ledger, game), "fc-note"),
        ui.row(
            first,
            ui.button("Copy the sheet’s ticks", copy_ticks),
            ui.button("Upload a typed-up sheet", lambda: console.go("paper")),
        ),
        ui.button(
            "Keep this table’s score here instead",
            partial(people.set_mode, ledger, game.table, "judge"),
            "fc-quiet",
        )
        if not game.over
        else None,
        css="fc-paper-table fc-grow fc-centre",
    )


def _status(state: State, game: Game, now: float) -> str:
    if game.awaits_sheet:
        return "Done, on paper" if game.over else "On paper"
    if game.over:
        return words.winners(state.winner_names(game)) or "Done"
    if isinstance(game, BluffGame):
        if people.judge_has_left(state, game):
            return "The judge has left"
        speaker = game.rules.speaker
        return f"{state.name(speaker)}’s turn" if speaker else "Nobody is left to speak"
    return {
        "draw": f"{state.name(game.rules.drawer)} picks a side",
        "vote": f"{len(game.votes)} of {len(game.rules.voters)} have voted",
    }.get(game.phase(now), "Talking it over")

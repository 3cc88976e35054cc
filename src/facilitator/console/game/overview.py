"""Several tables at once: each one's phase and scores, and the way to any of them."""

from functools import lru_cache, partial

from markupsafe import Markup

from facilitator.console import rehearsal
from facilitator.console.game.dealing import hand_out
from facilitator.console.screen import View, render
from facilitator.console.toolkit import parts, ui
from facilitator.language import _, catalogue, ngettext
from facilitator.phrases import nth_game
from facilitator.workshop import moves, people, sittings, undo
from facilitator.workshop.records import Game, Sitting
from facilitator.workshop.roles.part import table_view


class Overview(View):
    confirming_end = False

    def tabs(self, games: list[Game], in_view: Game | None) -> ui.Node:
        markup = _tabs(
            tuple((g.number, g.table, g.over) for g in games),
            in_view and in_view.number,
            catalogue.get(),
        )
        return ui.html(markup, "fc-tabs", lambda value: self.look_at(int(value) or None))

    def look_at(self, number: int | None) -> None:
        self.console.look_at(number)
        self.confirming_end = False

    def tables(self, sitting: Sitting) -> ui.Node:
        state, now = self.state, self.console.clock()
        tables = [
            (table_view(state, game, now), hand_out(self.ledger, game), state.nth_at_table(game))
            for game in state.games_of(sitting)
        ]

        def tapped(value: str) -> None:
            action, number = value.split()
            if action == "done":
                moves.end(self.ledger, int(number))
            else:
                self.look_at(int(number))

        waiting = not state.all_over(sitting)
        markup = render(
            "game/templates/overview.html", tables=tables, waiting=waiting, nth_game=nth_game
        )
        return ui.html(markup, "fc-overview fc-grow fc-scroll", tapped)

    def undo(self, sitting: Sitting) -> ui.Node | None:
        """Takes back what was done for all tables at once."""
        if (offer := undo.undo_in_room(self.state, sitting)) is None:
            return None

        def take_back() -> None:
            with self.ledger.transaction() as state:
                now = undo.undo_in_room(state, state.sittings[sitting.id])
                if now is None or now.mark != offer.mark:
                    raise moves.StaleMove
                now.make(self.ledger)

        return ui.button(offer.label, take_back, "fc-quiet", key="u", move=True)

    def footer(self, sitting: Sitting) -> ui.Node:
        games, limit = self.state.games_of(sitting), sitting.play_deadline

        def end_all() -> None:
            self.confirming_end = False
            sittings.end_all(self.ledger, sitting.id)

        if self.confirming_end:
            return ui.row(
                ui.text(_("End them now? Whoever leads at each table wins."), "fc-grow fc-lead"),
                ui.button(_("Play on"), self.assign("confirming_end", False), key="escape"),
                ui.button(_("Yes, end all tables"), end_all, "fc-primary", move=True),
                css="fc-confirm",
            )
        playing = ngettext(
            "{n} table is still playing. Tap a table to keep its score.",
            "{n} tables are still playing. Tap a table to keep its score.",
            sum(not game.over for game in games),
        )
        return ui.row(
            ui.text(playing, "fc-grow fc-muted"),
            parts.countdown(limit, css="fc-lead") if limit else None,
            self.undo(sitting),
            rehearsal.finish_button(self, games),
            ui.button(_("End all tables"), self.assign("confirming_end", True)),
            css="fc-footer",
        )

    def paper_table(self, game: Game) -> ui.Node:
        ledger, console = self.ledger, self.console

        def copy_ticks() -> None:
            from facilitator.console.paper import TicksScreen  # slow to import

            console.nav.open(TicksScreen(console, game.number))

        if game.over:
            title = _("Table {number} is done", number=game.table)
            first = ui.button(
                _("Not done yet"), partial(moves.undo, ledger, game.number), move=True
            )
        else:
            title = _("Table {number} plays on paper", number=game.table)
            done = partial(moves.end, ledger, game.number)
            first = ui.button(_("Done"), done, "fc-primary fc-big", key="enter", move=True)
        here = partial(people.set_mode, ledger, game.table, "judge")
        return ui.card(
            ui.title(title),
            ui.text(
                _("Its scores appear once its sheet is entered, today or tomorrow."), "fc-lead"
            ),
            ui.text(hand_out(ledger, game), "fc-note"),
            ui.row(
                first,
                ui.button(_("Copy the sheet’s ticks"), copy_ticks),
                ui.button(_("Upload a typed-up sheet"), partial(console.nav.go, "paper")),
            ),
            None
            if game.over
            else ui.button(_("Keep this table’s score here instead"), here, "fc-quiet"),
            css="fc-paper-table fc-grow fc-centre",
        )


@lru_cache(maxsize=1)  # they are the same for most taps, and there may be fifty
def _tabs(
    games: tuple[tuple[int, int, bool], ...], in_view: int | None, language: object
) -> Markup:
    return render("game/templates/tabs.html", games=games, in_view=in_view)

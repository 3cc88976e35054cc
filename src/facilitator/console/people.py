"""People and tables: seating, latecomers, leavers and names."""

import random
from functools import partial
from typing import TYPE_CHECKING

from facilitator.console.names import NameBox
from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import ui
from facilitator.phrases import plural
from facilitator.rules import seating
from facilitator.workshop import people
from facilitator.workshop.planning import Options
from facilitator.workshop.records import BluffGame, Player

if TYPE_CHECKING:
    from facilitator.console.app import Console


class PeopleScreen(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.limits = Options.read(self.ledger).limits
        self.chosen: int | None = None
        self.new_name = ""
        self.box = NameBox()
        self.seats_before: seating.Tables = []  # before the whole room was first reseated

    def draw(self) -> ui.Node:
        state, count = self.state, len(self.state.tables)
        present, seated = set(state.present), {p for table in state.tables for p in table}
        sizes = [len(present.intersection(table)) for table in state.tables]
        playable = all(self.limits.smallest <= size <= self.limits.largest for size in sizes)
        tables = render(
            "templates/seating.html",
            state=state,
            chosen=self.chosen,
            unseated=[p for p in state.players if p not in seated and p != state.trainer],
        )
        note = "Seats change from the next game on." if state.mid_game else ""
        if not playable:
            note = (
                f"The next game seats {self.limits.smallest} to {self.limits.largest} at a table. "
                "Tables outside that will be evened out when it starts."
            )
        return ui.row(
            ui.column(
                ui.row(
                    ui.title(
                        f"{plural(len(present), 'player')} at {plural(count, 'table')}",
                        "fc-grow",
                    ),
                    ui.button("Undo", self.put_back, "fc-quiet", disabled=not self.seats_before),
                    ui.button("Shuffle", self.shuffle),
                    ui.button("Fewer tables", partial(self.deal, count - 1), disabled=count <= 1),
                    ui.button("More tables", partial(self.deal, count + 1)),
                ),
                ui.text(note, "fc-note"),
                ui.html(tables, "fc-seating fc-grow fc-scroll", self.tapped),
                css="fc-grow",
            ),
            ui.column(
                self.person(state.players[self.chosen]) if self.chosen else self.latecomers(),
                ui.button("Back to the game", lambda: self.console.go("game"), "fc-primary fc-big"),
                css="fc-side",
            ),
            css="fc-people fc-split",
        )

    def latecomers(self) -> ui.Node:
        taken = [player.name for player in self.state.players.values()]
        names, preview = self.box.preview(taken)

        def add() -> None:
            with self.ledger.transaction():
                added = [people.arrive(self.ledger, name) for name in names]
            self.box = NameBox()
            self.console.notify(" ".join(map(self.where_seated, added)))

        return ui.card(
            ui.heading("Someone came late?"),
            self.box.field("Names", "One or more names", 3),
            ui.row(
                self.box.upload(),
                ui.button("Add to the room", add, "fc-grow", disabled=not names),
                css="fc-wrap",
            ),
            *self.box.questions(),
            ui.button("Leave out those who are here already", partial(self.box.drop, taken))
            if self.box.repeats(taken)
            else None,
            preview,
            ui.spacer(),
            ui.text("Tap a name to rename or move someone, or if they have left.", "fc-muted"),
            css="fc-latecomers fc-grow fc-scroll",
        )

    def where_seated(self, player: int) -> str:
        name, table = self.state.name(player), people.table_of(self.state, player)
        if table is None:
            return f"{name} gets a seat in the next game."
        reprint = " That table is on paper, so print its sheets again." * (
            self.state.mode(table) == "paper"
        )
        return f"{name} sits at table {table} from the next game or round on.{reprint}"

    def leave(self, player: int) -> None:
        people.leave(self.ledger, player)
        for game in self.state.current_games:
            judging = isinstance(game, BluffGame) and game.judge == player and game.mode != "paper"
            if judging and not game.over:  # that table's screen asks who takes over
                self.console.game_in_view = game.number
                self.console.go("game")

    def reseat(self, tables: seating.Tables) -> None:
        before = self.state.tables
        people.seat(self.ledger, tables)
        self.seats_before = self.seats_before or before

    def put_back(self) -> None:
        people.seat(self.ledger, self.seats_before)
        self.seats_before = []

    def person(self, player: Player) -> ui.Node:
        ledger, table = self.ledger, people.table_of(self.state, player.id)
        rename = partial(people.rename, ledger, player.id, self.new_name)
        tables = {n: f"Table {n}" for n in range(1, len(self.state.tables) + 1)}
        if player.present:
            presence = ui.button("Has left: sit out", partial(self.leave, player.id))
        else:
            presence = ui.button(
                "Is back: play again", partial(people.come_back, ledger, player.id)
            )
        return ui.card(
            ui.row(
                ui.heading(player.name, "fc-grow"),
                ui.button("Close", self.assign("chosen", None), "fc-quiet", key="escape"),
            ),
            ui.row(
                ui.entry(
                    "Name", self.new_name, self.setter("new_name"), "fc-grow", on_enter=rename
                ),
                ui.button("Rename", rename, disabled=self.new_name == player.name),
                css="fc-end",
            ),
            ui.select("Sits at", tables, table or 0, partial(self.move, player.id)),
            ui.row(
                ui.button(
                    "One seat earlier",
                    partial(self.shift, player.id, -1),
                    "fc-grow",
                    disabled=not table,
                ),
                ui.button(
                    "One seat later",
                    partial(self.shift, player.id, 1),
                    "fc-grow",
                    disabled=not table,
                ),
            ),
            ui.tick(
                "In Picture Party, votes but cannot be voted for",
                player.voting_only,
                partial(people.set_voting_only, ledger, player.id),
            ),
            presence,
            css="fc-person fc-grow fc-scroll",
        )

    def tapped(self, value: str) -> None:
        what, number = value.split()
        if what == "paper":
            on_paper = self.state.mode(int(number)) == "paper"
            people.set_mode(self.ledger, int(number), "judge" if on_paper else "paper")
        else:
            self.chosen = None if self.chosen == int(number) else int(number)
            self.new_name = self.state.name(int(number))

    def shuffle(self) -> None:
        present = self.state.present
        order = random.sample(present, len(present))
        self.reseat(seating.deal(order, self.limits, len(self.state.tables)))

    def deal(self, count: int) -> None:
        present = self.state.present
        seated = [p for table in self.state.tables for p in table if p in present]
        tables = seating.deal(list(dict.fromkeys(seated + present)), self.limits, count)
        if len(tables) != count:
            self.console.notify(
                f"The next game seats {self.limits.smallest} to {self.limits.largest} at a table, "
                f"so {len(present)} people cannot sit at {plural(count, 'table')}."
            )
        else:
            self.reseat(tables)

    def move(self, player: int, table: int) -> None:
        tables = [[p for p in seats if p != player] for seats in self.state.tables]
        tables[table - 1].append(player)
        people.seat(self.ledger, tables)

    def shift(self, player: int, by: int) -> None:
        tables = [list(seats) for seats in self.state.tables]
        seats = next(seats for seats in tables if player in seats)
        here = seats.index(player)
        there = (here + by) % len(seats)
        seats[here], seats[there] = seats[there], seats[here]
        people.seat(self.ledger, tables)

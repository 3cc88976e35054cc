"""People and tables: seating, latecomers, leavers and names."""

import random
from functools import partial

from facilitator.console import library
from facilitator.console.context import Console
from facilitator.console.drafts import Draft
from facilitator.console.names import NameBox
from facilitator.console.part import ConsolePart
from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import ui
from facilitator.language import _, ngettext
from facilitator.rules import seating
from facilitator.workshop import ghosts, kinds, people
from facilitator.workshop.records import Player


class PeopleScreen(Screen):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.limits = kinds.next_limits(self.ledger)
        self.chosen: int | None = None
        self.same_as: int | None = None  # while removing the chosen name; 0 for nobody
        self.box = NameBox(console.drafts)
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
            notes=self.notes,
            unseated=[p for p in state.players if p not in seated and p != state.trainer],
        )
        note = _("Seats change from the next game on.") if state.mid_game else ""
        if not playable:
            note = _(
                "The next game seats {smallest} to {largest} at a table. Tables outside that "
                "will be evened out when it starts.",
                smallest=self.limits.smallest,
                largest=self.limits.largest,
            )
        return ui.row(
            ui.column(
                ui.row(
                    ui.title(
                        ngettext(
                            "{players} at {n} table",
                            "{players} at {n} tables",
                            count,
                            players=ngettext("{n} player", "{n} players", len(present)),
                        ),
                        "fc-grow",
                    ),
                    ui.button(_("Undo"), self.put_back, "fc-quiet", disabled=not self.seats_before),
                    ui.button(_("Shuffle"), self.shuffle),
                    ui.button(
                        _("Fewer tables"), partial(self.deal, count - 1), disabled=count <= 1
                    ),
                    ui.button(_("More tables"), partial(self.deal, count + 1)),
                ),
                ui.text(note, "fc-note"),
                ui.html(tables, "fc-seating fc-grow fc-scroll", self.tapped),
                css="fc-grow",
            ),
            ui.column(
                self.side(),
                ui.button(
                    _("Back to the game"), lambda: self.console.nav.go("game"), "fc-primary fc-big"
                ),
                css="fc-side",
            ),
            css="fc-people fc-split",
        )

    def side(self) -> ui.Node:
        if (player := self.state.players.get(self.chosen or 0)) is None:
            return self.latecomers()
        return self.person(player) if self.same_as is None else self.removal(player)

    def removal(self, player: Player) -> ui.Node:
        state, same_as = self.state, self.same_as or None
        others = {
            p.id: p.name for p in state.players.values() if p.id not in (player.id, state.trainer)
        }

        def remove() -> None:
            ghosts.remove(self.ledger, player.id, same_as)
            self.chosen = self.same_as = None

        if same_as:
            effect = _("{name} gets this phone and any moves.", name=state.name(same_as))
        else:
            effect = _("The name leaves the list. Any moves made under it stay in the results.")
        return ui.card(
            ui.heading(_("Remove {name}", name=player.name)),
            ui.select(
                _("Is this someone else’s name, mistyped?"),
                {0: _("No")} | others,
                same_as or 0,
                self.setter("same_as"),
            ),
            ui.text(effect, "fc-muted"),
            ui.row(
                ui.button(_("Keep it"), self.assign("same_as", None), "fc-quiet", key="escape"),
                ui.spacer(),
                ui.button(
                    _("Merge the two") if same_as else _("Remove the name"), remove, move=True
                ),
            ),
            css="fc-removal fc-grow",
        )

    def notes(self, player: Player) -> list[str]:
        if not player.present:
            return [_("has left")]
        return [note for part in ConsolePart.of_all() if (note := part.note(self.state, player.id))]

    def latecomers(self) -> ui.Node:
        taken = [player.name for player in self.state.players.values()]
        names, preview = self.box.preview(taken)

        def add() -> None:
            with self.ledger.transaction():
                if not taken:
                    everyone = people.add_players(self.ledger, names)
                    people.seat(self.ledger, library.first_tables(everyone))
                added = [people.arrive(self.ledger, name) for name in names if taken]
            self.box.clear()
            if added:
                self.console.loop.notify(" ".join(map(self.where_seated, added)))

        return ui.card(
            ui.heading(_("Someone came late?") if taken else _("Who is in the room?")),
            self.box.field(_("Names"), _("One or more names"), 3),
            ui.row(
                self.box.upload(),
                ui.button(_("Add to the room"), add, "fc-grow", disabled=not names),
                css="fc-wrap",
            ),
            *self.box.questions(),
            ui.button(_("Leave out those who are here already"), partial(self.box.drop, taken))
            if self.box.repeats(taken)
            else None,
            preview,
            ui.spacer(),
            ui.text(_("Tap a name to rename or move someone, or if they have left."), "fc-muted"),
            css="fc-latecomers fc-grow fc-scroll",
        )

    def where_seated(self, player: int) -> str:
        name, table = self.state.name(player), people.table_of(self.state, player)
        if table is None:
            return _("{name} gets a seat in the next game.", name=name)
        seated = _(
            "{name} sits at table {table} from the next game or round on.", name=name, table=table
        )
        if self.state.mode(table) == "paper":
            return seated + " " + _("That table is on paper, so print its sheets again.")
        return seated

    def leave(self, player: int) -> None:
        people.leave(self.ledger, player)
        for game in self.state.current_games:
            judging = game.judge == player and game.mode != "paper"
            if judging and not game.over:  # that table's screen asks who takes over
                self.console.game_in_view = game.number
                self.console.nav.go("game")

    def reseat(self, tables: seating.Tables) -> None:
        before = self.state.tables
        people.seat(self.ledger, tables)
        self.seats_before = self.seats_before or before

    def put_back(self) -> None:
        people.seat(self.ledger, self.seats_before)
        self.seats_before = []

    def person(self, player: Player) -> ui.Node:
        ledger, table = self.ledger, people.table_of(self.state, player.id)
        name = Draft(self.console.drafts, f"people.rename.{player.id}", player.name)

        def rename() -> None:
            people.rename(ledger, player.id, name.value)
            name.clear()

        tables = {n: _("Table {number}", number=n) for n in range(1, len(self.state.tables) + 1)}
        if player.present:
            presence = ui.button(_("Has left: sit out"), partial(self.leave, player.id))
        else:
            presence = ui.button(
                _("Is back: play again"), partial(people.come_back, ledger, player.id)
            )
        return ui.card(
            ui.row(
                ui.heading(player.name, "fc-grow"),
                ui.button(_("Close"), self.assign("chosen", None), "fc-quiet", key="escape"),
            ),
            ui.row(
                ui.entry(_("Name"), name.value, name.set, "fc-grow", on_enter=rename),
                ui.button(_("Rename"), rename, disabled=name.value == player.name),
                css="fc-end",
            ),
            ui.select(_("Sits at"), tables, table or 0, partial(self.move, player.id)),
            ui.row(
                ui.button(
                    _("One seat earlier"),
                    partial(self.shift, player.id, -1),
                    "fc-grow",
                    disabled=not table,
                ),
                ui.button(
                    _("One seat later"),
                    partial(self.shift, player.id, 1),
                    "fc-grow",
                    disabled=not table,
                ),
            ),
            *(part.person(self.console, player.id) for part in ConsolePart.of_all()),
            presence,
            ui.button(_("Remove or merge this name"), self.assign("same_as", 0), "fc-quiet"),
            css="fc-person fc-grow fc-scroll",
        )

    def tapped(self, value: str) -> None:
        what, number = value.split()
        if what == "paper":
            on_paper = self.state.mode(int(number)) == "paper"
            people.set_mode(self.ledger, int(number), "judge" if on_paper else "paper")
        else:
            self.chosen = None if self.chosen == int(number) else int(number)
            self.same_as = None

    def shuffle(self) -> None:
        present = self.state.present
        order = random.sample(present, len(present))
        self.reseat(seating.deal(order, self.limits, len(self.state.tables)))

    def deal(self, count: int) -> None:
        present = self.state.present
        seated = [p for table in self.state.tables for p in table if p in present]
        tables = seating.deal(list(dict.fromkeys(seated + present)), self.limits, count)
        if len(tables) != count:
            self.console.loop.notify(
                ngettext(
                    "The next game seats {smallest} to {largest} at a table, "
                    "so {people} people cannot sit at {n} table.",
                    "The next game seats {smallest} to {largest} at a table, "
                    "so {people} people cannot sit at {n} tables.",
                    count,
                    people=len(present),
                    smallest=self.limits.smallest,
                    largest=self.limits.largest,
                )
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

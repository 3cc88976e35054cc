"""Each table's way of keeping score, and its phones. One piece of HTML, since it can list 300."""

from functools import partial
from typing import TYPE_CHECKING, Any

from facilitator.console.room.keeper import RoomKeeper
from facilitator.console.screen import render
from facilitator.console.toolkit import ui
from facilitator.workshop import access, people
from facilitator.workshop.access import Access, Seat
from facilitator.workshop.records import Mode

if TYPE_CHECKING:
    from facilitator.console.app import Console

MODES: dict[Mode, str] = {
    "judge": "Console or one phone",
    "phones": "A phone each",
    "paper": "On paper",
}


class Seats:
    def __init__(self, console: "Console", keeper: RoomKeeper) -> None:
        self.console, self.keeper = console, keeper
        self.freeing: Seat | None = None

    def draw(self, door: Access) -> ui.Node:
        state, taken = self.console.ledger.state, set(door.seats.values())
        connected = self.keeper.connected_seats() & taken

        def chip(seat: Seat) -> dict[str, Any]:
            status = "connected" if seat in connected else "offline" if seat in taken else ""
            return {"seat": seat, "name": self._name(seat), "status": status}

        seating, listed, tables = access.seating(state), set[Seat](), []
        for number, players in seating.items():
            seats, game = [Seat("player", p) for p in players], people.playing_at(state, number)
            mode = state.mode(number)
            if mode == "judge" or Seat("table", number) in taken:
                seats.insert(0, Seat("table", number))
            listed.update(seats)
            chips = [chip(seat) for seat in seats]
            tables.append({"number": number, "mode": mode, "chips": chips, "playing": bool(game)})
        rest = (taken | {Seat("player", player) for player in state.present}) - listed
        modes = {table["mode"] for table in tables}
        common = next((mode for mode in MODES if modes == {mode}), None)
        summary = f"{len(connected)} connected"
        if offline := len(taken - connected):
            summary += f", {offline} offline"
        listing = render(
            "room/seats.html", tables=tables, rest=[chip(s) for s in sorted(rest)], modes=MODES
        )
        every_table = partial(self._set_modes, list(seating))
        return ui.card(
            ui.row(ui.heading("Tables and phones"), ui.spacer(), ui.text(summary, "fc-muted")),
            ui.row(ui.text("Every table", "fc-label"), ui.choices(MODES, common, every_table))
            if len(tables) > 1
            else None,
            self._question() if self.freeing in taken else None,
            ui.html(listing, "fc-room-seats fc-grow fc-scroll", self._tapped),
            ui.text(
                "Tap a phone to free its seat. To act for someone whose phone is missing, "
                "open their table.",
                "fc-muted fc-small",
            ),
            css="fc-grow",
        )

    def _question(self) -> ui.Node | None:
        if self.freeing is None:
            return None
        whose = f"table {self.freeing.number}" if self.freeing.kind == "table" else ""
        question = f"Free the seat of {whose or self._name(self.freeing)}? No points are lost."
        return ui.row(
            ui.text(question, "fc-grow"),
            ui.button("Free the seat", partial(self._free, self.freeing), "fc-primary"),
            ui.button("Keep it", partial(setattr, self, "freeing", None)),
            css="fc-warning",
        )

    def _name(self, seat: Seat) -> str:
        if seat.kind == "table":
            return f"Table {seat.number}’s phone"
        return self.console.ledger.state.name(seat.number)

    def _tapped(self, value: str) -> None:
        what, number = value.split()
        if mode := next((mode for mode in MODES if mode == what), None):
            self._set_modes([int(number)], mode)
        elif what == "open":
            game = people.playing_at(self.console.ledger.state, int(number))
            self.console.game_in_view = game.number if game else None
            self.console.go("game")
        else:
            self.freeing = Seat("table" if what == "table" else "player", int(number))

    def _set_modes(self, tables: list[int], mode: Mode) -> None:
        ledger = self.console.ledger
        with ledger.transaction() as state:
            for table in tables:
                if state.mode(table) != mode:
                    people.set_mode(ledger, table, mode)

    def _free(self, seat: Seat) -> None:
        access.free(self.console.ledger, seat)
        self.freeing = None
        if access.read(self.console.ledger).locked:
            self.console.notify("The seat is free. Unlock joining so that a phone can take it.")

"""Where the games that came from a sheet came from."""

from facilitator.workshop.events.base import Event
from facilitator.workshop.state import Sheet, State


class SheetBegun(Event, stored_as="sheet_begun"):
    """Comes before the game's start, which forgets how the console had set the table up."""

    in_game = False
    game: int

    def replay(self, state: State) -> None:
        if self.game not in state.sheets:
            state.sheets[self.game] = Sheet(blank=state.games.get(self.game))


class SheetEntered(Event, stored_as="sheet_entered"):
    in_game = False
    game: int
    batch: int
    label: str
    digest: str
    players: tuple[int, ...]
    added: tuple[int, ...]

    def replay(self, state: State) -> None:
        game, sheet = state.games[self.game], state.sheets[self.game]
        sheet.batch, sheet.label, sheet.digest = self.batch, self.label, self.digest
        sheet.players, sheet.added, sheet.at = self.players, self.added, state.updated
        sheet.seq, sheet.as_entered = state.seq, game.snapshot()


class SheetWithdrawn(Event, stored_as="sheet_withdrawn"):
    """Only for a game that a sheet brought in, so that nothing else points to it."""

    in_game = False
    game: int

    def replay(self, state: State) -> None:
        del state.games[self.game], state.sheets[self.game]


class SheetRemoved(Event, stored_as="sheet_removed", since=2):
    """A table of the room waits for its sheet again; any other game goes."""

    in_game = False
    game: int
    details: list[tuple[str, str]]  # that only this sheet named: the photo's id, the detail's

    def replay(self, state: State) -> None:
        game, sheet = state.games[self.game], state.sheets.pop(self.game)
        if (blank := sheet.blank) is None:
            del state.games[self.game]
        else:
            # The room may have moved on, and must not be made to wait for this table.
            blank.paper_done, blank.revision = game.over, state.seq
            state.games[self.game] = blank
        for player in sheet.added:  # now here only because of the other sheets that name them
            for other in state.sheets.values():
                if player in other.players and player not in other.added:
                    other.added += (player,)
        for photo_id, detail in self.details:
            named = state.named_details[photo_id]
            named[:] = [each for each in named if each.id != detail]

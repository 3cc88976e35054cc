"""Where the games that came from a sheet came from."""

from copy import copy

from facilitator.workshop.records import BluffGame
from facilitator.workshop.replay.events import Event, on
from facilitator.workshop.state import Sheet, State


@on("sheet_begun")
def _sheet_begun(state: State, event: Event) -> None:
    """Comes before the "game" event, which forgets how the console had set the table up."""
    number = event.data["game"]
    if number not in state.sheets:
        state.sheets[number] = Sheet(blank=state.games.get(number))


@on("sheet_entered")
def _sheet_entered(state: State, event: Event) -> None:
    data = event.data
    game = state.games[data["game"]]
    state.sheets[game.number] = Sheet(
        state.sheets[game.number].blank,
        data["batch"],
        data["label"],
        data["digest"],
        tuple(data["players"]),
        tuple(data["added"]),
        # Copies, because Review changes a turn in place.
        tuple(map(copy, game.turns) if isinstance(game, BluffGame) else game.rounds),
    )


@on("sheet_withdrawn")
def _sheet_withdrawn(state: State, event: Event) -> None:
    """Only for a game that a sheet brought in, so no sitting or memory check points to it."""
    del state.games[event.data["game"]], state.sheets[event.data["game"]]


@on("sheet_removed", since=2)
def _sheet_removed(state: State, event: Event) -> None:
    """A table of the room waits for its sheet again; any other game goes."""
    number = event.data["game"]
    game, sheet = state.games[number], state.sheets.pop(number)
    if (blank := sheet.blank) is None:
        del state.games[number]
    else:
        # The room may have moved on, and must not be made to wait for this table.
        blank.paper_done, blank.revision = game.over, event.seq
        state.games[number] = blank
    for player in sheet.added:  # now here only because of the other sheets that name them
        for other in state.sheets.values():
            if player in other.players and player not in other.added:
                other.added += (player,)
    for photo_id, detail in event.data["details"]:
        named = state.named_details[photo_id]
        named[:] = [each for each in named if each.id != detail]

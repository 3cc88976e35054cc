"""Where the games that came from a sheet came from."""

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
        tuple(game.turns if isinstance(game, BluffGame) else game.rounds),
    )


@on("sheet_withdrawn")
def _sheet_withdrawn(state: State, event: Event) -> None:
    """Only for a game that a sheet brought in, so no sitting or memory check points to it."""
    del state.games[event.data["game"]], state.sheets[event.data["game"]]

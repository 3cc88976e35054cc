"""People, seats and the trainer's own words."""

from facilitator.workshop.records import Note, Player
from facilitator.workshop.replay.events import Event, on, revised
from facilitator.workshop.state import State


@on("named")
def _named(state: State, event: Event) -> None:
    player, name = state.names[event.data["name"]]
    state.players.setdefault(player, Player(player, name)).name = name


@on("presence")
def _presence(state: State, event: Event) -> None:
    state.players[event.data["player"]].present = event.data["present"]


@on("trainer")
def _trainer(state: State, event: Event) -> None:
    state.trainer = event.data["player"]


@on("voting_only")
def _voting_only(state: State, event: Event) -> None:
    state.players[event.data["player"]].voting_only = event.data["on"]


@on("seated")
def _seated(state: State, event: Event) -> None:
    state.tables = event.data["tables"]


@on("mode")
def _mode(state: State, event: Event) -> None:
    state.modes[event.data["table"]] = event.data["mode"]
    if "game" in event.data:
        revised(state, event).mode = event.data["mode"]


@on("caption")
def _caption(state: State, event: Event) -> None:
    state.captions[event.data["key"]] = state.texts[event.data["text"]]


@on("note")
def _note(state: State, event: Event) -> None:
    state.notes[event.seq] = Note(event.seq, event.data["kind"], state.texts[event.data["text"]])


@on("note_removed")
def _note_removed(state: State, event: Event) -> None:
    del state.notes[event.data["note"]]


@on("erased")
def _erased(state: State, event: Event) -> None:
    """Changes nothing itself: it tells other windows to read the rewritten tables again."""

"""Turns of Bluff and Challenge, and their review."""

from facilitator.decks.model import Detail, Region
from facilitator.rules import bluff
from facilitator.workshop.records import BluffGame, Tag, Turn
from facilitator.workshop.replay.events import Event, on, revised
from facilitator.workshop.state import State


@on("declared")
def _declared(state: State, event: Event) -> None:
    game = state.bluff(event.data["game"])
    game.intent, game.declared_before = event.data["intent"], game.challenger is None


@on("challenged")
def _challenged(state: State, event: Event) -> None:
    state.bluff(event.data["game"]).challenger = event.data["player"]


@on("turn")
def _turn(state: State, event: Event) -> None:
    data = event.data
    revised(state, event)
    game, ruling = state.bluff(data["game"]), bluff.Ruling(*data["ruling"])
    text = state.texts.get(data["text"])
    tag = Tag(*data["tag"])
    game.turns.append(
        Turn(event.seq, ruling, game.judge, text, tag, data["declared_before"], event.at)
    )
    if game.folded is not None:
        game.folded = game.folded.after(ruling)
    clear_turn(game)


@on("last_lap")
def _last_lap(state: State, event: Event) -> None:
    game = state.bluff(event.data["game"])
    game.opening, game.folded = game.opening._replace(last_lap=event.data["on"]), None


@on("edited")
def _edited(state: State, event: Event) -> None:
    data = event.data
    turn = next(t for t in reversed(state.bluff(data["game"]).turns) if t.id == data["turn"])
    turn.reviewed = True
    if "truth" in data:
        turn.ruling = turn.ruling._replace(truth=data["truth"])
    if "intent" in data:
        turn.ruling, turn.declared_before = turn.ruling._replace(intent=data["intent"]), False
    if "text" in data:
        turn.text = state.texts.get(data["text"])
    if "tag" in data:
        turn.tag = Tag(*data["tag"])


@on("detail")
def _detail(state: State, event: Event) -> None:
    data = event.data
    region = Region(*data["region"]) if data["region"] else None
    detail = Detail(data["id"], data["category"], state.texts[data["text"]], region=region)
    state.named_details.setdefault(data["photo_id"], []).append(detail)


def clear_turn(game: BluffGame) -> None:
    game.intent, game.declared_before, game.challenger = None, False, None

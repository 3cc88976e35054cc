"""Events -> state. Every kind of event in the file format is handled here, and never judged again.

Stored workshops must open for ever: add kinds and optional fields, but change none.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from facilitator.decks.model import Detail, Region
from facilitator.rules import bluff, party
from facilitator.rules.common import Ending
from facilitator.workshop.records import (
    BluffGame,
    Check,
    Game,
    Note,
    PartyGame,
    Player,
    Question,
    Round,
    Sitting,
    Tag,
    Turn,
)
from facilitator.workshop.state import Sheet, State


class Event(NamedTuple):
    seq: int
    at: float
    kind: str
    data: dict[str, Any]


Handler = Callable[[State, Event], None]
HANDLERS: dict[str, Handler] = {}


def apply(state: State, event: Event) -> None:
    HANDLERS[event.kind](state, event)
    state.seq, state.updated = event.seq, event.at
    state.created = state.created or event.at


def on(kind: str) -> Callable[[Handler], Handler]:
    return lambda handler: HANDLERS.setdefault(kind, handler)


# People and words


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
        game = _revised(state, event)
        game.mode, game.paper_done = event.data["mode"], False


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


# Sittings, and what both games share


@on("sitting")
def _sitting(state: State, event: Event) -> None:
    state.sittings[event.seq] = Sitting(event.seq, event.at, **event.data)


@on("called_off")
def _called_off(state: State, event: Event) -> None:
    for number in state.sittings.pop(event.data["sitting"]).games:
        del state.games[number]


@on("clock")
def _clock(state: State, event: Event) -> None:
    sitting = state.sittings[event.data["sitting"]]
    sitting.deadline, sitting.paused = event.data.get("deadline"), event.data.get("paused")


@on("revealed")
def _revealed(state: State, event: Event) -> None:
    state.sittings[event.data["sitting"]].revealed = True


@on("game")
def _game(state: State, event: Event) -> None:
    """Starts a game. With the number of an earlier one, starts that afresh (a sheet does)."""
    data = event.data
    if data["sitting"] is None:
        sitting = Sitting(event.seq, event.at, deadline=0, revealed=True)
    else:
        sitting = state.sittings[data["sitting"]]
    number = data["game"]
    if number not in sitting.games:
        sitting.games.append(number)
    shared: dict[str, Any] = {
        "number": number,
        "sitting": sitting,
        "table": data["table"],
        "mode": data["mode"],
        "cards": tuple(data["cards"]),
        "revision": event.seq,
    }
    if data["kind"] == BluffGame.kind:
        opening = bluff.opening(data["seats"], data["judge"], data["target"], data["turns_each"])
        state.games[number] = BluffGame(**shared, opening=opening, judge=data["judge"])
    else:
        rules = party.opening(
            data["seats"], data["cards"], data["track"], data["ties"], data["voting_only"]
        )
        state.games[number] = PartyGame(**shared, rules=rules)


@on("ended")
def _ended(state: State, event: Event) -> None:
    _revised(state, event).ended_by_hand = True


@on("paper_done")
def _paper_done(state: State, event: Event) -> None:
    _revised(state, event).paper_done = True


@on("reopened")
def _reopened(state: State, event: Event) -> None:
    _reopen(_revised(state, event))


@on("undone")
def _undone(state: State, event: Event) -> None:
    game = _revised(state, event)
    _reopen(game)
    if isinstance(game, BluffGame):
        game.turns.pop()
        game.folded = None
        _clear_turn(game)
        return
    reveal, now, rules = game.rounds.pop().reveal, game.rules, game.before.pop()
    for player in now.seats:
        rules = rules.with_player(player)
    for photo in game.skipped:
        rules = rules.without(photo)
    game.rules = rules._replace(away=now.away, voting_only=now.voting_only)
    _clear_round(game)
    if reveal.photo in game.rules.card:
        game.photo = reveal.photo
        game.votes = {voter: vote for voter, vote in reveal.votes.items() if vote is not None}
        _drop_stray_votes(game)


@on("left")
def _left(state: State, event: Event) -> None:
    game, player = _revised(state, event), event.data["player"]
    if isinstance(game, PartyGame):
        game.waiting = [other for other in game.waiting if other != player]
        game.rules = game.rules._replace(away=game.rules.away | {player})
        _drop_stray_votes(game)
        return
    if player == game.rules.speaker:
        _clear_turn(game)
    elif player == game.challenger:
        game.challenger = None
    game.opening = game.opening._replace(away=game.opening.away | {player})
    game.folded = None


def _revised(state: State, event: Event) -> Game:
    game = state.games[event.data["game"]]
    game.revision = event.seq
    if ending := event.data.get("ending"):
        game.ending = Ending(ending[0], tuple(ending[1]))
    return game


def _reopen(game: Game) -> None:
    game.ending, game.ended_by_hand, game.paper_done = None, False, False
    game.sitting.revealed = False


# Bluff and Challenge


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
    _revised(state, event)
    game, ruling = state.bluff(data["game"]), bluff.Ruling(*data["ruling"])
    text = state.texts.get(data["text"])
    tag = Tag(*data["tag"])
    game.turns.append(
        Turn(event.seq, ruling, game.judge, text, tag, data["declared_before"], event.at)
    )
    if game.folded is not None:
        game.folded = game.folded.after(ruling)
    _clear_turn(game)


@on("last_lap")
def _last_lap(state: State, event: Event) -> None:
    game = state.bluff(event.data["game"])
    game.opening, game.folded = game.opening._replace(last_lap=event.data["on"]), None


@on("judge")
def _judge(state: State, event: Event) -> None:
    state.bluff(event.data["game"]).judge = event.data["player"]
    _left(state, event)  # whoever has seen the photo speaks no more


@on("edited")
def _edited(state: State, event: Event) -> None:
    data = event.data
    turn = next(t for t in reversed(state.bluff(data["game"]).turns) if t.id == data["turn"])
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


def _clear_turn(game: BluffGame) -> None:
    game.intent, game.declared_before, game.challenger = None, False, None


# Picture Party


@on("side")
def _side(state: State, event: Event) -> None:
    game = state.party(event.data["game"])
    _clear_round(game)
    game.photo = event.data["card"]


@on("vote")
def _vote(state: State, event: Event) -> None:
    state.party(event.data["game"]).votes[event.data["voter"]] = event.data["vote"]


@on("round")
def _round(state: State, event: Event) -> None:
    data = event.data
    _revised(state, event)
    game = state.party(data["game"])
    reveal = party.Reveal(
        data["card"],
        data["drawer"],
        dict(data["votes"]),
        tuple(data["favourites"]),
        tuple(data["moved"]),
    )
    game.rounds.append(Round(reveal, event.at))
    game.before.append(game.rules)
    game.rules = game.rules.after(reveal)
    _clear_round(game)
    game.talking = True


@on("talked")
def _talked(state: State, event: Event) -> None:
    state.party(event.data["game"]).talking = False


@on("skipped")
def _skipped(state: State, event: Event) -> None:
    _revised(state, event)
    game = state.party(event.data["game"])
    game.skipped.append(event.data["card"])
    game.rules = game.rules.without(event.data["card"])
    _clear_round(game)


@on("joined")
def _joined(state: State, event: Event) -> None:
    game = state.party(event.data["game"])
    game.waiting.append(event.data["player"])
    if game.photo is None:
        _seat_waiting(game)


@on("candidates")
def _candidates(state: State, event: Event) -> None:
    game = state.party(event.data["game"])
    game.rules = game.rules._replace(voting_only=frozenset(event.data["voting_only"]))
    _drop_stray_votes(game)


def _clear_round(game: PartyGame) -> None:
    game.photo, game.votes, game.talking = None, {}, False
    _seat_waiting(game)


def _seat_waiting(game: PartyGame) -> None:
    while game.waiting:
        game.rules = game.rules.with_player(game.waiting.pop(0))


def _drop_stray_votes(game: PartyGame) -> None:
    voters, choices = game.rules.voters, (*game.rules.candidates, None)
    game.votes = {
        v: choice for v, choice in game.votes.items() if v in voters and choice in choices
    }


# The memory check


@on("check")
def _check(state: State, event: Event) -> None:
    data = event.data
    questions = [Question(*question) for question in data["questions"]]
    state.checks[event.seq] = Check(event.seq, data["sitting"], tuple(data["games"]), questions)


@on("check_moved")
def _check_moved(state: State, event: Event) -> None:
    state.checks[event.data["check"]].position = event.data["position"]


@on("hands")
def _hands(state: State, event: Event) -> None:
    data = event.data
    state.checks[data["check"]].questions[data["question"]].hands = data["yes"], data["answered"]


@on("answer")
def _answer(state: State, event: Event) -> None:
    data = event.data
    state.checks[data["check"]].questions[data["question"]].answers[data["player"]] = data["yes"]


# Sheets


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

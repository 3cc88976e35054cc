"""What anyone in the room may see of a game. A fact that is not listed here is not sent."""

from typing import NamedTuple

from facilitator.rules.bluff import Ruling
from facilitator.rules.party import Reveal
from facilitator.workshop import people
from facilitator.workshop.bluff_moves import on_last_lap
from facilitator.workshop.records import BluffGame, Game, Mode, PartyGame, Sitting
from facilitator.workshop.state import State


class Person(NamedTuple):
    id: int
    name: str


class Picture(NamedTuple):
    """Leave to fetch a photo. Its file name stays behind, since that describes it."""

    card: int
    width: int  # 0 where the photo has no image
    height: int
    credit: str


class Clock(NamedTuple):
    seconds: float
    deadline: float | None
    paused: float | None
    play_deadline: float | None


class Said(NamedTuple):
    """A turn that has been ruled."""

    speaker: str
    challenger: str | None
    ruling: Ruling


class BluffTable(NamedTuple):
    game: int
    number: int
    mode: Mode
    phase: str
    revision: int
    scores: tuple[tuple[Person, int], ...]
    winners: tuple[str, ...]
    on_paper: bool
    judge: Person
    judge_has_left: bool
    turn: int
    speaker: Person | None
    listeners: tuple[Person, ...]  # who may challenge
    declared: bool  # that the speaker has chosen, never what
    challenger: Person | None
    last: Said | None
    last_lap: bool
    target: int
    turns_each: int | None
    photos: int

    @property
    def kind(self) -> str:
        return BluffGame.kind


class PartyTable(NamedTuple):
    game: int
    number: int
    mode: Mode
    phase: str
    revision: int
    scores: tuple[tuple[Person, int], ...]
    winners: tuple[str, ...]
    on_paper: bool
    round: int  # the one under way, or after a reveal the one to come
    drawer: Person
    voters: tuple[int, ...]
    candidates: tuple[int, ...]
    voted: frozenset[int]  # who, never for whom
    photo: Picture | None
    revealed: Reveal | None  # the last round, while its votes are on show
    track: int
    ties: str

    @property
    def kind(self) -> str:
        return PartyGame.kind


Table = BluffTable | PartyTable


def person(state: State, player: int) -> Person:
    return Person(player, state.players[player].name)


def picture(state: State, card: int, credited: bool = False) -> Picture:
    """A credit can name what a photo shows, so it waits until that is no secret."""
    found = state.cards[card]
    return Picture(card, found.width, found.height, found.credit.line if credited else "")


def clock(sitting: Sitting) -> Clock:
    return Clock(sitting.study_seconds, sitting.deadline, sitting.paused, sitting.play_deadline)


def said(state: State, ruling: Ruling) -> Said:
    challenger = None if ruling.challenger is None else state.name(ruling.challenger)
    return Said(state.name(ruling.speaker), challenger, ruling)


def table(state: State, game: Game, now: float) -> Table:
    scores = tuple((person(state, player), score) for player, score in game.rules.scores.items())
    shared = (
        game.number,
        game.table,
        game.mode,
        game.phase(now),
        game.revision,
        scores,
        tuple(state.winner_names(game)),
        game.awaits_sheet,
    )
    if isinstance(game, PartyGame):
        rules, revealed = game.rules, game.rounds[-1].reveal if game.talking else None
        card = revealed.photo if revealed else game.photo
        return PartyTable(
            *shared,
            round=game.moves + 1,
            drawer=person(state, rules.drawer),
            voters=rules.voters,
            candidates=rules.candidates,
            voted=frozenset(game.votes),
            photo=None if card is None else picture(state, card, credited=True),
            revealed=revealed,
            track=rules.track,
            ties=rules.ties,
        )
    speaker = None if game.over else game.rules.speaker
    return BluffTable(
        *shared,
        judge=person(state, game.judge),
        judge_has_left=people.judge_has_left(state, game),
        turn=game.moves + 1,
        speaker=None if speaker is None else person(state, speaker),
        listeners=tuple(person(state, p) for p in game.rules.speakers if p != speaker),
        declared=game.intent is not None,
        challenger=None if game.challenger is None else person(state, game.challenger),
        last=said(state, _as_heard(game.turns[-1].ruling)) if game.turns else None,
        last_lap=on_last_lap(game, now),
        target=game.rules.target,
        turns_each=game.rules.turns_each,
        photos=len(game.cards),
    )


def _as_heard(ruling: Ruling) -> Ruling:
    """The outcome and the points. Intent is told only of a speaker who was caught."""
    return Ruling(
        speaker=ruling.speaker,
        outcome=ruling.outcome,
        intent=ruling.intent if ruling.outcome == "caught" else None,
        challenger=ruling.challenger,
        speaker_points=ruling.speaker_points,
        challenger_points=ruling.challenger_points,
    )

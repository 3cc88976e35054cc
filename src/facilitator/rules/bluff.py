"""Bluff and Challenge.

`score` knows nothing of turn order, because a paper sheet keeps the first and may break the second.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from facilitator.errors import RuleError
from facilitator.rules.common import (
    Ending,
    Limits,
    check_count,
    check_seats,
    leaders,
    starting_after,
)

TITLE = "Bluff and Challenge"
LIMITS = Limits(3, 6)  # the judge included
USUAL_TARGET = 7
USUAL_STUDY_SECONDS = 60

Outcome = Literal["accepted", "bluffed", "caught", "vindicated", "passed", "void"]
Intent = Literal["honest", "bluff"]

POINTS: Mapping[Outcome, tuple[int, int]] = {  # speaker, challenger
    "accepted": (1, 0),
    "bluffed": (2, 0),
    "caught": (-1, 1),
    "vindicated": (2, -1),
    "passed": (0, 0),
    "void": (0, 0),
}


class Ruling(NamedTuple):
    """How one turn was judged. A pass or a void has neither truth nor intent."""

    speaker: int
    outcome: Outcome
    truth: bool | None = None
    intent: Intent | None = None
    challenger: int | None = None
    speaker_points: int = 0
    challenger_points: int = 0

    @property
    def is_statement(self) -> bool:
        return self.outcome not in ("passed", "void")


def score(speaker: int, challenger: int | None, truth: bool | None, bluff: bool | None) -> Ruling:
    """Judge one statement."""
    outcome: Outcome
    if challenger is None:
        if bluff and truth is None:
            truth = False
        outcome = "bluffed" if bluff and not truth else "accepted"
    elif truth is None:
        raise RuleError("A challenge needs a ruling: was the statement true or false?")
    else:
        outcome = "vindicated" if truth else "caught"
    intent: Intent | None = "bluff" if bluff else "honest"
    if outcome == "caught" and bluff is None:
        intent = None
    return Ruling(speaker, outcome, truth, intent, challenger, *POINTS[outcome])


def lap(seats: Sequence[int], judge: int) -> tuple[int, ...]:
    """The order of speaking: everyone but the judge, from the judge's left."""
    return starting_after(seats, judge)[:-1]


class Bluff(NamedTuple):
    """A game at one moment."""

    seats: tuple[int, ...]
    judge: int
    target: int
    turns_each: int | None
    scores: Mapping[int, int]  # in seat order, without the judge
    turns_used: Mapping[int, int]
    last_speaker: int
    away: frozenset[int] = frozenset()
    last_lap: bool = False

    @property
    def speakers(self) -> tuple[int, ...]:
        """Who still speaks and challenges, from the judge's left."""
        return tuple(player for player in lap(self.seats, self.judge) if player not in self.away)

    @property
    def speaker(self) -> int | None:
        for player in starting_after(self.seats, self.last_speaker):
            if player == self.judge or player in self.away:
                continue
            if self.turns_each is None or self.turns_used[player] < self.turns_each:
                return player
        return None

    def current_speaker(self) -> int:
        speaker = self.speaker
        if speaker is None:
            raise RuleError("Nobody is left to speak. End the game.")
        return speaker

    def check_challenger(self, player: int) -> None:
        if player == self.judge:
            raise RuleError("The judge never challenges.")
        if player == self.speaker:
            raise RuleError("A speaker cannot challenge their own statement.")
        if player not in self.speakers:
            raise RuleError("Only someone who is playing at this table can challenge.")

    def rule(self, challenger: int | None, truth: bool | None, bluff: bool | None) -> Ruling:
        if challenger is not None:
            self.check_challenger(challenger)
        return score(self.current_speaker(), challenger, truth, bluff)

    def after(self, ruling: Ruling) -> "Bluff":
        if ruling.outcome == "void":
            return self
        scores, used = dict(self.scores), dict(self.turns_used)
        scores[ruling.speaker] += ruling.speaker_points
        if ruling.challenger is not None:
            scores[ruling.challenger] += ruling.challenger_points
        used[ruling.speaker] += 1
        return self._replace(scores=scores, turns_used=used, last_speaker=ruling.speaker)

    def ending(self, ruling: Ruling | None = None) -> Ending | None:
        """Whether the game is over in this state, which `ruling` has just led to."""
        if self.turns_each is None:
            complete = max(self.scores.values()) >= self.target
        else:
            complete = self.speaker is None
        if complete and self.speakers:
            return Ending("finished", leaders(self.scores))
        if len(self.speakers) < 2:  # nobody could challenge
            return self.cut_short()
        turn_used = ruling is not None and ruling.outcome != "void"
        if self.last_lap and turn_used and self.last_speaker == self.speakers[-1]:
            return self.cut_short()
        return None

    def cut_short(self) -> Ending:
        return Ending("cut_short", leaders(self.scores))


def opening(seats: Sequence[int], judge: int, target: int, turns_each: int | None) -> Bluff:
    """The state before the first turn, taking the settings on trust."""
    zeros = {player: 0 for player in seats if player != judge}
    return Bluff(tuple(seats), judge, target, turns_each, zeros, zeros, last_speaker=judge)


def start(
    seats: Sequence[int], judge: int, target: int = USUAL_TARGET, turns_each: int | None = None
) -> Bluff:
    check_seats(TITLE, seats, LIMITS)
    if judge not in seats:
        raise RuleError("The judge must be one of the players at the table.")
    check_count("The target", target)
    if turns_each is not None:
        check_count("The number of turns each", turns_each)
    return opening(seats, judge, target, turns_each)

"""Bluff and Challenge.

`score` knows nothing of turn order, because a paper sheet keeps the first and may break the second.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from facilitator.errors import RuleError
from facilitator.language import N_, _
from facilitator.rules.common import (
    Ending,
    Limits,
    check_count,
    check_seats,
    cut_short,
    leaders,
    starting_after,
)

TITLE = N_("Bluff and Challenge")
LIMITS = Limits(3, 6)  # the judge included
MOST_PHOTOS = 2
USUAL_TARGET = 7
USUAL_STUDY_SECONDS = 60

Outcome = Literal["accepted", "bluffed", "caught", "vindicated", "passed", "void"]
Intent = Literal["honest", "bluff"]
Foul = Literal["judge speaks", "judge challenges", "speaker challenges"]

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
        raise RuleError(_("A challenge needs a ruling: was the statement true or false?"))
    else:
        outcome = "vindicated" if truth else "caught"
    intent: Intent | None = "bluff" if bluff else "honest"
    if outcome == "caught" and bluff is None:
        intent = None
    return Ruling(speaker, outcome, truth, intent, challenger, *POINTS[outcome])


def as_ruled(
    outcome: Outcome, speaker: int, challenger: int | None, truth: bool | None, bluff: bool | None
) -> Ruling | None:
    """An earlier ruling, whose points outlast a correction. None if it cannot have been made."""
    if (outcome in ("caught", "vindicated")) != (challenger is not None):
        return None
    intent: Intent | None = None if bluff is None else "bluff" if bluff else "honest"
    return Ruling(speaker, outcome, truth, intent, challenger, *POINTS[outcome])


def fouls(speaker: int | None, challenger: int | None, judges: Sequence[int]) -> list[Foul]:
    """What is wrong with who took part in a turn."""
    found: dict[Foul, bool] = {
        "judge speaks": speaker in judges,
        "judge challenges": challenger in judges,
        "speaker challenges": challenger is not None and challenger == speaker,
    }
    return [foul for foul in found if found[foul]]


def totals(opening: Mapping[int, int], rulings: Iterable[Ruling]) -> dict[int, int]:
    """The scores after these rulings, from the points that each was given."""
    scores = dict(opening)
    for ruling in rulings:
        scores[ruling.speaker] += ruling.speaker_points
        if ruling.challenger is not None:
            scores[ruling.challenger] += ruling.challenger_points
    return scores


def can_become_bluff(ruling: Ruling) -> bool:
    """Whether the speaker may still call "Bluff!" once this has been ruled."""
    return ruling.outcome == "accepted" and ruling.intent == "honest"


def next_judge(seats: Sequence[int], last_seats: Sequence[int], last: int, keep: bool) -> int:
    """The last judge's left neighbour among `seats`; or with `keep` that judge again."""
    if keep and last in seats:
        return last
    order = starting_after(seats if last in seats else last_seats, last)
    return next((player for player in order if player in seats), seats[0])


def check_photos(photos: Sequence[str]) -> None:
    if not 1 <= len(photos) <= MOST_PHOTOS:
        raise RuleError(
            _(
                "{game} is played on one or two photos, not {count}.",
                game=_(TITLE),
                count=len(photos),
            )
        )
    if len(set(photos)) < len(photos):
        raise RuleError(_("The two photos are the same picture. Choose two different ones."))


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
            if player != self.judge and player not in self.away and self.has_turn_left(player):
                return player
        return None

    def has_turn_left(self, player: int) -> bool:
        return self.turns_each is None or self.turns_used.get(player, 0) < self.turns_each

    def current_speaker(self) -> int:
        speaker = self.speaker
        if speaker is None:
            raise RuleError(_("Nobody is left to speak. End the game."))
        return speaker

    def check_challenger(self, player: int) -> None:
        found = fouls(self.speaker, player, [self.judge])
        if "judge challenges" in found:
            raise RuleError(_("The judge never challenges."))
        if "speaker challenges" in found:
            raise RuleError(_("A speaker cannot challenge their own statement."))
        if player not in self.speakers:
            raise RuleError(_("Only someone who is playing at this table can challenge."))

    def check_intent(self, player: int, intent: str) -> None:
        if player != self.speaker:
            raise RuleError(_("Only the speaker chooses between honest and bluff."))
        if intent not in ("honest", "bluff"):
            raise RuleError(_("Choose honest or bluff."))

    @property
    def stand_ins(self) -> tuple[int, ...]:
        """Who could take over as judge, and leave two speakers."""
        return self.speakers if len(self.speakers) > 2 else ()

    def check_stand_in(self, player: int) -> None:
        if player not in self.speakers:
            raise RuleError(_("Only someone who is playing at this table can take over as judge."))
        if not self.stand_ins:
            raise RuleError(
                _("That would leave only one speaker. Judge this table yourself, or end it.")
            )

    def without(self, player: int) -> "Bluff":
        return self._replace(away=self.away | {player})

    def rule(
        self,
        challenger: int | None,
        truth: bool | None,
        bluff: bool | None,
        declared: Intent | None = None,
    ) -> Ruling:
        """Judge the speaker's statement. An intent `declared` in secret outweighs `bluff`."""
        if declared is not None:
            if truth is None:
                raise RuleError(_("The speaker has chosen in secret, so rule true or false."))
            bluff = declared == "bluff"
        if challenger is not None:
            self.check_challenger(challenger)
        return score(self.current_speaker(), challenger, truth, bluff)

    def after(self, ruling: Ruling) -> "Bluff":
        if ruling.outcome == "void":
            return self
        scores, used = totals(self.scores, [ruling]), dict(self.turns_used)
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
            return cut_short(self.scores)
        turn_used = ruling is not None and ruling.outcome != "void"
        if self.last_lap and turn_used and self.last_speaker == self.speakers[-1]:
            return cut_short(self.scores)
        return None


def opening(seats: Sequence[int], judge: int, target: int, turns_each: int | None) -> Bluff:
    """The state before the first turn, taking the settings on trust."""
    zeros = {player: 0 for player in seats if player != judge}
    return Bluff(tuple(seats), judge, target, turns_each, zeros, zeros, last_speaker=judge)


def start(
    seats: Sequence[int], judge: int, target: int = USUAL_TARGET, turns_each: int | None = None
) -> Bluff:
    check_seats(TITLE, seats, LIMITS)
    if judge not in seats:
        raise RuleError(_("The judge must be one of the players at the table."))
    check_count(target, N_("The target must be a whole number of 1 or more, not {value}."))
    if turns_each is not None:
        check_count(
            turns_each,
            N_("The number of turns each must be a whole number of 1 or more, not {value}."),
        )
    return opening(seats, judge, target, turns_each)

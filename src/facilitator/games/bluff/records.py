"""What replaying a game of Bluff and Challenge gives."""

from copy import copy
from dataclasses import dataclass, field
from functools import reduce
from typing import ClassVar

from facilitator.rules.bluff import Bluff, Intent, Ruling, totals
from facilitator.rules.common import Ending
from facilitator.workshop.records import Game, MatchedBy, Sitting, Tag
from facilitator.workshop.state import State


@dataclass(slots=True)
class Turn:
    id: int
    ruling: Ruling
    judge: int
    text: str | None
    tag: Tag
    declared_before: bool
    at: float
    matched_by: MatchedBy | None = None
    doubtful: bool = False
    reviewed: bool = False

    @property
    def speaker(self) -> int:
        return self.ruling.speaker

    @property
    def truth(self) -> bool | None:
        return self.ruling.truth


@dataclass(kw_only=True)
class BluffGame(Game):
    kind: ClassVar[str] = "bluff"
    opening: Bluff
    judge: int  # who judges now; `opening.judge` keeps the seat
    turns: list[Turn] = field(default_factory=list)
    took_over: set[int] = field(default_factory=set)  # speakers who have judged, and so seen it
    last_lap: bool = False
    # The turn under way, where phones send its parts one by one.
    intent: Intent | None = None
    declared_before: bool = False
    challenger: int | None = None
    _folded: tuple[int, Bluff] | None = None  # how many turns it has taken in

    @property
    def rules(self) -> Bluff:
        """The game as it stands, for the rules to judge the next move."""
        done, state = self._folded or (0, self.opening)
        for turn in self.turns[done:]:
            state = state.after(turn.ruling)
        if (state.away, state.last_lap) != (self.away, self.last_lap):
            state = state._replace(away=self.away, last_lap=self.last_lap)
        self._folded = len(self.turns), state
        return state

    @property
    def history(self) -> list[Turn]:
        return self.turns

    @property
    def scores(self) -> dict[int, int]:
        done, state = self._folded or (0, self.opening)
        return totals(state.scores, (turn.ruling for turn in self.turns[done:]))

    @property
    def first_judge(self) -> int:
        return self.opening.judge

    @property
    def statements(self) -> list[Turn]:
        return [turn for turn in self.turns if turn.ruling.is_statement]

    @property
    def tags(self) -> list[Tag]:
        """What each statement was about, where the judge said."""
        return self.tags_beside(None)

    def tags_beside(self, turn: Turn | None) -> list[Tag]:
        return [t.tag for t in self.statements if t.tag.detail is not None and t is not turn]

    def snapshot(self) -> tuple[Turn, ...]:
        return tuple(map(copy, self.turns))

    def take_back(self) -> None:
        self.turns.pop()
        self._folded = None
        self.clear_turn()

    def score_again(self, ruling: Ruling) -> None:
        self.turns[-1].ruling, self._folded = ruling, None

    def rules_with(self, last: Ruling) -> Bluff:
        """The game as it would stand, had the last turn been ruled so."""
        rulings = [*(turn.ruling for turn in self.turns[:-1]), last]
        return reduce(Bluff.after, rulings, self.opening)._replace(away=self.away)

    def lose(self, player: int) -> None:
        self.set_away(self.away | {player})
        if player == self.challenger:
            self.challenger = None

    def set_away(self, away: frozenset[int]) -> None:
        """What was sent for the turn under way goes, if the turn is now someone else's."""
        speaker = self.rules.speaker if self.intent or self.challenger else None
        self.away = away
        if speaker is not None and speaker != self.rules.speaker:
            self.clear_turn()

    def clear_turn(self) -> None:
        self.intent, self.declared_before, self.challenger = None, False, None

    def ending_without(self, player: int) -> Ending | None:
        return self.rules.without(player).ending()


@dataclass(slots=True)
class Question:
    """One statement of a memory check."""

    card: int
    detail: str
    shown_true: bool
    hands: tuple[int, int] | None = None  # said yes, answered; beside those who used a phone
    answers: dict[int, bool] = field(default_factory=dict)

    def wording(self, state: State) -> str:
        """The sentence that was read out, whatever a later key says."""
        known = *state.cards[self.card].details, *state.details(self.card)
        detail = next(d for d in known if d.id == self.detail)
        return detail.statement if self.shown_true else detail.twin

    @property
    def said_yes(self) -> int:
        return sum(self.answers.values()) + (self.hands[0] if self.hands else 0)

    @property
    def answered(self) -> int:
        return len(self.answers) + (self.hands[1] if self.hands else 0)


@dataclass(slots=True)
class Check:
    """A memory check, put to the tables of one sitting that studied the same photos."""

    id: int
    sitting: int
    games: tuple[int, ...]
    questions: list[Question]
    position: int = 0
    before: int = 0  # the position before that
    moved: int = 0  # the event that changed it

    @property
    def done(self) -> bool:
        return self.position >= len(self.questions)


class Checks(dict[int, Check]):
    """A workshop's memory checks, by id."""


def checks_of(state: State, sitting: Sitting) -> list[Check]:
    return [check for check in state.own(Checks).values() if check.sitting == sitting.id]


def bluff_game(state: State, number: int) -> BluffGame:
    return state.game_as(BluffGame, number)


def as_entered(state: State, game: BluffGame) -> list[Turn]:
    """The turns as the game's sheet had them, before any edit under Review."""
    moves = state.sheets[game.number].as_entered if game.number in state.sheets else ()
    return [turn for turn in moves if isinstance(turn, Turn)]


def games_of(state: State, sitting: Sitting) -> list[BluffGame]:
    return [bluff_game(state, number) for number in sitting.games]

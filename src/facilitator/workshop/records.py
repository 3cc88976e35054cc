"""What replaying the log gives. Screens read these; only `replay` changes them."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from facilitator.decks.model import Credit, Detail, Photo
from facilitator.rules.bluff import Bluff, Intent, Ruling
from facilitator.rules.common import Ending, Status
from facilitator.rules.party import Party, Reveal

# Tags that are not details of a key.
WHOLE, OTHER, SPOT = "whole picture", "something else", "tapped spot"

# "judge": the console or one phone a table; "phones": a phone each; "paper": a score sheet.
Mode = Literal["judge", "phones", "paper"]


class Card(NamedTuple):
    """A photo with its key and credit, as they were when it was played."""

    id: int
    photo_id: str
    name: str
    width: int  # 0 where the photo has no image
    height: int
    credit: Credit
    details: tuple[Detail, ...]

    def as_photo(self, jpeg: bytes | None = None) -> Photo:
        return Photo(
            self.photo_id, self.name, jpeg, self.width, self.height, self.details, self.credit
        )


class Tag(NamedTuple):
    """What a statement was about."""

    card: int | None = None
    detail: str | None = None  # a detail's id, or WHOLE, OTHER or SPOT
    x: float | None = None
    y: float | None = None


@dataclass(slots=True)
class Player:
    id: int
    name: str
    present: bool = True
    voting_only: bool = False  # votes in Picture Party, but cannot be voted for


@dataclass(slots=True)
class Turn:
    id: int
    ruling: Ruling
    judge: int
    text: str | None
    tag: Tag
    declared_before: bool
    at: float
    reviewed: bool = False


class Round(NamedTuple):
    reveal: Reveal
    at: float


@dataclass(slots=True)
class Sitting:
    """Games started together. They share the study clock, the memory check and the reveal."""

    id: int
    at: float
    study_seconds: float = 0
    limit_seconds: float | None = None  # for play, counted from the end of study
    deadline: float | None = None
    paused: float | None = None  # the seconds left, while the photo shows and the clock stands
    revealed: bool = False
    ever_revealed: bool = False  # undo hides the photo again, but the room has seen it
    games: list[int] = field(default_factory=list)

    def stage(self, now: float) -> Literal["ready", "study", "play"]:
        if self.deadline is not None:
            return "study" if now < self.deadline else "play"
        return "ready" if self.paused is None else "study"

    @property
    def play_deadline(self) -> float | None:
        if self.limit_seconds is None or self.deadline is None:
            return None
        return self.deadline + self.limit_seconds


@dataclass(kw_only=True)
class BaseGame:
    kind: ClassVar[str]
    number: int
    sitting: Sitting
    table: int
    mode: Mode
    cards: tuple[int, ...]
    revision: int  # changes with every ruling, ending and undo
    ending: Ending | None = None
    ended_by_hand: bool = False  # or by someone leaving: in either case, not by a move
    ended_by_leaver: int | None = None
    paper_done: bool = False

    @property
    def status(self) -> Status:
        return self.ending.status if self.ending else "playing"

    @property
    def winners(self) -> tuple[int, ...]:
        return self.ending.winners if self.ending else ()

    @property
    def announced_winners(self) -> tuple[int, ...]:
        """A table that never played is not told that everyone won."""
        return self.winners if self.moves else ()

    @property
    def over(self) -> bool:
        """The room need not wait for this table any more."""
        return self.ending is not None or self.paper_done

    @property
    def moves(self) -> int:
        raise NotImplementedError

    @property
    def awaits_sheet(self) -> bool:
        return self.mode == "paper" and not self.moves and self.ending is None


@dataclass(kw_only=True)
class BluffGame(BaseGame):
    kind: ClassVar[str] = "bluff"
    opening: Bluff
    judge: int  # who judges now; `opening.judge` keeps the seat
    turns: list[Turn] = field(default_factory=list)
    took_over: set[int] = field(default_factory=set)  # speakers who have judged, and so seen it
    # The turn under way, where phones send its parts one by one.
    intent: Intent | None = None
    declared_before: bool = False
    challenger: int | None = None
    folded: Bluff | None = None

    @property
    def rules(self) -> Bluff:
        """The game as it stands: scores, speaker, who is away."""
        if self.folded is None:
            state = self.opening
            for turn in self.turns:
                state = state.after(turn.ruling)
            self.folded = state
        return self.folded

    @property
    def moves(self) -> int:
        return len(self.turns)

    @property
    def statements(self) -> list[Turn]:
        return [turn for turn in self.turns if turn.ruling.is_statement]

    def phase(self, now: float) -> Literal["ready", "study", "play", "over"]:
        if self.over:
            return "over"
        # A laptop clock that is set back must not bring the photo back.
        return "play" if self.turns else self.sitting.stage(now)


@dataclass(kw_only=True)
class PartyGame(BaseGame):
    kind: ClassVar[str] = "party"
    rules: Party
    rounds: list[Round] = field(default_factory=list)
    before: list[Party] = field(default_factory=list)  # the state ahead of each round, for undo
    skipped: list[int] = field(default_factory=list)
    waiting: list[int] = field(default_factory=list)  # join when this round is over
    # The round under way.
    photo: int | None = None
    votes: dict[int, int | None] = field(default_factory=dict)
    talking: bool = False

    @property
    def moves(self) -> int:
        return len(self.rounds)

    def phase(self, now: float) -> Literal["draw", "vote", "talk", "over"]:
        if self.over:
            return "over"
        if self.talking:
            return "talk"
        return "draw" if self.photo is None else "vote"


Game = BluffGame | PartyGame


@dataclass(slots=True)
class Question:
    """One statement of a memory check."""

    card: int
    detail: str
    shown_true: bool
    hands: tuple[int, int] | None = None  # said yes, answered; beside those who used a phone
    answers: dict[int, bool] = field(default_factory=dict)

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

    @property
    def done(self) -> bool:
        return self.position >= len(self.questions)


class Note(NamedTuple):
    id: int
    kind: str  # "takeaway" or "commitment"
    text: str

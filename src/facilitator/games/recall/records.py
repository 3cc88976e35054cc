"""What replaying a game of Write It Down gives."""

from dataclasses import dataclass, field
from typing import ClassVar

from facilitator.rules import recall
from facilitator.rules.common import Ending
from facilitator.workshop.records import OTHER, Game, MatchedBy, Sitting, Tag
from facilitator.workshop.state import State


@dataclass(slots=True)
class Line:
    """One thing that someone wrote. Here the tag `OTHER` means "not in the photo"."""

    id: int
    speaker: int
    text: str
    tag: Tag
    at: float
    slip: bool  # typed in once the photo was back
    mark: bool | None = None  # right or wrong, by its writer or the trainer
    matched_by: MatchedBy | None = None
    doubtful: bool = False
    shown: bool = False  # the trainer has let its words onto the wall

    @property
    def absent(self) -> bool:
        return self.tag.detail == OTHER

    @property
    def truth(self) -> bool | None:
        return False if self.absent else self.mark


@dataclass(kw_only=True)
class RecallGame(Game):
    kind: ClassVar[str] = "recall"
    everyone_answers: ClassVar[bool] = True
    lines: list[Line] = field(default_factory=list)

    @property
    def card(self) -> int:
        return self.cards[0]

    @property
    def history(self) -> list[Line]:
        return self.lines

    @property
    def statements(self) -> list[Line]:
        return self.lines

    @property
    def scores(self) -> dict[int, int]:
        return {}

    @property
    def awaits_sheet(self) -> bool:
        """Whatever the table's mode, anyone can write on anything until the game is closed."""
        return self.over and not self.lines

    def lines_of(self, player: int) -> list[Line]:
        return [line for line in self.lines if line.speaker == player]

    def line(self, line: int) -> Line | None:
        return next((each for each in self.lines if each.id == line), None)

    def take_back(self) -> None:
        self.lines.pop()

    def ending_by_hand(self) -> Ending:
        return recall.ENDING


class Steps(dict[int, str]):
    """By sitting, the step of the reveal that is on the wall."""


def recall_game(state: State, number: int) -> RecallGame:
    return state.game_as(RecallGame, number)


def games_of(state: State, sitting: Sitting) -> list[RecallGame]:
    return [recall_game(state, number) for number in sitting.games]


def with_sheets(state: State, sitting: Sitting) -> list[RecallGame]:
    """A sitting's games, and any that an imported sheet has added for the same photo since."""
    own = games_of(state, sitting)
    photo_id = state.cards[own[0].card].photo_id
    return own + [
        game
        for game in on_photo(state, photo_id)
        if game.sitting.id not in state.sittings and game.sitting.id > sitting.id
    ]


def on_photo(state: State, photo_id: str) -> list[RecallGame]:
    games = (game for game in state.games.values() if isinstance(game, RecallGame))
    return [game for game in games if state.cards[game.card].photo_id == photo_id]

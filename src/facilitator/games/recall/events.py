"""The events of Write It Down, each beside its replay."""

from typing import Any

from facilitator.games.recall.records import Line, RecallGame, Steps, recall_game
from facilitator.workshop.events.base import Event
from facilitator.workshop.events.sittings import GameStarted
from facilitator.workshop.records import MatchedBy, Tag
from facilitator.workshop.state import State


class Started(GameStarted, stored_as="game:recall", since=2):
    def record(self, **shared: Any) -> RecallGame:
        return RecallGame(**shared)


class Written(Event, stored_as="written", since=2):
    game: int
    player: int
    text: int
    slip: bool = False

    def replay(self, state: State) -> None:
        game, text = recall_game(state, self.game), state.texts[self.text]
        line = Line(state.seq, self.player, text, Tag(game.card), state.updated, self.slip)
        game.lines.append(line)


class Struck(Event, stored_as="line_struck", since=2):
    game: int
    line: int

    def replay(self, state: State) -> None:
        game = recall_game(state, self.game)
        game.lines = [line for line in game.lines if line.id != self.line]


class Marked(Event, stored_as="line_marked", since=2):
    """What a person says that a line was about, and whether it was right."""

    game: int
    line: int
    tag: Tag
    matched_by: MatchedBy | None
    mark: bool | None

    def replay(self, state: State) -> None:
        if line := recall_game(state, self.game).line(self.line):
            line.tag, line.matched_by, line.mark = self.tag, self.matched_by, self.mark
            line.doubtful = False


class LinesShown(Event, stored_as="lines_shown", since=2):
    game: int
    lines: tuple[int, ...]
    shown: bool

    def replay(self, state: State) -> None:
        for line in recall_game(state, self.game).lines:
            if line.id in self.lines:
                line.shown = self.shown


class SatDown(Event, stored_as="sat_down", since=2):
    game: int
    player: int

    def replay(self, state: State) -> None:
        game = recall_game(state, self.game)
        game.seats = tuple(dict.fromkeys((*game.seats, self.player)))
        game.away -= {self.player}


class StepShown(Event, stored_as="reveal_step", since=2):
    sitting: int
    step: str

    def replay(self, state: State) -> None:
        state.own(Steps)[self.sitting] = self.step

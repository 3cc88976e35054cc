"""What anyone in the room may see of a game. A fact that is not listed here is not sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from facilitator.language import _, ngettext
from facilitator.phrases import listed
from facilitator.workshop import people
from facilitator.workshop.kinds import KINDS
from facilitator.workshop.records import Game, Mode, Sitting
from facilitator.workshop.state import State


class Person(NamedTuple):
    id: int
    name: str  # the short form
    full_name: str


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


class Standing(NamedTuple):
    """One line of a score board."""

    id: int
    name: str
    score: int
    won: bool
    away: bool


@dataclass(kw_only=True)
class TableView:
    """One table's game as the whole room sees it. Each game adds its own public facts."""

    tall: ClassVar[bool] = False  # whether its tile on the projector is higher than wide
    kind: str
    game: int
    number: int
    mode: Mode
    phase: str
    revision: int
    moves: int
    standings: tuple[Standing, ...]
    on_paper: bool
    cut_short: bool
    judge: Person | None
    judge_has_left: bool
    study_seconds: float
    photos: int  # how many the game has
    goal: int  # the score that fills a bar
    speaker: Person | None = None  # whose move it is, where people take turns

    @property
    def title(self) -> str:
        return _(KINDS[self.kind].title)

    @property
    def winners(self) -> list[str]:
        return [each.name for each in self.standings if each.won]

    @property
    def result(self) -> str:
        if self.winners:
            count, names = len(self.winners), listed(self.winners)
            return ngettext("{names} wins", "{names} share the win", count, names=names)
        return _("Finished")

    def waiting_question(self, number: int | None = None) -> str:
        """Something to discuss while others finish. By default each table gets another."""
        questions = KINDS[self.kind].waiting_questions
        return _(questions[((number or self.number) - 1) % len(questions)])

    def how_to_play(self) -> Sequence[str]:
        """The rules with this game's settings, to read aloud."""
        raise NotImplementedError

    def status(self) -> str:
        """What the table is doing now, in a few words."""
        raise NotImplementedError


def table_facts(state: State, game: Game, now: float) -> dict[str, Any]:
    """The fields of `TableView` that follow from any game."""
    won, name = game.announced_winners, state.short_name
    return {
        "kind": game.kind,
        "game": game.number,
        "number": game.table,
        "mode": game.mode,
        "phase": game.phase(now),
        "revision": game.revision,
        "moves": game.moves,
        "standings": tuple(
            Standing(player, name(player), score, player in won, player in game.away)
            for player, score in game.scores.items()
        ),
        "on_paper": game.awaits_sheet,
        "cut_short": game.status == "cut_short",
        "judge": None if game.judge is None else person(state, game.judge),
        "judge_has_left": people.judge_has_left(state, game),
        "study_seconds": game.sitting.study_seconds,
        "photos": len(game.cards),
    }


def person(state: State, player: int) -> Person:
    return Person(player, state.short_name(player), state.name(player))


def picture(state: State, card: int, credited: bool = False) -> Picture:
    """A credit can name what a photo shows, so it waits until that is no secret."""
    found = state.cards[card]
    return Picture(card, found.width, found.height, found.credit.line if credited else "")


def clock(sitting: Sitting) -> Clock:
    return Clock(sitting.study_seconds, sitting.deadline, sitting.paused, sitting.play_deadline)

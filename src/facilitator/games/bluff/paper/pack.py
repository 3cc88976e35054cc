"""The score sheets of the paper pack."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from facilitator.documents.pack.tables import Seating
from facilitator.games.bluff import starting, words
from facilitator.games.bluff.records import BluffGame
from facilitator.games.bluff.starting import BluffOptions
from facilitator.language import N_
from facilitator.rules import bluff
from facilitator.workshop.naming import numbered
from facilitator.workshop.people import TRAINER
from facilitator.workshop.state import State

TURNS_A_PAGE = 35
CASES: dict[bluff.Outcome, str] = {
    "accepted": N_("Nobody challenges"),
    "bluffed": N_("Nobody challenges, and it was a bluff"),
    "caught": N_("Challenged, and it was false"),
    "vindicated": N_("Challenged, but it was true"),
}


@dataclass
class ScorePage:
    """What is empty here is a line to write on."""

    options: BluffOptions
    speakers: Sequence[str] = ("",) * (bluff.LIMITS.largest - 1)
    judge: str = ""
    number: int | None = None  # of the table
    game: int | None = None
    cards: Sequence[int] = ()

    letters, words = ascii_uppercase, words
    scoring = tuple((case, *bluff.POINTS[outcome]) for outcome, case in CASES.items())
    true_bluff = bluff.score(0, None, truth=True, bluff=True).speaker_points

    @property
    def turns_each(self) -> int | None:
        return self.options.turns_each if self.options.equal_turns else None

    @property
    def laps(self) -> int:
        # With equal turns, a spare lap makes up for a statement that is struck out.
        return self.turns_each + 1 if self.turns_each else TURNS_A_PAGE // len(self.speakers)


def score_pages(options: BluffOptions, seating: Seating) -> Iterator[ScorePage]:
    """Two games' sheets for each table."""
    state = seating.state
    for table, seats, game in seating.tables:
        players = [player for player in seats if player != state.trainer]
        pages = [
            ScorePage(options, list(map(state.name, speakers)), judge, table)
            for judge, speakers in _next_games(state, options, table, players)
        ]
        if game:
            own = replace(played_with(state, game), judging=options.judging)
            names = list(map(state.name, bluff.lap(seats, game.first_judge)))
            judge, cards = state.name(game.first_judge), seating.numbers(game)
            pages.insert(0, ScorePage(own, names, judge, table, game.number, cards))
        yield from pages[:2]


def played_with(state: State, game: BluffGame) -> BluffOptions:
    return BluffOptions(
        two_photos=len(game.cards) > 1,
        equal_turns=bool(game.opening.turns_each),
        judging="trainer" if game.first_judge == state.trainer else "rotate",
        study_seconds=round(game.sitting.study_seconds) or bluff.USUAL_STUDY_SECONDS,
        target=game.opening.target,
        turns_each=game.opening.turns_each or 0,
    )


def _next_games(
    state: State, options: BluffOptions, table: int, seats: Sequence[int]
) -> Iterator[tuple[str, Sequence[int]]]:
    """The judge's name and the speakers of a table's next two games, as the console starts them."""
    if options.judging == "trainer":
        names = map(state.name, state.players)
        name = state.name(state.trainer) if state.trainer else numbered([TRAINER], names)[0]
        for later in range(2):
            first = (len(state.sittings) + later) % len(seats)
            yield name, [*seats[first:], *seats[:first]]
        return
    keep = options.judging == "keep"
    judge = starting.next_judge(state, options, table, seats)
    for each in (judge, bluff.next_judge(seats, seats, judge, keep)):
        yield state.name(each), bluff.lap(seats, each)

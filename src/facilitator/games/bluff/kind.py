"""Bluff and Challenge, as the shells see it."""

from collections.abc import Iterator, Sequence
from random import Random

from facilitator.decks.model import Photo
from facilitator.games.bluff import memory_check, simulation, starting
from facilitator.games.bluff.events import Returned
from facilitator.games.bluff.records import BluffGame, Checks, as_entered, checks_of
from facilitator.games.bluff.starting import BluffOptions
from facilitator.language import N_
from facilitator.rules import bluff
from facilitator.rules.common import Limits
from facilitator.rules.seating import Tables
from facilitator.workshop.events.base import Event
from facilitator.workshop.kinds import FollowUp, GameKind
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import Sitting, Tag
from facilitator.workshop.state import State


class BluffAndChallenge(GameKind[BluffGame, BluffOptions]):
    name, title, limits, options = BluffGame.kind, bluff.TITLE, bluff.LIMITS, BluffOptions
    about = N_("Study a photo, then recall it or bluff. About memory, confidence and doubt.")
    size = N_("3 to 6 at a table · 10 to 20 minutes")
    waiting_questions = (
        N_("What did you look at first, and what did you never get to?"),
        N_("What made a statement sound true? Did that turn out to be a good guide?"),
        N_("When did you doubt someone and keep quiet? What held you back?"),
        N_("Where at work do you rely on a memory that nobody checks?"),
    )

    def hidden_cards(self, game: BluffGame) -> tuple[int, ...]:
        return game.cards

    def photos_needed(self, options: BluffOptions, tables: int) -> int:
        return options.photos_a_table * (tables if options.photo_each else 1)

    def start(
        self, ledger: Ledger, options: BluffOptions, tables: Tables, photos: Sequence[Photo]
    ) -> None:
        starting.start(
            ledger,
            list(starting.table_setups(ledger, options, tables, photos)),
            target=options.target,
            turns_each=options.turns_each if options.equal_turns else None,
            study_seconds=options.study_seconds,
            limit_seconds=60 * options.limit_minutes or None,
        )

    def simulate(self, ledger: Ledger, game: BluffGame, rng: Random) -> None:
        simulation.play_turn(ledger, game.number, rng)

    def seating_limits(self, options: BluffOptions) -> Limits:
        return Limits(*(size - (options.judging == "trainer") for size in self.limits))

    def next_judge(
        self, state: State, options: BluffOptions, table: int, seats: Sequence[int]
    ) -> int | None:
        if options.judging == "trainer":
            return None
        return starting.next_judge(state, options, table, seats)

    def follow_up(self, state: State, sitting: Sitting) -> FollowUp:
        if checks := checks_of(state, sitting):
            return "done" if all(check.done for check in checks) else "running"
        return "open" if memory_check.available(state, sitting) else None

    def end_follow_up(self, ledger: Ledger, sitting: Sitting) -> None:
        memory_check.stop(ledger, sitting.id)

    def reopen_follow_up(self, state: State, sitting: Sitting) -> tuple[str, Sequence[Event]]:
        return memory_check.reopening(state, sitting)

    def choose_judge(self, ledger: Ledger, game: BluffGame, player: int) -> None:
        starting.change_judge(ledger, game, player)

    def welcome_back(self, ledger: Ledger, game: BluffGame, player: int) -> None:
        if player in game.away - game.took_over:
            ledger.emit(Returned(game.number, player))

    def tags_in_use(self, state: State) -> Iterator[tuple[int | None, Tag]]:
        for game in state.games.values():
            if isinstance(game, BluffGame):
                yield from ((game.number, t.tag) for t in (*game.turns, *as_entered(state, game)))
        for check in state.own(Checks).values():
            yield from ((None, Tag(asked.card, asked.detail)) for asked in check.questions)


KIND = BluffAndChallenge

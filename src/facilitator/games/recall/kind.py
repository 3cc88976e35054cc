"""Write It Down, as the shells see it."""

from collections.abc import Iterator, Sequence
from random import Random

from facilitator.decks.model import Photo
from facilitator.games.recall import commands, simulation, starting
from facilitator.games.recall.records import RecallGame
from facilitator.games.recall.starting import RecallOptions
from facilitator.language import N_
from facilitator.rules import recall
from facilitator.rules.seating import Tables
from facilitator.workshop.kinds import GameKind
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import Tag
from facilitator.workshop.state import State


class WriteItDown(GameKind[RecallGame, RecallOptions]):
    name, title, limits, options = RecallGame.kind, recall.TITLE, recall.LIMITS, RecallOptions
    about = N_("Everyone writes what they remember of a photo. Shows what nobody saw.")
    size = N_("The whole room at once · 8 minutes")
    waiting_questions = (N_("What did you look at first, and what did you never get to?"),)

    def hidden_cards(self, game: RecallGame) -> tuple[int, ...]:
        return game.cards

    def photos_needed(self, options: RecallOptions, tables: int) -> int:
        return 1

    def start(
        self, ledger: Ledger, options: RecallOptions, tables: Tables, photos: Sequence[Photo]
    ) -> None:
        starting.start(
            ledger,
            dict(enumerate(tables, 1)),
            photos,
            study_seconds=options.study_seconds,
            write_seconds=options.write_seconds,
        )

    def simulate(self, ledger: Ledger, game: RecallGame, rng: Random) -> None:
        simulation.next_writer(ledger, game, rng)

    def seat_latecomer(self, ledger: Ledger, game: RecallGame, player: int) -> None:
        commands.seat(ledger, game, player)

    def welcome_back(self, ledger: Ledger, game: RecallGame, player: int) -> None:
        if player in game.seats:
            commands.seat(ledger, game, player)

    def tags_in_use(self, state: State) -> Iterator[tuple[int | None, Tag]]:
        for game in state.games.values():
            if isinstance(game, RecallGame):
                yield from ((game.number, line.tag) for line in game.lines)


KIND = WriteItDown

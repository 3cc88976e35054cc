from dataclasses import dataclass, field

from facilitator.rules.common import Ending, Limits
from facilitator.workshop import moves, sittings
from facilitator.workshop.events.base import Event, revise
from facilitator.workshop.events.sittings import GameStarted
from facilitator.workshop.kinds import GameKind, Options
from facilitator.workshop.ledger import command
from facilitator.workshop.records import Game

NUMBERS = (1, 2, 3)


@dataclass(kw_only=True)
class ToyGame(Game):
    kind = "toy"
    guesses: list = field(default_factory=list)  # in seat order

    @property
    def history(self):
        return self.guesses

    @property
    def scores(self):
        return dict.fromkeys(self.seats, 0) | dict(zip(self.seats, self.guesses, strict=False))

    @property
    def speaker(self):
        return None if self.over else self.seats[self.moves]

    def take_back(self):
        self.guesses.pop()


class Started(GameStarted, stored_as="game:toy"):
    def record(self, **shared):
        return ToyGame(**shared)


class Guessed(Event, stored_as="toy_guess"):
    reach = "turn"
    undo_words = "Undo the last number", "Redo the last number"
    game: int
    number: int
    ending: Ending | None

    def replay(self, state):
        revise(state, state.games[self.game], self.ending)
        state.games[self.game].guesses.append(self.number)


@command
def guess(ledger, game_number, revision, number):
    game = ledger.state.game_as(ToyGame, game_number)
    moves.check_playing(game, revision)
    scores = game.scores | {game.speaker: number}
    best = tuple(player for player, score in scores.items() if score == max(scores.values()))
    last = game.moves + 1 == len(game.seats)
    ledger.emit(Guessed(game_number, number, Ending("finished", best) if last else None))


class HowMany(GameKind):
    name, title, limits, options = "toy", "How Many?", Limits(2, 6), Options
    about, size = "Name a number.", "2 to 6 at a table"
    waiting_questions = ("How did you count?",)

    def hidden_cards(self, game):
        return game.cards

    def photos_needed(self, options, tables):
        return 1

    def start(self, ledger, options, tables, photos):
        sitting, cards = sittings.open_study(ledger, 60), [ledger.store_photo(photos[0])]
        for table, seats in enumerate(tables, 1):
            fields = sittings.start_fields(ledger.state, self.name, sitting.id, table, seats, cards)
            ledger.emit(Started(**fields))

    def simulate(self, ledger, game, rng):
        guess(ledger, game.number, None, rng.choice(NUMBERS))


KIND = HowMany

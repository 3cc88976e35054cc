"""Picture Party, as the shells see it."""

from collections.abc import Sequence
from random import Random

from facilitator.decks.model import Photo
from facilitator.games.party import commands, simulation, starting
from facilitator.games.party.records import PartyGame
from facilitator.games.party.starting import PartyOptions
from facilitator.language import N_
from facilitator.rules import party
from facilitator.rules.seating import Tables
from facilitator.workshop.kinds import GameKind
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.state import State

PILE = 40  # photos: enough for any game, and the file stays small


class PictureParty(GameKind[PartyGame, PartyOptions]):
    name, title, limits, options = PartyGame.kind, party.TITLE, party.LIMITS, PartyOptions
    about = N_("Vote for the player whom a photo fits. About how we see each other.")
    size = N_("3 to 10 at a table · about 10 rounds")
    waiting_questions = (
        N_("Which vote of this game would you most like explained?"),
        N_("When did the table agree at once, and what was that based on?"),
        N_("Which picture would you have chosen for yourself?"),
    )

    def hidden_cards(self, game: PartyGame) -> tuple[int, ...]:
        return ()

    def photos_needed(self, options: PartyOptions, tables: int) -> int:
        return PILE

    def start(
        self, ledger: Ledger, options: PartyOptions, tables: Tables, photos: Sequence[Photo]
    ) -> None:
        numbered = dict(enumerate(tables, 1))
        starting.start(ledger, numbered, photos, track=options.track, ties=options.ties)

    def simulate(self, ledger: Ledger, game: PartyGame, rng: Random) -> None:
        commands.reveal(ledger, game.number, votes=simulation.imagine_votes(game, rng))

    def seen_cards(self, state: State, game: PartyGame) -> list[int]:
        return [round_.reveal.photo for round_ in game.rounds]

    def seat_latecomer(self, ledger: Ledger, game: PartyGame, player: int) -> None:
        commands.join(ledger, game, player)


KIND = PictureParty

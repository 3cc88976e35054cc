"""Picture Party on paper: the board, the cards and the vote sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from facilitator.documents.pack.tables import Seating
from facilitator.documents.part import Heading, PaperPart
from facilitator.games.party import starting, words
from facilitator.games.party.paper.entry import PartyEntry as PartyEntry
from facilitator.games.party.paper.entry import scored
from facilitator.games.party.paper.sheet import VoteSheet
from facilitator.games.party.pawns import PAWNS
from facilitator.games.party.records import PartyGame, VotingOnly
from facilitator.games.party.starting import PartyOptions
from facilitator.language import N_, _, ngettext
from facilitator.rules.party import LIMITS, TIES, USUAL_TRACK
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.state import State


@dataclass
class BoardSet:
    """A table's pages in the pack."""

    rules: PartyOptions | PartyGame  # for the track and the ties
    players: Sequence[str] = ("",) * LIMITS.largest
    number: int | None = None  # of the table
    game: int | None = None
    voting_only: Sequence[int] = ()  # seats, from 0

    pawns, words = PAWNS, words

    @property
    def vote_cards(self) -> list[tuple[int, int]]:
        """The seat that holds each card, and the seat that it votes for."""
        seats = range(len(self.players))
        return [(own, seat) for own in seats for seat in seats if seat not in self.voting_only]


class PartyPaper(PaperPart[PartyGame, PartyOptions]):
    sheet, draft = VoteSheet, "facilitator.games.party.console.ticks:VotesDraft"
    title, needs = N_("Vote sheet"), N_("A vote sheet needs the columns {columns}.")
    blank = "vote-sheet.xlsx", N_("Blank vote sheet")
    section = "party", N_("Picture Party’s board, cards and vote sheets")
    handout = N_("For Picture Party, also cut out the player cards, pawns and vote cards.")
    frames: ClassVar = {
        "votes": (
            N_("every vote in Picture Party"),
            N_("Picture Party: a row for each player in each round. An empty vote abstains."),
        )
    }
    exported = "track ties status seats"

    def count(self, moves: int) -> str:
        return ngettext("{n} round", "{n} rounds", moves)

    def headings(self) -> list[Heading]:
        return [
            Heading("round", 8, _("The round’s number, on its first row.")),
            Heading(
                "photo", 16, _("The number or the name on the card, on the round’s first row.")
            ),
            Heading("voter", 18, _("One row for each player in each round.")),
            Heading("vote", 18, _("Whom they voted for. Leave it empty if they abstained.")),
            Heading("track", 8, _("Optional: the spaces to FINISH, if not {n}.", n=USUAL_TRACK)),
            Heading("ties", 11, _("Optional: who moves in a tie, if not the voters."), TIES),
        ]

    score = staticmethod(scored)

    def settings(self, state: State, game: PartyGame) -> dict[str, object]:
        return {"track": game.track, "ties": game.ties}

    def options_of(self, state: State, game: PartyGame) -> PartyOptions:
        return PartyOptions(track=game.track, ties=game.ties)

    def pages(self, options: PartyOptions, seating: Seating) -> list[BoardSet]:
        sets = []
        for table, seats, game in seating.tables:
            names, voters = list(map(seating.state.name, seats)), seating.state.own(VotingOnly)
            only = [seat for seat, player in enumerate(seats) if player in voters]
            sets.append(BoardSet(game or options, names, table, game and game.number, only))
        return sets or [BoardSet(options)]

    def goal(self, options: PartyOptions) -> str:
        return ngettext("{n} space to FINISH", "{n} spaces to FINISH", options.track)

    def left_out(self, ledger: Ledger | None) -> set[str]:
        return starting.left_out(ledger)


PART = PartyPaper

"""Who sits where, for the pack's score sheets and Picture Party sets."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from facilitator.documents.numbering import Printed
from facilitator.rules import bluff, party, seating
from facilitator.rules.common import Limits, starting_after
from facilitator.workshop import sittings
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.planning import Options
from facilitator.workshop.records import BluffGame, PartyGame
from facilitator.workshop.state import State

G = TypeVar("G", BluffGame, PartyGame)

TURNS_A_PAGE = 35


class ScoreSheet(NamedTuple):
    """What is empty here is a line to write on."""

    speakers: Sequence[str] = ("",) * (bluff.LIMITS.largest - 1)
    judge: str = ""
    table: int | None = None
    game: int | None = None
    cards: Sequence[int] = ()
    target: int = bluff.USUAL_TARGET
    turns_each: int | None = None
    study_seconds: float = bluff.USUAL_STUDY_SECONDS
    two_photos: bool = False

    @property
    def laps(self) -> int:
        # With equal turns, a spare lap makes up for a statement that is struck out.
        return self.turns_each + 1 if self.turns_each else TURNS_A_PAGE // len(self.speakers)


class PartyTable(NamedTuple):
    players: Sequence[str] = ("",) * party.LIMITS.largest
    table: int | None = None
    game: int | None = None
    track: int = party.USUAL_TRACK
    ties: str = party.USUAL_TIES
    voting_only: Sequence[int] = ()  # seats, from 0

    @property
    def vote_cards(self) -> list[tuple[int, int]]:
        """The seat that holds each card, and the seat that it votes for."""
        seats = range(len(self.players))
        return [(own, seat) for own in seats for seat in seats if seat not in self.voting_only]


def settings(ledger: Ledger | None) -> Options:
    """What the trainer chose in the console; failing that, how the last games were played."""
    if ledger is None or ledger.desk("options"):
        return Options.read(ledger) if ledger else Options()
    options = Options()
    for game in ledger.state.games.values():
        if isinstance(game, PartyGame):
            options.track, options.ties = game.rules.track, game.rules.ties
        else:
            options.target, turns_each = game.opening.target, game.opening.turns_each
            options.equal_turns, options.turns_each = bool(turns_each), turns_each or 0
    return options


def score_sheets(
    state: State | None, options: Options, printed: Mapping[str, Printed], named: bool
) -> list[ScoreSheet]:
    """Two games' sheets for each table, and a nameless one to spare."""
    spare = ScoreSheet(
        target=options.target,
        turns_each=options.turns_each if options.equal_turns else None,
        study_seconds=options.study_seconds,
        two_photos=options.two_photos,
    )
    if state is None or not named:
        return [spare]

    def sheet(base: ScoreSheet, table: int, seats: Sequence[int], judge: int) -> ScoreSheet:
        speakers = [state.name(player) for player in bluff.lap(seats, judge)]
        return base._replace(speakers=speakers, judge=state.name(judge), table=table)

    sheets, keep = [], options.judging == "keep"
    waiting = _about_to_start(state, BluffGame)
    seated = _tables(state, bluff.LIMITS) | {n: g.opening.seats for n, g in waiting.items()}
    for table, seats in sorted(seated.items()):
        base, judge = spare, sittings.next_judge(state, table, seats, keep)
        if game := waiting.get(table):
            ids = [state.cards[card].photo_id for card in game.cards]
            cards = [printed[each].number for each in ids if each in printed]
            base = _with_settings(spare, game)._replace(game=game.number, cards=cards)
            judge = game.opening.judge
        sheets.append(sheet(base, table, seats, judge))
        stays = keep or judge == state.trainer
        sheets.append(
            sheet(spare, table, seats, judge if stays else starting_after(seats, judge)[0])
        )
    return [*sheets, spare]


def party_tables(state: State | None, options: Options, named: bool) -> list[PartyTable]:
    usual = PartyTable(track=options.track, ties=options.ties)
    if state is None or not named:
        return [usual]
    waiting = _about_to_start(state, PartyGame)
    seated = _tables(state, party.LIMITS) | {n: game.rules.seats for n, game in waiting.items()}
    sets = []
    for table, seats in sorted(seated.items()):
        only = [seat for seat, player in enumerate(seats) if state.players[player].voting_only]
        own = usual._replace(players=list(map(state.name, seats)), table=table, voting_only=only)
        if game := waiting.get(table):
            own = own._replace(game=game.number, track=game.rules.track, ties=game.rules.ties)
        sets.append(own)
    return sets or [usual]


def _with_settings(sheet: ScoreSheet, game: BluffGame) -> ScoreSheet:
    return sheet._replace(
        target=game.opening.target,
        turns_each=game.opening.turns_each,
        study_seconds=game.sitting.study_seconds,
        two_photos=len(game.cards) > 1,
    )


def _about_to_start(state: State, kind: type[G]) -> dict[int, G]:
    """By table: the game that the console has set up, and in which nothing has happened yet."""
    games = [game for game in state.games.values() if isinstance(game, kind)]
    return {game.table: game for game in games if not game.moves and not game.over}


def _tables(state: State, limits: Limits) -> dict[int, Sequence[int]]:
    """The tables as the next game would have them."""
    if len(state.present) < limits.smallest:
        return {}
    played = {game.table: game.rules.seats for game in state.games.values()}
    tables: Sequence[Sequence[int]] = state.tables
    if not tables:  # set up from Python, or by a sheet: as in each table's last game
        last = {player: table for table, seats in played.items() for player in seats}
        tables = [[p for p in played[table] if last[p] == table] for table in sorted(played)]
    return dict(enumerate(seating.refit(tables, state.present, limits), 1))

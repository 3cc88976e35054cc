"""Who sits where, for the pack's score sheets and Picture Party sets."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from facilitator.documents.numbering import Printed
from facilitator.rules import bluff, party, seating
from facilitator.rules.common import Limits, starting_after
from facilitator.workshop import sittings
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.naming import numbered
from facilitator.workshop.planning import TRAINER, Options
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
    same_judge: bool = False  # in the next game too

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
            options.judging = "trainer" if game.opening.judge == ledger.state.trainer else "rotate"
    return options


def on_paper(state: State) -> set[int]:
    """The tables that play on paper now, or will in their next game."""
    now = {game.table for game in state.current_games if game.awaits_sheet and not game.over}
    return now | {n for n in range(1, len(state.tables) + 1) if state.mode(n) == "paper"}


def score_sheets(
    state: State | None,
    options: Options,
    printed: Mapping[str, Printed],
    named: bool,
    only: Collection[int] | None,
) -> list[ScoreSheet]:
    """Two games' sheets for each table, or `only` for these, and a nameless one to spare."""
    spare = ScoreSheet(
        target=options.target,
        turns_each=options.turns_each if options.equal_turns else None,
        study_seconds=options.study_seconds,
        two_photos=options.two_photos,
        same_judge=options.judging != "rotate",
    )
    if state is None or not named:
        return [spare]

    waiting = _about_to_start(state, BluffGame)
    seated = _tables(state, replace(options, kind="bluff").limits)
    seated |= {table: game.opening.seats for table, game in waiting.items()}
    sheets = []
    for table, seats in _chosen(seated, only):
        base, own = spare._replace(table=table), []
        if game := waiting.get(table):
            ids = [state.cards[card].photo_id for card in game.cards]
            own.append(
                _with_settings(base, game)._replace(
                    speakers=list(map(state.name, bluff.lap(seats, game.opening.judge))),
                    judge=state.name(game.opening.judge),
                    game=game.number,
                    cards=[printed[each].number for each in ids if each in printed],
                )
            )
        players = [player for player in seats if player != state.trainer]
        for judge, speakers in _next_games(state, options, table, players):
            own.append(base._replace(judge=judge, speakers=list(map(state.name, speakers))))
        sheets += own[:2]
    return [*sheets, spare]


def _next_games(
    state: State, options: Options, table: int, seats: Sequence[int]
) -> Iterator[tuple[str, Sequence[int]]]:
    """The judge's name and the speakers of a table's next two games, as the console starts them."""
    if options.judging == "trainer":
        names = (player.name for player in state.players.values())
        name = state.name(state.trainer) if state.trainer else numbered([TRAINER], names)[0]
        for later in range(2):
            first = (len(state.sittings) + later) % len(seats)
            yield name, [*seats[first:], *seats[:first]]
        return
    keep = options.judging == "keep"
    judge = sittings.next_judge(state, table, seats, keep)
    for each in (judge, judge if keep else starting_after(seats, judge)[0]):
        yield state.name(each), bluff.lap(seats, each)


def _chosen(
    seated: Mapping[int, Sequence[int]], only: Collection[int] | None
) -> list[tuple[int, Sequence[int]]]:
    return [(n, seats) for n, seats in sorted(seated.items()) if only is None or n in only]


def party_tables(
    state: State | None, options: Options, named: bool, only: Collection[int] | None
) -> list[PartyTable]:
    usual = PartyTable(track=options.track, ties=options.ties)
    if state is None or not named:
        return [usual]
    waiting = _about_to_start(state, PartyGame)
    seated = _tables(state, party.LIMITS) | {n: game.rules.seats for n, game in waiting.items()}
    sets = []
    for table, seats in _chosen(seated, only):
        voters = [seat for seat, player in enumerate(seats) if state.players[player].voting_only]
        own = usual._replace(players=list(map(state.name, seats)), table=table, voting_only=voters)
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
    played = {
        g.table: [p for p in g.rules.seats if p != state.trainer] for g in state.games.values()
    }
    tables: Sequence[Sequence[int]] = state.tables
    if not tables:  # set up from Python, or by a sheet: as in each table's last game
        last = {player: table for table, seats in played.items() for player in seats}
        tables = [[p for p in played[table] if last[p] == table] for table in sorted(played)]
    return dict(enumerate(seating.refit(tables, state.present, limits), 1))

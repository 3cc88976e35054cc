"""Who is in the room, and where they sit."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from time import time

from facilitator.errors import RuleError
from facilitator.files import name_key
from facilitator.rules import bluff, party
from facilitator.workshop import notes
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.naming import MAX_PLAYERS, clean_name
from facilitator.workshop.records import BluffGame, Game, Mode, PartyGame
from facilitator.workshop.state import State


def create_workshop(
    path: Path,
    names: Iterable[str],
    title: str | None = None,
    simulated: bool = False,
    clock: Callable[[], float] = time,
) -> Ledger:
    """A new file with its players. If they are refused, no file is left behind."""
    ledger = Ledger.create(path, simulated, clock)
    try:
        with ledger.transaction():
            notes.set_caption(ledger, "title", title or path.stem)
            add_players(ledger, names)
    except BaseException:
        ledger.close()
        path.unlink()
        raise
    return ledger


@command
def add_players(ledger: Ledger, names: Iterable[str]) -> list[int]:
    state, names = ledger.state, list(names)
    if len(state.players) + len(names) > MAX_PLAYERS:
        total = len(state.players) + len(names)
        raise RuleError(f"A workshop holds {MAX_PLAYERS} players at most, not {total}.")
    taken = {name_key(player.name) for player in state.players.values()}
    added = []
    for name in map(clean_name, names):
        if name_key(name) in taken:
            raise _duplicate(name)
        taken.add(name_key(name))
        added.append(len(state.players) + 1)
        ledger.emit("named", name=ledger.store_name(added[-1], name))
    return added


@command
def rename(ledger: Ledger, player: int, name: str) -> None:
    name = clean_name(name)
    if ledger.state.find(name) not in (None, player):
        raise _duplicate(name)
    if name != ledger.state.player(player).name:
        ledger.emit("named", name=ledger.store_name(player, name))


@command
def seat(ledger: Ledger, tables: Sequence[Sequence[int]]) -> None:
    """Set the tables for the games to come. Sizes are checked when a game starts."""
    everyone = [ledger.state.player(player).id for table in tables for player in table]
    if len(set(everyone)) < len(everyone):
        raise RuleError("One person cannot sit at two tables.")
    if [list(table) for table in tables] != ledger.state.tables:
        ledger.emit("seated", tables=tables)


@command
def set_mode(ledger: Ledger, table: int, mode: Mode) -> None:
    """How a table keeps score, in the game that it is playing and from then on."""
    game = playing_at(ledger.state, table)
    if game is None or game.over or (mode == "paper" and game.moves):
        ledger.emit("mode", table=table, mode=mode)
    else:
        ledger.emit("mode", table=table, mode=mode, game=game.number)


@command
def arrive(ledger: Ledger, name: str) -> int:
    """Add a latecomer, who plays from the next game or round."""
    (player,) = add_players(ledger, [name])
    _find_seat(ledger, player)
    return player


@command
def come_back(ledger: Ledger, player: int) -> None:
    """Play again, also in the game that was left: marking someone as gone may have been a slip."""
    state = ledger.state
    if state.player(player).present:
        return
    ledger.emit("presence", player=player, present=True)
    for game in state.current_games:
        if game.sitting.ever_revealed or state.checks_of(game.sitting):
            continue
        if game.ended_by_leaver == player:
            ledger.emit("reopened", game=game.number)
        if (
            isinstance(game, BluffGame)
            and not game.over
            and player in game.rules.away - game.took_over
        ):
            ledger.emit("returned", game=game.number, player=player)
    _find_seat(ledger, player)


@command
def leave(ledger: Ledger, player: int) -> None:
    """Sit out from now on. The table plays on, or ends if too few are left."""
    state = ledger.state
    if not state.player(player).present:
        return
    ledger.emit("presence", player=player, present=False)
    for game in state.games.values():
        waiting = game.waiting if isinstance(game, PartyGame) else []
        if game.ending is None and game.mode != "paper" and player in (*game.rules.seats, *waiting):
            rest = game.rules._replace(away=game.rules.away | {player})
            begun = game.phase(ledger.clock()) != "ready"  # until then the start can be called off
            ledger.emit(
                "left", game=game.number, player=player, ending=rest.ending() if begun else None
            )


@command
def set_voting_only(ledger: Ledger, player: int, on: bool) -> None:
    """Let someone vote in Picture Party without being voted for, at once."""
    ledger.state.player(player)
    ledger.emit("voting_only", player=player, on=on)
    for game in ledger.state.games.values():
        if (
            isinstance(game, PartyGame)
            and not game.over
            and player in (*game.rules.seats, *game.waiting)
        ):
            only = game.rules.voting_only | {player} if on else game.rules.voting_only - {player}
            if on and len(game.rules._replace(voting_only=only).candidates) < 2:
                raise RuleError("At least two people at each table must be open to votes.")
            ledger.emit("candidates", game=game.number, voting_only=sorted(only))


def table_of(state: State, player: int) -> int | None:
    return next((n for n, seats in enumerate(state.tables, 1) if player in seats), None)


def playing_at(state: State, table: int) -> Game | None:
    """The unfinished game at this table in the latest sitting."""
    games = state.current_games
    return next((game for game in games if game.table == table and game.ending is None), None)


def judge_has_left(state: State, game: BluffGame) -> bool:
    return not state.players[game.judge].present


def _find_seat(ledger: Ledger, player: int) -> None:
    state = ledger.state
    if not state.tables:
        return
    table = table_of(state, player)
    if table is None:
        tables = [list(seats) for seats in state.tables]

        def awkward(number: int) -> tuple[bool, bool, int]:
            # A paper table's sheets are printed already, with a letter for each seat.
            size = sum(state.players[each].present for each in tables[number - 1])
            return size >= bluff.LIMITS.largest, state.mode(number) == "paper", size

        table = min(range(1, len(tables) + 1), key=awkward)
        tables[table - 1].append(player)
        seat(ledger, tables)
    game = playing_at(state, table)
    if isinstance(game, PartyGame):
        seats = {*game.rules.seats, *game.waiting, player}
        if len(seats) <= party.LIMITS.largest:
            ledger.emit("joined", game=game.number, player=player)
            if state.players[player].voting_only:
                only = sorted(game.rules.voting_only | {player})
                ledger.emit("candidates", game=game.number, voting_only=only)


def _duplicate(name: str) -> RuleError:
    return RuleError(
        f"There is already a player called {name}. Names must differ, as in “{name} (2)”."
    )

"""Is a parsed game new, one that was imported before, or a table that waits for its sheet?

A sheet's game numbers are its own: every table may call its game 1. So games are told apart by
who played, on which photos and with what result.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from facilitator.documents.importing.parsed import NEARLY_ALL, ParsedGame
from facilitator.workshop import sheets
from facilitator.workshop.records import Game
from facilitator.workshop.state import State

RECENT = 300  # imported games that are compared even under another number; all would be slow
Score = tuple[float, ...]


class Match(NamedTuple):
    game: Game
    same: bool = False  # known to be unchanged


def same_people(parsed: ParsedGame, game: Game) -> bool:
    fits = game.kind == parsed.kind.name and parsed.table in (None, game.table)
    return fits and _players(parsed, game) > 0.5


def played_live(parsed: ParsedGame) -> Game | None:
    """A game of the console's that the sheet seems to be a copy of."""
    state = parsed.state
    for sitting in () if parsed.origin else state.sittings.values():
        for game in state.games_of(sitting):
            live = game.moves and not sheets.from_paper(state, game)
            if not (live and same_people(parsed, game) and parsed.same_photos(game)):
                continue
            if _same_judge(parsed, game) or parsed.shared_moves(game) >= NEARLY_ALL:
                return game
    return None


def _players(parsed: ParsedGame, game: Game) -> float:
    """The share of the people that both have, apart from a judge whom every table has."""
    everywhere = {parsed.state.trainer, _shared_judge(parsed.state, game)}
    named, seats = parsed.named.keys() - everywhere, set(game.seats) - everywhere
    return len(named & seats) / max(1, min(len(named), len(seats)))


def _shared_judge(state: State, game: Game) -> int | None:
    judges = [each.first_judge for each in state.games_of(game.sitting)]
    return game.first_judge if judges.count(game.first_judge) > 1 else None


def _same_judge(parsed: ParsedGame, game: Game) -> bool:
    """One who judged several tables at once does not tell them apart."""
    if parsed.judge is None or parsed.judge != game.first_judge:
        return False
    own = _shared_judge(parsed.state, game) is None
    return own or parsed.table == game.table or _players(parsed, game) > 0.5


def _as_correction(parsed: ParsedGame, game: Game, replace: bool, certain: bool) -> Score | None:
    labelled = parsed.state.sheets[game.number].label == parsed.label_hash
    if parsed.origin:
        return (1,) if labelled else None
    in_the_room = sheets.in_the_room(parsed.state, game)
    if not (labelled or replace or in_the_room) or _players(parsed, game) <= 0.5:
        return None
    if not (photo := parsed.same_photos(game)) and not labelled:
        return None
    moves = parsed.shared_moves(game)
    alike = moves >= NEARLY_ALL
    if parsed.table not in (None, game.table):  # two tables may go by the same nicknames
        fits = replace and labelled and photo and alike
    elif labelled:
        fits = photo or (alike and (replace or game.judge is None or _same_judge(parsed, game)))
    else:  # in the room, its ticks may have been copied in
        fits = alike or (in_the_room and _same_judge(parsed, game))
    return (labelled, photo, moves) if fits and (not certain or (photo and alike)) else None


def _as_filling(parsed: ParsedGame, game: Game, certain: bool = False) -> Score | None:
    players, numbered = _players(parsed, game), parsed.label == str(game.number)
    judge, photo = _same_judge(parsed, game), parsed.same_photos(game)
    if parsed.origin or (certain and not (judge and photo)):
        return None
    if parsed.table == game.table:
        fits = players > 0 or numbered or photo
    else:  # any two of three signs
        fits = (players > 0.5) + (parsed.table is None) + (judge and photo) >= 2
    return (judge + photo, players > 0.5, numbered, players, -game.number) if fits else None


def match_games(games: Sequence[ParsedGame], state: State, replace: bool) -> dict[int, Match]:
    """For each parsed game that the workshop knows, by its place: the game that it is."""
    matches: dict[int, Match] = {}
    entered = [state.games[n] for n in state.sheets if not state.games[n].awaits_sheet]
    exact = {(state.sheets[g.number].digest, state.sheets[g.number].players): g for g in entered}
    for place, parsed in enumerate(games):
        own = parsed.origin == state.uuid and parsed.label.isdecimal()
        game = state.games.get(int(parsed.label[:9])) if own else None
        if game and game.kind == parsed.kind.name:
            matches[place] = Match(game)
        elif game := exact.get((parsed.digest, tuple(parsed.named))):
            matches[place] = Match(game, same=True)
    by_label: dict[str, list[Game]] = {}
    for game in entered:
        by_label.setdefault(state.sheets[game.number].label, []).append(game)

    def pair(
        rate: Callable[[ParsedGame, Game], Score | None], among: Iterable[Game], label: bool = False
    ) -> None:
        taken = {match.game.number for match in matches.values()}
        rated = [
            (score, -place, game.number)
            for place, parsed in enumerate(games)
            if place not in matches
            for game in (*(by_label.get(parsed.label_hash, ()) if label else ()), *among)
            if game.number not in taken and game.kind == parsed.kind.name
            if (score := rate(parsed, game))
        ]
        for _, minus_place, number in sorted(rated, reverse=True):
            if -minus_place not in matches and number not in taken:
                matches[-minus_place] = Match(state.games[number])
                taken.add(number)

    waiting = [game for game in state.games.values() if game.awaits_sheet]
    # The judge and the photo of a waiting table outweigh a likeness to that table's last game.
    # Unless the trainer says that it is a correction, and the moves bear that out.
    if replace and waiting:
        pair(partial(_as_correction, replace=True, certain=True), entered[-RECENT:])
    pair(partial(_as_filling, certain=True), waiting)
    pair(partial(_as_correction, replace=replace, certain=False), entered[-RECENT:], label=True)
    pair(_as_filling, waiting)
    return matches

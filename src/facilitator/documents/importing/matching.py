"""Is a written game new, one that was imported before, or a table that waits for its sheet?

A sheet's game numbers are its own: every table may call its game 1. So games are told apart by
who played, on which photos and with what result.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from facilitator.decks.keys import stem_key
from facilitator.documents.importing.photos import Finder
from facilitator.documents.importing.written import Written
from facilitator.errors import InputError
from facilitator.workshop import sheets
from facilitator.workshop.records import BluffGame, Game
from facilitator.workshop.state import State

NEARLY_ALL = 0.8
RECENT = 300  # imported games that are compared even under another number; all would be slow
Score = tuple[float, ...]


class Match(NamedTuple):
    game: Game
    same: bool = False  # known to be unchanged


class Likeness:
    """How a written game compares with the workshop's."""

    def __init__(self, written: Written, finder: Finder) -> None:
        self.written, self.state, self.finder = written, finder.state, finder

    def players(self, game: Game) -> float:
        """The share of the people that both have, apart from a judge whom every table has."""
        everywhere = {self.state.trainer, self._shared_judge(game)}
        named, seats = self.written.named.keys() - everywhere, set(game.rules.seats) - everywhere
        return len(named & seats) / max(1, min(len(named), len(seats)))

    def _shared_judge(self, game: Game) -> int | None:
        if not isinstance(game, BluffGame):
            return None
        others = (each for each in self.state.games_of(game.sitting) if each is not game)
        judge = game.opening.judge
        shared = any(isinstance(g, BluffGame) and g.opening.judge == judge for g in others)
        return judge if shared else None

    def table(self, game: Game) -> bool:
        return self.written.table in (None, game.table)

    def judge(self, game: Game) -> bool:
        """The same judge. One who judged several tables at once does not tell them apart."""
        if not isinstance(game, BluffGame) or self.written.judge != game.opening.judge:
            return False
        if self._shared_judge(game) is None or self.written.table == game.table:
            return True
        return self.players(game) > 0.5

    def photo(self, game: Game) -> bool:
        """The same photo; in Picture Party, nearly the same photos in the same order."""
        if isinstance(game, BluffGame):
            return any(self._is(card, self.written.first["photo"]) for card in game.cards)
        cells = {ballot.round: ballot.row["photo"] for ballot in reversed(self.written.ballots)}
        pairs = list(zip(game.rounds, sorted(cells), strict=False))
        same = sum(self._is(round_.reveal.photo, cells[number]) for round_, number in pairs)
        return same * 2 > len(pairs)

    def _is(self, card: int, cell: str) -> bool:
        stored = self.state.cards[card]
        if stem_key(stored.name) == stem_key(cell):
            return True
        with suppress(InputError):
            found = self.finder.find(cell) if cell else []
            return any(
                p.id == stored.photo_id or stem_key(p.name) == stem_key(stored.name) for p in found
            )
        return False

    def moves(self, game: Game) -> float:
        """The share of the shorter game's moves that the other has at about the same place."""
        if isinstance(game, BluffGame):
            theirs = [(*turn.ruling[:5], turn.text) for turn in game.turns]
            mine = [(*line.ruling[:5], line.text) for line in self.written.lines]
            shared = LCSseq.similarity(list(map(repr, mine)), list(map(repr, theirs)))
            return shared / max(1, min(len(mine), len(theirs)))
        votes = {
            (number, *vote)
            for number, round_ in enumerate(game.rounds, 1)
            for vote in round_.reveal.votes.items()
        }
        return len(votes & self._ballots) / max(1, min(len(votes), len(self._ballots)))

    @cached_property
    def _ballots(self) -> set[tuple[int, int, int | None]]:
        return {ballot[1:] for ballot in self.written.ballots}

    def same_people(self, game: Game) -> bool:
        return game.kind == self.written.kind and self.table(game) and self.players(game) > 0.5

    def as_correction(self, game: Game, replace: bool) -> Score | None:
        written, sheet = self.written, self.state.sheets[game.number]
        labelled = sheet.label == written.label_hash
        if written.origin:
            return (1,) if labelled else None
        possible = labelled or replace or sheets.in_the_room(self.state, game)
        if not possible or game.kind != written.kind or self.players(game) <= 0.5:
            return None
        if not (photo := self.photo(game)) and not labelled:
            return None
        moves = self.moves(game)
        alike = moves >= NEARLY_ALL
        if not self.table(game):  # two tables may both go by the colours of their pawns
            fits = replace and labelled and photo and alike
        elif labelled:
            fits = photo or (alike and (replace or self.judge(game) or game.kind == "party"))
        elif sheets.in_the_room(self.state, game):  # its ticks may have been copied in
            fits = self.judge(game) or alike
        else:
            fits = alike
        return (labelled, photo, moves) if fits else None

    def as_certain_correction(self, game: Game) -> Score | None:
        score = self.as_correction(game, replace=True)
        return score if score and self.photo(game) and self.moves(game) >= NEARLY_ALL else None

    def as_certain_filling(self, game: Game) -> Score | None:
        return self.as_filling(game) if self.judge(game) and self.photo(game) else None

    def as_filling(self, game: Game) -> Score | None:
        written = self.written
        if written.origin or game.kind != written.kind:
            return None
        players, numbered = self.players(game), written.label == str(game.number)
        judge, photo = self.judge(game), isinstance(game, BluffGame) and self.photo(game)
        if written.table == game.table:
            fits = players > 0 or numbered or photo
        else:
            fits = players > 0.5 and (written.table is None or (judge and photo))
            fits = fits or (written.table is None and judge and photo)
        return (judge + photo, players > 0.5, numbered, players, -game.number) if fits else None


def match_games(likenesses: Sequence[Likeness], state: State, replace: bool) -> dict[int, Match]:
    """For each written game that the workshop knows, by its place: the game that it is."""
    matches: dict[int, Match] = {}
    entered = [state.games[n] for n in state.sheets if not state.games[n].awaits_sheet]
    exact = {(state.sheets[g.number].digest, state.sheets[g.number].players): g for g in entered}
    for place, likeness in enumerate(likenesses):
        written = likeness.written
        if written.origin == state.uuid and written.label.isdecimal():
            game = state.games.get(int(written.label[:9]))
            if game and game.kind == written.kind:
                matches[place] = Match(game)
                continue
        if game := exact.get((written.digest, tuple(written.named))):
            matches[place] = Match(game, same=True)

    def pair(
        games: Callable[[Written], Iterable[Game]], rate: Callable[[Likeness, Game], Score | None]
    ) -> None:
        taken = {match.game.number for match in matches.values()}
        rated = [
            (score, -place, game.number)
            for place, likeness in enumerate(likenesses)
            if place not in matches
            for game in games(likeness.written)
            if game.number not in taken and (score := rate(likeness, game))
        ]
        for _, minus_place, number in sorted(rated, reverse=True):
            if -minus_place not in matches and number not in taken:
                matches[-minus_place] = Match(state.games[number])
                taken.add(number)

    waiting = [game for game in state.games.values() if game.awaits_sheet]
    # The judge and the photo of a waiting table outweigh a likeness to that table's last game.
    # Unless the trainer says that it is a correction, and the moves bear that out.
    if replace and waiting:
        pair(lambda _: entered[-RECENT:], Likeness.as_certain_correction)
    pair(lambda _: waiting, Likeness.as_certain_filling)
    by_label: dict[str, list[Game]] = {}
    for game in entered:
        by_label.setdefault(state.sheets[game.number].label, []).append(game)
    pair(
        lambda written: [*by_label.get(written.label_hash, ()), *entered[-RECENT:]],
        lambda each, game: each.as_correction(game, replace),
    )
    pair(lambda _: waiting, Likeness.as_filling)
    return matches

"""Picture Party."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from facilitator.errors import RuleError
from facilitator.language import N_, _
from facilitator.rules.common import (
    Ending,
    Limits,
    check_count,
    check_seats,
    cut_short,
    leaders,
    starting_after,
)

TITLE = N_("Picture Party")
LIMITS = Limits(3, 10)
TIES = ("voters", "leaders", "nobody")
USUAL_TIES = "voters"
USUAL_TRACK = 8

Votes = Mapping[int, int | None]  # voter -> choice; None abstains


class Reveal(NamedTuple):
    """How one round was scored. `votes` has everyone who took part."""

    photo: int
    drawer: int
    votes: Votes
    favourites: tuple[int, ...]
    moved: tuple[int, ...]


def score(photo: int, drawer: int, votes: Votes, ties: str) -> Reveal:
    """Work out who moves. Knows nothing of the pile, so it serves paper sheets too."""
    received = Counter(choice for choice in votes.values() if choice is not None)
    favourites = leaders(received)
    if len(favourites) <= 1 or ties == "voters":
        moved = tuple(voter for voter, choice in votes.items() if choice in favourites)
    elif ties == "leaders":
        moved = tuple(player for player in votes if player in favourites)
    else:
        moved = ()
    return Reveal(photo, drawer, votes, favourites, moved)


class Party(NamedTuple):
    """A game at one moment."""

    seats: tuple[int, ...]
    track: int
    ties: str
    scores: Mapping[int, int]  # in seat order
    pile: tuple[int, ...]  # photos not yet played, top first
    played: tuple[int, ...] = ()
    last_drawer: int | None = None
    away: frozenset[int] = frozenset()
    voting_only: frozenset[int] = frozenset()

    @property
    def voters(self) -> tuple[int, ...]:
        return tuple(player for player in self.seats if player not in self.away)

    @property
    def candidates(self) -> tuple[int, ...]:
        return tuple(player for player in self.voters if player not in self.voting_only)

    @property
    def drawer(self) -> int:
        last = self.seats[-1] if self.last_drawer is None else self.last_drawer
        return next((p for p in starting_after(self.seats, last) if p not in self.away), last)

    @property
    def card(self) -> tuple[int, ...]:
        """The two sides on offer; only one when it is the last photo not yet played."""
        return self.pile[:2]

    def check_side(self, photo: int) -> None:
        if photo not in self.card:
            raise RuleError(_("That photo is not on the card that was drawn."))

    def check_skip(self, photo: int) -> None:
        if not self.without(photo).pile:
            raise RuleError(_("That is the last photo of this game. Play it, or end the game."))

    def check_candidates(self) -> None:
        if len(self.candidates) < 2:
            raise RuleError(_("At least two people at each table must be open to votes."))

    def check_vote(self, voter: int, choice: int | None) -> None:
        if voter not in self.voters:
            raise RuleError(_("Only someone who is playing this round at this table can vote."))
        if choice is not None and choice not in self.candidates:
            raise RuleError(_("A vote must go to a player at this table who can be voted for."))

    def reveal(self, photo: int, votes: Votes) -> Reveal:
        self.check_side(photo)
        for voter, choice in votes.items():
            self.check_vote(voter, choice)
        return score(photo, self.drawer, {v: votes.get(v) for v in self.voters}, self.ties)

    def after(self, reveal: Reveal) -> "Party":
        scores = {p: space + (p in reveal.moved) for p, space in self.scores.items()}
        pile = tuple(p for p in (*self.pile[2:], *self.card) if p != reveal.photo)
        played = (*(p for p in self.played if p != reveal.photo), reveal.photo)
        moved_on = self._replace(scores=scores, last_drawer=reveal.drawer)
        return moved_on._with_photos(pile, played)

    def without(self, photo: int) -> "Party":
        """Skip a photo: it leaves this game for good."""
        pile = tuple(p for p in self.pile if p != photo)
        return self._with_photos(pile, tuple(p for p in self.played if p != photo))

    def ending(self) -> Ending | None:
        if max(self.scores.values()) >= self.track:
            return Ending("finished", leaders(self.scores))
        if len(self.voters) < 2 or not self.candidates:
            return cut_short(self.scores)
        return None

    def _with_photos(self, pile: tuple[int, ...], played: tuple[int, ...]) -> "Party":
        if not pile:
            pile, played = played, ()
        return self._replace(pile=pile, played=played)


def opening(
    seats: Sequence[int], pile: Sequence[int], track: int, ties: str, voting_only: Sequence[int]
) -> Party:
    """The state before the first round, taking the settings on trust."""
    scores = dict.fromkeys(seats, 0)
    return Party(tuple(seats), track, ties, scores, tuple(pile), voting_only=frozenset(voting_only))


def start(
    seats: Sequence[int],
    pile: Sequence[int],
    track: int = USUAL_TRACK,
    ties: str = USUAL_TIES,
    voting_only: Sequence[int] = (),
) -> Party:
    check_seats(TITLE, seats, LIMITS)
    check_count(
        track, N_("The length of the track must be a whole number of 1 or more, not {value}.")
    )
    if ties not in TIES:
        raise RuleError(
            _("ties must be 'voters', 'leaders' or 'nobody', not {value}.", value=repr(ties))
        )
    if not pile:
        raise RuleError(_("Picture Party needs at least one photo."))
    party = opening(seats, pile, track, ties, voting_only)
    party.check_candidates()
    return party

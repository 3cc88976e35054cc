"""Copying a round of a vote sheet by tapping."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from facilitator.console.paper.draft import Draft
from facilitator.console.screen import render
from facilitator.console.toolkit import ui
from facilitator.games.party.pawns import PAWNS
from facilitator.games.party.records import PartyGame
from facilitator.language import N_, _


class Votes(NamedTuple):
    photo_id: str
    votes: list[int | None]  # by seat


class VotesDraft(Draft[Votes, PartyGame]):
    line, insert = Votes, N_("Insert a round before it")
    titles = N_("Round {n}"), N_("Correct round {n}"), N_("Missed round {n}")

    def entered(self, game: PartyGame) -> list[Votes]:
        cards, reveals = self.state.cards, (round_.reveal for round_ in game.rounds)
        return [Votes(cards[r.photo].photo_id, list(map(r.votes.get, game.seats))) for r in reveals]

    def rows(self, game: PartyGame, place: int, line: Votes) -> Iterator[dict[str, Any]]:
        name, photo = self.state.name, self._photos(game).get(line.photo_id)
        shared = {"round": place, "photo": photo, "photo_id": line.photo_id}
        for voter, vote in zip(game.seats, line.votes, strict=False):
            yield shared | {"voter": name(voter), "vote": vote and name(vote)}

    def form(
        self, game: PartyGame, above: list[Votes], put: Callable[[Votes], None]
    ) -> list[ui.Node]:
        line = self.typing or Votes("", [None] * len(game.seats))

        def choose_vote(value: str) -> None:
            seat, player = map(int, value.split(":"))
            votes = list(line.votes)
            votes[seat] = None if votes[seat] == player else player
            self.typing = line._replace(votes=votes)

        def choose_photo(photo_id: str) -> None:
            self.typing = line._replace(photo_id=photo_id)

        photos = {"": _("Not written down")}
        photos |= {key: self.label(key, name) for key, name in self._photos(game).items()}
        players = {player: self.state.short_name(player) for player in game.seats}
        grid = render("party/console/vote_grid.html", players=players, pawns=PAWNS, line=line)
        finish, css = _("Finish this round"), "fc-primary fc-big"
        return [
            ui.select(_("Photo card"), photos, line.photo_id, choose_photo),
            ui.html(grid, "fc-vote-grid fc-grow fc-scroll", choose_vote),
            ui.button(
                finish,
                partial(put, line),
                css,
                key="enter",
                disabled=not any(line.votes),
                move=True,
            ),
        ]

    def _photos(self, game: PartyGame) -> dict[str, str]:
        """The names of the photos that this table may have played, by id, as on their cards."""
        cards = sorted((self.state.cards[card] for card in game.cards), key=lambda card: card.name)
        return {each.photo_id: each.name for each in sorted(self.printed.values())} | {
            card.photo_id: card.name for card in cards
        }

"""A parsed vote sheet -> who moved, by the rules; and writing that into a workshop."""

from dataclasses import dataclass
from typing import Any

from facilitator.documents.importing import slips
from facilitator.documents.importing.tags import Pictures
from facilitator.games.party import commands, events
from facilitator.games.party.paper.sheet import Ballot, VoteSheet
from facilitator.games.party.records import PartyGame
from facilitator.language import N_, _, ngettext
from facilitator.phrases import listed
from facilitator.rules import party
from facilitator.rules.common import Ending, cut_short
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.sheets import Entry, Ids
from facilitator.workshop.state import State


@dataclass(kw_only=True)
class PartyEntry(Entry):
    kind = PartyGame.kind
    rules: party.Party

    def started(self, ids: Ids, **shared: Any) -> events.Started:
        rules, only = self.rules, sorted(ids[player] for player in self.rules.voting_only)
        return events.Started(**shared, track=rules.track, ties=rules.ties, voting_only=only)

    def write(self, ledger: Ledger, game: PartyGame, ids: Ids, ending: Ending | None) -> None:
        for place, (photo, drawer, votes, *groups) in enumerate(self.moves, 1):
            cast = {ids[voter]: ids.get(vote) for voter, vote in votes.items()}
            favourites, moved = (tuple(ids[player] for player in group) for group in groups)
            result = party.Reveal(game.cards[photo], ids[drawer], cast, favourites, moved)
            commands.record_round(ledger, game, result, None if self.moves[place:] else ending)

    def same_as(self, state: State, game: PartyGame) -> bool:
        reveals = (round_.reveal for round_ in game.rounds)
        mine = [(self.photos[r.photo].id, r.votes, r.moved) for r in self.moves]
        theirs = [(state.cards[r.photo].photo_id, r.votes, r.moved) for r in reveals]
        return (self.rules.track, self.rules.ties, mine) == (game.track, game.ties, theirs)


def scored(game: VoteSheet, blank: PartyGame | None, earlier: object) -> PartyEntry | None:
    if not game.ballots or (rules := _opening(game, blank)) is None:
        return None
    pictures, warn = Pictures(game, blank), game.page.warn
    reveals: list[party.Reveal] = []
    ending, won, last = None, 0, 0
    for number, ballots in game.rounds.items():
        row, cast = ballots[0].row, {ballot.voter: ballot.vote for ballot in ballots}
        if number != last + 1:
            text = N_("there is no round {missing}, so this counts as round {n}.")
            warn(row, "round", _(text, missing=last + 1, n=len(reveals) + 1))
        # An export leaves out only those who were not in the round; on paper they abstained.
        votes = {p: cast.get(p) for p in rules.seats if p in cast or not game.origin}
        if silent := listed([game.roster.name(p) for p in votes if p not in cast]):
            warn(row, "voter", _("round {n} has no vote from {names}.", n=number, names=silent))
        reveal = party.score(_photo(pictures, ballots), rules.drawer, votes, rules.ties)
        if ending:
            text = N_("the game was over in round {n}, so these votes count but move no pawn.")
            warn(row, "", _(text, n=won))
            reveal = reveal._replace(moved=())
        reveals.append(reveal)
        rules, last = rules.after(reveal), number
        if not ending and (end := rules.ending()) and end.status == "finished":
            ending, won = end, number
    if not ending and not game.status:
        text = ngettext(
            "the game ends here, but no pawn went the {n} space to FINISH.",
            "the game ends here, but no pawn went the {n} spaces to FINISH.",
            rules.track,
        )
        warn(game.ballots[-1].row, "", " ".join([text, _("It is kept as cut short.")]))
    ending = ending or cut_short(rules.scores)
    return PartyEntry(rules.seats, rules.scores, pictures.photos, reveals, ending, rules=rules)


def _opening(game: VoteSheet, blank: PartyGame | None) -> party.Party | None:
    """The seats and the settings: the sheet's, or else the console's."""
    voters = list(dict.fromkeys(ballot.voter for ballot in game.ballots))
    # Someone of this workshop who got a vote but has no row abstained. A new name may be a slip.
    silent = [b.vote for b in game.ballots if b.vote and b.vote > 0]
    seats = game.seats or list(blank.seats if blank else dict.fromkeys(voters + silent))
    voting, most = list(dict.fromkeys(seats + voters)), party.LIMITS.largest
    for row, _round, _voter, vote in game.ballots:
        if vote and vote not in voting:
            text = N_(
                "{name} is not playing this game. "
                "Someone who never voted needs a row with an empty vote."
            )
            offer = slips.suggest(game, vote, game.roster.look_alikes(vote, voting))
            game.page.refuse(row, "vote", _(text, name=game.roster.name(vote)), offer)
    seats = slips.seated(game, seats, blank)
    if len(voting) > most:
        text = _(
            "{game} has {most} players at most, and this game has {n}. "
            "Check the spelling, and give each table its own game number.",
            game=_(party.TITLE),
            most=most,
            n=len(voting),
        )
        game.page.refuse(*game.named.get(voting[most], (game.first, "voter")), text)
        return None
    track = game.track or (blank.track if blank else party.USUAL_TRACK)
    ties = game.ties or (blank.ties if blank else party.USUAL_TIES)
    only = [player for player in seats if blank and player in blank.voting_only]
    return party.opening(seats, (), track, ties, only)


def _photo(pictures: Pictures, ballots: list[Ballot]) -> int:
    found: set[int] = set()
    for row, number, *_vote in ballots:
        found.update(pictures.places(row))
        if len(found) > 1:
            pictures.page.refuse(row, "photo", _("round {n} can have only one photo.", n=number))
            break
    return min(found) if found else pictures.unnamed(ballots[0].row)

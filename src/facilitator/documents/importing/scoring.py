"""A written game -> its points, by the rules. Untidy play is kept, with a warning."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise, permutations

from facilitator.documents.importing import slips
from facilitator.documents.importing.roster import Roster
from facilitator.documents.importing.tags import Pictures
from facilitator.documents.importing.written import Written
from facilitator.phrases import listed, plural
from facilitator.rules import bluff, party
from facilitator.rules.common import Ending, Limits, leaders
from facilitator.tabular import Row
from facilitator.views.words import TITLES
from facilitator.workshop.records import BluffGame, Game, PartyGame
from facilitator.workshop.sheets import Entry, SheetTurn


def scored(game: Written, blank: Game | None, pictures: Pictures, roster: Roster) -> Entry | None:
    """`blank` is the table on paper that the sheet fills. It supplies what the sheet leaves out."""
    if game.kind == "bluff":
        entry = _bluff(game, blank if isinstance(blank, BluffGame) else None, pictures, roster)
    else:
        entry = _party(game, blank if isinstance(blank, PartyGame) else None, pictures, roster)
    if entry:
        entry.table = blank.table if blank else game.table or _usual_table(game, roster)
        entry.label, entry.digest, entry.players = game.label_hash, game.digest, tuple(game.named)
        if game.status == "playing" and not blank and entry.ending:
            entry.ending = entry.ending if entry.ending.status == "finished" else None
    return entry


def _usual_table(game: Written, roster: Roster) -> int:
    """The table at which most of these players sit."""
    named = game.named.keys() - {roster.state.trainer}
    for number, seats in enumerate(roster.state.tables, 1):
        if 2 * len(named & set(seats)) > len(named):
            return number
    return 1


def _bluff(
    game: Written, blank: BluffGame | None, pictures: Pictures, roster: Roster
) -> Entry | None:
    judge = game.judge or (blank.opening.judge if blank else None)
    tags = [pictures.tag(line) for line in game.lines]
    if judge is None:
        if not any(row["judge"] for row in game.rows):
            game.page.refuse(game.first, "judge", "it is empty. Who judged this game?")
        return None
    if not game.judge and judge in game.named:
        problem = f"{roster.name(judge)} was this table’s judge. If not, say who was."
        game.page.refuse(*game.named[judge], problem)
        return None
    seats = game.seats or (list(blank.opening.seats) if blank else [])
    if blank and judge != blank.opening.judge:
        started = blank.opening.judge
        # A trainer who judges is likely to sign with their own name.
        signed = started == roster.state.trainer and judge < 0 and not game.origin
        offer = slips.suggest(game, judge, [started] if signed else [], roster)
        text = f"the console had {roster.name(started)} as judge; the sheet counts."
        game.page.warn(game.first, "judge", text + slips.question(offer), offer)
        if started == roster.state.trainer and started not in game.named:
            seats = [judge if seat == started else seat for seat in seats if seat != judge]
    seats = seats or _speaking_order(game)
    seats = _seated(game, seats if judge in seats else [judge, *seats], blank, bluff.LIMITS, roster)
    target, turns_each = game.target or bluff.USUAL_TARGET, game.turns_each
    if blank and not game.target and not game.turns_each:
        target, turns_each = blank.opening.target, blank.opening.turns_each
    rules = bluff.opening(seats, judge, target, turns_each)
    entry = Entry(rules, 1, pictures.photos, new_details=pictures.new_details)

    won: Row | None = None
    for line, tag in zip(game.lines, tags, strict=True):
        ruling, name = line.ruling, roster.name(line.ruling.speaker)
        if won:
            _unpaid(game, line.row, f"the game was over in row {won.number}")
            ruling = ruling._replace(speaker_points=0, challenger_points=0)
        elif turns_each and rules.turns_used.get(ruling.speaker, 0) >= turns_each:
            _unpaid(game, line.row, f"{name} has already had {plural(turns_each, 'turn')}")
            ruling = ruling._replace(speaker_points=0, challenger_points=0)
        elif rules.speaker not in (None, ruling.speaker) and not game.origin:
            due = roster.name(rules.current_speaker())
            text = f"it was {due}’s turn, but {name} spoke. The row is kept."
            game.page.warn(line.row, "speaker", text)
        entry.turns.append(
            SheetTurn(ruling, line.judge or judge, line.text, tag, line.declared_before)
        )
        if not won and {ruling.speaker, ruling.challenger or ruling.speaker} <= rules.scores.keys():
            rules = rules.after(ruling)
            if (ending := rules.ending()) and ending.status == "finished":
                won = line.row
    if not entry.turns or not rules.scores:
        return None
    # With equal turns, an export knows better: someone may have left before their last turn.
    finished = won or (turns_each and game.status == "finished")
    entry.ending = Ending("finished" if finished else "cut_short", leaders(rules.scores))
    if not finished:
        goal = "had all their turns" if turns_each else f"reached {plural(target, 'point')}"
        _unfinished(
            game, game.lines[-1].row, f"{'not everyone' if turns_each else 'nobody'} {goal}"
        )
    return entry


def _speaking_order(game: Written) -> list[int]:
    """The seats that explain the most turns, so that one skipped turn gives one warning."""
    spoken = [line.ruling.speaker for line in game.lines]
    first, *rest = dict.fromkeys(spoken) or [0]
    if len(rest) >= bluff.LIMITS.largest or not spoken:
        return list(dict.fromkeys(spoken))
    follows = Counter(pairwise(spoken))
    orders = ([first, *order] for order in permutations(rest))
    return max(orders, key=lambda order: sum(follows[pair] for pair in pairwise([*order, first])))


def _party(
    game: Written, blank: PartyGame | None, pictures: Pictures, roster: Roster
) -> Entry | None:
    if not game.ballots:
        return None
    voters = list(dict.fromkeys(ballot.voter for ballot in game.ballots))
    # Someone of this workshop who got a vote but has no row abstained. A new name may be a slip.
    silent = [vote for *_, vote in game.ballots if vote and vote > 0 and vote not in voters]
    seats = game.seats or list(blank.rules.seats if blank else dict.fromkeys(voters + silent))
    voting = {*seats, *voters}
    for row, _, _, vote in game.ballots:
        if vote and vote not in voting:
            offer = slips.suggest(game, vote, roster.look_alikes(vote, [*seats, *voters]), roster)
            text = (
                f"{roster.name(vote)} is not playing this game.{slips.question(offer)} "
                "Someone who never voted needs a row with an empty vote."
            )
            game.page.refuse(
                row, "vote", text, offer if game.named[vote][0].number == row.number else ()
            )
    seats = _seated(game, seats, blank, party.LIMITS, roster)
    if len(voting) > party.LIMITS.largest:
        extra = [player for player in seats if player in voting][party.LIMITS.largest]
        game.page.refuse(
            *game.named.get(extra, (game.first, "voter")),
            f"{party.TITLE} has {party.LIMITS.largest} players at most, and this game has "
            f"{len(voting)}. Check the spelling, and give each table its own game number.",
        )
        return None
    track = game.track or (blank.rules.track if blank else party.USUAL_TRACK)
    ties = game.ties or (blank.rules.ties if blank else party.USUAL_TIES)
    only = blank.rules.voting_only.intersection(seats) if blank else ()
    opening = party.opening(seats, (), track, ties, list(only))
    entry = Entry(opening, 1, pictures.photos)

    spaces, last = dict(opening.scores), 0
    won: int | None = None
    for round_, group in groupby(game.ballots, lambda ballot: ballot.round):
        ballots = list(group)
        row, cast = ballots[0].row, {ballot.voter: ballot.vote for ballot in ballots}
        if round_ != last + 1:
            text = f"there is no round {last + 1}, so this counts as round {len(entry.rounds) + 1}."
            game.page.warn(row, "round", text)
        # An export leaves out only those who were not in the round; on paper they abstained.
        votes = {p: cast.get(p) for p in seats if p in cast or not game.origin}
        if missing := [roster.name(p) for p in votes if p not in cast]:
            game.page.warn(row, "voter", f"round {round_} has no vote from {listed(missing)}.")
        drawer = seats[len(entry.rounds) % len(seats)]
        reveal = party.score(pictures.of_round(ballots), drawer, votes, ties)
        if won:
            text = f"the game was over in round {won}, so these votes count but move no pawn."
            game.page.warn(row, "", text)
            reveal = reveal._replace(moved=())
        for player in reveal.moved:
            spaces[player] += 1
        if not won and max(spaces.values()) >= track:
            won = round_
        entry.rounds.append(reveal)
        last = round_
    entry.ending = Ending("finished" if won else "cut_short", leaders(spaces))
    if not won:
        _unfinished(
            game, game.ballots[-1].row, f"no pawn went the {plural(track, 'space')} to FINISH"
        )
    return entry


def _seated(
    game: Written, seats: Sequence[int], blank: Game | None, limits: Limits, roster: Roster
) -> list[int]:
    """The seats, and after them anyone else whom the sheet names."""
    everyone = list(dict.fromkeys([*seats, *game.named]))
    if game.origin:
        return everyone
    known = list(blank.rules.seats if blank else roster.state.players)
    circles = [seat for seat in seats if seat > 0], [*seats, *known]
    for player, (row, column) in game.named.items():
        name = roster.name(player)
        if player < 0 and known:
            text = f"{name} is new to this workshop, and is added."
        elif player not in seats and (blank or game.seats):
            text = f"{name} was not seated at this table, and is added to the game."
        elif player not in seats and column == "challenger":
            text = f"{name} challenges but never speaks."
        else:
            continue
        offer = slips.suggest(game, player, roster.look_alikes(player, *circles), roster)
        game.page.warn(row, column, text + slips.question(offer), offer)
    if not limits.smallest <= len(everyone) <= limits.largest:
        game.page.warn(
            game.first,
            "",
            f"this game has {plural(len(everyone), 'person', 'people')}; {TITLES[game.kind]} is "
            f"for {limits.smallest} to {limits.largest}. Check how the names are spelt.",
        )
    return everyone


def _unpaid(game: Written, row: Row, why: str) -> None:
    game.page.warn(row, "", f"{why}, so this row counts in the rates but earns no points.")


def _unfinished(game: Written, row: Row, why: str) -> None:
    if not game.status:
        game.page.warn(row, "", f"the game ends here, but {why}. It is kept as cut short.")

"""What importing a sheet would do to a workshop. Nothing is written here."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from facilitator.documents.importing import edits
from facilitator.documents.importing import notes as noting
from facilitator.documents.importing.matching import NEARLY_ALL, Likeness, Match, match_games
from facilitator.documents.importing.notes import Note, Notes, Page, SheetError
from facilitator.documents.importing.photos import Finder
from facilitator.documents.importing.reading import check_limits, read_games
from facilitator.documents.importing.roster import Roster, TooManyPlayers
from facilitator.documents.importing.scoring import scored
from facilitator.documents.importing.tags import Pictures
from facilitator.documents.importing.written import Written
from facilitator.errors import InputError
from facilitator.phrases import listed
from facilitator.rules.bluff import Bluff
from facilitator.tabular import Table
from facilitator.workshop import sheets
from facilitator.workshop.naming import MAX_PLAYERS
from facilitator.workshop.records import BluffGame, Game
from facilitator.workshop.sheets import Entry
from facilitator.workshop.state import State

Action = Literal["add", "fill", "replace", "skip"]

HUGE = 5000  # rows; a smaller sheet is read whole, so that all its problems come at once


class Step(NamedTuple):
    action: Action
    written: Written
    entry: Entry
    number: int | None = None  # of the workshop's game


@dataclass
class Plan:
    roster: Roster
    steps: list[Step] = field(default_factory=list)
    withdrawn: list[int] = field(default_factory=list)
    warnings: list[Note] = field(default_factory=list)

    @property
    def entries(self) -> list[Entry]:
        return [step.entry for step in self.steps if step.action != "skip"]

    @property
    def replaced(self) -> list[Step]:
        return [step for step in self.steps if step.action == "replace"]

    @property
    def simulated(self) -> bool:
        return any(step.written.simulated for step in self.steps)


def make_plan(
    tables: Sequence[tuple[str, Table]],
    finder: Finder,
    *,
    replace: bool,
    new: bool = False,
    turn_ids: Sequence[int | None] | None = None,
) -> Plan:
    """Raises SheetError with every problem. A correction is planned even without `replace`.

    For the copied ticks of one game, `turn_ids` says which of its turns each line was.
    """
    state, notes, name = finder.state, Notes(), tables[0][1].name
    plan = Plan(Roster(state))
    several = sum(bool(table.rows) for _, table in tables) > 1
    too_many = InputError(
        f"With {name}, the workshop would pass its limit of {MAX_PLAYERS} players."
    )
    try:
        for _, table in tables:
            if len(table.rows) > HUGE:
                check_limits(Page(table, notes, several), Roster(state))
        if notes.problems:
            raise SheetError(name, noting.in_order(notes.problems))
        games = [
            game
            for kind, table in tables
            for game in read_games(kind, Page(table, notes, several), plan.roster)
        ]
    except TooManyPlayers:
        raise too_many from None
    if games and all(game.origin == games[0].origin != "" for game in games):
        games.sort(key=lambda game: (len(game.label), game.label))  # a workbook has two tabs
    likenesses = [Likeness(game, finder) for game in games]
    matches = match_games(likenesses, state, replace)
    seen: dict[object, Written] = {}
    for place, game in enumerate(games):
        twin = seen.setdefault((game.digest, tuple(game.named)), game)
        if twin is game:
            plan.steps += _step(
                likenesses[place], matches.get(place), plan.roster, replace, turn_ids
            )
        else:
            game.page.warn(
                game.first, "", f"this repeats tab “{twin.page.tab}”, so it is left out."
            )
    _check_marks(plan, state, new)
    if notes.problems:
        raise SheetError(name, noting.in_order(notes.problems))
    if not plan.steps:
        raise InputError(f"{name} has its headings, but no turns or votes under them.")
    joining = {player for entry in plan.entries for player in entry.opening.seats if player < 0}
    if len(state.players) + len(joining) > MAX_PLAYERS:
        raise too_many
    _withdraw(plan, finder)
    plan.warnings = noting.in_order(notes.warnings)
    return plan


def _step(
    likeness: Likeness,
    match: Match | None,
    roster: Roster,
    replace: bool,
    turn_ids: Sequence[int | None] | None,
) -> list[Step]:
    written, state, page = likeness.written, likeness.state, likeness.written.page
    game = match.game if match else None
    if game and game.number in state.sheets:
        blank = state.sheets[game.number].blank
    else:
        blank = game if game and game.awaits_sheet else None
    warned = len(page.notes.warnings)
    entry = scored(written, blank, Pictures(written, blank, likeness.finder), roster)
    if entry is None:
        return []
    if isinstance(game, BluffGame) and sheets.from_paper(state, game):
        edits.carry_over(entry, game, likeness.finder, turn_ids)
    if match is None or game is None:
        game = _played_live(likeness)
        if game is None or not _unchanged(entry, game, state):
            if game:
                text = f"this looks like game {game.number}, which was played here. Both are kept."
                page.warn(written.first, "", text)
            return [Step("add", written, entry)]
    elif game.awaits_sheet:
        entry.number = game.number
        return [Step("fill", written, entry, game.number)]
    elif not _unchanged(entry, game, state) and (
        not match.same or (replace and _gains_a_picture(entry, game, state))
    ):
        if sheets.from_paper(state, game):
            entry.number = game.number
            entry.table = entry.table if blank or written.table else game.table
            if written.origin == state.uuid:
                entry.label = state.sheets[game.number].label
            if entry.dropped:
                turns = f"turn{'s' if entry.dropped[1:] else ''} {listed(entry.dropped)}"
                text = f"this drops what was changed under Review in {turns} of game {game.number}."
                page.warn(written.first, "", text)
            return [Step("replace", written, entry, game.number)]
        del page.notes.warnings[warned:]
        text = f"this differs from game {game.number}, which was played here and stays as it is."
        page.warn(written.first, "", text)
        return [Step("skip", written, entry, game.number)]
    del page.notes.warnings[warned:]
    return [Step("skip", written, entry, game.number)]


def _played_live(likeness: Likeness) -> Game | None:
    """A game of the console's that the sheet seems to be a copy of."""
    state = likeness.state
    if likeness.written.origin:
        return None
    for sitting in state.sittings.values():
        for game in state.games_of(sitting):
            live = game.moves and not sheets.from_paper(state, game)
            if not (live and likeness.same_people(game) and likeness.photo(game)):
                continue
            if likeness.judge(game) or likeness.moves(game) >= NEARLY_ALL:
                return game
    return None


def _unchanged(entry: Entry, game: Game, state: State) -> bool:
    """Whether the workshop's game is already just what the entry would make of it."""
    opening = entry.opening
    ids: dict[int | None, str] = {place: photo.id for place, photo in enumerate(entry.photos)}
    stored: dict[int | None, str] = {card: state.cards[card].photo_id for card in game.cards}
    if (entry.ending, entry.table, opening.seats) != (game.ending, game.table, game.rules.seats):
        return False
    if isinstance(game, BluffGame):
        if not isinstance(opening, Bluff) or opening[:4] != game.opening[:4]:
            return False
        turns = [entry.reviewed.get(place, turn) for place, turn in enumerate(entry.turns)]
        mine = [(t.ruling, t.judge, t.text, t.tag.detail, ids.get(t.tag.card)) for t in turns]
        return set(ids.values()) == set(stored.values()) and mine == [
            (t.ruling, t.judge, t.text, t.tag.detail, stored.get(t.tag.card)) for t in game.turns
        ]
    return opening[:3] == game.rules[:3] and [
        (ids[r.photo], r.votes, r.moved) for r in entry.rounds
    ] == [(stored[r.photo], r.votes, r.moved) for r, _ in game.rounds]


def _gains_a_picture(entry: Entry, game: Game, state: State) -> bool:
    lacking = sum(not state.cards[card].width for card in game.cards)
    return sum(not photo.width for photo in entry.photos) < lacking


def _check_marks(plan: Plan, state: State, new: bool) -> None:
    """Simulated games never pass for real ones."""
    simulated = plan.simulated if new else state.simulated
    for action, game, _, _ in plan.steps:
        if action == "skip" or game.simulated == simulated:
            continue
        if game.simulated:
            text = "this game is simulated, and the workshop is real. Import it into a new file."
            game.page.refuse(game.first, "simulated", text)
        elif new:
            text = "this game is real, and others are simulated. Put them in separate sheets."
            game.page.refuse(game.first, "simulated", text)
        else:
            text = "this workshop is a rehearsal, so the game will count as simulated."
            game.page.warn(game.first, "", text)


def _withdraw(plan: Plan, finder: Finder) -> None:
    """Take out a game of the earlier sheet whose rows the corrected one has put in another."""
    state = finder.state
    batches = {state.sheets[step.number].batch for step in plan.replaced if step.number}
    claimed = {step.number for step in plan.steps}
    for number, sheet in state.sheets.items():
        game = state.games[number]
        if sheet.batch not in batches or number in claimed or sheets.in_the_room(state, game):
            continue
        for _, written, entry, replaced in plan.replaced:
            if replaced and sheets.from_paper(state, game):
                grown = len(entry.turns or entry.rounds) - state.games[replaced].moves
                if grown >= game.moves * NEARLY_ALL and _holds(Likeness(written, finder), game):
                    plan.withdrawn.append(number)
                    if isinstance(game, BluffGame) and any(t.reviewed for t in game.turns):
                        text = f"this drops what was changed under Review in game {number}."
                        written.page.warn(written.first, "", text)
                    break


def _holds(likeness: Likeness, game: Game) -> bool:
    if not likeness.same_people(game):
        return False
    if isinstance(game, BluffGame):
        return likeness.photo(game) and likeness.moves(game) >= NEARLY_ALL
    cast: dict[int, dict[int, int | None]] = {}
    for _, round_, voter, vote in likeness.written.ballots:
        cast.setdefault(round_, {})[voter] = vote
    return all(round_.reveal.votes in cast.values() for round_ in game.rounds)

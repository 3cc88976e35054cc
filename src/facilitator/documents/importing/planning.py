"""What importing a sheet would do to a workshop. Nothing is written here."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from facilitator.documents.importing import matching
from facilitator.documents.importing.notes import Note, Notes, Page, SheetError, in_order
from facilitator.documents.importing.parsed import NEARLY_ALL, ParsedGame
from facilitator.documents.importing.photos import Finder
from facilitator.documents.importing.reading import check_limits, read_games
from facilitator.documents.importing.roster import Roster, TooManyPlayers
from facilitator.documents.part import PaperPart
from facilitator.errors import InputError
from facilitator.language import N_, _, ngettext
from facilitator.phrases import listed
from facilitator.tabular import Table
from facilitator.workshop import sheets
from facilitator.workshop.naming import MAX_PLAYERS
from facilitator.workshop.records import Game
from facilitator.workshop.sheets import Entry
from facilitator.workshop.state import State

Action = Literal["add", "fill", "replace", "skip"]

HUGE = 5000  # rows; a smaller sheet is read whole, so that all its problems come at once


class Step(NamedTuple):
    action: Action
    parsed: ParsedGame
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
        return any(step.parsed.simulated for step in self.steps)


def make_plan(
    tables: Sequence[tuple[PaperPart, Table]], finder: Finder, *, replace: bool, new: bool
) -> Plan:
    """Raises SheetError with every problem. A correction is planned even without `replace`."""
    state, notes, name = finder.state, Notes([], []), tables[0][1].name
    plan = Plan(Roster(state))
    several = sum(bool(table.rows) for _part, table in tables) > 1
    pages = [(part, Page(table, notes, several)) for part, table in tables]
    limit = N_("With {name}, the workshop would pass its limit of {most} players.")
    too_many = InputError(_(limit, name=name, most=MAX_PLAYERS))
    try:
        for part, page in pages:
            if len(page.table.rows) > HUGE:
                check_limits(part, page, Roster(state))
        if notes.problems:
            raise SheetError(name, notes.problems)
        games = [g for part, page in pages for g in read_games(part, page, plan.roster, finder)]
    except TooManyPlayers:
        raise too_many from None
    if games and all(game.origin == games[0].origin != "" for game in games):
        games.sort(key=lambda game: (len(game.label), game.label))  # a tab for each kind of game
    matches = matching.match_games(games, state, replace)
    seen: dict[object, ParsedGame] = {}
    for place, game in enumerate(games):
        twin = seen.setdefault((game.digest, tuple(game.named)), game)
        if twin is not game:
            game.warn(_("this repeats tab “{tab}”, so it is left out.", tab=twin.page.tab))
        elif step := _step(game, matches.get(place), replace):
            plan.steps.append(step)
    _check_marks(plan, state, new)
    if notes.problems:
        raise SheetError(name, notes.problems)
    if not plan.steps:
        raise InputError(_("{name} has its headings, but no moves under them.", name=name))
    joining = {player for entry in plan.entries for player in entry.seats if player < 0}
    if len(state.players) + len(joining) > MAX_PLAYERS:
        raise too_many
    _withdraw(plan, state)
    plan.warnings = in_order(notes.warnings)
    return plan


def _step(parsed: ParsedGame, match: matching.Match | None, replace: bool) -> Step | None:
    state, warnings = parsed.state, parsed.page.notes.warnings
    game = match.game if match else None
    blank = game if game and game.awaits_sheet else None
    if game and game.number in state.sheets:
        blank = state.sheets[game.number].blank
    earlier = game if game and sheets.from_paper(state, game) else None
    warned, entry = len(warnings), _scored(parsed, blank, earlier)
    if entry is None:
        return None
    lacking = sum(not state.cards[card].width for card in game.cards) if game else 0
    gains = sum(not photo.width for photo in entry.photos) < lacking  # a picture
    if match is None or game is None:
        game = matching.played_live(parsed)
        if game is None or not _unchanged(entry, game, state):
            if game:
                text = N_("this looks like game {n}, which was played here. Both are kept.")
                parsed.warn(_(text, n=game.number))
            return Step("add", parsed, entry)
    elif game.awaits_sheet:
        entry.number = game.number
        return Step("fill", parsed, entry, game.number)
    elif not _unchanged(entry, game, state) and (not match.same or (replace and gains)):
        if earlier:
            return _replacing(parsed, entry, game, keep_table=not (blank or parsed.table))
        del warnings[warned:]
        text = N_("this differs from game {n}, which was played here and stays as it is.")
        parsed.warn(_(text, n=game.number))
        warned += 1
    del warnings[warned:]
    return Step("skip", parsed, entry, game.number)


def _scored(parsed: ParsedGame, blank: Game | None, earlier: Game | None) -> Entry | None:
    if entry := PaperPart.of(parsed.kind.name).score(parsed, blank, earlier):
        entry.table = blank.table if blank else parsed.table or _usual_table(parsed)
        entry.label, entry.digest = parsed.label_hash, parsed.digest
        entry.players = tuple(parsed.named)
        if parsed.status == "playing" and not blank and not entry.finished:
            entry.ending = None
    return entry


def _usual_table(parsed: ParsedGame) -> int:
    """The table at which most of these players sit."""
    named, tables = parsed.named.keys() - {parsed.state.trainer}, parsed.state.tables
    return next((n for n, t in enumerate(tables, 1) if 2 * len(named & set(t)) > len(named)), 1)


def _replacing(parsed: ParsedGame, entry: Entry, game: Game, keep_table: bool) -> Step:
    entry.number, entry.table = game.number, game.table if keep_table else entry.table
    if parsed.origin == parsed.state.uuid:
        entry.label = parsed.state.sheets[game.number].label
    if entry.dropped:
        text = ngettext(
            "this drops what was changed under Review in turn {turns} of game {game}.",
            "this drops what was changed under Review in turns {turns} of game {game}.",
            len(entry.dropped),
            turns=listed(entry.dropped),
            game=game.number,
        )
        parsed.warn(text)
    return Step("replace", parsed, entry, game.number)


def _unchanged(entry: Entry, game: Game, state: State) -> bool:
    """Whether the workshop's game is already just what the entry would make of it."""
    same = (entry.ending, entry.table, entry.seats) == (game.ending, game.table, game.seats)
    return same and entry.same_as(state, game)


def _check_marks(plan: Plan, state: State, new: bool) -> None:
    """Simulated games never pass for real ones."""
    simulated = plan.simulated if new else state.simulated
    for game in (step.parsed for step in plan.steps if step.action != "skip"):
        if game.simulated and not simulated:
            text = _("this game is simulated, and the workshop is real. Import it into a new file.")
            game.page.refuse(game.first, "simulated", text)
        elif simulated and not game.simulated and new:
            text = _("this game is real, and others are simulated. Put them in separate sheets.")
            game.page.refuse(game.first, "simulated", text)
        elif simulated and not game.simulated:
            game.warn(_("this workshop is a rehearsal, so the game will count as simulated."))


def _withdraw(plan: Plan, state: State) -> None:
    """Take out a game of the earlier sheet whose rows the corrected one has put in another."""
    batches = {state.sheets[step.number].batch for step in plan.replaced if step.number}
    claimed = {step.number for step in plan.steps}
    for number, sheet in state.sheets.items():
        game = state.games[number]
        if sheet.batch not in batches or number in claimed or sheets.in_the_room(state, game):
            continue
        for _action, parsed, entry, was in plan.replaced if sheets.from_paper(state, game) else ():
            grown = was and len(entry.moves) - state.games[was].moves >= game.moves * NEARLY_ALL
            if grown and matching.same_people(parsed, game) and parsed.holds(game):
                plan.withdrawn.append(number)
                if sheets.edited(state, game):
                    text = _("this drops what was changed under Review in game {n}.", n=number)
                    parsed.warn(text)
                break

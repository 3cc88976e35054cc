"""A sheet's rows -> its games, as they were written down."""

from collections.abc import Iterator
from contextlib import suppress

from facilitator.decks.model import MAX_STATEMENT
from facilitator.documents.importing.cells import DASHES, plain_number
from facilitator.documents.importing.notes import Page, quoted
from facilitator.documents.importing.parsed import ParsedGame
from facilitator.documents.importing.photos import Finder
from facilitator.documents.importing.roster import Roster, TooManyPlayers
from facilitator.documents.part import PaperPart
from facilitator.errors import RuleError
from facilitator.language import _
from facilitator.tabular import Row, fill_down
from facilitator.workshop.naming import MAX_PLAYERS, clean_text

_NO_NUMBER = {*DASHES, "?", "n/a", "na", "nan", "inf", "infinity", "null", "none"}


def check_limits(part: PaperPart, page: Page, roster: Roster) -> None:
    """A quick look at names and statements, so that a huge sheet is not first read to its end."""
    for column in page.table.headings.keys() & {"statement", *part.sheet.someone}:
        for text, row in {row[column]: row for row in reversed(page.table.rows)}.items():
            if column != "statement":
                page.cell(row, column, roster.typed)
            elif len(text) > MAX_STATEMENT:
                page.cell(row, column, clean_text)
    if len(roster.state.players) + len(roster.newcomers) > MAX_PLAYERS:
        raise TooManyPlayers


def read_games(part: PaperPart, page: Page, roster: Roster, finder: Finder) -> Iterator[ParsedGame]:
    sheet = part.sheet
    whole = sheet.completed(page, fill_down(_whole_rows(page), sheet.keys), roster)
    groups = sheet.grouped(page, whole)
    for (origin, _table, _label), rows in groups.items():
        # Ahead of the other cells, so that someone called Nobody is known to be a player.
        for name in dict.fromkeys(row[column] for row in rows for column in sheet.someone):
            with suppress(RuleError):
                (roster.player if origin else roster.typed)(name)
    for (_origin, _table, label), rows in groups.items():
        moves = [row for row in rows if any(row[column] for column in sheet.move_columns)]
        if not moves:
            page.warn(rows[0], "", _("game {n} has no moves, so it is left out.", n=label[:20]))
            continue
        if label.startswith("#") or label in _NO_NUMBER:
            page.refuse(rows[0], "game", _("{text} is not a game’s number.", text=quoted(label)))
        game = sheet(part.kind, page, rows, roster, finder)
        game.read(moves)
        yield game


def _whole_rows(page: Page) -> Iterator[Row]:
    for row in page.table.rows:
        if row.ragged:
            advice = _("Put quotation marks round text that has a comma in it.")
            page.refuse(row, "", " ".join([_("there are more cells than headings."), advice]))
        else:
            row.cells.update(game=plain_number(row["game"]), table=plain_number(row["table"]))
            yield row

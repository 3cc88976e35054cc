"""“Did you mean?”: whom a name on a sheet may stand for, and the cells that would then change."""

from collections.abc import Sequence

from facilitator.documents.importing.columns import join_list, split_list
from facilitator.documents.importing.notes import Suggestion
from facilitator.documents.importing.roster import Roster
from facilitator.documents.importing.written import Written

_NAME_COLUMNS = ("judge", "speaker", "challenger", "voter", "vote")


def suggest(game: Written, player: int, meant: Sequence[int], roster: Roster) -> list[Suggestion]:
    """Only this game's cells: at another table, the same name may be spelt rightly."""
    return [
        Suggestion(roster.name(player), name, _cells(game, player, name, roster))
        for name in map(roster.name, meant)
    ]


def question(suggestions: Sequence[Suggestion]) -> str:
    """A sentence to follow another, if there is anything to suggest."""
    return f" Did you mean {' or '.join(s.meant for s in suggestions)}?" if suggestions else ""


def _cells(
    game: Written, player: int, meant: str, roster: Roster
) -> tuple[tuple[str, int, str, str], ...]:
    table, cells = game.page.table, []
    columns = [column for column in _NAME_COLUMNS if column in table.headings]
    for row in game.rows:
        changed = {column: meant for column in columns if roster.read_as(row[column]) == player}
        seats = split_list(row["seats"], ";" if ";" in row["seats"] else ",")
        if player in map(roster.read_as, seats):
            mended = (meant if roster.read_as(seat) == player else seat for seat in seats)
            changed["seats"] = join_list(dict.fromkeys(mended))
        cells += [(table.sheet, row.number, *change) for change in changed.items()]
    return tuple(cells)

"""Names that do not fit a table: a warning, "Did you mean?", and the cells that would change."""

from collections.abc import Iterator, Mapping, Sequence

from facilitator.documents.importing.cells import join_list, split_list
from facilitator.documents.importing.notes import Suggestion
from facilitator.documents.importing.parsed import ParsedGame
from facilitator.language import N_, _, ngettext
from facilitator.workshop.records import Game


def seated(
    game: ParsedGame, seats: Sequence[int], blank: Game | None, odd: Mapping[str, str] | None = None
) -> list[int]:
    """The seats, and after them anyone else whom the sheet names.

    `odd` has the warning for someone without a seat, by the column that first names them.
    """
    everyone, roster = list(dict.fromkeys([*seats, *game.named])), game.roster
    if game.origin:
        return everyone
    known = list(blank.seats if blank else game.state.players)
    circles = [seat for seat in seats if seat > 0], [*seats, *known]
    for player, (row, column) in game.named.items():
        if player < 0 and known:
            text = N_("{name} is new to this workshop, and is added.")
        elif player not in seats and (blank or game.seats):
            text = N_("{name} was not seated at this table, and is added to the game.")
        elif player in seats or not (text := (odd or {}).get(column, "")):
            continue
        offer = suggest(game, player, roster.look_alikes(player, *circles))
        game.page.warn(row, column, _(text, name=roster.name(player)), offer)
    least, most = game.kind.limits
    if not least <= len(everyone) <= most:
        text = ngettext(
            "this game has {n} person; {game} is for {least} to {most}.",
            "this game has {n} people; {game} is for {least} to {most}.",
            len(everyone),
            game=_(game.kind.title),
            least=least,
            most=most,
        )
        game.warn(" ".join([text, _("Check how the names are spelt.")]))
    return everyone


def suggest(game: ParsedGame, player: int, meant: Sequence[int]) -> list[Suggestion]:
    """Only this game's cells: at another table, the same name may be spelt rightly."""
    written, names = game.roster.name(player), map(game.roster.name, meant)
    return [Suggestion(written, name, tuple(_cells(game, player, name))) for name in names]


def _cells(game: ParsedGame, player: int, meant: str) -> Iterator[tuple[str, int, str, str]]:
    tab, read_as = game.page.table.sheet, game.roster.read_as
    for row in game.rows:
        for column in (*game.someone, *game.maybe_nobody):
            if read_as(row[column]) == player:
                yield tab, row.number, column, meant
        seats = split_list(row["seats"], or_commas=True)
        if player in map(read_as, seats):
            mended = (meant if read_as(seat) == player else seat for seat in seats)
            yield tab, row.number, "seats", join_list(dict.fromkeys(mended))

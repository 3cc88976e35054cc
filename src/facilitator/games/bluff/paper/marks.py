"""What ticks and crosses mean on one score sheet. The same x is yes to some, and no to others."""

from collections.abc import Sequence
from contextlib import suppress

from facilitator.documents.importing.cells import DASHES
from facilitator.documents.importing.notes import Page, quoted
from facilitator.errors import InputError
from facilitator.games.bluff.paper.cells import intent_word
from facilitator.language import N_, _
from facilitator.tabular import Mark, Row, mark, yes_no

_COLUMNS = ("true", "bluff")
_CROSSES = (Mark.X, Mark.CROSS)
_HOW_READ = {
    None: N_("{mark} could mean yes or no on this sheet. Write yes or no in its place."),
    True: N_("{mark} is read as yes, here and below. If it means no, write no in its place."),
    False: N_("{mark} is read as no, here and below, because this sheet has ticks for yes."),
}


def settle_marks(page: Page, games: Sequence[Sequence[Row]]) -> None:
    """Write yes or no in place of each mark that needs the rest of the sheet to be understood."""
    rows = [row for game in games for row in game]
    for row in rows:  # one cell merged across the ruling's columns speaks for each of them
        for column, source in row.merged.items():
            if column in _COLUMNS and source in (*_COLUMNS, "challenger"):
                row.cells[column] = row[source]
    texts = {column: {row[column] for row in rows} - {""} for column in _COLUMNS}
    kinds = {text: _kind(text) for column in _COLUMNS for text in texts[column]}
    used = {column: {kinds[text] for text in texts[column]} for column in _COLUMNS}
    french = any(text.casefold() in ("n", "non") for text in kinds)
    meant: dict[tuple[str, str], bool | None] = {}
    for column, other in (_COLUMNS, _COLUMNS[::-1]):
        paired = {kinds.get(row[other]) for row in rows if kinds.get(row[column]) in _CROSSES}
        for text in texts[column]:
            if (kind := kinds[text]) in _CROSSES:
                meant[column, text] = _cross(kind, used[column], used[other], paired)
            elif text in ("o", "O"):  # oui, or a nought, or the circle that is a tick in Japan
                meant[column, text] = french or None
            elif text in DASHES and "+" in kinds:
                meant[column, text] = False
    doubtful = any(used[column] >= {Mark.X, Mark.YES} for column in _COLUMNS)
    if meant:
        _rewrite(page, games, meant, kinds, doubtful)
    if "false" in page.table.headings:
        for row in rows:
            _read_false_column(page, row)


def _kind(text: str) -> Mark | None:
    if (word := intent_word(text)) is not None:
        return Mark.YES if word else Mark.NO
    return mark(text)


def _cross(
    kind: Mark | None, own: set[Mark | None], other: set[Mark | None], paired: set[Mark | None]
) -> bool | None:
    """What a cross means, by the marks in its own column, in the other, and in its own rows."""
    affirming = {Mark.TICK, Mark.YES}
    if own & affirming and Mark.NO not in own:  # nothing else here could mean no
        return None if kind is Mark.X and Mark.TICK not in own else False
    if Mark.TICK in own:
        return False if kind is Mark.CROSS else None
    if Mark.TICK in other and Mark.NO not in own:
        crossed = Mark.NO not in other and other.intersection(_CROSSES)
        # A true statement is no bluff, so a cross that always has a tick beside it is a no.
        return False if crossed or paired == {Mark.TICK} else None
    if kind is Mark.CROSS:
        return False if Mark.YES in own else None
    return None if Mark.CROSS in own | other else True


def _rewrite(
    page: Page,
    games: Sequence[Sequence[Row]],
    meant: dict[tuple[str, str], bool | None],
    kinds: dict[str, Mark | None],
    doubtful: bool,
) -> None:
    told: set[bool] = set()
    for game in games:
        affirmed = any(kinds.get(row[c]) in (Mark.TICK, Mark.YES) for row in game for c in _COLUMNS)
        for row in game:
            both = all(kinds.get(row[column]) is Mark.X for column in _COLUMNS)
            for column in _COLUMNS:
                if (column, text := row[column]) not in meant:
                    continue
                answer, is_x = meant[column, text], kinds[text] is Mark.X
                if answer is False and is_x and not affirmed:
                    answer = None  # another hand may have filled in this game
                row.cells[column] = "yes" if answer else "no"
                if answer is None:
                    page.refuse(row, column, _(_HOW_READ[None], mark=quoted(text)))
                elif is_x and (not answer or doubtful or both) and answer not in told:
                    told.add(answer)
                    page.warn(row, column, _(_HOW_READ[answer], mark=quoted(text)))


def _read_false_column(page: Page, row: Row) -> None:
    """The printed sheet has a box for true and a box for false, and some people type both."""
    false = page.cell(row, "false", yes_no)
    with suppress(InputError):  # the true column is refused where it is read
        if false and yes_no(row["true"]):
            page.refuse(row, "false", _("a statement cannot be marked both true and false."))
        elif false:
            row.cells["true"] = "no"

"""Carrying what was edited under Review into the corrected sheet of the same game.

Truth, intent, words and tag are taken one by one: where the new sheet says what the earlier one
said, the edit stands; where the sheet has changed, the sheet counts.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from rapidfuzz.distance import Levenshtein

from facilitator.decks.keys import stem_key
from facilitator.documents.importing.photos import Finder
from facilitator.games.bluff.paper.entry import BluffEntry, SheetTurn
from facilitator.games.bluff.paper.sheet import ScoreSheet
from facilitator.games.bluff.records import BluffGame, Turn, as_entered
from facilitator.workshop.records import GUESSES, OTHER, SPOT, WHOLE, Tag

_GONE = -1  # the place of a photo that the corrected game is not played on
# What a line is known by. Each is tried on the lines that those before it left unmatched.
_SIGNS: tuple[Callable[[SheetTurn], object], ...] = (
    lambda line: (line.ruling[:5], line.text, line.tag.detail),
    lambda line: line.text or line.ruling.speaker,
    lambda line: line.ruling.speaker,
    lambda line: (line.ruling[1:5], line.text, line.tag.detail),
)


def carry_over(sheet: ScoreSheet, entry: BluffEntry, game: BluffGame) -> None:
    """Fill in `entry.reviewed` and `entry.dropped`."""
    if not any(turn.reviewed for turn in game.turns):
        return
    places = _places(entry, game, sheet.finder)

    def as_line(turn: Turn) -> SheetTurn:
        tag = turn.tag._replace(card=places[turn.tag.card])
        return SheetTurn(turn.ruling, turn.judge, turn.text, tag, turn.declared_before)

    earlier = [as_line(turn) for turn in as_entered(sheet.state, game)[: game.moves]]
    if "copied_from" in sheet.page.table.headings:
        place_of = {line.row["copied_from"]: place for place, line in enumerate(sheet.lines)}
    else:
        place_of = {str(game.turns[old].id): new for old, new in _lined_up(earlier, entry.moves)}

    for number, (turn, before) in enumerate(zip(game.turns, earlier, strict=True), 1):
        edited, was = as_line(turn), _editable(before)
        if turn.matched_by in GUESSES:  # nobody's edit, and it can be guessed again
            edited = edited._replace(tag=before.tag)
        edits = {part: value for part, value in _editable(edited).items() if value != was[part]}
        place = place_of.get(str(turn.id))
        if place is None or not entry.moves[place].ruling.is_statement:
            entry.dropped += [number] if edits else []
            continue
        line = entry.moves[place]
        now = _editable(line)
        kept = {part: value for part, value in edits.items() if now[part] == was[part]}
        if "tag" in kept and not _fits(edited.tag, entry, sheet.finder):
            del kept["tag"]
        now |= kept
        if kept:
            ruling = line.ruling._replace(truth=now["truth"], intent=now["intent"])
            entry.reviewed[place] = line._replace(ruling=ruling, text=now["text"], tag=now["tag"])
        if any(now[part] != value for part, value in edits.items()):
            entry.dropped.append(number)


def _editable(line: SheetTurn) -> dict[str, Any]:
    ruling = line.ruling
    return {"truth": ruling.truth, "intent": ruling.intent, "text": line.text, "tag": line.tag}


def _lined_up(
    old: Sequence[SheetTurn], new: Sequence[SheetTurn], sign: int = 0
) -> Iterator[tuple[int, int]]:
    """The places of each line that both sheets have, changed or not."""
    if sign == len(_SIGNS) or not (old and new):
        return
    keys = ([repr(_SIGNS[sign](line)) for line in lines] for lines in (old, new))
    i = j = 0
    for a, b, size in Levenshtein.editops(next(keys), next(keys)).as_matching_blocks():
        yield from ((i + c, j + d) for c, d in _lined_up(old[i:a], new[j:b], sign + 1))
        yield from ((a + step, b + step) for step in range(size))
        i, j = a + size, b + size


def _places(entry: BluffEntry, game: BluffGame, finder: Finder) -> dict[int | None, int | None]:
    """Each of the game's cards -> its place among the entry's photos."""
    places: dict[int | None, int | None] = {None: None}
    for card in (finder.state.cards[key] for key in game.cards):
        same = (
            place
            for place, photo in enumerate(entry.photos)
            if photo.id == card.photo_id
            or (not card.width and stem_key(photo.name) == stem_key(card.name))
        )
        places[card.id] = next(same, _GONE)
    return places


def _fits(tag: Tag, entry: BluffEntry, finder: Finder) -> bool:
    if tag.card == _GONE:
        return False
    if tag.card is None or tag.detail in (None, WHOLE, OTHER, SPOT):
        return True
    key = {detail.id for detail in finder.key(entry.photos[tag.card])}
    return tag.detail in key or (tag.card, tag.detail) in entry.new_details

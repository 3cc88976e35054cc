"""A parsed score sheet -> its points, by the rules; and writing that into a workshop."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise, permutations
from typing import Any, NamedTuple, get_args

from facilitator.documents.importing import slips
from facilitator.documents.importing.tags import Pictures
from facilitator.games.bluff import commands, events, review
from facilitator.games.bluff.paper.sheet import ScoreSheet
from facilitator.games.bluff.records import BluffGame
from facilitator.language import N_, _, ngettext
from facilitator.rules import bluff
from facilitator.rules.common import Ending, cut_short
from facilitator.workshop import placing
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import GUESSES, MatchedBy, Tag
from facilitator.workshop.sheets import Entry, Ids
from facilitator.workshop.state import State


class SheetTurn(NamedTuple):
    ruling: bluff.Ruling
    judge: int
    text: str | None
    tag: Tag  # its card is a place in the entry's photos
    declared_before: bool
    matched_by: MatchedBy | None = None  # as an export has it; else the judge


@dataclass(kw_only=True)
class BluffEntry(Entry):
    kind = BluffGame.kind
    rules: bluff.Bluff
    reviewed: dict[int, SheetTurn] = field(default_factory=dict)  # by place, with Review's edits

    def started(self, ids: Ids, **shared: Any) -> events.Started:
        _seats, judge, target, turns_each = self.rules[:4]
        return events.Started(**shared, judge=ids[judge], target=target, turns_each=turns_each)

    def write(self, ledger: Ledger, game: BluffGame, ids: Ids, ending: Ending | None) -> None:
        for place, (ruling, judge, text, tag, declared, by) in enumerate(self.moves, 1):
            if ids[judge] != game.judge:
                ledger.emit(events.JudgeChanged(game.number, ids[judge]))
            ruling = ruling._replace(
                speaker=ids[ruling.speaker], challenger=ids.get(ruling.challenger)
            )
            end = ending if place == len(self.moves) else None
            commands.record_turn(ledger, game, ruling, text, _stored(tag, game), declared, end)
            turn = game.turns[-1]
            if by and turn.matched_by not in (None, by):  # so that a guess stays a guess
                found = placing.of(turn)._replace(matched_by=by, doubtful=by in GUESSES)
                placing.store(ledger, {game.number: [found]})

    def edit_again(self, ledger: Ledger, game: BluffGame) -> None:
        for place, edited in self.reviewed.items():
            which = ledger, game.number, game.turns[place].id
            review.set_truth(*which, edited.ruling.truth)
            review.set_intent(*which, edited.ruling.intent)
            review.set_text(*which, edited.text or "")
            review.set_tag(*which, _stored(edited.tag, game))

    def same_as(self, state: State, game: BluffGame) -> bool:
        def facts(turns: list[Any], photos: dict[int, str]) -> tuple[object, ...]:
            said = [
                (t.ruling, t.judge, t.text, t.tag.detail, photos.get(t.tag.card)) for t in turns
            ]
            return said, set(photos.values())

        turns = [self.reviewed.get(place, turn) for place, turn in enumerate(self.moves)]
        mine = facts(turns, {place: photo.id for place, photo in enumerate(self.photos)})
        theirs = facts(game.turns, {card: state.cards[card].photo_id for card in game.cards})
        return self.rules[:4] == game.opening[:4] and mine == theirs


def _stored(tag: Tag, game: BluffGame) -> Tag:
    return tag._replace(card=None if tag.card is None else game.cards[tag.card])


def scored(game: ScoreSheet, blank: BluffGame | None) -> BluffEntry | None:
    pictures = Pictures(game, blank)
    fit = pictures.gather(bluff.MOST_PHOTOS)
    tags = [pictures.tag(x.row, x.ruling.is_statement) if fit else Tag() for x in game.lines]
    if (rules := _opening(game, blank)) is None:
        return None
    turns, ending, won, warn = [], None, 0, game.page.warn
    for (row, ruling, judge, said, declared, spot), tag in zip(game.lines, tags, strict=True):
        name = game.roster.name(ruling.speaker)
        if ending or not rules.has_turn_left(ruling.speaker):
            warn(row, "", _unpaid(won, name, rules.turns_each or 0))
            ruling = ruling._replace(speaker_points=0, challenger_points=0)
        elif rules.speaker not in (None, ruling.speaker) and not game.origin:
            text = N_("it was {due}’s turn, but {name} spoke. The row is kept.")
            due = game.roster.name(rules.current_speaker())
            warn(row, "speaker", _(text, due=due, name=name))
        by = next((each for each in get_args(MatchedBy) if each == row["matched_by"]), None)
        placed = Tag(*tag[:2], *spot)
        turns.append(SheetTurn(ruling, judge or rules.judge, said, placed, declared, by))
        if not ending and not bluff.fouls(ruling.speaker, ruling.challenger, [rules.judge]):
            rules = rules.after(ruling)
            if (end := rules.ending()) and end.status == "finished":
                ending, won = end, row.number
    if not turns or not rules.scores:
        return None
    if ending is None:
        ending = cut_short(rules.scores)
        if rules.turns_each and game.status == "finished":  # someone left before their last turn
            ending = ending._replace(status="finished")
        elif not game.status:
            warn(game.lines[-1].row, "", _unfinished(rules))
    photos, new = pictures.photos, pictures.new_details
    return BluffEntry(
        rules.seats, rules.scores, photos, turns, ending, new_details=new, rules=rules
    )


def _opening(game: ScoreSheet, blank: BluffGame | None) -> bluff.Bluff | None:
    """The judge, the seats and the goal: the sheet's, or else the console's."""
    page, name, started = game.page, game.roster.name, blank.first_judge if blank else None
    if (judge := game.judge or started) is None:
        if not any(row["judge"] for row in game.rows):
            page.refuse(game.first, "judge", _("it is empty. Who judged this game?"))
        return None
    if not game.judge and judge in game.named:
        problem = _("{name} was this table’s judge. If not, say who was.", name=name(judge))
        page.refuse(*game.named[judge], problem)
        return None
    seats = game.seats or list(blank.seats if blank else _speaking_order(game))
    if started and judge != started:
        # A trainer who judges is likely to sign with their own name.
        signed = started == game.state.trainer and judge < 0 and not game.origin
        text = _("the console had {name} as judge; the sheet counts.", name=name(started))
        page.warn(game.first, "judge", text, slips.suggest(game, judge, [started] * signed))
        if started == game.state.trainer and started not in game.named:
            seats = [judge if seat == started else seat for seat in seats if seat != judge]
    odd = {"challenger": N_("{name} challenges but never speaks.")}
    seats = slips.seated(game, seats if judge in seats else [judge, *seats], blank, odd)
    if blank and not game.target and not game.turns_each:
        return bluff.opening(seats, judge, blank.opening.target, blank.opening.turns_each)
    return bluff.opening(seats, judge, game.target or bluff.USUAL_TARGET, game.turns_each)


def _speaking_order(game: ScoreSheet) -> list[int]:
    """The seats that explain the most turns, so that one skipped turn gives one warning."""
    spoken = [line.ruling.speaker for line in game.lines]
    first, *rest = dict.fromkeys(spoken) or [0]
    if len(rest) >= bluff.LIMITS.largest or not spoken:
        return list(dict.fromkeys(spoken))
    follows = Counter(pairwise(spoken))
    orders = ([first, *order] for order in permutations(rest))
    return max(orders, key=lambda order: sum(follows[pair] for pair in pairwise([*order, first])))


def _unpaid(won: int, name: str, turns: int) -> str:
    if won:
        text = _(
            "the game was over in row {n}, so this row counts in the rates but earns no points.",
            n=won,
        )
        return text
    return ngettext(
        "{name} has already had {n} turn, so this row counts in the rates but earns no points.",
        "{name} has already had {n} turns, so this row counts in the rates but earns no points.",
        turns,
        name=name,
    )


def _unfinished(rules: bluff.Bluff) -> str:
    if rules.turns_each:
        return _(
            "the game ends here, but not everyone had all their turns. It is kept as cut short."
        )
    return ngettext(
        "the game ends here, but nobody reached {n} point. It is kept as cut short.",
        "the game ends here, but nobody reached {n} points. It is kept as cut short.",
        rules.target,
    )

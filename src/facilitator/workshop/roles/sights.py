"""What one role may see: the public facts, and beside them the secrets that are its own."""

from typing import Any, NamedTuple

from facilitator.decks.model import Detail
from facilitator.rules.bluff import Intent
from facilitator.workshop import access, bluff_moves, moves, people, tagging
from facilitator.workshop.access import Access, Seat
from facilitator.workshop.records import BluffGame, PartyGame
from facilitator.workshop.roles import public
from facilitator.workshop.roles.public import BluffTable, Clock, Person, Picture, Said, Table
from facilitator.workshop.roles.scene import BEFORE_PLAY, Scene


class Asked(NamedTuple):
    """A statement of the memory check, without whether it is true."""

    check: int
    question: int
    of: int
    wording: str
    tables: tuple[int, ...]  # empty when the whole room is asked


class Solution(NamedTuple):
    """A memory check with its answers, once the photo has been shown again."""

    photos: tuple[Picture, ...]
    lines: tuple[tuple[str, bool, int, int], ...]  # wording, true, said yes, answered


class Keyed(NamedTuple):
    card: int
    detail: Detail
    used: bool


class Judging(NamedTuple):
    """For the judge alone. The speaker's intent is not here until the turn is ruled."""

    table: BluffTable
    photos: tuple[Picture, ...]
    key: tuple[Keyed, ...]
    last: Said | None
    untagged: int | None  # the last turn, if it can still be tagged
    tagged: tuple[int, int]
    can_undo: bool
    can_call_bluff: bool


class Phone(NamedTuple):
    seat: Seat
    name: str
    table_number: int | None
    present: bool
    may_leave: bool
    table: Table | None = None
    clock: Clock | None = None
    photos: tuple[Picture, ...] = ()
    # Bluff and Challenge
    judges: bool = False
    judging: tuple[Judging, ...] = ()
    may_share: bool = False
    same_photos: bool = True
    intent: Intent | None = None
    asked: Asked | None = None
    answers: bool = False
    answer: bool | None = None
    # Picture Party
    leads: bool = False
    votes_for: tuple[int, ...] = ()
    vote: int | None = None

    def may_fetch(self, card: int) -> bool:
        pictures = (*self.photos, *(photo for each in self.judging for photo in each.photos))
        return any(picture.card == card for picture in pictures)


class Group(NamedTuple):
    """A table, or with no number those who have none yet."""

    number: int | None
    people: tuple[tuple[Person, bool], ...]  # and whether each has a phone
    shares: bool
    has_phone: bool


class Door(NamedTuple):
    """For a phone that has the join code but no seat."""

    title: str
    locked: bool
    groups: tuple[Group, ...] = ()
    trainer: int | None = None


class Wall(NamedTuple):
    """For the projector."""

    title: str
    simulated: bool
    groups: tuple[Group, ...]
    tables: tuple[Table, ...]
    clock: Clock | None
    photos: tuple[Picture, ...]
    revealed: bool
    asked: Asked | None
    answered: tuple[int, int]  # by phone, out of how many are asked
    solutions: tuple[Solution, ...]
    slide: dict[str, Any] | None

    def may_fetch(self, card: int) -> bool:
        played = [t.photo for t in self.tables if not isinstance(t, BluffTable) and t.photo]
        on_slide = self.slide is not None and self.slide.get("card") == card
        return on_slide or any(picture.card == card for picture in (*self.photos, *played))


def door(scene: Scene, terms: Access) -> Door:
    state = scene.state
    if terms.locked:
        return Door(state.title, locked=True)
    trainer = state.trainer if terms.trainer_invited else None
    return Door(state.title, False, _groups(scene), trainer)


def phone(scene: Scene, seat: Seat) -> Phone:
    state, game = scene.state, scene.game_of(seat)
    if seat.kind == "table":
        name, present = f"Table {seat.number}", True
    else:
        name, present = state.name(seat.number), state.players[seat.number].present
    own: dict[str, Any] = {}
    if game is None:
        number = people.table_of(state, seat.number) if seat.kind == "player" else seat.number
    else:
        number = game.table
        own = (
            _bluff(scene, seat, game) if isinstance(game, BluffGame) else _party(scene, seat, game)
        )
        own |= {"table": scene.tables[game.number], "clock": scene.clock}
    return Phone(seat, name, number, present, scene.may_leave(seat), **own)


def wall(scene: Scene, slide: dict[str, Any] | None = None) -> Wall:
    state, check = scene.state, scene.check
    revealed = scene.sitting is not None and scene.sitting.revealed
    answered = len(check.questions[check.position].answers) if check else 0
    # A slide may quote the key, so none is shown while anyone must still answer from memory.
    from_memory = check or any(isinstance(g, BluffGame) and not g.over for g in scene.games)
    return Wall(
        title=state.title,
        simulated=state.simulated,
        groups=_groups(scene),
        tables=tuple(scene.tables.values()),
        clock=scene.clock,
        photos=_wall_photos(scene, revealed),
        revealed=revealed,
        asked=_asked(scene),
        answered=(answered, len(scene.respondents)),
        solutions=_solutions(scene),
        slide=None if from_memory else slide,
    )


def _bluff(scene: Scene, seat: Seat, game: BluffGame) -> dict[str, Any]:
    state, phase, judged = scene.state, game.phase(scene.now), scene.judged_by(seat)
    own: dict[str, Any] = {"judges": bool(judged), "same_photos": scene.same_photos}
    own["may_share"] = scene.may_share(seat)
    if judged and not scene.settled:
        started = [each for each in judged if each.phase(scene.now) not in BEFORE_PLAY]
        own["judging"] = tuple(_judging(scene, each) for each in started)
    if game.sitting.revealed:
        own["photos"] = tuple(public.picture(state, card, credited=True) for card in game.cards)
    elif phase == "study" and (judged or seat.kind == "table" or game.mode == "phones"):
        own["photos"] = tuple(public.picture(state, card) for card in game.cards)
    if game.intent and seat == ("player", game.rules.speaker):
        own["intent"] = game.intent
    if scene.check and game.number in scene.check.games:
        own["asked"] = _asked(scene)
        if seat.kind == "player" and seat.number in scene.respondents:
            own["answers"] = True
            own["answer"] = scene.check.questions[scene.check.position].answers.get(seat.number)
    return own


def _judging(scene: Scene, game: BluffGame) -> Judging:
    state, used, table = scene.state, tagging.times_used(game), scene.tables[game.number]
    assert isinstance(table, BluffTable)
    last = game.turns[-1] if game.turns else None
    untagged = last and last.ruling.is_statement and last.tag.detail is None
    return Judging(
        table=table,
        photos=tuple(public.picture(state, card) for card in game.cards),
        key=tuple(
            Keyed(card, detail, (card, detail.id) in used)
            for card in game.cards
            for detail in state.details(card)
        ),
        last=public.said(state, last.ruling) if last else None,
        untagged=last.id if last and untagged else None,
        tagged=tagging.tagged(game),
        can_undo=moves.can_undo(game) and not game.ended_by_hand and game.mode != "paper",
        can_call_bluff=bluff_moves.can_call_bluff(game),
    )


def _party(scene: Scene, seat: Seat, game: PartyGame) -> dict[str, Any]:
    table, leads = scene.tables[game.number], scene.leads(seat, game)
    assert not isinstance(table, BluffTable)
    photos: tuple[Picture, ...] = (table.photo,) if table.photo else ()
    if leads and table.phase == "draw":
        photos = _sides(scene, game)
    return {
        "photos": photos,
        "leads": leads,
        "votes_for": scene.votes_for(seat, game),
        "vote": game.votes.get(seat.number) if seat.kind == "player" else None,
    }


def _sides(scene: Scene, game: PartyGame) -> tuple[Picture, ...]:
    return tuple(public.picture(scene.state, card, credited=True) for card in game.rules.card)


def _wall_photos(scene: Scene, revealed: bool) -> tuple[Picture, ...]:
    games = scene.games
    if len(games) == 1 and isinstance(game := games[0], PartyGame):
        # A drawer without a phone, as on a video call, has to choose from the wall.
        by_phone = any(scene.leads(seat, game) for seat in scene.taken)
        choosing = game.phase(scene.now) == "draw" and game.mode != "paper"
        return _sides(scene, game) if choosing and not by_phone else ()
    bluffs = [game for game in games if isinstance(game, BluffGame)]
    phases = {game.phase(scene.now) for game in bluffs}
    if revealed or (scene.same_photos and "study" in phases and "play" not in phases):
        cards = dict.fromkeys(card for game in bluffs for card in game.cards)
        return tuple(public.picture(scene.state, card, credited=revealed) for card in cards)
    return ()


def _asked(scene: Scene) -> Asked | None:
    check = scene.check
    if check is None:
        return None
    everyone = len(check.games) == len(scene.games)
    return Asked(
        check=check.id,
        question=check.position,
        of=len(check.questions),
        wording=scene.state.wording(check.questions[check.position]),
        tables=() if everyone else tuple(scene.state.games[n].table for n in check.games),
    )


def _solutions(scene: Scene) -> tuple[Solution, ...]:
    if scene.sitting is None or not scene.sitting.revealed:
        return ()
    state, found = scene.state, []
    for check in state.checks_of(scene.sitting):
        asked = [question for question in check.questions if question.answered]
        lines = tuple((state.wording(q), q.shown_true, q.said_yes, q.answered) for q in asked)
        cards = state.games[check.games[0]].cards
        found.append(Solution(tuple(public.picture(state, c, credited=True) for c in cards), lines))
    return tuple(found) if any(solution.lines for solution in found) else ()


def _groups(scene: Scene) -> tuple[Group, ...]:
    state = scene.state
    tables: dict[int | None, list[int]] = {**access.seating(state)}  # type: ignore[dict-item]
    seated = {player for players in tables.values() for player in players}
    if standing := [player for player in state.present if player not in seated]:
        tables[None] = standing
    shared = access.shared_tables(state)
    return tuple(
        Group(
            number,
            tuple((public.person(state, p), ("player", p) in scene.taken) for p in players),
            number in shared,
            ("table", number) in scene.taken,
        )
        for number, players in tables.items()
    )

"""Undo takes back what its button says, for whoever presses it."""

import random

import pytest

from facilitator import Workshop, load
from facilitator.errors import RuleError
from facilitator.games.bluff import memory_check
from facilitator.workshop import access, moves, people, sittings, undo
from facilitator.workshop.access import CONSOLE
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.roles import dispatch
from facilitator.workshop.roles.choices import Move
from facilitator.workshop.roles.part import RolesPart
from facilitator.workshop.roles.roles import Roles
from tests.room.stage import photo, seat_tables, start_bluff, start_party

ANA, BEN, CY, DI, WILL = NAMES = ["Ana Ruiz", "Ben Okafor", "Cy Young", "Di Nguyễn", "Will White"]
TRAINER = "the trainer"


class Table:
    """Five people with a phone each. `press` finds a button by its label, as they would."""

    def __init__(self, ledger):
        self.ledger = ledger
        seat_tables(ledger, 5, "phones")
        for number, name in enumerate(NAMES, 1):
            access.claim(ledger, name, access.Seat("player", number))

    @property
    def game(self):
        return self.ledger.state.current_games[0]

    def bluff(self, **settings):
        sittings.end_study(self.ledger, start_bluff(self.ledger, **settings))
        return self

    def menu(self, who):
        seats = access.read(self.ledger).seats
        roles = Roles(self.ledger.state, seats.values(), self.ledger.clock())
        if who in seats and roles.game_of(seats[who]) is None:
            return {}
        return RolesPart.of(self.game.kind).choices(roles, seats.get(who, CONSOLE), self.game)

    def choices(self, who, step="main"):
        found = self.menu(who).get(step)
        return {c.label: c for c in found.choices if c.enabled} if found else {}

    def undo(self, who):
        return [label for label, c in self.choices(who).items() if c.group == "undo"]

    def send(self, who, move):
        with self.ledger.transaction():
            if who == TRAINER:
                dispatch.from_console(self.ledger, Move(move))
            else:
                dispatch.from_phone(self.ledger, who, "", Move(move))

    def press(self, who, *labels):
        step = "main"
        for label in (each.split()[0] if each in NAMES else each for each in labels):
            choice = self.choices(who, step)[label]
            if choice.move:
                self.send(who, choice.move)
            step = choice.opens or "main"


@pytest.fixture
def table(tmp_path):
    with people.create_workshop(tmp_path / "day.sqlite", NAMES) as ledger:
        yield Table(ledger)
        with Ledger(ledger.path) as again:
            assert list(map(facts, again.state.games.values())) == [
                facts(game) for game in ledger.state.games.values()
            ]


def facts(game, *but):
    unseen = ("_folded", "acts", "undone", *but)
    return repr({name: value for name, value in vars(game).items() if name not in unseen})


@pytest.mark.parametrize("who", [ANA, DI, TRAINER])
def test_a_mistaken_challenge_is_taken_back_and_no_turn_with_it(table, who):
    table.bluff().press(ANA, "True")
    table.press(CY, "Bluff")
    table.press(DI, "Challenge!")
    assert table.undo(BEN) == table.undo(CY) == []
    table.press(who, "Undo Di’s challenge")
    assert (table.game.moves, table.game.challenger, table.game.intent) == (1, None, "bluff")
    table.press(who, "Redo Di’s challenge")
    assert table.game.challenger == 4


def test_undoing_a_ruling_keeps_both_speakers_secret_choices(table):
    table.bluff().press(BEN, "Bluff")
    table.press(ANA, "True")
    table.press(CY, "Bluff")
    table.press(ANA, "Undo Ben’s turn", "False", "False")
    assert table.game.scores == {2: 2, 3: 2, 4: 0, 5: 0}
    assert [turn.declared_before for turn in table.game.turns] == [True, True]


def test_only_the_speaker_sees_or_takes_back_a_secret_choice(table):
    table.bluff().press(BEN, "Bluff")
    assert table.undo(ANA) == table.undo(TRAINER) == []
    table.press(BEN, "Undo my choice")
    assert (table.undo(BEN), table.undo(TRAINER)) == (["Redo my choice"], [])
    table.press(BEN, "Honest")
    assert table.game.intent == "honest"


def test_handing_over_the_judges_seat_is_undone_by_the_trainer_alone(table):
    table.bluff().press(ANA, "True")
    people.leave(table.ledger, 1)
    table.press(TRAINER, "Cy judges")
    assert table.undo(CY) == []
    table.press(TRAINER, "Undo making Cy the judge")
    assert (table.game.moves, table.game.judge, table.game.rules.speaker) == (1, 1, 3)


def test_a_bluff_that_arrived_late_can_still_be_called_and_uncalled(table):
    late = table.bluff().choices(BEN)["Bluff"].move
    table.press(ANA, "A mistake nobody caught")
    with pytest.raises(moves.StaleMove, match="Call “Bluff!” aloud"):
        table.send(BEN, late)
    table.press(CY, "Honest")
    table.press(ANA, "Last turn was a bluff", "False: the bluff worked")
    assert (table.game.scores[2], table.game.intent) == (2, "honest")
    table.press(ANA, "Undo Ben’s bluff")
    assert (table.game.scores[2], table.game.moves) == (1, 1)


def test_an_undo_that_was_drawn_for_something_else_is_refused(table):
    table.bluff().press(ANA, "True")
    seen = table.choices(TRAINER)["Undo Ben’s turn"].move
    table.press(DI, "Challenge!")
    with pytest.raises(moves.StaleMove):
        table.send(TRAINER, seen)
    assert (table.game.moves, table.game.challenger) == (1, 4)


def test_a_ruling_keeps_the_challenge_that_the_judge_saw(table):
    table.bluff().press(DI, "Challenge!")
    seen = table.choices(ANA)["It was true"].move
    table.press(DI, "Undo Di’s challenge")
    table.send(ANA, seen)
    assert table.game.turns[0].ruling.outcome == "vindicated"


def test_undo_during_voting_takes_one_vote_and_the_trainers_own_first(table):
    start_party(table.ledger)
    table.press(ANA, "Side 1", BEN, "Reveal without waiting", "Reveal now")
    table.press(BEN, "Next round", "Side 2")
    table.press(TRAINER, WILL, ANA)
    table.press(CY, DI)
    table.press(DI, DI)
    assert table.undo(BEN) == [], "others have voted on his side"
    table.press(TRAINER, "Undo Will’s vote")
    assert (table.game.moves, table.game.votes) == (1, {3: 4, 4: 4})
    table.press(CY, "Undo Cy’s vote")
    table.press(TRAINER, "Undo Di’s vote", "Undo picking the side", "Undo starting this round")
    table.press(TRAINER, "Undo revealing the votes")
    assert (table.game.moves, table.game.votes) == (0, {1: 2})


def test_skipping_asks_before_it_drops_votes_and_undo_brings_them_back(table):
    start_party(table.ledger)
    table.press(ANA, "Side 1", BEN)
    assert table.menu(TRAINER)["skip"].title == "1 vote on this photo would be thrown away."
    table.press(TRAINER, "Skip this photo", "Skip it")
    assert not table.game.votes
    table.press(TRAINER, "Undo skipping the photo")
    assert table.game.votes == {1: 2}


def test_the_way_back_from_the_reveal_to_the_study_clock(table):
    ledger, sitting = table.ledger, start_bluff(table.ledger)
    sittings.run_clock(ledger, sitting)
    sittings.end_study(ledger, sitting)
    table.press(TRAINER, "True", "End now")
    memory_check.start(ledger, sitting, seed=1)
    check = memory_check.running(ledger.state, ledger.state.sitting)
    for question in range(len(check.questions)):
        memory_check.count_hands(ledger, check.id, question, 2, 4)
    sittings.reveal(ledger, sitting)
    table.press(TRAINER, "Undo showing the photo", "Undo the last count")
    memory_check.go_to(ledger, check.id, 1)
    memory_check.stop(ledger, sitting)
    table.press(TRAINER, "Undo ending the check")
    assert (check.position, check.done) == (1, False)
    table.press(TRAINER, "Undo ending the game", "Undo Ben’s turn", "Undo hiding the photo")
    assert ledger.state.sitting.paused == pytest.approx(60, abs=10)


def test_a_game_taken_up_again_goes_on_without_one_who_has_left_since(table):
    table.bluff().press(TRAINER, "End now")
    people.leave(table.ledger, 2)
    table.press(TRAINER, "Undo ending the game")
    assert table.game.rules.speaker == 3


def test_ending_all_tables_is_one_undo(room_of_eight):
    ledger = room_of_eight
    seat_tables(ledger, 4, "judge")
    sittings.end_study(ledger, sitting := start_bluff(ledger))
    sittings.end_all(ledger, sitting)
    with ledger.transaction() as state:
        offer = undo.undo_in_room(state, state.sitting)
        offer.make(ledger)
    assert offer.label == "Undo ending all tables"
    assert not any(game.over for game in state.games.values())


def test_pythons_undo_still_takes_a_whole_turn_and_the_button_goes_on_from_there(table):
    table.bluff().press(ANA, "True", "True")
    table.press(BEN, "Challenge!")
    with Workshop.open(table.ledger.path) as workshop:
        workshop.games[0].undo()
    table.ledger.sync()
    assert (table.game.moves, table.game.challenger) == (1, None)
    table.press(TRAINER, "Undo Ben’s turn")
    assert load(table.ledger.path).turns.empty
    table.press(TRAINER, "Redo Ben’s turn")
    assert list(load(table.ledger.path).turns.speaker) == [BEN]


@pytest.mark.parametrize("seed", [*range(8), 22])
def test_any_press_is_undone_exactly_and_redone_exactly(table, seed):
    rng = random.Random(seed)
    table.bluff(target=12) if seed % 2 else start_party(table.ledger, [*map(photo, range(1, 9))])
    tried = 0
    with table.ledger.transaction():
        for _ in range(120):
            who, luck = rng.choice([*NAMES, TRAINER, TRAINER]), rng.random()
            if luck < 0.04 and not table.game.over and table.game.moves:
                moves.undo(table.ledger, 1)
            elif luck < 0.1:
                rng.choice([people.leave, people.come_back])(table.ledger, rng.randint(4, 5))
            steps = table.menu(who).values()
            offered = [c for step in steps for c in step.choices if c.move and c.enabled]
            if not offered:
                continue
            choice, before, seq = (
                rng.choice(offered),
                facts(table.game, "revision"),
                table.ledger.state.seq,
            )
            try:
                table.send(who, choice.move)
            except RuleError:
                assert choice.move["move"] == "skip"  # the last photo
            if table.game.phase(table.ledger.clock()) == "study":
                sittings.end_study(table.ledger, table.game.sitting.id)
            if choice.group == "undo" or table.ledger.state.seq == seq:
                continue
            after = facts(table.game, "revision")
            table.press(who, table.undo(who)[0])
            assert facts(table.game, "revision") == before, choice
            table.press(who, table.undo(who)[-1])
            assert facts(table.game, "revision") == after, choice
            tried += 1
    assert tried > 15

"""Who gets a judge's seat, who sits where, and names that should not be on the list."""

import pytest

from facilitator import Workshop, load
from facilitator.documents.report import Report
from facilitator.errors import RuleError
from facilitator.games.bluff import commands, starting
from facilitator.games.party import commands as party
from facilitator.workshop import access, consent, ghosts, people, planning, sittings
from facilitator.workshop.access import Seat
from facilitator.workshop.kinds import KINDS
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.roles.choices import NotAllowed
from tests.room.stage import photo, start_bluff, start_party
from tests.workshop.day import SEATS


def code(day, phone):
    return access.asking(day.ledger)[phone].code


@pytest.mark.parametrize("judge_has_phone", [True, False])
@pytest.mark.parametrize("seat", [{"table": 1}, {"player": 1}, {"player": 0}])
def test_a_judges_seat_free_or_taken_waits_for_consent(day, seat, judge_has_phone):
    day.join("Eli", "Ben", *["Ana"] * judge_has_phone)
    day.play()
    before = day.may_fetch()
    day.send("new", "join", **seat)
    assert day.may_fetch() == before and "new" not in access.read(day.ledger).seats
    own_judge = {"Ana"} if judge_has_phone and seat != {"player": 0} else set()
    assert day.who_may("consent", code=code(day, "new"), allow=True) == own_judge
    consent.answer(day.ledger, code(day, "new"), allow=False)
    assert day.may_fetch() == before and not access.asking(day.ledger)


def test_typing_the_judges_name_waits_too(day):
    day.play()
    day.send("new", "join", name="ana")
    assert day.may_fetch() == set()
    consent.answer(day.ledger, code(day, "new"), allow=True)
    assert day.may_fetch() == {"new"}


@pytest.mark.parametrize("dead", ["one", "Ana"])
def test_a_new_phone_replaces_a_dead_one_once_allowed(day, dead):
    day.join(dead)
    day.play()
    day.send("new", "join", table=1)
    consent.answer(day.ledger, code(day, "new"), allow=True)
    assert day.may_fetch() == {"new"}
    with pytest.raises(NotAllowed):
        day.send(dead, "rule", truth=True, **day.at())


def test_a_tables_phone_never_displaces_a_judge_who_joined_by_name(day):
    day.join("Ana")
    day.send("new", "join", table=1)
    day.play()
    assert day.may_fetch() == {"Ana"}


def test_the_last_judge_hands_the_phone_on_after_study_with_consent(day):
    day.join("Ana")
    sittings.end_all(day.ledger, day.play())
    day.play(judge=1)
    day.send("Ana", "share")
    assert day.may_fetch() == set() and day.view("Ana").code == code(day, "Ana")
    consent.answer(day.ledger, code(day, "Ana"), allow=True)
    assert day.may_fetch() == {"Ana"}


def test_the_trainers_phone_can_join_before_any_game(day):
    day.send("mine", "join", player=0)
    consent.answer(day.ledger, code(day, "mine"), allow=True)
    start(day, judging="trainer")
    assert day.view("mine").tables_judged == 2


def start(day, **options):
    state, kind = day.ledger.state, KINDS["bluff"]
    planning.start(
        day.ledger, kind, kind.options(**options), [photo()], state.sitting and state.sitting.id
    )
    return state.current_games


def test_the_trainer_chooses_a_judge_before_the_start_or_before_the_photo(day):
    first, second = start(day, judges=[2, 3])
    assert (first.judge, second.judge) == (3, 5)
    with day.ledger.transaction() as state:
        starting.change_judge(day.ledger, second, 8)
    assert (state.games[2].judge, state.games[2].rules.speaker) == (8, 5)
    sittings.end_study(day.ledger, state.sitting.id)
    with pytest.raises(RuleError, match="has been shown"), day.ledger.transaction():
        starting.change_judge(day.ledger, state.games[2], 7)


def test_a_stand_in_does_not_judge_the_next_game_too(day):
    day.play()
    people.leave(day.ledger, 1)
    commands.hand_over(day.ledger, 1, 2)
    sittings.end_all(day.ledger, day.ledger.state.sitting.id)
    assert start(day)[0].judge == 3


def test_a_latecomer_plays_at_the_table_that_they_were_told(tmp_path):
    names = [f"Sarah Johnson {n}" for n in range(6)]
    with people.create_workshop(tmp_path / "w", names) as ledger:
        people.seat(ledger, [list(range(1, 7))])
        people.set_mode(ledger, 1, "phones")
        for n in range(12):
            late = people.arrive(ledger, f"David Miller {n}")
            planned = planning.next_tables(ledger.state, KINDS["bluff"], KINDS["bluff"].options())
            assert late in planned[people.table_of(ledger.state, late) - 1]
        assert [ledger.state.mode(table) for table in (1, 2, 3)] == ["phones"] * 3


def test_a_mistyped_name_is_merged_with_its_phone_and_moves_and_erased_with_its_owner(day):
    ledger = day.ledger
    day.send("typo", "join", name="Hallvardd Ødegård")
    people.rename(ledger, 8, "Hallvard Ødegård")
    people.seat(ledger, [[1, 9, 2]])
    day.play()
    commands.rule(ledger, 1, truth=True)
    ghosts.remove(ledger, 9, same_as=8)
    assert access.read(ledger).seats == {"typo": SEATS["Hal"]}
    assert list(load(ledger.path).turns.speaker) == ["Hallvard Ødegård"]
    assert len(ledger.state.players) == 8 and people.add_players(ledger, ["Ivo"]) == [10]
    with Workshop.open(ledger.path) as workshop:
        workshop.erase("Hallvard Ødegård")
    assert b"Hallvard" not in ledger.path.read_bytes()


@pytest.mark.parametrize("same_as", [2, None])
def test_a_name_removed_on_the_rules_screen_is_on_no_board_and_in_no_headcount(day, same_as):
    day.send("typo", "join", name="Benn")
    people.seat(day.ledger, [[1, 2, 3, 4], [5, 6, 7, 8, 9]])
    sitting = start_bluff(day.ledger)
    ghosts.remove(day.ledger, 9, same_as)
    sittings.end_study(day.ledger, sitting)
    commands.rule(day.ledger, 2, truth=True)
    assert [each.id for each in day.views.projector().tables[1].standings] == [6, 7, 8]
    assert Report(day.ledger).suggested_summary.startswith("8 people")


def test_a_late_tap_for_a_voter_does_not_replace_the_vote_that_came_first(day):
    day.join("one")
    start_party(day.ledger)
    game = day.ledger.state.games[1]
    party.choose_side(day.ledger, 1, 1, game.rules.card[0])
    late = day.view("one").menu["ballot-2"].choices[0].move
    party.vote(day.ledger, 1, 1, 2, 3)
    with pytest.raises(RuleError, match="Ben has just voted"):
        day.send("one", **late)
    assert game.votes == {2: 3}
    day.send("one", **day.view("one").menu["ballot-2"].choices[0].move)  # a change of mind
    assert game.votes == {2: 1}


def test_a_removed_name_leaves_the_lists_and_can_still_be_erased(day):
    day.send("typo", "join", name="Zebedee")
    ghosts.remove(day.ledger, 9)
    with Ledger(day.ledger.path) as again:
        assert 9 not in again.state.players and sum(map(len, again.state.tables)) == 8
    assert Seat("player", 9) not in access.read(day.ledger).seats.values()
    with Workshop.open(day.ledger.path) as workshop:
        workshop.erase("Zebedee")
    assert b"Zebedee" not in day.ledger.path.read_bytes()


def test_two_who_sat_in_one_game_keep_their_own_names_there(day):
    day.play()
    ghosts.remove(day.ledger, 3, same_as=4)
    assert load(day.ledger.path).scores.player.is_unique


def test_a_photo_stays_hidden_while_a_table_of_another_sitting_plays_it(day):
    ledger, other = day.ledger, day.play()
    sittings.end_all(ledger, latest := start_bluff(ledger))
    with pytest.raises(RuleError, match="Tables 1 and 2 are still playing this photo"):
        sittings.reveal(ledger, latest)
    sittings.close(ledger, other)
    sittings.reveal(ledger, latest)
    assert day.may_fetch() == {"projector"}
    with Workshop.open(ledger.path) as workshop:
        workshop.games[0].undo()
    ledger.sync()
    assert day.may_fetch() == set()

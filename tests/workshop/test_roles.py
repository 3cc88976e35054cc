import pytest

from facilitator.errors import RuleError
from facilitator.games.bluff import commands as bluff_moves
from facilitator.games.bluff import memory_check
from facilitator.games.bluff import starting as bluff_starting
from facilitator.games.bluff.records import bluff_game
from facilitator.games.party import commands as party_moves
from facilitator.workshop import access, people, sittings
from facilitator.workshop.roles.choices import Malformed, NotAllowed
from tests.room.stage import photo, start_bluff, start_party
from tests.workshop.day import SEATS


def test_a_taken_seat_cannot_be_claimed_until_it_is_freed(day):
    day.send("first", "join", player=1)
    for attempt in ({"player": 1}, {"name": " ANA "}):
        with pytest.raises(RuleError, match="already has a phone"):
            day.send("second", "join", **attempt)
    access.free(day.ledger, SEATS["Ana"])
    day.send("second", "join", name="ana")
    assert access.read(day.ledger).seats == {"second": SEATS["Ana"]}


def test_a_phone_holds_one_seat_however_often_it_joins(day):
    for attempt in ({"name": "李"}, {"name": "李"}, {"name": "Zed"}, {"table": 1}):
        day.send("phone", "join", **attempt)
    assert day.view("phone").name == "李"
    assert len(day.ledger.state.players) == 9
    assert day.view("phone").table_number == 1


def test_a_second_anna_is_told_what_to_type(day):
    day.send("first", "join", name="Anna")
    with pytest.raises(RuleError, match=r"type “Anna \(2\)”"):
        day.send("second", "join", name="Anna")


def test_joining_needs_the_code_and_an_open_door(day):
    with pytest.raises(NotAllowed):
        day.send("phone", "join", player=1, join_code="aaaa-aaaa-aaaa")
    access.lock(day.ledger, True)
    for attempt in ({"player": 1}, {"table": 1}, {"name": "Zed"}):
        with pytest.raises(RuleError, match="locked"):
            day.send("phone", "join", **attempt)
    assert len(day.ledger.state.players) == 8
    assert day.views.join(access.read(day.ledger)).groups == ()


@pytest.mark.parametrize(
    "attempt", [{"player": 99}, {"table": 9}, {"name": " "}, {"name": "x" * 61}]
)
def test_there_is_no_such_seat(day, attempt):
    with pytest.raises(RuleError):
        day.send("phone", "join", **attempt)
    assert not access.read(day.ledger).seats


def test_a_new_address_gives_a_new_code_and_frees_the_seats(day):
    day.join("Ana")
    before = access.read(day.ledger)
    access.open_at(day.ledger, "127.0.0.1")
    assert access.read(day.ledger) == before
    access.open_at(day.ledger, "127.0.0.2")
    assert not access.read(day.ledger).is_code(before.code)
    assert not access.read(day.ledger).seats


def test_who_sees_the_photo_from_the_rules_to_the_reveal(day):
    day.join(*SEATS.keys() - {"Ana"})
    people.set_mode(day.ledger, 2, "phones")
    sitting = start_bluff(day.ledger)
    assert day.may_fetch() == set()
    sittings.run_clock(day.ledger, sitting)
    assert day.may_fetch() == {"projector", "one", "two", "Eli", "Fay", "Gus", "Hal"}
    assert not any(day.judges(phone) for phone in SEATS if phone != "Ana"), (
        "the table is looking on"
    )
    day.now += 60
    assert day.may_fetch() == {"one", "Eli"}
    assert {phone for phone in SEATS if phone != "Ana" and day.judges(phone)} == {"one", "Eli"}
    sittings.end_all(day.ledger, sitting)
    memory_check.start(day.ledger, sitting)
    assert day.may_fetch() == set()
    sittings.reveal(day.ledger, sitting)
    assert day.may_fetch() == {"projector", *SEATS} - {"Ana"}


def test_tables_with_photos_of_their_own_see_only_those(day):
    day.join("one", "Eli", "Fay")
    sittings.run_clock(day.ledger, start_bluff(day.ledger, photos=lambda table: [photo(table)]))
    assert (day.may_fetch(1), day.may_fetch(2)) == ({"one"}, {"Eli"})


def test_the_tables_phone_goes_on_to_the_next_judge_and_an_own_phone_does_not(day):
    day.join("Ana", "Eli")
    sittings.end_all(day.ledger, day.play())
    day.send("Ana", "share")
    day.play(judge=1)
    assert day.may_fetch() == {"Ana"}
    assert day.view("Ana").page.facts[0].table.judge.name == "Ben"


def test_the_last_judge_can_still_hand_the_phone_on_in_the_next_game(day):
    day.join("Ana", "Cy", "Eli", "Fay")
    sittings.end_all(day.ledger, day.play())
    start_bluff(day.ledger, judge=1)
    assert day.who_may("share") == {"Ana", "Fay"}, "Fay judges now, on a phone of her own"


def test_a_trainer_who_judges_every_table_shares_the_key_with_no_tables_phone(day):
    day.join("Ana", "one", "two")
    tables = [bluff_starting.TableSetup(n, [1, 2 * n, 2 * n + 1], 1, [photo()]) for n in (1, 2)]
    sittings.end_study(day.ledger, bluff_starting.start(day.ledger, tables).id)
    assert day.may_fetch() == {"Ana"}
    assert day.who_may("rule", truth=True, **day.at(2)) == {"Ana"}
    assert day.who_may("share") == set()


def test_a_judge_who_leaves_loses_the_key_to_whoever_takes_over(day):
    day.join("Ana", "Ben", "Cy")
    day.play()
    people.leave(day.ledger, 1)
    assert day.may_fetch() == set()
    assert day.view("Ana").table is None
    bluff_moves.hand_over(day.ledger, 1, 2)
    assert day.may_fetch() == {"Ben"}


def test_who_may_make_each_move_with_one_phone(day):
    day.join(*SEATS.keys() - {"Ana"})
    sitting = day.play()
    day.send("one", "rule", truth=True, **day.at())
    turn = bluff_game(day.ledger.state, 1).turns[0].id
    for move in ("rule", "pass", "void", "undo", "call_bluff", "finish_lap", "tag"):
        assert day.who_may(move, truth=True, on=True, turn=turn, **day.at()) == {"one"}, move
    for move in ("declare", "challenge", "leave", "share"):
        assert day.who_may(move, game=1, turn=2, bluff=True) == set(), move
    sittings.end_all(day.ledger, sitting)
    assert day.who_may("undo", **day.at()) == set()


def test_who_may_make_each_move_with_a_phone_each(day):
    day.join(*SEATS)
    people.set_mode(day.ledger, 1, "phones")
    sitting = day.play(target=1)
    assert day.who_may("declare", game=1, turn=1, bluff=True) == {"Ben"}
    assert day.who_may("challenge", game=1, turn=1) == {"Cy", "Di"}
    assert day.who_may("rule", truth=False, **day.at()) == {"Ana"}
    assert day.who_may("rule", **day.at()) == set(), "true or false, on every turn"
    day.send("Ana", "rule", truth=True, **day.at())
    assert day.who_may("undo", **day.at()) == {"Ana"}, "also the winning turn"
    sittings.end_all(day.ledger, sitting)
    memory_check.start(day.ledger, sitting)
    assert day.who_may("undo", **day.at()) == set()
    answering = day.who_may(
        "answer",
        check=memory_check.running(day.ledger.state, day.ledger.state.sitting).id,
        question=0,
        yes=True,
    )
    assert answering == {"Ben", "Cy", "Di", "Fay", "Gus", "Hal"}


def test_who_may_make_each_move_in_picture_party(day):
    day.join("Ana", "Ben", "Cy", "Eli", "one", "two")
    start_party(day.ledger)
    card, other = day.ledger.state.game(1).rules.card
    assert day.may_fetch(other) - {"Eli", "two"} == {"Ana", "one"}
    assert day.who_may("side", game=1, round=1, card=card) == {"Ana", "one"}
    day.send("Ana", "side", game=1, round=1, card=card)
    ballot = {"game": 1, "round": 1, "card": card, "vote": 1}
    assert day.who_may("vote", voter=2, **ballot) == {"Ben"}
    assert day.who_may("vote", voter=4, **ballot) == {"one"}, "Di has no phone of her own"
    assert day.who_may("vote", voter=5, **ballot) == set()
    assert day.who_may("leave") == {"Eli", "two"}, "not while votes are secret"
    assert day.who_may("reveal", **day.at()) == {"Ana", "one"}
    day.send("one", "reveal", **day.at())
    assert day.who_may("next_round", game=1, round=2) == {"Ben", "one"}


def test_a_late_vote_on_a_skipped_photo_does_not_count_for_the_next(day):
    day.join("Ben")
    start_party(day.ledger)
    game = day.ledger.state.game(1)
    skipped, played = game.rules.card
    party_moves.skip(day.ledger, 1, None, skipped)
    party_moves.choose_side(day.ledger, 1, 1, played)
    assert day.who_may("vote", game=1, round=1, card=skipped, voter=2, vote=1) == set()


def test_no_slide_is_shown_while_people_play_from_memory(day):
    sitting, slide = day.play(), {"card": 1, "title": "The secret teapot"}
    assert day.views.projector(slide).slide is None
    assert not day.views.projector(slide).may_fetch(1)
    sittings.end_all(day.ledger, sitting)
    assert day.views.projector(slide).may_fetch(1)


@pytest.mark.parametrize(
    "fields", [{"truth": "yes"}, {"truth": 1}, {"revision": None}, {"game": True}, {"x": "0.5"}]
)
def test_fields_of_the_wrong_kind_are_refused(day, fields):
    day.join("one")
    day.play()
    with pytest.raises(Malformed):
        day.send("one", "rule", **day.at() | fields)

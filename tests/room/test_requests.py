"""What the server lets in, and what it refuses."""

import asyncio
import re
import sqlite3
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from facilitator import load
from facilitator.errors import RuleError, StorageError
from facilitator.games.bluff.records import bluff_game
from facilitator.games.party import commands as party_moves
from facilitator.room import guard
from facilitator.room.hub import PAGES_PER_PHONE, Hub
from facilitator.workshop import access, people, serving, sittings
from facilitator.workshop.access import Seat
from facilitator.workshop.ledger import Ledger
from tests.room.stage import Room, start_bluff, start_party, until


def test_a_wrong_code_or_token_opens_nothing(room):
    sittings.run_clock(room.ledger, start_bluff(room.ledger))
    terms, base = access.read(room.ledger), room.join_url.partition("/j/")[0]
    for path in ("j/aaaa-aaaa-aaaa", f"j/{terms.projector}", f"projector/{terms.code}", "j/é"):
        client = room.client(f"{base}/{path}/")
        assert {client.get(part).status_code for part in ("", "events", "photo/1")} == {403}
        assert "Ana" not in "".join(client.received)
    assert room.client(base).get("/").status_code == 404
    assert room.projector().send(move="join", player=1).status_code == 404


def test_a_typed_address_may_be_in_capitals_and_lack_its_slash(room):
    code = access.read(room.ledger).code
    typed = room.client(room.join_url.replace(code + "/", code.upper()))
    assert typed.get("", follow_redirects=True).status_code == 200


def test_a_seat_outlives_its_code_but_not_being_freed(room):
    phone = room.phone(player=1)
    access.renew_code(room.ledger)
    until(lambda: room.client(phone.url).get("").status_code == 403)
    assert phone.get("").status_code == 200
    access.free(room.ledger, Seat("player", 1))
    assert phone.hung_up.wait(30)
    assert phone.get("here").status_code == 403


def test_tokens_are_stored_only_as_hashes_and_scripts_cannot_read_them(room):
    phone = room.phone(player=1)
    (token,) = phone.http.cookies.values()
    assert token not in "".join(room.ledger.db.iterdump())
    assert "HttpOnly" in phone.get("").headers["set-cookie"]


def test_every_answer_carries_the_policy(room):
    client = room.client(room.join_url.partition("/j/")[0])
    for path in ("/", "/static/phone.js", "/static/hub.py", "/j/wrong/", "/" + "x" * 999):
        assert "default-src 'none'" in client.get(path).headers["content-security-policy"]
    assert client.get("/static/..%2fhub.py").status_code == 404


def test_names_stay_text(room):
    name = """<img src=x onerror="alert(1)">'{{7*7}}"""
    wall, phone, judge = room.projector(), room.phone(name=name), room.phone(player=1)
    sittings.end_study(room.ledger, start_bluff(room.ledger))
    for client in (wall, phone, judge):
        client.sees(name)
        assert "<img src=x" not in "".join(client.screens)


def test_bad_moves_are_refused_and_store_nothing(room):
    judge = room.phone(player=1)
    sittings.end_study(room.ledger, start_bluff(room.ledger))
    rule = until(lambda: judge.moves(move="rule"))[0]
    stored, json_type = room.state.seq, {"content-type": "application/json"}
    for body in (b"", b"[]", b"{", b"\xff\xfe", b"[" * 5000, b'{"id": 1}', b'{"id": "short"}'):
        assert judge.post("move", content=body, headers=json_type).status_code == 400
    assert judge.post("move", data=rule).status_code == 415
    assert judge.send(move="erase").status_code == 400
    for change in ({"x": 7.5, "y": 0.5}, {"text": "x" * 501}, {"challenger": 10**30}):
        assert judge.send(**rule | change).status_code == 409
    assert judge.send(**rule, text="x" * 20_000).status_code == 413
    assert judge.post("move", content=iter([b" " * 5000] * 2), headers=json_type).status_code == 413
    assert room.state.seq == stored
    assert judge.send(**rule, text="李" * 500).status_code == 204


def test_a_repeat_or_a_double_tap_scores_once(room):
    judge = room.phone(player=1)
    sittings.end_study(room.ledger, start_bluff(room.ledger))
    move = until(lambda: judge.moves(move="rule"))[0] | {"id": uuid.uuid4().hex}
    assert [judge.send(**move).status_code for _ in range(2)] == [204, 204]
    assert judge.send(**move | {"id": uuid.uuid4().hex}).status_code == 409
    assert room.state.game(1).moves == 1


def test_of_challenges_at_once_the_first_counts(room):
    phones = [room.phone(player=player) for player in (3, 4, 5)]
    sittings.end_study(room.ledger, start_bluff(room.ledger))
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda p: p.send(move="challenge", game=1, turn=1), phones))
    first = bluff_game(room.state, 1).challenger
    assert [a.status_code for a in answers] == [204 if p == first else 409 for p in (3, 4, 5)]


def test_a_phone_that_floods_is_refused_and_its_neighbour_is_not(room):
    noisy, quiet = room.phone(player=1), room.phone(player=2)
    assert until(lambda: 429 in [noisy.get("here").status_code for _ in range(50)])
    assert quiet.get("here").status_code == 204


def test_a_full_room_behind_one_address_stays_within_its_allowance(room):
    page = room.client().get("").text
    site = room.client(room.join_url.partition("/j/")[0] + "/static/")
    pending, files = set(re.findall(r'/static/([^"]+)', page)), set()
    while pending:
        files.add(name := pending.pop())
        pending |= set(re.findall(r'from "\./([^"]+)"', site.get(name).text)) - files
    each_visit = len(files) + 4  # and the page, its stream, a ping and joining
    allowances = guard.Allowances(lambda: 0.0)
    assert all(allowances.spend("room", guard.ARRIVALS) for _ in range(300 * each_visit))


def test_an_allowance_runs_out_and_fills_again():
    now = [0.0]
    allowances, rate = guard.Allowances(lambda: now[0]), guard.Rate(2, 1)
    assert [allowances.spend("a", rate) for _ in range(3)] == [True, True, False]
    now[0] = 1.0
    assert [allowances.spend("a", rate) for _ in range(2)] == [True, False]
    now[0] = 500.0
    assert [allowances.spend("a", rate) for _ in range(3)] == [True, True, False]


def test_a_phones_oldest_page_makes_way(room):
    oldest = room.phone(player=1)
    for _ in range(PAGES_PER_PHONE):
        tab = room.client()
        tab.http.cookies = oldest.http.cookies
        tab.listen()
    assert oldest.hung_up.wait(30)
    assert "displaced" in "".join(oldest.received)


def test_after_votes_at_once_screen_replay_and_export_agree(tmp_path):
    with Room(tmp_path / "day.sqlite", [f"P{n}" for n in range(40)], size=10) as room:
        phones = [room.open().phone(player=player) for player in range(1, 41)]
        start_party(room.ledger)
        for game in list(room.state.games.values()):
            party_moves.choose_side(room.ledger, game.number, 1, game.rules.card[0])
        ballots = [
            until(lambda p=phone: p.moves(move="vote"))[n % 3] for n, phone in enumerate(phones)
        ]
        sends = [(p, b | {"id": uuid.uuid4().hex}) for p, b in zip(phones, ballots, strict=True)]
        with ThreadPoolExecutor(40) as pool:
            answers = list(pool.map(lambda send: send[0].send(**send[1]), sends * 2))
        assert {answer.status_code for answer in answers} == {204}
        for leader in phones[::10]:
            leader.sees("10 of 10 have voted")
            leader.tap(move="reveal")
        query = "SELECT count(*) FROM events WHERE kind = 'vote'"
        assert room.ledger.db.execute(query).fetchall() == [(40,)]
        exported = load(room.ledger.path).votes
        wanted = {room.state.name(b["voter"]): room.state.name(b["vote"]) for b in ballots}
        assert dict(zip(exported.voter, exported.vote, strict=True)) == wanted
        for (table, choice), voters in exported.groupby(["table", "vote"]).voter:
            phones[table * 10 - 1].sees(f"{choice} from {', '.join(voters)}")


def test_the_wall_follows_the_game_past_a_choice_or_a_slide_left_over(room):
    wall = room.projector()
    room.ledger.set_desk("slide", {"title": "How did that feel?"})
    wall.sees("How did that feel?")
    sitting = start_party(room.ledger)
    wall.sees("Picture Party")
    sittings.end_all(room.ledger, sitting)
    sitting = start_bluff(room.ledger)
    serving.show(room.ledger, "code")
    wall.sees("Join with a phone")
    sittings.show_photo(room.ledger, sitting)
    wall.sees("The clock is stopped")


def write_together(ledger, jobs):
    async def run():
        hub = Hub(ledger)
        pump = asyncio.create_task(hub.run())
        outcomes = await asyncio.gather(*map(hub.write, jobs), return_exceptions=True)
        pump.cancel()
        hub.close()
        return outcomes

    with ThreadPoolExecutor(1) as pool:  # Playwright may be holding this thread's event loop
        return pool.submit(asyncio.run, run()).result()


@pytest.fixture
def ledger(tmp_path):
    with people.create_workshop(tmp_path / "day.sqlite", []) as opened:
        yield opened


def test_moves_that_arrive_together_share_a_commit_and_fail_alone(ledger):
    statements = []
    ledger.db.set_trace_callback(statements.append)
    jobs = [lambda name=name: people.arrive(ledger, name) for name in ("Ana", "ana", "Ben")]
    assert [type(each) for each in write_together(ledger, jobs)] == [
        type(None),
        RuleError,
        type(None),
    ]
    assert statements.count("COMMIT") == 1
    with Ledger(ledger.path) as again:
        assert [player.name for player in again.state.players.values()] == ["Ana", "Ben"]


def test_when_the_commit_fails_no_move_is_said_to_be_saved(ledger):
    def refuse_commit(action, word, *_):
        return sqlite3.SQLITE_DENY if word == "COMMIT" else sqlite3.SQLITE_OK

    ledger.db.set_authorizer(refuse_commit)
    jobs = [lambda name=name: people.arrive(ledger, name) for name in ("Ana", "Ben")]
    assert [type(each) for each in write_together(ledger, jobs)] == [StorageError] * 2
    assert not ledger.state.players

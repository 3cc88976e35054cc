"""Write It Down, answers and cards on a real server: who is sent what, and what is stored."""

import sqlite3
from contextlib import closing

import pytest

from facilitator import load
from facilitator.games.recall import commands, starting
from facilitator.workshop import access, consent, placing, questions, sittings
from tests.room.stage import Room, photo, until

pytestmark = pytest.mark.slow


@pytest.fixture
def room(tmp_path):
    with Room(tmp_path / "room.sqlite") as room:
        yield room.open()


def start(room):
    return starting.start(room.ledger, {1: room.state.present}, [photo()]).id


def write(phone, player, text):
    return phone.send(move="write", game=1, player=player, text=text)


def test_no_phone_gets_the_photo_the_key_or_anothers_lines_before_the_photo_is_back(room):
    ana, ben, wall = room.phone(player=1), room.phone(player=2), room.projector()
    sitting = start(room)
    sittings.run_clock(room.ledger, sitting)
    ana.sees("Look at the big screen")
    assert (ana.get("photo/1").status_code, wall.get("photo/1").status_code) == (404, 200)
    assert write(ana, 1, "too soon").status_code == 409
    sittings.end_study(room.ledger, sitting)
    assert write(ana, 1, "a private teapot").status_code == 204
    assert write(ben, 1, "in her name").status_code == 403
    placing.place(room.ledger, placing.guess(room.state, None))
    line = {"game": 1, "line": room.state.games[1].lines[0].id}
    assert ben.send(move="strike_line", **line).status_code == 403
    assert ana.send(move="retag_line", detail="secret-id-lemon", **line).status_code == 403
    wall.sees("1 line so far")
    ana.sees("a private teapot")
    assert [each.get("photo/1").status_code for each in (ana, ben, wall)] == [404] * 3
    assert ana.get("card").status_code == 404
    assert "secret" not in "".join(ana.received + ben.received + wall.received)

    commands.close(room.ledger, sitting)
    ana.sees("Taken for: The secret teapot is blue")
    assert write(ana, 1, "too late").status_code == 409
    assert ben.send(move="judge_line", verdict="wrong", **line).status_code == 403
    assert ana.send(move="retag_line", x=0.85, y=0.5, **line).status_code == 204
    wall.sees("The secret spoon is blue")
    assert "private" not in "".join(ben.received + wall.received)


def test_a_line_that_is_sent_twice_is_saved_once(room):
    ana = room.phone(player=1)
    sittings.end_study(room.ledger, start(room))
    for _ in range(2):
        ana.send(move="write", game=1, player=1, text="a lemon", id="ab" * 12)
    assert len(room.state.games[1].lines) == 1


def test_a_card_opens_only_on_its_owners_phone(room):
    ana, ben = room.phone(player=1), room.phone(player=2)
    sittings.end_study(room.ledger, sitting := start(room))
    write(ana, 1, "a lemon")
    commands.write(room.ledger, 1, 3, ["a clock"])
    commands.close(room.ledger, sitting)
    ana.send(move="reply", question="commitment", text="Count <b>lemons</b>")
    card = ana.get("card")
    assert "Count &lt;b&gt;lemons" in card.text and "Cy" not in card.text.split("</defs>")[1]
    assert "attachment" in ana.get("card.html").headers["content-disposition"]
    assert "SUMMARY:Count <b>lemons</b>" in ana.get("card.ics").text
    assert ben.get("card").status_code == ben.get("card.ics").status_code == 404

    other = room.client()
    other.get("")
    other.send(move="join", player=3)
    other.listen().sees("This seat shows what its owner wrote")
    assert other.get("card").status_code == 404
    (request,) = access.asking(room.ledger).values()
    assert "to join as Cy" in consent.question(room.state, request)
    consent.answer(room.ledger, request.code, True)
    until(lambda: other.get("card").status_code == 200)


def test_an_anonymous_answer_leaves_no_link_to_its_phone(room):
    ana, ben = room.phone(player=1), room.phone(player=2)
    questions.put_on_phones(room.ledger, "feeling")
    ana.sees("Anonymous: your name is not saved")
    before = room.state.seq
    for phone, word in ((ana, "calm"), (ben, "bored"), (ana, "rattled")):
        assert phone.send(move="reply", question="feeling", text=word).status_code == 204
    ana.send(move="reply", question="rating", value=2)
    notes = load(room.ledger.path).notes
    assert list(notes.text[:2]) == ["bored", "rattled"] and notes.player.isna().all()
    assert len({note.receipt for note in room.state.notes.values()}) == 3
    with closing(sqlite3.connect(room.ledger.path)) as db:
        stored = str(db.execute("SELECT * FROM events WHERE seq > ?", (before,)).fetchall())
    assert not any(phone[:8] in stored for phone in access.read(room.ledger).seats)
    assert '"by"' not in stored and '"player"' not in stored
    (cookie,) = ana.http.cookies.values()
    assert cookie.encode() not in room.ledger.path.read_bytes()
    assert "rattled" not in "".join(ben.received)

import json

import pytest

from facilitator import simulate
from facilitator.analysis import debrief
from facilitator.games.bluff import memory_check
from facilitator.games.party import commands as party_moves
from facilitator.views.slides import slide_html
from facilitator.workshop import moves, notes, people, sittings
from facilitator.workshop.events.sittings import PaperDone
from tests.analysis import rooms
from tests.analysis.rooms import say
from tests.analysis.test_findings import SCANT


def deck(ledger, **options):
    return {slide["id"]: slide for slide in debrief.slides(ledger, **options)}


def words(slides):
    return json.dumps(slides, ensure_ascii=False)


def finish(ledger):
    sittings.end_all(ledger, ledger.state.sitting.id)


@pytest.fixture
def room(tmp_path):
    with rooms.create(tmp_path / "w", simulate.NAMES[:8]) as ledger:
        yield ledger


def test_six_phases_with_feelings_before_any_number(room):
    rooms.play_everything(room, tables=2)
    slides = debrief.slides(room)
    assert tuple(dict.fromkeys(slide["phase"] for slide in slides)) == debrief.PHASES
    assert not any(slide.get("bars") or slide["card"] for slide in slides if slide["step"] == 1)
    assert json.loads(json.dumps(slides)) == slides
    assert [slide["step"] for slide in debrief.slides(room, short=True)] == [1, 2, 3, 3]


@pytest.mark.parametrize("play", SCANT.values(), ids=SCANT)
def test_little_data_still_gives_a_debrief(ledger, play):
    play(ledger)
    if ledger.state.sitting:
        finish(ledger)
    slides = debrief.slides(ledger, names=True)
    assert {slide["phase"] for slide in slides} == set(debrief.PHASES)
    assert "nan" not in json.dumps(slides, allow_nan=False)
    assert all(slide["title"] in slide_html(slide, "photo.jpg") for slide in slides)


def test_talking_points_come_from_the_room(room):
    first, second = rooms.start(room, tables=2)
    say(room, first, "cat", truth=True)
    say(room, first, "cups", bluff=True, text="Five cups")
    say(room, second, "sign", truth=False, text="It says SHUT")
    say(room, second, "cat", truth=True)
    say(room, second, "cups", bluff=True, truth=False, challenger=6, text="Nine cups")
    finish(room)
    slides = deck(room)
    assert [d["statement"] for d in slides["noticed-id-market.jpg"]["details"]] == [
        "A cat sleeps.",
        "There are 3 cups.",
    ]
    door, sign = slides["missed-id-market.jpg"]["details"]
    assert (door["box"], door["tables"]) == ([0.5, 0.1, 0.4, 0.8], "Not mentioned at 2 of 2 tables")
    assert sign["tables"] == "Not mentioned at 1 of 2 tables"
    assert slides["bluff"]["quote"] == "“Five cups”"
    assert slides["mistake"]["quote"] == "“It says SHUT”"
    assert slides["mistake"]["lines"] == ["In the photo: The sign says OPEN."]
    assert [bar["text"] for bar in slides["counts"]["bars"]] == ["2 of 3 (67%)", "1 of 2 (50%)"]


def test_nothing_is_claimed_that_the_counts_do_not_support(room):
    first, second = rooms.start(room, tables=2)
    say(room, first, truth=True)  # untagged, so it may have been about the door
    say(room, first, "cat", truth=True)
    say(room, second, text="Nobody checked this")
    finish(room)
    assert not {"noticed-id-market.jpg", "bluff", "mistake", "payoff"} & deck(room).keys()


def test_a_paper_table_may_have_mentioned_what_the_others_did_not(room):
    people.set_mode(room, 2, "paper")
    first, second = rooms.start(room, tables=2)
    say(room, first, "cat", truth=True)
    moves.end(room, first)
    room_is_waiting = deck(room)
    with room.transaction():
        room.emit(PaperDone(second))
    slides = deck(room)
    assert "counts" not in room_is_waiting
    assert "on paper are not counted yet" in slides["missed-id-market.jpg"]["small_print"]
    assert "unmentioned" not in words(slides["photo-id-market.jpg"])


def test_a_photo_stays_secret_until_the_last_table_and_the_check_are_done(room):
    def leaked():
        slides = deck(room, names=True)
        return any(s["card"] for s in slides.values()) or "cups" in words(slides)

    first, second = rooms.start(room, tables=2)
    say(room, first, "cups", bluff=True, text="Five cups")
    moves.end(room, first)
    assert not leaked()
    moves.end(room, second)
    memory_check.start(room, room.state.sitting.id)
    assert not leaked()
    sittings.reveal(room, room.state.sitting.id)
    assert leaked()
    rooms.start(room, tables=2)  # the same photo again
    assert not leaked()


def test_slides_name_nobody_unless_asked(tmp_path):
    with rooms.create(tmp_path / "w", rooms.AWKWARD) as ledger:
        say(ledger, rooms.start(ledger)[0], "cat", bluff=True, text="Like zebulon’s dog")
        finish(ledger)
        party_moves.reveal(ledger, rooms.start_party(ledger), votes={1: 3, 2: 3})
        notes.add_note(ledger, "takeaway", "李 and محمد listened <i>well</i>")
        people.rename(ledger, 1, "Zeb")
        hidden, named = deck(ledger), deck(ledger, names=True)
    assert not any(name.lower() in words(hidden).lower() for name in rooms.AWKWARD)
    assert "$5 &amp; &lt;b&gt;$" in slide_html(named["winners-1"], None)
    assert "李 and محمد listened &lt;i&gt;" in slide_html(named["takeaway-1"], None)


def test_many_notes_run_on_to_further_slides(ledger):
    texts = [f"Note {number}" for number in range(10)] + ["x" * 500, "y" * 500]
    for note in texts:
        notes.add_note(ledger, "commitment", note)
    pages = [s["items"] for s in debrief.slides(ledger) if s.get("collects") == "commitment"]
    assert pages == [texts[:9], texts[9:11], texts[11:]]


def test_slides_suit_a_strict_content_security_policy(room):
    rooms.play_everything(room, tables=2)
    markup = "".join(slide_html(slide, "photo.jpg") for slide in debrief.slides(room))
    assert '<image href="photo.jpg"' in markup
    assert not any(inline in markup for inline in ("style=", "<style", "<script"))

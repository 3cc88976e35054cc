"""The debrief's questions: limits, the wall, the cloud, the report and the cards."""

from datetime import date

import pytest
from icalendar import Calendar

from facilitator import RuleError, load
from facilitator.analysis import cloud, debrief
from facilitator.documents import take_home
from facilitator.documents.report import Report
from facilitator.views.slides import slide_html
from facilitator.workshop import erasure, moves, questions
from facilitator.workshop.take_home import Cards
from tests.analysis import rooms


@pytest.fixture
def ledger(tmp_path):
    with rooms.create(tmp_path / "w.sqlite", ["Priya Raman", "Will White", "李明"]) as ledger:
        yield ledger


def on_the_wall(ledger, key):
    return "".join(slide_html(s, None) for s in debrief.slides(ledger) if s.get("collects") == key)


@pytest.mark.parametrize(
    ("answers", "joined"),
    [
        ("Surprised!|surprised|suprised|surprising", [("surprised", 4)]),
        (
            "tired|tried|wired|sure|unsure",
            [(w, 1) for w in ("tired", "tried", "wired", "sure", "unsure")],
        ),
        ("überrascht|Uberrascht|uberrascht|überrascht", [("überrascht", 4)]),
        ("cansado|cansada|cansado", [("cansado", 3)]),
        ("eye-opening|Eye opening|eye-opening", [("eye-opening", 3)]),
        ("驚いた|驚いた。|😀|?", [("驚いた", 2), ("😀", 1), ("?", 1)]),
    ],
)
def test_the_cloud_joins_spellings_and_forms_but_not_other_words(answers, joined):
    assert cloud.joined(answers.split("|")) == joined


@pytest.mark.parametrize("key", ["feeling", "takeaway"])
def test_nothing_typed_reaches_the_wall_or_the_client_until_it_is_shown(ledger, key):
    for player, text in enumerate(["<i>calm</i>", "rude", "Priya"], 1):
        questions.answer(ledger, key, text, player, f"phone {player}")
    calm, rude, name = ledger.state.notes
    assert "3 answers so far" in on_the_wall(ledger, key)
    assert "calm" not in on_the_wall(ledger, key) + Report(ledger).html()
    questions.show(ledger, [calm, rude, name], "shown")
    questions.show(ledger, [rude], "hidden")
    for page in (on_the_wall(ledger, key), Report(ledger).html()):
        assert "&lt;i&gt;calm" in page and "[a player]" in page
        assert "rude" not in page and "priya" not in page.lower()
    questions.answer(ledger, key, "ruder", 1, "phone 1")
    assert "ruder" not in on_the_wall(ledger, key) and "calm" not in on_the_wall(ledger, key)
    assert list(load(ledger.path).notes.shown) == [False, True, False]


def test_a_scale_and_a_choice_are_counted_with_what_is_called_out(ledger):
    choice = questions.ask(
        ledger, "choice", "Who leads?", ["Will White", "Nobody, yet"], after="story"
    )
    questions.answer(ledger, choice, 1, 1, "a")
    for typed in ("nobody, yet", "2 1"):
        questions.call_out(ledger, choice, typed)
    assert "4 answers so far" in on_the_wall(ledger, choice)
    questions.show(ledger, ledger.state.notes, "shown")
    questions.call_out(ledger, "rating", "5, 4 4")
    assert on_the_wall(ledger, choice).count("2 of 4 (50%)") == 2
    assert "4.3 out of 5 on average, from 3 answers" in on_the_wall(ledger, "rating")
    page = Report(ledger).html()
    assert "Nobody, yet" in page and "Will White" not in page + on_the_wall(ledger, choice)
    ids = [slide["id"] for slide in debrief.slides(ledger)]
    assert ids[ids.index("story") + 1] == f"{choice}-1"
    assert any(slide.get("collects") == choice for slide in debrief.slides(ledger, short=True))


@pytest.mark.parametrize(
    ("move", "arguments", "cause"),
    [
        (questions.answer, ("feeling", "x" * 31, 1, "a"), "30 characters at most"),
        (questions.answer, ("takeaway", "x" * 201, 1, "a"), "200 characters at most"),
        (questions.answer, ("rating", 6, 1, "a"), "from 1 to 5"),
        (questions.answer, ("nothing", "a", 1, "a"), "has been removed"),
        (questions.call_out, ("rating", "4 9"), "from 1 to 5"),
        (questions.call_out, ("rating", "1 " * 601), "600 answers at most"),
        (questions.ask, ("choice", "Which?", ["Tea", "tea"]), "2 to 6 different options"),
        (questions.ask, ("scale", "How?", ["Low"]), "two lines"),
        (questions.ask, ("word", " "), "Type the question"),
    ],
)
def test_limits_are_refused_by_name(ledger, move, arguments, cause):
    with pytest.raises(RuleError, match=cause):
        move(ledger, *arguments)
    assert not ledger.state.notes and not ledger.state.questions


def test_phones_keep_two_questions_until_a_game_starts(ledger):
    for key in ("feeling", "commitment", "rating"):
        questions.put_on_phones(ledger, key)
    assert [question.key for question in questions.on_phones(ledger)] == ["rating", "commitment"]
    rooms.write_down(ledger, {1: ["a cat"]})
    assert questions.on_phones(ledger) == []


def test_erasing_covers_questions_options_and_answers(ledger):
    key = questions.ask(ledger, "choice", "Was Priya Raman right?", ["Priya was", "No"], named=True)
    questions.answer(ledger, key, 1, 1, "a")
    questions.answer(ledger, "takeaway", "Listen to Priya", 2, "b")
    erasure.erase_player(ledger, 1)
    assert b"Priya" not in ledger.path.read_bytes()
    assert [card.name for card in Cards(ledger.state).everyone()] == ["Will White", "李明"]
    assert list(load(ledger.path).notes.player.fillna("-")) == ["Former player 1", "-"]


def test_a_card_has_ones_own_details_beside_the_rooms(ledger):
    rooms.write_down(ledger, {1: ["a cat", "the sign", "cat"], 2: ["a cat", "door", "cups"]})
    for text in ("Look once", "Look twice"):
        questions.answer(ledger, "commitment", text, 1, text)
    priya, _will, li = Cards(ledger.state).everyone()
    assert [(d.id, n) for d, n in priya.seen.noticed] == [("sign", 1), ("cat", 2)]
    assert [(d.id, n) for d, n in priya.seen.missed] == [("door", 1), ("cups", 1)]
    assert (*priya.seen[-3:], priya.commitment) == (2, 2.5, 4, "Look twice")
    assert (li.name, li.seen, li.commitment) == ("李明", None, "")
    pages = take_home.sheets(ledger).decode().split("<article>")[1:]
    assert ["Look twice" in page for page in pages] == [True, False, False]


def test_a_card_from_the_talking_game_waits_for_the_photo_and_blames_no_silence(ledger):
    (game,) = rooms.start(ledger)
    rooms.say(ledger, game, "cat", truth=True)
    assert Cards(ledger.state).owners == set()
    moves.end(ledger, game)
    assert Cards(ledger.state, on_phones=True).owners == set(), "a memory check may follow"
    assert "What else was there" in take_home.sheets(ledger).decode()


@pytest.mark.parametrize(("day", "due"), [(2, 9), (5, 14), (6, 14)])
def test_the_reminder_is_a_week_on_and_on_a_working_day(ledger, day, due):
    text = "Ask, then look;\\ " + "見" * 90
    card = Cards(ledger.state).of(1)._replace(day=date(2026, 12, day), commitment=text)
    (event,) = Calendar.from_ical(take_home.reminder(card)).events
    assert (str(event["summary"]), event.start.isoformat()) == (text, f"2026-12-{due:02}T09:00:00")
    assert event.walk("VALARM")

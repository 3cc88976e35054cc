import pytest

from facilitator.console.results import charts, open_debrief_at_missed
from facilitator.home import Home
from facilitator.workshop import questions, sittings
from facilitator.workshop.ledger import Ledger
from tests.analysis import rooms
from tests.console.driver import Driver


@pytest.fixture
def trainer(tmp_path, monkeypatch):
    monkeypatch.setattr(charts, "DPI", 20)
    driver = Driver(Home(tmp_path))
    ledger = rooms.create(tmp_path / "data" / "monday.sqlite")
    driver.console.loop.act(lambda: driver.console.use(ledger))
    yield driver
    driver.app.close()


def play(trainer, finished=True):
    ledger = trainer.console.ledger
    rooms.say(ledger, rooms.start(ledger)[0], "cups", bluff=True, text="Five cups")
    if finished:
        sittings.end_all(ledger, ledger.state.sitting.id)


def on_the_wall(trainer):
    with Ledger(trainer.console.ledger.path) as projector:
        return projector.desk("slide")


def test_the_projector_follows_the_debrief_until_it_closes(trainer):
    play(trainer)
    trainer.tap("Debrief")
    assert on_the_wall(trainer)["id"] == "feelings"
    assert "For a memory check" in trainer.text
    trainer.fill("Three minutes", True)
    assert not trainer.state.sitting.revealed
    trainer.tap("Next")
    assert on_the_wall(trainer)["quote"] == "“Five cups”"
    assert trainer.state.sitting.revealed  # which closes the memory check
    assert "Ben" not in trainer.text
    trainer.fill("Show names", True)
    assert "Ben’s bluff" in trainer.text
    trainer.tap("Close")
    assert on_the_wall(trainer) is None


def test_the_debrief_opens_at_what_a_photos_tables_missed(trainer):
    play(trainer)
    trainer.console.ledger.set_desk("slide", {"id": "feelings", "short": True})
    trainer.console.loop.act(lambda: open_debrief_at_missed(trainer.console, "id-market.jpg"))
    assert on_the_wall(trainer)["id"] == "missed-id-market.jpg"
    assert "Not mentioned at 1 of 1 table" in trainer.text


def test_a_second_window_shows_the_same_slide_and_does_not_put_it_back(trainer):
    trainer.tap("Debrief", "Next", "Next")
    other = Driver(trainer.console.home)
    assert "What happened at your table?" in other.text
    other.tap("Back")
    trainer.wait(1)
    assert "2 of" in trainer.text
    other.tap("Close")
    trainer.wait(1)
    assert on_the_wall(trainer) is None
    other.app.close()


def test_notes_are_saved_even_without_pressing_add(trainer):
    trainer.tap("Debrief")
    trainer.fill("Note", "Doubt is cheap")
    trainer.tap("Next")
    trainer.fill("Three minutes", True)
    trainer.tap("Next")
    for note in ("Ask twice", "A slip"):
        trainer.fill("Note", note)
        trainer.tap("Add")
    trainer.tap("Take back")
    assert on_the_wall(trainer)["items"] == ["Ask twice"]
    trainer.fill("Note", "Write it down")
    trainer.tap("Next", "On to the report")
    assert [note[1:3] for note in trainer.state.notes.values()] == [
        ("feeling", "Doubt is cheap"),
        ("commitment", "Ask twice"),
        ("commitment", "Write it down"),
    ]


def test_answers_are_let_onto_the_wall_and_taken_down(trainer):
    trainer.tap("Debrief", "Next", "Ask the room", "A sentence")
    trainer.tap("Ask it")
    ledger, (key,) = trainer.console.ledger, trainer.state.questions
    assert questions.on_phones(ledger)[0].text == "When did your pulse go up?"
    for player, text in enumerate(["A rude one", "At the bell", "Never"], 1):
        questions.answer(ledger, key, text, player, text)
    trainer.console.loop.act(lambda: None)
    assert "rude" not in trainer.text
    trainer.tap("Read the answers")
    trainer.pick("Hide")
    trainer.tap("Show all 2 new answers")
    assert on_the_wall(trainer)["items"] == ["At the bell", "Never"]
    trainer.pick("Hide")
    assert on_the_wall(trainer)["items"] == ["Never"]
    questions.answer(ledger, key, "A late one", 4, "late")
    trainer.tap("Close", "Report")
    assert questions.on_phones(ledger) == [] and "1 answer from a phone was never" in trainer.text


def test_every_question_has_an_answer(trainer, monkeypatch):
    # test_findings draws each of these charts.
    monkeypatch.setattr(charts, "picture", lambda finding, dpi: (b"", "image/png"))
    rooms.play_everything(trainer.console.ledger, seed=2)
    trainer.tap("Charts")
    answers, analyses = set(), trainer.console.nav.screens[-1].analyses
    for analysis, entries in analyses.items():
        trainer.tap(analysis)
        for question in entries:
            trainer.pick(question.label)
            answers.add(trainer.console.nav.screens[-1]._finding()[0].title)
    # Both memory games list the change from first to later games.
    assert len(answers) + 1 == sum(map(len, analyses.values())) == 28
    trainer.tap("Picture Party")
    trainer.pick("Agreement by photo")
    assert "agreeing" not in trainer.text
    trainer.fill("Show the numbers", True)
    assert "agreeing" in trainer.text


def test_charts_can_cover_every_workshop(trainer):
    play(trainer)
    with rooms.create(trainer.console.home.data / "earlier.sqlite") as earlier:
        rooms.say(earlier, rooms.start(earlier)[0], truth=False, bluff=True, challenger=3)
    trainer.tap("Charts", "Bluff success")
    assert "1 of 1" in trainer.text
    trainer.fill("Workshops", True)
    assert "1 of 2" in trainer.text


def test_a_photo_in_play_is_shown_only_on_request(trainer):
    def shows_it():
        return any("door is blue" in str(widget.get_state()) for widget in trainer.widgets())

    play(trainer, finished=False)
    trainer.tap("Charts", "Photo details")
    trainer.pick("The marked photo")
    assert not shows_it()
    trainer.tap("Include them")
    assert shows_it()
    trainer.tap("Report")
    assert not shows_it()
    trainer.tap("Show the preview")
    assert shows_it()


def test_the_report_is_edited_and_saved(trainer):
    play(trainer)
    trainer.tap("Report")
    trainer.fill("Client", "Harbour")
    trainer.wait(2)
    assert trainer.state.captions["client"] == "Harbour"
    trainer.fill("Summary", "Ben was bold.")
    trainer.tap("Web page", "Save the report")
    trainer.fill("Include players’ names", True)
    trainer.tap("Save the report", "Use the suggested summary")
    first, second = (
        (trainer.console.home.output / f"Monday group report{end}").read_text("utf-8")
        for end in (".html", " with names.html")
    )
    assert "[a player] was bold." in first
    assert "Ben was bold." in second
    assert trainer.state.captions["summary"] == ""

import html
import re
import warnings

import pytest

from facilitator.decks.model import Detail
from facilitator.documents import report
from facilitator.documents.report import write_report
from facilitator.errors import StorageError
from facilitator.games.party import commands as party_moves
from facilitator.workshop import erasure, notes, people
from facilitator.workshop.ledger import Ledger
from tests.analysis import rooms
from tests.analysis.test_findings import SCANT

NAMES = ["Zebulon Quist", "Ottoline", "李", "محمد"]


@pytest.fixture
def ledger(tmp_path, monkeypatch):
    with rooms.create(tmp_path / "w.sqlite", NAMES) as opened:
        yield opened


def page(ledger, names=False):
    """The report without its pictures' bytes."""
    to = ledger.path.with_name(f"report-{names}.html")
    write_report(ledger.path, to, names)
    return re.sub(r"base64,[\w+/=]+", "", to.read_text(encoding="utf-8"))


def test_the_report_has_every_part_and_needs_no_other_file(ledger):
    rooms.play_everything(ledger)
    notes.set_caption(ledger, "client", "Harbour & Sons")
    notes.add_note(ledger, "takeaway", "Confidence is not evidence.")
    notes.add_note(ledger, "commitment", "Ask how we know.")
    written = page(ledger)
    for part in (
        "4 people played 1 game of Bluff and Challenge and 1 game of Picture Party.",
        "Harbour &amp; Sons",
        "Confidence is not evidence.",
        "Ask how we know.",
        "The memory check",
        "Pat Camera · CC BY 4.0",
        "The door is blue.",
        "Agreement against chance",
        "<h2>Method</h2>",
    ):
        assert part in written
    assert set(re.findall(r'(?:src|href)="([^"]*)"', written)) == {"data:image/jpeg;"}
    assert not re.search(r"<script|url\(|@import", written)


@pytest.mark.parametrize("play", SCANT.values(), ids=SCANT)
def test_little_data_still_gives_a_report(ledger, play):
    play(ledger)
    text = re.sub(r"<style>.*</style>", "", page(ledger, names=True), flags=re.DOTALL)
    assert "<h2>Summary</h2>" in text
    assert not re.search(r"\bnan\b|&lt;NA|\bNone\b", text)


def test_no_name_is_left_wherever_it_was_typed(ledger):
    key = (Detail("mug", "text", "The mug says OTTOLINE.", "", None),)
    keyed = rooms.photo("OttolineAtWork.jpg", key, ("Zebulon Quist", "", ""))
    rooms.say(ledger, rooms.start(ledger, keyed)[0], "mug", truth=True)
    game = rooms.start(ledger, rooms.photo("quist_desk.jpg", ()))[0]
    rooms.say(ledger, game, truth=True, text="It is zebulon’s hat, said 李")
    for caption in ("title", "client", "summary"):
        notes.set_caption(ledger, caption, f"Ottoline’s {caption}")
    notes.add_note(ledger, "takeaway", "محمد and Quist spoke up")
    people.rename(ledger, 2, "Wilhelmina")
    notes.add_note(ledger, "commitment", "Wilhelmina will ask")
    words = ["zebulon", "quist", "ottoline", "wilhelmina", "李", "محمد"]
    anonymous, named = (html.unescape(page(ledger, names)).lower() for names in (False, True))
    assert [word for word in words if word in anonymous] == []
    assert [word for word in words if word in named] == words
    assert "[a player] will ask" in anonymous


def test_a_published_photo_keeps_its_credit(ledger):
    photo = rooms.photo(credit=("Ottoline Marsh", "CC BY 4.0", "https://example.org/1"))
    rooms.say(ledger, rooms.start(ledger, photo)[0], truth=True)
    with pytest.warns(UserWarning, match="may be players’ names.*Ottoline"):
        assert "Ottoline Marsh · CC BY 4.0" in page(ledger)


def test_who_was_matched_to_a_photo_makes_no_difference_even_with_names(ledger):
    def report_after_votes_for(player):
        path = ledger.path.with_name(f"{player}.sqlite")
        with rooms.create(path, NAMES) as other:
            votes = dict.fromkeys([1, 2, 3], player)
            party_moves.reveal(other, rooms.start_party(other), votes=votes)
            return report.Report(other, names=True).html()

    assert report_after_votes_for(1) == report_after_votes_for(4)


def test_typed_text_stays_text(ledger):
    nasty = '<script>alert("x")</script> {{ 7 * 7 }}'
    photo = rooms.photo(nasty, (Detail("a", "text", nasty),), (nasty, "", ""))
    rooms.say(ledger, rooms.start(ledger, photo)[0], "a", truth=True)
    for caption in ("title", "client", "summary"):
        notes.set_caption(ledger, caption, nasty)
    notes.add_note(ledger, "takeaway", nasty)
    written = page(ledger, names=True)
    assert "<script" not in written
    assert html.unescape(written).count(nasty) == 8


def test_simulated_play_says_so(tmp_path):
    with rooms.create(tmp_path / "w", simulated=True) as ledger:
        assert "Simulated: a computer played" in page(ledger)


def test_a_report_never_replaces_a_workshop(ledger):
    before = ledger.path.read_bytes()
    with pytest.raises(StorageError, match="is a workshop"):
        write_report(ledger.path, ledger.path)
    assert ledger.path.read_bytes() == before


def test_a_key_is_printed_as_written_whoever_plays(tmp_path):
    statements = ["The seed tray is made of wood.", "Poppy seeds lie in a white packet."]
    key = tuple(Detail(str(n), "object", text) for n, text in enumerate(statements))
    with rooms.create(tmp_path / "w", ["Poppy Okonjo", "Kofi Wood", "Will White"]) as ledger:
        rooms.say(ledger, rooms.start(ledger, rooms.photo(details=key))[0], "0", truth=True)
        notes.set_caption(ledger, "client", "White & Case LLP")
        notes.add_note(ledger, "commitment", "I will ask Will")
        written = html.unescape(page(ledger))
    for text in (*statements, "White & Case LLP", "I will ask [a player]"):
        assert text in written


def test_a_trainer_who_judges_is_neither_counted_nor_masked(ledger):
    with ledger.transaction():
        trainer = people.enrol_trainer(ledger)
    table = rooms.bluff_starting.TableSetup(1, [trainer, 1, 2, 3, 4], trainer, [rooms.photo()])
    sitting = rooms.bluff_starting.start(ledger, [table])
    rooms.sittings.end_study(ledger, sitting.id)
    rooms.say(ledger, sitting.games[0], truth=True)
    notes.add_note(ledger, "takeaway", "Ask Trainer, said the trainer")
    written = page(ledger)
    assert "4 people played" in written
    assert "Ask Trainer, said the trainer" in written


def test_choices_about_words_last_and_leave_no_trace(ledger):
    people.add_players(ledger, ["Rose Adeyemi"])
    notes.add_note(ledger, "takeaway", "Ottoline agrees with rose")
    notes.add_note(ledger, "takeaway", "Zebulon is a town")
    with pytest.warns(UserWarning, match="may be players’ names, and are in the report: rose"):
        assert "[a player] agrees with rose" in page(ledger)
    shown = report.Report(ledger)
    assert shown.html(preview=True).count("data-word=") == 3
    for word in shown.words.values():
        if word.text != "Ottoline":
            notes.hide_word(ledger, word.key, not word.hidden)
    copy = ledger.path.with_name("copy.sqlite")
    ledger.save_copy(copy)
    with Ledger(copy) as reopened, warnings.catch_warnings(action="error", category=UserWarning):
        written = page(reopened)
        assert "[a player] agrees with [a player]" in written
        assert "Zebulon is a town" in written
        assert not re.search(r"Ottoline|\brose\b|data-word|\.word|is-hidden|<button", written)
        erasure.erase_player(reopened, 2)
        assert "[a player] agrees with [a player]" in page(reopened)
    assert b"Ottoline" not in copy.read_bytes()


def test_replacing_an_anonymous_report_with_a_named_one_is_said(ledger):
    to = ledger.path.with_name("report.html")
    write_report(ledger.path, to)
    with pytest.warns(UserWarning, match="was an anonymous report. It now has the players’ names"):
        write_report(ledger.path, to, names=True)


@pytest.mark.parametrize("old_words", ["", "Players’ names have been left out, also from"])
def test_a_report_without_todays_mark_is_known_by_its_words(ledger, old_words):
    to = ledger.path.with_name("report.html")
    to.write_text(f"<title>Monday: workshop report</title><p>{old_words}</p>", encoding="utf-8")
    with pytest.warns(UserWarning, match="was an anonymous" if old_words else "is now anonymous"):
        write_report(ledger.path, to, names=bool(old_words))


def takeaways(ledger):
    page = report.Report(ledger).html()
    return re.findall('<li dir="auto">(.*?)</li>', page.partition("the group took away")[2])


def tap_word(ledger, text):
    shown = report.Report(ledger)
    shown.html()
    (word,) = (word for word in shown.words.values() if word.text == text)
    notes.hide_word(ledger, word.key, not word.hidden)


def test_taps_in_the_preview_decide_what_an_erasure_is_sure_of(ledger):
    (will,) = people.add_players(ledger, ["Will White"])
    said = ["i agree with will", "Mr White is a film", "Ask Maria White", "I will listen"]
    for text in said:
        notes.add_note(ledger, "takeaway", text)
    for word in ("will", "White", "Maria White"):
        tap_word(ledger, word)
    before = takeaways(ledger)
    assert before == ["i agree with [a player]", said[1], "Ask [a player]", said[3]]
    assert [place.sure for place in erasure.places(ledger, will)] == [True, False, False]
    erasure.erase_player(ledger, will)
    stored = [note.text for note in ledger.state.notes.values()]
    assert stored == ["i agree with Former player 5", *said[1:]]
    assert takeaways(ledger) == before


@pytest.mark.parametrize("ticked", [True, False])
@pytest.mark.parametrize("order", [(5, 6, 7, 8), (8, 7, 6, 5)])
def test_no_erasure_brings_a_hidden_word_back(ledger, order, ticked):
    people.add_players(ledger, ["Will White", "Ana Ruiz", "Ana Lopez", "Rose Adeyemi"])
    for text in (
        "i agree with will",
        "Will White and Ana agree with rose",
        "Ruiz said that Ana Lopez is on #teamadeyemi",
        "I will bring a white plate",
    ):
        notes.add_note(ledger, "takeaway", text)
    tap_word(ledger, "will")
    tap_word(ledger, "rose")
    before = takeaways(ledger)
    assert not re.search("with will|White|Ana|rose|Ruiz|adeyemi", " ".join(before))
    for player in order:
        choices = {} if ticked else dict.fromkeys(erasure.places(ledger, player), False)
        erasure.erase_player(ledger, player, choices)
        after = takeaways(ledger)
        assert after[:2] + after[3:] == before[:2] + before[3:]
        assert not re.search("Ana|Ruiz|Lopez|adeyemi|Former", after[2])


def test_a_shortened_name_is_doubtful_and_can_be_hidden(ledger):
    people.add_players(ledger, ["Tobias Okonjo", "Tom Carter"])
    notes.add_note(ledger, "takeaway", "Tobi saw the Cart. To be fair, so did I")
    with pytest.warns(UserWarning, match=r"are in the report: Tobi\. "):
        page(ledger)
    tap_word(ledger, "Tobi")
    assert takeaways(ledger) == ["[a player] saw the Cart. To be fair, so did I"]

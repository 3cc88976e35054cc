from facilitator import Workshop, load
from facilitator.decks.folder import read_photos
from facilitator.decks.model import Credit, Detail, Photo
from facilitator.documents import numbering
from facilitator.documents.importing.photos import Finder
from facilitator.games.bluff import commands as bluff_moves
from facilitator.games.bluff import memory_check
from facilitator.games.bluff.records import Checks
from facilitator.workshop import erasure, moves, notes, people
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import Tag
from tests.analysis import rooms
from tests.decks.pictures import write_scenes
from tests.support import bluff_sitting


def test_an_erased_name_is_in_no_byte_of_the_file(room_of_eight, tmp_path):
    ledger = room_of_eight
    people.rename(ledger, 2, "Zebedee Okonjo")
    (photo,) = write_scenes(tmp_path / "Zebedee", "zebedee-desk.jpg")
    key = "photo,category,statement,twin\n" + "".join(
        f"zebedee-desk.jpg,people,Zebedee {verb}.,Okonjo never {verb}.\n"
        for verb in ("sits", "nods")
    )
    (photo.parent / "details.csv").write_text(key, encoding="utf-8")
    ledger.set_desk("deck", str(photo.parent))
    sitting = bluff_sitting(ledger, photo)
    detail = ledger.state.details(1)[0].id
    bluff_moves.rule(ledger, 1, truth=True, text="ZEBEDEE is there", tag=Tag(detail=detail))
    bluff_moves.rule(ledger, 1, text="undone, but about Mr Okonjo")
    moves.undo(ledger, 1)
    moves.end(ledger, 1)
    memory_check.start(ledger, sitting.id, seed=1)
    notes.add_note(ledger, "commitment", "zebedee will ask first")
    people.rename(ledger, 2, "Xanthe")
    with Ledger(ledger.path) as other_window:
        assert erasure.erase_player(ledger, 2) == "Former player 2"
        other_window.sync()
        assert other_window.state.name(2) == "Former player 2"
    content = ledger.path.read_bytes().lower()
    assert [name for name in (b"zebedee", b"okonjo", b"xanthe") if name in content] == []
    log = load(ledger.path)
    assert list(log.turns.text) == ["Former player 2 is there"]
    assert (list(log.details.recalled), log.scores.score.sum()) == ([1, 0], 1)
    (check,) = ledger.state.own(Checks).values()
    assert all("Former player 2" in q.wording(ledger.state) for q in check.questions)


ROOM = ["Ana Ruiz", "Ana Lopez", "Will White", "José Núñez"]


def noted(path, *texts, names=ROOM):
    ledger = rooms.create(path / "w.sqlite", names)
    for text in texts:
        notes.add_note(ledger, "takeaway", text)
    return ledger


def written(ledger):
    ledger.sync()
    return [note.text for note in ledger.state.notes.values()]


def test_namesakes_and_ordinary_words_stay(tmp_path):
    texts = ["Ana Lopez and Ana Berg met Ana Ruiz", "Ana won", "I will ask Will, on a white wall"]
    key = (Detail("white-plate", "colour", "The plate is white.", "White plates are stacked."),)
    with noted(tmp_path, *texts) as ledger:
        rooms.start(ledger, rooms.photo("white-plate.jpg", key))
        cards = dict(ledger.state.cards)
        with Workshop.open(ledger.path) as workshop:
            workshop.erase("Ana Ruiz")
            workshop.erase("Will White")
        assert written(ledger) == [
            "Ana Lopez and Ana Berg met Former player 1",
            "Ana won",
            "I will ask Former player 3, on a white wall",
        ]
        assert ledger.state.cards == cards


def test_the_trainer_decides_each_place(tmp_path):
    with noted(tmp_path, "Ana won, and Ana lost", "Ruiz is a town") as ledger:
        won, lost, town = erasure.places(ledger, 1)
        assert (won.sure, lost.sure, town.sure) == (False, False, True)
        erasure.erase_player(ledger, 1, {lost: True, town: False})
        assert written(ledger) == ["Ana won, and Former player 1 lost", "Ruiz is a town"]


def test_a_file_name_and_a_credit_lose_the_name(tmp_path):
    published = ("José Marsh", "CC BY 4.0", "https://example.org/1")
    with noted(tmp_path) as ledger:
        with ledger.transaction():
            ledger.store_photo(Photo("a1", "josenunezdesk.jpg", credit=Credit("Núñez, José")))
        rooms.start(ledger, rooms.photo(credit=published))
        erasure.erase_player(ledger, 4)
        assert [(card.name, card.credit.author) for card in ledger.state.cards.values()] == [
            ("Former player 4desk.jpg", "Former player 4"),
            ("market.jpg", "José Marsh"),
        ]


def test_printed_numbers_and_settings_outlast_the_name(tmp_path):
    deck = tmp_path / "deck"
    paths = write_scenes(deck, "a-desk.jpg", "nunez-desk.jpg", "white-wall.jpg")
    rows = (f"{path.name},people,{text}\n" for path in paths for text in ("Hi.", "Nunez nods."))
    (deck / "details.csv").write_text("photo,category,statement\n" + "".join(rows), "utf-8")
    photos = read_photos(paths)
    with noted(tmp_path) as ledger:
        rooms.start(ledger, photos[0])  # the other two are only on paper so far
        numbering.remember(ledger, numbering.with_photos({}, photos, deck))
        settings = {"deck": str(deck), "left_out": ["white-wall.jpg"], "options": {"target": 5}}
        for key, value in settings.items():
            ledger.set_desk(key, value)
        erasure.erase_player(ledger, 3)
        erasure.erase_player(ledger, 4)
        assert b"nunez" not in ledger.path.read_bytes().lower()
        assert {key: ledger.desk(key) for key in settings} == settings
        sheet = Finder(ledger.state, ledger, None, None)
        for number, printed in enumerate(photos, 1):
            found = sheet._search(str(number))
            numbers = numbering.detail_numbers(sheet.key(found), sheet.printed[found.id])
            assert (found.id, found.width) == (printed.id, printed.width)
            assert {numbers[d.id]: d.statement for d in found.details} == {
                1: "Hi.",
                2: "Former player 4 nods.",
            }


def test_a_short_name_is_not_found_in_a_hash(tmp_path):
    with noted(tmp_path, names=["Ed", "Ada", "Abe"]) as ledger:
        ledger.set_desk("draft", [["3ed4ada5abe60123", 1]])
        for player in (1, 2, 3):
            erasure.erase_player(ledger, player)
        assert ledger.desk("draft") == [["3ed4ada5abe60123", 1]]


def test_the_name_is_gone_even_if_the_kit_dies_before_it_compacts_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(Ledger, "vacuum", lambda self: None)
    with noted(tmp_path, *[f"Ana Ruiz and Ruiz {n} " * 15 for n in range(30)]) as ledger:
        assert ledger.db.execute("PRAGMA secure_delete").fetchone() == (1,)
        erasure.erase_player(ledger, 1)
        assert b"Ruiz" not in ledger.path.read_bytes()

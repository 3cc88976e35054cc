import zipfile
from unittest import mock

import pytest

from facilitator.console.paper import TicksScreen
from facilitator.decks.folder import read_photo
from facilitator.errors import RuleError
from facilitator.games import registry
from facilitator.home import Home
from facilitator.workshop import moves, people, planning
from facilitator.workshop.kinds import KINDS
from tests.console.driver import Driver
from tests.documents.paper import GAME, HEADER, SCORES, Desk
from tests.support import pdf_text

REPLACE = "This is a correction: replace the earlier sheet"


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def console(desk, ledger=None):
    driver = Driver(Home(desk.root))
    driver.console.loop.act(lambda: driver.console.use(ledger) if ledger else None)
    driver.tap("Paper and files")
    return driver


def upload(driver, rows):
    driver.fire("file", "table.csv", f"{HEADER}\n{rows}".encode())


def press(driver, css, value):
    next(s for s in driver.app.page.walk() if css in s.node.css.split()).fire("tap", value)


def test_files_are_saved_in_output_and_a_filled_workbook_is_never_overwritten(desk):
    driver = console(desk, desk.room())
    driver.fill("Photo cards", False)
    driver.tap("Make the paper pack", "Blank vote sheet", "Blank vote sheet", "Export as CSV files")
    output = desk.root / "output/workshop"
    pack = pdf_text(output / "paper-pack.pdf")
    assert "Key to card" in pack and "Hal" in pack and "page photo-cards" not in pack
    assert (output / "vote-sheet-2.xlsx").exists() and not (output / "workshop.xlsx").exists()
    with zipfile.ZipFile(output / "workshop-csv.zip") as archive:
        assert len(archive.namelist()) == 9


def test_export_to_excel_writes_the_workbook_alone(desk):
    console(desk, desk.room()).tap("Export to Excel")
    assert [path.name for path in (desk.root / "output/workshop").iterdir()] == ["workshop.xlsx"]


def test_the_pack_is_for_the_paper_tables_until_the_trainer_asks_for_all(desk):
    driver, pack = (
        console(desk, desk.room(paper=[2])),
        desk.root / "output/workshop/paper-pack.pdf",
    )
    for boards in (1, 2):
        driver.tap("Make the paper pack")
        assert pdf_text(pack).count("The board") == boards
        driver.fill("Only for the tables on paper", False)


def test_an_upload_is_previewed_and_then_starts_a_workshop(desk):
    driver = console(desk)
    upload(driver, GAME.replace(",Cy,A cat", ",Ana,A cat"))
    assert "Row 9, column speaker: Ana is the judge" in driver.text
    upload(driver, GAME)
    assert "Ben 7 ★ wins" in driver.text and not list(desk.root.glob("data/*"))
    driver.tap("Import")
    assert driver.state.title == "table" and len(driver.state.games[1].turns) == 10


def test_a_correction_needs_its_tick(desk):
    desk.enter(GAME.replace("A clock,,,", "A clock,,no,yes"))
    driver = console(desk, desk.open())
    upload(driver, GAME)
    assert "Differs from game 1" in driver.text and "Import" not in driver.buttons
    driver.fill(REPLACE, True)
    driver.tap("Import")
    assert desk.scores() == SCORES
    upload(driver, GAME)
    assert "Already here as game 1" in driver.text and "Import" not in driver.buttons


def test_copied_ticks_survive_a_reload_and_fill_the_same_game(desk):
    ledger = desk.room()
    desk.start_bluff(ledger, "market.jpg", "park.jpg", target=3)
    moves.end(ledger, 2)
    driver = console(desk, ledger)
    driver.pick("Table 2")
    press(driver, "fc-detail-pad", "2:3")
    driver.tap("True", "A Flo", "Pass")
    driver.app.close()

    driver = Driver(Home(desk.root))
    driver.pick("Table 2")
    driver.pick("Passed")
    driver.tap("Remove it", "C Hal", "Ticked", "False", "Struck out")
    assert driver.state.games[2].awaits_sheet
    driver.tap("Save the game")
    turns = desk.log.turns
    assert list(turns.outcome) == ["accepted", "bluffed", "void"]
    assert list(turns.speaker) == ["Flo", "Hal", "Flo"] and set(turns.game) == {2}
    assert (turns.photo[0], turns.detail[0]) == ("park.jpg", "clock")


def test_correcting_a_typed_sheet_by_its_ticks_keeps_the_words(desk):
    ledger = desk.room()
    desk.start_bluff(ledger)
    desk.enter(GAME)
    ledger.sync()
    driver = console(desk, ledger)
    driver.pick("Entered")
    assert "Save the game" not in driver.buttons
    driver.pick("Not checked")
    driver.tap("Ticked", "False", "Save the game")
    assert desk.scores() == SCORES | {"Di": 4} and desk.log.turns.text[2] == "A clock"
    upload(driver, GAME)
    assert "Differs from game 1" in driver.text


def test_votes_are_copied_round_by_round(desk):
    ledger = desk.room()
    desk.start_party(ledger, track=2, ties="nobody")
    driver = console(desk, ledger)
    driver.pick("Table 1")
    for votes in ("0:3 1:3 2:1", "0:1 1:2", "0:2 3:2"):
        driver.fill("Photo card", ledger.state.cards[2].photo_id)
        for vote in votes.split():
            press(driver, "fc-vote-grid", vote)
        driver.tap("Finish this round")
    assert "Ana 2 ★ wins" in driver.text
    driver.tap("Save the game")
    assert desk.scores() == {"Ana": 2, "Ben": 1, "Cy": 0, "Di": 1}
    assert set(desk.log.votes.photo) == {"market.jpg"} and len(desk.log.votes) == 12


def test_ticks_are_not_offered_for_a_table_that_went_back_to_the_console(desk):
    ledger = desk.room()
    desk.start_bluff(ledger)
    driver = console(desk, ledger)
    driver.pick("Table 1")
    driver.console.loop.act(lambda: people.set_mode(ledger, 1, "judge"))
    assert "keeps its score in the console" in driver.text


def test_a_game_without_a_paper_part_has_no_pages_or_ticks_and_still_exports(desk):
    with mock.patch.dict(KINDS):
        registry.register("tests.toy_game")
        ledger, toy = desk.room(), KINDS["toy"]
        planning.start(ledger, toy, toy.options(), [read_photo(desk.deck / "park.jpg")], None)
        driver = console(desk, ledger)
        assert ledger.state.games[1].awaits_sheet and "Copy its ticks" not in driver.text
        with pytest.raises(RuleError, match="no ticks to copy"):
            TicksScreen(driver.console, 1)
        driver.tap("Make the paper pack", "Export as CSV files")
    output = desk.root / "output/workshop"
    assert toy.title not in pdf_text(output / "paper-pack.pdf")
    with zipfile.ZipFile(output / "workshop-csv.zip") as archive:
        assert "guesses.csv" in archive.namelist()

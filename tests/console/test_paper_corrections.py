"""Going back to a paper game: after Review, to insert a line, to mend a name, to remove it."""

import pytest

from facilitator.console import library
from facilitator.documents.report import Report
from facilitator.games.bluff import review
from facilitator.workshop import sheets, sittings
from facilitator.workshop.records import Tag
from tests.console.test_paper import REPLACE, console, press, upload
from tests.documents.paper import GAME, SCORES, VOTES, Desk, other_table

FULL = ["Ana Ruiz", "Will White", "Ana Lopez", "李明", "Eva", "Flo", "Gus", "Hal"]


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


@pytest.fixture
def ledger(desk):
    ledger = desk.room()
    desk.start_bluff(ledger)
    desk.enter(GAME)
    ledger.sync()
    return ledger


def edit(ledger, line, change, value):
    change(ledger, 1, ledger.state.games[1].turns[line - 1].id, value)


def lines(ledger):
    ledger.sync()
    return [(t.ruling, t.text, t.tag, t.reviewed) for t in ledger.state.games[1].turns]


@pytest.mark.parametrize(
    ("line", "change", "value"),
    [
        (4, review.set_truth, True),
        (4, review.set_intent, "honest"),
        (7, review.set_truth, False),
        (7, review.set_truth, None),
        (1, review.set_intent, None),
        (1, review.set_text, "A green cart"),
        (1, review.set_tag, Tag(1, "tapped spot", 0.9, 0.9)),
    ],
)
def test_an_edit_under_review_changes_no_points_and_outlives_other_ticks(
    desk, ledger, line, change, value
):
    edit(ledger, line, change, value)
    before = lines(ledger)
    driver = console(desk, ledger)
    driver.pick("Entered")
    assert "Ben 7 ★ wins" in driver.text and "Save the game" not in driver.buttons
    press(driver, "fc-copied", "2")
    driver.tap("Ticked", "False")
    assert "Saving drops" not in driver.text
    driver.tap("Save the game")
    after = lines(ledger)
    assert after[:2] + after[3:] == before[:2] + before[3:]
    assert desk.scores() == SCORES | {"Di": 4}
    driver.pick("Entered")
    assert "Ben 7 ★ wins" in driver.text and "Save the game" not in driver.buttons


def test_changing_a_reviewed_line_warns_and_keeps_its_words(desk, ledger):
    edit(ledger, 1, review.set_truth, None)
    edit(ledger, 1, review.set_text, "A green cart")
    driver = console(desk, ledger)
    driver.pick("Entered")
    press(driver, "fc-copied", "0")
    driver.tap("Ticked", "False")
    assert "Saving drops what you changed under Review in turn 1." in driver.text
    driver.tap("Save the game")
    ruling, text, _, _ = lines(ledger)[0]
    assert (ruling.outcome, ruling.truth, text) == ("bluffed", False, "A green cart")


def test_a_corrected_upload_keeps_the_edits_of_its_unchanged_rows(desk, ledger):
    edit(ledger, 7, review.set_truth, False)
    edit(ledger, 8, review.set_tag, Tag(1, "dog"))
    edit(ledger, 9, review.set_text, "Heavy rain")
    before = lines(ledger)
    driver = console(desk, ledger)
    upload(driver, GAME.replace(",,,Di,A clock,,,\n", "").replace("Rain", "Snow"))
    assert "drops what was changed under Review in turn 9 of game 1." in driver.text
    driver.fill(REPLACE, True)
    driver.tap("Import")
    after = lines(ledger)
    assert after[5:7] == before[6:8] and after[7][1] == "Snow" and desk.scores()["Ben"] == 7


def test_a_missed_line_is_inserted_and_later_lines_keep_their_edits(desk):
    ledger = desk.room()
    desk.start_bluff(ledger)
    desk.enter(GAME.replace(",,,Cy,A ladder,,yes,no\n", ""))
    ledger.sync()
    edit(ledger, 5, review.set_truth, False)
    driver = console(desk, ledger)
    driver.pick("Entered")
    press(driver, "fc-copied", "4")
    driver.tap("Insert a line before it", "True", "Save the game")
    turns = desk.log.turns
    assert list(turns.speaker[3:6]) == ["Ben", "Cy", "Di"] and desk.scores() == SCORES
    assert (turns.text[5], turns.truth[5]) == ("A bell", False)


def test_a_missed_round_is_inserted(desk):
    ledger = desk.room()
    desk.start_party(ledger)
    driver = console(desk, ledger)
    driver.pick("Table 1")
    press(driver, "fc-vote-grid", "0:2")
    driver.tap("Finish this round")
    press(driver, "fc-copied", "0")
    driver.tap("Insert a round before it")
    press(driver, "fc-vote-grid", "0:3")
    driver.tap("Finish this round", "Save the game")
    assert [round_.reveal.votes[1] for round_ in driver.state.games[1].rounds] == [3, 2]


def test_lines_that_cannot_be_scored_are_shown_and_can_be_mended(desk, ledger):
    unruled = [2, 1, "", 3, None, None, "", None]  # as an earlier kit could leave them
    ledger.set_desk("ticks.1", [ledger.state.sheets[1].batch, [unruled]])
    driver = console(desk, ledger)
    driver.pick("Not saved yet")
    assert "A challenge needs a ruling" in driver.text
    press(driver, "fc-copied", "0")
    driver.tap("True")
    assert "Ben 2" in driver.text


def test_a_removed_import_leaves_its_table_waiting_and_can_come_again(desk, ledger):
    desk.enter("7,park,Zoe,Yan,,,yes,\n,,,Xi,,,yes,\n")
    ledger.sync()
    driver = console(desk, ledger)
    driver.tap("Remove an import")
    assert "Remove" not in driver.buttons
    driver.pick("sheet 1")
    assert "Table 1 will wait for its sheet again." in driver.text
    driver.pick("sheet 3")
    driver.tap("Remove")
    assert desk.log.turns.empty and driver.text.count("Copy its ticks") == 2
    assert len(driver.state.present) == 8 and "Remove an import" not in driver.buttons
    assert desk.enter(GAME).games == [1] and desk.scores() == SCORES


def test_did_you_mean_offers_each_namesake_and_is_accepted_with_a_tap(desk):
    ledger = desk.room(names=FULL)
    desk.start_bluff(ledger, judge=3)
    driver = console(desk, ledger)
    upload(driver, "1,market,李明,Ana,,,yes,\n,,,Wil White,,Ana,yes,\n,,,Ana,,Wil White,no,\n")
    assert "Did you mean Ana Ruiz or Ana Lopez?" in driver.text
    driver.pick("“Ana” is Ana Ruiz")
    driver.tap("Undo")
    driver.pick("“Ana” is Ana Lopez")
    driver.pick("“Wil White” is Will White")
    assert "Did you mean" not in driver.text
    driver.tap("Import")
    assert desk.scores() == {"Ana Ruiz": 0, "Will White": 3, "Ana Lopez": -1}
    assert len(driver.state.players) == 8


def test_a_refused_vote_is_mended_with_a_tap(desk):
    driver = console(desk)
    rows = "1,1,park,Priya,Omar\n,,,Omar,Pirya\n,,,Lee,Priya\n"
    driver.fire("file", "votes.csv", f"{VOTES}\n{rows}".encode())
    assert "cannot be imported yet" in driver.text
    driver.pick("“Pirya” is Priya")
    driver.tap("Import")
    assert driver.state.games[1].rounds[0].reveal.votes == {1: 2, 2: 1, 3: 1}


def judged_by_the_trainer(desk):
    ledger = desk.room()
    desk.start_judging(ledger)
    return ledger, GAME.replace("Ana", "Trainer")


def test_with_one_judge_for_all_a_correction_stays_at_its_table(desk):
    ledger, rows = judged_by_the_trainer(desk)
    with ledger:
        second = other_table(rows)
        assert desk.enter(second.replace("A clock,,,", "A clock,,no,yes")).games == [2]
        assert desk.enter(second, replace=True).games == [2]
        ledger.sync()
        assert ledger.state.games[1].awaits_sheet and desk.scores(2)["Hal"] == 3
        assert desk.enter(rows).games == [1]


def test_a_correction_does_not_fill_the_same_tables_next_game(desk):
    ledger, rows = judged_by_the_trainer(desk)
    with ledger:
        desk.enter(rows.replace("A clock,,,", "A clock,,no,yes"))
        sittings.end_all(ledger, ledger.state.sitting.id)
        desk.start_judging(ledger)
    assert desk.enter(rows, replace=True).games == [1] and desk.scores()["Di"] == 3


def test_the_trainers_own_name_on_a_sheet_is_offered_as_the_trainer(desk):
    ledger, rows = judged_by_the_trainer(desk)
    driver = console(desk, ledger)
    upload(driver, rows.replace("Trainer", "Maria"))
    assert "Trainer 0" not in driver.text
    driver.pick("“Maria” is Trainer")
    driver.tap("Import")
    assert len(driver.state.present) == 8 and driver.state.games[1].judge == driver.state.trainer


def test_speakers_are_moved_along_after_a_missed_line(desk):
    ledger = desk.room()
    desk.start_bluff(ledger)
    driver = console(desk, ledger)
    driver.pick("Table 1")
    driver.tap("True", "True", "Pass", "Struck out", "True", "Save the game")
    driver.pick("Entered")
    assert "turn, but" not in driver.text
    press(driver, "fc-copied", "1")
    driver.tap("Insert a line before it", "False")
    assert "In line 3 it was Di’s turn, but Cy spoke." in driver.text
    driver.tap("Back")
    assert "Not saved yet" in driver.text and "Entered" not in driver.text
    driver.pick("Not saved yet")
    driver.tap("Move the speakers along from line 3")
    assert "turn, but" not in driver.text
    driver.tap("Save the game")
    speakers = [driver.state.name(turn.ruling.speaker) for turn in driver.state.games[1].turns]
    assert speakers == ["Ben", "Cy", "Di", "Ben", "Cy", "Cy"]
    assert "✓ Entered" in driver.text


def test_speakers_are_not_moved_onto_their_challengers(desk):
    ledger = desk.room()
    desk.start_bluff(ledger)
    desk.enter("1,market,Ana,Ben,,,yes,\n,,,Ben,,Cy,yes,\n,,,Di,,,yes,\n")
    ledger.sync()
    driver = console(desk, ledger)
    driver.pick("Entered")
    driver.refused("Move the speakers along from line 2")
    assert "in line 2, Cy would be both speaker and challenger" in driver.text


@pytest.mark.parametrize("by", ["ticks", "upload"])
def test_changing_only_the_speaker_keeps_truth_and_intent_from_review(desk, ledger, by):
    edit(ledger, 3, review.set_truth, False)
    edit(ledger, 3, review.set_intent, None)
    if by == "upload":
        desk.enter(GAME.replace("Di,A clock", "Ben,A clock"), replace=True)
    else:
        driver = console(desk, ledger)
        driver.pick("Entered")
        press(driver, "fc-copied", "2")
        driver.tap("A Ben", "Neither")
        assert "Saving drops" not in driver.text
        driver.tap("Save the game")
    assert lines(ledger)[2][0][:4] == (2, "accepted", False, None)


def test_imports_say_how_they_came_and_a_removed_one_is_not_counted(desk):
    ledger = desk.room()
    desk.start_bluff(ledger)
    desk.enter("7,park,Zoe,Yan,,,yes,\n,,,Xi,,,yes,\n")
    ledger.sync()
    driver = console(desk, ledger)
    driver.pick("Table 1")
    driver.tap("True", "Save the game", "Remove an import")
    assert 0 < driver.text.find("Ticks copied on") < driver.text.find("Sheet uploaded on")
    sheets.remove(ledger, [3])
    assert "8 players · 1 game" in library.describe(desk.file)[2]


def test_the_report_counts_tables_that_ended_early_as_tables(desk):
    ledger = desk.room()
    desk.start_bluff(ledger)
    row = "1,market,Ana,Ben,,,yes,\n,,,Cy,,,yes,\n,,,Di,,,yes,\n"
    desk.enter(row)
    desk.enter(other_table(row))
    ledger.sync()
    page = Report(ledger).html()
    assert "<small>1 game</small>" in page and "Play ended early at 2 tables." in page


@pytest.mark.parametrize("written", ["Joe Khan", "Joe", "Yusuf Khan", "Khan Yusuf"])
def test_did_you_mean_knows_any_parts_of_a_name(desk, written):
    ledger = desk.room(names=["Ana Ruiz", 'Yusuf "Joe" Khan', *FULL[2:]])
    desk.start_bluff(ledger)
    driver = console(desk, ledger)
    upload(driver, f"1,market,Ana Ruiz,{written},,,yes,\n,,,Ana Lopez,,,yes,\n,,,李明,,,no,\n")
    assert 'Did you mean Yusuf "Joe" Khan?' in driver.text

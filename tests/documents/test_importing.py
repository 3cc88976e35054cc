"""Reading a sheet: what is kept, what is warned of and what is refused."""

import io

import openpyxl
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from facilitator import load
from facilitator.analysis.frames import log_of
from facilitator.documents.importing import Sheet, SheetError, columns, import_sheet
from facilitator.documents.part import PaperPart
from facilitator.documents.workbooks import blank_workbook
from facilitator.errors import InputError, KitError
from facilitator.tabular import csv_bytes
from facilitator.workshop import people
from tests.documents.paper import GAME, HEADER, SCORES, VOTES, Desk, write_deck


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def problems(desk, rows, header=HEADER):
    with pytest.raises(SheetError) as refusal:
        desk.enter(rows, header)
    assert not desk.file.exists()
    return [(note.row, note.column) for note in refusal.value.problems]


def test_a_sheet_is_scored_by_the_rules(desk):
    result = desk.enter(GAME)
    assert result.summary == "Imported 10 turns from sheet.csv. Added game 1."
    assert result.warnings == []
    assert desk.scores() == SCORES
    turns = desk.log.turns
    assert list(turns.outcome[:4]) == ["accepted", "caught", "accepted", "bluffed"]
    assert list(turns.truth.isna()[:4]) == [False, False, True, False]
    assert turns.text[0] == "A red cart"
    assert list(desk.log.scores.query("won").player) == ["Ben"]
    with desk.open() as ledger:
        assert ledger.image(1).startswith(b"\xff\xd8")


def test_points_on_the_sheet_are_ignored(desk):
    desk.enter(GAME.replace("\n", ",99\n"), HEADER + ",speaker_points")
    assert desk.scores() == SCORES


def test_an_empty_bluff_leaves_a_caught_speakers_intent_open(desk):
    desk.enter("1,market,Ana,Ben,,Cy,no,\n,,,Cy,,Ben,no,no\n,,,Ben,,,,x")
    turns = desk.log.turns
    assert turns.intent.fillna("?").tolist() == ["?", "honest", "bluff"]
    assert turns.truth.tolist() == [False, False, False]


def as_workbook(text, *others):
    book = openpyxl.Workbook()
    for place, content in enumerate((text, *others)):
        sheet = book.create_sheet(f"Table {place + 1}")
        for line in content.splitlines():
            sheet.append(
                [int(cell) if cell.isdigit() else cell or None for cell in line.split(",")]
            )
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


CLEAN = f"{HEADER}\n{GAME}"
RESAVED = {
    "semicolons": CLEAN.replace(",", ";").encode("cp1252"),
    "utf-16 tabs": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "title and gaps": f"Table one\n\n{HEADER.upper()}\n\n{GAME}\n,,,\n".encode("utf-8-sig"),
    "ticks": CLEAN.replace("yes", "✓").replace(",no", ",FALSE").encode(),
    "case and spaces": CLEAN.replace(",Ben,A b", ", BEN ,A b").replace("1,m", "Game 01,M").encode(),
    "filled down": CLEAN.replace("\n,,,", "\n1.0,market,ana,").encode(),
    "nobody": CLEAN.replace("cart,,", "cart,-,").replace("clock,,", "clock,none,").encode(),
    "export's headings": CLEAN.replace("statement", "text").replace("true", "truth").encode(),
    "typing habits": CLEAN.replace(",Ben,no", ",Ben.,no").replace("Di,R", "Ｄｉ,R").encode(),
    "full-width digits": CLEAN.replace("\n1,", "\n１,").encode(),
    "workbook": as_workbook(CLEAN),
}


@pytest.mark.parametrize("form", RESAVED)
def test_a_sheet_saved_another_way_is_the_same_sheet(desk, form):
    other = desk.root / "other.csv"
    other.write_bytes(RESAVED[form])
    desk.enter(GAME)
    events = desk.events
    assert import_sheet(other, desk.file, desk.photos).summary.startswith("Nothing was added")
    assert desk.events == events
    import_sheet(other, desk.root / "fresh.sqlite", desk.photos)
    kept = ["speaker", "text", "truth", "intent", "challenger", "outcome", "photo_id"]
    assert load(desk.root / "fresh.sqlite").turns[kept].equals(desk.log.turns[kept])


def test_odd_names_stay_names(desk):
    desk.enter("1,market,007,NA,,None,yes,\n,,,李,,,yes,\n,,,=1+1,,NA,no,")
    assert desk.scores() == {"NA": 3, "李": 1, "=1+1": -1, "None": -1}
    assert desk.log.turns.judge[0] == "007"


def test_a_skipped_turn_gives_one_warning_and_keeps_the_seats(desk):
    lines = GAME.splitlines()
    result = desk.enter("\n".join([lines[0], *lines[2:]]))
    assert [w for w in result.warnings if "turn" in w] == [
        "Row 3, column speaker: it was Cy’s turn, but Di spoke. The row is kept."
    ]
    assert list(desk.log.scores.player) == ["Ana", "Ben", "Cy", "Di"]


def test_rows_after_the_win_count_in_rates_but_earn_nothing(desk):
    result = desk.enter(GAME + ",,,Cy,Late,Di,yes,\n")
    assert result.warnings[0].startswith("Row 12: the game was over in row 11")
    last = desk.log.turns.iloc[-1]
    assert (last.outcome, last.speaker_points, last.challenger_points) == ("vindicated", 0, 0)
    assert desk.scores() == SCORES


def test_an_unfinished_game_on_an_unknown_photo_is_kept(desk):
    result = desk.enter("1,salt and pepper.png,Ana,Ben,,,yes,\n,,,Cy,,,no,yes")
    assert [w.split(":")[0] for w in result.warnings] == ["Row 2, column photo", "Row 3"]
    assert set(desk.log.turns.photo) == {"salt and pepper.png"}
    assert set(desk.log.scores.status) == {"cut_short"}
    assert list(desk.log.scores.query("won").player) == ["Cy"]


def test_settings_passes_and_voids(desk):
    rows = "1,park,Ana,Ben,,,,,pass,1,4\n,,,Cy,Again,,yes,,void\n,,,Cy,,,yes,\n,,,Ben,,,yes,"
    result = desk.enter(rows, HEADER + ",outcome,turns each,table")
    assert list(desk.log.turns.outcome) == ["passed", "void", "accepted", "accepted"]
    assert desk.scores() == {"Ben": 0, "Cy": 1}
    assert set(desk.log.scores.status) == {"finished"} and set(desk.log.scores.table) == {4}
    assert len(result.warnings) == 1


def test_all_problems_are_listed_with_row_and_column(desk):
    rows = [
        "1,market,Ana,Ben,,,yes,,,",
        ",,,Ana,,,yes,,,",
        ",,,Cy,,Ben,,,,",
        ",,,Di,,Di,maybe,,,",
        ",,,Ben,,Ana,no,,,",
        ",,,,Who?,,yes,,,",
        f",,,Cy,{'x' * 501},,yes,,,",
        f",,,{'N' * 61},,,yes,,,",
        ",,,Di,,x,no,,,",
        ",,,Ben,,,yes,,caught,",
        ",,,Cy,,Ben,no,,pass,",
        ",,,Di,,,yes,,,99",
        ",,Ben,Cy,,,yes,,,",
        "2,park,,Ben,,,yes,,,",
        "3,park,Ana,Ben,Red, not blue,,yes,,,1",
        "#REF!,park,Ana,Ben,,,yes,,,",
    ]
    assert problems(desk, "\n".join(rows), HEADER + ",outcome,detail") == [
        (3, "speaker"),
        (4, "true"),
        (5, "true"),
        (5, "challenger"),
        (6, "challenger"),
        (7, "speaker"),
        (8, "statement"),
        (9, "speaker"),
        (10, "challenger"),
        (11, "outcome"),
        (12, "outcome"),
        (13, "detail"),
        (14, "judge"),
        (15, "judge"),
        (16, ""),
        (17, "game"),
    ]


def test_a_refused_sheet_leaves_a_workshop_as_it_was(desk):
    desk.enter(GAME)
    before = desk.file.read_bytes()
    with pytest.raises(InputError, match="Row 3, column speaker: Zoe is the judge"):
        desk.enter("2,park,Zoe,Yan,,,yes,\n,,,Zoe,,,yes,")
    assert desk.file.read_bytes() == before


@pytest.mark.parametrize(
    ("header", "message"),
    [
        (HEADER.replace("true", "ture"), "no “true” column"),
        ("game,round,photo,voter", "no “vote” column"),
        ("name,email", "no row of headings"),
        (HEADER, "no moves"),
    ],
)
def test_a_file_that_is_no_sheet_is_refused_by_cause(desk, header, message):
    with pytest.raises(InputError, match=message):
        desk.enter("", header)


@pytest.mark.parametrize("games", [101, 400])
def test_too_many_players_are_refused(desk, games):
    rows = [f"{n},park,J{n},A{n},,B{n},no," for n in range(games)]
    with pytest.raises(InputError, match="300 players"):
        desk.enter("\n".join(rows))
    assert not desk.file.exists()


def test_details_go_by_number_id_or_letter(desk):
    cells = ["2", "CLOCK", "w", "E", "1.0", ""]
    rows = [f"1,market,Ana,{('Ben', 'Cy')[n % 2]},,,yes,,{cell}" for n, cell in enumerate(cells)]
    desk.enter("\n".join(rows), HEADER + ",detail")
    details = desk.log.turns.detail.fillna("").tolist()
    assert details == ["dog", "clock", "whole picture", "something else", "cart", ""]


def test_details_of_a_photo_without_a_key_are_kept(desk):
    result = desk.enter("1,attic,Ana,Ben,,,yes,,12\n,,,Cy,,,no,,12", HEADER + ",detail")
    assert any("has no key" in warning for warning in result.warnings)
    assert desk.log.details[["detail", "recalled", "misreported"]].values.tolist() == [["12", 1, 1]]


def test_two_photos(desk):
    desk.room(paper=()).close()
    rows = "1,2 + 3,Ana,Ben,,,yes,,3/1\n,,,Cy,,,yes,,\n,market,,Di,,,yes,,2"
    desk.enter(rows, HEADER + ",detail")
    turns = desk.log.turns.fillna({"photo": "", "detail": ""})
    assert list(zip(turns.photo, turns.detail, strict=True)) == [
        ("park.jpg", "cart"),
        ("", ""),
        ("market.jpg", "dog"),
    ]


def test_a_detail_must_say_which_of_two_photos_and_three_are_too_many(desk):
    assert problems(desk, "1,market + park,Ana,Ben,,,yes,,1", HEADER + ",detail") == [(2, "detail")]
    rows = "1,market,Ana,Ben,,,yes,\n,park,,Cy,,,yes,\n,harbour,,Ben,,,yes,"
    assert problems(desk, rows) == [(4, "photo")]


def test_one_name_in_two_decks_needs_its_deck(desk):
    write_deck(desk.photos / "city", ["market.jpg"], seed=50)
    with pytest.raises(InputError, match=r"city/market\.jpg or town/market\.jpg"):
        desk.enter(GAME)
    assert desk.enter(GAME.replace("market.jpg", "town/market")).warnings == []


def test_a_card_number_is_not_guessed_between_decks(desk):
    write_deck(desk.photos / "house", ["attic.jpg"], seed=50)
    with pytest.raises(InputError, match="card 1 could be attic, harbour or bakers-table"):
        desk.enter(GAME.replace("market.jpg", "1"))


def test_a_photo_beside_the_sheet_is_found(desk):
    write_deck(desk.root, ["attic.jpg"], seed=9)
    assert desk.enter(GAME.replace("market", "attic")).warnings == []


ROUND = "1,1,park,Ana,Cy\n,,,Ben,Cy\n,,,Cy,Cy\n,,,Di,Ana\n"
TIE = ",2,market,Ana,Ben\n,,,Ben,Ben\n,,,Cy,Di\n,,,Di,Di\n"


@pytest.mark.parametrize(
    ("ties", "spaces"), [("", [2, 2, 2, 1]), ("Leaders", [1, 2, 1, 1]), ("nobody", [1, 1, 1, 0])]
)
def test_a_vote_sheet_follows_the_tie_reading(desk, ties, spaces):
    desk.enter(ROUND.replace("Cy\n", f"Cy,{ties}\n", 1) + TIE, VOTES + ",ties")
    assert list(desk.scores().values()) == spaces
    assert list(desk.log.votes.photo.unique()) == ["park.jpg", "market.jpg"]


def test_untidy_votes_are_kept(desk):
    rows = ROUND.replace("Cy\n", "Cy,1\n", 1) + ",3,market,Ana,Di\n,,,Ben,-\n,,,Di,Di\n"
    result = desk.enter(rows, VOTES + ",track")
    assert [w[:5] for w in result.warnings] == ["Row 6"] * 3  # a gap, Cy missing, after the end
    votes = desk.log.votes.query("round == 2")
    assert votes.vote.fillna("").tolist() == ["Di", "", "", "Di"] and not votes.moved.any()
    assert list(desk.log.scores.query("won").player) == ["Ana", "Ben", "Cy"]


def test_impossible_votes_are_refused(desk):
    rows = ROUND + ",,,Ana,Ben\n,2,park,Ana,Bne\n,,market,Ben,Ben\n,two,park,Cy,Cy\n,3,park,,Cy"
    expected = [(6, "voter"), (7, "vote"), (8, "photo"), (9, "round"), (10, "voter")]
    assert problems(desk, rows, VOTES) == expected
    assert problems(desk, "\n".join(f"1,1,park,P{n},P0" for n in range(11)), VOTES) == [
        (12, "voter")
    ]


def test_each_tab_of_a_workbook_is_read_and_named(desk):
    second = CLEAN.replace("Ana", "Eva").replace("Ben", "Flo").replace("Cy", "Gus")
    (desk.root / "all.xlsx").write_bytes(as_workbook(CLEAN, second, f"{VOTES}\n{ROUND}", CLEAN))
    result = import_sheet(desk.root / "all.xlsx", desk.file, desk.photos)
    assert result.games == [1, 2, 3]
    assert result.warnings[-1].startswith("Tab “Table 4”, row 2: this repeats tab “Table 1”")


@pytest.mark.parametrize(
    ("kind", "header", "rows"), [("bluff", HEADER, GAME), ("party", VOTES, ROUND)]
)
def test_the_blank_workbooks_can_be_filled_in(desk, kind, header, rows):
    book = openpyxl.load_workbook(io.BytesIO(blank_workbook(kind, ["Ana", "=1+1"])))
    assert book["Names"]["A2"].data_type == "s"
    sheet = book.worksheets[0]
    headings = [cell.value for cell in sheet[1]]
    for line in rows.splitlines():
        cells = dict(zip(header.split(","), line.split(","), strict=True))
        sheet.append([cells.get(heading) or None for heading in headings])
    book.save(desk.root / "filled.xlsx")
    import_sheet(desk.root / "filled.xlsx", desk.file, desk.photos)
    assert desk.scores() == (SCORES if kind == "bluff" else {"Ana": 1, "Ben": 1, "Cy": 1, "Di": 0})


# Fuzzing: a result or a plain message, never a traceback.

ANYTHING = st.sampled_from(["", "-", '"', "0", "²", "1e99", "9" * 5000, "\x00", "a;b", "3/1", "+"])
PERSON = st.sampled_from(["Ana", "Ben", "Cy", "Di", "Zed", "None", ""])
PLAUSIBLE = {
    **dict.fromkeys(("judge", "first_judge"), st.sampled_from(["Ana", "Ana", "Eva", ""])),
    **dict.fromkeys(("speaker", "voter"), st.sampled_from(["Ben", "Cy", "Di", "Zed"])),
    **dict.fromkeys(("true", "bluff", "declared_before"), st.sampled_from(["yes", "no"])),
    "challenger": st.sampled_from(["", "", "", "Flo", "Cy"]),
    "vote": PERSON,
    "photo": st.sampled_from(["market", "", "", "2", "market + park", "attic"]),
    "photos": st.sampled_from(["market.jpg", "a;b"]),
    "seats": st.sampled_from(["", "Ana;Ben;Cy", "Ben", "Di,Cy,Ben,Ana"]),
    "outcome": st.sampled_from(["", "", "", "pass", "void", "caught", "accepted"]),
    "status": st.sampled_from(["", "playing", "finished"]),
    "ties": st.sampled_from(["", "leaders"]),
    "simulated": st.just(""),
    "game": st.sampled_from(["1", "", "", "", "2"]),
    "round": st.integers(1, 6).map(str),
}


@st.composite
def sheets(draw):
    required = draw(st.sampled_from(PaperPart.of_all())).sheet.required
    optional = [column.name for column in columns.all_columns() if column.name not in required]
    header = [*required, *draw(st.lists(st.sampled_from(optional), unique=True, max_size=5))]
    row = st.tuples(*(PLAUSIBLE.get(name, st.sampled_from(["", "", "1"])) for name in header))
    rows = [list(cells) for cells in draw(st.lists(row, min_size=1, max_size=6))]
    for _ in range(draw(st.integers(0, 2))):
        cells = draw(st.sampled_from(rows))
        cells[draw(st.integers(0, len(header) - 1))] = draw(ANYTHING | PERSON | st.text(max_size=6))
    return csv_bytes(header, rows)


class Undo(Exception):
    pass


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("fuzz"))
    with desk.room() as ledger:
        desk.start_bluff(ledger)
        desk.start_party(ledger)
        people.rename(ledger, 4, "Dina")
        yield desk, ledger


@settings(max_examples=250, deadline=None, derandomize=True, suppress_health_check=HealthCheck)
@given(files=st.lists(sheets() | st.binary(max_size=60), min_size=1, max_size=2))
@example(files=[CLEAN.encode(), f"{VOTES}\n{ROUND}".encode()])  # so that some are accepted
def test_any_sheet_gives_a_result_or_a_plain_message(room, files):
    desk, ledger = room
    with pytest.raises(Undo), ledger.transaction():
        for content in files:
            before = ledger.state.seq
            try:
                sheet = Sheet(content, "sheet.csv", desk.photos)
                sheet.enter(ledger, replace=True)
            except KitError as refusal:
                assert isinstance(refusal, InputError) and "sheet.csv" in str(refusal)
                assert ledger.state.seq == before
            else:
                assert sheet.enter(ledger).games == []
                assert len(log_of([ledger.state]).scores)
        raise Undo

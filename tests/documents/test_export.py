import contextlib
import datetime as dt
import io
import random
import zipfile

import openpyxl
import pandas as pd
import pytest

from facilitator import load, simulate
from facilitator.documents.export import export, export_csv_zip, export_workbook
from facilitator.documents.importing import Sheet, import_sheet
from facilitator.documents.workbooks import data_workbook
from facilitator.errors import InputError, RuleError, StorageError
from facilitator.games.bluff import commands as bluff_moves
from facilitator.games.bluff import review
from facilitator.games.bluff.records import bluff_game
from facilitator.games.party import commands as party_moves
from facilitator.tabular import read_grids
from facilitator.workshop import moves, people, placing
from facilitator.workshop.events.keys import Placing
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import OTHER, WHOLE, Tag
from tests.documents.paper import GAME, Desk
from tests.support import name_detail

ODD_NAMES = ["=1+1", "李", "محمد", "007", "NA", "None", 'Jo; "Jr"', "-"]
ODD_TEXTS = [
    "=SUM(A1)",
    "@home",
    "two\nlines",
    'say "no", twice',
    "#N/A",
    "'=1",
    "-",
    "TRUE",
    "Ωμέγα",
]


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def play_bluff(ledger, number, rng):
    game = bluff_game(ledger.state, number)
    for _ in range(rng.randint(1, 25)):
        if game.ending:
            break
        card, others = rng.choice(game.cards), list(game.rules.speakers)
        others.remove(game.rules.speaker)
        tags = [Tag(), Tag(card), Tag(card, "dog"), Tag(None, WHOLE), Tag(card, OTHER)]
        tag, luck = rng.choice([*tags, Tag(card, None, 0.25, 0.5)]), rng.random()
        with contextlib.suppress(RuleError):
            if luck < 0.06:
                bluff_moves.pass_turn(ledger, number)
            elif luck < 0.12:
                bluff_moves.void(ledger, number, text="Again")
            elif luck < 0.17:
                bluff_moves.hand_over(ledger, number, rng.choice(others))
            elif luck < 0.2:
                people.leave(ledger, rng.choice(others))
            else:
                if luck < 0.3:
                    bluff_moves.declare(ledger, number, game.moves + 1, game.rules.speaker, "bluff")
                bluff_moves.rule(
                    ledger,
                    number,
                    truth=rng.choice([True, False, None]),
                    bluff=rng.choice([True, False, None]),
                    challenger=rng.choice([None, None, *others]),
                    text=rng.choice([None, *ODD_TEXTS]),
                    tag=tag,
                )
    for turn in game.statements[::4]:
        review.set_truth(ledger, number, turn.id, rng.choice([True, False, None]))
        review.set_intent(ledger, number, turn.id, rng.choice(["honest", "bluff", None]))
    for turn in game.statements[1:2]:
        detail = name_detail(ledger, game.cards[0], "A kite", "action", None)
        review.set_tag(ledger, number, turn.id, Tag(game.cards[0], detail))
    for turn in game.statements[2:3]:
        guess = Placing(turn.id, detail, game.cards[0], "model", doubtful=True)
        placing.store(ledger, {number: [guess]})


def play_party(ledger, number, rng):
    game = ledger.state.game(number)
    for _ in range(rng.randint(1, 6)):
        if game.ending is None:
            choices = [None, *game.rules.candidates]
            votes = {voter: rng.choice(choices) for voter in game.rules.voters}
            party_moves.reveal(ledger, number, votes=votes)
            if rng.random() < 0.15:
                people.leave(ledger, rng.choice(game.rules.voters))


def play_workshop(desk, seed):
    rng = random.Random(seed)
    with desk.room(paper=(), names=[*ODD_NAMES, "Quiet", "Late"]) as ledger, ledger.transaction():
        people.seat(ledger, [[1, 2, 3, 4, 9], [5, 6, 7, 8, 10]])
        for _ in range(2):
            photos = rng.choice([["market.jpg"], ["park.jpg", "market.jpg"]])
            settings = {"target": rng.choice([3, 7]), "turns_each": rng.choice([None, None, 2])}
            played = desk.start_bluff(ledger, *photos, judge=rng.randrange(5), **settings).games
            for number in played:
                play_bluff(ledger, number, rng)
            ties = rng.choice(["voters", "leaders", "nobody"])
            for number in desk.start_party(ledger, track=rng.choice([2, 8]), ties=ties).games:
                play_party(ledger, number, rng)
            for game in ledger.state.games.values():
                if not game.moves and not game.ending:
                    bluff_moves.pass_turn(ledger, game.number)
                if game.ending is None and rng.random() < 0.5:
                    moves.end(ledger, game.number)


def comparable(frame):
    return frame.drop(columns=["workshop", "at", "candidates"], errors="ignore")


@pytest.mark.parametrize("seed", range(12))
def test_an_export_imports_again_as_it_was_played(desk, seed):
    play_workshop(desk, seed)
    export(desk.file, desk.root / "out")
    original, copy = desk.log, desk.root / "copy.sqlite"
    book = Sheet(desk.root / "out/workshop.xlsx", photos=desk.photos if seed % 2 else None)
    book.enter_new(copy)
    copied = load(copy)
    for name in ("turns", "votes", "scores", *["details"] * (seed % 2)):
        mine, theirs = (comparable(getattr(log, name)) for log in (copied, original))
        pd.testing.assert_frame_equal(mine, theirs, obj=name)
    events = desk.events
    book.photos = desk.photos
    files = [Sheet(desk.root / "out" / n, photos=desk.photos) for n in ("turns.csv", "votes.csv")]
    for into in (copy, desk.file):
        with Ledger(into) as ledger:
            assert [sheet.enter(ledger).games for sheet in (*files, book)] == [[], [], []]
    assert desk.events == events


def test_the_frames_own_columns_are_enough(desk):
    desk.enter(GAME + ",,,Cy,Late,Di,yes,\n")
    desk.log.turns.to_csv(desk.root / "turns.csv")
    import_sheet(desk.root / "turns.csv", desk.root / "copy.sqlite")
    copy = load(desk.root / "copy.sqlite")
    pd.testing.assert_frame_equal(comparable(copy.turns), comparable(desk.log.turns))
    assert import_sheet(desk.root / "turns.csv", desk.file).games == []


def test_an_older_export_adds_nothing_and_a_newer_one_corrects(desk):
    copy, turns = desk.root / "copy.sqlite", desk.root / "turns.csv"
    with desk.room(paper=()) as ledger:
        desk.start_bluff(ledger)
        bluff_moves.rule(ledger, 1, truth=True)
        export(desk.file, desk.root)
        bluff_moves.rule(ledger, 1, truth=True)
    assert import_sheet(turns, desk.file, replace=True).games == []
    import_sheet(turns, copy)
    export(desk.file, desk.root)
    assert import_sheet(turns, copy, replace=True).games == [1]
    assert len(load(copy).turns) == len(desk.log.turns) == 2


def test_text_stays_text_and_numbers_stay_numbers(desk):
    with desk.room(paper=(), names=ODD_NAMES) as ledger:
        desk.start_bluff(ledger)
        bluff_moves.rule(ledger, 1, truth=False, challenger=4, text="#N/A")
    paths = export(desk.file, desk.root / "out")
    names = "turns votes recollections scores details memory_checks recall_details games notes"
    assert [path.name for path in paths] == [*(f"{n}.csv" for n in names.split()), "workshop.xlsx"]
    text = paths[0].read_bytes().decode("utf-8")
    assert text.startswith("\ufeffworkshop,") and ",'=1+1,李," in text and ",-1,1," in text
    book = openpyxl.load_workbook(paths[-1])
    assert not any(c.data_type in "fe" for sheet in book for row in sheet.rows for c in row)
    turn = dict(zip(*book["turns"].values, strict=True))
    assert (turn["judge"], turn["challenger"], turn["text"]) == ("=1+1", "007", "#N/A")
    assert (turn["speaker_points"], turn["truth"], turn["intent"]) == (-1, False, None)


def test_an_empty_workshop_exports_its_headings(desk):
    desk.room().close()
    for path in export(desk.file, desk.root / "out")[:-1]:
        assert len(path.read_text(encoding="utf-8").splitlines()) == 1


def test_a_simulated_export_stays_marked(desk):
    rehearsal = desk.root / "rehearsal.sqlite"
    with people.create_workshop(rehearsal, simulate.NAMES[:4], simulated=True) as ledger:
        people.seat(ledger, [[1, 2, 3, 4]])
        desk.start_bluff(ledger)
        simulate.play_game(ledger, 1, random.Random(1))
    turns = export(rehearsal, desk.root / "out")[0]
    import_sheet(turns, desk.root / "copy.sqlite")
    assert load(desk.root / "copy.sqlite").turns.simulated.all()
    desk.enter(GAME)
    with pytest.raises(InputError, match="Row 2, column simulated"):
        import_sheet(turns, desk.file)


def test_a_folder_that_cannot_be_written_is_named(desk):
    desk.enter(GAME)
    with pytest.raises(StorageError, match="a file stands where a folder is needed"):
        export(desk.file, desk.root / "sheet.csv")


def test_the_workbook_and_the_csv_files_can_be_written_alone(desk):
    desk.enter(GAME)
    book = export_workbook(desk.file, desk.root / "excel")
    archive = export_csv_zip(desk.file, desk.root / "csv")
    assert [*book.parent.iterdir(), *archive.parent.iterdir()] == [book, archive]
    with zipfile.ZipFile(archive) as files:
        packed = {name: files.read(name) for name in files.namelist()}
    assert packed == {path.name: path.read_bytes() for path in export(desk.file, desk.root)[:-1]}
    assert openpyxl.load_workbook(book)["turns"].max_row == 11


def test_the_workbook_holds_every_kind_of_value():
    texts = ["</t> & <b>", "=1+1", "'=1", "007", "a_x0041_b", "李\n🌸"]
    values = [1, True, 0, False, -0.25, None, dt.datetime(2026, 3, 1, 9, 30, 5)]
    data = data_workbook(
        {"texts": (["a"], [[t] for t in texts]), "values": (list("abcdefg"), [values])}, []
    )
    assert [cells[0] for _, cells in read_grids(data)[0].rows[1:]] == texts
    book = openpyxl.load_workbook(io.BytesIO(data))
    assert [(type(c.value), c.value) for c in book["values"][2]] == [(type(v), v) for v in values]
    assert book["texts"]["A3"].quotePrefix and not book["texts"]["A2"].quotePrefix

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from facilitator import load
from facilitator.analysis import loading
from facilitator.errors import StorageError
from facilitator.workshop import storage
from facilitator.workshop.ledger import Ledger
from tests.analysis import rooms

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def played(path, title="Monday", turns=1, simulated=False):
    with rooms.create(path, title=title, simulated=simulated) as ledger:
        rooms.start(ledger)
    return play_on(path, turns)


def play_on(path, turns):
    with Ledger(path) as ledger:
        for _ in range(turns):
            rooms.say(ledger, 1, truth=True)
    return path


def test_a_folder_gives_its_own_real_workshops_oldest_first(tmp_path):
    played(tmp_path / "z #1?.db", "First")
    played(tmp_path / "李", "Second")
    played(tmp_path / "rehearsal.sqlite", simulated=True)
    played(tmp_path / "archive" / "old.sqlite")
    (tmp_path / "notes.txt").write_text("Not a workshop at all. " * 20, encoding="utf-8")
    (tmp_path / "._a.sqlite").write_bytes(b"\0\5\26\7" * 100)
    (tmp_path / ".gitkeep").touch()
    with closing(sqlite3.connect(tmp_path / "other.sqlite")) as other:
        other.execute("CREATE TABLE events (seq)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir() if path.is_file()}
    assert list(load(str(tmp_path)).turns["workshop_name"]) == ["First", "Second"]
    assert before == {path: path.read_bytes() for path in tmp_path.iterdir() if path.is_file()}


def test_a_simulated_file_loads_by_name_and_stays_marked(tmp_path):
    assert list(load(played(tmp_path / "w", simulated=True)).turns["simulated"]) == [True]


def test_an_empty_folder_gives_empty_frames(tmp_path):
    assert repr(load(tmp_path)) == (
        "<Log of turns: 0, votes: 0, recollections: 0, scores: 0, details: 0, memory_checks: 0, "
        "recall_details: 0, games: 0, notes: 0>"
    )


def newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {storage.FORMAT + 1}")


@pytest.mark.parametrize(
    "spoil",
    [
        newer,
        lambda path: path.write_bytes(path.read_bytes()[:9000]),
        lambda path: path.write_bytes(b"x" * 200 + path.read_bytes()[200:]),
    ],
)
def test_a_bad_file_is_named_and_the_rest_load(tmp_path, spoil):
    played(tmp_path / "good.sqlite")
    spoil(played(tmp_path / "bad.sqlite"))
    with pytest.warns(UserWarning, match=r"bad\.sqlite.* left out"):
        assert len(load(tmp_path).turns) == 1
    with pytest.raises(StorageError, match=r"bad\.sqlite"):
        load(tmp_path / "bad.sqlite")


def test_a_missing_path_is_named_and_not_created(tmp_path):
    with pytest.raises(FileNotFoundError, match="nowhere"):
        load(tmp_path / "nowhere")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("longer", ["a", "b"])
def test_of_two_copies_the_longer_is_taken(tmp_path, longer):
    shutil.copy(played(tmp_path / "a"), tmp_path / "b")
    play_on(tmp_path / longer, 2)
    assert len(load(tmp_path).turns) == 3


def test_copies_that_diverged_are_named(tmp_path):
    shutil.copy(played(tmp_path / "home.sqlite"), tmp_path / "office.sqlite")
    play_on(tmp_path / "home.sqlite", 1)
    play_on(tmp_path / "office.sqlite", 3)
    with pytest.warns(UserWarning, match="home.sqlite and office.sqlite .* diverged"):
        assert len(load(tmp_path).turns) == 4


def test_loading_reads_no_photo(tmp_path):
    with closing(sqlite3.connect(played(tmp_path / "w"))) as db:
        db.execute("DROP TABLE images")
    assert len(load(tmp_path).details) == len(rooms.KEY)


def test_a_large_folder_shows_progress_on_a_terminal(tmp_path, monkeypatch, capsys):
    played(tmp_path / "w")
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    load(tmp_path)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(loading, "PROGRESS_FROM", 1)
    load(tmp_path)
    assert "Reading workshops" in capsys.readouterr().err


def test_pandas_and_matplotlib_load_on_first_use():
    script = (
        "import sys, facilitator; print('pandas' in sys.modules);"
        "print(dir(facilitator.analysis), 'pandas' in sys.modules, 'matplotlib' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    names = ["bluff_success", "detection", "findings", "free_recall"]
    names += ["pick_workshop", "recall_accuracy"]
    assert output.splitlines() == ["False", f"{names} True False"]


def test_the_games_functions_are_public_whichever_module_loads_first():
    script = (
        "import facilitator.games.bluff.findings.rates;"
        "from facilitator.analysis import *; from facilitator.analysis.findings import *;"
        "print(detection.__name__, votes.__name__, hasattr(findings, 'nothing'), *dir(findings))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [
        *("detection", "votes", "False", "agreement", "bluffs", "challenges", "change", "coverage"),
        *("first_details", "marked_photo", "memory_check", "missed", "never_there", "noticed"),
        *("payoff", "recall", "same_photo", "scores", "together", "unnoticed", "votes"),
        "written_first",
    ]

"""What happens to a workshop's file outside the kit: backups put back, copies cut short."""

import shutil
import sqlite3
import warnings
from contextlib import closing

import pytest

from facilitator import Workshop, load
from facilitator.documents.export import export
from facilitator.documents.importing import import_sheet
from facilitator.errors import StorageError

PLAYERS = ["Ana Ruiz", "Ana Lopez", "Will White", "李明"]


@pytest.fixture
def played(tmp_path, keyed_photos):
    path = tmp_path / "data" / "depot.sqlite"
    with Workshop.create(path, PLAYERS) as workshop:
        game = workshop.start_bluff(
            PLAYERS, judge="Ana Ruiz", photos=keyed_photos[:1], study_seconds=0, target=50
        )
        game.play(truth=True, text="before the backup")
    return path


@pytest.mark.parametrize("put_back", [shutil.copyfile, shutil.copy2, shutil.move])
def test_a_backup_put_over_an_open_file_is_noticed_and_played_on(played, tmp_path, put_back):
    backup = shutil.copy(played, tmp_path / "backup")
    with Workshop.open(played) as workshop:
        game = workshop.games[0]
        game.play(truth=True, text="lost with the old file")
        game.play(truth=True, text="this too")
        put_back(backup, played)
        with pytest.raises(StorageError, match="replaced by another copy"):
            game.play(truth=True, text="meant for the old file")
        game.play(truth=True, text="after the backup")
        assert game.scores == {"Ana Lopez": 1, "Will White": 1, "李明": 0}
    assert list(load(played).turns.text) == ["before the backup", "after the backup"]


def test_a_copy_that_went_another_way_for_as_many_moves_is_noticed(played, tmp_path):
    other = shutil.copy(played, tmp_path / "other")
    with Workshop.open(other) as elsewhere:
        elsewhere.games[0].play(truth=True, text="there")
    with Workshop.open(played) as workshop:
        game = workshop.games[0]
        game.play(truth=True, text="here")
        shutil.copyfile(other, played)  # SQLite's own counter of changes is the same in both
        with pytest.raises(StorageError, match="replaced by another copy"):
            game.play(truth=True)
    assert list(load(played).turns.text) == ["before the backup", "there"]


@pytest.mark.parametrize("keep", [0, 1, 16, 99, 100, 600, 4096, 10_000, -4096, -1000, -1])
def test_a_file_cut_short_is_named_as_damaged(played, keep):
    stump = played.with_name("stump.sqlite")
    stump.write_bytes(played.read_bytes()[:keep])
    with pytest.raises(StorageError, match=r"stump\.sqlite.* damaged"):
        load(stump)
    with pytest.warns(UserWarning, match=r"stump\.sqlite.* damaged"):
        assert len(load(played.parent).turns) == 1


def test_an_event_from_a_newer_version_asks_for_an_update(played):
    with closing(sqlite3.connect(played)) as db, db:
        db.execute("INSERT INTO events VALUES (NULL, 'later', 0, 'hologram', '{}')")
    with pytest.raises(StorageError, match="Update Facilitator") as refusal:
        load(played)
    assert "damaged" not in str(refusal.value)


def reimport(source, name):
    export(source, source.parent.parent / name)
    import_sheet(source.parent.parent / name / "turns.csv", source.with_name(f"{name}.sqlite"))
    return source.with_name(f"{name}.sqlite")


def test_an_export_imported_beside_its_source_counts_once(played):
    reimport(reimport(played, "again"), "and again")
    reimport(played, "a second time")
    with warnings.catch_warnings(action="error"):
        log = load(played.parent)
    assert log.turns.equals(load(played).turns)
    assert log.scores.equals(load(played).scores)
    played.unlink()
    assert len(load(played.parent).turns) == 1


def test_games_played_after_such_an_import_still_count(played, keyed_photos):
    with Workshop.open(reimport(played, "again")) as workshop:
        workshop.start_party(PLAYERS, photos=keyed_photos).play({"Ana Ruiz": "Will White"})
    log = load(played.parent)
    assert (len(log.turns), len(log.votes)) == (1, 4)

import pytest

from facilitator import home as homes
from facilitator.errors import StorageError
from facilitator.home import Home


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    root = tmp_path / "bundle"
    for name in ("notebooks/a.ipynb", "notebooks/b.ipynb", "photos/starter/p.jpg"):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(b"first")
    monkeypatch.setattr(homes, "bundled", root.joinpath)
    return root


def test_an_upgrade_renews_only_what_the_trainer_left_alone(bundle, tmp_path):
    home = Home(tmp_path / "home")
    home.lay_out()
    (home.notebooks / "a.ipynb").write_bytes(b"mine")
    (home.photos / "starter" / "p.jpg").unlink()
    for name in ("a.ipynb", "b.ipynb"):
        (bundle / "notebooks" / name).write_bytes(b"second")
    home.lay_out()
    assert [path.read_bytes() for path in sorted(home.notebooks.iterdir())] == [b"mine", b"second"]
    assert list((home.photos / "starter").iterdir()) == []


def test_a_home_that_cannot_be_made_is_explained(bundle, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="Could not set up"):
        Home(tmp_path / "file").lay_out()


def test_folders_are_not_scattered_among_other_files(tmp_path, monkeypatch):
    monkeypatch.delenv(homes.VARIABLE)
    monkeypatch.chdir(tmp_path)
    assert Home.choose(None).root == tmp_path
    (tmp_path / "taxes.xlsx").touch()
    assert Home.choose(None).root.name == "Facilitator"

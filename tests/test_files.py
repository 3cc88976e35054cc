import errno
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from facilitator.errors import StorageError
from facilitator.files import safe_name, unused_path, write_atomically


@pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only"), (errno.EACCES, "another program")],
)
def test_a_failed_write_keeps_the_old_file_and_leaves_no_litter(tmp_path, monkeypatch, code, cause):
    path = tmp_path / "new" / "report.html"
    write_atomically(path, b"old")

    def fail(_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(StorageError, match=rf"report\.html.*{cause}"):
        write_atomically(path, b"new")
    assert [(each, each.read_bytes()) for each in path.parent.iterdir()] == [(path, b"old")]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Sales: Q1/Q2?", "Sales- Q1-Q2-"),
        ("李 محمد", "李 محمد"),
        ("..\\up.", "-up"),
        ("con", "con_"),
        ("NUL.txt", "NUL_.txt"),
        ("Conference", "Conference"),
        (" /// ", "untitled"),
    ],
)
def test_safe_name(text, name):
    assert safe_name(text) == name


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=300))
def test_any_text_gives_one_visible_name(text):
    name = safe_name(text)
    assert 0 < len(name.encode()) <= 121
    assert not set(name) & set('<>:"/\\|?*\0\n')
    assert name == name.strip(". ")


def test_unused_path_ignores_letter_case(tmp_path):
    assert unused_path(tmp_path / "a.jpg") == tmp_path / "a.jpg"
    (tmp_path / "A.JPG").touch()
    (tmp_path / "a-2.jpg").touch()
    assert unused_path(tmp_path / "a.jpg") == tmp_path / "a-3.jpg"

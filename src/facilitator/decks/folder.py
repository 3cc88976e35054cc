"""A deck is a folder: photos, and optionally details.csv and credits.csv."""

import os
import re
from collections.abc import Iterable
from pathlib import Path, PurePath

from facilitator.decks.formats import CAMERA_RAW, container_kind, head_of, refusal, sniff
from facilitator.decks.imaging import display_copy
from facilitator.decks.keys import Sidecar, read_credits, read_key, stem_key
from facilitator.decks.model import Photo
from facilitator.decks.parallel import Progress, in_order
from facilitator.errors import InputError
from facilitator.files import explain, name_key

ENOUGH_PHOTOS = 10

_JUNK = {"thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "@eadir", "icon\r"}
_OTHER_PICTURES = {".jxl", ".svg", ".psd"}


def list_decks(photos_dir: Path) -> list[Path]:
    """The folders under photos/, empty ones too."""
    return (
        [path for path in list_entries(photos_dir) if path.is_dir()] if photos_dir.is_dir() else []
    )


def list_photos(folder: Path) -> list[Path]:
    """The files that begin like a photo, whatever their ending. 2.jpg comes before 10.jpg."""
    return [path for path in list_entries(folder) if is_photo(path)]


def read_photo(path: Path) -> Photo:
    """The display copy, with the key and the credit from the tables beside it."""
    copy = display_copy(path)
    return Photo(
        id=copy.id,
        name=path.name,
        jpeg=copy.jpeg,
        width=copy.width,
        height=copy.height,
        details=read_key(path.parent).details_for(path),
        credit=read_credits(path.parent).credit_for(path),
    )


def read_photos(paths: Iterable[Path], progress: Progress | None = None) -> list[Photo]:
    """In the order given. The first file that cannot be read raises InputError."""
    paths = list(paths)
    photos = []
    for photo in in_order(read_photo, paths):
        photos.append(photo)
        if progress:
            progress(len(photos), len(paths))
    return photos


def deck_warnings(folder: Path) -> list[str]:
    """What the trainer should know of this deck. None of it stops a game."""
    entries = list_entries(folder)
    photos = [path for path in entries if is_photo(path)]
    warnings = []
    if len(photos) < ENOUGH_PHOTOS:
        count = {0: "no photos", 1: "only 1 photo"}.get(len(photos), f"only {len(photos)} photos")
        warnings.append(f"This deck has {count}. The games work best with {ENOUGH_PHOTOS} or more.")
    for path in sorted(set(entries) - set(photos)):
        head = head_of(path)
        if container_kind(head) and not path.name.lower().startswith(("details.", "credits.")):
            warnings.append(f"Photos inside {path.name} are not played. Upload it to add them.")
        elif looks_like_photo(path):
            warnings.append(refusal(path.name, head) or f"{path.name} cannot be played.")
    for sidecar in (read_key(folder), read_credits(folder)):
        warnings += sidecar.problems + _rows_without_photo(sidecar, photos)
        workbook = sidecar.path.with_suffix(".xlsx")
        if workbook != sidecar.path and workbook in entries:
            warnings.append(f"{workbook.name} is not used, because there is a {sidecar.path.name}.")
    return warnings


def typed_path(text: str, base: Path) -> Path:
    """A path as pasted from a file manager or a terminal. A relative one starts at `base`."""
    text = text.strip().strip("\"'")  # Windows' "Copy as path" adds quotation marks
    if not text:
        raise InputError("Paste the path of a folder with photos first.")
    if text.startswith("file://"):
        from urllib.request import url2pathname

        text = url2pathname(text.removeprefix("file://"))
    elif text.startswith(("/", "~/")):
        text = text.replace("\\ ", " ")
    return base / os.path.expanduser(text)  # noqa: PTH111 (pathlib raises on an unknown ~name)


def list_entries(folder: Path) -> list[Path]:
    """A folder's files and folders in natural order, without what systems leave behind."""
    try:
        entries = [path for path in folder.iterdir() if not is_junk(path.name)]
    except OSError as error:
        raise InputError(f"Could not open the folder {folder}: {explain(error)}.") from error
    return sorted(entries, key=natural_order)


def is_junk(name: str) -> bool:
    return name.startswith(".") or name.lower() in _JUNK


def is_photo(path: Path) -> bool:
    return path.suffix.lower() not in CAMERA_RAW and sniff(head_of(path)) is not None


def looks_like_photo(path: Path) -> bool:
    """By its name alone: the trainer would expect this file to be played."""
    named_so = stem_key(path.name) != name_key(path.name).strip()
    return (named_so or path.suffix.lower() in _OTHER_PICTURES | CAMERA_RAW) and not path.is_dir()


def natural_order(path: PurePath) -> tuple[list[str], str]:
    pieces = re.split(r"([0-9]+)", name_key(path.stem))
    return [piece.zfill(20) if piece.isdecimal() else piece for piece in pieces], path.name


def _rows_without_photo(sidecar: Sidecar, photos: list[Path]) -> list[str]:
    present = {stem_key(photo.name) for photo in photos}
    return [
        f"{sidecar.path.name}, row {rows[0].number}, column photo: "
        f"“{rows[0]['photo']}” is not in this deck."
        for stem, rows in sidecar.rows.items()
        if stem not in present
    ]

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
from facilitator.language import _, ngettext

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
    entries = read_key(path.parent).entries_for(path)
    return Photo(
        id=copy.id,
        name=path.name,
        jpeg=copy.jpeg,
        width=copy.width,
        height=copy.height,
        details=tuple(entry.detail for entry in entries),
        credit=read_credits(path.parent).credit_for(path),
        critical=frozenset(entry.detail.id for entry in entries if entry.critical),
        model_labelled=frozenset(entry.detail.id for entry in entries if entry.model_labelled),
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
        warnings.append(_too_few(len(photos)))
    for path in sorted(set(entries) - set(photos)):
        head = head_of(path)
        if container_kind(head) and not path.name.lower().startswith(("details.", "credits.")):
            warnings.append(
                _("Photos inside {name} are not played. Upload it to add them.", name=path.name)
            )
        elif looks_like_photo(path):
            warnings.append(
                refusal(path.name, head) or _("{name} cannot be played.", name=path.name)
            )
    for sidecar in (read_key(folder), read_credits(folder)):
        warnings += sidecar.problems + _rows_without_photo(sidecar, photos)
        workbook = sidecar.path.with_suffix(".xlsx")
        if workbook != sidecar.path and workbook in entries:
            warnings.append(
                _(
                    "{name} is not used, because there is a {other}.",
                    name=workbook.name,
                    other=sidecar.path.name,
                )
            )
    return warnings


def typed_path(text: str, base: Path) -> Path:
    """A path as pasted from a file manager or a terminal. A relative one starts at `base`."""
    text = text.strip().strip("\"'")  # Windows' "Copy as path" adds quotation marks
    if not text:
        raise InputError(_("Paste the path of a folder with photos first."))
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
        raise InputError(
            _("Could not open the folder {folder}: {cause}.", folder=folder, cause=explain(error))
        ) from error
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


def _too_few(count: int) -> str:
    if not count:
        return _(
            "This deck has no photos. The games work best with {enough} or more.",
            enough=ENOUGH_PHOTOS,
        )
    return ngettext(
        "This deck has only {n} photo. The games work best with {enough} or more.",
        "This deck has only {n} photos. The games work best with {enough} or more.",
        count,
        enough=ENOUGH_PHOTOS,
    )


def _rows_without_photo(sidecar: Sidecar, photos: list[Path]) -> list[str]:
    present = {stem_key(photo.name) for photo in photos}
    return [
        sidecar.at(rows[0], "photo", _("“{name}” is not in this deck.", name=rows[0]["photo"]))
        for stem, rows in sidecar.rows.items()
        if stem not in present
    ]

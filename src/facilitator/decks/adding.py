"""Adding the trainer's photos to a deck. The originals are only ever read."""

import functools
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from facilitator.decks.editing import Draft, removed_photos, restore_photo
from facilitator.decks.folder import deck_warnings, list_photos, looks_like_photo
from facilitator.decks.imaging import DisplayCopy, display_copy
from facilitator.decks.keys import file_version, read_credits, read_key, stem_key
from facilitator.decks.parallel import Progress, in_order
from facilitator.decks.sources import Sources
from facilitator.errors import InputError, KitError, StorageError
from facilitator.files import safe_name, unused_path, write_atomically
from facilitator.language import _, ngettext

SMALL_SIDE = 1000  # below this a photo looks blurred on a projector


@dataclass
class AddResult:
    added: list[Path] = field(default_factory=list)  # the new files in the deck
    duplicates: list[str] = field(default_factory=list)  # names of photos that it already had
    failed: list[str] = field(default_factory=list)  # one message for each file left out
    warnings: list[str] = field(default_factory=list)
    repeated: list[Path] = field(default_factory=list)  # where the deck has the duplicates

    @property
    def summary(self) -> str:
        """Such as "Added 12 photos. 2 were already in the deck. 1 could not be added." """
        count, repeats = len(self.added), len(self.duplicates)
        added = ngettext("Added {n} photo.", "Added {n} photos.", count)
        parts = [added if count else _("Added no photos.")]
        if repeats:
            parts.append(
                ngettext("{n} was already in the deck.", "{n} were already in the deck.", repeats)
            )
        if self.failed:
            parts.append(
                ngettext("{n} could not be added.", "{n} could not be added.", len(self.failed))
            )
        return " ".join(parts)


class Intake:
    """Takes display copies into a deck one at a time, and keeps the tally."""

    def __init__(self, deck: Path) -> None:
        if deck.exists() and not deck.is_dir():
            raise StorageError(_("{path} is a file. A deck is a folder.", path=deck))
        self.deck = deck
        self.result = AddResult()
        self._small: list[str] = []
        self._by_id = _by_id(list_photos(deck) if deck.exists() else [])
        self._removed = _by_id(removed_photos(deck))

    def take(self, copy: DisplayCopy, name: str) -> Path:
        """Where the deck keeps this photo, whether it is new or not."""
        if copy.id in self._by_id:
            self.result.duplicates.append(name)
            self.result.repeated.append(self._by_id[copy.id])
            return self._by_id[copy.id]
        if copy.id in self._removed:  # it comes back with its key and credit
            path = restore_photo(self._removed.pop(copy.id))
        else:
            stem = safe_name(Path(name).stem if looks_like_photo(Path(name)) else name, "photo")
            # Keys are matched on the stem, so market.jpg may not join market.png.
            path = unused_path(self.deck / f"{stem}.jpg", stem_key)
            write_atomically(path, copy.jpeg)
        self._by_id[copy.id] = path
        self.result.added.append(path)
        if max(copy.width, copy.height) < SMALL_SIDE:
            self._small.append(f"{name} ({copy.width}×{copy.height})")
        return path

    def finish(self) -> AddResult:
        if self._small:
            self.result.warnings.append(
                _(
                    "Small, and may look blurred on a projector: {names}.",
                    names=", ".join(self._small),
                )
            )
        if self.deck.is_dir():
            self.result.warnings += deck_warnings(self.deck)
        return self.result


def add_photos(
    sources: Iterable[Path], deck_dir: Path, progress: Progress | None = None
) -> AddResult:
    """Add photos, and those in folders, ZIPs and documents, with their keys and credits.

    A file that cannot be read is named in `failed`, and the rest go in. Only a failure to write
    raises, as StorageError.
    """
    intake = Intake(deck_dir)
    with tempfile.TemporaryDirectory(prefix="facilitator-", ignore_cleanup_errors=True) as scratch:
        found = Sources(Path(scratch), deck_dir)
        files = list(found.find(sources))
        intake.result.failed += found.failed
        intake.result.warnings += found.warnings
        _take_all(files, intake, progress)
    return intake.finish()


def _take_all(files: list[Path], intake: Intake, progress: Progress | None) -> None:
    homes: dict[Path, Path] = {}
    try:
        for done, (file, copy) in enumerate(in_order(_try_copy, files), start=1):
            if isinstance(copy, DisplayCopy):
                homes[file] = intake.take(copy, file.name)
            else:
                intake.result.failed.append(copy)
            if progress:
                progress(done, len(files))
    finally:  # a photo that got in before an interruption still needs its credit
        _carry_over(homes, intake.result, intake.deck)


def _by_id(photos: list[Path]) -> dict[str | None, Path]:
    ids = in_order(lambda path: _known_id(path, file_version(path)), photos)
    return dict(zip(ids, photos, strict=True))


@functools.lru_cache(maxsize=4096)
def _known_id(path: Path, version: object) -> str | None:
    copy = _try_copy(path)[1]
    return copy.id if isinstance(copy, DisplayCopy) else None


def _try_copy(file: Path) -> tuple[Path, DisplayCopy | str]:
    try:
        return file, display_copy(file)
    except InputError as error:
        return file, str(error)


def _carry_over(homes: dict[Path, Path], result: AddResult, deck: Path) -> None:
    """Copy rows from the tables beside the originals, for photos that have none in the deck."""
    for read, open_draft in ((read_key, Draft.of_key), (read_credits, Draft.of_credits)):
        tables = {folder: read(folder) for folder in {file.parent for file in homes}}
        for folder, table in tables.items():
            if folder != deck:
                result.warnings += [
                    _("In {folder}: {problem}", folder=folder.name, problem=problem)
                    for problem in table.unread
                ]
        ours = read(deck)
        wanted = {
            home: rows
            for file, home in reversed(homes.items())
            if (rows := tables[file.parent].rows_for(file)) and stem_key(home.name) not in ours.rows
        }
        if not wanted:
            continue
        try:
            draft = open_draft(deck)
            for home, rows in reversed(wanted.items()):
                draft.copy_in(rows, home)
            draft.save()
        except KitError as error:
            result.failed.append(
                _(
                    "The rows for {name} were not copied. {problem}",
                    name=ours.path.name,
                    problem=error,
                )
            )

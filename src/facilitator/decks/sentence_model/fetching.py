"""Installing the sentence model from the Hugging Face hub, or from a folder."""

import functools
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from facilitator.decks.parallel import Progress
from facilitator.decks.sentence_model import store
from facilitator.decks.sentence_model.store import ModelError, ModelFile
from facilitator.errors import StorageError
from facilitator.files import explain
from facilitator.language import _

CONNECT_SECONDS = 10
SILENCE_SECONDS = 60
TRIES = 3  # in a row that bring nothing new

_MEGABYTE = 10**6

# Fills the unfinished file at the path, and reports how many bytes it holds.
_Fill = Callable[[ModelFile, Path, Callable[[int], None]], None]


def fetch(progress: Progress | None = None, *, hub: str | None = None) -> Path:
    """Download whatever is missing or damaged, and return the model's folder.

    `progress` is told (done, total) in megabytes. A download that is cut off, or that `progress`
    stops by raising, carries on from there the next time. Raises ModelError or StorageError.
    """
    damaged = _(
        "The download of the sentence model arrived damaged, and was discarded. Try again, "
        "on another network if you can."
    )
    return _install(functools.partial(_download, hub), damaged, progress)


def copy_from(source: Path, progress: Progress | None = None) -> Path:
    """Install the model from a folder, such as a copy of another laptop's. Returns its folder.

    The files may lie a few folders down, as they do in the hub's own cache.
    """
    found = _find(source)

    def copy(file: ModelFile, part: Path, report: Callable[[int], None]) -> None:
        with (found / file.name).open("rb") as original, part.open("wb") as out:
            _write(iter(functools.partial(original.read, _MEGABYTE), b""), out, file, report)

    damaged = _(
        "The files in {folder} are damaged, or belong to another model than {model}. "
        "Copy them again.",
        folder=source,
        model=store.REPOSITORY,
    )
    return _install(copy, damaged, progress)


def _install(fill: _Fill, damaged: str, progress: Progress | None) -> Path:
    """A file gets its real name only once it is whole, so nothing half-done is ever loaded."""
    from filelock import FileLock, Timeout

    folder = store.folder()
    total = sum(file.size for file in store.FILES)
    finished, shown = 0, -1

    def report(length: int) -> None:
        nonlocal shown
        megabytes = round((finished + length) / _MEGABYTE)
        if progress and megabytes != shown:
            progress(shown := megabytes, round(total / _MEGABYTE))

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock", timeout=0):
            for file in store.FILES:
                target, part = folder / file.name, folder / f"{file.name}.part"
                if not file.matches(target):
                    fill(file, part, report)
                    if not file.matches(part):
                        part.unlink()
                        raise ModelError(damaged)
                    part.replace(target)
                report(file.size)
                finished += file.size
    except Timeout as error:
        raise ModelError(_("Another window is already fetching the sentence model.")) from error
    except OSError as error:
        raise StorageError(
            _(
                "Could not install the sentence model, because of {path}: {cause}.",
                path=error.filename or folder,
                cause=explain(error),
            )
        ) from error
    return folder


def _find(source: Path) -> Path:
    names = [file.name for file in store.FILES]
    top = source.parent if source.name in names else source
    if not top.is_dir():
        raise ModelError(_("There is no folder {folder}.", folder=source))
    places = (path.parent for depth in range(4) for path in top.glob("*/" * depth + names[-1]))
    complete = [place for place in places if all((place / name).is_file() for name in names)]
    if not complete:
        raise ModelError(
            _(
                "{folder} does not hold the sentence model. It needs the files {files} of {model}.",
                folder=source,
                files=", ".join(names),
                model=store.REPOSITORY,
            )
        )
    return max(  # a cache may hold other models too
        complete,
        key=lambda place: sum((place / f.name).stat().st_size == f.size for f in store.FILES),
    )


def _download(hub: str | None, file: ModelFile, part: Path, report: Callable[[int], None]) -> None:
    """Asks by range, because `hf_hub_download` starts afresh after an interruption."""
    import httpx2
    from huggingface_hub import hf_hub_url
    from huggingface_hub.errors import OfflineModeIsEnabled

    url = hf_hub_url(store.REPOSITORY, file.name, revision=store.REVISION, endpoint=hub)
    part.touch()
    furthest, failures = part.stat().st_size, 0
    while (length := part.stat().st_size) < file.size:
        if length > furthest:
            furthest, failures = length, 0
        if failures == TRIES:
            raise ModelError(_cut_off(length))
        failures += 1
        report(length)
        try:
            with part.open("ab") as out:
                _write(_rest(url, out), out, file, report)
        except (httpx2.HTTPError, OfflineModeIsEnabled):
            continue


def _rest(url: str, out: BinaryIO) -> Iterator[bytes]:
    """The bytes that `out` lacks. It is emptied first if the server can only send them all."""
    import httpx2
    from huggingface_hub import get_session

    headers = {"Range": f"bytes={out.tell()}-", "Accept-Encoding": "identity"}
    timeout = httpx2.Timeout(SILENCE_SECONDS, connect=CONNECT_SECONDS)
    with get_session().stream("GET", url, headers=headers, timeout=timeout) as response:
        if response.status_code not in (200, 206):
            raise ModelError(
                _(
                    "huggingface.co answered with error {status}. Try again later, or take the "
                    "model from a folder.",
                    status=response.status_code,
                )
            )
        if "html" in response.headers.get("Content-Type", ""):
            raise ModelError(
                _(
                    "The reply did not come from huggingface.co. If this Wi-Fi has a sign-in "
                    "page, sign in and try again."
                )
            )
        if response.status_code == 200:
            out.truncate(out.seek(0))
        yield from response.iter_bytes()


def _write(
    pieces: Iterable[bytes], out: BinaryIO, file: ModelFile, report: Callable[[int], None]
) -> None:
    for piece in pieces:
        out.write(piece)
        if out.tell() > file.size:  # the wrong file, which must not fill the disk
            return
        report(out.tell())


def _cut_off(length: int) -> str:
    if length:
        return _("The download broke off. Try again: it carries on where it stopped.")
    return _(
        "huggingface.co cannot be reached. Check the internet connection, or take the model "
        "from a folder."
    )

"""Which workshops go into one report. One client's never holds another's."""

import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from facilitator.errors import InputError, StorageError
from facilitator.files import name_key
from facilitator.language import _
from facilitator.phrases import listed
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.state import State
from facilitator.workshop.storage import NotAWorkshop


class Cohort(NamedTuple):
    path: Path
    state: State

    @property
    def began(self) -> float:
        return min(
            (game.sitting.at for game in self.state.games.values()), default=self.state.created
        )


def belongs_to(state: State, key: str = "client") -> str:
    """The "client" or the "programme", in a form that is equal however it was typed."""
    return name_key(" ".join(state.captions.get(key, "").split()))


def in_folder(folder: Path) -> list[Cohort]:
    found = []
    for path in sorted(folder.glob("[!.]*")):
        try:
            with suppress(NotAWorkshop):
                found += [_read(path)] if path.is_file() else []
        except StorageError as error:
            warnings.warn(_("{problem} It was left out.", problem=error), stacklevel=2)
    return found


def with_same(own: Cohort, others: Iterable[Cohort], *keys: str) -> list[Cohort]:
    """`own`, and the others that share its client and any further keys, the earliest first."""

    def marks(state: State) -> tuple[object, ...]:
        return state.simulated, *(belongs_to(state, key) for key in ("client", *keys))

    rest = (each for each in others if each.state.uuid != own.state.uuid and each.state.games)
    return _once([own, *(each for each in rest if marks(each.state) == marks(own.state))])


def named(paths: Sequence[Path], client: str = "") -> list[Cohort]:
    """From files and folders. With a `client`, a file that has none is taken to be theirs."""
    wanted = name_key(" ".join(client.split()))
    found = [
        each
        for path in paths
        for each in (in_folder(path) if path.is_dir() else [_read(path)])
        if not path.is_dir()
        or (
            each.state.games and not each.state.simulated and wanted in ("", belongs_to(each.state))
        )
    ]
    clients = {belongs_to(each.state): each.state.captions.get("client") for each in found}
    if (clients.keys() - {"", wanted}) if wanted else len(clients) > 1:
        raise InputError(
            _(
                "A report is for one client, but the workshops belong to: {clients}. Leave out the "
                "others, or correct the client under Plan. For workshops that have no client yet, "
                "give --client.",
                clients=listed([name or _("no client") for name in clients.values()]),
            )
        )
    if len({each.state.simulated for each in found}) > 1:
        raise InputError(_("A report cannot mix simulated workshops with real ones."))
    if not found:
        raise InputError(
            _("There is no workshop with games to report on in {path}.", path=paths[0])
        )
    return _once(found)


def _read(path: Path) -> Cohort:
    with Ledger(path) as ledger:
        return Cohort(path, ledger.state)


def _once(found: list[Cohort]) -> list[Cohort]:
    """Of two copies of a workshop, the longer."""
    longest = {each.state.uuid: each for each in sorted(found, key=lambda each: each.state.seq)}
    return sorted(longest.values(), key=lambda each: each.began)

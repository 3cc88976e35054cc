"""What the console asks of the room server, and what the server answers. Both lie on the desk."""

from pathlib import Path
from typing import Any, Literal, NamedTuple

import psutil

from facilitator.workshop import sittings
from facilitator.workshop.access import Access
from facilitator.workshop.ledger import Ledger, command

MODULE = "facilitator.room"

Show = Literal["game", "code", "seats"]


class ServerRequest(NamedTuple):
    owner: int = 0  # the process that the server lives and dies with; 0: no server is wanted
    phones: bool = False
    address: str = ""  # the trainer's choice among several networks


class Status(NamedTuple):
    pid: int = 0
    port: int = 0
    address: str = ""  # where phones reach it; empty while they cannot
    networks: dict[str, str] = {}  # noqa: RUF012  (address -> the interface's name)
    problem: str = ""

    def join_url(self, access: Access) -> str:
        return f"http://{self.address}:{self.port}/j/{access.code}/" if self.address else ""

    def projector_url(self, access: Access) -> str:
        return f"http://127.0.0.1:{self.port}/projector/{access.projector}/"


def request(ledger: Ledger) -> ServerRequest:
    return ServerRequest(**ledger.desk("room.wish", {}))


def set_request(ledger: Ledger, wanted: ServerRequest) -> None:
    ledger.set_desk("room.wish", wanted._asdict())


def status(ledger: Ledger) -> Status:
    return Status(**ledger.desk("room.status", {}))


@command
def report(ledger: Ledger, /, **news: Any) -> None:
    before = status(ledger)
    if before._replace(**news) != before:
        ledger.set_desk("room.status", before._replace(**news)._asdict())


def server_process(pid: int, path: Path) -> psutil.Process | None:
    """The live server of this file. A pid alone proves nothing: it may be an earlier day's."""
    if not pid:
        return None
    try:
        process = psutil.Process(pid)
        arguments = process.cmdline()
        serves = MODULE in arguments and path.samefile(arguments[arguments.index(MODULE) + 1])
    except (psutil.Error, OSError, IndexError):
        return None
    return process if serves else None


def lives(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def showing(ledger: Ledger) -> Show:
    """The trainer's choice for the projector. It lapses when the game moves to a new stage."""
    choice: Show
    choice, moment = ledger.desk("room.show", ["game", None])
    return choice if choice != "game" and moment == _moment(ledger) else "game"


@command
def show(ledger: Ledger, choice: Show) -> None:
    ledger.set_desk("room.show", [choice, _moment(ledger)])


def _moment(ledger: Ledger) -> list[object]:
    state, debrief = ledger.state, ledger.desk("slide") is not None
    if state.sitting is None:
        return [debrief]
    sitting = state.sitting
    step = sittings.follow_up(state, sitting) in ("running", "done")
    return [debrief, sitting.id, sitting.stage(ledger.clock()), sitting.revealed, step]

"""Starting the room server, finding it again, and starting it anew when it has died."""

import contextlib
import math
import os
import subprocess
import sys
import time

import psutil

from facilitator.errors import StorageError
from facilitator.home import LAUNCHER
from facilitator.language import _
from facilitator.workshop import access, serving
from facilitator.workshop.access import Seat
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.serving import ServerRequest, Status

START_SECONDS = 8.0  # for one try, on a slow laptop
STOP_SECONDS = 3.0
TRIES = 3  # before the trainer is told; it goes on trying


class RoomSupervisor:
    """All that it knows is on the workshop's desk, so a new kernel carries on from the last."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self._owner = _owner()
        self._server: psutil.Process | None = None
        self._starter: subprocess.Popen[bytes] | None = None
        self._tried_at = -math.inf
        self._tries = 0

    @property
    def request(self) -> ServerRequest:
        """What is wanted now. A request from an earlier run of the kit turns nothing on."""
        request = serving.request(self.ledger)
        current = request.owner == self._owner or (request.owner and self.status().pid)
        return request if current else ServerRequest(address=request.address)

    def start(self) -> None:
        """Serve the projector, on this laptop only."""
        if not self.request.owner:
            serving.set_request(self.ledger, self.request._replace(owner=self._owner))
        self.tick()

    def set_phones(self, on: bool, address: str | None = None) -> None:
        chosen = self.request.address if address is None else address
        serving.set_request(self.ledger, ServerRequest(self._owner, on, chosen))
        self.tick()

    def status(self) -> Status:
        """What the server reports, while it lives."""
        status = serving.status(self.ledger)
        if (
            self._server is None
            or self._server.pid != status.pid
            or not serving.lives(self._server)
        ):
            self._server = serving.server_process(status.pid, self.ledger.path)
        if self._server is not None:
            return status
        failed = _(
            "The projector and phones will not start. The games still run from this console."
        )
        return Status(problem=f"{failed} {status.problem}" if self._tries > TRIES else "")

    def projector_url(self) -> str:
        """Empty until the server is up."""
        status = self.status()
        return status.projector_url(access.read(self.ledger)) if status.pid else ""

    def connected_seats(self) -> set[Seat]:
        return access.connected(self.ledger) if self.status().address else set()

    def connected(self) -> set[int]:
        """The players whose own phones are connected."""
        return {seat.number for seat in self.connected_seats() if seat.kind == "player"}

    def tick(self) -> None:
        if self._starter is not None and self._starter.poll() is not None:
            self._starter = None
        if serving.request(self.ledger).owner != self._owner:
            return
        if self.status().pid:
            self._tries, self._tried_at = 0, -math.inf
        elif self._starter is None and time.monotonic() - self._tried_at > START_SECONDS:
            self._tries, self._tried_at = self._tries + 1, time.monotonic()
            self._starter = self._spawn()

    def close(self) -> None:
        """Stop the server, and wait until it has let go of the file."""
        with contextlib.suppress(StorageError):  # on a full disk it is ended below
            self.status()
            if (request := self.request).owner:
                serving.set_request(self.ledger, ServerRequest(address=request.address))
        if self._starter is not None:
            self._starter.wait()
        if (server := self._server) is not None:
            deadline = time.monotonic() + STOP_SECONDS
            while serving.lives(server) and time.monotonic() < deadline:
                time.sleep(0.02)
            with contextlib.suppress(psutil.Error):
                server.kill()
        self._server = self._starter = None

    def _spawn(self) -> subprocess.Popen[bytes]:
        # -P keeps a stray facilitator.py in the notebooks' folder from being run instead.
        path = str(self.ledger.path.absolute())
        return subprocess.Popen(
            [sys.executable, "-P", "-m", serving.MODULE, "--detach", path],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )


def _owner() -> int:
    """The process whose end means that the trainer has quit: the launcher, or else Jupyter."""
    named = os.environ.get(LAUNCHER, "")
    if named.isdecimal() and psutil.pid_exists(int(named)):
        return int(named)
    with contextlib.suppress(psutil.Error):
        # On Windows a kernel's parent is a stub with the same command line, which dies with it.
        for parent in psutil.Process().parents():
            if "ipykernel_launcher" not in parent.cmdline():
                return parent.pid
    return os.getppid() or os.getpid()

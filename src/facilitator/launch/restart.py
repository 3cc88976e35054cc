"""Letting the tab of the last launch back in: the same port, the same cookie, and one console."""

import contextlib
import json
import os
import secrets
from pathlib import Path
from typing import NamedTuple

from jupyter_core.paths import secure_write
from jupyter_server.base.handlers import APIHandler
from tornado import web

from facilitator.home import LAUNCH

ADDRESS = "/facilitator/return"  # console/static/lost.js asks here


class Login(NamedTuple):
    """What a launch leaves for the next. The token is not part of it: each launch has its own."""

    port: int
    secret: str  # signs the cookie that a browser is given for the token

    @classmethod
    def read(cls, file: Path) -> "Login":
        """The last launch's, or a new one with port 0."""
        with contextlib.suppress(OSError, ValueError, TypeError):
            port, secret = cls(**json.loads(file.read_text(encoding="utf-8")))
            if port in range(65536) and len(bytes.fromhex(secret)) == 32:
                return cls(int(port), secret)
        return cls(0, secrets.token_hex(32))

    def keep(self, file: Path) -> None:
        """For this user's eyes only, or on a disk that cannot do that, not at all."""
        with contextlib.suppress(OSError, RuntimeError):
            file.parent.mkdir(exist_ok=True)
            with secure_write(str(file)) as private:
                json.dump(self._asdict(), private)


class FirstTab:
    """Of the tabs that could become a launch's console, old or new, only the first does."""

    taken = False

    def take(self) -> bool:
        first, self.taken = not self.taken, True
        return first


class ReturnHandler(APIHandler):
    """Tells a tab whose kernel is silent whether this is a new launch, and if it may return."""

    def initialize(self, first_tab: FirstTab) -> None:
        self.first_tab = first_tab

    @web.authenticated
    def get(self) -> None:
        if self.get_argument("launch") == os.environ[LAUNCH]:
            answer = "same"
        else:
            answer = "return" if self.first_tab.take() else "taken"
        self.finish(json.dumps(answer))


def route(first_tab: FirstTab) -> tuple[str, type[ReturnHandler], dict[str, FirstTab]]:
    return ADDRESS, ReturnHandler, {"first_tab": first_tab}

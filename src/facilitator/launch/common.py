"""What both servers need: a loopback port, a token, a quick socket and the kernel's environment."""

import os
import secrets
import socket
import threading
import webbrowser
from pathlib import Path
from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

from facilitator import home as homes
from facilitator.errors import KitError
from facilitator.language import _

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8866, 8886)
# Loopback needs no keep-alive, and its settings print a warning that would alarm a trainer.
NO_PINGS = {"ws_ping_interval": 0, "ws_ping_timeout": 0}
CONSOLE_NOTEBOOK = "0-run-a-workshop.ipynb"


class QuickConnection(ZMQChannelsWebsocketConnection):
    """Without TCP_NODELAY, a tap soon after another waits 40 ms for an acknowledgement."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


def prepare(home: homes.Home) -> str:
    """Lay out the home and set what kernels inherit. Returns a fresh token."""
    home.lay_out()
    os.environ[homes.VARIABLE] = str(home.root)
    os.environ[homes.LAUNCHER] = str(os.getpid())
    # A kernel or extension of the user's own Jupyter must not take the place of ours.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    ours = str(Path(__file__).parent / "jupyter")
    for variable in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
        os.environ[variable] = os.pathsep.join(filter(None, [ours, os.getenv(variable)]))
    return secrets.token_hex(24)


def free_port(wanted: int | None) -> int:
    for port in (*USUAL_PORTS, 0) if wanted is None else (wanted,):
        try:
            with socket.create_server((LOOPBACK, port)) as probe:
                return int(probe.getsockname()[1])
        except OSError:
            continue
    raise KitError(_("Port {port} is in use. Leave out --port, or choose another.", port=wanted))


def announce(url: str, open_browser: bool) -> None:
    print(_("Facilitator is running at") + f"\n\n    {url}\n", flush=True)
    print(_("Keep this window open during the workshop. Ctrl+C stops it."), flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

"""The console without code."""

import logging
from typing import Any

from tornado.ioloop import IOLoop
from traitlets.config import Config
from voila.app import Voila

from facilitator.home import Home
from facilitator.language import _
from facilitator.launch import common


def serve(home: Home, port: int | None, open_browser: bool) -> None:
    token, port = common.prepare(home), common.free_port(port)
    config = Config()
    config.Voila.update(
        notebook_path=str(home.notebooks / common.CONSOLE_NOTEBOOK),
        ip=common.LOOPBACK,
        port=port,
        port_retries=0,
        token=token,
        open_browser=False,
        log_level=logging.ERROR,
        kernel_websocket_connection_class=common.QuickConnection,
        tornado_settings={"allow_remote_access": False, **common.NO_PINGS},
    )
    config.VoilaConfiguration.update(
        template="facilitator",
        allow_template_override="NO",
        prelaunch_hook=_allow_shutdown,
        file_allowlist=[],
        extension_denylist=["jupyterlab_pygments"],
    )
    # A tab that crashed never asks for its kernel to be shut down.
    config.MappingKernelManager.update(cull_idle_timeout=600, cull_interval=120)
    config.MappingKernelManager.untracked_message_types = ["comm_msg", "status"]
    config.MappingKernelManager.transport_encryption = "auto"
    logging.getLogger("tornado.access").setLevel(logging.ERROR)
    server = Voila.instance(config=config)
    server.initialize([])
    url = f"http://{common.LOOPBACK}:{port}/?token={token}"
    IOLoop.current().add_callback(common.announce, url, open_browser)
    server.start()
    print(_("Facilitator has stopped. Everything is saved."))


def _allow_shutdown(request: Any, notebook: Any, cwd: str) -> None:
    # Sets the XSRF cookie, without which a closing tab cannot stop its kernel.
    request.xsrf_token  # noqa: B018

"""The console's notebook and the analysis notebooks, in JupyterLab."""

import logging
import warnings

from jupyterlab.labapp import LabApp
from traitlets.config import Config

from facilitator.home import Home
from facilitator.launch import common


def serve(home: Home, port: int | None, open_browser: bool) -> None:
    token, port = common.prepare(home), common.free_port(port)
    page = f"/lab/tree/notebooks/{common.CONSOLE_NOTEBOOK}"
    config = Config()
    config.ServerApp.update(
        root_dir=str(home.root),
        ip=common.LOOPBACK,
        port=port,
        port_retries=0,
        open_browser=False,
        allow_root=True,
        answer_yes=True,
        log_level=logging.ERROR,
        kernel_websocket_connection_class=common.QuickConnection,
    )
    config.ServerApp.tornado_settings = common.NO_PINGS
    config.MappingKernelManager.transport_encryption = "auto"
    config.IdentityProvider.token = token
    config.ZMQChannelsWebsocketConnection.limit_rate = False  # it would drop widget updates
    config.LabApp.update(
        default_url=page,
        log_level=logging.ERROR,
        open_browser=False,
        workspaces_dir=str(home.private / "workspaces"),
        # These three would go to the internet.
        news_url=None,
        check_for_updates_class="jupyterlab.NeverCheckForUpdate",
        extension_manager="readonly",
    )
    with warnings.catch_warnings(record=True):  # Jupyter warns of its own use of an old setting
        server = LabApp.initialize_server(argv=[], config=config)  # type: ignore[no-untyped-call]
    url = f"http://{common.LOOPBACK}:{port}{page}?token={token}"
    server.io_loop.add_callback(common.announce, url, open_browser)
    server.start()

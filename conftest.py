import os
import tempfile

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_scratch_home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)


def pytest_addoption(parser):
    parser.addoption(
        "--plain-fonts",
        action="store_true",
        help="Give Chromium only DejaVu and Liberation (Linux).",
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "layout: what must fit its screen or page in any font")
    if config.getoption("--plain-fonts"):
        os.environ["FONTCONFIG_FILE"] = str(config.rootpath / ".ci" / "plain-fonts.conf")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """No test sees the trainer's own workshops, and notebooks always run on the example."""
    os.environ["FACILITATOR_HOME"] = _scratch_home.name
    os.environ["FACILITATOR_LAUNCHER_PID"] = str(os.getpid())  # room servers end with this run
    os.environ["FACILITATOR_PHONE_HOST"] = "127.0.0.1"
    if item.path.suffix == ".ipynb":
        os.environ["FACILITATOR_EXAMPLE"] = "1"
    else:
        os.environ.pop("FACILITATOR_EXAMPLE", None)

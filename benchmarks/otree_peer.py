"""oTree's live pages as the room's peer: the same tables, on loopback, in its own environment.

A move adds one to the player's score in oTree's SQLite file, and sends a few bytes to the table.
"""

import asyncio
import json
import random
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing, contextmanager
from pathlib import Path

import httpx2
from websockets.asyncio.client import ClientConnection, connect

REQUIREMENT = "otree==6.0.15"
HOST = "127.0.0.1"

SETTINGS = """
SESSION_CONFIGS = [{"name": "tables", "app_sequence": ["tables"], "num_demo_participants": 5}]
SESSION_CONFIG_DEFAULTS = {"participation_fee": 0, "real_world_currency_per_point": 1}
LANGUAGE_CODE = "en"
REAL_WORLD_CURRENCY_CODE = "EUR"
SECRET_KEY = "benchmark"
"""
APP = """
from otree.api import BaseConstants, BaseGroup, BasePlayer, BaseSubsession, Page, models

class C(BaseConstants):
    NAME_IN_URL = "tables"
    NUM_ROUNDS = 1
    PLAYERS_PER_GROUP = {size}

class Subsession(BaseSubsession):
    pass

class Group(BaseGroup):
    pass

class Player(BasePlayer):
    points = models.IntegerField(initial=0)

class Table(Page):
    @staticmethod
    def live_method(player, move):
        player.points += 1
        return {{0: player.points}}

page_sequence = [Table]
"""
# `otree prodserver` would listen on every network.
SERVE = """
import sys
from otree.main import setup
setup()
from otree.cli.prodserver1of2 import run_asgi_server
run_asgi_server(sys.argv[1], int(sys.argv[2]))
"""


def install() -> Path:
    """The Python that has oTree, which needs old versions of Starlette and uvicorn."""
    folder = Path(sys.prefix, REQUIREMENT.replace("==", "-"))
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        venv.create(folder, with_pip=True)
    quiet = ["--quiet", "--disable-pip-version-check"]
    subprocess.run([python, "-m", "pip", "install", *quiet, REQUIREMENT], check=True)
    return python


@contextmanager
def _running(python: Path, size: int) -> Iterator[tuple[int, Path]]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name in ("tables", "_static"):
            (folder / name).mkdir()
        (folder / "settings.py").write_text(SETTINGS, "utf-8")
        (folder / "tables/__init__.py").write_text(APP.format(size=size), "utf-8")
        (folder / "tables/Table.html").write_text("{{ block content }}{{ endblock }}", "utf-8")
        with socket.create_server((HOST, 0)) as probe:
            port = probe.getsockname()[1]
        with (folder / "log.txt").open("wb") as log:
            command = [python, "-c", SERVE, HOST, str(port)]
            server = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        try:
            while True:
                assert server.poll() is None, (folder / "log.txt").read_text("utf-8")
                with socket.socket() as probe:
                    if probe.connect_ex((HOST, port)) == 0:
                        break
                time.sleep(0.1)
            yield port, folder / "db.sqlite3"
        finally:
            server.kill()
            server.wait()


def _seat(port: int, players: int) -> list[str]:
    """Bring every player to the live page. Returns the addresses of their sockets."""
    base = f"http://{HOST}:{port}"
    with httpx2.Client(base_url=base, trust_env=False, timeout=120, follow_redirects=True) as http:
        wanted = {"session_config_name": "tables", "num_participants": players}
        session = http.post("/api/sessions", json=wanted).json()["code"]
        found = http.post(f"/api/get_session/{session}", json={"participant_vars": []}).json()
        codes = [person["code"] for person in found["participants"]]
        for code in codes:
            http.get(f"/InitializeParticipant/{code}").raise_for_status()
    page = f"session_code={session}&page_name=Table&page_index=1"
    return [f"ws://{HOST}:{port}/live?{page}&participant_code={code}" for code in codes]


async def _hear(table: list[ClientConnection], messages: int) -> None:
    for phone in table:
        for _ in range(messages):
            assert json.loads(await asyncio.wait_for(phone.recv(), 60))["otree_success"]


async def _play(addresses: list[str], size: int, moves: int) -> tuple[list[float], float]:
    async with AsyncExitStack() as stack:
        phones = [await stack.enter_async_context(connect(url, proxy=None)) for url in addresses]
        tables = [phones[first : first + size] for first in range(0, len(phones), size)]
        await asyncio.sleep(1)
        rng, seconds = random.Random(1), []
        for _ in range(moves):
            table = rng.choice(tables)
            start = time.perf_counter()
            await rng.choice(table).send("1")
            await _hear(table, 1)
            seconds.append(time.perf_counter() - start)
            await asyncio.sleep(rng.uniform(0.03, 0.07))
        start = time.perf_counter()
        await asyncio.gather(*(phone.send("1") for phone in phones))
        await _hear(phones, size)
        return seconds, time.perf_counter() - start


def measure(python: Path, tables: int, size: int, moves: int) -> tuple[list[float], float]:
    """Seconds from each paced move to its table's last phone, and for a vote from all at once."""
    with _running(python, size) as (port, file):
        result = asyncio.run(_play(_seat(port, tables * size), size, moves))
        with closing(sqlite3.connect(file)) as db:
            (stored,) = db.execute("SELECT sum(points) FROM tables_player").fetchone()
        assert stored == moves + tables * size
        return result

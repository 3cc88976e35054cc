"""Write It Down with 200 phones, ten lines each, and the time from closing to the reveal.

    python -m benchmarks.writing [--seconds 120 0]

The room's server is a process of its own. This one matches as the console does, with the sentence
model if it is installed. The lines are simulated, and all differ, so none is matched from a cache.
"""

import argparse
import asyncio
import random
import time

from benchmarks import room
from facilitator.decks import sentence_model
from facilitator.decks.folder import read_photo
from facilitator.games.recall import commands, starting
from facilitator.games.recall.matching import Matcher
from facilitator.home import starter_deck
from facilitator.workshop import sittings

LINES = 10


def play(seconds: float) -> None:
    rng, photo = random.Random(1), read_photo(starter_deck() / "bakers-table.jpg")
    sent: dict[int, list[str]] = {}
    waits: list[float] = []

    async def write(client: room.Client, player: int) -> None:
        game, start = (player - 1) // room.SIZE + 1, time.monotonic()
        for number, at in enumerate(sorted(rng.uniform(0, seconds) for _ in range(LINES))):
            await asyncio.sleep(start + at - time.monotonic())
            text = f"{rng.choice(photo.details).statement[:90].lower()} #{player}.{number}"
            sent.setdefault(player, []).append(text)
            before = time.perf_counter()
            await client.send(move="write", game=game, player=player, text=text)
            waits.append(time.perf_counter() - before)

    def close() -> None:
        ledger.sync()
        matcher.catch_up(ledger)
        commands.close(ledger, sitting.id)

    async def session(clients: list[room.Client]) -> tuple[float, float]:
        async def poll() -> None:  # as the console does
            while True:
                await asyncio.to_thread(ledger.sync)
                await asyncio.sleep(0.04)

        polling = asyncio.create_task(poll())
        await asyncio.gather(*(write(clients[p], p) for p in range(1, room.PLAYERS + 1)))
        start = time.perf_counter()
        await asyncio.to_thread(close)
        while not all(client.revealed_at for client in clients):
            await asyncio.sleep(0.01)
        polling.cancel()
        return clients[0].revealed_at - start, max(c.revealed_at for c in clients) - start

    with room.running(room.run_room, 0) as (ledger, process):
        sitting = starting.start(ledger, dict(enumerate(ledger.state.tables, 1)), [photo])
        sittings.end_study(ledger, sitting.id)
        (matcher := Matcher.of(ledger)).follow(ledger)
        wall, phones = asyncio.run(room.with_clients(ledger, session))
        games = ledger.state.current_games
        stored = {p: [line.text for line in game.lines_of(p)] for game in games for p in game.seats}
        assert stored == sent
        matched = sum(bool(line.tag.detail) for game in games for line in game.lines)
        print(
            f"Writing for {seconds:g} s: {sum(map(len, stored.values()))} lines stored in order, "
            f"{matched} matched; p95 {room.p95(waits):.0f} ms to save one. The reveal took "
            f"{wall:.1f} s on the wall and {phones:.1f} s on the last phone. "
            f"Server {process.memory_info().rss / 1e6:.0f} MB."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, nargs="+", default=[120, 0])
    print("With the sentence model." if sentence_model.is_installed() else "By words alone.")
    for seconds in parser.parse_args().seconds:
        play(seconds)


if __name__ == "__main__":
    main()

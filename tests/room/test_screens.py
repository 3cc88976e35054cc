"""A disorderly workshop: whatever the trainer does, every screen draws and every button works."""

import contextlib
import json
import random
import re

import pytest

from facilitator.errors import RuleError
from facilitator.games.bluff import commands as bluff_moves
from facilitator.games.bluff import memory_check
from facilitator.games.party import commands as party_moves
from facilitator.room.hub import Hub
from facilitator.workshop import access, moves, people, serving, sittings
from facilitator.workshop.access import Seat
from facilitator.workshop.roles import dispatch
from facilitator.workshop.roles.choices import Move
from tests.room.stage import photo, seat_tables, start_bluff, start_party
from tests.support import room


def meddle(ledger, rng):
    state = ledger.state
    player, table = rng.choice(list(state.players)), rng.choice((1, 2))
    seat = rng.choice((Seat("player", player), Seat("table", table)))
    choices = [
        lambda: people.leave(ledger, player),
        lambda: people.come_back(ledger, player),
        lambda: people.rename(ledger, player, f"<i>{state.seq}"),
        lambda: party_moves.set_voting_only(ledger, player, rng.random() < 0.5),
        lambda: people.set_mode(ledger, table, rng.choice(("judge", "phones", "paper"))),
        lambda: access.claim(ledger, f"phone {state.seq} {seat}", seat),
        lambda: access.free(ledger, seat),
        lambda: serving.show(ledger, rng.choice(("game", "code", "seats"))),
    ]
    if state.sitting is None or (state.all_over(state.sitting) and rng.random() < 0.4):
        photos = rng.choice((lambda t: [photo()], lambda t: [photo(t), photo(3)]))
        if len(state.sittings) % 2:
            choices = [lambda: start_party(ledger, track=2)]
        else:
            choices = [lambda: start_bluff(ledger, rng.randrange(3), photos, target=3)]
    else:
        sitting, game = state.sitting.id, rng.choice(state.sitting.games)
        of_sitting = (sittings.run_clock, sittings.pause_clock, *[sittings.end_study] * 4)
        of_sitting += (sittings.reveal, memory_check.start, memory_check.start)
        choices += [lambda command=command: command(ledger, sitting) for command in of_sitting]
        choices += [
            lambda: moves.end(ledger, game),
            lambda: moves.undo(ledger, game),
            lambda: bluff_moves.hand_over(ledger, game, player),
        ]
    with contextlib.suppress(RuleError):
        rng.choice(choices)()


@pytest.mark.parametrize("seed", range(4))
def test_every_screen_is_current_and_every_button_is_accepted(tmp_path, seed):
    rng, made = random.Random(seed), set()
    with room(tmp_path / "day.sqlite", 10) as ledger, ledger.transaction():
        seat_tables(ledger, 5, "phones" if seed % 2 else "judge")
        for player in range(1, 11):
            access.claim(ledger, f"phone {player}", Seat("player", player))
        running = Hub(ledger).screens
        for _ in range(250):
            if rng.random() < 0.4:
                meddle(ledger, rng)
            terms, fresh, offered = access.read(ledger), Hub(ledger).screens, []
            running.renew(terms, serving.status(ledger))
            for phone, viewer in (*terms.seats.items(), ("", "guest"), ("", "projector")):
                html = running.html(viewer)
                assert html == fresh.html(viewer), "a kept screen is out of date"
                for card in re.findall(r'src="photo/(\d+)"', html):
                    assert running.photo(viewer, int(card))
                found = map(json.loads, re.findall(r"data-move='([^']*)'", html))
                offered += [(phone, move) for move in found if phone and move["move"] != "leave"]
            if offered:
                phone, move = rng.choice(offered)
                dispatch.from_phone(ledger, phone, "", Move(move))
                made.add(move["move"])
    assert len(made) >= 5, made

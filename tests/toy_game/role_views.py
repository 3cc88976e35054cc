from typing import ClassVar

from facilitator.workshop.access import CONSOLE
from facilitator.workshop.roles import public
from facilitator.workshop.roles.choices import MAIN, Choice, NotAllowed, Step
from facilitator.workshop.roles.part import Page, RolesPart, common_choices
from tests.toy_game.kind import NUMBERS, guess


class ToyTableView(public.TableView):
    def how_to_play(self):
        return ["Study the photo.", "Name a number."]

    def status(self):
        return f"{self.speaker.name} names a number"


def may_guess(seat, game):
    return not game.over and seat in (CONSOLE, ("player", game.speaker))


def make_guess(ledger, roles, seat, move):
    game = roles.game_played(seat, move)
    if not may_guess(seat, game):
        raise NotAllowed("It is not your turn.")
    guess(ledger, game.number, move.get("revision", int), move.get("number", int))


class ToyRoles(RolesPart):
    moves: ClassVar = {"guess": make_guess}

    def table_view(self, state, game, now):
        speaker = game.speaker and public.person(state, game.speaker)
        return ToyTableView(**public.table_facts(state, game, now), goal=3, speaker=speaker)

    def choices(self, roles, seat, game):
        move = {"move": "guess", "game": game.number, "revision": game.revision}
        own = [Choice(f"Say {n}", move | {"number": n}) for n in NUMBERS if may_guess(seat, game)]
        return {MAIN: Step("", own + common_choices(roles, seat, game))}

    def phone_page(self, roles, seat, game):
        return Page("toy/phone.html")


PART = ToyRoles

"""The screens that can be opened by name. Each is imported on first use, for a quick start."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from facilitator.console.screen import Screen

if TYPE_CHECKING:
    from facilitator.console.app import Console


class Place(NamedTuple):
    label: str
    module: str
    screen: str


PLACES = {
    "start": Place("Start", "start", "StartScreen"),
    "game": Place("Game", "game", "GameScreen"),
    "people": Place("People", "people", "PeopleScreen"),
    "room": Place("Projector and phones", "room", "RoomScreen"),
    "debrief": Place("Debrief", "results", "DebriefScreen"),
    "review": Place("Review", "review", "ReviewScreen"),
    "analysis": Place("Charts", "results", "ChartsScreen"),
    "report": Place("Report", "results", "ReportScreen"),
    "photos": Place("Photos", "decks", "DecksScreen"),
    "paper": Place("Paper and files", "paper", "PaperScreen"),
    "workshop": Place("Workshop", "manage", "ManageScreen"),
}

WITHOUT_WORKSHOP = ("start", "photos", "paper")
WITH_WORKSHOP = tuple(name for name in PLACES if name != "start")


def screen_for(name: str, console: "Console") -> Screen:
    place = PLACES[name]
    module = import_module(f"facilitator.console.{place.module}")
    screen: Screen = getattr(module, place.screen)(console)
    return screen

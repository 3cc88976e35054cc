"""The screens in the bar. Each is imported on first use, for a quick start."""

from functools import cache
from importlib import import_module

from facilitator.console.context import Console
from facilitator.console.part import ConsolePart, Place
from facilitator.console.screen import Screen
from facilitator.language import N_


@cache
def offered(has_workshop: bool) -> dict[str, Place]:
    def place(label: str, module: str, screen: str) -> Place:
        return Place(label, f"facilitator.console.{module}", screen)

    anywhere = {
        "photos": place(N_("Photos"), "decks", "DecksScreen"),
        "paper": place(N_("Paper and files"), "paper", "PaperScreen"),
    }
    if not has_workshop:
        return {"start": place(N_("Start"), "start", "StartScreen"), **anywhere}
    return {
        "game": place(N_("Game"), "game", "GameScreen"),
        "people": place(N_("People"), "people", "PeopleScreen"),
        "room": place(N_("Projector and phones"), "room", "RoomScreen"),
        "details": place(N_("Details"), "details.screen", "DetailsScreen"),
        "debrief": place(N_("Debrief"), "results", "DebriefScreen"),
        **{name: own for part in ConsolePart.of_all() for name, own in part.places.items()},
        "analysis": place(N_("Charts"), "results", "ChartsScreen"),
        "report": place(N_("Report"), "results", "ReportScreen"),
        **anywhere,
        "workshop": place(N_("Workshop"), "manage", "ManageScreen"),
    }


def screen_for(name: str, console: Console) -> Screen:
    place = offered(console.has_workshop)[name]
    screen: Screen = getattr(import_module(place.module), place.screen)(console)
    return screen

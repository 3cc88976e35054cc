"""A game's side of the console, and what the console lends it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from facilitator.console.context import Console
from facilitator.console.screen import View
from facilitator.console.toolkit import ui
from facilitator.decks import folder
from facilitator.workshop import planning
from facilitator.workshop.access import CONSOLE
from facilitator.workshop.kinds import G, Opts, Part
from facilitator.workshop.records import Game, Sitting
from facilitator.workshop.roles import dispatch
from facilitator.workshop.roles.choices import MAIN, Choice, Menu, Move, Step
from facilitator.workshop.roles.part import RolesPart
from facilitator.workshop.roles.roles import Roles
from facilitator.workshop.state import State

V = TypeVar("V", bound=View)
Deal = Callable[[list[Path]], None]


class Place(NamedTuple):
    """A tab of the bar, and where its `Screen` is defined."""

    label: str
    module: str
    screen: str
    phases: tuple[str, ...] = ("afterwards",)  # those that list it; it opens in the first


class KeptView(View):
    """Holds one view, with what was typed into it, for as long as its key stays the same."""

    _kept: tuple[object, View] | None = None

    def get(self, view: type[V], key: object) -> V:
        if self._kept is None or self._kept[0] != (view, key):
            self._kept = (view, key), view(self.console)
        return cast(V, self._kept[1])


class OptionsForm(View, Generic[Opts]):
    """Fields for a game's options. Each stores its value as it changes."""

    def __init__(self, console: Console, options: Opts, more: bool) -> None:
        super().__init__(console)
        self.options, self.more = options, more  # `more`: the rarer settings are on show

    def tick(self, label: str, name: str) -> ui.Node:
        return ui.tick(label, getattr(self.options, name), self._store(name))

    def number(self, label: str, name: str) -> ui.Node:
        return ui.number(label, getattr(self.options, name), self._store(name))

    def select(self, label: str, values: Mapping[Any, str], name: str, css: str = "") -> ui.Node:
        chosen = getattr(self.options, name)
        chosen = chosen if chosen in values else next(iter(values))
        return ui.select(label, values, chosen, self._store(name), css)

    def _store(self, name: str) -> Callable[[object], None]:
        return partial(planning.set_option, self.ledger, name)


class ChoiceButtons(View):
    """The console's menu at one table, as buttons. It remembers which step is open."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.menu: Menu = {}
        self.open = MAIN
        self._moment: object = None

    def refresh(self, game: Game) -> Step:
        """Call it first in each drawing. Returns the main step."""
        roles = Roles(self.state, (), self.console.clock())
        self.menu = RolesPart.of(game.kind).choices(roles, CONSOLE, game)
        if self._moment != (game.number, game.revision) or self.open not in self.menu:
            self._moment, self.open = (game.number, game.revision), MAIN
        return self.menu.get(MAIN, Step("", []))

    def action(self, choice: Choice, **tagged: object) -> ui.Action:
        """`tagged` has the tag and the text, which go with a choice that takes them."""

        def act() -> None:
            if choice.move:
                fields = {**(tagged if choice.tagged else {}), **choice.move}
                dispatch.from_console(self.ledger, Move(fields))
            self.open = choice.opens or MAIN

        return act

    def button(self, choice: Choice, css: str = "", **tagged: object) -> ui.Node:
        return ui.button(
            choice.label,
            self.action(choice, **tagged),
            f"{css} fc-{choice.tone}" if choice.tone else css,
            key=choice.key,
            disabled=not choice.enabled,
            move=choice.move is not None,
            name=choice.key if choice.group == "undo" else "",
        )

    def group(self, *groups: str, css: str = "", **tagged: object) -> list[ui.Node]:
        """The main step's choices in these groups."""
        choices = (choice for group in groups for choice in self.menu[MAIN].group(group))
        return [self.button(choice, css, **tagged) for choice in choices]

    def undo(self) -> ui.Node:
        """Undo, and Redo where there is anything to redo. Their labels change with every move."""
        return ui.row(*self.group("undo"), css="fc-undo fc-tight")


class ConsolePart(Part, ABC, Generic[G, Opts]):
    module = "console"
    places: ClassVar[Mapping[str, Place]] = {}
    picks_photo: ClassVar[bool] = False  # played on a photo or two, best with a key; not on a pile

    @abstractmethod
    def table(self, kept: KeptView, game: G) -> ui.Node:
        """One table, from the end of study time on."""

    def settings(self, form: OptionsForm[Opts]) -> ui.Child:
        return None

    def prepare(self, console: Console, options: Opts, deck: Path, deal: Deal) -> None:
        """On Start: call `deal` with the photos to draw from, now or from a screen."""
        deal(folder.list_photos(deck))

    def whole_tab(self, kept: KeptView, sitting: Sitting) -> ui.Child:
        """In place of the tables, while the whole room does one thing."""
        return None

    def after_play(self, console: Console, sitting: Sitting) -> ui.Child:
        """Stands beside the next steps once every table has finished."""
        return None

    def start_follow_up(self, console: Console, sitting: Sitting) -> None:
        """The agenda has come to its check, and `GameKind.follow_up` says that one is open."""

    def person(self, console: Console, player: int) -> ui.Child:
        """A setting of this game for one person, under People."""
        return None

    def note(self, state: State, player: int) -> str:
        """A word beside the name under People, where that setting is not the usual one."""
        return ""

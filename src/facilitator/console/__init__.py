"""The trainer's console, in ipywidgets."""

import os
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from IPython.display import display

from facilitator.console.app import App
from facilitator.home import Home
from facilitator.language import _

if TYPE_CHECKING:
    from facilitator.console.watching import What

__all__ = ["show", "watch"]

_shown: list[App] = []


def show(home: str | PathLike[str] | None = None) -> None:
    """Show the console in a notebook. `home` is the folder with data/ and photos/."""
    while _shown:  # the cell was run again
        _shown.pop().close()
    console = App(Home.find() if home is None else Home(Path(home).absolute()))
    _shown.append(console)
    saved = _("The console appears here when you run this cell.")  # what a saved notebook keeps
    shown = console.widget._repr_mimebundle_() | {"text/plain": saved}
    display(shown, raw=True)  # type: ignore[no-untyped-call]
    console.watch()


def watch(what: "What" = "turns", **options: Any) -> None:
    """As `Workshop.watch`, for whichever workshop the console above has open."""
    if os.environ.get("SERVER_SOFTWARE", "").startswith("voila"):
        return  # there the console is the whole page
    from facilitator.console.watching import Watch

    def source() -> Path | None:
        ledger = _shown[-1].console.workshop if _shown else None
        return ledger.path if ledger else None

    saved = _("This follows the game when you run the cell.")
    shown = Watch(source, what, options).widget._repr_mimebundle_() | {"text/plain": saved}
    display(shown, raw=True)  # type: ignore[no-untyped-call]

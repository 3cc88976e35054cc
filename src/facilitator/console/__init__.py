"""The trainer's console, in ipywidgets."""

from os import PathLike
from pathlib import Path

from IPython.display import display

from facilitator.console.app import App
from facilitator.home import Home
from facilitator.language import _

__all__ = ["show"]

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

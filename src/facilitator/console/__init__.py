"""The trainer's console, in ipywidgets."""

from os import PathLike
from pathlib import Path

from IPython.display import display

from facilitator.console.app import Console
from facilitator.home import Home

__all__ = ["show"]

PLACEHOLDER = "The console appears here when you run this cell."  # what a saved notebook keeps

_shown: list[Console] = []


def show(home: str | PathLike[str] | None = None) -> None:
    """Show the console in a notebook. `home` is the folder with data/ and photos/."""
    while _shown:  # the cell was run again
        _shown.pop().close()
    console = Console(Home.find() if home is None else Home(Path(home).absolute()))
    _shown.append(console)
    shown = console.widget._repr_mimebundle_() | {"text/plain": PLACEHOLDER}
    display(shown, raw=True)  # type: ignore[no-untyped-call]
    console.watch()

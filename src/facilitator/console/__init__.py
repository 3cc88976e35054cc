"""The trainer's console, in ipywidgets."""

from os import PathLike
from pathlib import Path

from IPython.display import display

from facilitator.console.app import Console
from facilitator.home import Home

__all__ = ["show"]

_shown: list[Console] = []


def show(home: str | PathLike[str] | None = None) -> None:
    """Show the console in a notebook. `home` is the folder with data/ and photos/."""
    while _shown:  # the cell was run again
        _shown.pop().close()
    console = Console(Home.find() if home is None else Home(Path(home).absolute()))
    _shown.append(console)
    display(console.widget)  # type: ignore[no-untyped-call]
    console.watch()

"""The questions that the notebooks, the console and the report ask of a log, from every game.

Each takes the result of `load` and returns a `Finding`: `.text`, `.table` and `.plot(ax=None)`.
"""

from typing import Any

from facilitator.analysis.part import FindingsPart


def __getattr__(name: str) -> Any:
    if not name.startswith("_") and name in (found := FindingsPart.offered("findings")):
        return found[name]
    if name == "__all__":
        return __dir__()
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(FindingsPart.offered("findings"))

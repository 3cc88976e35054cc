"""A notebook's list of workshops. Choosing another redraws every finding below it."""

import inspect
import os
from collections.abc import Callable
from os import PathLike
from typing import Any, ClassVar

import pandas as pd

from facilitator.analysis.example import example
from facilitator.analysis.finding import Finding, bundles, show_bundle
from facilitator.analysis.frames import Log, narrowed
from facilitator.analysis.groups import distinct
from facilitator.analysis.loading import load
from facilitator.home import Home
from facilitator.palette import GOLD, INK

EXAMPLE_VARIABLE = "FACILITATOR_EXAMPLE"
EVERY = "All workshops together"
SIMULATED = "Simulated example: a computer played these games. No real people took part."
BANNER = (
    f'<p style="background:{GOLD};color:{INK};padding:0.6em 1em;border-radius:0.4em">'
    "<strong>{}</strong></p>"
)


def pick_workshop(path: str | PathLike[str] | None = None) -> "Picker":
    """Show a list of the workshops in a file or folder; by default, those in data/.

    It starts on the latest. Where data/ has no games yet, it holds a simulated example.
    """
    if path is not None:
        return Picker(load(path))
    data = Home.find().data
    if os.environ.get(EXAMPLE_VARIABLE) or not data.is_dir():
        return Picker(example())
    log = load(data)
    return Picker(example() if log.scores.empty else log)


class Picker:
    """`log` is the chosen workshop, and `show` displays a finding that follows the choice."""

    _last: ClassVar[str | None] = None  # so that "Run All Cells" keeps the choice

    def __init__(self, everything: Log) -> None:
        self._everything = everything
        self._views: list[_View] = []
        scores = everything.scores
        labels = distinct(dict(zip(scores["workshop"], scores["workshop_name"], strict=True)))
        self._ids = {label: workshop for workshop, label in reversed(labels.items())}
        options = [*self._ids, *([EVERY] if len(labels) > 1 else [])] or ["No games yet"]
        self._list = _dropdown("Workshop", options, self._last if self._last in options else None)
        self._list.observe(self._chosen, "value")
        if scores["simulated"].any():
            show_bundle({"text/html": BANNER.format(SIMULATED), "text/plain": SIMULATED})
        _show_list(self._list)

    @property
    def log(self) -> Log:
        workshop = self._ids.get(self._list.value)

        def in_it(frame: pd.DataFrame) -> "pd.Series[bool]":
            return frame["workshop"] == workshop

        return self._everything if workshop is None else narrowed(self._everything, in_it)

    def show(
        self, finding: Callable[..., Finding], *, all_workshops: bool = False, **options: Any
    ) -> None:
        """Display one of `analysis.findings`, such as `show(findings.recall, by="table")`."""

        def find(**subject: str) -> Finding:
            return finding(self._everything if all_workshops else self.log, **options, **subject)

        kinds = {"photo", "game"} & inspect.signature(finding).parameters.keys() - options.keys()
        self._views.append(_View(find, kinds.pop() if kinds else None))

    def _chosen(self, change: Any) -> None:
        Picker._last = change["new"]
        for view in self._views:
            view.start_again()


class _View:
    """A finding on show. One about a single photo or game has a list of its own."""

    def __init__(self, find: Callable[..., Finding], kind: str | None) -> None:
        self._find, self._kind, self._filling = find, kind, False
        finding = find()
        self._list = None
        if kind:
            self._list = _dropdown(kind.capitalize(), finding.subjects, finding.subject)
            self._list.observe(self._chosen, "value")
            _show_list(self._list)
        self._outputs = [show_bundle(bundle) for bundle in bundles(finding)]

    def start_again(self) -> None:
        finding = self._find()
        if self._list is not None:
            self._filling = True
            self._list.options, self._list.value = finding.subjects, finding.subject
            self._filling = False
        self._redraw(finding)

    def _chosen(self, change: Any) -> None:
        if self._kind and not self._filling:
            self._redraw(self._find(**{self._kind: change["new"]}))

    def _redraw(self, finding: Finding) -> None:
        for output, bundle in zip(self._outputs, bundles(finding), strict=True):
            output.update(bundle, raw=True)


def _show_list(dropdown: Any) -> None:
    # A notebook that has not been run yet shows the plain text.
    plain = f"{dropdown.description}: {dropdown.value} (run the notebook to choose another)"
    show_bundle(dropdown._repr_mimebundle_() | {"text/plain": plain})


def _dropdown(description: str, options: list[str], value: str | None) -> Any:
    from ipywidgets import Dropdown

    value = value or next(iter(options), None)
    return Dropdown(description=description, options=options, value=value, layout={"width": "32em"})

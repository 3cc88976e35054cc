"""A notebook's list of workshops. Choosing another redraws every finding below it."""

import html
import os
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from pandas import DataFrame

from facilitator.analysis.example import example
from facilitator.analysis.finding import SUBJECTS, Finding, bundles, show_bundle, subject_of
from facilitator.analysis.frames import Log, narrowed
from facilitator.analysis.groups import distinct
from facilitator.analysis.loading import load
from facilitator.home import Home
from facilitator.language import N_, _
from facilitator.palette import GOLD, INK
from facilitator.workshop.api import AnyPath

EXAMPLE_VARIABLE = "FACILITATOR_EXAMPLE"
EVERY = N_("All workshops together")
BANNER = (
    f'<p style="background:{GOLD};color:{INK};padding:0.6em 1em;border-radius:0.4em">'
    "<strong>{}</strong></p>"
)


def pick_workshop(path: AnyPath | Iterable[AnyPath] | None = None) -> "Picker":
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
        options = [*self._ids, *([_(EVERY)] if len(labels) > 1 else [])] or [_("No games yet")]
        self._list = _dropdown(_("Workshop"), options, self._last)
        self._list.observe(self._chosen, "value")
        if scores["simulated"].any():
            note = _("Simulated example: a computer played these games. No real people took part.")
            show_bundle({"text/html": BANNER.format(html.escape(note)), "text/plain": note})
        _show_list(self._list)

    @property
    def log(self) -> Log:
        if (workshop := self._ids.get(self._list.value)) is None:
            return self._everything
        return narrowed(self._everything, lambda frame: frame["workshop"] == workshop)

    def show(
        self,
        finding: Callable[..., Finding | DataFrame],
        *,
        all_workshops: bool = False,
        **options: Any,
    ) -> None:
        """Display one of `analysis.findings`, such as `show(findings.recall, by="table")`.

        It may also be your own function from a log to a DataFrame. With `all_workshops` it covers
        them all; one about a photo then offers the chosen workshop's photos.
        """
        kind = subject_of(finding)

        def ask(log: Log, **subject: str) -> Finding:
            found = finding(log, **options, **subject)
            return found if isinstance(found, Finding) else Finding(log, "", "", found)

        def find(**subject: str) -> Finding:
            if not all_workshops or kind != "photo" or kind in options:
                return ask(self._everything if all_workshops else self.log, **subject)
            here = ask(self.log, **subject)
            if here.photo_id is None:
                return here
            found = ask(self._everything, photo=here.photo_id)  # two photos may share a file name
            found.subject, found.subjects = here.subject, here.subjects
            return found

        self._views.append(_View(find, "" if kind in options else kind))

    def _chosen(self, change: Any) -> None:
        Picker._last = change["new"]
        for view in self._views:
            view.start_again()


class _View:
    """A finding on show. One about a single photo or game has a list of its own."""

    def __init__(self, find: Callable[..., Finding], kind: str) -> None:
        self._find, self._kind, self._filling = find, kind, False
        finding = find()
        self._list = None
        if kind:
            self._list = _dropdown(_(SUBJECTS[kind]), finding.subjects, finding.subject)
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
    chosen = f"{dropdown.description}: {dropdown.value}"
    plain = _("{chosen} (run the notebook to choose another)", chosen=chosen)
    show_bundle(dropdown._repr_mimebundle_() | {"text/plain": plain})


def _dropdown(description: str, options: list[str], value: str | None) -> Any:
    from ipywidgets import Dropdown

    value = value if value in options else next(iter(options), None)
    return Dropdown(description=description, options=options, value=value, layout={"width": "32em"})

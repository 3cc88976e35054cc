"""The offer to install the sentence model. The console stays usable while it arrives."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from weakref import WeakKeyDictionary

from markupsafe import Markup

from facilitator.console.context import Console
from facilitator.console.drafts import Draft
from facilitator.console.screen import View
from facilitator.console.toolkit import ui
from facilitator.decks import folder, sentence_model
from facilitator.decks.parallel import Progress
from facilitator.errors import KitError
from facilitator.language import _, carried

REDRAW_SECONDS = 0.5


class _Paused(Exception):
    pass


@dataclass
class _Job:
    running: bool = False
    pausing: bool = False
    megabytes: int = 0
    total: int = 0
    problem: str = ""
    on_show: bool = False  # whether the last drawing had the offer in it
    drawn_at: float = 0


_jobs: WeakKeyDictionary[Console, _Job] = WeakKeyDictionary()  # a job outlasts its screen


class ModelOffer(View):
    """Keeps nothing of its own and redraws by itself, so any screen can just draw one."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.job = _jobs.setdefault(console, _Job())
        self.typed_folder = Draft[str | None](console.home_drafts, "model.folder", None)

    def draw(self) -> ui.Child:
        job, damaged = self.job, sentence_model.is_damaged()
        job.on_show = True
        if job.running:
            return self.progress()
        if sentence_model.is_installed() and not damaged:
            words = _("Matching by meaning is on. No text leaves this laptop.")
            return ui.text(words, "fc-model-ready fc-muted fc-small")
        problem = job.problem
        if damaged:
            label = _("Mend the model (up to {size} MB)", size=sentence_model.MEGABYTES)
            problem = problem or _("The sentence model on this laptop is damaged.")
        elif job.megabytes:
            label = _("Carry on from {size} MB", size=job.megabytes)
        else:
            label = _("Get the model ({size} MB)", size=sentence_model.MEGABYTES)
        about = _(
            "Optional: a sentence model matches by meaning, so “a poodle” finds “Dog”. "
            "It runs on this laptop, and no text leaves it."
        )
        return ui.column(
            ui.row(
                ui.text(problem, "fc-problem fc-grow")
                if problem
                else ui.text(about, "fc-muted fc-grow"),
                ui.button(label, partial(self.start, sentence_model.fetch)),
                ui.button(_("From a folder"), partial(self.typed_folder.set, ""), "fc-quiet"),
                css="fc-wrap",
            ),
            self.folder_field(),
            css="fc-model-offer fc-small fc-tight",
        )

    def progress(self) -> ui.Node:
        job = self.job
        total = job.total or sentence_model.MEGABYTES
        words = _(
            "The sentence model: {size} of {total} MB. You can carry on meanwhile.",
            size=job.megabytes,
            total=total,
        )
        bar = Markup('<label>{}<progress value="{}" max="{}"></progress></label>')
        return ui.row(
            ui.html(bar.format(words, job.megabytes, total), "fc-grow"),
            ui.button(
                _("Pause"), partial(setattr, job, "pausing", True), "fc-quiet", disabled=job.pausing
            ),
            css="fc-model-progress fc-small",
        )

    def folder_field(self) -> ui.Child:
        if self.typed_folder.value is None:
            return None
        return ui.row(
            ui.entry(
                _("Path of a folder that holds the model"),
                self.typed_folder.value,
                self.typed_folder.set,
                "fc-grow",
                on_enter=self.copy,
                focus="model",
            ),
            ui.button(_("Take it from there"), self.copy),
            ui.button(_("Cancel"), self.typed_folder.clear, "fc-quiet"),
            css="fc-model-folder fc-end",
        )

    def copy(self) -> None:
        if not (typed := (self.typed_folder.value or "").strip()):
            self.job.problem = _("Paste the path of the model’s folder first.")
            return
        source = folder.typed_path(typed, self.console.home.root)
        self.start(partial(sentence_model.copy_from, source))

    def start(self, install: Callable[[Progress], object]) -> None:
        job = self.job
        if not job.running:
            job.running, job.pausing, job.problem = True, False, ""
            threading.Thread(target=carried(partial(self._run, install)), daemon=True).start()

    def _run(self, install: Callable[[Progress], object]) -> None:
        job, loop = self.job, self.console.loop

        def attempt() -> None:
            try:
                install(self._report)
            except _Paused:
                pass
            except KitError as error:  # beside the button, as a game may be on by now
                job.problem = str(error)
            else:
                job.megabytes = 0
                with loop.lock:
                    self.typed_folder.clear()

        loop.guarded(attempt)
        with loop.lock:
            job.running = False
            self._redraw()

    def _report(self, megabytes: int, total: int) -> None:
        job = self.job
        job.megabytes, job.total = megabytes, total
        if job.pausing:
            raise _Paused
        if time.monotonic() - job.drawn_at > REDRAW_SECONDS:
            self._redraw()

    def _redraw(self) -> None:
        job, loop = self.job, self.console.loop
        with loop.lock:
            if job.on_show:
                job.on_show = False
                loop.act(partial(setattr, loop, "banner", loop.banner))  # which it would clear
            job.drawn_at = time.monotonic()

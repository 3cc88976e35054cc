"""What a trainer prepares before the day: the agenda, the look, and their own slides."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from facilitator.workshop.events.base import Event
from facilitator.workshop.events.notes import NoteEvent
from facilitator.workshop.state import State


@dataclass(frozen=True)
class Step:
    what: str  # a kind of game, or one of `agenda.OTHER_STEPS`
    title: str
    minutes: int
    notes: str = ""
    photo: str = ""  # a file's name in the workshop's deck; empty for a surprise
    options: dict[str, bool | int | str] = field(default_factory=dict)  # of its game
    id: int = 0  # lasts as steps are moved


@dataclass(frozen=True)
class Agenda:
    name: str = ""
    purpose: str = ""
    steps: tuple[Step, ...] = ()

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)


@dataclass(frozen=True)
class SlideEdit:
    """What is empty stays as the kit words it."""

    title: str = ""
    text: str = ""
    hidden: bool = False
    after: str = ""  # the slide that one of the trainer's own follows
    phase: int = 0  # of the debrief; only the trainer's own have one


class StoredLook(NamedTuple):
    accent: str = ""
    trainer_logo: str = ""  # each an id in the table of images
    client_logo: str = ""


@dataclass
class Prepared:
    agenda: Agenda = field(default_factory=Agenda)
    look: StoredLook = field(default_factory=StoredLook)
    slides: dict[str, SlideEdit] = field(default_factory=dict)  # by slide, or by question


class AgendaSet(Event, stored_as="agenda", since=2):
    name: int
    purpose: int
    steps: list[list[Any]]  # the fields of `Step`, with the ids of its three texts

    def replay(self, state: State) -> None:
        texts = state.texts
        steps = (
            Step(what, texts[title], minutes, texts[notes], texts[photo], options, id_)
            for what, title, minutes, notes, photo, options, id_ in self.steps
        )
        state.own(Prepared).agenda = Agenda(texts[self.name], texts[self.purpose], tuple(steps))


class LookSet(Event, stored_as="look", since=2):
    look: StoredLook

    def replay(self, state: State) -> None:
        state.own(Prepared).look = self.look


class SlideSet(NoteEvent, stored_as="slide", since=2):
    slide: str
    title: int
    text: int
    hidden: bool = False
    after: str = ""
    phase: int = 0

    def change(self, state: State) -> None:
        words = SlideEdit(state.texts[self.title], state.texts[self.text])
        edit = replace(words, hidden=self.hidden, after=self.after, phase=self.phase)
        if edit == SlideEdit():
            state.own(Prepared).slides.pop(self.slide, None)
        else:
            state.own(Prepared).slides[self.slide] = edit

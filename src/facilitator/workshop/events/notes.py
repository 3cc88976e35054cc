"""The debrief's questions and answers."""

from facilitator.workshop.events.base import Event
from facilitator.workshop.records import Form, Note, Question, Showing
from facilitator.workshop.state import State


class NoteEvent(Event):
    """It changes no result, so slides and charts need not be made again."""

    def replay(self, state: State) -> None:
        self.change(state)
        state.note_events += 1

    def change(self, state: State) -> None:
        raise NotImplementedError


class NoteAdded(NoteEvent, stored_as="note"):
    """A takeaway or a commitment that the trainer typed."""

    kind: str
    text: int

    def change(self, state: State) -> None:
        state.notes[state.seq] = Note(state.seq, self.kind, state.texts[self.text])


class NoteEdited(NoteEvent, stored_as="note_edited", since=2):
    note: int
    text: int

    def change(self, state: State) -> None:
        state.notes[self.note] = state.notes[self.note]._replace(text=state.texts[self.text])


class NoteRemoved(NoteEvent, stored_as="note_removed"):
    note: int

    def change(self, state: State) -> None:
        del state.notes[self.note]


class Asked(NoteEvent, stored_as="asked", since=2):
    form: Form
    text: int
    options: tuple[int, ...]
    named: bool
    after: str
    phase: int

    def change(self, state: State) -> None:
        key, options = f"question-{state.seq}", tuple(state.texts[each] for each in self.options)
        asked = self.form, state.texts[self.text], options, self.named, self.after, self.phase
        state.questions[key] = Question(key, *asked)


class QuestionRemoved(NoteEvent, stored_as="question_removed", since=2):
    question: str

    def change(self, state: State) -> None:
        del state.questions[self.question]


class Answered(NoteEvent, stored_as="answered", since=2):
    question: str
    showing: Showing
    text: int | None = None
    value: int | None = None
    by_phone: bool = False
    player: int | None = None
    receipt: str = ""
    replaces: int | None = None

    def change(self, state: State) -> None:
        state.notes.pop(self.replaces or 0, None)
        answer = "" if self.text is None else state.texts[self.text], self.value, self.showing
        source = self.by_phone, self.player, self.receipt
        state.notes[state.seq] = Note(state.seq, self.question, *answer, *source)


class NotesShown(NoteEvent, stored_as="notes_shown", since=2):
    notes: tuple[int, ...]
    showing: Showing

    def change(self, state: State) -> None:
        for note in self.notes:
            state.notes[note] = state.notes[note]._replace(showing=self.showing)

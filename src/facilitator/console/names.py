"""A box to paste names into, with the list as it was understood and the guesses to overrule."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from facilitator.console.drafts import Draft, Drafts
from facilitator.console.screen import render
from facilitator.console.toolkit import parts, ui
from facilitator.errors import InputError, KitError
from facilitator.language import _
from facilitator.namelist import ENDINGS, Choices, Commas, NameFile, Reading, read_pasted
from facilitator.workshop.naming import numbered

Choose = Callable[..., None]


class NameBox:
    """A file's names are written into the box, where the trainer can edit them like any other."""

    def __init__(self, drafts: Drafts) -> None:
        self._typed = Draft(drafts, "names.typed", "")
        self._settled = Draft[list[str]](drafts, "names.settled", [])
        self.choices = Choices()  # for what was typed or pasted
        self.file: NameFile | None = None  # the last one, about which questions are asked
        self.file_choices = Choices()
        self.file_reading = Reading()

    @property
    def typed(self) -> str:
        return self._typed.value

    @property
    def settled(self) -> set[str]:
        """The lines that files gave: each is one name as it stands."""
        return set(self._settled.value)

    def clear(self) -> None:
        self._store("")

    def names(self, taken: Iterable[str] = ()) -> list[str]:
        return numbered(self._read()[0], taken)

    def field(self, label: str, placeholder: str, lines: int, css: str = "") -> ui.Node:
        return ui.entry(label, self.typed, self._store, css, placeholder=placeholder, lines=lines)

    def upload(self) -> ui.Node:
        return parts.upload(_("Names from a file"), self.take_file, accept=ENDINGS)

    def take_file(self, filename: str, content: bytes) -> None:
        file = NameFile(content, filename)
        reading = file.read(Choices())
        if not (reading.entries or reading.offers or reading.parts):
            raise InputError(_("{filename} has no names in it.", filename=filename))
        self.file, self.file_choices, self.file_reading = file, Choices(), Reading()
        self._write(reading)

    def repeats(self, taken: Iterable[str]) -> bool:
        """Whether a file gave any of these names, as a later report of the same call does."""
        return not self.settled.intersection(self.typed.splitlines()).isdisjoint(taken)

    def drop(self, taken: Iterable[str]) -> None:
        """Take each of these names out of the box once, so that a namesake stays."""
        lines = self.typed.splitlines()
        for name in taken:
            if name in lines:
                lines.remove(name)
        self._typed.set("\n".join(lines))

    def preview(self, taken: Iterable[str] = ()) -> tuple[list[str], ui.Node]:
        """The names, and how they will be listed; or none, and what is wrong."""
        try:
            as_typed, pasted = self._read()
            names = numbered(as_typed, taken)
        except KitError as error:
            return [], ui.text(str(error), "fc-names fc-problem")
        left_out = list(dict.fromkeys(self.file_reading.left_out + pasted.left_out))
        listing = render(
            "templates/names.html",
            names=names,
            changed=[name for name, typed in zip(names, as_typed, strict=True) if name != typed],
            left_out=left_out,
            repeats=self.file_reading.repeats + pasted.repeats,
            nothing=bool(self.typed.strip()) and not names and not left_out,
        )
        return names, ui.html(listing, "fc-names", lambda at: self._keep(left_out[int(at)]))

    def questions(self) -> list[ui.Node]:
        """Whatever had to be guessed, about the last file and about what was pasted."""
        asked = {"file": _questions(self.file_reading, self.file_choices, self._choose_for_file)}
        with suppress(KitError):  # the preview says what is wrong
            asked["pasted"] = _questions(self._read()[1], self.choices, self._choose)
        return [
            ui.column(*nodes, css=f"fc-asked-{what} fc-asked")
            for what, nodes in asked.items()
            if nodes
        ]

    def _read(self) -> tuple[list[str], Reading]:
        """All the names, and the reading of the lines that no file gave."""
        lines, settled = self.typed.splitlines(), self.settled
        first = next((at for at, line in enumerate(lines) if line in settled), len(lines))
        own = [line for line in lines if line not in settled]
        pasted = read_pasted("\n".join(own), self.choices)
        from_files = [line for line in lines if line in settled]
        return pasted.names + from_files if first else from_files + pasted.names, pasted

    def _store(self, text: str) -> None:
        before, lines = set(self.typed.splitlines()), set(text.splitlines())
        self._typed.set(text)
        if lines.isdisjoint(before):  # another list, to which the old answers do not apply
            self.choices = Choices()
        if not text or (self.settled and lines.isdisjoint(self.settled)):
            self.file, self.file_reading = None, Reading()
            self._settled.clear()

    def _write(self, reading: Reading) -> None:
        """Put the file's names in place of those that it gave before. Other lines stay."""
        lines, old, new = self.typed.rstrip().splitlines(), self.file_reading.names, reading.names
        for name in old:
            if name in lines:
                del lines[len(lines) - 1 - lines[::-1].index(name)]
            elif name in new:  # the trainer has taken this one out
                new.remove(name)
        self._typed.set("\n".join([*lines, *new]))
        self._settled.set(sorted(self.settled.union(new)))
        self.file_reading = reading

    def _choose(self, **changes: Any) -> None:
        self.choices = replace(self.choices, **changes)

    def _choose_for_file(self, **changes: Any) -> None:
        if self.file is not None:
            choices = replace(self.file_choices, **changes)
            self._write(self.file.read(choices))
            self.file_choices = choices

    def _keep(self, name: str) -> None:
        if name in self.file_reading.left_out:
            self._choose_for_file(kept=self.file_choices.kept | {name})
        else:
            self._choose(kept=self.choices.kept | {name})


def _questions(reading: Reading, choices: Choices, choose: Choose) -> list[ui.Node]:
    nodes = []
    if reading.spellings:
        spellings = dict(enumerate(reading.spellings))
        nodes += [
            ui.text(_("Which spelling is right?"), "fc-label"),
            ui.choices(spellings, choices.spelling, lambda at: choose(spelling=at)),
        ]
    if reading.parts:
        nodes.append(
            ui.select(
                _("Take the names from"),
                dict(enumerate(reading.parts)),
                reading.part,
                lambda at: choose(part=at, columns=None, apart=None, headed=None),
            )
        )
    if reading.offers:
        nodes += _column_questions(reading, choose)
    if reading.commas:
        example = reading.comma_example
        before, __, after = (part.strip() for part in example.partition(","))
        readings: dict[Commas, str] = {
            "people": _("Two people"),
            "surname first": _("One: {name}", name=f"{after} {before}"),
            "surname last": _("One: {name}", name=f"{before} {after}"),
            "remark": _("One: {name}", name=before),
        }
        nodes += [
            ui.text(_("Who is “{example}”?", example=example), "fc-label"),
            ui.choices(readings, reading.commas, lambda commas: choose(commas=commas)),
        ]
    return nodes


def _column_questions(reading: Reading, choose: Choose) -> list[ui.Node]:
    def toggle(value: str) -> None:
        at, picked = int(value), reading.columns
        choose(columns=tuple(c for c in picked if c != at) if at in picked else (*picked, at))

    nodes = [ui.html(render("templates/columns.html", reading=reading), "fc-columns", toggle)]
    if len(reading.columns) > 1:
        label = _("Each of these columns has different people")
        nodes.append(ui.tick(label, reading.apart, lambda on: choose(apart=on)))
    if reading.headed is not None:
        label = _("The first row is headings")
        nodes.append(ui.tick(label, reading.headed, lambda on: choose(headed=on)))
    return nodes

"""A box to paste names into, with the list as it was understood."""

from collections.abc import Iterable

from facilitator.console.screen import render
from facilitator.console.toolkit import ui
from facilitator.errors import KitError
from facilitator.namelist import parse_names, read_names
from facilitator.workshop.naming import numbered


class NameBox:
    def __init__(self) -> None:
        self.typed = ""

    def names(self, taken: Iterable[str] = ()) -> list[str]:
        return numbered(parse_names(self.typed), taken)

    def take_file(self, filename: str, content: bytes) -> None:
        lines = [f'"{n}"' if "," in n or ";" in n else n for n in read_names(content, filename)]
        self.typed = "\n".join(filter(None, [self.typed.strip(), *lines]))

    def field(self, label: str, placeholder: str, lines: int, css: str = "") -> ui.Node:
        def store(text: str) -> None:
            self.typed = text

        return ui.entry(label, self.typed, store, css, placeholder=placeholder, lines=lines)

    def preview(self, taken: Iterable[str] = ()) -> tuple[list[str], ui.Node]:
        """The names, and how they will be listed; or none, and what is wrong."""
        try:
            as_typed = parse_names(self.typed)
            names = numbered(as_typed, taken)
        except KitError as error:
            return [], ui.text(str(error), "fc-names fc-problem")
        changed = [name for name, typed in zip(names, as_typed, strict=True) if name != typed]
        listing = render("templates/names.html", names=names, changed=changed)
        return names, ui.html(listing, "fc-names")

"""Running Typst, with no browser and no network. Words reach it as JSON, so never as markup."""

import json
import re
import tempfile
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from facilitator import palette
from facilitator.documents.formats import can_make_pdf, font_folder
from facilitator.errors import InputError
from facilitator.language import _, locale
from facilitator.workshop.look import Look

COMMON = Path(__file__).with_name("common.typ")
_LONG_WORD = re.compile(r"[!-~À-ɏ]{24}(?=[!-~À-ɏ]{6})")


class Job:
    """The files of one PDF, in a folder beyond which Typst reads nothing."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._images = folder, dict[int, str]()

    def image(self, content: bytes) -> str:
        """The name by which the template finds it."""
        if (key := hash(content)) not in self._images:
            ending = "png" if content.startswith(b"\x89PNG") else "jpg"
            self._images[key] = f"{len(self._images)}.{ending}"
            (self._folder / self._images[key]).write_bytes(content)
        return self._images[key]

    def run(self, template: str, data: dict[str, Any], look: Look) -> bytes:
        import typst

        colours = {name.lower(): value for name, value in vars(palette).items() if name.isupper()}
        shared = {
            "colours": {name: value for name, value in colours.items() if isinstance(value, str)}
            | {"primary": look.primary, "soft": look.soft},
            "logos": [self.image(logo.png) for logo in look.logos],
            "language": locale().partition("_")[0],
        }
        text = json.dumps(_breakable(data) | shared, ensure_ascii=False)
        (self._folder / "data.json").write_text(text, encoding="utf-8")
        main = self._folder / "main.typ"
        main.write_text(f"{COMMON.read_text(encoding='utf-8')}\n{template}", encoding="utf-8")
        _warn_of_missing(set(text))
        return typst.compile(main, root=self._folder, font_paths=_fonts())


@contextmanager
def job() -> Iterator[Job]:
    if not can_make_pdf():
        raise InputError(_("This computer cannot make PDFs. Save a web page, and print that."))
    with tempfile.TemporaryDirectory() as folder:
        yield Job(Path(folder))


@cache
def _fonts() -> Any:
    import typst

    return typst.Fonts(font_paths=[str(font_folder())])


def _breakable(value: Any) -> Any:
    """A web address would run off the page."""
    if isinstance(value, dict):
        return {key: each if key == "attrs" else _breakable(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_breakable, value))
    return _LONG_WORD.sub("\\g<0>\u200b", value) if isinstance(value, str) else value


def _warn_of_missing(characters: set[str]) -> None:
    rare = [c for c in characters if c >= "\u0530" and unicodedata.category(c).startswith("L")]
    if rare:
        from facilitator.analysis.fonts import is_drawable  # slow to import

        if missing := sorted(c for c in rare if not is_drawable(c)):
            problem = _(
                "This computer has no font for these letters, so the PDF shows boxes: {letters}",
                letters=" ".join(missing[:12]),
            )
            warnings.warn(problem, stacklevel=2)

"""Writing a document where the user asked."""

from pathlib import Path

from facilitator.errors import StorageError
from facilitator.files import write_atomically
from facilitator.language import _
from facilitator.workshop import storage


def save(to: Path, content: bytes) -> None:
    """Replace whatever is there, unless it is a workshop: that would be a slip of the hand."""
    refuse_workshop(to)
    write_atomically(to, content)


def refuse_workshop(to: Path) -> None:
    if to.is_dir():
        raise StorageError(_("{to} is a folder. Give the name of a file to write.", to=to))
    if to.is_file():
        try:
            storage.connect(to).close()
        except storage.NotAWorkshop:
            pass
        else:
            problem = _("{file} is a workshop. Save this under another name.", file=to.name)
            raise StorageError(problem)

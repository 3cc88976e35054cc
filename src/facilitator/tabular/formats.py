"""Which kind of file this is, told by its content, and what to do with one that cannot be read."""

import io
import re
import zipfile
from collections.abc import Callable

from facilitator.errors import InputError
from facilitator.language import N_, _
from facilitator.tabular.binary import read_xls, read_xlsb
from facilitator.tabular.grid import Grid
from facilitator.tabular.opendocument import read_opendocument
from facilitator.tabular.webpage import read_webpage
from facilitator.tabular.word import read_word
from facilitator.tabular.workbook import read_workbook

# For upload buttons. Numbers and old Word files are let through, to be told what to do with them.
ENDINGS = (
    *(".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".docx", ".odt"),
    *(".html", ".htm", ".numbers", ".doc"),
)
MAX_UNPACKED_BYTES = 200 * 1024 * 1024
NUMBERS_ADVICE = N_(
    "{name} is an Apple Numbers file. In Numbers, choose File > Export To > Excel, "
    "and use the file that it makes."
)
_PAGES_ADVICE = N_(
    "{name} is an Apple Pages file. In Pages, choose File > Export To > Word, "
    "and use the file that it makes."
)
_PASSWORD_ADVICE = N_("{name} has a password. Save a copy without one, and use that.")
_WEBPAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html|table|meta|head|\?xml)", re.I)


def read_document(data: bytes, name: str) -> list[Grid] | None:
    """The visible sheets of a workbook, or the tables of a document. None for plain text."""
    read: Callable[[bytes, str], list[Grid]]
    if data.startswith(b"PK\x03\x04"):
        read = _read_zipped
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        read = _read_old_office
    elif _WEBPAGE.match(data):
        read = read_webpage
    else:
        return None
    try:
        return read(data, name)
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # parsers fail in many ways, and a Rust panic is no Exception
        raise InputError(
            _(
                "{name} is damaged. Open it in the program that made it, and save it again.",
                name=name,
            )
        ) from error


def _read_zipped(data: bytes, name: str) -> list[Grid]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.namelist()
        if any(part.endswith((".iwa", "Index.zip")) for part in parts):
            advice = _PAGES_ADVICE if name.lower().endswith(".pages") else NUMBERS_ADVICE
            raise InputError(_(advice, name=name))
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(
                _(
                    "{name} unpacks to more than {size} MB, the most that a workbook may hold.",
                    name=name,
                    size=MAX_UNPACKED_BYTES // 2**20,
                )
            )
        if "xl/workbook.bin" in parts:
            return read_xlsb(data, archive, name)
        if any(part.startswith("xl/") for part in parts):
            return read_workbook(data, archive, name)
        if words := [part for part in parts if re.fullmatch(r"word/document\d*\.xml", part)]:
            return read_word(archive.read(words[0]), name)
        if "META-INF/manifest.xml" in parts:
            if b"encryption-data" in archive.read("META-INF/manifest.xml"):
                raise InputError(_(_PASSWORD_ADVICE, name=name))
            return read_opendocument(archive.read("content.xml"), name)
    raise InputError(
        _("{name} is not an Excel workbook or a document. Save it as .xlsx or CSV.", name=name)
    )


def _read_old_office(data: bytes, name: str) -> list[Grid]:
    from python_calamine import PasswordError

    if "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError(_(_PASSWORD_ADVICE, name=name))
    if "WordDocument".encode("utf-16-le") in data and not name.lower().endswith(".xls"):
        raise InputError(
            _("{name} is an old Word file. In Word, save it as .docx, and use that.", name=name)
        )
    try:
        return read_xls(data, name)
    except PasswordError:
        raise InputError(_(_PASSWORD_ADVICE, name=name)) from None

"""What a file is, by its content, and what to do with one that the kit cannot read."""

import re
from pathlib import Path

from facilitator.language import N_, _

HEAD = 64  # bytes, enough to tell every format here
# Most of these are TIFF files inside, whose first picture is only a tiny preview.
CAMERA_RAW = {
    *(".dng", ".cr2", ".cr3", ".crw", ".nef", ".nrw", ".arw", ".sr2", ".srw", ".orf", ".rw2"),
    *(".raf", ".pef", ".rwl", ".3fr", ".iiq", ".x3f"),
}
RAW = N_("{name} is a camera's raw file. Export it as a JPEG first.")
JPEG_XL = N_("{name} is a JPEG XL file. Open it in a photo app and export it as a JPEG first.")
APPLE = N_(
    "{name} is a Keynote, Pages or Numbers file. Open it, choose File > Export To > PDF, "
    "and add the PDF."
)
LOCKED = N_("{name} is protected by a password. Open it, and save a copy without the password.")
OLD_OFFICE = N_(
    "{name} is in an old Office format (.ppt, .doc or .xls). Open it and save it as "
    ".pptx, .docx or PDF first."
)
DAMAGED = N_("{name} is damaged or incomplete, and cannot be opened.")

_PHOTOS = {  # by Pillow's name for the format
    "JPEG": rb"\xff\xd8\xff",  # MPO too
    "PNG": rb"\x89PNG\r\n",
    "WEBP": rb"RIFF....WEBP",
    "TIFF": rb"(II[*+]\0|MM\0[*+])(?!....CR\x02)",
    "AVIF": rb"....ftyp(avi[fs]|m[is]f1(....){1,8}avi[fs])",
    "HEIF": rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0",
    "JPEG2000": rb"\0\0\0\x0cjP  |\xff\x4f\xff\x51",
}
_CONTAINERS = {
    "ZIP": rb"PK(\x03\x04|\x05\x06|\x07\x08)",
    "PDF": rb".{0,56}%PDF-\d",
    "OLE": rb"\xd0\xcf\x11\xe0",  # old Office files, and new ones with a password
}
_OTHER_PICTURES = {
    rb"\xff\x0a|\0\0\0\x0cJXL ": JPEG_XL,
    rb"II\*\0....CR|....ftypcrx |FUJIFILMCCD|IIR[OS]|MMOR|IIU\0|FOVb": RAW,
    rb"8BPS": N_("{name} is a Photoshop file. Export it as a JPEG first."),
}
_OTHER_FILES = {
    rb"Rar!|7z\xbc\xaf|\x1f\x8b": N_("{name} is an archive, but not a ZIP. Unpack it first."),
    rb"....ftyp(qt  |isom|mp4|M4V)": N_("{name} is a video. Save a still from it as a JPEG first."),
}


def head_of(path: Path) -> bytes:
    """Empty for a folder, and for a file that cannot be read."""
    try:
        if not path.is_file():
            return b""
        with path.open("rb") as file:
            return file.read(HEAD)
    except OSError:
        return b""


def sniff(head: bytes) -> str | None:
    """The format that a file's first bytes announce, if it is a photo that the kit reads."""
    return next((kind for kind, mark in _PHOTOS.items() if re.match(mark, head, re.S)), None)


def container_kind(head: bytes) -> str | None:
    """ZIP, PDF or OLE, for a file that may have photos inside."""
    kinds = (kind for kind, mark in _CONTAINERS.items() if re.match(mark, head, re.S))
    return None if sniff(head) else next(kinds, None)


def is_picture(head: bytes) -> bool:
    """Whether the kit reads it or not."""
    return bool(sniff(head)) or any(re.match(mark, head, re.S) for mark in _OTHER_PICTURES)


def refusal(name: str, head: bytes) -> str | None:
    """Why this file cannot be played as a photo, and what to do. None if it can."""
    kind, ending = sniff(head), Path(name).suffix.lower()
    if not head:
        return _("{name} is empty.", name=name)
    if kind in (None, "TIFF") and ending in CAMERA_RAW:
        return _(RAW, name=name)
    if kind:
        return None
    for mark, advice in (_OTHER_PICTURES | _OTHER_FILES).items():
        if re.match(mark, head, re.S):
            return _(advice, name=name)
    if ending == ".jxl":
        return _(JPEG_XL, name=name)
    if ending == ".svg":
        return _("{name} is a drawing (SVG). Export it as a PNG first.", name=name)
    return _("{name} is not a JPEG, PNG, WebP, HEIC, AVIF, GIF, BMP or TIFF photo.", name=name)

"""The pictures in a PDF, page by page, at the size at which they are stored."""

import io
import math
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pypdfium2 as pdfium
from PIL import ExifTags, Image, ImageOps

from facilitator.decks.embedded import Placed, as_jpeg, is_cut_out
from facilitator.decks.formats import LOCKED
from facilitator.decks.imaging import MAX_PIXELS
from facilitator.errors import InputError
from facilitator.language import _

_one_at_a_time = threading.Lock()  # PDFium is not safe on threads


def read_pictures(path: Path, take: Callable[[Placed], None]) -> None:
    with _one_at_a_time, path.open("rb") as file:
        try:
            document = pdfium.PdfDocument(file)
        except pdfium.PdfiumError as error:
            if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
                raise InputError(_(LOCKED, name=path.name)) from error
            raise
        with closing(document):
            for number in range(len(document)):
                with closing(document[number]) as page:
                    for image in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]):
                        if math.prod(image.get_px_size()) > MAX_PIXELS:
                            raise _too_many_pixels(path.name)
                        take(_readable(image, number, page.get_rotation()))


def _too_many_pixels(name: str) -> InputError:
    return InputError(
        _(
            "A picture in {name} has over {most} megapixels, the most that a photo may.",
            name=name,
            most=MAX_PIXELS // 10**6,
        )
    )


def _readable(image: pdfium.PdfImage, page: int, rotation: int) -> Placed:
    try:
        return _placed(image, page, rotation)
    except (pdfium.PdfiumError, OSError):  # a stump, to be named as damaged while the rest go in
        return Placed(b"\xff\xd8\xff%d" % page, page)


def _placed(image: pdfium.PdfImage, page: int, rotation: int) -> Placed:
    if image.get_metadata().bits_per_pixel == 1:  # scanned text, or a stencil
        return Placed(b"", page)
    matrix, form = image.get_matrix(), image.container
    while form is not None:
        matrix, form = matrix.multiply(form.get_matrix()), form.container
    a, b, c, d = matrix.get()[:4]
    cm = max(math.hypot(a, b), math.hypot(c, d)) * 2.54 / 72
    turns = round((math.degrees(math.atan2(c, d)) + rotation) / 90) % 4
    mirrored = a * d < b * c
    data = None if mirrored else _plain_jpeg(image)
    if data is None:
        picture = image.get_bitmap().to_pil()
        data = as_jpeg(ImageOps.mirror(picture) if mirrored else picture)
    image.set_matrix(pdfium.PdfMatrix(64, 0, 0, 64, 0, 0))  # drawn small, only to see its mask
    masked = image.get_bitmap(render=True, scale_to_original=False).to_pil()
    uncropped = masked.crop(masked.getbbox())  # what the page crops off is see-through too
    return Placed(data, page, cm, turns, is_cut_out(uncropped))


def _plain_jpeg(image: pdfium.PdfImage) -> bytes | None:
    """The stored file itself, where it looks the same outside the PDF as in it."""
    if image.get_filters(skip_simple=True) != ["DCTDecode"]:
        return None
    data = bytes(image.get_data(decode_simple=True))
    with Image.open(io.BytesIO(data), formats=["JPEG"]) as jpeg:
        upright = jpeg.getexif().get(ExifTags.Base.Orientation, 1) == 1
        return data if upright and jpeg.mode == "RGB" else None

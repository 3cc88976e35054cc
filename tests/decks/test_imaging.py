import contextlib
import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageCms, ImageOps

from facilitator.decks.imaging import display_copy, thumbnail
from facilitator.errors import InputError
from tests.decks.pictures import (
    BLUE,
    GREEN,
    RED,
    UPRIGHT,
    YELLOW,
    assert_colours,
    corners,
    encoded,
    quadrants,
    scene,
)

WHITE = (255, 255, 255)


def greys(*levels):
    return [(level,) * 3 for level in levels]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_comes_out_upright(kind, orientation):
    # The camera stored the picture turned the opposite way, and 6 and 8 undo each other.
    stored = quadrants()
    stored.getexif()[274] = {6: 8, 8: 6}.get(orientation, orientation)
    stored = ImageOps.exif_transpose(stored)
    exif = Image.Exif()
    exif[274] = orientation
    copy = display_copy(encoded(stored, kind, exif=exif))
    assert (copy.width, copy.height) == (120, 80)
    assert_colours(copy.jpeg, UPRIGHT)


def test_a_sideways_heic_is_turned_once():
    # `quadrants`, stored sideways and with a GPS tag. The kit's HEIC library cannot write.
    copy = display_copy(Path(__file__).with_name("sideways.heic"))
    assert (copy.width, copy.height) == (192, 128)
    assert_colours(copy.jpeg, UPRIGHT)
    assert b"Exif" not in copy.jpeg


def test_an_mpo_gives_its_first_picture():
    data = encoded(quadrants(), "MPO", save_all=True, append_images=[scene(1, (120, 80))])
    copy = display_copy(data)
    assert_colours(copy.jpeg, UPRIGHT)
    assert Image.open(io.BytesIO(copy.jpeg)).format == "JPEG"


@pytest.mark.parametrize(
    ("mode", "kind"), [("CMYK", "JPEG"), ("CMYK", "TIFF"), ("P", "PNG"), ("RGBA", "WEBP")]
)
def test_colour_modes_keep_their_colours(mode, kind):
    image = quadrants().quantize(4) if mode == "P" else quadrants().convert(mode)
    assert_colours(display_copy(encoded(image, kind)).jpeg, UPRIGHT)


@pytest.mark.parametrize(
    ("kind", "dtype", "white"),
    [("PNG", "<u2", 65535), ("TIFF", "<u2", 65535), ("TIFF", ">u2", 65535), ("TIFF", "<f4", 1)],
)
def test_deep_greys_keep_their_tones(kind, dtype, white):
    values = np.kron(np.array([[0, 0.25], [0.5, 1]]) * white, np.ones((40, 40))).astype(dtype)
    copy = display_copy(encoded(Image.fromarray(values), kind))
    assert_colours(copy.jpeg, greys(0, 64, 128, 255))


def test_transparency_lies_on_white():
    image = quadrants().convert("RGBA")
    image.paste((0, 0, 0, 0), (0, 0, 60, 40))
    image.paste((0, 0, 0, 128), (60, 0, 120, 40))
    assert_colours(display_copy(encoded(image, "PNG")).jpeg, [WHITE, (127,) * 3, BLUE, YELLOW])
    keyed = encoded(quadrants(), "PNG", transparency=GREEN)
    assert_colours(display_copy(keyed).jpeg, [RED, WHITE, BLUE, YELLOW])


def test_a_colour_profile_is_applied():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_and_blue_swapped = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ")
    profile = red_and_blue_swapped.replace(b"????", b"bXYZ")
    copy = display_copy(encoded(quadrants(), icc_profile=profile))
    assert_colours(copy.jpeg, [colour[::-1] for colour in UPRIGHT])


def test_a_broken_profile_or_exif_block_does_not_cost_the_photo():
    data = encoded(quadrants(), "PNG", icc_profile=b"nonsense", exif=b"Exif\0\0nonsense")
    assert_colours(display_copy(data).jpeg, UPRIGHT)


def tagged():
    exif = Image.Exif()
    exif[271] = "SECRET"
    exif.get_ifd(0x8825)[27] = b"SECRET"
    return encoded(quadrants(), exif=exif)


@pytest.mark.parametrize(
    "data",
    [
        tagged(),
        encoded(quadrants(), comment="SECRET"),
        encoded(quadrants(), xmp=b"<x>SECRET</x>"),
        encoded(quadrants()) + b"SECRET",
        encoded(quadrants()) + b"SECRET\xff\xd9",
    ],
    ids=["exif", "comment", "xmp", "trailer", "second picture"],
)
def test_no_metadata_survives(data):
    assert b"SECRET" in data
    assert b"SECRET" not in display_copy(data).jpeg


def test_a_large_photo_shrinks_and_its_copy_then_passes_through():
    copy = display_copy(encoded(scene(1, (3000, 4000))))
    assert (copy.width, copy.height) == (1440, 1920)
    assert display_copy(copy.jpeg) == copy


def test_a_clean_progressive_jpeg_passes_through():
    data = encoded(scene(1), progressive=True, optimize=True)
    assert display_copy(data).jpeg == data


def test_thumbnail():
    small = thumbnail(encoded(quadrants((1200, 800))), 150)
    assert Image.open(io.BytesIO(small)).size == (150, 100)
    assert_colours(small, UPRIGHT)


def png_claiming(width, height):
    data = encoded(quadrants(), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.jpg", b"", "is empty"),
        ("a.jpg", b"<html>", "is not a JPEG"),
        ("a.jpg", encoded(scene(1))[:9000], "is damaged"),
        ("a.png", encoded(scene(1), "PNG")[:3000], "is damaged"),
        ("a.png", png_claiming(16_000, 16_000), "has over 250 megapixels"),
        ("a.png", png_claiming(90_000, 90_000), "has over 250 megapixels"),
        ("a.NEF", encoded(quadrants(), "TIFF"), "is a camera's raw file"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_named_with_its_cause(name, data, cause):
    with pytest.raises(InputError, match=f"{name} {cause}"):
        display_copy(data, name)


def test_a_file_over_100_mb_is_refused(tmp_path):
    with (tmp_path / "huge.jpg").open("wb") as file:
        file.write(encoded(quadrants()))
        file.truncate(101 * 2**20)
    with pytest.raises(InputError, match=r"huge\.jpg is over 100 MB"):
        display_copy(tmp_path / "huge.jpg")


@pytest.mark.filterwarnings("ignore")
@settings(derandomize=True, deadline=None)
@given(st.sampled_from(["JPEG", "PNG", "WEBP", "TIFF"]), st.integers(0, 999), st.binary(max_size=4))
def test_a_corrupted_file_gives_a_picture_or_a_message(kind, place, patch):
    data = encoded(quadrants((24, 16)), kind)
    place %= len(data)
    with contextlib.suppress(InputError):
        assert len(corners(display_copy(data[:place] + patch + data[place + 2 :]).jpeg)) == 4
